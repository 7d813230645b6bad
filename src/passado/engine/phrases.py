"""The swashbuckling: several ways to tell each thing that can happen. `{a}` attacks and `{d}` defends."""

from passado.core.bits import count, is_single
from passado.core.cards import Suit, all_of
from passado.core.events import Cause, Clash, Clashed, Degree, Outcome, sum_of
from passado.core.moves import Act
from passado.core.state import Out, Trait

Phrases = tuple[str, ...]

# By line: lower, upper, middle.
BLADE: tuple[Phrases, ...] = (
    ("{a} slashes at the knee", "{a} drops low and thrusts", "{a} sweeps the blade at the legs"),
    ("{a} lunges high", "{a} cuts at the head", "{a} drives the point at the throat"),
    ("{a} thrusts at the body", "{a} cuts at the sword arm", "{a} slips the point towards the ribs"),
)
FIST: tuple[Phrases, ...] = (
    ("{a} kicks at the shin", "{a} hooks a heel at the knee", "{a} dives for the legs"),
    ("{a} swings at the jaw", "{a} throws a straight left at the nose", "{a} comes up with an uppercut"),
    ("{a} drives a fist at the ribs", "{a} jabs at the stomach", "{a} puts a shoulder into the chest"),
)
FLAIL: Phrases = ("{a} finds no opening and flails {line}", "{a} hacks wildly on the {line} line")
ATTACKS: dict[int, Phrases] = {
    Clash.TELEGRAPH: (
        "{a} presses the attack home",
        "No trick at all: {a} lunges just as promised",
        "{a} follows the threat straight through",
    ),
    Clash.FEINT: (
        "It was a feint! {a} rolls the wrist",
        "A feint! {a} dips under the guard",
        "The first thrust was a lie, and {a} changes line",
    ),
    Clash.STOP_HIT: ("{a} strikes into the attack, {line}", "{a} gambles all on being first, {line}"),
    Clash.FOLLOW_THROUGH: ("{a}'s first attack follows through", "Now {a}'s first blow arrives"),
    Clash.GRAPPLE: ("{a} closes and grapples", "{a} grabs for collar and wrist"),
    Clash.ESCAPE: ("{a} heaves against the hold", "{a} writhes to get loose"),
    Clash.SHOT: ("{a} fires", "{a} takes aim and squeezes", "{a} snaps off a shot"),
}

PARRIES: Phrases = ("{d} parries", "{d} brings up the guard", "{d} moves to meet it")
COUNTERS: Phrases = ("{d} whips round to counter", "{d} snatches at the new line")
TWISTS: Phrases = ("{d} twists away", "{d} ducks and weaves", "{d} springs aside")
SCRAMBLES: Phrases = ("{d} scrambles to cover", "{d} gives ground in a hurry")
OPEN: Phrases = ("{d} stands wide open", "{d} has nothing but nerve")
RESISTS: Phrases = ("{d} braces", "{d} strains back")
DODGES: Phrases = ("{d} dives for cover", "{d} drops flat", "{d} leaps aside")

NARROW_HIT: Phrases = ("A hit!", "A touch, by a hair!", "Just through the guard: a hit!")
HIT: Phrases = ("A hit!", "It goes home!", "A clean hit!")
CRUSHING_HIT: Phrases = ("A fearful hit!", "There was no stopping that one!", "A hit, and what a hit!")
TIE: Phrases = ("Dead level, and a tie goes to the defence.", "Nothing in it: the defence wins the tie.")
STOPPED: Phrases = ("Turned aside.", "Stopped, just in time.", "It glances off.")
STOPPED_EASILY: Phrases = ("Brushed aside with contempt.", "It never comes close.", "Stopped cold.")
RIPOSTE: Phrases = (
    "{d} saw it coming, and the beaten feint opens {a} to the riposte!",
    "The feint is beaten, and {a} runs onto the point!",
)
MISS: Phrases = ("The bullet goes wide.", "A miss, and splinters fly.")

INITIATIVE: dict[int, Phrases] = {
    Cause.TEST: ("{name} has the {prize}.",),
    Cause.PARRY: ("The tables turn: {name} takes the {prize}.", "{name} steps in and takes the {prize}."),
    Cause.HIT: ("The hit gives {name} the {prize}.", "With that hit {name} seizes the {prize}."),
    Cause.MARGIN: ("Having stopped it by 3 or more, {name} takes the {prize}.",),
    Cause.SPADE: ("The spade matches the attack's cards, so {name} takes the {prize}.",),
    Cause.STOP_HIT: ("The stop hit landed by 3 or more, so {name} takes the {prize}.",),
    Cause.GRAPPLE: ("The hold gives {name} the {prize}.",),
    Cause.SUCCESSION: ("The {prize} passes to {name}.",),
}
EXITS: dict[int, str] = {
    Out.DEFEAT: "{name} can fight no more, and falls.",
    Out.TOUCHES: "That is the last touch allowed: {name} is out.",
    Out.YIELD: "{name} yields.",
    Out.FLIGHT: "{name} runs for it.",
}
DEEDS = {
    Act.PASS: "{name} passes.",
    Act.RECOVER: "{name} snatches up the fallen weapon.",
    Act.NOTHING: "{name} asks nothing more of the joker.",
    Act.DISARM: "With the joker {name} sends the other's weapon spinning: fists, until it is recovered.",
    Act.SEIZE: "With the joker {name} rushes in to grapple.",
    Act.KNOCK_DOWN: "With the joker {name} knocks the foe down, which costs them their next turn.",
    Act.KNOCK_BACK: "With the joker {name} drives the foe back: their hand is thrown in, and the round ends.",
    Act.REPOSITION: "With the joker {name} breaks away. The round ends, and the initiative is open again.",
}
DEGREES: dict[int, str] = {
    Degree.PARTIAL: "A partial hit",
    Degree.FULL: "A full hit, at half again the defence or more",
    Degree.HIGH: "A high hit, at twice the defence or more",
}


def of_clash(clash: Clashed) -> tuple[Phrases, Phrases, Phrases]:
    """The ways to tell a clash's attack, its defence and its result."""
    return thrusts(clash), answers(clash), results(clash)


def thrusts(clash: Clashed) -> Phrases:
    if clash.kind != Clash.BLOW:
        return ATTACKS[clash.kind]
    if clash.attack.worth == count(clash.attack.cards):
        return FLAIL
    return (BLADE if clash.attack.trait == Trait.FENCING else FIST)[clash.line]


def answers(clash: Clashed) -> Phrases:
    by_kind = {
        Clash.TELEGRAPH: PARRIES,
        Clash.FEINT: COUNTERS,
        Clash.GRAPPLE: RESISTS,
        Clash.ESCAPE: RESISTS,
        Clash.SHOT: DODGES,
    }
    cards = clash.defence.cards
    if clash.kind in by_kind:
        return by_kind[Clash(clash.kind)]
    if not cards:
        return OPEN
    if clash.defence.worth == count(cards):
        return SCRAMBLES
    return TWISTS if is_single(cards) and cards & all_of(Suit.SPADES) else PARRIES


def results(clash: Clashed) -> Phrases:
    margin, landed = sum_of(clash.attack) - sum_of(clash.defence), clash.outcome == Outcome.LANDED
    if clash.outcome == Outcome.LOCKED:
        return ("Joker meets joker! Whatever the totals, nobody is hurt.",)
    if clash.outcome == Outcome.TIED:
        return TIE
    if clash.kind == Clash.GRAPPLE:
        return ("{d} is held fast!",) if landed else ("{d} throws off the grip.",)
    if clash.kind == Clash.ESCAPE:
        return ("{a} breaks free!",) if landed else ("The hold does not give.",)
    if clash.kind == Clash.SHOT and margin <= 0:
        return ("A tie, and a tie hits!",) if landed else MISS
    if landed and clash.kind == Clash.STOP_HIT:
        return ("The stop hit gets there first, and {d}'s attack never arrives!",)
    riposte = clash.kind == Clash.FEINT and not landed
    if margin == 0:
        result = "A hit!" if landed else RIPOSTE[1] if riposte else "Stopped."
        return (f"Level, but the better suit decides. {result}",)
    if landed:
        return NARROW_HIT if margin == 1 else HIT if margin < 7 else CRUSHING_HIT
    return RIPOSTE if riposte else STOPPED if margin > -5 else STOPPED_EASILY
