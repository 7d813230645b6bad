"""The totals that a move would make, so that a player can see them before committing."""

from passado.rules.bits import bit, each
from passado.rules.events import Total
from passado.rules.feint.exchange import card_for, total_of
from passado.rules.feint.state import FeintSecrets, FeintTable
from passado.rules.moves import Act, Move


def preview(table: FeintTable, secrets: FeintSecrets, move: Move) -> tuple[Total, ...]:
    """One total for each card, in the order that they are laid."""
    if move.act in (Act.PRESS, Act.FEINT):
        return (total_of(table, table.seat, card_for(secrets, move.act == Act.FEINT)),)
    cards = [move.first, *each(move.cards & ~bit(move.first))] if move.cards else []
    return tuple(total_of(table, table.seat, card) for card in cards)
