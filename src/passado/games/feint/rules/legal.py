"""The decisions that are open to the seat whose move it is."""

from passado.core.bits import bit, count
from passado.core.cards import Cards
from passado.core.moves import Act, Acts, Terms, exactly
from passado.core.state import Phase, foes_of
from passado.games.feint.rules.state import FeintPublic


def acts(public: FeintPublic, hand: Cards) -> Acts:
    if public.phase == Phase.PARRY:
        return bit(Act.PARRY)
    if public.phase == Phase.COMMIT:
        return bit(Act.PRESS) | bit(Act.FEINT)
    opens_the_round = public.attacks == 0
    return bit(Act.ATTACK) if opens_the_round else bit(Act.ATTACK) | bit(Act.PASS)


def terms(public: FeintPublic, hand: Cards, act: int) -> Terms:
    if act != Act.ATTACK and act != Act.PARRY:
        return exactly(0, hand, 0)
    pair = min(2, count(hand))
    return Terms(foes_of(public, public.seat) if act == Act.ATTACK else 0, 0, hand, pair, pair, True)
