import doctest
from copy import deepcopy
from itertools import combinations
from pathlib import Path
from random import Random

import numpy as np
import pytest
from pettingzoo.test import api_test, render_test, seed_test

import passado
from passado.adapters import pettingzoo
from passado.adapters.actions import DONE, PartialMove
from passado.adapters.pettingzoo import DuelEnv, env
from passado.core.bits import bit, each
from passado.core.cards import PACK
from passado.core.chance import some_of
from passado.core.legal import legal_moves
from passado.core.moves import fits_cards
from passado.formats.duel_files import example_names
from passado.formats.setup import read_setup
from tests.helpers import set_up

# PettingZoo advises against what its own card games do: observations with masks, and short names for agents.
pytestmark = pytest.mark.filterwarnings("ignore::UserWarning:pettingzoo")


def play_out(duel, seed, watch=lambda: None):
    """Play at random within the masks, and return each agent's reward."""
    rng, rewards = Random(seed), {}
    duel.reset(seed=seed)
    for agent in duel.agent_iter():
        observation, rewards[agent], over, cut_short, _ = duel.last()
        if over or cut_short:
            duel.step(None)
        else:
            watch()
            duel.step(rng.choice(np.flatnonzero(observation["action_mask"])))
    return rewards


def finished_moves(partial):
    for action in partial.options():
        if action == DONE:
            yield partial.move()
        else:
            yield from finished_moves(PartialMove(partial.knowledge, [*partial.steps, action]))


@pytest.mark.parametrize("example", example_names())
def test_pettingzoo_accepts_every_example(example):
    api_test(env(example), num_cycles=100)
    seed_test(lambda: env(example), num_cycles=50)


def test_a_duel_with_no_decision_still_has_steps():
    options = {"fight": "gunfight", "gun_cards": "deck"}
    setup = read_setup(
        {"rules": "falkenstein", "options": options, "fighters": [{"name": "A"}, {"name": "B"}]}
    )
    assert sorted(play_out(DuelEnv(setup), 1).values()) == [-1, 1]


@pytest.mark.parametrize("example", example_names())
def test_an_episode_is_a_legal_record_and_rewards_its_winners(example, tmp_path):
    duel = env(example, render_mode="ansi")
    rewards = play_out(duel, 3)
    duel.save(tmp_path / "episode.toml")
    replayed = passado.load(tmp_path / "episode.toml")
    assert replayed.over
    assert replayed.moves == duel.render().splitlines()
    assert {agent for agent in rewards if rewards[agent] == 1} == {f"p{n}" for n in replayed.view().winners}


@pytest.mark.parametrize("example", ["feint", "melee", "brawl", "villain"])
def test_the_masks_reach_every_legal_move_and_no_other(example):
    duel = env(example)

    def watch():
        knowledge = duel.unwrapped._partial.knowledge
        hand = knowledge.secrets.hand
        reached = set(finished_moves(PartialMove(knowledge)))
        assert reached >= set(legal_moves(knowledge.acts, knowledge.terms))
        subsets = [sum(map(bit, cards)) for size in range(7) for cards in combinations(each(hand), size)]
        for act in each(knowledge.acts):
            terms = knowledge.terms(act)
            legal = {cards for cards in subsets if fits_cards(terms, cards)}
            assert {move.cards for move in reached if move.act == act} == legal

    play_out(duel, 5, watch)


@pytest.mark.parametrize("example", ["feint", "falkenstein"])
def test_an_observation_shows_nothing_of_the_other_seat(example):
    duel, rng = env(example), Random(0)

    def watch():
        for seat, agent in enumerate(duel.possible_agents):
            twin = deepcopy(duel.unwrapped)
            theirs = twin._referee.state.secrets[1 - seat]
            theirs.hand, theirs.laid = some_of(rng, PACK, 3), some_of(rng, PACK, 1)
            if agent != duel.agent_selection:
                twin._partial.steps.append(0)
            for key, seen in duel.observe(agent).items():
                assert np.array_equal(seen, twin.observe(agent)[key])

    play_out(duel, 2, watch)


def test_an_action_outside_the_mask_is_refused_and_changes_nothing():
    duel = env("falkenstein")
    duel.reset(seed=1)
    before = duel.last()[0]
    for action in (np.flatnonzero(before["action_mask"] == 0)[0], None, -1, 500):
        with pytest.raises(passado.IllegalMoveError, match="may take"):
            duel.step(action)
    assert np.array_equal(duel.last()[0]["observation"], before["observation"])


def test_an_endless_duel_is_truncated(monkeypatch):
    monkeypatch.setattr(pettingzoo, "MOST_ROUNDS", 1)
    assert play_out(env("feint"), 1) == {"p1": 0, "p2": 0}


def test_the_page_of_the_manual_runs():
    page = Path(__file__).parents[2] / "docs" / "pettingzoo.md"
    failed, attempted = doctest.testfile(str(page), module_relative=False)
    assert attempted and not failed


def test_it_renders_as_pettingzoo_expects():
    render_test(env)


def test_a_reserve_never_acts_and_gets_no_reward():
    rewards = play_out(env("late-hero"), 1)
    assert rewards["p3"] == 0 and rewards["p1"] == -rewards["p2"]


def test_an_agent_sees_outcomes_in_full_and_words_as_it_did():
    def made(outcome):
        return DuelEnv(set_up("feint", feint_wins=outcome))

    def length(outcome):
        return made(outcome).observation_space("p1")["observation"].shape[0]

    assert (length("swap") - length("hit"), length({"defender": 2}) - length("hit")) == (30, 56)
    api_test(made({"defender": 3, "attacker": 2, "edge": -5}), num_cycles=100)
