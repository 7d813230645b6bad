"""The totals that a move would make, so that a player can see them before committing."""

from passado.core.events import Total
from passado.core.legal import in_order
from passado.core.moves import Act, Move
from passado.games.feint.rules.exchange import card_for, total_of
from passado.games.feint.rules.state import FeintPublic, FeintSecrets


def preview(public: FeintPublic, secrets: FeintSecrets, move: Move) -> tuple[Total, ...]:
    """One total for each card, in the order that they are laid."""
    if move.act in (Act.PRESS, Act.FEINT):
        return (total_of(public, public.seat, card_for(secrets, move.act == Act.FEINT)),)
    return tuple(total_of(public, public.seat, card) for card in in_order(move.cards, move.first))
