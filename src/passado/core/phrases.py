"""The turns of phrase that both games use. `{a}` attacks and `{d}` defends."""

from collections.abc import Sequence
from typing import NamedTuple

from passado.core.events import Cause, Clashed, Decider, sum_of
from passado.core.moves import NOBODY, Seat
from passado.core.rulings import Objection
from passado.core.state import Out, Phase, Public, Rank, RulingKind, Trait
from passado.core.text import counted
from passado.core.views import ClashView

Phrases = tuple[str, ...]  # several ways to say one thing


class Telling(NamedTuple):
    kind: str
    text: str
    seat: Seat = NOBODY
    secret: str = ""  # what that seat hears instead
    clash: ClashView | None = None
    cue: str = ""  # what a stage should act out
    target: Seat = NOBODY
    rulings: tuple[RulingKind, ...] = ()  # that a game master may well want to make of it
    words: str = ""  # that are spoken
    line: str | None = None  # that is threatened


class ClashPhrases(NamedTuple):
    thrusts: Phrases
    answers: Phrases
    results: Phrases
    verdict: str  # one word


class Answers(NamedTuple):
    """Ways to tell a defence, by what came of it."""

    held: Phrases
    failed: Phrases

    def to(self, clash: Clashed) -> Phrases:
        return self.failed if clash.won or clash.defender_hits else self.held


PARRIES = Answers(
    ("{d} parries", "{d} brings up the guard", "{d} moves to meet it"),
    ("{d} parries too late", "{d} tries to parry", "{d} is slow to bring up the guard"),
)
NARROW_HIT: Phrases = ("{d} is hit, by a hair!", "It just lands: {d} is hit!")
HIT: Phrases = ("{d} is hit!", "It goes home: {d} is hit!", "Cleanly done: {d} is hit!")
CRUSHING_HIT: Phrases = ("A fearful blow: {d} is hit!", "There was no stopping that one: {d} is hit!")
TIE: Phrases = ("Dead level, and a tie goes to the defence.", "Nothing in it: the defence wins the tie.")
LEVEL: dict[int, str] = {Decider.TIE: "Dead level", Decider.SUIT: "Level, but the better suit decides"}
STOPPED: Phrases = ("Turned aside.", "Stopped, just in time.", "It glances off.")
STOPPED_EASILY: Phrases = ("Brushed aside with contempt.", "It never comes close.", "Stopped cold.")

INITIATIVE: dict[int, Phrases] = {
    Cause.TEST: ("{name} has the {prize}.",),
    Cause.SUCCESSION: ("The {prize} passes to {name}.",),
    Cause.RULE: ("By this table's rules, {name} takes the {prize}.",),
}
EXITS: dict[int, str] = {
    Out.DEFEAT: "{name} can fight no more, and falls.",
    Out.TOUCHES: "That is the last touch allowed: {name} is out.",
    Out.YIELD: "{name} yields.",
    Out.FLIGHT: "{name} runs for it.",
}
AWAITED = {
    Phase.CUT: "cut for who goes first",
    Phase.REFILL: "refill the hand",
    Phase.GUARD: "draw up to two cards",
    Phase.FLINCH: "discard a card for each hit",
    Phase.SHOT_CUT: "cut for the shot",
    Phase.DODGE_CUT: "cut for the dodge",
    Phase.TURN: "take a turn",
    Phase.PARRY: "parry",
    Phase.COMMIT: "press or feint",
    Phase.BID: "bid for the initiative",
    Phase.DEFENCE: "defend",
    Phase.STOP_HIT: "defend against the stop hit",
    Phase.JOKER: "choose the joker's effect",
    Phase.SEIZE: "grapple",
    Phase.RESIST: "resist the grapple",
    Phase.DODGE: "dodge",
    Phase.SHOW: "show a card",
}
OBJECTIONS = {
    Objection.OUT: "{name} is out of the duel",
    Objection.UNHURT: "{name} has no hit to heal",
    Objection.NOT_FENCING: "only in a fencing fight can a side be unarmed",
    Objection.GUNFIGHT: "in a gunfight nobody can be disarmed",
    Objection.IN_RESERVE: "{name} is a reserve, and has not entered the duel",
    Objection.NO_RESERVE: "{name} is no reserve, and has entered the duel already",
    Objection.NO_WOUNDS: "hits deal no wounds in this fight, since its damage is injuries",
    Objection.TOO_FEW_WOUNDS: "{name} has not taken that many wounds",
    Objection.EMPTY_HANDED: "{name} has no weapon in hand to lose",
    Objection.NO_WEAPON: "{name} has no weapon with wounds to take up",
    Objection.NO_TURN: "{name} is not about to take a turn",
}
RULING_LABELS = {
    RulingKind.GRANTS: "Bonus or penalty",
    RulingKind.INJURES: "Injure",
    RulingKind.HEALS: "Heal an injury",
    RulingKind.WOUNDS: "Deal or mend wounds",
    RulingKind.SKIPS: "Skip",
    RulingKind.WITHDRAWS: "Let them leave",
    RulingKind.DROPS: "Drop unconscious",
    RulingKind.BRINGS: "Bring in a reserve",
    RulingKind.FAVOURS: "Give the initiative",
    RulingKind.DISARMS: "Disarm",
    RulingKind.FLOORS: "Knock down",
    RulingKind.SETS: "Change a skill or number",
    RulingKind.ENDS: "End the duel, won by…",
}


def awaited(public: Public, names: Sequence[str]) -> str:
    return f"{names[public.seat]} to {AWAITED[Phase(public.phase)]}"


def ability_text(trait: int, value: int) -> str:
    if trait == Trait.SKILL:
        return f"skill {value}"
    return f"{Rank(value).name.lower()} {Trait(trait).name.lower()} {value}"


def when(condition: object, sentence: str) -> str:
    return sentence if condition else ""


def times(hits: int, once: str = "") -> str:
    """What follows "is hit"."""
    return {1: once, 2: " twice", 3: " three times"}[hits]


def touches_rule(public: Public, noun: str = "hit", plural: str = "") -> str:
    return when(
        public.to_hits, f"A fighter who takes {counted(public.to_hits, noun, plural)} in this duel is out."
    )


def result_of_blow(clash: Clashed, tie: Phrases = TIE) -> tuple[Phrases, str]:
    """What came of a blow, and the word for it. The event says who is hit; the totals only colour the telling."""
    margin = sum_of(clash.attack) - sum_of(clash.defence)
    level = LEVEL.get(clash.decider)
    how = level or ("It gets past the guard" if clash.won else "Turned aside")
    dealt, taken = clash.defender_hits, clash.attacker_hits
    if dealt and taken:
        both = f"{{d}} is hit{times(dealt)}, and {{a}} is hit{times(taken)}"
        return (f"{how}, and both points go home: {both}!",), "Both hit"
    if taken:
        return (f"{how}, and {{a}} runs onto the point and is hit{times(taken)}!",), "Riposte"
    if dealt:
        if level or not clash.won or dealt > 1:
            return (f"{how}, and {{d}} is hit{times(dealt)}!",), f"Hit{times(dealt)}"
        return NARROW_HIT if margin == 1 else HIT if margin < 7 else CRUSHING_HIT, "Hit"
    if clash.won:
        return (f"{how}, and no blood is drawn.",), "No hit"
    if clash.decider == Decider.TIE:
        return tie, "Tied"
    return (f"{level}. Stopped.",) if level else STOPPED if margin > -5 else STOPPED_EASILY, "Stopped"
