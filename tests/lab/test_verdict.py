"""A verdict on a set-up, and which measures a sweep moved."""

import pytest

from passado.core.moves import Act
from passado.core.percent import estimate, percent
from passado.lab.reports.measures import change_in, share
from passado.lab.reports.verdict import verdict_of
from passado.lab.simulation.runs import Effort
from passado.lab.simulation.tally import Tally
from passado.lab.simulation.trials import compared
from passado.lab.verdicts import verdict_on
from tests.helpers import set_up

EFFORT = Effort(duels=2000, seed=1)


def trial(wins, *, feints=300, unfinished=0):
    tally = Tally(duels=1000, clashes=1000, unfinished=unfinished)
    tally.wins[0], tally.lengths[7] = wins, 1000
    tally.offered[Act.FEINT], tally.chosen[Act.FEINT] = 1000, feints
    return tally


def test_each_advantage_is_counted_from_both_sides():
    verdict = verdict_of(["It"], [trial(wins, feints=2) for wins in (900, 700, 800, 400, 1000, 200)])
    assert verdict.sentences == [
        "Going first is a real edge: whoever starts wins 60%.",
        "A duel lasts about 7 rounds.",
        "Nobody ever feints.",
        "Skill counts for much: master wins 70% against a player who never bluffs, and 90% against a beginner.",
    ]


def test_a_duel_that_never_ends_gets_no_other_verdict():
    verdict = verdict_of(["It"], [trial(0, unfinished=1000)] * 6)
    assert verdict.sentences == ["Between good players, 100.0% of the duels never end."]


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
