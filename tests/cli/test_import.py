"""`passado import`, and files given to the wrong command. The Foundry export is synthetic."""

import shutil
from pathlib import Path

import pytest

SAMPLES = Path(__file__).parents[1] / "samples/characters"


def test_an_imported_actor_can_fight(run, tmp_path):
    printed = run("import", SAMPLES / "actor.json")
    assert (printed.status, "Taken:" in printed.err, "Left out:" in printed.err) == (0, True, True)
    assert "SECRET" not in printed.out + printed.err
    assert run("import", SAMPLES / "actor.json", "--out", "helene.toml").out == ""
    assert (tmp_path / "helene.toml").read_text(encoding="utf-8") == printed.out
    fighters = '[[fighters]]\ncharacter = "helene.toml"\n[[fighters]]\ncharacter = "footpad"'
    (tmp_path / "duel.toml").write_text(f'rules = "falkenstein"\n{fighters}')
    assert "Hélène de Vaux" in run("replay", "duel.toml").out


def test_a_failed_import_overwrites_nothing(run, tmp_path):
    export = Path(shutil.copy(SAMPLES / "actor.json", tmp_path))
    assert run("import", export, "--out", "actor.json").status == 2
    assert run("import", "missing.json", "--out", "actor.json").status == 2
    assert export.read_bytes() == (SAMPLES / "actor.json").read_bytes()


@pytest.mark.parametrize(
    ("command", "file", "kind"),
    [
        ("replay", "george.toml", "a character file, not a duel file"),
        ("play", "roster.toml", "a roster, not a duel file"),
        ("replay", "actor.json", "JSON, such as a Foundry export"),
        ("import", "george.toml", "a character file, not a Foundry actor"),
        ("import", "roster.toml", "a roster, not a Foundry actor"),
        ("import", "../../samples/format-1-feint.toml", "a duel file, not a Foundry actor"),
    ],
)
def test_a_file_of_the_wrong_kind_is_called_what_it_is(run, command, file, kind):
    result = run(command, SAMPLES / file)
    assert result.status == 2 and f"this is {kind}" in result.err
