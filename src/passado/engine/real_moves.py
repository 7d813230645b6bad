"""The decisions of a seat with real cards. A move is allowed if the rules would allow it to some hand of that size."""

from abc import ABC, abstractmethod
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Final, NamedTuple

from passado.core.bits import bit, count, each, has, is_single, lowest
from passado.core.card_names import CODES, FACES
from passado.core.cards import NO_CARD, UNNAMED, Card, Cards, Suit, all_of, has_unnamed
from passado.core.errors import IllegalMoveError
from passado.core.events import Total
from passado.core.game import Game, Knowledge
from passado.core.legal import in_menu_order
from passado.core.moves import NOBODY, Act, Acts, Move, fits_cards
from passado.core.state import Public
from passado.core.text import counted
from passado.engine.checks import cards_of, checked_target, not_open
from passado.formats.lines import ParsedMove

# The first card of these tells the foe something: a telegraph is face up, and a stop hit's suit is its line.
NAMED_AS_LAID: Final = (Act.ATTACK, Act.STOP_HIT)


class Lot(NamedTuple):
    """The cards of one move, with the table and the hand as they were just before it."""

    public: Public
    hand: Cards
    move: Move


def unnamed(number: int) -> Cards:
    return bit(number) - 1 << UNNAMED


def holding(hand: Cards, cards: Cards) -> Cards:
    """A hand of the same size that has these cards in it."""
    return cards | sum(map(bit, each(hand & ~cards)[: count(hand) - count(cards)]))


def likely_hands(hand: Cards, cards: Cards) -> list[Cards]:
    """Unnamed cards have no suit, so they forbid no pile. Only a hand of spades allows more: it may pass."""
    return [holding(hand, cards)] if cards or not hand else [hand, all_of(Suit.SPADES)]


def is_possible(game: Game, lot: Lot) -> bool:
    public, (act, _, cards, first), rules = lot.public, lot.move, game.rules
    if act in NAMED_AS_LAID and first >= UNNAMED:
        return False
    return any(
        has(rules.acts(public, hand), act) and fits_cards(rules.terms(public, hand, act), cards)
        for hand in likely_hands(lot.hand, cards)
    )


@dataclass(frozen=True)
class RealKnowledge(Knowledge, ABC):
    @abstractmethod
    def checked(self, play: ParsedMove) -> Move:
        """The move, or an `IllegalMoveError`."""

    @abstractmethod
    def title(self, act: int) -> str | None:
        """What is named, for an act that names a card."""

    def totals(self, move: Move) -> tuple[Total, ...]:
        return tuple(it for it in super().totals(move) if not (has_unnamed(it.cards) and is_single(it.cards)))

    def cards_in(self, play: ParsedMove) -> Cards:
        if stray := (cards := cards_of(play, 0)) & ~self.game.deck & ~self.secrets.hand:
            raise IllegalMoveError(f"There is no {FACES[lowest(stray)]} in this game's deck.")
        return cards


@dataclass(frozen=True)
class Laying(RealKnowledge):
    """Any decision that a dealt hand has too."""

    @cached_property
    def acts(self) -> Acts:
        hand, acts = self.secrets.hand, 0
        for cards in (0, *map(bit, each(self.game.deck if hand else 0))):
            for each_hand in likely_hands(hand, cards):
                acts |= self.game.rules.acts(self.public, each_hand)
        return acts

    @property
    def prompt(self) -> str:
        return self.game.words.real.prompt(self)

    def title(self, act: int) -> str | None:
        return {Act.ATTACK: "Your telegraph", Act.STOP_HIT: "Your stop hit"}.get(Act(act))

    def moves(self) -> Iterator[Move]:
        for act in in_menu_order(self.acts):
            ways = [move for move in self._ways(act) if self._allows(move)]
            for target in each(self.terms(act).targets) or [NOBODY]:
                yield from (move._replace(target=target) for move in ways)

    def label(self, move: Move) -> str:
        if move.act in NAMED_AS_LAID or not move.cards:
            return super().label(move)
        return f"{self.leads(move)[0]} {counted(count(move.cards), 'card')}"

    def checked(self, play: ParsedMove) -> Move:
        hand = each(self.secrets.hand)
        if len(play.cards) > len(hand):
            raise IllegalMoveError(
                f"You hold {counted(len(hand), 'card')}, so you cannot lay {len(play.cards)}."
            )
        play = replace(play, cards=tuple(hand.pop(0) if it == UNNAMED else it for it in play.cards))
        cards, terms = self.cards_in(play), self.terms(play.act)
        move = Move(play.act, NOBODY, cards, play.cards[0] if terms.ordered and cards else NO_CARD)
        if self._allows(move):
            return move._replace(target=checked_target(self.public, terms, play, self.names))
        if not has(self.acts, play.act):
            raise not_open(self, play.act)
        raise IllegalMoveError(self.game.words.real.card_rule(self, play.act))

    def _ways(self, act: int) -> Iterator[Move]:
        hand, terms = each(self.secrets.hand), self.terms(act)
        if act in NAMED_AS_LAID:
            rest = sum(map(bit, hand[: terms.most - 1])) if terms.ordered else 0
            for card in each(self.game.deck):
                yield Move(act, NOBODY, bit(card) | rest, card if terms.ordered else NO_CARD)
        else:
            for size in range(len(hand) + 1):
                yield Move(act, NOBODY, sum(map(bit, hand[:size])), hand[0] if terms.ordered else NO_CARD)

    def _allows(self, move: Move) -> bool:
        return is_possible(self.game, Lot(self.public, self.secrets.hand, move))


@dataclass(frozen=True)
class NamingOne(RealKnowledge):
    """A decision that only says which card it is."""

    @abstractmethod
    def objection(self, card: Card) -> str | None:
        """Why it cannot be that card."""

    def moves(self) -> Iterator[Move]:
        cards = (card for card in each(self.game.deck) if not self.objection(card))
        return (Move(lowest(self.acts), NOBODY, bit(card)) for card in cards)

    def label(self, move: Move) -> str:
        return f"{Act(move.act).name.capitalize()} {FACES[lowest(move.cards)]}"

    def checked(self, play: ParsedMove) -> Move:
        if not has(self.acts, play.act):
            raise IllegalMoveError(f"First a card must be named. {self.prompt}")
        if len(play.cards) != 1 or UNNAMED in play.cards:
            raise IllegalMoveError(f"Name one card, such as 10D. {self.prompt}")
        if objection := self.objection(lowest(cards := self.cards_in(play))):
            raise IllegalMoveError(objection)
        return Move(play.act, NOBODY, cards)


@dataclass(frozen=True)
class Cutting(NamingOne):
    pool: Cards

    @property
    def acts(self) -> Acts:
        return bit(Act.CUT)

    @property
    def prompt(self) -> str:
        return self.game.words.real.prompt(self)

    def title(self, act: int) -> str:
        return "Your cut"

    def objection(self, card: Card) -> str | None:
        return None if has(self.pool, card) else f"{FACES[card]} has been cut from the real deck already."


@dataclass(frozen=True)
class Showing(NamingOne):
    """Its table is that of the comparison, with this seat to move."""

    lot: Lot
    card: Card  # the unnamed one that is wanted

    @property
    def acts(self) -> Acts:
        return bit(Act.SHOW)

    @property
    def prompt(self) -> str:
        noun, note = self.game.words.real.wanted(self.lot.move, self.card)
        return f"Turn up your {noun}, and name it. {note}".strip()

    def title(self, act: int) -> str:
        return f"Your {self.game.words.real.wanted(self.lot.move, self.card)[0]}"

    def totals(self, move: Move) -> tuple[Total, ...]:
        return super().totals(self.lot.move._replace(cards=move.cards, first=lowest(move.cards)))

    def objection(self, card: Card) -> str | None:
        public, hand, move = self.lot
        if has(move.cards, card):
            return f"{CODES[card]} lies beside this card already, and there is only one."
        if is_possible(self.game, Lot(public, hand, renamed(move, self.card, card))):
            return None
        rule = self.game.words.real.card_rule(Laying(self.game, self.names, public, self.secrets), move.act)
        return f"That cannot be {FACES[card]}. {rule}"


def renamed(move: Move, old: Card, new: Card) -> Move:
    if not has(move.cards, old):
        return move
    return move._replace(
        cards=move.cards & ~bit(old) | bit(new), first=new if move.first == old else move.first
    )
