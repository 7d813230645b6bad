"""The `novice` bot of the Falkenstein fight: it knows what bold would do, and often does as beginners do."""

from random import Random

from passado.core.bits import bit, has, lowest
from passado.core.cards import JOKERS, NO_CARD, Cards, Suit, all_of, suit_of
from passado.core.chance import any_of, below
from passado.core.moves import NOBODY, Act, Move
from passado.core.state import Phase, Secrets, foes_of
from passado.games.falkenstein.bots.bold import bold
from passado.games.falkenstein.rules import legal
from passado.games.falkenstein.rules.blows import line_to_defend, stop_hit_cards
from passado.games.falkenstein.rules.state import FightPublic


def novice(public: FightPublic, mine: Secrets, rng: Random) -> Move:
    sound = bold(public, mine, rng)
    if below(rng, 2):
        return sound
    if sound.act <= Act.MIDDLE:
        return hasty_attack(public, mine.hand, sound, rng)
    if sound.act == Act.DEFEND:
        return flustered_defence(public, mine.hand, rng)
    if public.phase == Phase.JOKER:
        return Move(any_of(rng, public.effects & ~bit(Act.RUN)), NOBODY, 0, NO_CARD)
    if sound.cards:
        # It forgets which suit counts in a bid, a shot or a grapple.
        return Move(sound.act, sound.target, bit(any_of(rng, mine.hand)), NO_CARD)
    return sound


def hasty_attack(public: FightPublic, hand: Cards, sound: Move, rng: Random) -> Move:
    """Any card at any foe, except that a joker is too precious to spend."""
    cards = hand & ~all_of(Suit.SPADES) & ~JOKERS
    if not cards:
        return sound
    card = any_of(rng, cards)
    return Move(suit_of(card), any_of(rng, foes_of(public, public.seat)), bit(card), NO_CARD)


def flustered_defence(public: FightPublic, hand: Cards, rng: Random) -> Move:
    """Now and then a stop hit, for the fun of it. Else it saves its best cards and forgets its spades."""
    if has(legal.acts(public, hand), Act.STOP_HIT) and below(rng, 4) == 0:
        return Move(Act.STOP_HIT, NOBODY, bit(any_of(rng, stop_hit_cards(public, hand))), NO_CARD)
    guards = hand & all_of(line_to_defend(public))
    return Move(Act.DEFEND, NOBODY, bit(lowest(guards)) if guards else 0, NO_CARD)
