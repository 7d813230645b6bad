"""What holds for every duel: random set-ups of every option, with rulings and yields mixed in."""

import copy
from functools import cache
from random import Random

import pytest

import passado
from passado.core import events
from passado.core.bits import each
from passado.core.card_names import CODES
from passado.core.cards import PACK
from passado.core.errors import DuelFileError
from passado.core.moves import Act
from passado.core.state import Phase, hand_size, is_deal, is_over
from passado.engine.duel import Duel
from passado.engine.referee import Referee, replay
from passado.formats.lines import CheckedMove
from passado.formats.notation import FIGHTERS_VERBS
from passado.games.feint.rules.events import Showed
from tests import helpers

SEEDS = range(120)
record = cache(helpers.random_record)


def positions(seed):
    setup, moves = record(seed)
    referee = Referee(setup)
    yield referee
    for move in moves:
        referee.take(move)
        yield referee


def random_attempt(rng, seat, hand):
    cards = rng.sample([*hand, rng.choice(CODES)], rng.randint(0, min(3, len(hand) + 1)))
    verb = rng.choice([verb for verb in FIGHTERS_VERBS if verb not in ("yields", "says")])
    extra = rng.choice(["", "", "p1", "p2", "upper", "p2 lower", "disarm"])
    return f"p{seat} {verb} {extra} {' '.join(cards)}"


@pytest.mark.parametrize("seed", SEEDS)
def test_no_card_is_lost_or_doubled(seed):
    for referee in positions(seed):
        state, public = referee.state, referee.public
        assert public.phase <= Phase.OVER
        for fighter, secrets in zip(public.fighters, state.secrets, strict=True):
            assert (fighter.cards_held, fighter.cards_laid) == (
                secrets.hand.bit_count(),
                secrets.laid.bit_count(),
            )
            assert not secrets.hand & secrets.laid
            assert not (fighter.out and secrets.hand | secrets.laid)
            if public.phase == Phase.TURN:
                assert not secrets.laid
                assert fighter.out or hand_size(fighter) > 0
        if referee.setup.rules == "feint":
            heaps = [state.deck] + [heap for it in state.secrets for heap in (it.hand, it.laid, it.discarded)]
            assert sorted(card for heap in heaps for card in each(heap)) == each(PACK)


@pytest.mark.parametrize("seed", SEEDS[:40])
def test_every_listed_move_is_accepted(seed):
    rng = Random(seed)
    for referee in positions(seed):
        if not is_over(referee.public) and not is_deal(referee.public):
            legal = referee.view(referee.public.seat + 1).legal
            assert len(set(legal)) == len(legal) > 0
            lines = [referee.check(referee.notation.read(move)) for move in legal]
            assert tuple(map(referee.notation.write, lines)) == legal
            referee.game.rules.play(copy.deepcopy(referee.state), rng.choice(lines).move, [])


@pytest.mark.parametrize("seed", SEEDS[:40])
def test_a_refused_move_changes_nothing(seed):
    rng = Random(seed)
    setup, moves = record(seed)
    pestered, refused = Referee(setup), 0
    for move in moves:
        seat = max(0, pestered.public.seat)
        for attempt in (
            random_attempt(rng, seat + 1, pestered.hands[seat]),
            helpers.random_interruption(rng, len(setup.fighters)),
        ):
            try:
                pestered.check(pestered.notation.read(attempt))
            except passado.IllegalMoveError as error:
                assert helpers.refusal(pestered, attempt) == str(error)
                refused += 1
        pestered.take(move)
    calm = replay(setup, moves)
    assert refused
    assert (pestered.state, pestered.moves, pestered.open_view()) == (
        calm.state,
        calm.moves,
        calm.open_view(),
    )


@pytest.mark.parametrize("seed", SEEDS[:60])
def test_save_and_load_give_the_same_duel(seed, tmp_path):
    duel = Duel(*record(seed))
    duel.save(tmp_path / "duel.toml")
    loaded = passado.load(tmp_path / "duel.toml")
    assert (loaded.setup.as_dict(), loaded.moves) == (duel.setup.as_dict(), duel.moves)
    assert all(loaded.view(seat) == duel.view(seat) for seat in (None, 1, 2))


def shown_to(referee, viewer):
    """For each seat, the cards of its that this viewer saw at some time, worked out from the record alone."""
    seen = [0] * referee.public.seats
    for entry in referee.entries:
        if isinstance(entry.line, CheckedMove):
            seat, move = entry.line.seat, entry.line.move
            seen[seat] |= move.cards if seat + 1 == viewer or move.act == Act.CUT else 0
            seen[seat] |= 1 << move.first if move.act == Act.ATTACK else 0
        for event in entry.events:
            parts = {
                events.Clashed: lambda it: it[2:4],
                events.Tested: lambda it: it,
                Showed: lambda it: [it],
            }
            for part in parts.get(type(event), lambda _: [])(event):
                seen[part.seat] |= part.cards
    return seen


def twin_of(referee, viewer, rng):
    """A record that differs from this one only in cards that the viewer never saw, if one is found."""
    seen, shared_deck = shown_to(referee, viewer), referee.setup.rules == "feint"
    moves = referee.moves
    for _ in range(12):
        seat = rng.choice([seat for seat in range(referee.public.seats) if seat + 1 != viewer])
        known = [card for each_seat in (seen if shared_deck else [seen[seat]]) for card in each(each_seat)]
        unseen = [code for card, code in enumerate(CODES[: 52 if shared_deck else 54]) if card not in known]
        if len(unseen) < 2:
            continue
        held = [code for code in referee.hands[seat] if code in unseen]
        one, other = rng.choice(held or unseen), rng.choice(unseen)
        swap, mover = {one: other, other: one}, "p" if shared_deck else f"p{seat + 1} "
        swapped = [
            " ".join(swap.get(word, word) for word in move.split()) if move.startswith(mover) else move
            for move in moves
        ]
        try:
            moves = replay(referee.setup, swapped).moves
        except DuelFileError:
            continue
    return replay(referee.setup, moves)


def twins(seed):
    rng = Random(seed)
    setup, moves = record(seed)
    for _ in range(3):
        referee = replay(setup, moves[: rng.randint(1, min(len(moves), 50))])
        viewer = rng.choice([None, 1, 2, *[referee.public.seat + 1 or None] * 3])
        twin = twin_of(referee, viewer, rng)
        if twin.moves != referee.moves:
            yield referee, twin, viewer


def verdict(referee, attempt):
    try:
        return referee.check(referee.notation.read(attempt))
    except passado.IllegalMoveError as error:
        return str(error)


def test_unseen_cards_change_no_view_text_or_refusal():
    rng, pairs = Random(0), [pair for seed in SEEDS[:60] for pair in twins(seed)]
    assert len(pairs) > 100
    for referee, twin, viewer in pairs:
        view, other = referee.view(viewer), twin.view(viewer)
        assert (view, view.choices, view.summary()) == (other, other.choices, other.summary())
        if viewer and not is_deal(referee.public):
            for _ in range(10):
                attempt = random_attempt(rng, viewer, view.hand)
                assert verdict(referee, attempt) == verdict(twin, attempt)


@pytest.mark.parametrize("seed", SEEDS[:40])
def test_the_offers_hold_every_legal_move_and_any_pile_of_theirs_is_accepted(seed):
    rng = Random(seed)
    for referee in positions(seed):
        view, offered = referee.view(referee.public.seat + 1 or None), set()
        for offer in view.offers:
            offered |= {choice.move for choice in offer.choices}
            for size, total in offer.pile.totals.items() if offer.pile else ():
                line = f"{offer.pile.move} {' '.join(rng.sample(offer.pile.cards, size))}"
                move = referee.check(referee.notation.read(line)).move
                assert (
                    line in offered
                    or events.sum_of(referee.knowledge(view.seat - 1).totals(move)[0]) == total
                )
                offered |= {it.move for it in view.choices if (it.act, len(it.cards)) == (offer.act, size)}
        assert offered == set(view.legal)
