"""The total that a move would make, so that a player can see it before committing."""

from passado.rules.bits import lowest
from passado.rules.cards import suit_of
from passado.rules.events import Total
from passado.rules.falkenstein.blows import attack_total, defence_total, line_to_defend
from passado.rules.falkenstein.grapples import grapple_total
from passado.rules.falkenstein.guns import dodge_total, shot_total
from passado.rules.falkenstein.initiative import initiative_total
from passado.rules.falkenstein.state import FightTable
from passado.rules.moves import Act, Move
from passado.rules.table import Secrets


def preview(table: FightTable, secrets: Secrets, move: Move) -> tuple[Total, ...]:
    match move.act:
        case Act.LOWER | Act.UPPER | Act.MIDDLE:
            return (attack_total(table, table.seat, move.act, move.cards),)
        case Act.STOP_HIT:
            return (attack_total(table, table.seat, suit_of(lowest(move.cards)), move.cards),)
        case Act.DEFEND:
            return (defence_total(table, table.seat, line_to_defend(table), move.cards),)
        case Act.BID:
            return (initiative_total(table, table.seat, move.cards),)
        case Act.GRAPPLE | Act.RESIST:
            return (grapple_total(table, table.seat, move.cards),)
        case Act.SHOOT if not table.house.guns_from_deck:
            return (shot_total(table, table.seat, move.cards),)
        case Act.DODGE:
            return (dodge_total(table, table.seat, move.cards),)
    return ()
