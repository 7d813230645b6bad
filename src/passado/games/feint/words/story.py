"""The telling of a feint duel. `{a}` attacks and `{d}` defends."""

from passado.core.bits import bit, count, each
from passado.core.card_names import FACES, shown
from passado.core.events import Cause, Clash, Clashed, Decider, Event
from passado.core.moves import Act, Move
from passado.core.phrases import PARRIES, Answers, ClashPhrases, Phrases, Telling, result_of_blow, when
from passado.core.text import counted, listing
from passado.games.feint.options import FeintSetup
from passado.games.feint.rules.events import Showed
from passado.games.feint.rules.state import FeintPublic, hit_points_lost

PRESSES: Phrases = (
    "{a} presses the attack home",
    "No trick at all: {a} lunges just as promised",
    "{a} follows the threat straight through",
)
FEINTS: Phrases = (
    "It was a feint! {a} rolls the wrist",
    "A feint! {a} dips under the guard",
    "The first thrust was a lie, and {a} changes line",
)
COUNTERS = Answers(
    ("{d} whips round to counter", "{d} snatches at the new line"),
    ("{d} whips round too late", "{d} snatches at the new line in vain"),
)
RIPOSTE: Phrases = (
    "{d} saw it coming, and {a} is hit by the riposte!",
    "The feint is beaten, and {a} runs onto the point and is hit!",
)
TIED: Phrases = (  # An outcome may leave the offence where it is, so these name no winner.
    "Dead level, and no blood is drawn.",
    "Nothing in it: a tie, and no blood is drawn.",
)


def prize(crowd: bool) -> str:
    return "lead" if crowd else "offence"


def causes(public: FeintPublic) -> dict[int, Phrases]:
    return {
        Cause.PARRY: (
            "The attack did not win, so {name} takes the {prize}.",
            "Having met the attack, {name} steps in and takes the {prize}.",
        )
    }


def tell_move(move: Move, name: str, foe: str) -> Telling | None:
    if not move.cards:
        return Telling("move", f"{name} passes.", cue="pass") if move.act == Act.PASS else None
    first, second = FACES[move.first], shown(move.cards & ~bit(move.first))
    if move.act == Act.PARRY:
        secret = f"{name} lays {first} to parry{when(second, f', and {second} to counter a feint')}."
        return Telling(
            "move", f"{name} lays {counted(count(move.cards), 'card')} in answer.", secret=secret, cue="guard"
        )
    threat = f"{name} threatens {foe} with {first}"
    if not second:
        return Telling("move", f"{threat}, too exhausted to feint.", cue="threaten")
    return Telling(
        "move",
        f"{threat} and hides a feint.",
        secret=f"{threat} and hides {second} as a feint.",
        cue="threaten",
    )


def tell_clash(clash: Clashed) -> ClashPhrases:
    results, verdict = result_of_blow(clash, TIED)
    if clash.kind == Clash.TELEGRAPH:
        return ClashPhrases(PRESSES, PARRIES.to(clash), results, verdict)
    is_beaten = not clash.won and clash.decider == Decider.TOTALS
    is_punished = is_beaten and (clash.defender_hits, clash.attacker_hits) == (0, 1)
    return ClashPhrases(FEINTS, COUNTERS.to(clash), RIPOSTE if is_punished else results, verdict)


def tell_event(setup: FeintSetup, event: Event) -> Telling:
    if isinstance(event, Showed):
        return Telling(
            "move", f"{setup.told_names[event.seat]} shows the unused {shown(event.cards)}.", event.seat
        )
    return Telling("deal", "The deck ran out, and the discards were shuffled to make a new one.")


def epilogue(setup: FeintSetup, public: FeintPublic) -> str:
    costs = [
        f"{setup.told_names[seat]} {hit_points_lost(public.fighters[seat], points)} of {counted(points, 'hit point')}"
        for seat in each(public.entered)
        if (points := setup.fighters[seat].hit_points)
    ]
    return when(costs, f"The duel cost {listing(costs, 'and')}.")
