"""The total that a move would make, so that a player can see it before committing."""

from passado.core.bits import lowest
from passado.core.cards import suit_of
from passado.core.events import Total
from passado.core.moves import Act, Move
from passado.core.state import Secrets
from passado.games.falkenstein.rules.blows import attack_total, defence_total, line_to_defend
from passado.games.falkenstein.rules.grapples import grapple_total
from passado.games.falkenstein.rules.guns import dodge_total, shot_total
from passado.games.falkenstein.rules.initiative import initiative_total
from passado.games.falkenstein.rules.state import FightPublic


def preview(public: FightPublic, secrets: Secrets, move: Move) -> tuple[Total, ...]:
    match move.act:
        case Act.LOWER | Act.UPPER | Act.MIDDLE:
            return (attack_total(public, public.seat, move.act, move.cards),)
        case Act.STOP_HIT:
            return (attack_total(public, public.seat, suit_of(lowest(move.cards)), move.cards),)
        case Act.DEFEND:
            return (defence_total(public, public.seat, line_to_defend(public), move.cards),)
        case Act.BID:
            return (initiative_total(public, public.seat, move.cards),)
        case Act.GRAPPLE | Act.RESIST:
            return (grapple_total(public, public.seat, move.cards),)
        case Act.SHOOT if not public.house.guns_from_deck:
            return (shot_total(public, public.seat, move.cards),)
        case Act.DODGE:
            return (dodge_total(public, public.seat, move.cards),)
    return ()
