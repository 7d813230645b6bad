from random import Random

import pytest

import passado
from passado.analysis.review import review
from passado.analysis.summary import by_chance
from passado.engine.duel import Duel
from tests.engine.test_properties import SEEDS, record
from tests.helpers import set_up

DEAL = ["p1 draws 9H 3S KC JD AH", "p2 draws 9C 4D QS 10H 2C"]
A_HIT = [*DEAL, "p1 attacks AH 3S", "p2 parries 2C 4D", "p1 presses", "p2 discards 9C"]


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


def test_a_run_is_told_and_is_no_bad_luck():
    moves = ["p1 draws 10D 5H 2S 4H", "p2 draws X1 3C QD 8C", "p1 attacks upper 10D", "p2 defends X1"]
    ran, stayed = (review(set_up("falkenstein", first=1), [*moves, *end]) for end in (["p2 chooses run"], []))
    assert ran.summary[-1].startswith("Bertrand ran in round 1, with a chance of about")
    assert ran.accounts == stayed.accounts and ran.accounts[1].luck > 0


def test_a_yield_is_told_and_is_no_bad_luck():
    yielded, stayed = (review(set_up("feint", first=1), [*A_HIT, *end]) for end in (["p2 yields"], []))
    assert yielded.summary[-1].startswith("Bertrand yielded in round 2, with a chance of about")
    assert yielded.accounts == stayed.accounts


def test_a_yield_that_leaves_others_fighting_is_told_too():
    moves = [*DEAL, "p3 draws 2H 3H 4H 5H 6H", "p1 attacks p2 AH 3S", "p3 yields"]
    found = review(set_up("feint", {}, {}, {}, first=1), moves)
    assert "Clio yielded in round 1" in found.summary[-1]
    assert found.accounts[2].rulings == pytest.approx(-1 / 3, abs=0.1)
    assert found.accounts[2].luck == pytest.approx(-found.accounts[2].gifts)


@pytest.mark.parametrize("ruling", ["gm brings p3", "gm injures p2"])
def test_a_ruling_that_waits_for_the_next_round_is_not_luck(ruling):
    setup = set_up("feint", {"team": "us"}, {}, {"team": "us", "reserve": True}, first=1)
    ruled, plain = review(setup, [*A_HIT[:3], ruling, *A_HIT[3:]]), review(setup, A_HIT)
    assert ruled.accounts[1].rulings < -0.05
    assert ruled.accounts[1].luck == pytest.approx(plain.accounts[1].luck)
    assert [it.entered for it in ruled.accounts] == [True, True, "brings" in ruling]


def test_the_review_opens_with_the_turning_point():
    found = review(set_up("feint", first=1), A_HIT)
    assert found.summary[0].startswith(
        "The duel turned in round 1, when Anne's attack (A♥) got past Bertrand (2♣). The chance for Anne went from"
    )
    assert A_HIT[found.turned_at - 1] == "p1 presses"
    skilled = review(set_up("feint", {"skill": 1}, {}, first=1, to_hits=1), A_HIT[:-1])
    assert skilled.summary[0].endswith("got past Bertrand (2♣), 15 against 2.")
    outclassed = review(set_up("feint", {"skill": 3}, {}, first=1), A_HIT)
    assert outclassed.summary[0].startswith("There was never much danger for Anne.")


def fought(setup, bots, seed):
    duel = Duel(setup, rng=Random(seed))
    players = [passado.bot(name, seed=seed) for name in bots]
    while not duel.over:
        duel.play(players[duel.next - 1].choose(duel.view(duel.next)))
    return duel.moves


def test_the_review_names_a_habit_that_chance_would_not_explain():
    setup = set_up("feint")
    reviews = [review(setup, fought(setup, ("showy", "master"), seed)) for seed in range(10)]
    habits = [habit.words for found in reviews for habit in found.habits if habit.seat == 1]
    assert sum(words.startswith("feinted every time, in") for words in habits) >= 3


@pytest.mark.parametrize("rules", ["feint", "falkenstein"])
def test_one_who_plays_like_a_master_is_seldom_told_of_a_habit(rules):
    setup = set_up(rules)
    reviews = [review(setup, fought(setup, ("master", "master"), seed)) for seed in range(30)]
    assert sum(len(found.habits) for found in reviews) <= 0.05 * 2 * len(reviews)


@pytest.mark.parametrize(("times", "usual", "chance"), [(3, 0.5, 0.25), (6, 0.5, 1 / 32), (2, 1, 0.02)])
def test_the_chance_of_never_doing_what_a_master_does(times, usual, chance):
    assert by_chance([(False, usual)] * times) == pytest.approx(chance)


def test_a_review_that_finds_a_habit_does_not_say_that_all_was_well(monkeypatch):
    monkeypatch.setattr("passado.analysis.review.judge", lambda *_: [])
    setup = set_up("feint")
    reviews = [review(setup, fought(setup, ("showy", "master"), seed)) for seed in range(10)]
    assert {(bool(found.habits), found.no_mistakes) for found in reviews} == {
        (True, "Each decision was sound by itself. The fault lay in the habit."),
        (False, "Nobody made a mistake."),
    }


def test_the_lessons_are_for_people_unless_none_played():
    moves = fought(set_up("feint"), ("random", "random"), 1)

    def pupils(*fighters, **who):
        found = review(set_up("feint", *fighters), moves, **who)
        return {it.seat for it in (*found.mistakes, *found.habits)}

    assert pupils({}, {"bot": "random"}) == {1}
    assert pupils({}, {}) == pupils({"bot": "random"}, {"bot": "random"}) == {1, 2}
    assert pupils(
        {}, {"bot": "random"}, by_bots={at for at, it in enumerate(moves) if it.startswith("p1")}
    ) == {2}


def test_where_only_the_computer_erred_the_review_says_so():
    moves = ["p1 draws 9H 3S KC JD AH", "p2 draws AC 4D QS 10H 2C", "p1 attacks AH 3S", "p2 parries 2C AC"]
    found = review(set_up("feint", {}, {"bot": "random"}, first=1, to_hits=1), moves)
    assert (found.mistakes, found.no_mistakes) == ((), "Only the computer made a mistake.")


@pytest.mark.parametrize("seed", SEEDS[:16])
def test_any_duel_is_accounted_for_and_no_figure_passes_a_hundred(seed):
    found = review(*record(seed))
    for seat, account in enumerate(found.accounts):
        swing = found.moments[-1].chances[seat] - found.moments[0].chances[seat]
        assert account.luck + account.gifts - account.mistakes + account.rulings == pytest.approx(swing)
        assert sum(map(abs, account.shares.values())) <= 1 + 1e-9


@pytest.mark.parametrize(
    ("hand", "laid", "besides"),
    [
        ("KD 6C 2C 7H 8S", "KD 2C", "And it does that with a cheaper card."),
        ("KD 6C 2C AD AS", "KD 6C", "And it has a stronger counter, in case they feint."),
    ],
)
def test_a_reason_that_fits_both_moves_goes_on_to_say_how_they_differ(hand, laid, besides):
    moves = ["p1 draws 3H 4S 5C 2D AH", f"p2 draws {hand}", "p1 attacks 3H AH", f"p2 parries {laid}"]
    [mistake] = [it for it in review(set_up("feint", first=1), moves).mistakes if it.seat == 2]
    assert mistake.reason == f"With this parry the telegraph cannot hurt you: only a feint could. {besides}"
