"""What the lab counts. A tally stands in for the rules' log, and never grows."""

from collections.abc import Callable
from dataclasses import dataclass, field, fields
from operator import add
from typing import Annotated, Any, Final, NamedTuple

from passado.core.bits import is_single, lowest
from passado.core.cards import JOKERS
from passado.core.events import Cause, Clash, Clashed, Decider, Event, TookInitiative
from passado.core.moves import NOBODY, Act, Acts
from passado.core.state import MOST_ROUNDS, MOST_SEATS, Public, is_over

MOST_HITS: Final = 15  # the largest hand


class Chose(NamedTuple):
    """The lab's own event: a bot made one of the acts that were open."""

    act: int
    among: Acts


def zeros(length: int) -> Callable[[], list[int]]:
    return lambda: [0] * length


@dataclass(slots=True)
class Tally:
    duels: int = 0
    no_winner: int = 0
    unfinished: int = 0
    clashes: int = 0
    ties: int = 0
    reversals_with_damage: int = 0
    reversals_without_damage: int = 0
    feints: int = 0
    stop_hits: int = 0
    shots: int = 0
    jokers: int = 0
    initiative_changes: int = 0
    backfired: int = 0  # whether the latest clash hurt the fighter whose turn it was
    wins: Annotated[list[int], MOST_SEATS] = field(default_factory=zeros(MOST_SEATS))
    winner_hits: Annotated[list[int], MOST_HITS + 1] = field(default_factory=zeros(MOST_HITS + 1))
    lengths: Annotated[list[int], MOST_ROUNDS + 1] = field(default_factory=zeros(MOST_ROUNDS + 1))
    # By act, where there was another to choose.
    offered: Annotated[list[int], len(Act)] = field(default_factory=zeros(len(Act)))
    chosen: Annotated[list[int], len(Act)] = field(default_factory=zeros(len(Act)))

    def __add__(self, other: "Tally") -> "Tally":
        pairs = ((getattr(self, it.name), getattr(other, it.name)) for it in fields(self))
        sums: list[Any] = [[*map(add, a, b)] if isinstance(a, list) else a + b for a, b in pairs]
        return Tally(*sums)

    def append(self, event: Event) -> None:
        for kind, listener in LISTENERS:
            if isinstance(event, kind):
                listener(self, event)


# These add truth values, and join them with `&`, because no processor foresees a branch on a card.


def count_clash(tally: Tally, clash: Clashed) -> None:
    tally.clashes += 1
    tally.ties += clash.decider == Decider.TIE
    tally.feints += clash.kind == Clash.FEINT
    tally.stop_hits += clash.kind == Clash.STOP_HIT
    tally.shots += clash.kind == Clash.SHOT
    tally.jokers += (clash.attack.cards | clash.defence.cards) & JOKERS != 0
    tally.backfired = (clash.attacker_hits if clash.turn == clash.attack.seat else clash.defender_hits) > 0
    tally.reversals_with_damage += tally.backfired


def count_initiative(tally: Tally, taking: TookInitiative) -> None:
    parried = (taking.cause == Cause.PARRY) | (taking.cause == Cause.MARGIN) | (taking.cause == Cause.SPADE)
    tally.initiative_changes += taking.cause != Cause.TEST
    tally.reversals_without_damage += parried & (tally.backfired == 0)


def count_choice(tally: Tally, choice: Chose) -> None:
    if not is_single(choice.among):
        tally.chosen[choice.act] += 1
        acts = choice.among
        while acts:
            tally.offered[lowest(acts)] += 1
            acts &= acts - 1


LISTENERS: Final[tuple[tuple[type, Callable[..., None]], ...]] = (
    (Clashed, count_clash),
    (TookInitiative, count_initiative),
    (Chose, count_choice),
)


def count_duel(tally: Tally, public: Public) -> None:
    tally.duels += 1
    tally.unfinished += not is_over(public)
    tally.no_winner += is_over(public) and public.winners == 0
    # A round counts from its first turn.
    tally.lengths[min(public.round - (public.attacker == NOBODY), MOST_ROUNDS)] += 1
    for seat in range(public.seats):
        won = public.winners >> seat & 1
        tally.wins[seat] += won
        tally.winner_hits[min(public.fighters[seat].hits, MOST_HITS)] += won
