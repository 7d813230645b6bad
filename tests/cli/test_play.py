from pathlib import Path

import pytest

import passado
from passado.formats import duel_files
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
    ],
)
def test_bad_arguments(run, arguments, cause):
    done = run("play", *arguments)
    assert done.status == 2 and cause in done.err
