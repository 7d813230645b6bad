"""The telling of a Falkenstein fight. `{a}` attacks and `{d}` defends."""

from passado.core.bits import count, is_single, lowest
from passado.core.card_names import LINES, shown
from passado.core.cards import NO_SUIT, Suit, all_of, suit_of
from passado.core.events import Cause, Clash, Clashed, Decider, Event
from passado.core.moves import Act, Move
from passado.core.phrases import PARRIES, Answers, ClashPhrases, Phrases, Telling, result_of_blow, when
from passado.core.spelling import SPELLING
from passado.core.state import RulingKind, Trait
from passado.core.text import counted, isolated
from passado.games.falkenstein.opening import HARM_RANKS, arms_of
from passado.games.falkenstein.options import FalkensteinSetup
from passado.games.falkenstein.rules.events import Damaged, Degree, Means
from passado.games.falkenstein.rules.state import NO_RANK, OUT, FightPublic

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
    Clash.STOP_HIT: ("{a} strikes into the attack, {line}", "{a} gambles all on being first, {line}"),
    Clash.FOLLOW_THROUGH: ("{a}'s first attack follows through", "Now {a}'s first blow arrives"),
    Clash.GRAPPLE: ("{a} closes and grapples", "{a} grabs for collar and wrist"),
    Clash.ESCAPE: ("{a} heaves against the hold", "{a} writhes to get loose"),
    Clash.SHOT: ("{a} fires", "{a} takes aim and squeezes", "{a} snaps off a shot"),
}

TWISTS = Answers(
    ("{d} twists away", "{d} ducks and weaves", "{d} springs aside"),
    ("{d} twists away too late", "{d} tries to duck", "{d} is slow to spring aside"),
)
SCRAMBLES = Answers(
    ("{d} scrambles to cover", "{d} gives ground in a hurry"),
    ("{d} scrambles in vain to cover", "{d} gives ground too late"),
)
OPEN = Answers(
    ("{d} trusts to skill alone", "{d} has nothing but nerve"),
    ("{d} stands wide open", "{d} has no guard to offer"),
)
RESISTS = Answers(("{d} braces", "{d} strains back"), ("{d} braces in vain", "{d} tries to resist"))
DODGES = Answers(
    ("{d} dives for cover", "{d} drops flat", "{d} leaps aside"),
    ("{d} dives for cover too late", "{d} is slow to drop", "{d} tries to leap aside"),
)
MISS: Phrases = ("The bullet goes wide.", "A miss, and splinters fly.")

DEEDS = {
    Act.PASS: "{name} passes.",
    Act.RECOVER: "{name} snatches up the fallen weapon.",
    Act.NOTHING: "{name} asks nothing more of the joker.",
    Act.DISARM: "With the joker {name} sends the other's weapon spinning: it is lost until it is recovered.",
    Act.SEIZE: "With the joker {name} rushes in to grapple.",
    Act.KNOCK_DOWN: "With the joker {name} knocks the foe down, which costs them their next turn.",
    Act.KNOCK_BACK: "With the joker {name} drives the foe back: their hand is thrown in, and the round ends.",
    Act.REPOSITION: "With the joker {name} breaks away. The round ends, and the initiative is open again.",
}
LAYINGS = {Act.BID: "bids for the initiative", Act.GRAPPLE: "wrestles with {foe}", Act.SHOOT: "aims at {foe}"}
CUES: dict[int, str] = {
    **dict.fromkeys((Act.LOWER, Act.UPPER, Act.MIDDLE), "threaten"),
    **{act: SPELLING[act][1] for act in (Act.DISARM, Act.KNOCK_DOWN, Act.KNOCK_BACK, Act.REPOSITION)},
    Act.STOP_HIT: "stop-hit",
    Act.SHOOT: "aim",
    Act.GRAPPLE: "grab",
    Act.PASS: "pass",
    Act.RECOVER: "recover",
}
HOLDS = {
    (Clash.GRAPPLE, True): ("{d} is held fast!", "Held"),
    (Clash.GRAPPLE, False): ("{d} throws off the grip.", "Stopped"),
    (Clash.ESCAPE, True): ("{a} breaks free!", "Free"),
    (Clash.ESCAPE, False): ("The hold on {a} does not give.", "Stopped"),
}
DEGREES: dict[int, str] = {
    Degree.PARTIAL: "A partial hit",
    Degree.FULL: "A full hit, at half again the defence or more",
    Degree.HIGH: "A high hit, at twice the defence or more",
}


def prize(crowd: bool) -> str:
    return "initiative"


def causes(public: FightPublic) -> dict[int, Phrases]:
    wide = f"by {public.house.margin} or more"
    return {
        Cause.HIT: ("The hit gives {name} the {prize}.", "With that hit {name} seizes the {prize}."),
        Cause.MARGIN: (f"Having stopped it {wide}, {{name}} takes the {{prize}}.",),
        Cause.SPADE: ("The spade matches the attack's cards, so {name} takes the {prize}.",),
        Cause.STOP_HIT: (f"The stop hit landed {wide}, so {{name}} takes the {{prize}}.",),
        Cause.GRAPPLE: ("The hold gives {name} the {prize}.",),
    }


def tell_move(move: Move, name: str, foe: str) -> Telling | None:
    if move.act in DEEDS:
        return Telling("move", DEEDS[Act(move.act)].format(name=name), cue=CUES.get(move.act, ""))
    if move.act <= Act.MIDDLE:
        deed = f"comes at {foe} on the {LINES[move.act]} line"
    elif move.act == Act.STOP_HIT:
        deed = f"will not defend, and calls a stop hit, {LINES[suit_of(lowest(move.cards))]}"
    elif move.act in LAYINGS:
        deed = LAYINGS[Act(move.act)].format(foe=foe)
    else:
        return None  # its events tell it
    line = LINES[move.act] if move.act <= Act.MIDDLE else None
    told = Telling("move", f"{name} {deed}.", cue=CUES.get(move.act, ""), line=line)
    if not move.cards:
        return told
    seen, own = counted(count(move.cards), "card"), shown(move.cards)
    return told._replace(text=f"{name} {deed}, {seen} face down.", secret=f"{name} {deed}, {own} face down.")


def tell_event(setup: FalkensteinSetup, event: Event) -> Telling:
    if not isinstance(event, Damaged):
        return Telling("move", "Every turn was a pass, so all hands are thrown in.")
    options, rulings = setup.options, [RulingKind.INJURES, RulingKind.DROPS]
    text = DEGREES[event.degree] + means_text(setup, event)
    if options.damage == "wounds":
        text += f": {counted(event.wounds, 'wound')}, which leaves {max(0, event.health)} health"
        rulings.insert(0, RulingKind.WOUNDS)
    elif options.harm:
        text += f": {harm_text(event.harm)}"
    return Telling("damage", f"{text}.", event.seat, rulings=tuple(rulings))


def means_text(setup: FalkensteinSetup, event: Damaged) -> str:
    weapon, gun = arms_of(setup.fighters[event.by], setup.options)
    arm = gun if event.means == Means.GUN else weapon
    name = "bare hands" if event.means == Means.HANDS else isolated(arm.name or "") if arm else None
    about = ", ".join(
        filter(None, [name, when(event.harm_rank != NO_RANK, f"harm rank {HARM_RANKS[event.harm_rank]}")])
    )
    return when(about, f" ({about})")


def harm_text(harm: int) -> str:
    return {0: "a scratch", OUT: "out"}.get(harm, counted(harm, "injury", "injuries"))


def tell_clash(clash: Clashed) -> ClashPhrases:
    return ClashPhrases(thrusts(clash), answers(clash).to(clash), *result(clash))


def thrusts(clash: Clashed) -> Phrases:
    if clash.kind != Clash.BLOW:
        return ATTACKS[clash.kind]
    if clash.attack.worth == count(clash.attack.cards):
        return FLAIL
    return (BLADE if clash.attack.trait == Trait.FENCING else FIST)[clash.line]


def answers(clash: Clashed) -> Answers:
    cards = clash.defence.cards
    if clash.line == NO_SUIT:
        return DODGES if clash.kind == Clash.SHOT else RESISTS
    if not cards:
        return OPEN
    if clash.defence.worth == count(cards):
        return SCRAMBLES
    return TWISTS if is_single(cards) and cards & all_of(Suit.SPADES) else PARRIES


def result(clash: Clashed) -> tuple[Phrases, str]:
    tied = clash.decider == Decider.TIE
    if clash.decider == Decider.JOKERS:
        return ("Joker meets joker! Whatever the totals, nobody is hurt.",), "Locked"
    if (clash.kind, clash.won) in HOLDS and (clash.won or not tied):
        text, verdict = HOLDS[Clash(clash.kind), clash.won]
        return (when(tied, "Dead level, and a tie goes to the grappler. ") + text,), verdict
    if clash.won and not clash.defender_hits:
        return ("It lands, but {d} is only scratched.", "It gets through, and only scratches {d}."), "Scratch"
    if clash.kind == Clash.SHOT and (tied or not clash.won):
        return (("A tie goes to the shot: {d} is hit!",), "Hit") if clash.won else (MISS, "Missed")
    if clash.kind == Clash.STOP_HIT and clash.won:
        return ("The stop hit gets there first: {d} is hit!",), "Hit"
    return result_of_blow(clash)
