import json
from pathlib import Path

import pytest

from passado.formats import duel_files
from tests.helpers import set_up

REAL = {"cards": "real"}


def write(rules, moves=(), second=REAL, **options):
    Path("duel.toml").write_text(duel_files.render(set_up(rules, REAL, second, **options), [*moves]))


@pytest.mark.parametrize(
    ("rules", "typed", "meant"),
    [
        (
            "falkenstein",
            "kh;2c;upper;defend;10d;js",
            "cuts KH;cuts 2C;attacks upper ?;defends ?;shows 10D;shows JS",
        ),
        ("feint", "Anne cuts kh;p2 cuts 2c", "cuts KH;cuts 2C"),
        ("falkenstein", "kh;2c;2;1;stop 3d", "cuts KH;cuts 2C;attacks upper ? ?;stop-hits 3D"),
        (
            "feint",
            "10;;kh;2c;9h;;f;4s;ad",
            "cuts KH;cuts 2C;attacks 9H ?;parries ? ?;feints;shows 4S;shows AD",
        ),
    ],
)
def test_real_cards_are_typed_with_no_curtain_and_no_bot(run, rules, typed, meant):
    write(rules)
    done = run("play", "duel.toml", "--save", "saved.toml", typed=typed.split(";"))
    assert [move[3:] for move in duel_files.read("saved.toml")[1]] == meant.split(";")
    assert "look away" not in done.out and "Type the card" in done.out


@pytest.mark.parametrize("typed", ["ace of spades", "ace"])
def test_a_card_in_words_is_answered_with_how_to_type_one(run, typed):
    write("feint")
    done = run("play", "duel.toml", typed=[typed])
    assert f'"{typed}" is no card or move. Type the card, such as 10d' in done.out


def test_a_dealt_hand_stays_behind_the_curtain_and_the_end_says_what_to_do(run):
    write("falkenstein", ["p2 draws 3C 2H 9H JS"], {}, first=1)
    done = run("play", "duel.toml", "--hot-seat", typed=["upper", "", "js", "4d", "", "yield"])
    before, _, behind = done.out.partition("look away")
    assert "J♠" not in before and "J♠" in behind
    assert "Anne: Shuffle your spent cards back in, and go back" in done.out


def test_no_bot_takes_a_real_seat(run):
    write("feint")
    done = run("play", "duel.toml", "--bots", "you,bold")
    assert done.status == 2 and "Bertrand holds real cards" in done.err


def test_advice_is_for_the_dealt_seat_alone(run):
    write("falkenstein", ["p2 draws 3C 2H 9H JS"], {}, first=1)
    refused = run("advise", "duel.toml", "--json")
    assert refused.status == 2 and "holds real cards" in json.loads(refused.out)["error"]
    write("falkenstein", ["p2 draws 3C 2H 9H JS", "p1 attacks upper ?"], {}, first=1)
    assert json.loads(run("advise", "duel.toml", "--json").out)["seat"] == 2
    assert json.loads(run("replay", "duel.toml", "--json", "--as", "p1").out)["hand"] == ["?"] * 3
    assert "Anne holds 3 real cards." in run("replay", "duel.toml").out
