"""What master notices about the table: sixteen signs, each a small number that picks a row of its lore.

They are relative (an edge in skill, not a rank), so that what is learned in one set-up serves in the next.
Change a sign, and the lore must be trained anew.
"""

from typing import Final, NamedTuple

from passado.bots.bold import weakest
from passado.rules.bits import bit, count, has, lowest
from passado.rules.endings import lives_of
from passado.rules.events import Degree
from passado.rules.falkenstein.damage import health_left, wounds_dealt
from passado.rules.falkenstein.sides import skill_of
from passado.rules.falkenstein.state import Fight, FightTable, Side, opposite
from passado.rules.moves import NOBODY, Seat, Seats
from passado.rules.table import Trait, foes_of, hand_size
from passado.rules.turns import is_preparing

Signs = tuple[int, int, int, int, int, int, int, int]

SCHOOLS: Final = 4


class Scene(NamedTuple):
    """The table as one side sees it, facing one foe."""

    school: int
    foe: Seat
    balance: Signs
    moment: Signs


def scene_of(table: FightTable, seat: Seat) -> Scene:
    """It is the same for every move, so that an error in judging it cannot sway the choice between them."""
    foe = rival(table, seat)
    # Blades and guns, duels and crowds are different arts, and each has its own part of the lore.
    school = (table.house.fight == Fight.GUNFIGHT) + 2 * (count(table.standing) > 2)
    return Scene(school, foe, balance(table, seat, foe), moment(table, seat, foe))


def rival(table: FightTable, seat: Seat) -> Seat:
    """The foe who matters most now."""
    engaged = table.target != NOBODY and (seat == table.attacker or seat == table.target)
    return opposite(table, seat) if engaged else weakest(table, foes_of(table, seat))


def balance(table: FightTable, seat: Seat, foe: Seat) -> Signs:
    """Who is the stronger."""
    me, them = table.fighters[seat], table.fighters[foe]
    grip = edge(me.abilities[Trait.PHYSIQUE], them.abilities[Trait.PHYSIQUE])
    return (
        pair(lives(table, me, them, Degree.FULL), lives(table, them, me, Degree.FULL), 12),
        level(hand_size(me), 16),
        level(hand_size(them), 16),
        edge(skill(table, me), guard(table, them)),
        edge(skill(table, them), guard(table, me)),
        plight(table, me),
        plight(table, them),
        2 * grip + table.house.free_grapple,
    )


def moment(table: FightTable, seat: Seat, foe: Seat) -> Signs:
    """Where the round stands, and who else is in it."""
    me, them, house = table.fighters[seat], table.fighters[foe], table.house
    turns = 0 if is_preparing(table) else table.turns_left
    order = 4 * whose(table.initiative, seat, foe) + whose(table.attacker, seat, foe)
    others = foes_of(table, seat) & ~bit(foe)
    return (
        4 * order + 2 * has(turns, seat) + has(turns, foe),
        4 * table.phase + whose(table.seat, seat, foe),
        pair(them.cards_held, them.cards_laid, 8),
        4 * house.test + 2 * house.strict_stop_hit + house.guns_from_deck,
        frailty(table, me, them),
        frailty(table, them, me),
        might(table, me, table.standing & me.allies & ~bit(seat)),
        2 * might(table, me, others) + (others & ~them.allies != 0),
    )


def lives(table: FightTable, side: Side, striker: Side, degree: int) -> int:
    """How many hits of this degree would put a side out."""
    hits = lives_of(table, side)
    wounds = wounds_dealt(table, striker, degree)
    return min(hits, (health_left(side) + wounds - 1) // wounds) if wounds else hits


def frailty(table: FightTable, side: Side, striker: Side) -> int:
    """How much the degree of a hit matters."""
    if not table.house.wounds:
        return 0
    return pair(lives(table, side, striker, Degree.PARTIAL), lives(table, side, striker, Degree.HIGH), 6)


def skill(table: FightTable, side: Side) -> int:
    return side.abilities[skill_of(table, side)]


def guard(table: FightTable, side: Side) -> int:
    return side.abilities[Trait.ATHLETICS] if table.house.fight == Fight.GUNFIGHT else skill(table, side)


def plight(table: FightTable, side: Side) -> int:
    """What ails a side, and what its weapon is worth to it."""
    fences = table.house.fight == Fight.FENCING and not side.unarmed
    blade = side.abilities[Trait.FENCING] - side.abilities[Trait.FISTICUFFS] if fences else 0
    return 8 * level(blade // 2 + 1, 6) + 4 * side.disarmed + 2 * side.down + (side.held_by != NOBODY)


def might(table: FightTable, me: Side, seats: Seats) -> int:
    """How many these sides are, and roughly how much fight is in them."""
    number, strength = count(seats), 0
    while seats:
        side = table.fighters[lowest(seats)]
        strength += lives(table, side, me, Degree.FULL) * max(2, 8 + skill(table, side) - skill(table, me))
        seats &= seats - 1
    return 16 * level(number, 5) + level(strength // 10, 16)


def whose(holder: Seat, seat: Seat, foe: Seat) -> int:
    return 0 if holder == seat else 1 if holder == foe else 2 if holder == NOBODY else 3


def edge(mine: int, theirs: int) -> int:
    """Ranks ahead, from 0 for five behind."""
    return level((mine - theirs) // 2 + 5, 11)


def level(number: int, levels: int) -> int:
    return max(0, min(number, levels - 1))


def pair(first: int, second: int, levels: int) -> int:
    return levels * level(first, levels) + level(second, levels)
