"""The solver of the feint duel against exact values, and its model of a round against the rules."""

from copy import deepcopy
from itertools import combinations, permutations
from random import Random
from statistics import fmean

import numpy as np
import pytest

from passado.core.bits import each
from passado.core.cards import rank_of
from passado.core.chance import deal
from passado.core.moves import Act
from passado.core.state import Phase, hand_size, is_deal, is_over
from passado.games.feint import GAME
from passado.games.feint.bots.bold import bold
from passado.games.feint.bots.master import choose, storage
from passado.games.feint.bots.master.book import CERTAIN, PARRIES, PLACES, RANKS, TABLE, Book, Statistics
from passado.games.feint.bots.master.tuning import SHIPPED_RESULTS
from passado.games.feint.bots.master.validation import is_playable
from passado.games.feint.bots.master.variants import plain
from passado.games.feint.bots.random import random
from passado.games.feint.outcomes import OUTCOMES
from passado.games.feint.rules.deck import due
from passado.games.feint.rules.exchange import card_for
from passado.games.feint.rules.rounds import play
from passado.lab.solver.feint import solve
from passado.lab.solver.feint.actions import cases_of
from passado.lab.solver.feint.cfr import Schedule, iterate, new_agent, new_agents, successor_of
from passado.lab.solver.feint.default_book import default_tables
from passado.lab.solver.feint.encoding import agent_of, bold_table, parts_of, tables_of
from passado.lab.solver.feint.evaluation import by_tables
from passado.lab.solver.feint.hands import discarding, freshly_dealt, hands_of, index_of, pack_of
from passado.lab.solver.feint.solve import variant_in
from passado.lab.training.feint import duel, other_attacks, shipped
from tests.helpers import random_outcome, set_up

PACK = [value for value in range(2, 15) for _ in range(4)]


def moves_of(bot, setup, duels):
    """Each move of some duels, just before it is made."""
    rng = Random(1)
    for _ in range(duels):
        state = GAME.open(setup)
        while not is_over(state.public) and state.public.round < 30:
            public = state.public
            move = deal(rng, due(state)) if is_deal(public) else bot(public, state.secrets[public.seat], rng)
            yield state, move
            play(state, move, [])


def by_rank(move):
    return move.act, rank_of(move.first), [rank_of(card) for card in each(move.cards)]


def attacking_chances(setup, iterations):
    """For each agent, by its cards in hand and the foe's."""
    variant = variant_in(setup)
    agents = new_agents(variant)
    list(iterate(variant, agents, iterations, Schedule(tremble=1e-7)))
    return [{key[1:]: node.chance for key, node in agent.items() if key[0]} for agent in agents]


@pytest.mark.slow
def test_the_exact_endgames():
    # One card is left after four hits, and two after three.
    exact = {(1, 1): 17 / 26, (2, 1): 0.903321, (1, 2): 0.266233, (2, 2): 0.64359}
    assert attacking_chances(set_up("feint", {"injuries": 3}, {"injuries": 3}), 700) == [
        pytest.approx(exact, abs=2e-5)
    ]


def enumerated_endgames():
    """Anne, with skill 1 and two cards or one, against one card: her chance when she attacks and when she defends.

    A tied telegraph holds, a beaten one is a riposte, and a beaten feint only swaps. Only one side ever has a
    choice, so it is enough to try every deal, with Anne taking her best option, until the values settle.
    """
    lone = [np.sign(hers + 1 - his) for hers, his in permutations(PACK, 2)]
    wins, ties, losses = (lone.count(sign) / len(lone) for sign in (1, 0, -1))
    last = wins / (wins + losses)  # whoever attacks, the lower card is hit, and a tie changes nothing
    assert ties > 0
    hands = np.array([*combinations(range(52), 2)])
    foes = np.array([np.delete(PACK, hand) for hand in hands])
    edges = np.sign(np.take(PACK, hands)[:, :, None] + 1 - foes[:, None])  # by [hand, her card, his card]
    attacking = defending = 0.5
    for _ in range(60):
        press, feint = np.take([attacking, 1, last], edges), np.take([defending, 1, defending], edges)
        attacking = fmean(np.maximum(press.mean(axis=2), feint.mean(axis=2)).max(axis=1))
        defending = np.take([defending, 1, last], edges).max(axis=1).mean()
    return last, attacking, defending


@pytest.mark.slow
def test_endgames_under_changed_outcomes_and_unequal_skill():
    outcomes = {"telegraph_ties": "hold", "telegraph_loses": "riposte", "feint_loses": "swap"}
    hers, his = attacking_chances(
        set_up("feint", {"injuries": 3, "skill": 1}, {"injuries": 4}, **outcomes), 300
    )
    assert (hers[1, 1], hers[2, 1], 1 - his[1, 2]) == pytest.approx(enumerated_endgames(), abs=2e-5)


@pytest.mark.slow
def test_a_stalemate_is_even_whoever_leads():
    setup = set_up("feint", {"injuries": 3}, {"injuries": 4}, telegraph_wins="swap", feint_wins="swap")
    assert attacking_chances(setup, 70)[0][2, 1] == pytest.approx(0.5, abs=0.03)


@pytest.mark.parametrize("seed", range(6))
def test_the_model_ends_an_exchange_as_the_rules_do(seed):
    rng, checked = Random(seed), 0
    outcomes = {name: random_outcome(rng) | {"edge": 0} for name in OUTCOMES}
    fighters = {"skill": seed - 2, "injuries": 1}, {"rank_bonus": {"3": 9, "K": -4}, "stamina": -2}
    setup = set_up("feint", *fighters, faces=rng.choice([10, 11]), to_hits=2 + seed % 3, **outcomes)
    variant = variant_in(setup)
    agents = [new_agent(variant, seat) for seat in (0, 1)]
    for state, move in moves_of(random, setup, 25):
        if (public := state.public).phase != Phase.COMMIT:
            continue
        seats = public.attacker, public.target
        sides, sizes = [variant.sides[it] for it in seats], [hand_size(public.fighters[it]) for it in seats]
        attack, parry = (
            [side.grades[rank_of(card_for(state.secrets[seat], feinted))] for feinted in (False, True)]
            for seat, side in zip(seats, sides, strict=True)
        )
        result = variant.results[cases_of(*sides)[(*attack, int(move.act == Act.FEINT), *parry)]]
        expected = successor_of(agents[seats[0]], True, *sizes, result)
        play(state := deepcopy(state), move, [])
        after = state.public
        if is_over(after):
            assert (expected.node, expected.chance) == (None, after.winners == 1 << seats[0])
        else:
            key = after.initiative == seats[0], *(hand_size(after.fighters[it]) for it in seats)
            assert expected.node is agents[seats[0]][key]
        checked += 1
    assert checked > 20


@pytest.mark.parametrize("size", range(1, PLACES - 1))
def test_a_discard_leaves_a_fresh_hand_fresh(size):
    pack = pack_of(variant_in(set_up("feint", faces=10)).sides[0])
    assert pack == (4,) * 8 + (16, 4)
    assert discarding(len(pack), size).spread(freshly_dealt(pack, size)) == pytest.approx(
        freshly_dealt(pack, size - 1)
    )


def test_hands_are_numbered_in_order_and_dealt_from_one_pack():
    assert index_of(hands_of(RANKS, PLACES)).tolist() == list(range(6188))
    assert freshly_dealt((4,) * RANKS, 2)[index_of(np.array([12, 12]))] == pytest.approx(1 / 221)


def test_bold_as_a_book_plays_as_bold_does():
    (table,) = tables_of(plain(), [agent_of(plain(), 0, bold_table(plain(), 0))])
    weights = by_tables(plain(), [table, table])
    for state, move in moves_of(bold, set_up("feint"), 20):
        if not is_deal(public := state.public):
            assert by_rank(choose(public, state.secrets[public.seat], Random(1), weights)) == by_rank(move)


def test_the_books_that_ship_are_those_that_training_writes():
    variants = {variant_in(setup).in_order for setup in shipped()}
    assert {storage.shipped_path(variant) for variant in variants} == {*storage.SHIPPED.iterdir()}
    assert {*map(plain, SHIPPED_RESULTS)} <= variants | {plain()}


@pytest.mark.slow
def test_the_attacks_for_adapting_are_whole():
    for attacks in other_attacks(iterations=1).values():
        table = np.frombuffer(attacks + bytes(TABLE - PARRIES), np.uint8)
        assert (parts_of(table)[0][1:, :, 0].sum(axis=-1) == CERTAIN).all()


def test_the_books_that_ship_know_what_never_feinting_wins():
    figures = [
        storage.find(variant_in(it).in_order).findings["never_feinting"] for it in (duel(), *shipped())
    ]
    assert figures[0] == pytest.approx(0.26, abs=0.01) and max(figures) < 0.5


def test_the_books_that_ship_hold_only_legal_moves():
    for variant in plain(), *(variant_in(setup).in_order for setup in shipped()):
        assert is_playable(storage.find(variant).book, variant)


@pytest.mark.parametrize(
    "fighters", [({}, {}), ({"skill": 1}, {"injuries": 2}), ({"injuries": 2}, {"skill": 1})]
)
def test_the_default_book_can_be_written_as_that_of_a_variant(fighters):
    setup = set_up("feint", *fighters, faces=10)
    variant, solved = variant_in(setup), storage.find(plain()).book
    counts = Statistics(*(part * len(variant.distinct_sides) for part in solved.counts))
    assert is_playable(Book(default_tables(GAME.open(setup).public, variant), counts), variant.in_order)


@pytest.mark.parametrize(
    ("options", "gains", "kept"),
    [
        ({"faces": 10}, [0.06, 0.03, 0.1], 0.03),  # a first attempt, a second, and the default book
        ({"faces": 10}, [0.03, 0.06, 0.1], 0.03),
        ({"faces": 10}, [0.06, 0.03, 0.02], 0.02),
        ({"faces": 10}, [0.01], 0.01),  # good enough
        ({"to_hits": 4}, [0.06, 0.05], 0.05),  # too large for a second attempt
        ({}, [0.06], 0.06),  # the default duel itself
    ],
)
def test_the_book_that_a_best_response_gains_least_against_is_kept(monkeypatch, options, gains, kept):
    def judged(*_):
        return storage.Solution(Book(b"", None), {"gain": left.pop(0)})

    left = [*gains]
    monkeypatch.setattr(solve, "attempt", judged)
    monkeypatch.setattr(solve, "evaluated", judged)
    assert (solve.solution_for(duel(**options), None).findings["gain"], left) == (kept, [])


@pytest.mark.slow
def test_with_flat_faces_and_a_level_ace_the_default_book_is_much_easier_to_beat():
    setup = duel(faces=10, ace="level")
    solved = storage.find(variant_in(setup).in_order).book
    (default,) = solve.by_default_book(setup, solved, lambda: None)
    assert solve.gain_of(solve.evaluated(setup, solved, lambda: None)) < 0.03 < 0.3 < solve.gain_of(default)
