"""The swashbuckling: several ways to tell each thing that can happen. `{a}` attacks and `{d}` defends."""

from passado.rules.events import Cause, Clash
from passado.rules.table import Out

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
