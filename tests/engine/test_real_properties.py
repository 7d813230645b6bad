"""What holds for every duel with real cards."""

from collections import Counter
from contextlib import suppress
from copy import copy
from functools import cache
from random import Random

import pytest

from passado.analysis.review import review
from passado.core.bits import each
from passado.core.card_names import CODES
from passado.core.cards import PACK
from passado.core.errors import DuelFileError
from passado.core.moves import Act
from passado.engine.referee import Referee, replay
from passado.formats.lines import CheckedMove
from tests.engine.test_properties import shown_to
from tests.real_cards import dealt_duel, random_real_duel, rewritten

played = cache(random_real_duel)


def result(referee):
    view = referee.view(None)
    return view.clashes, view.hits, view.winners, view.next, view.initiative, view.cards_held, view.round


@pytest.mark.parametrize("seed", range(80))
def test_a_dealt_record_rewritten_to_real_cards_has_the_same_result(seed):
    rng = Random(seed)
    dealt = dealt_duel(rng)
    seats = range(1, dealt.public.seats + 1)
    if dealt.setup.rules != "feint":
        seats = rng.sample(seats, rng.randint(1, len(seats)))
    assert result(replay(*rewritten(dealt, seats, rng))) == result(dealt)


@pytest.mark.parametrize("seed", range(25))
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
    if seed < 10:
        assert review(duel.setup, duel.moves).unseen


def face_down_cards(referee, viewer):
    """For each seat: how its moves begin, the cards that it has unseen by this viewer, and those that were seen."""
    seen = shown_to(referee, viewer)
    for entry in referee.entries:
        if isinstance(entry.line, CheckedMove) and entry.line.move.act == Act.SHOW:
            seen[entry.line.seat] |= entry.line.move.cards
    return [
        (f"p{seat + 1} ", [CODES[card] for card in each(cards & PACK & ~seen[seat])], seen[seat])
        for seat in range(referee.public.seats)
        if (
            cards := referee.state.secrets[seat].hand
            | referee.state.secrets[seat].laid
            | held_over(referee, seat)
        )
    ]


def held_over(referee, seat):
    pause = referee.real.pause
    return pause.move.cards if pause and pause.move and pause.seat == seat else 0


def twin_of(referee, viewer, rng):
    """One card that the viewer has not seen, real or dealt, is another."""
    for mover, hidden, seen in rng.sample(lots := face_down_cards(referee, viewer), len(lots)):
        for _ in range(6 if hidden else 0):
            one, other = rng.choice(hidden), CODES[rng.choice(each(PACK & ~seen))]
            swap = {one: other, other: one}
            swapped = [
                " ".join(swap.get(word, word) for word in move.split()) if move.startswith(mover) else move
                for move in referee.moves
            ]
            with suppress(DuelFileError):
                if one != other:
                    return replay(referee.setup, swapped), mover
    return None, None


def test_a_card_that_lies_face_down_changes_nothing_for_another_seat():
    pairs = Counter()
    for seed in range(70):
        rng = Random(seed)
        dealt = dealt_duel(rng, 12)
        seats = range(1, dealt.public.seats + 1)
        real = seats if dealt.setup.rules == "feint" else rng.sample(seats, rng.randint(1, len(seats) - 1))
        setup, moves = rewritten(dealt, real, rng, hiding=0.5)
        waits = [at for at, move in enumerate(moves) if " shows " in move]
        for stop in [rng.randint(1, len(moves)), *waits[:2]]:
            referee = replay(setup, moves[:stop])
            viewer = rng.choice([None, *[referee.public.seat + 1 or None] * 3])
            twin, mover = twin_of(referee, viewer, rng)
            if twin:
                view, other = referee.view(viewer), twin.view(viewer)
                assert (view, view.offers, view.summary()) == (other, other.offers, other.summary())
                pairs[int(mover[1]) in real, bool(referee.real.pause)] += 1
    assert len(pairs) == 4 and min(pairs.values()) >= 3
