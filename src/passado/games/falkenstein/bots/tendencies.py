"""What a review watches for in a Falkenstein fight."""

from passado.core.bits import count, has, highest, is_single
from passado.core.cards import Cards, Suit, all_of, rank_of
from passado.core.habits import Tendency
from passado.core.moves import Act, Move
from passado.core.state import Phase, Secrets
from passado.games.falkenstein.rules import legal
from passado.games.falkenstein.rules.state import FightPublic

STRUCK_WITH_THE_BEST = Tendency(
    "struck with the best card",
    "That card is also a guard, and a lesser one may draw out a good parry.",
    "A foe who sees that can parry cheaply.",
)
SHOT = Tendency(
    "chose to shoot",
    "Only a club or a joker counts its value in a shot.",
    "No parry and no stop hit can answer a shot.",
)
STOP_HIT = Tendency(
    "tried a stop hit",
    "A stop hit that fails leaves no guard at all.",
    "With a poor guard a stop hit costs little, and it uses up a 2 or a 3.",
)
PARRIED_WITH_THE_BEST = Tendency(
    "parried with the best guard",
    "A foe who sees that can draw out good cards with poor ones.",
    "A foe who sees that gets through with middling cards.",
)


def tendencies(public: FightPublic, mine: Secrets, move: Move) -> dict[Tendency, bool]:
    acts, found = legal.acts(public, mine.hand), {}
    if acts & legal.LINES and has(acts, Act.SHOOT):
        found[SHOT] = move.act == Act.SHOOT
    if move.act <= Act.MIDDLE and count(blades := mine.hand & ~all_of(Suit.SPADES)) > 1:
        found[STRUCK_WITH_THE_BEST] = is_best(move.cards, blades)
    if public.phase == Phase.DEFENCE and has(acts, Act.STOP_HIT):
        found[STOP_HIT] = move.act == Act.STOP_HIT
    if move.act == Act.DEFEND and count(guards := legal.terms(public, mine.hand, Act.DEFEND).alone) > 1:
        found[PARRIED_WITH_THE_BEST] = is_best(move.cards & guards, guards)
    return found


def is_best(played: Cards, among: Cards) -> bool:
    return is_single(played) and rank_of(highest(played)) == rank_of(highest(among))
