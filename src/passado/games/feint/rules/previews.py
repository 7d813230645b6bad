"""What a move or a ruling would do, so that it can be seen before it is made."""

from passado.core.cards import UNNAMED
from passado.core.endings import lives_of
from passado.core.events import Total
from passado.core.legal import in_order
from passado.core.moves import Act, Move, Seat
from passado.core.state import Ruling, RulingKind
from passado.games.feint.rules.exchange import card_for, total_of
from passado.games.feint.rules.state import FeintPublic, FeintSecrets


def preview(public: FeintPublic, secrets: FeintSecrets, move: Move) -> tuple[Total, ...]:
    """One total for each named card, in the order that they are laid."""
    cards = () if move.act == Act.CUT else in_order(move.cards, move.first)
    if move.act in (Act.PRESS, Act.FEINT):
        cards = (card_for(secrets, move.act == Act.FEINT),)
    return tuple(total_of(public, public.seat, card) for card in cards if card < UNNAMED)


def fatal_rulings(public: FeintPublic, later: FeintPublic, seat: Seat) -> list[Ruling]:
    return [Ruling(RulingKind.INJURES, seat)] if lives_of(later, later.fighters[seat]) <= 1 else []
