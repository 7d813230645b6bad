"""What master does in the default feint duel, and how true its chances of winning prove.

Run as `python -m bench.master_feint_habits`. The strategy page is drawn from these figures.
"""

from collections import defaultdict
from random import Random
from statistics import fmean

from bench.helpers import calibration, examples_and, masters_moves, set_up
from bench.master_feint import VARIANTS
from passado.core.bits import bit, count, has, lowest
from passado.core.cards import value_of
from passado.core.moves import Act
from passado.core.state import Phase, is_over
from passado.games.feint import GAME
from passado.games.feint.bots.bold import answers_to_telegraph, cheapest, strongest
from passado.games.feint.bots.master import appraise, chances
from passado.games.feint.rules.exchange import card_for

DUELS, JUDGED_DUELS, ROUNDS_OF_VARIANTS = 4000, 1500, 25
BANDS = {"2 to 7": 7, "8 to 10": 10, "J or Q": 12, "K": 13, "A": 14}


def band(card):
    return next(name for name, top in BANDS.items() if value_of(card) <= top)


def habits(public, mine, move):
    """Questions that this move answers with yes or no."""
    if public.phase == Phase.COMMIT:
        feints, hidden, hand = move.act == Act.FEINT, card_for(mine, True), mine.hand | mine.laid
        best = strongest(public, hand)
        yield "attack: feints", feints
        yield f"attack: feints behind a telegraph of {band(mine.first)}", feints
        yield "attack: telegraphs its best card", value_of(mine.first) == value_of(best)
        if count(hand) == 5:
            yield f"attack: of five cards, keeps a best card of {band(best)}", has(mine.hand, best)
        if feints:
            yield "feint: is made with a queen or better", value_of(hidden) >= 12
        else:
            yield "press: hides the worst other card", hidden == cheapest(public, hand ^ bit(mine.first))
    elif public.phase == Phase.PARRY and count(mine.hand) >= 3:
        enough, rest = answers_to_telegraph(public, mine.hand), mine.hand ^ bit(move.first)
        counter = value_of(lowest(move.cards ^ bit(move.first)))
        against = f"against {band(public.telegraph)}"
        if enough:
            yield f"parry: holds when it can, {against}", has(enough, move.first)
        yield f"counter: is the best card left, {against}", counter == value_of(strongest(public, rest))
        yield f"counter: is the worst card left, {against}", counter == value_of(cheapest(public, rest))


def watch(rng):
    answers, setup = defaultdict(list), set_up("feint", {})
    for _ in range(DUELS):
        for mine, move in masters_moves(setup, state := GAME.open(setup), rng):
            for question, answer in habits(state.public, mine, move):
                answers[question].append(answer)
    for question, given in sorted(answers.items()):
        print(f"{question:<56}{fmean(given):6.1%} of {len(given):,}")


def forecasts(setup, rng):
    """For some of a duel's moves: the chances given by the table and by the hand, and whether they won."""
    state, made = GAME.open(setup), []
    public = state.public
    for mine, move in masters_moves(setup, state, rng):
        if rng.random() < 0.2:
            after = {each: chance for each, _, chance in appraise(public, mine)}
            made.append((public.seat, chances(public)[public.seat], after[move]))
    return [(seen, private, has(public.winners, seat)) for seat, seen, private in made if is_over(public)]


def calibrate(name, setups, rng):
    made = [forecast for setup in setups for forecast in forecasts(setup, rng)]
    for column, source in enumerate(["the table", "the hand"]):
        print(
            f"{name}, from {source}: forecast (and won) ", calibration([(it[column], it[2]) for it in made])
        )


if __name__ == "__main__":
    rng, setups = Random(1), examples_and("feint", VARIANTS).values()
    watch(rng)
    calibrate("the default duel", [set_up("feint", {})] * JUDGED_DUELS, rng)
    calibrate("variants", [it for it in setups if len(it.fighters) == 2] * ROUNDS_OF_VARIANTS, rng)
    calibrate("melees", [it for it in setups if len(it.fighters) > 2] * 3 * ROUNDS_OF_VARIANTS, rng)
