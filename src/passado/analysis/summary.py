"""The sentences that open a review: where the duel turned, and what each fighter tended to do."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Final, NamedTuple

from passado.core.card_names import shown
from passado.core.cards import has_unnamed
from passado.core.events import Clash, Clashed, Total, sum_of
from passado.core.game import Appraisal, Knowledge
from passado.core.habits import Tendency
from passado.core.moves import Move
from passado.core.percent import estimate
from passado.core.phrases import when

TELLING: Final = 0.02  # the least gain in chance that is called a turn
SAFE: Final = 0.8
FEWEST_CHANCES: Final = 3
RARELY: Final = 0.05  # the most often that a fighter who plays like `master` is told of a habit
WHIM: Final = 0.1  # even where `master` never wavers, a sound player may, this often
NOUNS: dict[int, str] = {Clash.TELEGRAPH: "attack", Clash.STOP_HIT: "stop hit", Clash.ESCAPE: "struggle"}

Times = list[tuple[bool, float]]  # at each chance: whether it was done, and how often `master` does it there


class Swing(NamedTuple):
    move: int
    round: int
    clash: Clashed
    before: Sequence[float]
    after: Sequence[float]


@dataclass(frozen=True)
class NotedHabit:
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
    verb = "got past" if clash.won else "was punished by" if clash.attacker_hits else "was stopped by"
    met = (
        f"{names[attack.seat]}'s {noun}{with_cards(attack)} {verb} {names[defence.seat]}{with_cards(defence)}"
    )
    cards_mislead = (sum_of(attack), sum_of(defence)) != (attack.worth, defence.worth)
    return met + when(cards_mislead, f", {sum_of(attack)} against {sum_of(defence)}")


def with_cards(total: Total) -> str:
    return f" ({shown(total.cards)})" if total.cards and not has_unnamed(total.cards) else ""


class Watcher:
    """Sets what each fighter did beside what `master` would have done in their place."""

    def __init__(self) -> None:
        self._seen: dict[tuple[int, Tendency], Times] = defaultdict(list)

    def watch(self, known: Knowledge, played: Move, appraisal: Appraisal) -> None:
        tendencies = known.game.bots.habits.tendencies
        mix = [
            (tendencies(known.public, known.secrets, move), often) for move, often, _ in appraisal if often
        ]
        for tendency, done in tendencies(known.public, known.secrets, played).items():
            alike = [(deeds[tendency], often) for deeds, often in mix if tendency in deeds]
            usual = sum(does * often for does, often in alike) / sum(it[1] for it in alike) if alike else done
            self._seen[known.public.seat + 1, tendency].append((done, usual))

    def habits(self) -> tuple[NotedHabit, ...]:
        """Each fighter's most striking, if they have one. The more that were looked for, the rarer it must be."""
        tried = {key: times for key, times in self._seen.items() if len(times) >= FEWEST_CHANCES}
        found: dict[int, NotedHabit] = {}
        for (seat, tendency), times in sorted(tried.items(), key=lambda it: by_chance(it[1])):
            if by_chance(times) * sum(other == seat for other, _ in tried) < RARELY:
                found.setdefault(seat, NotedHabit(seat, habit_words(tendency, times)))
        return tuple(found.values())


def by_chance(times: Times) -> float:
    """How often `master` would stray as far from its own average, in either direction."""
    chances = [1.0]  # of doing it no times, once, twice...
    for _, usual in times:
        does = min(max(usual, WHIM), 1 - WHIM)
        chances = [
            same * (1 - does) + fewer * does for same, fewer in zip([*chances, 0], [0, *chances], strict=True)
        ]
    done = sum(it[0] for it in times)
    return 2 * min(sum(chances[: done + 1]), sum(chances[done:]))


def habit_words(tendency: Tendency, times: Times) -> str:
    done, chances = sum(it[0] for it in times), len(times)
    is_more = done > sum(usual for _, usual in times)
    often = {1: "once", 2: "twice", chances: "every time,"}.get(done, f"{done} times")
    deed = f"{tendency.deed} {often}" if done else f"never {tendency.deed},"
    compared = when(
        0 < done < chances, f", {'more' if is_more else 'less'} than a master would with those cards"
    )
    return f"{deed} in {chances} chances{compared}. {tendency.too_often if is_more else tendency.too_seldom}"
