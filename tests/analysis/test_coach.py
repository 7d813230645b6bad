import pytest

import passado
from passado.analysis import coach
from passado.analysis.review import review
from passado.engine.duel import Duel
from tests.engine.test_properties import SEEDS, record, twins
from tests.helpers import set_up


def test_unseen_cards_change_neither_advice_nor_a_bots_move():
    pairs = [
        (referee.view(viewer), twin.view(viewer))
        for seed in SEEDS[:60]
        for referee, twin, viewer in twins(seed)
    ]
    pairs = [(view, other) for view, other in pairs if view.legal]
    assert len(pairs) > 40
    for view, other in pairs:
        assert (coach.advise(view), coach.hint(view)) == (coach.advise(other), coach.hint(other))
        for name in ("novice", "bold", "master", "random"):
            assert passado.bot(name, seed=1).choose(view) == passado.bot(name, seed=1).choose(other)


@pytest.mark.parametrize("seed", SEEDS[:20])
def test_every_hint_is_legal_and_has_a_reason(seed):
    setup, moves = record(seed)
    for stop in range(0, len(moves), 12):
        duel = Duel(setup, moves[:stop])
        if not duel.over:
            hint = coach.hint(duel.view(duel.next))
            duel.play(hint.move)
            assert hint.reason.endswith(".") and 0 <= hint.win_chance <= 1


def test_a_decision_is_judged_by_what_was_known_and_not_by_how_it_turned_out():
    setup, deal = set_up("feint", first=1, to_hits=1), "p2 draws 9C 4D QS 10H 2C"
    verdicts = []
    for choice in ("presses", "feints"):
        moves = ["p1 draws 9H 3S KC JD AH", deal, "p1 attacks 9H 3S", "p2 parries 2C 4D", f"p1 {choice}"]
        found = review(setup, moves)
        verdicts.append(([it for it in found.mistakes if it.seat == 2], found.moments[-1].chances))
        for seat, account in enumerate(found.accounts):
            swing = found.moments[-1].chances[seat] - found.moments[0].chances[seat]
            assert account.luck + account.gifts - account.mistakes == pytest.approx(swing)
    (lost, after_press), (won, after_feint) = verdicts
    assert lost == won != []
    assert (after_press, after_feint) == ((1, 0), (0, 1))


def test_a_duel_that_is_called_off_is_no_bad_luck():
    moves = ["p1 draws 9H 3S KC JD AH", "p2 draws 9C 4D QS 10H 2C", "p1 attacks AH 3S"]
    called_off, unfinished = (review(set_up("feint", first=1), [*moves, *end]) for end in (["gm ends"], []))
    assert called_off.accounts == unfinished.accounts
