"""There is one copy of the rules, and the compiler must not change what it means."""

import copy
import json
import math
from collections import Counter
from contextlib import suppress
from dataclasses import replace
from functools import cache
from pathlib import Path
from random import Random

import numpy as np
import pytest

from passado.core import bits
from passado.core.errors import PassadoError
from passado.core.setup import STYLES
from passado.formats.setup import read_setup
from passado.games import GAMES
from passado.games.feint.outcomes import OUTCOMES
from passado.lab.jit.compiler import compiled
from passado.lab.jit.primitives import nth_by_bytes
from passado.lab.jit.records import records_of
from passado.lab.jit.rng import SplitMix, rngs_for, seeded_rngs
from passado.lab.simulation import loop
from passado.lab.simulation import runners as runners
from passado.lab.simulation.lineups import NUMBERED, lineup_of, styled
from passado.lab.simulation.matchup import Matchup, seated
from passado.lab.simulation.runs import Effort, measure
from passado.lab.simulation.tally import LISTENERS, Tally
from tests.helpers import random_interruption, random_outcome, random_record, random_setup, set_up

INDEPENDENT = json.loads(Path(__file__).with_name("independent_odds.json").read_text(encoding="utf-8"))


def matchup_of(seed):
    """Even seeds start afresh, and odd ones from the middle of a record that has rulings in it."""
    rng = Random(seed)
    setup, moves = random_record(seed, rng.randrange(12)) if seed % 2 else (random_setup(rng), [])
    return seated(setup, moves, rng.choices(NUMBERED, [3, 1, 1, 1], k=len(setup.fighters)))


def after_each_ruling(game):
    """Two duels that go on from each ruling that the game has."""
    wanted, rng = Counter({verb: 2 for verb, _ in game.rulings if verb != "ends"}), Random(1)
    for seed in range(1000):
        setup, moves = random_record(seed, 3)
        for line in [random_interruption(rng, len(setup.fighters)) for _ in range(5)] * (
            setup.rules == game.name
        ):
            matchup = seated(setup, [*moves, line], rng.choice(NUMBERED))
            with suppress(PassadoError):
                if wanted[verb := line.split()[1]] and loop.goes_on(matchup.state.public):
                    wanted[verb] -= 1
                    yield matchup
        if not wanted.total():
            return
    raise AssertionError(f"no duel went on from {+wanted}")


def with_outcome_tables(seed):
    """All six are tables, in a duel or a melee."""
    rng = Random(seed)
    tables = {name: random_outcome(rng) for name in OUTCOMES}
    tables["telegraph_wins"]["defender"] = rng.randint(1, 3)
    fighters = [{"stamina": rng.randint(0, 5)} for _ in range(rng.choice([2, 2, 4]))]
    return seated(set_up("feint", *fighters, **tables), [], rng.choices(NUMBERED, k=len(fighters)))


MATCHUPS = [*map(matchup_of, range(130)), *(it for game in GAMES.values() for it in after_each_ruling(game))]
MATCHUPS += map(with_outcome_tables, range(20))
SEEDS = range(len(MATCHUPS))


def with_a_style(matchup, seed):
    return Matchup(matchup.setup.with_bots({1: STYLES[seed % len(STYLES)]} if seed % 3 == 0 else {}))


@cache
def stepper(game):
    make_move = loop.mover(game, styled(game))

    def step(states, bots, weights, rngs, tallies):
        return make_move(states[0], bots, weights, rngs[0], tallies[0])

    return make_move, compiled(step, LISTENERS)


def test_the_matchups_use_every_option_and_field():
    for rules in ("feint", "falkenstein"):
        setups = [matchup.setup for matchup in MATCHUPS if matchup.setup.rules == rules]
        for parts in ([it.options for it in setups], [each for it in setups for each in it.fighters]):
            for field in type(parts[0]).model_fields.keys() - {
                "weapon",
                "hints",
                "cards",
            }:  # the lab always deals
                assert len({str(getattr(part, field)) for part in parts}) > 1, field
    assert any(matchup.state.public.waiting_count for matchup in MATCHUPS)


@pytest.mark.slow
def test_compiled_and_uncompiled_duels_are_equal_move_for_move():
    for seed, matchup in zip(SEEDS, MATCHUPS, strict=True):
        game, _, bots, _ = lineup_of(with_a_style(matchup, seed))
        weights = lineup_of(Matchup(matchup.setup.with_bots({1: "master"}))).weights
        make_move, step = stepper(game)
        state, rng = copy.deepcopy(matchup.state), SplitMix(seed)
        del state.public.waiting[state.public.waiting_count :]
        states, rngs, tallies = runners.start_of(matchup), seeded_rngs(seed), records_of(Tally())
        while loop.goes_on(state.public):
            move = make_move(state, bots, weights, rng, [])
            assert step(states, np.array(bots), np.asarray(weights), rngs, tallies) == move, seed
        assert states == records_of(state), seed


@pytest.mark.slow
def test_all_three_runners_count_the_same():
    for seed, matchup in zip(SEEDS, MATCHUPS, strict=True):
        generators = rngs_for(seed, range(2))
        slow = runners.python_runner(matchup).play(generators.copy())
        assert runners.compiled_runner(matchup).play(generators.copy()) == slow, seed
        if seed % 6 == 0:
            refereed = runners.refereed_runner(matchup).play(generators.copy())
            assert replace(refereed, offered=slow.offered, chosen=slow.chosen) == slow, seed


@pytest.mark.slow
def test_the_nth_card_is_found_on_processors_with_no_instruction_for_it():
    nth, rng = compiled(nth_by_bytes), Random(1)
    for cards in [1, 1 << 53, (1 << 54) - 1, *(rng.getrandbits(54) for _ in range(200))]:
        assert [nth(cards, n) for n in range(bits.count(cards))] == bits.each(cards)


@pytest.mark.parametrize("case", INDEPENDENT)
@pytest.mark.slow
def test_the_figures_agree_with_an_independent_implementation(case):
    odds = measure(seated(read_setup(case["setup"]), [], case["bots"]), Effort(duels=100_000, seed=1))
    both = math.sqrt(1 + case["duels"] / odds.duels)
    assert odds.chances[0] == pytest.approx(case["p1_wins"], abs=3 * both * case["standard_error"])
    spread = math.sqrt(np.cov(range(len(odds.lengths)), fweights=odds.lengths) / case["duels"])
    assert odds.mean_rounds == pytest.approx(case["mean_rounds"], abs=3 * both * spread + 0.005)


@pytest.mark.slow
def test_more_waiting_rulings_than_fit_are_refused():
    moves = ["p1 draws 2C 3C 4C 5C 6C", *["gm favours p2"] * 16]
    setup, effort = set_up("feint", first=1), Effort(duels=10)
    assert measure(seated(setup, moves, "bold"), effort).duels == 10
    with pytest.raises(PassadoError, match=r"17 rulings are waiting .* room for 16"):
        measure(seated(setup, [*moves, "gm favours p1"], "bold"), effort)
