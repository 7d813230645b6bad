"""`passado.odds`, and what it counts."""

import pytest

import passado
from passado.core.errors import PassadoError
from passado.engine.duel import Duel
from passado.engine.referee import replay
from passado.lab.reports.figures import interval, quantile
from passado.lab.simulation import matchup
from passado.lab.simulation.axes import read_axis
from passado.lab.simulation.matchup import seated
from passado.lab.simulation.runs import Effort, measure
from passado.lab.simulation.sweeps import points_of
from tests.helpers import set_up

LAST_CARDS = {"injuries": 4}


def odds_from(setup, moves="", bots="bold", duels=100):
    return measure(seated(setup, moves.split(";") if moves else [], bots), Effort(duels=duels, seed=1))


class Copycat:
    """Plays as `bold` does, but through views."""

    def choose(self, view):
        return passado.bot("bold").choose(view)


@pytest.mark.slow
def test_one_seed_gives_the_same_figures_on_any_number_of_threads():
    one, three = (passado.odds("melee", bots="random", duels=30_001, seed=7, threads=n) for n in (1, 3))
    assert one == three
    assert one.duels == sum(one.lengths) == 30_001
    assert one != passado.odds("melee", bots="random", duels=30_001, seed=-7)


@pytest.mark.slow
def test_a_seed_alone_repeats_too():
    assert passado.odds("feint", bots="bold", seed=3, threads=1) == passado.odds("feint", bots="bold", seed=3)


@pytest.mark.slow
def test_with_no_number_of_duels_it_plays_until_the_time_is_up():
    shares = []
    odds = measure(
        seated(set_up("feint"), [], "bold"), Effort(seconds=0.05), lambda _, done: shares.append(done)
    )
    assert sum(odds.wins) == odds.duels > 0
    assert shares == sorted(shares)
    assert shares[-1] == 1


@pytest.mark.slow
def test_the_last_cards_give_the_exact_chance():
    # The attacker wins with the higher card, and after a tie or a lower one the roles swap. A deck that is
    # never refreshed moves that from 17/26 by less than the error here.
    odds = odds_from(set_up("feint", LAST_CARDS, LAST_CARDS, first=1), duels=100_000)
    assert odds.chances[0] == pytest.approx(17 / 26, abs=0.005)
    assert odds.winner_hits == [0, 0, 0, 0, 100_000]


@pytest.mark.slow
def test_a_record_is_played_on_with_the_cards_as_dealt():
    odds = odds_from(set_up("feint", LAST_CARDS, LAST_CARDS, first=1), "p1 draws AS;p2 draws 2C")
    assert (odds.wins, odds.mean_rounds, odds.lengths) == ([100, 0], 1, [0, 100])


@pytest.mark.slow
def test_a_duel_in_hand_is_left_as_it_was():
    duel = passado.load("falkenstein", seed=1)
    moves, hand = duel.moves, duel.view(1).hand
    assert passado.odds(duel, bots=(passado.bot("bold"), "Random"), duels=50).bots == ["bold", "random"]
    assert (duel.moves, duel.view(1).hand) == (moves, hand)


@pytest.mark.slow
def test_what_a_duel_dealt_itself_is_dealt_anew():
    found = [passado.odds(passado.load("mob", seed=seed), duels=3000, seed=1) for seed in (1, 2)]
    assert found[0] == found[1] == passado.odds("mob", duels=3000, seed=1)
    assert found[0].chances[0] == pytest.approx(0.825, abs=0.03)


@pytest.mark.slow
def test_cards_that_were_given_to_a_duel_or_played_from_stay():
    setup = set_up("feint", LAST_CARDS, LAST_CARDS, first=1)
    assert passado.odds(Duel(setup, ["p1 draws AS", "p2 draws 2C"]), bots="bold", duels=50).wins == [50, 0]
    duel = passado.load("feint", seed=1)
    duel.play(passado.bot("bold").choose(duel.view(duel.next)))
    assert passado.odds(duel, bots="bold", duels=50, seed=1) == odds_from(
        duel.setup, ";".join(duel.moves), duels=50
    )


def test_a_sweep_follows_its_record_only_where_the_rules_differ(monkeypatch):
    followed = []
    monkeypatch.setattr(
        matchup, "replay", lambda setup, moves: followed.append(len(moves)) or replay(setup, moves)
    )
    setup, moves = set_up("feint", first=1), ["p1 draws 2C 3C 4C 5C 6C", *["p1 says Ha!"] * 99]
    axes = [read_axis(text, setup) for text in ("p1.skill=0..2", "p1.bot", "p2.bot")]
    points = points_of(seated(setup, moves, None), axes)
    assert (len(points), followed) == (75, [100, 1, 1])
    assert [point.matchup.state.public.fighters[0].skill for point in points[::25]] == [0, 1, 2]


@pytest.mark.slow
def test_a_reserve_is_left_out_unless_the_record_brings_them_in():
    setup = set_up("feint", {}, {}, {"reserve": True}, first=1)
    without = odds_from(setup)
    assert (without.wins[2], without.notes) == (0, ["Left in reserve: Clio."])
    assert odds_from(setup, "gm brings p3").wins[2] > 0


@pytest.mark.slow
def test_a_round_counts_from_its_first_turn():
    odds = odds_from(set_up("feint", first=1), "p1 draws 2C 3C 4C 5C 6C;gm ends")
    assert (odds.no_winner, odds.mean_rounds, odds.winner_hits) == (100, 0, [])
    assert "already over" in odds.notes[0]


@pytest.mark.slow
def test_allies_win_together():
    odds = odds_from(set_up("feint", {"team": "us"}, {}, {"team": "us"}), duels=1000)
    assert odds.wins[0] == odds.wins[2] == 1000 - odds.wins[1]


@pytest.mark.slow
def test_an_endless_duel_is_unfinished():
    late = seated(set_up("feint", first=1), [], "bold")
    late.state.public.round = 1000
    odds = measure(late, Effort(duels=20))
    assert (odds.unfinished, odds.wins, odds.no_winner, odds.mean_rounds) == (20, [0, 0], 0, 1000)


@pytest.mark.slow
def test_the_rates_per_clash_add_up_in_a_feint_duel():
    rates = odds_from(set_up("feint"), bots="random", duels=50_000).per_clash
    reversals = rates["reversals_with_damage"] + rates["reversals_without_damage"]
    assert rates["ties"] == pytest.approx(3 / 51, abs=0.002)
    assert reversals == pytest.approx(rates["initiative_changes"]) == pytest.approx(27 / 51, abs=0.003)
    assert rates["reversals_with_damage"] == pytest.approx(rates["feints"] * 24 / 51, abs=0.002)
    assert rates["stop_hits"] == rates["jokers"] == 0


@pytest.mark.slow
def test_a_stop_hit_that_lands_is_a_reversal_with_damage():
    setup = set_up("falkenstein", {"injuries": 3}, {}, first=1)
    moves = "p1 draws 9H;p2 draws 3D 4C 5C 6C;p1 attacks middle 9H;p2 stop-hits 3D"
    rates = odds_from(setup, moves).per_clash
    assert (rates["stop_hits"], rates["reversals_with_damage"], rates["reversals_without_damage"]) == (
        1,
        1,
        0,
    )


def test_master_plays_unless_told_otherwise_and_says_where_it_is_not_tuned():
    assert seated(set_up("feint"), [], None).bots == ["master", "master"]
    assert seated(set_up("feint", {}, {"bot": "bold"}), [], None).bots == ["master", "bold"]
    assert not seated(set_up("feint"), [], None).notes
    assert "not tuned" in seated(set_up("feint", {}, {}, {}), [], None).notes[0]
    assert not seated(set_up("feint", {}, {}, {}), [], "bold").notes


@pytest.mark.slow
def test_a_users_bot_plays_the_same_duels_as_the_bot_that_it_copies():
    guest = passado.odds("feint", bots=(Copycat(), "random"), duels=20, seed=5)
    house = passado.odds("feint", bots=("bold", "random"), duels=20, seed=5)
    assert guest.bots == ["Copycat", "random"]
    assert (guest.wins, guest.lengths, guest.per_clash) == (house.wins, house.lengths, house.per_clash)


def test_a_users_bot_that_cheats_is_named():
    class Cheat:
        def choose(self, view):
            return "gm ends p1"

    with pytest.raises(PassadoError, match='the bot "Cheat" in seat p1 failed: WrongSeatError'):
        passado.odds(Duel(set_up("feint", first=1)), bots=(Cheat(), "bold"), duels=1)


@pytest.mark.parametrize(
    ("given", "complaint"),
    [
        ({"bots": "os:system"}, "there is no bot"),
        ({"bots": Copycat}, "is no bot"),
        ({"bots": []}, "0 bots for 2 fighters"),
        ({"duels": 1.5}, "duels must be a whole number"),
    ],
)
def test_bad_arguments(given, complaint):
    with pytest.raises(PassadoError, match=complaint):
        passado.odds("feint", **given)


def test_intervals_and_quantiles():
    assert interval(81, 263) == pytest.approx((0.2553, 0.3662), abs=1e-4)
    assert interval(0, 20) == pytest.approx((0, 0.1611), abs=1e-4)
    assert interval(20, 20)[1] == 1
    assert [quantile([0, 1, 8, 1], share) for share in (0.05, 0.5, 0.95)] == [1, 2, 3]
