"""The 24 features of a position, each a small number that picks a row of weights.

They are relative (an edge in skill, not a rank), so that what is learned in one set-up serves in the next.
Change a feature, and the weights must be trained anew.
"""

from typing import Final, NamedTuple

from passado.core.bits import bit, count, has, lowest
from passado.core.endings import lives_of
from passado.core.moves import NOBODY, Seat, Seats
from passado.core.state import Phase, Trait, foes_of, hand_size, weakest
from passado.core.turns import is_preparing
from passado.core.vectors import numbering
from passado.games.falkenstein.rules.damage import health_left
from passado.games.falkenstein.rules.events import Degree, Means
from passado.games.falkenstein.rules.harm import listed_harm, means_of, members_standing, wounds_dealt
from passado.games.falkenstein.rules.sides import can_shoot, gun_skill_of, skill_of
from passado.games.falkenstein.rules.state import Fight, FightPublic, Side, opposite

Features = tuple[int, int, int, int, int, int, int, int]

NETWORKS: Final = 4
NEVER: Final = 20  # the lives of a side that such hits only scratch
PHASES: Final = numbering(
    Phase,
    "CUT REFILL GUARD FLINCH SHOT_CUT DODGE_CUT TURN PARRY COMMIT BID DEFENCE STOP_HIT JOKER SEIZE RESIST DODGE "
    "OVER BLOW_OVER TURN_OVER ROUND_OVER PREPARING",
    otherwise=6,  # a phase that the network has not met looks like a turn
)


class Position(NamedTuple):
    """The public state as one side sees it, facing one foe."""

    network: int
    foe: Seat
    strength: Features
    round: Features
    arms: Features


def position_of(public: FightPublic, seat: Seat) -> Position:
    """It is the same for every move, so that an error in evaluating it cannot sway the choice between them."""
    foe = main_foe(public, seat)
    # Blades and guns, duels and crowds are played differently, and each has its own network.
    network = (public.house.fight == Fight.GUNFIGHT) + 2 * (count(public.standing) > 2)
    strength, arms = strength_features(public, seat, foe), arms_features(public, seat, foe)
    return Position(network, foe, strength, round_features(public, seat, foe), arms)


def main_foe(public: FightPublic, seat: Seat) -> Seat:
    """The foe who matters most now."""
    engaged = public.target != NOBODY and (seat == public.attacker or seat == public.target)
    return opposite(public, seat) if engaged else weakest(public, foes_of(public, seat))


def strength_features(public: FightPublic, seat: Seat, foe: Seat) -> Features:
    """Who is the stronger."""
    me, them = public.fighters[seat], public.fighters[foe]
    grip = edge(me.abilities[Trait.PHYSIQUE], them.abilities[Trait.PHYSIQUE])
    return (
        pair(lives(public, me, them, Degree.FULL), lives(public, them, me, Degree.FULL), 12),
        level(hand_size(me), 16),
        level(hand_size(them), 16),
        edge(skill(public, me), guard(public, them)),
        edge(skill(public, them), guard(public, me)),
        condition(public, me),
        condition(public, them),
        2 * grip + public.house.free_grapple,
    )


def round_features(public: FightPublic, seat: Seat, foe: Seat) -> Features:
    """Where the round stands, and who else is in it."""
    me, them, house = public.fighters[seat], public.fighters[foe], public.house
    turns = 0 if is_preparing(public) else public.turns_left
    order = 4 * whose(public.initiative, seat, foe) + whose(public.attacker, seat, foe)
    others = foes_of(public, seat) & ~bit(foe)
    return (
        4 * order + 2 * has(turns, seat) + has(turns, foe),
        4 * PHASES[public.phase] + whose(public.seat, seat, foe),
        pair(them.cards_held, them.cards_laid, 8),
        4 * house.test + 2 * house.strict_stop_hit + house.guns_from_deck,
        degree_effect(public, me, them),
        degree_effect(public, them, me),
        team_strength(public, me, public.standing & me.allies & ~bit(seat)),
        2 * team_strength(public, me, others) + (others & ~them.allies != 0),
    )


def arms_features(public: FightPublic, seat: Seat, foe: Seat) -> Features:
    """Guns among blades and fists, and the switches."""
    me, them, house = public.fighters[seat], public.fighters[foe], public.house
    return (
        aim(public, me, them),
        aim(public, them, me),
        gun_effect(public, them, me),
        gun_effect(public, me, them),
        2 * level(house.margin, 10) + house.strict_spades,
        house.joker_value // 2,
        pair(
            loaded_guns(public, foes_of(public, seat) & ~bit(foe)),
            loaded_guns(public, me.allies & ~bit(seat)),
            3,
        ),
        4 * house.has_harm + 2 * (me.gun_lost and me.shots > 0) + (them.gun_lost and them.shots > 0),
    )


def aim(public: FightPublic, side: Side, target: Side) -> int:
    """How many shots a side has, and how good they are."""
    if not can_shoot(side):
        return 0
    shots = level(side.shots - 1, 4) + 4 * public.house.guns_from_deck
    return 1 + 11 * shots + edge(side.abilities[gun_skill_of(side)], target.abilities[Trait.ATHLETICS])


def gun_effect(public: FightPublic, side: Side, shooter: Side) -> int:
    if not can_shoot(shooter):
        return 0
    partial = hits_to_fell(public, side, shooter, Means.GUN, Degree.PARTIAL)
    return pair(partial, hits_to_fell(public, side, shooter, Means.GUN, Degree.HIGH), 6)


def loaded_guns(public: FightPublic, seats: Seats) -> int:
    guns = 0
    for seat in range(public.seats):
        guns += has(seats & public.standing, seat) and can_shoot(public.fighters[seat])
    return guns


def lives(public: FightPublic, side: Side, striker: Side, degree: int) -> int:
    """How many blows of this degree would put a side out."""
    return hits_to_fell(public, side, striker, means_of(public, striker, False), degree)


def hits_to_fell(public: FightPublic, side: Side, striker: Side, means: int, degree: int) -> int:
    hits = lives_of(public, side)
    if public.house.has_harm:
        harm, members = listed_harm(public, striker, means, degree), min(members_standing(side) - 1, hits)
        return members + (hits - members + harm - 1) // harm if harm else NEVER
    wounds = wounds_dealt(public, striker, means, degree)
    return min(hits, (health_left(side) + wounds - 1) // wounds) if wounds else hits


def degree_effect(public: FightPublic, side: Side, striker: Side) -> int:
    """How much the degree of a hit matters."""
    if not public.house.wounds and not public.house.has_harm:
        return 0
    return pair(lives(public, side, striker, Degree.PARTIAL), lives(public, side, striker, Degree.HIGH), 6)


def skill(public: FightPublic, side: Side) -> int:
    return side.abilities[skill_of(public, side)]


def guard(public: FightPublic, side: Side) -> int:
    return side.abilities[Trait.ATHLETICS] if public.house.fight == Fight.GUNFIGHT else skill(public, side)


def condition(public: FightPublic, side: Side) -> int:
    """What hampers a side, and what its weapon is worth to it."""
    fences = public.house.fight == Fight.FENCING and not side.unarmed
    blade = side.abilities[Trait.FENCING] - side.abilities[Trait.FISTICUFFS] if fences else 0
    return 8 * level(blade // 2 + 1, 6) + 4 * side.disarmed + 2 * side.down + (side.held_by != NOBODY)


def team_strength(public: FightPublic, me: Side, seats: Seats) -> int:
    """How many these sides are, and roughly how much fight is in them."""
    number, strength = count(seats), 0
    while seats:
        side = public.fighters[lowest(seats)]
        strength += lives(public, side, me, Degree.FULL) * max(2, 8 + skill(public, side) - skill(public, me))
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
