"""`passado odds`, as people and scripts use it."""

import csv
import io
import json
import subprocess
import sys
from xml.etree import ElementTree

import pytest
from rich.progress import Progress

from passado.cli import main

AWKWARD = ["=1+1, [bold]$x^$", "_<b>剣</b>"]
UNEVEN = 'rules = "feint"\nfighters = [{ name = "Anne", skill = 7 }, { name = "Bertrand" }]'


@pytest.fixture
def odds(monkeypatch, capsys, tmp_path):
    """Runs the command, and returns what it printed: on standard error if it is to fail."""
    monkeypatch.chdir(tmp_path)
    fighters = "".join(f'[[fighters]]\nname = "{name}"\n' for name in AWKWARD)
    (tmp_path / "awkward.toml").write_text(f'rules = "feint"\n{fighters}', encoding="utf-8")

    def run(line, status=0, bots=("--bots", "bold")):
        source, *words = line.split()
        usual = [*bots, "--duels", "4000", "--seed", "1"]
        monkeypatch.setattr(sys, "argv", ["passado", "odds", source, *usual, *words])
        with pytest.raises(SystemExit) as stop:
            main()
        printed = capsys.readouterr()
        assert stop.value.code == status, printed.err
        assert status != 2 or not printed.out
        return printed.err if status == 2 else printed.out

    return run


def lines(text):
    return [json.loads(line) for line in text.splitlines()]


def python(script, *arguments):
    return subprocess.run(
        [sys.executable, "-c", script, *arguments], capture_output=True, text=True, check=True
    )


@pytest.mark.slow
def test_json(odds):
    [found] = lines(odds("feint --json"))
    assert found["duels"] == sum(found["wins"]) == 4000
    assert found["no_winner"] == found["unfinished"] == 0
    assert found.keys() >= {"mean_rounds", "seconds", "intervals", "lengths", "winner_hits", "per_clash"}
    assert "vary" not in found


@pytest.mark.slow
def test_the_report(odds):
    [found], report = lines(odds("villain --bots random --json")), odds("villain --bots random")
    assert f"{found['chances'][2]:.1%}" in report
    for words in ("heroes", "Nobody", "95% interval", "nine duels in ten", "Winner's hits", "stop hits"):
        assert words in report


@pytest.mark.slow
def test_a_sweep_has_a_line_for_each_combination(odds):
    found = lines(odds("falkenstein --vary P1.Fencing=GD,great --vary options.initiative=cut,hand --json"))
    combinations = [(rank, test) for rank in ("good", "great") for test in ("cut", "hand")]
    assert [line["vary"] for line in found] == [
        {"p1.fencing": rank, "options.initiative": test} for rank, test in combinations
    ]
    assert found[0]["wins"][0] < found[2]["wins"][0]


@pytest.mark.parametrize(
    ("line", "field", "values"),
    [
        ("feint --vary anne.skill=-1..1,4", "p1.skill", [-1, 0, 1, 4]),
        ("feint --vary faces", "options.faces", ["ranked", 11, 10]),
        ("feint --vary options.first=none,2..1", "options.first", [None, 2, 1]),
        ("feint --vary options.show-unused", "options.show_unused", [False, True]),
        ("feint --vary p2.injuries", "p2.injuries", [0, 1, 2, 3, 4]),
        ("feint --vary p2.suit_bonus.Hearts=0,2", "p2.suit_bonus.hearts", [0, 2]),
        ("feint --vary p2.rank_bonus.q=3", "p2.rank_bonus.Q", [3]),
        (
            "feint --vary suit_order=S/H/D/C",
            "options.suit_order",
            [["spades", "hearts", "diamonds", "clubs"]],
        ),
        ("feint --vary p1.bot=random,bold", "p1.bot", ["random", "bold"]),
        ("feint --vary p1.skill=1-3", "p1.skill", [1, 2, 3]),
        ("feint --vary p1.skill=−2–-1;4", "p1.skill", [-2, -1, 4]),
        ("feint --vary ace=All", "options.ace", ["high", "level", "low"]),
        ("feint --vary feint_loses=hit-and-swap,swap", "options.feint_loses", ["hit-and-swap", "swap"]),
        ("feint --vary p1.modifier=2", "p1.modifier", [2]),
        ("mob --vary margin=1..2", "options.margin", [1, 2]),
        ("mob --vary options.harm.c=1/2/out", "options.harm.C", [[1, 2, "out"]]),
        ("mob --vary p1.gun.shots=1,6", "p1.gun.shots", [1, 6]),
        ("late-hero --vary p3.reserve", "p3.reserve", [False, True]),
        ("mob --vary p1.fencing=AV..great", "p1.fencing", ["average", "good", "great"]),
        ("mob --vary p1.weapon.wounds=1/2/3", "p1.weapon.wounds", [[1, 2, 3]]),
    ],
)
@pytest.mark.slow
def test_ways_to_vary(odds, line, field, values):
    assert [found["vary"] for found in lines(odds(f"{line} --json"))] == [{field: value} for value in values]


@pytest.mark.slow
def test_balance(odds):
    [found] = lines(odds("mob --balance p2.count --json"))
    assert found["vary"] == {"p2.count": 7}
    assert "Closest to 72%: p2.count = 5," in odds("mob --balance p2.count --target 72%")
    found = lines(odds("feint --vary p1.skill=-2,3 --balance p2.skill=-4..4 --target 0.5 --json"))
    assert [[*line["vary"].values()] for line in found] == [[-2, -2], [3, 3]]


@pytest.mark.slow
def test_one_duel_is_reported_as_what_it_is(odds):
    report = " ".join(odds("feint --balance p1.skill=9,10 --duels 1").split())
    assert "100.0% (20.7% to 100.0%)" in report and "±" not in report
    assert "too few duels to be sure" in report and "too few" not in odds("feint --balance p1.skill=0,1")


@pytest.mark.slow
def test_a_sweep_shows_what_moved_or_what_is_asked_for(odds, tmp_path):
    def shown(more):
        report = odds(f"feint --vary faces --chart faces.svg {more}")
        return report, "".join(ElementTree.parse(tmp_path / "faces.svg").getroot().itertext())

    report, drawn = shown("")
    assert "ties" in report and "feints" not in report
    assert "Ties, of clashes" in drawn and "winning" not in drawn
    report, drawn = shown("--measure Feints --measure winner-hits")
    assert "injuries" in report and "±" not in report and "what else moved: ties" in report
    assert "Feints, of clashes" in drawn and "Ties" not in drawn


@pytest.mark.slow
def test_the_report_never_rounds_to_certainty(odds, tmp_path):
    sweep = "feint --bots random --duels 200000 --vary p1.skill=7"
    [found] = lines(odds(f"{sweep} --json"))
    assert 0 < found["wins"][1] < 100
    (tmp_path / "uneven.toml").write_text(UNEVEN, encoding="utf-8")
    for report in (odds(sweep), odds("uneven.toml --bots random --duels 200000")):
        assert ">99.9%" in report and "<0.1%" in report and "100.0" not in report
    odds(f"{sweep} --vary p2.skill=0 --chart map.svg")
    assert ">99%" in ElementTree.parse(tmp_path / "map.svg").getroot().itertext()


@pytest.mark.slow
def test_a_verdict(odds):
    [found] = lines(odds("three-touches --verdict --json", bots=()))
    assert found["figures"]["rounds"]["high"] < found["default"]["rounds"]["low"]
    report = " ".join(odds("three-touches --verdict", bots=()).split())
    assert all(words in report for words in (*found["sentences"], "Default rules"))


@pytest.mark.slow
def test_a_sweep_can_solve_each_point_first(odds):
    sweep = "feint --bots master --vary p1.stamina=-3 --vary p2.stamina=-3 --vary telegraph_ties=hit,hold"
    assert "Add --solve" in " ".join(odds(sweep).split())
    report = odds(f"{sweep} --solve")
    assert "Solved: 2 of 2" in report and "not tuned" not in report


@pytest.mark.slow
def test_names_stay_text(odds, tmp_path):
    rows = list(csv.DictReader(io.StringIO(odds("awkward.toml --vary p1.skill=-1,0 --csv"))))
    assert [row["p1.skill"] for row in rows] == ["-1", "0"]
    assert [rows[0]["p1_name"], rows[0]["p2_name"]] == [f"'{name}" for name in AWKWARD]
    public = odds("awkward.toml --vary p1.skill=-1,0 --chart curve.svg")
    drawn = [text.strip() for text in ElementTree.parse(tmp_path / "curve.svg").getroot().itertext()]
    assert all(name in public and name in drawn for name in AWKWARD)


@pytest.mark.slow
def test_two_axes_make_a_heat_map(odds, tmp_path):
    sweep = "feint --vary p1.skill=0,2 --vary p2.stamina=0..2 --json --chart"
    found = lines(odds(f"{sweep} map.svg"))
    drawn = "".join(ElementTree.parse(tmp_path / "map.svg").getroot().itertext()).split()
    assert all(f"{line['chances'][0]:.0%}" in drawn for line in found)
    odds(f"{sweep} map.PNG")
    assert (tmp_path / "map.PNG").read_bytes().startswith(b"\x89PNG")


@pytest.mark.slow
def test_ctrl_c_prints_what_was_found(odds, monkeypatch):
    def interrupt(*_, **__):
        raise KeyboardInterrupt

    monkeypatch.setattr(Progress, "update", interrupt)
    [found] = lines(odds("feint --duels 1000000000000 --json", status=130))
    assert 0 < found["duels"] == sum(found["wins"]) < 10**6


@pytest.mark.slow
def test_a_users_bot_is_named_on_the_command_line(odds, tmp_path, monkeypatch):
    monkeypatch.setattr(sys, "path", [*sys.path])
    bot = "class Coward:\n    def choose(self, view):\n        print('Help!')\n        return 'yields'\n"
    (tmp_path / "timid.py").write_text(bot, encoding="utf-8")
    [found] = lines(odds("feint --bots timid:Coward,bold --duels 5 --json"))
    assert (found["bots"], found["wins"]) == (["Coward", "bold"], [0, 5])


@pytest.mark.parametrize(
    ("line", "complaint"),
    [
        ("nowhere.toml", "nowhere.toml"),
        ("feint --bots bolt", 'did you mean "bold"'),
        ("feint --bots bold,bold,bold", "3 bots for 2 fighters"),
        ("feint --duels 0", "duels must be a whole number from 1"),
        ("feint --threads -1", "threads must be a whole number from 1"),
        ("feint --csv --json", "choose one"),
        ("feint --vary p1.skil=1", 'did you mean "skill"'),
        ("feint --vary p3.skill=1", '"p3" is nobody in this duel'),
        ("feint --vary skill=1", "is no option"),
        ("feint --vary p1.skill=", "a value is missing"),
        ("feint --vary p1.skill=1,11", 'with p1.skill=11: fighter 1, skill: "11" is too high'),
        ("feint --vary p1.skill=1..99999999999", "is not a whole number from -10 to 10"),
        ("feint --vary p1.skill.x=1", "skill has no part"),
        ("feint --vary p1.suit_bonus=1", "name a part of it"),
        ("feint --vary p1.skill=1 --balance p1.skill", "varied twice"),
        ("feint --vary p1.skill --vary p2.skill --vary ace", "1,323 combinations"),
        ("feint --balance p1.name", "has no list of values"),
        ("feint --vary ace --measure tie", 'did you mean "ties"'),
        ("feint --measure ties", "--measure needs a field"),
        ("feint --verdict", "picks its own bots"),
        ("feint --target 70%", "--target needs a field"),
        ("feint --balance p1.skill --target 170", "is no chance"),
        ("feint --chart a.png", "one or two fields"),
        ("feint --vary ace --chart a.gif", ".png or .svg"),
        ("feint --vary ace --chart nowhere/a.png", "there is no folder"),
        ("mob --vary p1.fencing=good..superb", '"superb" is not known'),
        ("worked-examples --vary p1.fencing=poor", "with p1.fencing=poor: move"),
    ],
)
def test_bad_input(odds, line, complaint):
    assert complaint in odds(line, status=2)


@pytest.mark.slow
def test_without_numba_the_same_figures_come_slowly(odds):
    script = "import sys; sys.modules['numba'] = None; from passado.cli import main; main()"
    done = python(script, "odds", "mob", "--bots", "bold", "--duels", "30", "--seed", "1", "--json")
    [slow], [fast] = lines(done.stdout), lines(odds("mob --duels 30 --json"))
    assert slow | {"seconds": 0} == fast | {"seconds": 0}
    assert "Numba is not available" in done.stderr


def test_the_other_commands_start_without_numba():
    script = """
import sys, passado, passado.cli.app, passado.server.server
duel = passado.load("falkenstein")
duel.play(passado.bot("master").choose(duel.view(duel.next)))
print({"numba", "matplotlib"} & sys.modules.keys())
"""
    assert python(script).stdout.strip() == "set()"


@pytest.mark.slow
def test_a_sweep_leaves_out_measures_before_it_breaks_a_word(odds, monkeypatch):
    monkeypatch.setenv("COLUMNS", "80")
    report = odds(
        "feint --vary options.feint_wins.edge=0,5 --vary options.faces=10", bots=("--bots", "random")
    )
    assert "options.feint_wins.edge  options.faces" in report and "can show what else moved" in report
