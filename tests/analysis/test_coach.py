import pytest

import passado
from passado.analysis import coach
from passado.analysis.review import review
from passado.engine.duel import Duel
from tests.engine.test_properties import SEEDS, record, twins
from tests.helpers import after, set_up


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


def test_the_review_credits_the_player_who_erred_and_the_one_who_gained():
    moves = ["p1 draws 9H 3S KC JD AH", "p2 draws AC 4D QS 10H 2C", "p1 attacks AH 3S", "p2 parries 2C AC"]
    found = review(set_up("feint", first=1, to_hits=1), moves)
    worst, (anne, bertrand) = found.mistakes[0], found.accounts
    assert (worst.seat, worst.move, worst.played) == (2, 4, "Parry with 2♣, counter with A♣")
    assert worst.better.startswith("Parry with A♣") and worst.cost > 0.2
    assert (anne.name, bertrand.name) == ("Anne", "Bertrand")
    assert anne.gifts == pytest.approx(worst.cost) == bertrand.mistakes


FEINT_DEAL = "p1 draws 9H 3S KC JD AH; p2 draws 9C 4D QS 10H 2C"
FIGHT_DEAL = "p1 draws 10D 5H X1 4H; p2 draws JS 3C QD 8C"


@pytest.mark.parametrize(
    ("before", "move", "reason"),
    [
        (FEINT_DEAL, "p1 attacks AH 3S", "Threaten with your best"),
        (FEINT_DEAL, "p1 attacks 9H AH", "hide the real one"),
        (FEINT_DEAL, "p1 attacks JD 3S", "keep your best card"),
        (f"{FEINT_DEAL}; p1 attacks 9H 3S", "p2 parries 9C 2C", "stops the telegraph, so they"),
        (f"{FEINT_DEAL}; p1 attacks 9H 3S", "p2 parries 4D QS", "Leave the telegraph open"),
        (f"{FEINT_DEAL}; p1 attacks AH 3S", "p2 parries 2C QS", "Nothing you hold stops"),
        (f"{FEINT_DEAL}; p1 attacks AH 3S; p2 parries 2C QS", "p1 presses", "costs no blood"),
        (FIGHT_DEAL, "p1 attacks upper 10D", "cards worth 10 on this line"),
        (FIGHT_DEAL, "p1 attacks upper X1", "counts 15"),
        (FIGHT_DEAL, "p1 attacks lower 4H 5H", "count for little"),
        (f"{FIGHT_DEAL}; p1 attacks upper 10D", "p2 defends JS", "up to 11, and a spade"),
        (f"{FIGHT_DEAL}; p1 attacks upper 10D", "p2 defends QD", "up to 12."),
        (f"{FIGHT_DEAL}; p1 attacks lower 4H 5H", "p2 defends 3C", "you know its total"),
    ],
)
def test_a_reason_is_true_of_its_move(before, move, reason):
    referee = after(set_up("feint" if before.startswith(FEINT_DEAL) else "falkenstein", first=1), before)
    line = referee.check(referee.notation.read(move))
    assert reason in referee.game.words.reason(referee.knowledge(line.seat), line.move)


def test_a_hint_gives_the_reason_of_the_move_that_it_names():
    view = after(set_up("feint", first=1), FEINT_DEAL, "p1 attacks AH 3S").view(2)
    assert coach.hint(view).reason.startswith("Nothing you hold stops the telegraph")
