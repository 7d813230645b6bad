"""What holds for every duel with real cards."""

from copy import copy
from functools import cache
from random import Random

import pytest

from passado.engine.referee import Referee, replay
from tests.real_cards import dealt_duel, random_real_duel, rewritten

played = cache(random_real_duel)


def result(referee):
    view = referee.view(None)
    return view.clashes, view.hits, view.winners, view.next, view.initiative, view.cards_held, view.round


@pytest.mark.parametrize("seed", range(150))
def test_a_dealt_record_rewritten_to_real_cards_has_the_same_result(seed):
    rng = Random(seed)
    dealt = dealt_duel(rng)
    seats = range(1, dealt.public.seats + 1)
    if dealt.setup.rules != "feint":
        seats = rng.sample(seats, rng.randint(1, len(seats)))
    assert result(replay(*rewritten(dealt, seats, rng))) == result(dealt)


@pytest.mark.parametrize("seed", range(40))
def test_every_listed_move_is_accepted_and_hands_keep_their_size(seed):
    duel, rng = played(seed), Random(seed)
    referee = Referee(duel.setup)
    for move in duel.moves:
        referee.take(move)
        view = referee.view(referee.public.seat + 1 or None)
        assert view.cards_held == tuple(map(len, referee.hands))
        assert all({*referee.hands[seat - 1]} <= {"?"} for seat in duel.setup.real_seats)
        if view.seat in duel.setup.real_seats:
            assert len({*view.legal}) == len(view.legal) > 0
            for listed in rng.sample(view.legal, min(3, len(view.legal))):
                twin = copy(referee)
                twin.take(listed)
                assert twin.moves[-1] == listed
    assert referee.open_view() == duel._referee.open_view()
