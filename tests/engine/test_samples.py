"""Records that a separate implementation judged, and a file of each released format."""

import json
from pathlib import Path

import pytest

import passado
from passado.cli.replay import open_record, summary

SAMPLES = Path(__file__).parent.parent / "samples"
CASES = {
    f"{folder}/{name}": expected
    for folder in ("cases", "wider", "outcomes", "real", "turns")
    for name, expected in json.loads((SAMPLES / folder / "expected.json").read_text()).items()
}


@pytest.mark.parametrize("name", [name for name in CASES if "error" not in CASES[name]])
def test_a_legal_record_gives_its_result(name):
    got = summary(*open_record(str(SAMPLES / name), None), None)
    got["hands"] = [sorted(hand) for hand in got.get("hands", [])]
    assert {key: got.get(key) for key in CASES[name]} == CASES[name]


@pytest.mark.parametrize("name", [name for name in CASES if "error" in CASES[name]])
def test_a_bad_file_is_refused_with_its_cause(name):
    with pytest.raises(passado.DuelFileError) as caught:
        passado.load(SAMPLES / name)
    assert caught.value.move == CASES[name]["move"]
    assert all(word.lower() in str(caught.value).lower() for word in [Path(name).name, *CASES[name]["error"]])


def test_the_worked_examples_have_their_printed_totals():
    clashes = passado.load("worked-examples").view().clashes
    # The fourth clash only joins the second example to the third.
    assert clashes[:3] + clashes[4:] == ((18, 17), (10, 10), (12, 12), (11, 9))


@pytest.mark.parametrize("game", ["feint", "falkenstein"])
def test_format_1_opens_whole(game, tmp_path):
    sample = SAMPLES / f"format-1-{game}.toml"
    duel = passado.load(sample)
    duel.save(tmp_path / "again.toml")
    assert duel.over
    # The skirmish is saved with the order of turns that it was read in.
    again = (tmp_path / "again.toml").read_text(encoding="utf-8").partition('turn_order = "seats"\n')
    assert (again[0] + again[2], bool(again[1])) == (
        sample.read_text(encoding="utf-8"),
        game == "falkenstein",
    )
