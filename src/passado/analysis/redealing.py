"""A record with the cards that one player has not seen dealt afresh.

It knows no game. It changes cards in the record, and keeps a change only if the rules accept it and everyone would
have seen just the same.
"""

from collections.abc import Iterator, Sequence
from copy import copy
from dataclasses import replace
from random import Random
from typing import Final

from passado.core.bits import bit, each, lowest
from passado.core.cards import JOKERS, PACK, Card, Cards
from passado.core.errors import IllegalMoveError
from passado.core.events import Clashed
from passado.core.legal import in_order
from passado.core.moves import Act, Move, Seat
from passado.core.setup import Setup
from passado.engine.referee import Referee
from passado.engine.snapshots import snapshot
from passado.engine.styles import policy_of
from passado.formats.lines import CheckedMove, ParsedLine, ParsedMove

MOST_HANDS: Final = (
    12  # to deal in search of one with which a foe would have made the move that is on the table
)
TRIES_FOR_A_DISCARD: Final = 8  # It may have been shown, and then every try fails.

Changes = dict[int, ParsedMove]  # by place in the record


def dealt_afresh(setup: Setup, moves: Sequence[str], rng: Random) -> list[str]:
    """For the seat whose decision comes next. Every other seat must have a bot."""
    record = Record(setup, moves, rng)
    record.deal_discards()
    for _ in range(MOST_HANDS):
        record.deal_hands()
        if record.lay_again():
            break
    return record.end.moves


def parsed(seat: Seat, move: Move) -> ParsedMove:
    return ParsedMove(seat, move.act, move.target, in_order(move.cards, move.first))


class Record:
    def __init__(self, setup: Setup, moves: Sequence[str], rng: Random) -> None:
        self.setup, self.rng, self.end = setup, rng, Referee(setup)
        self.publics = []  # after each line
        for move in moves:
            self.end.take(move)
            self.publics.append(snapshot(self.end.public))
        self.entries = self.end.entries
        lines = (entry.line for entry in self.entries)
        self.lines: list[ParsedLine] = [
            parsed(it.seat, it.move) if isinstance(it, CheckedMove) else it for it in lines
        ]
        self.others = [seat for seat in range(self.end.public.seats) if seat != self.end.public.seat]
        self.tables = {
            0: Referee(setup)
        }  # before some of the lines, so that a change need not replay them all

    def deal_discards(self) -> None:
        for seat in self.others:
            for card in each(self.not_compared(seat) & ~self.held(seat)):
                self.exchange(seat, card, self.shuffled(PACK | JOKERS)[:TRIES_FOR_A_DISCARD])

    def deal_hands(self) -> None:
        for seat in self.others:
            settled = 0
            while left := self.held(seat) & ~settled:
                settled |= bit(self.exchange(seat, lowest(left), self.shuffled((PACK | JOKERS) & ~settled)))

    def lay_again(self) -> bool:
        """Cards that a foe has just laid are chosen, not dealt. Gives whether its choice looks as it did."""
        decisions = [(at, it) for at, it in self.moves() if it.act < Act.CUT]
        if not decisions or (seat := decisions[-1][1].seat) not in self.others:
            return True
        if not self.end.state.secrets[seat].laid:
            return True
        at = decisions[-1][0]
        known = self.before(at).knowledge(seat)
        move = policy_of(known.game, self.setup.bots[seat + 1])(known.public, known.secrets, self.rng)
        return self.attempt({at: parsed(seat, move)})

    def exchange(self, seat: Seat, card: Card, candidates: Sequence[Card]) -> Card:
        """For the first that could have been in its place: one out of the deck, or else one that was dealt unseen."""
        for other in candidates:
            if other == card:
                break
            alone = [(seat, card, other)]
            for renamings in (alone, *([*alone, (holder, other, card)] for holder in self.others)):
                if self.attempt(self.renamed(renamings)):
                    return other
        return card

    def renamed(self, renamings: Sequence[tuple[Seat, Card, Card]]) -> Changes:
        """Each of these seats has had a new card for an old one, ever since it last drew that."""
        names: dict[int, dict[Card, Card]] = {}
        for seat, old, new in renamings:
            naming = [
                (at, it)
                for at, it in self.moves()
                if it.seat == seat and old in it.cards and it.act != Act.CUT
            ]
            if not (draws := [at for at, it in naming if it.act == Act.DRAW]):
                return {}
            for at in (at for at, _ in naming if at >= draws[-1]):
                names.setdefault(at, {})[old] = new
        moves = ((at, it) for at, it in self.moves() if at in names)
        return {
            at: replace(it, cards=tuple(names[at].get(card, card) for card in it.cards)) for at, it in moves
        }

    def attempt(self, changes: Changes) -> bool:
        if not changes:
            return False
        table = copy(self.before(first := min(changes)))
        for at in range(first, len(self.lines)):
            try:
                table.enter(table.check(changes.get(at, self.lines[at])))
            except IllegalMoveError:
                return False
            if table.public != self.publics[at] or table.entries[at].events != self.entries[at].events:
                return False
        self.end, self.lines = table, [changes.get(at, line) for at, line in enumerate(self.lines)]
        self.tables = {at: it for at, it in self.tables.items() if at <= first}
        return True

    def before(self, place: int) -> Referee:
        if place not in self.tables:
            start = max(at for at in self.tables if at < place)
            self.tables[place] = table = copy(self.tables[start])
            for entry in self.end.entries[start:place]:
                table.enter(entry.line)
        return self.tables[place]

    def moves(self) -> Iterator[tuple[int, ParsedMove]]:
        return ((at, line) for at, line in enumerate(self.lines) if isinstance(line, ParsedMove))

    def held(self, seat: Seat) -> Cards:
        secrets = self.end.state.secrets[seat]
        return secrets.hand | secrets.laid

    def not_compared(self, seat: Seat) -> Cards:
        """Of the cards that it has drawn."""
        cards = 0
        for line, events, *_ in self.end.entries:
            if isinstance(line, CheckedMove) and (line.seat, line.move.act) == (seat, Act.DRAW):
                cards |= line.move.cards
            for clash in (event for event in events if isinstance(event, Clashed)):
                cards &= ~sum(it.cards for it in (clash.attack, clash.defence) if it.seat == seat)
        return cards

    def shuffled(self, cards: Cards) -> list[Card]:
        return self.rng.sample(each(cards), cards.bit_count())
