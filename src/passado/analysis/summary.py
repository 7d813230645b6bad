"""The sentences that open a review: where the duel turned, and what each fighter tended to do."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from math import sqrt
from typing import Final, NamedTuple

from passado.core.card_names import shown
from passado.core.events import Clash, Clashed, Total, sum_of
from passado.core.game import Appraisal, Knowledge
from passado.core.habits import Tendency
from passado.core.moves import Move
from passado.core.percent import estimate
from passado.core.phrases import when

TELLING: Final = 0.02  # the least gain in chance that is called a turn
SAFE: Final = 0.8
FEWEST_CHANCES: Final = 3
STRIKING: Final = 1.2  # standard deviations from what `master` would have done with the same cards
NOUNS: dict[int, str] = {Clash.TELEGRAPH: "attack", Clash.STOP_HIT: "stop hit", Clash.ESCAPE: "struggle"}


class Swing(NamedTuple):
    move: int
    round: int
    clash: Clashed
    before: Sequence[float]
    after: Sequence[float]


@dataclass(frozen=True)
class Habit:
    seat: int
    words: str  # they follow a name, or "You"


def turning_point(swings: Sequence[Swing], seat: int) -> Swing | None:
    """The clash that did most for this seat, if any did much."""
    gains = [(it.after[seat] - it.before[seat], it) for it in swings]
    return max((it for it in gains if it[0] >= TELLING), key=lambda it: it[0], default=(0, None))[1]


def tell_turn(turn: Swing | None, swings: Sequence[Swing], seat: int, names: Sequence[str], team: str) -> str:
    was_safe = swings and all(min(it.before[seat], it.after[seat]) >= SAFE for it in swings)
    safety = when(was_safe, f"There was never much danger for {team}.")
    if turn is None:
        return safety or "No one clash turned this duel."
    moment = f"in round {turn.round}, when {tell_clash(turn.clash, names)}"
    before, after = turn.before[seat], turn.after[seat]
    if safety:
        return f"{safety} The best moment came {moment}."
    if after == 1:
        return f"It came down to the last clash, {moment}."
    return (
        f"The duel turned {moment}. The chance for {team} went from {estimate(before)} to {estimate(after)}."
    )


def tell_clash(clash: Clashed, names: Sequence[str]) -> str:
    attack, defence = clash.attack, clash.defence
    noun = NOUNS.get(clash.kind, Clash(clash.kind).name.lower().replace("_", "-"))
    verb = "got past" if clash.won else "was punished by" if clash.hurt == attack.seat else "was stopped by"
    met = (
        f"{names[attack.seat]}'s {noun}{with_cards(attack)} {verb} {names[defence.seat]}{with_cards(defence)}"
    )
    cards_mislead = (sum_of(attack), sum_of(defence)) != (attack.worth, defence.worth)
    return met + when(cards_mislead, f", {sum_of(attack)} against {sum_of(defence)}")


def with_cards(total: Total) -> str:
    return f" ({shown(total.cards)})" if total.cards else ""


class Watcher:
    """Sets what each fighter did beside what `master` would have done in their place."""

    def __init__(self) -> None:
        self._seen: dict[tuple[int, Tendency], list[tuple[bool, float]]] = defaultdict(list)

    def watch(self, known: Knowledge, played: Move, appraisal: Appraisal) -> None:
        tendencies = known.game.bots.habits.tendencies
        mix = [
            (tendencies(known.public, known.secrets, move), often) for move, often, _ in appraisal if often
        ]
        for tendency, done in tendencies(known.public, known.secrets, played).items():
            alike = [(deeds[tendency], often) for deeds, often in mix if tendency in deeds]
            usual = sum(does * often for does, often in alike) / sum(it[1] for it in alike) if alike else done
            self._seen[known.public.seat + 1, tendency].append((done, usual))

    def habits(self) -> tuple[Habit, ...]:
        """Each fighter's most striking, in that order. Where nobody has one, the nearest thing to it."""
        found: dict[int, Habit] = {}
        for (seat, tendency), times in sorted(self._seen.items(), key=lambda it: -abs(excess(it[1]))):
            if len(times) >= FEWEST_CHANCES and (abs(excess(times)) >= STRIKING or not found):
                found.setdefault(seat, Habit(seat, habit_words(tendency, times)))
        return tuple(found.values())


def excess(times: list[tuple[bool, float]]) -> float:
    """In standard deviations, with a little spread allowed even where `master` never wavers."""
    spread = sqrt(0.5 + sum(usual * (1 - usual) for _, usual in times))
    return sum(done - usual for done, usual in times) / spread


def habit_words(tendency: Tendency, times: list[tuple[bool, float]]) -> str:
    done, chances, size = sum(it[0] for it in times), len(times), excess(times)
    often = {1: "once", 2: "twice", chances: "every time,"}.get(done, f"{done} times")
    deed = f"{tendency.deed} {often}" if done else f"never {tendency.deed},"
    if abs(size) < STRIKING:
        return f"{deed} in {chances} chances, much as a master would."
    compared = when(
        0 < done < chances, f", {'more' if size > 0 else 'less'} than a master would with those cards"
    )
    return f"{deed} in {chances} chances{compared}. {tendency.too_often if size > 0 else tendency.too_seldom}"
