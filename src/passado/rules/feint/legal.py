"""The decisions that are open to the seat whose move it is."""

from passado.rules.bits import bit
from passado.rules.cards import Cards
from passado.rules.feint.state import FeintTable
from passado.rules.moves import Act, Acts, Terms, exactly
from passado.rules.table import Phase, foes_of


def acts(table: FeintTable, hand: Cards) -> Acts:
    if table.phase == Phase.PARRY:
        return bit(Act.PARRY)
    if table.phase == Phase.COMMIT:
        return bit(Act.PRESS) | bit(Act.FEINT)
    opens_the_round = table.attacks == 0
    return bit(Act.ATTACK) if opens_the_round else bit(Act.ATTACK) | bit(Act.PASS)


def terms(table: FeintTable, hand: Cards, act: int) -> Terms:
    if act == Act.ATTACK:
        return exactly(2, hand, foes_of(table, table.seat))
    return exactly(2 if act == Act.PARRY else 0, hand, 0)
