"""What `master` thinks of every move that a seat could make."""

from collections import Counter
from collections.abc import Iterator
from math import exp
from operator import mul
from random import Random

from passado.bots.bold import bold_feint
from passado.bots.master.feint_book import CERTAIN, GUARDS, PLACES, STEPS, Ending, Lore, Reals, notes
from passado.bots.master.feint_manner import feint_lore
from passado.bots.master.feint_odds import outlook
from passado.bots.master.feint_play import attack_by, fights_plainly, parry_by, press_home, sure_hits
from passado.bots.master.feint_reading import cards_against, entry_for, foe_of, grade, line_up, ranks_below
from passado.rules.bits import bit, each, has
from passado.rules.cards import Card, Cards
from passado.rules.feint import legal
from passado.rules.feint.exchange import card_for, strength_of
from passado.rules.feint.state import FeintSecrets, FeintTable
from passado.rules.moves import NOBODY, Act, Move, Seat
from passado.rules.table import Phase, foes_of

Odds = tuple[float, float, float]  # of each `Ending`


def appraise_feint(table: FeintTable, mine: FeintSecrets) -> list[tuple[Move, float, float]]:
    """Each legal move, the chance that master makes it, and the chance of winning after it."""
    habits = habits_of(table, mine, feint_lore(table))
    exchanges = {foe: Exchange(table, mine, foe) for foe in each(foes_of(table, table.seat))}
    exchanges[NOBODY] = exchanges[foe_of(table)]
    return [
        (move, habits[move] / CERTAIN, exchanges[move.target].chance_after(move))
        for move in legal_moves(table, mine.hand)
    ]


def legal_moves(table: FeintTable, hand: Cards) -> Iterator[Move]:
    for act in each(legal.acts(table, hand)):
        terms = legal.terms(table, hand, act)
        if not terms.most:
            yield Move(act)
            continue
        for target in each(terms.targets) or [NOBODY]:
            for first in each(hand):
                for second in each(hand ^ bit(first)) or [first]:
                    yield Move(act, target, bit(first) | bit(second), first)


def habits_of(table: FeintTable, mine: FeintSecrets, lore: Lore) -> Counter[Move]:
    """How many times in sixteen master makes each move."""
    if fights_plainly(table):
        return Counter({bold_feint(table, mine, Random()): CERTAIN})
    if sure := sure_hits(table, mine, foe_of(table)):
        return Counter({press_home(table, mine, sure): CERTAIN})
    line = line_up(table, mine)
    entry = entry_for(table, mine, line)
    if table.phase == Phase.COMMIT:
        return Counter({Move(Act.FEINT): int(lore[entry]), Move(Act.PRESS): CERTAIN - int(lore[entry])})
    habits: Counter[Move] = Counter()
    attacking = table.phase == Phase.TURN
    for way, times in enumerate(lore[entry : entry + (PLACES * PLACES if attacking else GUARDS)].tolist()):
        if times:
            habits[attack_by(table, line, way) if attacking else parry_by(table, mine.hand, line, way)] += (
                times
            )
    return habits


class Exchange:
    """One exchange as the seat to move sees it, against a foe who plays by the book."""

    def __init__(self, table: FeintTable, mine: FeintSecrets, foe: Seat) -> None:
        self.table, self.mine, self.defending = table, mine, table.phase == Phase.PARRY
        self.foe, self.sure = foe, sure_hits(table, mine, foe)
        attacker, target = (foe, table.seat) if self.defending else (table.seat, foe)
        book, page = notes(), (cards_against(table, attacker) - 1, cards_against(table, target) - 1)
        self.foe_cards = (book.thrusts if self.defending else book.answers)[page]
        self.keeps = book.keeps[page][int(self.defending)].tolist()
        chances = outlook(table)
        endings = (target, attacker), (NOBODY, target), (attacker, target)
        self.after = [chances(hit, lead)[table.seat] for hit, lead in endings]
        self.grades = {card: grade(table, table.seat, card, self.foe) for card in each(mine.hand | mine.laid)}

    def chance_after(self, move: Move) -> float:
        kept = self.mine.hand & ~move.cards
        if move.act == Act.PASS:
            # It is as good as an attack that wastes the two worst cards and cannot land.
            chaff = sorted(self.grades, key=self.grades.__getitem__)[:2]
            return self.worth((0, 1, 0), kept - sum(map(bit, chaff)))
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
        answers = self.foe_cards[self.grades[telegraph], int(feinted)]
        weaker, equal, stronger = self.compare(card, answers / answers.sum())
        return (weaker, equal, stronger) if feinted else (weaker, equal + stronger, 0)

    def parry(self, primary: Card, counter: Card) -> Odds:
        table = self.table
        thrusts = self.foe_cards[grade(table, self.foe, table.telegraph, self.foe)]
        presses, feints = thrusts / thrusts.sum()
        pressed = float(presses.sum())
        held = strength_of(table, table.seat, primary) >= strength_of(table, self.foe, table.telegraph)
        weaker, equal, stronger = self.compare(counter, feints)
        return stronger + pressed * (not held), equal + pressed * held, weaker

    def compare(self, card: Card, ranks: Reals) -> Odds:
        """How much of the foe's ranks is weaker than this card, equal to it and stronger."""
        strength = strength_of(self.table, self.table.seat, card)
        low, high = (ranks_below(self.table, self.foe, limit) for limit in (strength, strength + 1))
        return float(ranks[:low].sum()), float(ranks[low:high].sum()), float(ranks[high:].sum())

    def worth(self, odds: Odds, kept: Cards) -> float:
        best = sorted(self.grades[card] for card in each(kept))[2 - PLACES :]
        hand = sum(int(STEPS[place, rank]) for place, rank in enumerate(best))
        chances = (shifted(self.after[ending], self.keeps[ending][hand]) for ending in Ending)
        return min(sum(map(mul, odds, chances)), 1.0)  # rounding can overshoot


def shifted(chance: float, log_odds: float) -> float:
    raised = chance * exp(log_odds)
    return raised / (raised + 1 - chance)
