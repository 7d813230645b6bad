from collections import Counter
from random import Random

import pytest

import passado
from passado.engine import duel as duel_module
from passado.formats import duel_files
from tests.helpers import after, set_up


def play_out(duel, name="bold"):
    player = passado.bot(name, seed=1)
    while not duel.over:
        duel.play(player.choose(duel.view(duel.next)))
    return duel


@pytest.mark.parametrize("name", duel_files.example_names())
def test_every_example_plays_to_its_end_the_same_way_from_a_seed(name):
    assert play_out(passado.load(name, seed=7)).moves == play_out(passado.load(name, seed=7)).moves


def test_a_view_is_a_snapshot():
    duel = passado.load("feint", seed=1)
    view, twin = duel.view(duel.next), passado.load("feint", seed=1)
    play_out(duel)
    assert view == twin.view(twin.next) and view.legal == twin.view(twin.next).legal


def test_a_seat_moves_only_for_itself():
    duel = passado.load("worked-examples", seed=1)
    for move in ("p2 yields", "gm ends p1", "Han Ping says I am a fool"):
        with pytest.raises(passado.IllegalMoveError, match="only as p1"):
            duel.play(move, by=1)
    duel.play("yields", by=1)
    assert duel.view().winners == (2,)


def test_undo_takes_back_a_decision_and_the_deals_after_it_but_not_words():
    duel = passado.load("worked-examples", seed=1)
    duel.play("p1 says Touché.")
    assert duel.undo() == "p2 defends 5H 9C 10C"
    assert duel.moves[-2:] == ["p1 stop-hits 3D", "p1 says Touché."]
    assert duel.undo(past=[1]) == "p2 attacks upper QD"
    with pytest.raises(passado.IllegalMoveError, match="no decision"):
        passado.load("feint").undo()


def test_bots_left_to_themselves_are_stopped(monkeypatch):
    monkeypatch.setattr(duel_module, "MOST_ROUNDS", 2)
    setup = set_up("feint", {"bot": "bold"}, {"bot": "bold"})
    duel = play_out(passado.Duel(setup, rng=Random(1)))
    assert (duel.moves[-1], len(duel.view().clashes)) == ("gm ends", 2)
    assert play_out(passado.Duel(setup.with_bots({1: None}), rng=Random(1))).view().ended == "defeat"


def test_a_duel_ends_before_it_outgrows_a_file(tmp_path):
    duel = passado.load("feint")
    while not duel.over:
        duel.play(f"p1 says {'🤺' * 500}")
    with pytest.raises(passado.IllegalMoveError, match="limits"):
        duel.play("p1 says And another thing.")
    duel.save(tmp_path / "long.toml")
    assert (tmp_path / "long.toml").stat().st_size <= 5_000_000
    assert passado.load(tmp_path / "long.toml").view().ended == "ruling"


def test_the_telling_varies_but_not_between_replays():
    duel = play_out(passado.load("mob", seed=2))
    clashes = [passage.text for passage in duel.view().story if passage.clash]
    assert len({text.split(":")[0] for text in clashes}) > 4
    assert passado.Duel(duel.setup, duel.moves).view().story == duel.view().story


@pytest.mark.parametrize(
    ("rules", "moves", "expected"),
    [
        ("feint", "", "p1 attacks AH 4S"),
        ("feint", "p1 attacks 9H 4S", "p2 parries 9C QS"),
        ("feint", "p1 attacks AH 4S", "p2 parries 2C QS"),
        ("falkenstein", "", "p1 attacks middle AH"),
        ("falkenstein", "p1 attacks lower KC", "p2 defends QS"),
    ],
)
def test_bold(rules, moves, expected):
    fighter = {"fencing": "good"} if rules == "falkenstein" else {}
    deal = (
        "p1 draws 9H 4S KC JD AH; p2 draws 9C 4D QS QC 2C"
        if fighter
        else "p1 draws 9H 4S KC JD AH; p2 draws 9C 4D QS 10H 2C"
    )
    referee = after(set_up(rules, fighter, fighter, first=1), deal, *filter(None, [moves]))
    assert passado.bot("bold").choose(referee.view(referee.public.seat + 1)) == expected


def test_random_makes_every_move_of_a_melee_equally_likely():
    setup = set_up("feint", {}, {"stamina": -3}, {}, first=1)
    deal = "p1 draws 2C 3C 4C 5C 6C; p2 draws 7C 8C; p3 draws 2D 3D 4D 5D 6D"
    view = after(setup, deal, "p1 attacks p3 2C 3C; p3 parries 2D 3D; p1 presses").view(2)
    player = passado.bot("random", seed=1)
    counts = Counter(player.choose(view) for _ in range(2000))
    assert set(counts) == set(view.legal) and len(counts) == 5
    assert all(330 < times < 470 for times in counts.values())


def test_a_duel_knows_which_lines_it_has_dealt_since_the_last_decision(tmp_path):
    duel = passado.load("feint", seed=1)
    assert duel.dealt == len(duel.moves) > 0
    duel.save(tmp_path / "dealt.toml")
    assert passado.load(tmp_path / "dealt.toml").dealt == 0
    while duel.view().round == 1:
        decided = len(duel.moves) + 1
        duel.play(duel.view(duel.next).legal[0])
    assert duel.dealt == len(duel.moves) - decided > 0
    duel.undo()
    assert duel.dealt == 0
