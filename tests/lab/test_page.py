"""The page's questions, below any transport."""

import json
import subprocess
import sys
from threading import Event

import pytest

import passado
from passado.lab import questions, solver
from passado.lab.page import installed, study
from passado.lab.page.installed import InstalledRuntime
from passado.lab.page.replies import sweep_of
from passado.lab.page.runtime import Runtime
from passado.lab.questions import Questions
from passado.lab.reports.figures import odds_of
from passado.lab.simulation.matchup import Matchup
from passado.lab.simulation.sweeps import PointOdds
from passado.lab.simulation.tally import Tally
from passado.lab.simulation.variables import variables_of
from tests.helpers import set_up


@pytest.fixture(autouse=True)
def brief(monkeypatch):
    """Each reply rests on one more batch, however busy the machine is."""
    monkeypatch.setattr(study, "SLICE_SECONDS", 0)
    monkeypatch.setattr(study, "ENOUGH_UNCOMPILED", 20)
    monkeypatch.setattr(questions, "FORGOTTEN_SECONDS", 3600)


def asker(setup, *vary, runtime=None, **more):
    lab, text = Questions(runtime or Runtime()), json.dumps({"setup": setup.as_dict(), "vary": vary, **more})
    return lambda: json.loads(lab.answer(text))


def final(ask):
    while (found := ask()).get("done", 1) < 1:
        pass
    return found


def interval_of(found):
    chance = found["sweep"]["cells"][0]["teams"][0]["chance"]
    return chance["high"] - chance["low"]


def test_a_browser_needs_no_numpy_and_no_threads():
    script = """
import json, sys
sys.modules.update(dict.fromkeys(["numpy", "numba", "concurrent.futures.thread"]))
from passado.lab.questions import answer
setup = {"rules": "falkenstein", "fighters": [{"name": "A"}, {"name": "B"}]}
print(json.loads(answer(json.dumps({"call": "odds", "setup": setup})))["duels"])
"""
    assert int(subprocess.check_output([sys.executable, "-c", script])) > 0


@pytest.mark.slow
def test_figures_come_while_a_kernel_compiles_and_then_narrow(monkeypatch):
    may_finish, compile_for = Event(), installed.compile_for
    monkeypatch.setattr(installed, "compile_for", lambda matchup: may_finish.wait() and compile_for(matchup))
    ask = asker(set_up("feint", {"bot": "bold"}, {"bot": "bold"}), runtime=InstalledRuntime())
    try:
        first, second = ask(), ask()
    finally:
        may_finish.set()
    assert (first["stage"], first["done"]) == ("compiling", 0)
    assert 0 < first["duels"] < second["duels"]
    monkeypatch.setattr(study, "SLICE_SECONDS", 0.05)
    assert interval_of(final(ask)) < 0.06 < interval_of(first)


def test_a_kernel_that_cannot_be_compiled_leaves_plain_python(monkeypatch):
    monkeypatch.setattr(installed, "compile_for", lambda _: 1 / 0)
    assert final(asker(set_up("feint"), runtime=InstalledRuntime()))["duels"] > 0


def test_an_impossible_combination_is_a_blank_with_its_reason():
    cells = final(asker(set_up("feint"), "p1.injuries=1-2", "p1.stamina=-3,0"))["sweep"]["cells"]
    assert [(cell["values"], bool(cell["duels"]), cell["reason"]) for cell in cells] == [
        (["1", "-3"], True, ""),
        (["1", "0"], True, ""),
        (["2", "-3"], False, "Injuries must be fewer than the hand of 2."),
        (["2", "0"], True, ""),
    ]
    assert "too high" in asker(set_up("feint"), "p1.skill=98,99")()["error"]


def test_the_fair_fight_is_marked(monkeypatch):
    monkeypatch.setattr(study, "ENOUGH_UNCOMPILED", 100)
    sweep = final(asker(set_up("feint", {"bot": "bold"}, {"bot": "bold"}), "p1.skill=-9,0,9"))["sweep"]
    assert [cell["is_fair"] for cell in sweep["cells"]] == [False, True, False]
    assert sweep["moved"][0] == "wins"
    assert "shots" not in [measure["name"] for measure in sweep["measures"]]


@pytest.mark.parametrize(
    ("sizes", "duels", "marked"),
    [([1, 3], 200, []), ([1, 3], 2000, [1]), ([3], 200, []), ([3], 2000, [1])],
)
def test_nothing_is_marked_fair_on_too_few_duels(sizes, duels, marked):
    def result(value, chance):
        tally = Tally(duels=duels)
        tally.wins[0] = round(chance * duels)
        return PointOdds({"p1.skill": value}, Matchup(set_up("feint")), odds_of(tally, 0, ["bold"] * 2, []))

    sweep = sweep_of(sizes, [result(*each) for each in enumerate([0.1, 0.5, 0.58])])
    assert sweep.moved == ["wins"]
    assert [place for place, cell in enumerate(sweep.cells) if cell.is_fair] == marked


def test_all_of_two_long_fields_is_cut_down_around_the_set_ups_own_values():
    found = asker(set_up("feint", {"skill": 10}, {}), "p1.skill=All", "p2.skill")()
    assert [note.partition(",")[0] for note in found["notes"][:2]] == [
        "Skill (Anne) was tried only from -1 to 10",
        "Skill (Bertrand) was tried only from -6 to 5",
    ]
    sweep = found["sweep"]
    assert sweep["sizes"] == [12, 12]
    assert ["10", "0"] in [cell["values"] for cell in sweep["cells"]]


def test_a_record_that_every_point_must_follow_is_bounded():
    moves = ["p1 draws 2C 3C 4C 5C 6C", *["gm favours p2"] * 300]
    assert "too long" in asker(set_up("feint", first=1), "p1.skill", "p2.skill", moves=moves)()["error"]


def test_not_tuned_is_said_once_with_what_to_do():
    setup = set_up("feint", telegraph_ties="hold", ace="level")
    found = asker(setup, "p1.skill=4..6")()
    assert found["notes"] == [
        "Master is not tuned for these set-ups, so the figures are rough. Solving needs the installed Passado."
    ]
    assert not found["can_solve"]
    assert asker(setup, solve=True)()["error"] == "Solving needs the installed Passado."
    melee = set_up("feint", {}, {}, {})
    [note] = asker(melee)()["notes"]
    assert solver.reach_of(melee).why in note


def test_a_reader_who_may_not_solve_is_not_asked_to(monkeypatch):
    monkeypatch.setattr(Runtime, "can_solve", True)
    setup = set_up("feint", telegraph_ties="hold")
    host, reader = (asker(setup, may_solve=may)() for may in (True, False))
    assert host["can_solve"] and "Solve" in host["notes"][0]
    assert not reader["can_solve"] and "Solve" not in reader["notes"][0]


@pytest.mark.slow
def test_solving_shows_progress_and_then_how_well_it_went(monkeypatch):
    monkeypatch.setattr(study, "SLICE_SECONDS", 0.05)
    setup, runtime = set_up("feint", {"stamina": -3}, {"stamina": -3}, feint_ties="hit"), InstalledRuntime()
    assert asker(setup, runtime=runtime)()["can_solve"]
    ask = asker(setup, runtime=runtime, solve=True)
    assert ask()["stage"] == "solving"
    found = final(ask)
    assert (found["notes"], found["can_solve"]) == ([], False)
    assert found["solved"] == solver.reach_of(setup).evaluation.sentences


def offered(setup):
    return {variable.name for variable in variables_of(setup)}


def test_the_lab_offers_what_matters_and_nothing_else():
    feint = offered(set_up("feint"))
    assert {"options.suit_order", "options.feint_loses", "p1.suit_bonus.hearts", "p2.rank_bonus.Q"} <= feint
    assert not feint & {"options.hints", "options.setting", "options.show_unused", "p1.name", "p1.reserve"}
    fencing = offered(set_up("falkenstein"))
    assert {"options.margin", "options.joker_value", "options.strict_spades"} <= fencing
    assert not fencing & {"p1.marksmanship", "p1.health", "p1.gun.shots", "options.harm.A"}
    armed = {"gun": {"harm_rank": "B"}}
    wider = offered(set_up("falkenstein", armed, {}, {"reserve": True}, harm={"B": [1, 2, 3]}))
    assert {"p1.gun.shots", "p1.gun.harm_rank", "p1.marksmanship", "options.harm.B", "p3.reserve"} <= wider
    assert not wider & {"p2.gun.shots", "p3.fencing", "options.harm.C"}


@pytest.mark.parametrize("name", ["feint", "late-hero", "gunfight"])
def test_the_values_that_a_field_suggests_can_be_played(name):
    setup = passado.load(name).setup
    for variable in variables_of(setup):
        assert "error" not in asker(setup, f"{variable.name}={variable.example}")(), variable
