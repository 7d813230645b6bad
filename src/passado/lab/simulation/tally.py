"""What the lab counts. A tally stands in for the rules' log, and never grows."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Annotated, Final

from passado.core.cards import JOKERS
from passado.core.events import Cause, Clash, Clashed, Decider, Event, TookInitiative
from passado.core.moves import NOBODY
from passado.core.state import MOST_ROUNDS, MOST_SEATS, Public, is_over

MOST_HITS: Final = 15  # the largest hand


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
    jokers: int = 0
    initiative_changes: int = 0
    backfired: int = 0  # whether the latest clash hurt the fighter whose turn it was
    wins: Annotated[list[int], MOST_SEATS] = field(default_factory=zeros(MOST_SEATS))
    winner_hits: Annotated[list[int], MOST_HITS + 1] = field(default_factory=zeros(MOST_HITS + 1))
    lengths: Annotated[list[int], MOST_ROUNDS + 1] = field(default_factory=zeros(MOST_ROUNDS + 1))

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
    tally.jokers += (clash.attack.cards | clash.defence.cards) & JOKERS != 0
    tally.backfired = clash.hurt == clash.turn
    tally.reversals_with_damage += tally.backfired


def count_initiative(tally: Tally, taking: TookInitiative) -> None:
    parried = (taking.cause == Cause.PARRY) | (taking.cause == Cause.MARGIN) | (taking.cause == Cause.SPADE)
    tally.initiative_changes += taking.cause != Cause.TEST
    tally.reversals_without_damage += parried & (tally.backfired == 0)


LISTENERS: Final[tuple[tuple[type, Callable[..., None]], ...]] = (
    (Clashed, count_clash),
    (TookInitiative, count_initiative),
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
