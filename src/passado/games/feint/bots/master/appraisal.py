"""What `master` thinks of every move that a seat could make."""

from bisect import bisect_left, bisect_right
from collections import Counter
from functools import partial
from math import exp
from operator import mul
from random import Random
from typing import Final

from passado.core.bits import bit, each, has
from passado.core.cards import Card, Cards
from passado.core.legal import legal_moves
from passado.core.moves import NOBODY, Act, Move, Seat
from passado.core.state import Phase, foes_of
from passado.games.feint.bots.master.book import (
    CASES,
    CERTAIN,
    LOG_ODDS_STEP,
    PLACES,
    RANKS,
    STEPS,
    Method,
    Weights,
)
from passado.games.feint.bots.master.lookup import (
    cards_against,
    foe_of,
    grade,
    listed_grade,
    method_of,
    side_of,
    threat_of,
)
from passado.games.feint.bots.master.odds import forecast
from passado.games.feint.bots.master.play import choose, sure_hits
from passado.games.feint.bots.master.tuning import tuning_for, weights_for
from passado.games.feint.bots.master.variants import results_of
from passado.games.feint.rules import legal
from passado.games.feint.rules.exchange import card_for, hits_of, strength_of
from passado.games.feint.rules.results import edge_of, swaps
from passado.games.feint.rules.state import FeintPublic, FeintSecrets

Odds = list[float]  # of each of the `CASES`

NEITHER: Final = [0.0] * 3
EDGE_STEPS: Final = 4  # what a point of edge adds to the log-odds of winning, in a book's steps


def appraise(public: FeintPublic, mine: FeintSecrets) -> list[tuple[Move, float, float]]:
    """Each legal move, the chance that master makes it, and the chance of winning after it."""
    weights = weights_for(public)
    frequencies = Counter(choose(public, mine, Roll(roll), weights) for roll in range(CERTAIN))
    exchanges = {foe: Exchange(public, mine, foe, weights) for foe in each(foes_of(public, public.seat))}
    exchanges[NOBODY] = exchanges[foe_of(public)]
    return [
        (move, frequencies[move] / CERTAIN, exchanges[move.target].chance_after(move))
        for move in legal_moves(legal.acts(public, mine.hand), partial(legal.terms, public, mine.hand))
    ]


class Roll(Random):
    """A die that always shows this face. Master rolls once for a move, so the sixteen faces give all its moves."""

    def __init__(self, face: int) -> None:
        self.face = face

    def randrange(self, *_: object) -> int:
        return self.face


class Exchange:
    """One exchange as the seat to move sees it, against a foe who plays by the book."""

    def __init__(self, public: FeintPublic, mine: FeintSecrets, foe: Seat, weights: Weights) -> None:
        self.public, self.mine, self.weights, self.sure = public, mine, weights, sure_hits(public, mine, foe)
        defending = public.phase == Phase.PARRY
        attacker, target = (foe, public.seat) if defending else (public.seat, foe)
        attacking, defended = cards_against(public, attacker) - 1, cards_against(public, target) - 1
        _, thrusts, answers, keeps = (
            table[side_of(weights, attacker)][attacking][defended]
            for table in tuning_for(public).book.statistics
        )
        self.foe_cards, self.keeps = thrusts if defending else answers, keeps[defending]
        self.foe_strengths = strengths_by_grade(public, foe, weights)
        self.grades = {card: grade(public, card, foe, weights) for card in each(mine.hand | mine.laid)}
        chances = forecast(public)

        def after(result: int) -> float:
            dealt, taken = hits_of(public, attacker, target, result)
            lead = target if swaps(result) else attacker
            edge = edge_of(result) if lead == public.seat else -edge_of(result)
            return shifted(chances({target: dealt, attacker: taken}, lead)[public.seat], EDGE_STEPS * edge)

        self.after = [*map(after, results_of(public))]
        self.unhurt = chances({}, target)[public.seat]

    def chance_after(self, move: Move) -> float:
        kept = self.mine.hand & ~move.cards
        if move.act == Act.PASS:
            # It is as good as a telegraph that is parried, and that wastes the two worst cards.
            worst = sorted(self.grades, key=self.grades.__getitem__)[:2]
            parried = self.keeps[CASES.index((False, -1))]
            return shifted(self.unhurt, parried[self.number_of(kept - sum(map(bit, worst)))])
        if move.act == Act.PRESS or move.act == Act.FEINT:
            feinted = move.act == Act.FEINT
            return self.worth(self.thrust(self.mine.first, card_for(self.mine, feinted), feinted), kept)
        second = card_for(FeintSecrets(laid=move.cards, first=move.first), True)
        if move.act == Act.PARRY:
            return self.worth(self.parry(move.first, second), kept)
        choices = {second: True, move.first: False}  # a lone card can only be pressed
        return max(self.worth(self.thrust(move.first, *choice), kept) for choice in choices.items())

    def thrust(self, telegraph: Card, card: Card, feinted: bool) -> Odds:
        answers = self.foe_cards[self.grades[telegraph]][feinted]
        odds = [1.0, 0, 0] if has(self.sure, card) else self.compare(card, answers, self.foe_strengths)
        return NEITHER + odds if feinted else odds + NEITHER

    def parry(self, primary: Card, counter: Card) -> Odds:
        public = self.public
        presses, feints = self.foe_cards[threat_of(public, self.weights)]
        pressed = self.compare(
            primary, [sum(presses)], [strength_of(public, public.attacker, public.telegraph)]
        )
        return pressed[::-1] + self.compare(counter, feints, self.foe_strengths)[::-1]

    def compare(self, card: Card, counts: list[int], strengths: list[int]) -> list[float]:
        """How many of the foe's cards are weaker than this one, equal to it and stronger."""
        strength = strength_of(self.public, self.public.seat, card)
        low, high = bisect_left(strengths, strength), bisect_right(strengths, strength)
        return [sum(counts[:low]), sum(counts[low:high]), sum(counts[high:])]

    def worth(self, odds: Odds, kept: Cards) -> float:
        hand = self.number_of(kept)
        chances = map(shifted, self.after, (keeps[hand] for keeps in self.keeps))
        return min(sum(map(mul, odds, chances)) / sum(odds), 1.0)  # rounding can overshoot

    def number_of(self, kept: Cards) -> int:
        best = sorted(self.grades[card] for card in each(kept))[2 - PLACES :]
        return sum(STEPS[place * RANKS + grade] for place, grade in enumerate(best))


def strengths_by_grade(public: FeintPublic, seat: Seat, weights: Weights) -> list[int]:
    """The suits take turns to stand for the ranks."""
    cards = [rank * 4 + rank % 4 for rank in range(RANKS)]
    if method_of(weights, seat) == Method.SOLVED:
        cards = [*{listed_grade(weights, seat, card): card for card in cards}.values()]
    return sorted(strength_of(public, seat, card) for card in cards)


def shifted(chance: float, steps: int) -> float:
    raised = chance * exp(steps * LOG_ODDS_STEP)
    return raised / (raised + 1 - chance)
