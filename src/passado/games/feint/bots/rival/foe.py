"""What a foe would lay with a given hand, and what the cards that it did lay say of its habits."""

from collections.abc import Iterator, Sequence
from operator import mul
from typing import Final

from passado.core.cards import NO_CARD
from passado.games.feint.bots.rival.habits import FOLLOWING, GUARDING, SHOWING, Beliefs
from passado.games.feint.bots.rival.hands import Hand, Sample
from passado.games.feint.bots.rival.plans import (
    ANY,
    FOLLOWS,
    GUARDS,
    SHOWS,
    cheapest_answer,
    follows,
    guards,
    shows,
)
from passado.games.feint.bots.rival.rounds import Round
from passado.games.feint.bots.rival.sides import Lay, Sides

NEGLIGIBLE: Final = 0.1  # a plan's weight, when it comes to a forecast

Play = tuple[float, Hand, int, int, bool]  # a `Lay`, with its hand after the chance


class Foe:
    """In one round, once its telegraph is known."""

    def __init__(self, sides: Sides, habits: Beliefs, now: Round) -> None:
        self.side, self.habits, self.now, self.cues = sides.foe, habits, now, now.cues
        attacker = sides.foe if now.attacks else sides.me
        self.telegraph = attacker.grade(now.telegraph)
        self.least = sides.foe.least_to_hold(attacker.strengths[self.telegraph])
        self.choice, self.odds = (FOLLOWING, habits.following) if now.attacks else (GUARDING, habits.guarding)
        self.weights = self.choice.weights(self.odds, self.cues)
        self.showing = SHOWING.weights(habits.showing, ())

    def ways_with(self, hand: Hand, plans: Sequence[int]) -> tuple[list[float], list[Sequence[Lay]]]:
        """The chance of this telegraph by each plan for showing, and then the lays of the book and these plans."""
        size = len(hand)
        if not self.now.attacks:
            enough = cheapest_answer(hand, self.least)
            booked = self.side.parries(hand, self.now.against, self.telegraph)
            return [1.0] * len(SHOWS), [booked, *[guards(GUARDS[it], size, enough) for it in plans]]
        lays, first = self.side.attacks(hand, self.now.against, self.telegraph), hand.index(self.telegraph)
        shown = sum([lay[0] for lay in lays])
        booked = tuple([(lay[0] / shown, *lay[1:]) for lay in lays]) or follows(ANY, size, first)
        chances = [shown, *[shows(plan, hand, self.telegraph) for plan in SHOWS[1:]]]
        return chances, [booked, *[follows(FOLLOWS[it], size, first) for it in plans]]

    def forecast(self, hands: Sample) -> Iterator[Play]:
        """The chances are in proportion, and do not add up to 1."""
        plans = [it for it, weight in enumerate(self.weights) if it and weight > NEGLIGIBLE]
        weights = [self.weights[it] for it in (0, *plans)]
        for hand, share in hands:
            shown, ways = self.ways_with(hand, plans)
            share *= sum(map(mul, shown, self.showing))
            for weight, lays in zip(weights, ways, strict=True):
                for chance, first, second, feinted in lays:
                    yield share * weight * chance, hand, first, second, feinted

    def explain(self, hands: Sample) -> tuple[list[Play], Beliefs]:
        """The plays that agree with how the round went, and the habits in the light of them."""
        now, plans = self.now, range(1, len(self.weights))
        one, other = (None if card == NO_CARD else self.side.grade(card) for card in (now.first, now.second))
        did_feint = now.feinted and now.attacks
        plays: list[Play] = []
        fits, showing_fits = [0.0] * len(self.weights), [0.0] * len(SHOWS)
        for hand, share in hands:
            shown, ways = self.ways_with(hand, plans)
            reach, total = share * sum(map(mul, shown, self.showing)), 0.0
            agreeing: dict[tuple[int, int], float] = {}
            for plan, lays in enumerate(ways):
                for chance, first, second, feinted in lays:
                    if one in (None, hand[first]) and other in (None, hand[second]) and feinted == did_feint:
                        fits[plan] += reach * chance
                        total += (weighted := self.weights[plan] * chance)
                        agreeing[first, second] = agreeing.get((first, second), 0) + weighted
            plays += [(reach * it, hand, *places, did_feint) for places, it in agreeing.items()]
            for plan, chance in enumerate(shown):
                showing_fits[plan] += share * chance * total
        return plays, self.habits if now.size == 1 else self.learned(fits, showing_fits)

    def learned(self, fits: list[float], showing_fits: list[float]) -> Beliefs:
        odds = self.choice.after(self.odds, self.cues, fits)
        if not self.now.attacks:
            return self.habits._replace(guarding=odds)
        return self.habits._replace(
            showing=SHOWING.after(self.habits.showing, (), showing_fits), following=odds
        )
