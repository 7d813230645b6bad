"""Why a move is good, in a fencer's words. Whatever they say of a result is asked of the rules."""

from passado.core.bits import each, is_single
from passado.core.cards import Card, Cards
from passado.core.game import Knowledge
from passado.core.legal import in_order
from passado.core.moves import Act, Move
from passado.core.phrases import times, when
from passado.games.feint.rules.exchange import is_exhausted, strength_of
from passado.games.feint.rules.results import hits_attacker, hits_defender, result_of
from passado.games.feint.rules.state import FeintHouse, FeintPublic
from passado.games.feint.words.cases import margins_where, tie_stops_telegraph


def reason(known: Knowledge, move: Move) -> str:
    if move.act == Act.ATTACK:
        return attack_reason(known.public, known.secrets.hand, move)
    if move.act == Act.PARRY:
        return parry_reason(known.public, known.secrets.hand, move)
    if move.act == Act.PASS:
        return "Keep your cards for defence, and wait for an opening."
    return choice_reason(known.public.house, move.act == Act.FEINT)


def contrast(known: Knowledge, played: Move, better: Move) -> str:
    """Where one reason fits two pairs, what the better pair does besides."""
    pairs = [in_order(it.cards, it.first) for it in (played, better)]
    if played.act != better.act or any(len(pair) < 2 for pair in pairs):
        return ""
    public = known.public
    (own_first, own), (first, other) = (
        [strength_of(public, public.seat, card) for card in it] for it in pairs
    )
    if own == other:
        return when(first < own_first, "And it does that with a cheaper card.")
    if other < own:
        return f"And it spends less on the {'feint' if better.act == Act.ATTACK else 'counter'}."
    if better.act == Act.ATTACK:
        return "And it hides a stronger card, in case you feint."
    return "And it has a stronger counter, in case they feint."


def wounds(house: FeintHouse, feinted: bool) -> int:
    """How many hits the higher attack deals."""
    return hits_defender(result_of(house, feinted, 1))


def choice_reason(house: FeintHouse, feinted: bool) -> str:
    attack, hits = "feint" if feinted else "telegraph", wounds(house, feinted)
    if hits > max(1, wounds(house, not feinted)):
        return f"At this table a higher {attack} hits{times(hits)}, and that is worth trying for."
    if not hits:
        return f"At this table a higher {attack} does not hit, but this leaves you better placed."
    if feinted:
        return "Their best card may well be busy with the telegraph, so go round it."
    if margins_where(house, False, hits_attacker):
        return "The telegraph has its risks, but make them prove that they can meet it."
    return "A stopped telegraph costs you no blood, so make them prove that they can meet it."


def attack_reason(public: FeintPublic, hand: Cards, move: Move) -> str:
    best = max(strength_of(public, public.seat, card) for card in each(hand))
    telegraph, *feint = (strength_of(public, public.seat, card) for card in in_order(move.cards, move.first))
    if not feint:
        return "It is all that you have left: lunge, and hope."
    if feint[0] > telegraph:
        return "Show the weaker card to draw their parry, and hide the stronger behind it."
    if telegraph < best:
        return "Make them work against this threat, and keep your best card for later."
    cost = "be hit" if wounds(public.house, False) else "lose the clash"
    answer = "match" if tie_stops_telegraph(public.house) else "beat"
    return f"Threaten with your best, so that they must {answer} it or {cost}."


def parry_reason(public: FeintPublic, hand: Cards, move: Move) -> str:
    def is_safe(card: Card) -> bool:
        margin = strength_of(public, public.attacker, public.telegraph) - strength_of(
            public, public.seat, card
        )
        return not hits_defender(result_of(public.house, False, margin))

    may_feint = not is_exhausted(public)
    if is_single(hand):
        return "It is your only card, and it answers either attack."
    if is_safe(move.first):
        other_way = may_feint and margins_where(public.house, True, hits_defender)
        return f"With this parry the telegraph cannot hurt you{when(other_way, ': only a feint could')}."
    if any(map(is_safe, each(hand))):
        return f"Leave the telegraph open, and {'bet on a feint' if may_feint else 'keep the better card'}."
    hope = when(may_feint, ", and hope that they feint")
    return f"Nothing you hold saves you from the telegraph, so spend little{hope}."
