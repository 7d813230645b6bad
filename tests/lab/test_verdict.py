"""A verdict on a set-up, and which measures a sweep moved."""

import pytest

from passado.core.moves import Act
from passado.core.percent import estimate, percent
from passado.lab.notes import unsolved
from passado.lab.reports.measures import change_in, share, with_interval
from passado.lab.reports.verdict import verdict_of
from passado.lab.simulation.matchup import seated
from passado.lab.simulation.runs import Effort, measure, verdict_on
from passado.lab.simulation.tally import Tally
from passado.lab.simulation.trials import compared, trials_of
from tests.helpers import set_up

EFFORT = Effort(duels=2000, seed=1)


def tally_for(seat, wins, *, duels=1000, feints=300, unfinished=0):
    tally = Tally(duels=duels, clashes=1000, unfinished=unfinished)
    tally.wins[seat], tally.lengths[7] = wins, duels
    tally.offered[Act.FEINT], tally.chosen[Act.FEINT] = 1000, feints
    return tally


def verdict_if(setup, first_wins, beats_bold, beats_novice, **counts):
    """Given how often each seat wins when it has each advantage."""
    wins = {"first_wins": first_wins, "beats_bold": beats_bold, "beats_novice": beats_novice}
    trials = trials_of(setup)
    return verdict_of(trials, [tally_for(it.seat, wins[it.advantage][it.seat], **counts) for it in trials])


def test_each_advantage_is_counted_from_both_sides():
    verdict = verdict_if(set_up("feint"), (900, 300), (800, 600), (1000, 800), feints=2)
    assert verdict.sentences == [
        "Going first is a real edge: whoever starts wins 60%.",
        "A duel lasts about 7 rounds.",
        "Nobody ever feints.",
        "Skill counts for much: master wins 70% against a player who never bluffs, and 90% against a beginner.",
        "Bluffing does not matter: a player who never feints wins 30% against solved play, "
        "and 26% against one who has noticed.",
    ]


def test_among_four_an_advantage_is_set_against_a_quarter():
    verdict = verdict_if(set_up("feint", {}, {}, {}, {}), (300, 320, 340, 360), [250] * 4, [700] * 4)
    assert (
        verdict.sentences[0]
        == "Going first is a real edge: whoever starts wins 33%, where an even share is 25%."
    )
    assert verdict.sentences[-1].startswith("Skill hardly counts: master wins 25%")
    assert (verdict.rows[0].topic, verdict.rows[0].cells) == ("An even share", ["25%", "50%"])


def test_each_team_that_takes_part_has_each_advantage():
    setup = set_up("feint", {"team": "us"}, {"team": "us"}, {}, {}, {"reserve": True})
    ours = [trial for trial in trials_of(setup) if trial.column == "This duel"]
    assert [it.matchup.setup.options.first for it in ours if it.advantage == "first_wins"] == [1, 3, 4]
    assert [[bot == "master" for bot in it.matchup.bots] for it in ours if it.advantage == "beats_bold"] == [
        [True, True, False, False, False],
        [False, False, True, False, False],
        [False, False, False, True, False],
    ]


@pytest.mark.slow
def test_among_four_the_verdict_agrees_with_the_odds():
    setup = set_up("feint", {}, {}, {}, {}, first=1)
    odds = measure(seated(setup, [], "master"), Effort(duels=8000, seed=1))
    starter = verdict_on(setup, EFFORT).columns[0].figures["first_wins"]
    assert starter.value == pytest.approx(odds.chances[0], abs=0.025)


def test_one_duel_in_each_trial_gives_a_wide_interval_that_stays_possible():
    verdict = verdict_if(set_up("feint"), *[(1, 1)] * 3, duels=1)
    assert verdict.rows[0].cells == ["100% (44% to 100%)"]


@pytest.mark.parametrize(
    ("times", "out_of", "said"),
    [(1, 1, "100% (21% to 100%)"), (0, 20, "0% (0% to 16%)"), (110, 200, "55% ±7"), (55_000, 100_000, "55%")],
)
def test_an_interval_never_reaches_past_certainty(times, out_of, said):
    assert with_interval(share(times, out_of)) == said


def test_a_duel_that_never_ends_gets_no_other_verdict():
    verdict = verdict_if(set_up("feint"), *[(0, 0)] * 3, unfinished=1000)
    assert verdict.sentences == ["Between good players, 100.0% of the duels never end."]


@pytest.mark.slow
def test_a_variant_stands_beside_the_default_rules():
    verdict = verdict_on(set_up("feint", to_hits=1), EFFORT)
    ours, usual = (column.figures for column in verdict.columns)
    assert ours["first_wins"].low > usual["first_wins"].high
    assert usual["first_wins"].value == pytest.approx(0.55, abs=0.025)
    assert 0.5 < usual["beats_bold"].value < usual["beats_novice"].value
    assert {"Going first", "Rounds"} <= {row.topic for row in verdict.rows if row.differs}


@pytest.mark.slow
def test_falkenstein_has_its_stop_hits_jokers_and_shots():
    verdict = verdict_on(set_up("falkenstein", {"gun": {"shots": 2}}, {}), Effort(duels=300, seed=1))
    rows = {row.topic: row.cells for row in verdict.rows}
    assert {"Stop hits", "Jokers", "Shooting", "Shots fired"} <= rows.keys()
    assert "Feints" not in rows
    assert rows["Shots fired"][1] == "—"


def test_what_a_set_up_is_compared_with():
    assert [*compared(set_up("feint", first=2, setting="deck"))] == ["Default rules"]
    assert compared(set_up("feint", {"skill": 1}, {}, faces=10))["Default rules"].fighters[0].skill == 1
    assert compared(set_up("feint", {"skill": 1}, {}))["Plain duel"].fighters[0].skill == 0


def test_a_measure_has_moved_only_by_more_than_chance_and_enough_to_matter():
    assert not change_in([share(4, 10), share(7, 10)])
    assert not change_in([share(500_000, 10**6), share(510_000, 10**6)])
    assert change_in([share(400, 1000), share(800, 1000)]) == 0.5


def test_a_rounded_figure_never_claims_certainty():
    assert [percent(it / 200_000, 1) for it in (0, 31, 199_969, 200_000)] == [
        "0.0%",
        "<0.1%",
        ">99.9%",
        "100.0%",
    ]
    assert [estimate(it) for it in (0, 0.5, 1)] == ["<1%", "50%", ">99%"]


WILD = {"defender": 2, "attacker": 1}


@pytest.mark.parametrize("outcome", [WILD, WILD | {"edge": 1}])
def test_where_master_only_guesses_no_choice_is_called_dead(outcome):
    verdict = verdict_if(set_up("feint", feint_wins=outcome), (500, 500), (490, 490), (700, 700), feints=0)
    assert verdict.sentences[0].startswith("Master is only guessing")
    assert not any(word in " ".join(verdict.sentences) for word in ("Nobody ever", "Skill"))
    cells = {row.topic: row.cells for row in verdict.rows}
    assert cells["Dead choices"] == ["—", "feints"] and cells["Master beats bold"][0] == "—"


def test_outcomes_that_master_guesses_at_are_solved_once_without_their_edges():
    setups = [set_up("feint", {"modifier": 1}, {}, feint_wins=WILD | {"edge": edge}) for edge in (1, 2)]
    assert unsolved([seated(it, [], "master") for it in setups]) == [set_up("feint", feint_wins=WILD)]
    assert unsolved([seated(setups[0], [], "bold")]) == []
    momentum = set_up("feint", feint_wins={"defender": 1, "edge": 2})
    assert unsolved([seated(momentum, [], "master")]) == []
