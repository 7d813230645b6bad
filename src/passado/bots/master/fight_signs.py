"""What master notices about a move: eight signs of what it does, and eight of the cards that it keeps."""

from enum import IntEnum
from typing import Final

from passado.bots.bold import weakest
from passado.bots.master.fight_scene import Signs, guard, level, lives, pair, skill
from passado.rules.bits import bit, count, has, highest, lowest
from passado.rules.cards import JOKERS, PACK, Cards, Suit, all_of, suit_of, value_of
from passado.rules.events import Degree, Total, sum_of
from passado.rules.falkenstein.blows import TWOS_AND_THREES, attack_total, defence_total, line_to_defend
from passado.rules.falkenstein.grapples import grapple_total
from passado.rules.falkenstein.guns import dodge_total, shot_total
from passado.rules.falkenstein.initiative import initiative_total
from passado.rules.falkenstein.sides import as_suit, worth_of
from passado.rules.falkenstein.state import Fight, FightTable
from passado.rules.moves import NOBODY, Act, Move, Seat
from passado.rules.table import Phase, Secrets, Trait, foes_of, hand_size

TENS_AND_UP: Final = PACK & -(1 << 32)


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


def deed(table: FightTable, mine: Secrets, rival: Seat, move: Move) -> Signs:
    foe = rival if move.target == NOBODY else move.target
    contest, total, against = contest_of(table, foe, move)
    margin = level(sum_of(total) - against - table.fighters[foe].grant + 2, 20)
    kept = mine.hand & ~move.cards
    useful = kept & of_use(table)
    return (
        20 * contest + margin if move.act <= Act.DODGE else 0,
        16 * contest + total.worth,
        6 * max(move.act, Act.MIDDLE) + shape(move.cards, total.worth),
        pair(count(kept), hand_size(table.fighters[table.seat]) - count(kept), 8),
        pair(count(useful & JOKERS), count(useful & TWOS_AND_THREES & ~all_of(Suit.SPADES)), 3),
        pair(count(useful & TENS_AND_UP), count(useful & all_of(Suit.SPADES)), 6),
        stake(table, mine, move) if foe == rival else 18 + mark(table, rival, foe),
        press(table, rival),
    )


def contest_of(table: FightTable, foe: Seat, move: Move) -> tuple[int, Total, int]:
    """The kind of contest, this side's total, and as much of the foe's total as is known."""
    seat, them, cards = table.seat, table.fighters[foe], move.cards
    if move.act <= Act.MIDDLE:
        return Contest.STRIKE, attack_total(table, seat, move.act, cards), guard(table, them)
    if move.act == Act.DEFEND:
        total = defence_total(table, seat, line_to_defend(table), cards)
        if them.cards_laid > 1:
            return Contest.GUARD_PILE, total, skill(table, them) + them.cards_laid
        contest = Contest.GUARD_STOP_HIT if table.phase == Phase.STOP_HIT else Contest.GUARD
        return contest, total, skill(table, them)
    if move.act == Act.STOP_HIT:
        return Contest.STOP_HIT, attack_total(table, seat, suit_of(lowest(cards)), cards), guard(table, them)
    if move.act == Act.SHOOT:
        return Contest.STRIKE, shot_total(table, seat, cards), guard(table, them)
    if move.act == Act.DODGE:
        return Contest.GUARD, dodge_total(table, seat, cards), skill(table, them)
    if move.act == Act.BID:
        return Contest.BID, initiative_total(table, seat, cards), initiative_total(table, foe, 0).base
    contest = Contest.RESIST if move.act == Act.RESIST else Contest.GRAPPLE
    return contest, grapple_total(table, seat, cards), them.abilities[Trait.PHYSIQUE]


def shape(cards: Cards, worth: int) -> int:
    """No card, one card that counts 1, a larger pile, or a card at its value: plain, spade or joker."""
    if worth == count(cards):
        return level(worth, 3)
    return 5 if cards & JOKERS else 4 if cards & all_of(Suit.SPADES) else 3


def stake(table: FightTable, mine: Secrets, move: Move) -> int:
    """Whether a stop hit is on the line attacked or, for its victim, what their own attack is worth."""
    if move.act == Act.STOP_HIT:
        return 16 + (move.cards & all_of(table.line) != 0)
    return worth_of(mine.laid, as_suit(table.line)) if mine.laid else 0


def mark(table: FightTable, rival: Seat, foe: Seat) -> int:
    """How another target compares with the obvious one."""
    me, obvious, other = table.fighters[table.seat], table.fighters[rival], table.fighters[foe]
    tougher = level(lives(table, other, me, Degree.FULL) - lives(table, obvious, me, Degree.FULL) + 1, 4)
    abler = level((skill(table, other) - skill(table, obvious)) // 2 + 2, 5)
    readier = level(other.cards_held - obvious.cards_held + 1, 3)
    return 2 * (3 * (5 * tougher + abler) + readier) + has(other.allies, rival)


def press(table: FightTable, rival: Seat) -> int:
    """In a crowd: how many foes have yet to strike, and whether this side looks the easiest prey."""
    if count(table.standing) == 2:
        return 0
    hunted = weakest(table, foes_of(table, rival)) == table.seat
    return 2 * count(foes_of(table, table.seat) & table.turns_left) + hunted


def of_use(table: FightTable) -> Cards:
    """The cards that are worth keeping for their value."""
    if table.house.fight != Fight.GUNFIGHT:
        return PACK | JOKERS
    return 0 if table.house.guns_from_deck else as_suit(Suit.CLUBS)


def reserve(table: FightTable, kept: Cards) -> Signs:
    """The best two cards of each suit."""
    clubs, diamonds = best_two(table, kept, Suit.CLUBS), best_two(table, kept, Suit.DIAMONDS)
    hearts, spades = best_two(table, kept, Suit.HEARTS), best_two(table, kept, Suit.SPADES)
    return (clubs[0], clubs[1], diamonds[0], diamonds[1], hearts[0], hearts[1], spades[0], spades[1])


def best_two(table: FightTable, kept: Cards, suit: int) -> tuple[int, int]:
    # The three lines share their lore, unless clubs can also grapple.
    role = 16 if suit == Suit.SPADES else 32 if suit == Suit.CLUBS and table.house.free_grapple else 0
    cards = kept & all_of(suit) & of_use(table)
    rest = cards & ~bit(highest(cards)) if cards else 0
    return role + top_value(cards), role + top_value(rest)


def top_value(cards: Cards) -> int:
    return value_of(highest(cards)) if cards else 0
