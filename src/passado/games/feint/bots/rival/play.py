"""How `rival` moves: it values each move one round ahead against the foe that it expects, and mixes the best."""

from collections import defaultdict
from collections.abc import Iterator
from functools import lru_cache
from math import exp
from typing import Final

from passado.core.bits import bit, each
from passado.core.cards import NO_CARD, Card
from passado.core.moves import NOBODY, Act, Move
from passado.core.reading import Memory, Past
from passado.core.state import Phase
from passado.games.feint.bots.rival.foe import Foe
from passado.games.feint.bots.rival.hands import Sample, sample, without
from passado.games.feint.bots.rival.reading import Reading, hands_in, reading_of
from passado.games.feint.bots.rival.rounds import Round, rounds_in
from passado.games.feint.bots.rival.sides import Stakes, Worths, sides_of
from passado.games.feint.rules.exchange import card_for
from passado.games.feint.rules.state import FeintPublic, FeintSecrets

# A move that is worse by this share of what is at stake is played about a third as often.
TEMPERATURE: Final = 0.005
OFF_BOOK: Final = 0.1  # the weight of a move that the book never makes. One that it always makes has 1 more.
RAREST: Final = 0.01  # beside the likeliest move

Option = tuple[Card, Card, bool]  # two cards, and whether an attack with them is a feint
# By whether it is a feint, and then by the strength of the foe's card that gets compared: its chance,
# and that times the worth of the cards that the foe keeps, where the attack wins, ties and loses.
Outlook = list[dict[int, list[float]]]


def chances(public: FeintPublic, mine: FeintSecrets, past: Past, memory: Memory) -> dict[Move, float]:
    foe = 1 - public.seat
    *rounds, now = rounds_in(past, foe)
    reading = reading_of(sides_of(public, foe), memory, rounds)
    stakes = reading.sides.stakes(public, not now.attacks, now.against, now.size)
    start = now if now.attacks else now._replace(telegraph=NO_CARD)
    weights: dict[Move, float] = defaultdict(float)
    for (first, second, feinted), weight in weighed(reading, start, stakes, mine.hand | mine.laid).items():
        if public.phase == Phase.TURN:
            weights[Move(Act.ATTACK, foe, bit(first) | bit(second), first)] += weight
        elif public.phase == Phase.PARRY:
            weights[Move(Act.PARRY, NOBODY, bit(first) | bit(second), first)] += weight
        elif (first, second) == (mine.first, card_for(mine, True)):
            weights[Move(Act.FEINT if feinted else Act.PRESS, NOBODY, 0, NO_CARD)] += weight
    least = RAREST * max(weights.values())
    total = sum(weight for weight in weights.values() if weight >= least)
    return {move: weight / total for move, weight in weights.items() if weight >= least}


@lru_cache(maxsize=8)
def weighed(reading: Reading, now: Round, stakes: Stakes, cards: int) -> dict[Option, float]:
    """An attacker learns nothing from a face-down parry, so one weighing serves for both its decisions."""
    appraisal = [*appraised(reading, now, stakes, cards)]
    best, scale = max(value for _, value, _ in appraisal), TEMPERATURE * (stakes.swing or 1)
    return {
        option: (OFF_BOOK + booked) * exp(max((value - best) / scale, -500))
        for option, value, booked in appraisal
    }


def appraised(
    reading: Reading, now: Round, stakes: Stakes, cards: int
) -> Iterator[tuple[Option, float, float]]:
    """Each option, its chance of winning, and how often the book takes it."""
    me, foe = reading.sides.me, reading.sides.foe
    held, hand = sorted(each(cards), key=me.grade), me.hand(cards)
    hands = sample(hands_in(now, reading), now.size, foe.hand(bit(now.telegraph)) if now.attacks else ())
    if now.attacks:
        outlook = outlook_of(reading, now, hands, stakes.theirs)
        booked = me.parries(hand, now.size, foe.grade(now.telegraph))
    for first, card in enumerate(held):
        if not now.attacks:
            outlook = outlook_of(reading, now._replace(telegraph=card), hands, stakes.theirs)
            booked = tuple(me.attacks(hand, now.size, hand[first]))
        for second in [it for it in range(len(held)) if it != first] or [first]:
            worths, sign = stakes.mine[without(hand, first, second)], -1 if now.attacks else 1
            press = value_of(outlook[0], sign, me.strengths[hand[first]], worths[:3])
            feint = value_of(outlook[1], sign, me.strengths[hand[second]], worths[3:])
            values = [press + feint] if now.attacks else [press, feint][: len(hand)]
            for feinted, value in enumerate(values):
                same = hand[first], hand[second], feinted
                chance = sum(it for it, one, other, use in booked if (hand[one], hand[other], use) == same)
                yield (card, held[second], bool(feinted)), value, chance


def outlook_of(reading: Reading, now: Round, hands: Sample, worths: Worths) -> Outlook:
    """Where the foe attacks, the two halves add up to 1. Where it parries, each does."""
    strengths, total = reading.sides.foe.strengths, 0.0
    outlook: Outlook = [defaultdict(lambda: [0.0] * 4), defaultdict(lambda: [0.0] * 4)]
    for chance, hand, first, second, feinted in Foe(reading.sides, reading.habits, now).forecast(hands):
        total += chance
        kept = worths[without(hand, first, second)]
        for half in (feinted,) if now.attacks else (0, 1):
            sums = outlook[half][strengths[hand[second if half else first]]]
            sums[0] += chance
            sums[1] += chance * kept[3 * half]
            sums[2] += chance * kept[3 * half + 1]
            sums[3] += chance * kept[3 * half + 2]
    return [{card: [it / total for it in sums] for card, sums in half.items()} for half in outlook]


def value_of(cards: dict[int, list[float]], sign: int, strength: int, worths: tuple[float, ...]) -> float:
    """`sign` is 1 for the attacker."""
    value = 0.0
    for other, sums in cards.items():
        case = 1 if other == strength else 0 if (strength > other) == (sign > 0) else 2
        value += sums[0] * worths[case] - sums[1 + case]
    return value
