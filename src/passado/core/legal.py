"""The one list of legal moves, made from the rules' terms."""

from collections.abc import Callable, Iterator
from functools import lru_cache
from itertools import permutations

from passado.core.bits import bit, each
from passado.core.cards import Card, Cards
from passado.core.moves import NOBODY, Act, Acts, Move, Terms

LISTED_FIRST: dict[int, int] = {Act.UPPER: -3, Act.MIDDLE: -2, Act.ATTACK: -1}


def legal_moves(acts: Acts, terms_of: Callable[[int], Terms]) -> Iterator[Move]:
    """Every legal move, except that of the piles of one size only the lowest is given."""
    for act in in_menu_order(acts):
        terms = terms_of(act)
        for target in each(terms.targets) or [NOBODY]:
            if terms.ordered:
                for cards in permutations(each(terms.together), terms.most):
                    yield Move(act, target, sum(map(bit, cards)), cards[0])
            else:
                yield from (Move(act, target, cards) for cards in ways(terms))


def in_menu_order(acts: Acts) -> list[int]:
    return sorted(each(acts), key=lambda act: LISTED_FIRST.get(act, act))


def ways(terms: Terms) -> Iterator[Cards]:
    yield from map(bit, reversed(each(terms.alone)))
    if terms.fewest == terms.most == 1:
        yield from map(bit, reversed(each(terms.together)))
        return
    for size in range(terms.fewest, terms.most + 1):
        # A card that counts its value by itself is no pile of one.
        pile = each(terms.together & ~terms.alone if size == 1 else terms.together)[:size]
        if len(pile) == size:
            yield sum(map(bit, pile))


@lru_cache(maxsize=4096)  # Each view asks several times for each of its moves.
def in_order(cards: Cards, first: Card) -> tuple[Card, ...]:
    return tuple(sorted(each(cards), key=lambda card: card != first))
