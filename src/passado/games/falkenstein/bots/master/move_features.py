"""The features of a move: eight for what it does, and eight for the cards that it keeps."""

from enum import IntEnum
from typing import Final

from passado.core.bits import bit, count, has, highest, lowest
from passado.core.cards import JOKERS, PACK, Cards, Suit, all_of, suit_of, value_of
from passado.core.events import Total, sum_of
from passado.core.moves import NOBODY, Act, Move, Seat
from passado.core.state import Phase, Secrets, Trait, foes_of, hand_size, weakest
from passado.core.vectors import numbering
from passado.games.falkenstein.bots.master.position_features import Features, guard, level, lives, pair, skill
from passado.games.falkenstein.rules.blows import TWOS_AND_THREES, attack_total, defence_total, line_to_defend
from passado.games.falkenstein.rules.events import Degree
from passado.games.falkenstein.rules.grapples import grapple_total
from passado.games.falkenstein.rules.guns import dodge_total, shot_total
from passado.games.falkenstein.rules.initiative import initiative_total
from passado.games.falkenstein.rules.sides import as_suit, gun_skill_of, worth_of
from passado.games.falkenstein.rules.state import Fight, FightPublic

TENS_AND_UP: Final = PACK & -(1 << 32)
ACTS: Final = numbering(  # those that make a total come first
    Act,
    "LOWER UPPER MIDDLE DEFEND STOP_HIT BID GRAPPLE RESIST SHOOT DODGE RECOVER PASS ATTACK PARRY PRESS FEINT "
    "NOTHING DISARM SEIZE KNOCK_DOWN KNOCK_BACK RUN REPOSITION",
    otherwise=11,  # an act that the network has not met looks like a pass
)


class Contest(IntEnum):
    """What a total is up against."""

    STRIKE = 0
    GUARD = 1
    GUARD_PILE = 2
    STOP_HIT = 3
    GUARD_STOP_HIT = 4
    GRAPPLE = 5
    RESIST = 6
    BID = 7
    SHOT = 8
    DODGE = 9


def act_features(public: FightPublic, mine: Secrets, main_foe: Seat, move: Move) -> Features:
    foe = main_foe if move.target == NOBODY else move.target
    contest, total, against = contest_of(public, foe, move)
    margin = level(sum_of(total) - against - public.fighters[foe].grant + 2, 20)
    kept = mine.hand & ~move.cards
    useful = kept & of_use(public)
    return (
        20 * contest + margin if ACTS[move.act] <= ACTS[Act.DODGE] else 0,
        16 * contest + level(total.worth, 16),
        6 * ACTS[max(move.act, Act.MIDDLE)] + shape(move.cards, total.worth),
        pair(count(kept), hand_size(public.fighters[public.seat]) - count(kept), 8),
        pair(count(useful & JOKERS), count(useful & TWOS_AND_THREES & ~all_of(Suit.SPADES)), 3),
        pair(count(useful & TENS_AND_UP), count(useful & all_of(Suit.SPADES)), 6),
        stop_hit_stake(public, mine, move)
        if foe == main_foe
        else 18 + target_difference(public, main_foe, foe),
        crowding(public, main_foe),
    )


def contest_of(public: FightPublic, foe: Seat, move: Move) -> tuple[int, Total, int]:
    """The kind of contest, this side's total, and as much of the foe's total as is known."""
    seat, them, cards = public.seat, public.fighters[foe], move.cards
    if move.act <= Act.MIDDLE:
        return Contest.STRIKE, attack_total(public, seat, move.act, cards), guard(public, them)
    if move.act == Act.DEFEND:
        total = defence_total(public, seat, line_to_defend(public), cards)
        if them.cards_laid > 1:
            return Contest.GUARD_PILE, total, skill(public, them) + them.cards_laid
        contest = Contest.GUARD_STOP_HIT if public.phase == Phase.STOP_HIT else Contest.GUARD
        return contest, total, skill(public, them)
    if move.act == Act.STOP_HIT:
        return (
            Contest.STOP_HIT,
            attack_total(public, seat, suit_of(lowest(cards)), cards),
            guard(public, them),
        )
    if move.act == Act.SHOOT:
        return Contest.SHOT, shot_total(public, seat, cards), them.abilities[Trait.ATHLETICS]
    if move.act == Act.DODGE:
        return Contest.DODGE, dodge_total(public, seat, cards), them.abilities[gun_skill_of(them)]
    if move.act == Act.BID:
        return Contest.BID, initiative_total(public, seat, cards), initiative_total(public, foe, 0).base
    contest = Contest.RESIST if move.act == Act.RESIST else Contest.GRAPPLE
    return contest, grapple_total(public, seat, cards), them.abilities[Trait.PHYSIQUE]


def shape(cards: Cards, worth: int) -> int:
    """No card, one card that counts 1, a larger pile, or a card at its value: plain, spade or joker."""
    if worth == count(cards):
        return level(worth, 3)
    return 5 if cards & JOKERS else 4 if cards & all_of(Suit.SPADES) else 3


def stop_hit_stake(public: FightPublic, mine: Secrets, move: Move) -> int:
    """Whether a stop hit is on the line attacked or, for its victim, what their own attack is worth."""
    if move.act == Act.STOP_HIT:
        return 16 + (move.cards & all_of(public.line) != 0)
    return level(worth_of(public.house, mine.laid, as_suit(public.line)), 16) if mine.laid else 0


def target_difference(public: FightPublic, main_foe: Seat, foe: Seat) -> int:
    """How another target compares with the obvious one."""
    me, obvious, other = public.fighters[public.seat], public.fighters[main_foe], public.fighters[foe]
    tougher = level(lives(public, other, me, Degree.FULL) - lives(public, obvious, me, Degree.FULL) + 1, 4)
    abler = level((skill(public, other) - skill(public, obvious)) // 2 + 2, 5)
    readier = level(other.cards_held - obvious.cards_held + 1, 3)
    return 2 * (3 * (5 * tougher + abler) + readier) + has(other.allies, main_foe)


def crowding(public: FightPublic, main_foe: Seat) -> int:
    """In a crowd: how many foes have yet to strike, and whether this side looks the weakest."""
    if count(public.standing) == 2:
        return 0
    hunted = weakest(public, foes_of(public, main_foe)) == public.seat
    return 2 * count(foes_of(public, public.seat) & public.turns_left) + hunted


def of_use(public: FightPublic) -> Cards:
    """The cards that are worth keeping for their value."""
    if public.house.fight != Fight.GUNFIGHT:
        return PACK | JOKERS
    return 0 if public.house.guns_from_deck else as_suit(Suit.CLUBS)


def kept_features(public: FightPublic, kept: Cards) -> Features:
    """The best two cards of each suit."""
    clubs, diamonds = best_two(public, kept, Suit.CLUBS), best_two(public, kept, Suit.DIAMONDS)
    hearts, spades = best_two(public, kept, Suit.HEARTS), best_two(public, kept, Suit.SPADES)
    return (clubs[0], clubs[1], diamonds[0], diamonds[1], hearts[0], hearts[1], spades[0], spades[1])


def best_two(public: FightPublic, kept: Cards, suit: int) -> tuple[int, int]:
    # The three lines share their weights, unless clubs can also grapple.
    role = 16 if suit == Suit.SPADES else 32 if suit == Suit.CLUBS and public.house.free_grapple else 0
    cards = kept & all_of(suit) & of_use(public)
    rest = cards & ~bit(highest(cards | 1))
    return role + top_value(cards), role + top_value(rest)


def top_value(cards: Cards) -> int:
    """0 for no card, with no branch that a processor would have to foresee."""
    return (cards != 0) * value_of(highest(cards))
