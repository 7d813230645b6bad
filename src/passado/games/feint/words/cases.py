"""The six ways that a clash can go, named by asking the rules what follows from each."""

from collections.abc import Callable

from passado.core.phrases import when
from passado.core.text import listing
from passado.games.feint.rules.results import hits_defender, result_of
from passado.games.feint.rules.state import House

EDGES = {1: "higher", 0: "tied", -1: "beaten"}


def edges_where(house: House, feinted: bool, follows: Callable[[int], bool]) -> list[str]:
    return [word for edge, word in EDGES.items() if follows(result_of(house, feinted, edge))]


def cases_where(house: House, follows: Callable[[int], bool]) -> str:
    """Such as "a tied attack or a beaten telegraph". It is empty where there is none."""
    pressed, feinted = edges_where(house, False, follows), edges_where(house, True, follows)
    nouns = {(True, True): "attack", (True, False): "telegraph", (False, True): "feint"}
    cases: dict[str, list[str]] = {}
    for word in EDGES.values():
        if noun := nouns.get((word in pressed, word in feinted)):
            cases.setdefault(noun, []).append(word)
    return listing(f"a {listing(words)} {noun}" for noun, words in cases.items())


def tie_stops_telegraph(house: House) -> bool:
    return not hits_defender(result_of(house, False, 0))


def sentence(cases: str, rest: str) -> str:
    return when(cases, f"{cases.capitalize()} {rest}.")
