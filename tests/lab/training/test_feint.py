"""The solver of the feint duel against exact values, and its model of a round against the rules."""

from dataclasses import replace
from random import Random

import numpy as np
import pytest

from passado.core.bits import each
from passado.core.cards import rank_of
from passado.core.chance import deal
from passado.core.moves import Act
from passado.core.state import Phase, hand_size, is_deal, is_over
from passado.games.feint import GAME
from passado.games.feint.bots.bold import bold
from passado.games.feint.bots.master import choose
from passado.games.feint.bots.master.book import (
    BOOK,
    CERTAIN,
    PLACES,
    Ending,
    Strategy,
    read_weights,
    statistics,
)
from passado.games.feint.bots.random import random
from passado.games.feint.rules.deck import due
from passado.games.feint.rules.exchange import card_for
from passado.games.feint.rules.rounds import play
from passado.lab.training.feint.actions import endings
from passado.lab.training.feint.encoding import agent_of, bold_weights, tables_in, weights_of
from passado.lab.training.feint.hands import between_rounds, freshly_dealt, hands_of, index_of, kept_of
from passado.lab.training.feint.solver import new_agent, solve
from passado.lab.training.feint.train import train
from tests.helpers import set_up


def moves_of(bot, duels):
    """Each decision of some default duels, just before it is made."""
    rng = Random(1)
    for _ in range(duels):
        state = GAME.open(set_up("feint"))
        while not is_over(state.public):
            public = state.public
            move = deal(rng, due(state)) if is_deal(public) else bot(public, state.secrets[public.seat], rng)
            yield state, move
            play(state, move, [])


def ranks_laid(secrets):
    return [rank_of(card_for(secrets, feinted)) for feinted in (False, True)]


def by_rank(move):
    return move.act, rank_of(move.first), [rank_of(card) for card in each(move.cards)]


def test_the_exact_endgames():
    agent = new_agent(2, seed=1)
    solve(agent, agent, 700)
    # By cards in hand: one is left after four hits, and two after three.
    exact = {(1, 1): 17 / 26, (2, 1): 0.903321, (1, 2): 0.266233, (2, 2): 0.64359}
    assert {sizes: node.chance for sizes, node in agent.attacking.items()} == pytest.approx(exact, abs=1e-5)


def test_the_model_ends_an_exchange_as_the_rules_do():
    seen, expected = set(), None
    for state, move in moves_of(random, 60):
        public = state.public
        sizes = [hand_size(fighter) for fighter in public.fighters]
        if expected:
            assert (sizes, public.initiative) == expected
        expected = None
        if public.phase == Phase.COMMIT:
            attack, parry = (ranks_laid(state.secrets[seat]) for seat in (public.attacker, public.target))
            ending = endings()[(*attack, int(move.act == Act.FEINT), *parry)]
            sizes[public.target] -= ending == Ending.LANDED
            sizes[public.attacker] -= ending == Ending.PUNISHED
            expected = (
                (sizes, public.attacker if ending == Ending.LANDED else public.target) if all(sizes) else None
            )
            seen.add(ending)
    assert seen == set(Ending)


@pytest.mark.parametrize("size", range(2, PLACES + 1))
@pytest.mark.parametrize("hit", [False, True])
def test_chance_turns_fresh_cards_into_a_fresh_hand(size, hit):
    shares = freshly_dealt(kept_of(size))
    for transition in between_rounds(size, hit):
        shares = transition.spread(shares)
    assert shares == pytest.approx(freshly_dealt(size - hit))


def test_hands_are_numbered_in_order_and_dealt_from_one_pack():
    assert index_of(hands_of(PLACES)).tolist() == list(range(6188))
    assert freshly_dealt(2)[index_of(np.array([12, 12]))] == pytest.approx(1 / 221)


def test_bold_as_a_book_plays_as_bold_does():
    agent = agent_of(bold_weights())
    weights = weights_of(agent, agent).data
    for state, move in moves_of(bold, 20):
        public, mine = state.public, state.secrets[state.public.seat]
        if not is_deal(public):
            # With no memory of the pile, master counts no cards and goes by the book alone.
            forgetful = replace(public, shown=0), replace(mine, discarded=0)
            assert by_rank(choose(*forgetful, Random(1), weights)) == by_rank(move)


def test_training_writes_a_whole_book(tmp_path):
    train(1, tmp_path, sweeps=1)
    for strategy in Strategy:
        attacks, parries = tables_in(np.array(read_weights(strategy, tmp_path / BOOK.name)))
        assert (attacks[1:, :, 0].sum(axis=-1) == CERTAIN).all()
        assert (parries[1:].sum(axis=(-2, -1)) == CERTAIN).all()
    assert all(np.isfinite(table).all() for table in statistics(tmp_path / BOOK.name))
