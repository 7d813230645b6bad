"""What `master` thinks of every move that a seat could make."""

from collections import Counter
from functools import partial
from math import exp
from operator import mul
from random import Random

from passado.core.bits import bit, each, has
from passado.core.cards import Card, Cards
from passado.core.legal import legal_moves
from passado.core.moves import NOBODY, Act, Move, Seat
from passado.core.state import Phase, foes_of
from passado.games.feint.bots.bold import bold
from passado.games.feint.bots.master.book import (
    CERTAIN,
    GUARDS,
    PAIRS,
    PLACES,
    RANKS,
    STEPS,
    Ending,
    Weights,
    statistics,
)
from passado.games.feint.bots.master.lookup import (
    cards_against,
    entry_for,
    foe_of,
    grade,
    ranks_below,
    sort_hand,
)
from passado.games.feint.bots.master.odds import forecast
from passado.games.feint.bots.master.play import attack_by, parry_by, plays_as_bold, press_home, sure_hits
from passado.games.feint.bots.master.tuning import weights_for
from passado.games.feint.rules import legal
from passado.games.feint.rules.exchange import card_for, strength_of
from passado.games.feint.rules.state import FeintPublic, FeintSecrets

Odds = tuple[float, float, float]  # of each `Ending`


def appraise(public: FeintPublic, mine: FeintSecrets) -> list[tuple[Move, float, float]]:
    """Each legal move, the chance that master makes it, and the chance of winning after it."""
    frequencies = frequencies_of(public, mine, weights_for(public))
    exchanges = {foe: Exchange(public, mine, foe) for foe in each(foes_of(public, public.seat))}
    exchanges[NOBODY] = exchanges[foe_of(public)]
    return [
        (move, frequencies[move] / CERTAIN, exchanges[move.target].chance_after(move))
        for move in legal_moves(legal.acts(public, mine.hand), partial(legal.terms, public, mine.hand))
    ]


def frequencies_of(public: FeintPublic, mine: FeintSecrets, weights: Weights) -> Counter[Move]:
    """How many times in sixteen master makes each move."""
    if plays_as_bold(public):
        return Counter({bold(public, mine, Random()): CERTAIN})
    if sure := sure_hits(public, mine, foe_of(public)):
        return Counter({press_home(public, mine, sure): CERTAIN})
    cards = sort_hand(public, mine)
    entry = entry_for(public, mine, cards)
    if public.phase == Phase.COMMIT:
        return Counter({Move(Act.FEINT): weights[entry], Move(Act.PRESS): CERTAIN - weights[entry]})
    frequencies: Counter[Move] = Counter()
    attacking = public.phase == Phase.TURN
    for option, times in enumerate(weights[entry : entry + (PAIRS if attacking else GUARDS)]):
        if times:
            move = (
                attack_by(public, cards, option) if attacking else parry_by(public, mine.hand, cards, option)
            )
            frequencies[move] += times
    return frequencies


class Exchange:
    """One exchange as the seat to move sees it, against a foe who plays by the book."""

    def __init__(self, public: FeintPublic, mine: FeintSecrets, foe: Seat) -> None:
        self.public, self.mine, self.defending = public, mine, public.phase == Phase.PARRY
        self.foe, self.sure = foe, sure_hits(public, mine, foe)
        attacker, target = (foe, public.seat) if self.defending else (public.seat, foe)
        book, attacking, defending = (
            statistics(),
            cards_against(public, attacker),
            cards_against(public, target),
        )
        self.foe_cards = (book.thrusts if self.defending else book.answers)[attacking - 1][defending - 1]
        self.keeps = book.keeps[attacking - 1][defending - 1][self.defending]
        chances = forecast(public)
        endings = (target, attacker), (NOBODY, target), (attacker, target)
        self.after = [chances(hit, lead)[public.seat] for hit, lead in endings]
        self.grades = {
            card: grade(public, public.seat, card, self.foe) for card in each(mine.hand | mine.laid)
        }

    def chance_after(self, move: Move) -> float:
        kept = self.mine.hand & ~move.cards
        if move.act == Act.PASS:
            # It is as good as an attack that wastes the two worst cards and cannot land.
            worst = sorted(self.grades, key=self.grades.__getitem__)[:2]
            return self.worth((0, 1, 0), kept - sum(map(bit, worst)))
        if move.act == Act.PRESS or move.act == Act.FEINT:
            feinted = move.act == Act.FEINT
            return self.worth(self.thrust(self.mine.first, card_for(self.mine, feinted), feinted), kept)
        second = card_for(FeintSecrets(laid=move.cards, first=move.first), True)
        if move.act == Act.PARRY:
            return self.worth(self.parry(move.first, second), kept)
        choices = {second: True, move.first: False}  # a lone card can only be pressed
        return max(self.worth(self.thrust(move.first, *choice), kept) for choice in choices.items())

    def thrust(self, telegraph: Card, card: Card, feinted: bool) -> Odds:
        if has(self.sure, card):
            return 1, 0, 0
        answers = self.foe_cards[self.grades[telegraph]][feinted]
        weaker, equal, stronger = self.compare(card, answers, sum(answers))
        return (weaker, equal, stronger) if feinted else (weaker, equal + stronger, 0)

    def parry(self, primary: Card, counter: Card) -> Odds:
        public = self.public
        presses, feints = self.foe_cards[grade(public, self.foe, public.telegraph, self.foe)]
        total = sum(presses) + sum(feints)
        pressed = sum(presses) / total
        held = strength_of(public, public.seat, primary) >= strength_of(public, self.foe, public.telegraph)
        weaker, equal, stronger = self.compare(counter, feints, total)
        return stronger + pressed * (not held), equal + pressed * held, weaker

    def compare(self, card: Card, ranks: list[float], total: float) -> Odds:
        """What share of the total, among the foe's ranks, is weaker than this card, equal to it and stronger."""
        strength = strength_of(self.public, self.public.seat, card)
        low, high = (ranks_below(self.public, self.foe, limit) for limit in (strength, strength + 1))
        return sum(ranks[:low]) / total, sum(ranks[low:high]) / total, sum(ranks[high:]) / total

    def worth(self, odds: Odds, kept: Cards) -> float:
        best = sorted(self.grades[card] for card in each(kept))[2 - PLACES :]
        hand = sum(STEPS[place * RANKS + rank] for place, rank in enumerate(best))
        chances = (shifted(self.after[ending], self.keeps[ending][hand]) for ending in Ending)
        return min(sum(map(mul, odds, chances)), 1.0)  # rounding can overshoot


def shifted(chance: float, log_odds: float) -> float:
    raised = chance * exp(log_odds)
    return raised / (raised + 1 - chance)
