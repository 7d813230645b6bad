"""What master does in the default feint duel, and how true its chances of winning prove.

Run as `python bench/master_feint_habits.py`. The strategy page is drawn from these figures.
"""

from collections import defaultdict
from random import Random
from statistics import fmean

from master_feint import opening, openings

from passado.core.bits import bit, count, has, lowest
from passado.core.cards import value_of
from passado.core.chance import deal
from passado.core.moves import Act
from passado.core.state import Phase, is_deal, is_over
from passado.games.feint.bots.bold import answers_to_telegraph, cheapest, strongest
from passado.games.feint.bots.master import appraise, chances, choose, weights_for
from passado.games.feint.rules.deck import due
from passado.games.feint.rules.exchange import card_for
from passado.games.feint.rules.rounds import play
from passado.lab.simulation.loop import goes_on

DUELS, JUDGED_DUELS, ROUNDS_OF_VARIANTS = 4000, 1500, 25
BANDS = {"2 to 7": 7, "8 to 10": 10, "J or Q": 12, "K": 13, "A": 14}


def band(card):
    return next(name for name, top in BANDS.items() if value_of(card) <= top)


def moves(state, rng):
    """Each of master's moves in one duel, just before it is made."""
    public = state.public
    while goes_on(public):
        if is_deal(public):
            move = deal(rng, due(state))
        else:
            mine = state.secrets[public.seat]
            move = choose(public, mine, rng, weights_for(public))
            yield mine, move
        play(state, move, [])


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
    answers = defaultdict(list)
    for _ in range(DUELS):
        state = opening({"first": 1}, [{}, {}])
        for mine, move in moves(state, rng):
            for question, answer in habits(state.public, mine, move):
                answers[question].append(answer)
        answers["the first attacker wins"].append(has(state.public.winners, 0))
    for question, given in sorted(answers.items()):
        print(f"{question:<56}{fmean(given):6.1%} of {len(given):,}")


def forecasts(state, rng):
    """For some of a duel's moves: the chances given by the table and by the hand, and whether they won."""
    public, made = state.public, []
    for mine, move in moves(state, rng):
        if rng.random() < 0.2:
            after = {each: chance for each, _, chance in appraise(public, mine)}
            made.append((public.seat, chances(public)[public.seat], after[move]))
    return [(seen, private, has(public.winners, seat)) for seat, seen, private in made if is_over(public)]


def calibrate(name, states, rng):
    made = [forecast for state in states for forecast in forecasts(state, rng)]
    for column, source in enumerate(["the table", "the hand"]):
        fifths = [[row for row in made if min(int(row[column] * 5), 4) == fifth] for fifth in range(5)]
        pairs = [
            f"{fmean(row[column] for row in rows):.0%} ({fmean(row[2] for row in rows):.0%})"
            for rows in fifths
        ]
        print(f"{name}, from {source}: forecast (and won)  {'  '.join(pairs)}")


def spread(rounds):
    return (state for _ in range(rounds) for state in openings().values())


if __name__ == "__main__":
    rng = Random(1)
    watch(rng)
    calibrate("the default duel", (opening({}, [{}, {}]) for _ in range(JUDGED_DUELS)), rng)
    calibrate("variants", (state for state in spread(ROUNDS_OF_VARIANTS) if state.public.seats == 2), rng)
    calibrate("melees", (state for state in spread(3 * ROUNDS_OF_VARIANTS) if state.public.seats > 2), rng)
