from pathlib import Path

import pytest

import passado
from passado.analysis.ladder import ladder_of
from passado.analysis.lesson import lesson_of
from passado.formats import duel_files
from passado.games import GAMES
from tests.helpers import set_up

FIGHT = ["p1 draws 10D 3H 7H X2", "p2 draws 3C 2H 9H JS"]
FEINT = ["p1 draws 9H 4S KC JD AH", "p2 draws 9C 4D QS 10H 2C"]


def saved():
    return duel_files.read("duel.toml")[1]


@pytest.mark.parametrize("example", duel_files.example_names())
def test_a_newcomer_finishes_with_the_menu_alone(run, example):
    done = run("play", example, "--seed", 1, "--save", "duel.toml", typed=["1"] * 400)
    assert done.status == 0 and passado.load("duel.toml").over


@pytest.mark.parametrize(
    ("moves", "typed", "meant"),
    [
        (FEINT, ["9h 4s"], "p1 attacks 9H 4S"),
        (FEINT, ["9h", "kc"], "p1 attacks 9H KC"),
        (FEINT, ["2", "back", "1", "1"], "p1 attacks 4S 9H"),
        (FEINT, ["Attack A♥, 4♠"], "p1 attacks AH 4S"),
        (FEINT, ["yield"], "p1 yields"),
        (FEINT, ["say On Guard!"], "p1 says On Guard!"),
        (FEINT, ["act"], "p1 acts"),
        (FEINT, ["act tries to knock over the lamp"], "p1 acts tries to knock over the lamp"),
        (FEINT, ["gm grants p1 +2 a stunt"], "gm grants p1 +2 a stunt"),
        ([*FEINT, "p1 attacks 9H 4S", "p2 parries QS 2C"], ["f"], "p1 feints"),
        (FIGHT, ["td"], "p1 attacks upper 10D"),
        (FIGHT, ["joker", "3"], "p1 attacks lower X2"),
        (FIGHT, ["lower 10d 7h"], "p1 attacks lower 7H 10D"),
        ([*FIGHT, "p1 attacks upper 10D"], ["3c"], "p2 defends 3C"),
        ([*FIGHT, "p1 attacks upper 10D"], ["9h 3c"], "p2 defends 3C 9H"),
        ([*FIGHT, "p1 attacks upper 10D"], ["stop 3c"], "p2 stop-hits 3C"),
        ([*FIGHT, "p1 attacks upper X2", "p2 defends"], ["knock down"], "p1 chooses knock-down"),
    ],
)
def test_short_input(run, moves, typed, meant):
    setup = set_up("feint" if moves[0] in FEINT else "falkenstein", first=1)
    Path("duel.toml").write_text(duel_files.render(setup, moves))
    run("play", "duel.toml", "--hot-seat", typed=["", *typed])
    assert saved()[len(moves)] == meant


def test_a_gun_is_offered_with_its_shots_and_rulings_reach_the_table(run):
    shooter = {"marksmanship": "great", "gun": {"name": "Pistol", "shots": 2, "wounds": [0, 0, 1]}}
    setup = set_up(
        "falkenstein", shooter, {}, {"reserve": True}, first=1, fight="fisticuffs", damage="wounds"
    )
    Path("duel.toml").write_text(duel_files.render(setup, FIGHT))
    typed = ["gm wounds Bertrand 2", "gm brings Clio", "shoot joker"]
    out = run("play", "duel.toml", "--against", "bold", "--seed", 1, typed=typed).out
    for words in ("Shoot with joker  = 23  (2 shots left", "in reserve, until `gm brings p3`", "health 3"):
        assert words in out
    assert saved()[2:5] == ["gm wounds p2 2", "gm brings p3", "p1 shoots X2"]


def test_the_first_item_of_a_menu_is_never_a_card_that_counts_one(run):
    deal = ["p1 draws QH 2S 3S 4S", FIGHT[1]]
    Path("duel.toml").write_text(duel_files.render(set_up("falkenstein", first=1), deal))
    run("play", "duel.toml", typed=["1"])
    assert saved()[2] == "p1 attacks middle QH"


def test_the_usual_foe_takes_the_other_seat(run):
    run("play", "--save", "duel.toml")
    assert duel_files.read("duel.toml")[0].bots == {2: "novice"}


@pytest.mark.parametrize("rules", GAMES)
def test_a_lesson_corrects_a_slip_and_leads_to_the_ladder(run, rules):
    lesson = lesson_of(GAMES[rules])
    wrong = next(move for move in lesson.view(0).legal if lesson.correction(0, move) == lesson.steps[0].again)
    typed = [move.removeprefix("p1 ") for move in (wrong, *(step.move for step in lesson.steps))]
    out = run("play", rules, "--lesson", typed=["zz", *typed]).out
    assert "no card or move" in out and out.count(lesson.steps[0].again) == 1
    assert lesson.farewell in out and out.endswith(f"passado play {rules} --ladder 1\n")


def test_a_rung_is_resumed_and_its_end_says_what_comes_next(run):
    third = ladder_of(GAMES["feint"])[2]
    out = run("play", "--ladder", 3, "--save", "duel.toml").out
    assert third.rumour in out and third.lines.greeting in out and third.tell not in out
    out = run("play", "duel.toml", typed=["gm ends p1"]).out
    assert third.lines.defeat in out and "The next opponent: passado play feint --ladder 4" in out
    out = run("play", "--ladder", 3, typed=["yield"]).out
    assert third.tell in out and "To try again: passado play feint --ladder 3" in out


def test_nonsense_is_explained_and_changes_nothing(run):
    Path("duel.toml").write_text(duel_files.render(set_up("feint", first=1), FEINT))
    done = run("play", "duel.toml", typed=["", "99", "zz", "2c 3c", "p2 yields", "undo", "help", "rules"])
    for words in (
        "from 1 to 5",
        "no card or move",
        "do not hold",
        "only as p1",
        "no decision",
        "take back",
        "The exchange",
    ):
        assert words in done.out
    assert (done.status, len(saved())) == (0, 2)


def test_a_closed_pipe_loses_nothing_and_the_duel_resumes(run):
    done = run("play", "falkenstein", "--seed", 1, typed=["1", "1"])
    [path] = Path("data/duels").iterdir()
    before = duel_files.read(path)[1]
    assert f"passado play {path.absolute()}" in done.out and len(before) > 6
    run("play", path, typed=["1"] * 200)
    assert passado.load(path).over and passado.load(path).moves[: len(before)] == before
    assert [*path.parent.iterdir()] == [path]


def test_a_typed_file_is_never_lost(run):
    Path("setup.toml").write_text(duel_files.example_text("mob"))
    Path("duel.toml").write_text(duel_files.example_text("worked-examples"))
    run("play", "setup.toml")
    run("play", "duel.toml")
    assert Path("setup.toml").read_text() == duel_files.example_text("mob")
    assert Path("duel.toml.bak").read_text() == duel_files.example_text("worked-examples")


def test_undo_goes_back_past_the_bot(run):
    Path("duel.toml").write_text(duel_files.render(set_up("falkenstein", first=1), FIGHT))
    run("play", "duel.toml", typed=["10d", "undo"])
    assert len(saved()) == 2


def test_hot_seat_shows_a_hand_only_after_the_curtain(run):
    Path("duel.toml").write_text(duel_files.render(set_up("feint", first=1), FEINT))
    _, annes_turn, bertrands_turn = run("play", "duel.toml", "--hot-seat", typed=["", "9h 4s", ""]).out.split(
        "Press Enter"
    )
    assert "K♣" in annes_turn and "Q♠" not in annes_turn
    assert "Q♠" in bertrands_turn and "K♣" not in bertrands_turn and "4♠" not in bertrands_turn


def test_ones_own_bot_takes_a_seat_and_stays_out_of_the_file(run):
    Path("first_legal.py").write_text(
        "class Duelist:\n    def choose(self, view):\n        return view.legal[0]\n"
    )
    assert run("play", "--bots", "first_legal:Duelist,bold", "--save", "duel.toml").status == 0
    assert passado.load("duel.toml").over and "first_legal" not in Path("duel.toml").read_text()


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["--against", "blod"], 'did you mean "bold"'),
        (["--against", "bold", "--hot-seat"], "only one of"),
        (["--bots", "bold"], "each of the 2 seats"),
        (["--bots", "you,nowhere:Bot"], "cannot load"),
        (["--save", "no/such/folder.toml"], "cannot be saved"),
        (["falkenstien"], '"falkenstein"'),
        (["--ladder", "9"], "from 1 to 8"),
        (["mob", "--ladder", "1"], "passado play falkenstein --ladder"),
        (["--lesson", "--hot-seat"], "brings its own duel"),
    ],
)
def test_bad_arguments(run, arguments, cause):
    done = run("play", *arguments)
    assert done.status == 2 and cause in done.err
