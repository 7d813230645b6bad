"""Why a move is good, in a fencer's words."""

from passado.core.bits import each
from passado.core.cards import Card
from passado.core.game import Knowledge
from passado.core.legal import in_order
from passado.core.moves import Act, Move
from passado.games.feint.rules.exchange import strength_of
from passado.games.feint.rules.results import hits_attacker, hits_defender, result_of
from passado.games.feint.rules.state import FeintPublic
from passado.games.feint.words.cases import edges_where


def reason(known: Knowledge, move: Move) -> str:
    if move.cards:
        return (attack_reason if move.act == Act.ATTACK else parry_reason)(
            known.public, known.secrets.hand, move
        )
    if move.act == Act.PASS:
        return "Keep your guard up, and wait for an opening."
    if move.act == Act.FEINT:
        return "Their best card should be busy with the telegraph, so go round it."
    if edges_where(known.public.house, False, hits_attacker):
        return "The telegraph has its risks, but make them prove that they can meet it."
    return "A stopped telegraph costs no blood, so make them prove that they can meet it."


def attack_reason(public: FeintPublic, hand: int, move: Move) -> str:
    best = max(strength_of(public, public.seat, card) for card in each(hand))
    telegraph, *feint = (strength_of(public, public.seat, card) for card in in_order(move.cards, move.first))
    if not feint:
        return "It is all that you have left: lunge, and hope."
    if feint[0] > telegraph:
        return "Show the weaker threat to draw their parry, and hide the real one behind it."
    if telegraph == best:
        return "Threaten with your best, so that they must spend theirs or be hit."
    return "Make them work against this threat, and keep your best card for later."


def parry_reason(public: FeintPublic, hand: int, move: Move) -> str:
    def holds(card: Card) -> bool:
        edge = strength_of(public, public.attacker, public.telegraph) - strength_of(public, public.seat, card)
        return not hits_defender(result_of(public.house, False, edge))

    if holds(move.first):
        return "This parry stops the telegraph, so they can hurt you only by risking the feint."
    if any(map(holds, each(hand))):
        return "Leave the telegraph open, and bet that they will not believe it."
    return "Nothing you hold stops the telegraph, so spend little on it, and hope that they feint."
