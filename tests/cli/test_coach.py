import json
from pathlib import Path

import pytest

import passado
from passado.formats import duel_files
from tests.helpers import set_up

FEINT = set_up("feint", first=1)
DEAL = ["p1 draws 9H 4S KC JD AH", "p2 draws 9C 4D QS 10H 2C"]


def write(setup, *moves):
    Path("duel.toml").write_text(duel_files.render(setup, moves))


@pytest.mark.parametrize(
    ("bot", "moves"), [("bold", {"p1 presses": 1}), ("random", {"p1 presses": 0.5, "p1 feints": 0.5})]
)
def test_advice_gives_the_bots_exact_chances(run, bot, moves):
    write(FEINT, *DEAL, "p1 attacks 9H 4S", "p2 parries 2C QS")
    advice = json.loads(run("advise", "duel.toml", "--bot", bot, "--json").out)
    assert (advice["file"], advice["seat"], advice["moves"]) == ("duel.toml", 1, moves)
    assert 0 < advice["win_chance"] < 1


@pytest.mark.parametrize("bot", ["novice", "master", "random"])
def test_advice_for_a_mob_adds_up_and_is_always_the_same(run, bot):
    hand = "2C 3C 4C 5C 6C 7C 8C 9C 10C JC QC KC AC 4H 2S"
    write(
        set_up("falkenstein", {}, {"count": 12}, first=1),
        "p1 draws 10D 2H 3H 4H",
        f"p2 draws {hand}",
        "p1 attacks upper 10D",
    )
    first, second = run("advise", "duel.toml", "duel.toml", "--bot", bot, "--json").out.splitlines()
    assert first == second and sum(json.loads(first)["moves"].values()) == pytest.approx(1)


def test_there_is_no_advice_on_a_deal(run):
    done = run("advise", "feint")
    assert done.status == 2 and "a deal" in done.err


def test_a_hint_is_announced_and_can_be_forbidden(run):
    write(FEINT, *DEAL)
    assert "chance of winning" in run("play", "duel.toml", typed=["hint"]).out
    assert passado.load("duel.toml").moves[-1] == "gm says Anne asks the fencing master for a hint."
    write(set_up("feint", first=1, hints=False), *DEAL)
    assert "allows no hints" in run("play", "duel.toml", typed=["hint"]).out
    assert len(passado.load("duel.toml").moves) == 2


def test_a_review_names_the_blunder_and_what_was_better(run):
    write(set_up("feint", first=1, to_hits=1), *DEAL, "p1 attacks 9H 4S", "p2 parries 2C 4D", "p1 presses")
    out = run("review", "duel.toml").out
    assert "Bertrand: Parry with 2♣, counter with 4♦. It cost" in out and "Better: Parry with" in out
    assert "100%" in out and "luck" in out
