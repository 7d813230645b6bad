"""The simple ways in which a foe may make each of its three choices. A hand's places run from the weakest."""

from bisect import bisect_left
from functools import cache
from typing import Final

from passado.games.feint.bots.rival.hands import Hand
from passado.games.feint.bots.rival.sides import Lay

BOOK: Final = "book"  # as `master` would
ANY: Final = "any"  # at random

# Which card is the telegraph; what is hidden behind it, and which of the two is used; the parry and the counter.
SHOWS: Final = (BOOK, ANY, "best", "second")
FOLLOWS: Final = (BOOK, ANY, "press worst", "press any", "feint best", "feint worst", "better any")
GUARDS: Final = (BOOK, ANY, "enough best", "enough worst", "enough any", "worst best", "best any")


def shows(plan: str, hand: Hand, telegraph: int) -> float:
    """The chance of showing this grade."""
    if plan == ANY:
        return hand.count(telegraph) / len(hand)
    return float(hand[-1 if plan == "best" or len(hand) == 1 else -2] == telegraph)


def seconds(rule: str, size: int, first: int) -> list[int]:
    rest = [place for place in range(size) if place != first] or [first]
    return rest if rule == ANY else rest[:1] if rule == "worst" else rest[-1:]


@cache
def follows(plan: str, size: int, first: int) -> tuple[Lay, ...]:
    use, _, rule = plan.partition(" ")
    lays = [
        (second, feinted)
        for second in seconds(rule or ANY, size, first)
        for feinted in (False, True)[:size]
        if size == 1 or use == ANY or feinted == (second > first if use == "better" else use == "feint")
    ]
    return tuple((1 / len(lays), first, *lay) for lay in lays)


def cheapest_answer(hand: Hand, least: int) -> int:
    """The place of the weakest card of this grade or better, or else of the weakest of all."""
    return bisect_left(hand, least) % len(hand)


@cache
def guards(plan: str, size: int, enough: int) -> tuple[Lay, ...]:
    primary, _, rule = plan.partition(" ")
    firsts = {ANY: range(size), "enough": [enough], "worst": [0], "best": [size - 1]}[primary]
    lays = [(first, second) for first in firsts for second in seconds(rule or ANY, size, first)]
    return tuple((1 / len(lays), first, second, False) for first, second in lays)
