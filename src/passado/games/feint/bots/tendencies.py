"""What a review watches for in a feint duel."""

from passado.core.bits import bit, count, lowest
from passado.core.cards import Card
from passado.core.habits import Tendency
from passado.core.moves import Act, Move
from passado.games.feint.bots.bold import cheapest, strongest
from passado.games.feint.rules.exchange import strength_of
from passado.games.feint.rules.state import FeintPublic, FeintSecrets

FEINTED = Tendency(
    "feinted",
    "A foe who sees that will keep a high card for the counter.",
    "A foe who sees that need only parry the card that is shown.",
)
SHOWED_THE_BEST = Tendency(
    "showed the best card",
    "That tells a foe that the hidden card is weaker.",
    "A strong telegraph makes a foe spend a strong card.",
)
SET_A_TRAP = Tendency(
    "countered with the best card",
    "Every press then burns that card for nothing.",
    "A foe who sees that can feint without fear.",
)
SPARED_THE_COUNTER = Tendency(
    "countered with the worst card",
    "That leaves the door open to any feint.",
    "Good cards are wasted there whenever the foe presses.",
)


def tendencies(public: FeintPublic, mine: FeintSecrets, move: Move) -> dict[Tendency, bool]:
    if move.act in (Act.PRESS, Act.FEINT):
        return {FEINTED: move.act == Act.FEINT}
    if not move.cards or count(mine.hand) < 3:  # with two, there is little to choose
        return {}

    def strength(card: Card) -> int:
        return strength_of(public, public.seat, card)

    best, worst = strength(strongest(public, mine.hand)), strength(cheapest(public, mine.hand))
    if move.act == Act.ATTACK:
        return {SHOWED_THE_BEST: strength(move.first) == best}
    counter = strength(lowest(move.cards ^ bit(move.first)))
    return {SET_A_TRAP: counter == best, SPARED_THE_COUNTER: counter == worst}
