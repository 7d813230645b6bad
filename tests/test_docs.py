"""The manual's examples run, and its links and its file reference are whole."""

import re
from pathlib import Path

import pytest

from passado.engine.referee import replay
from passado.formats import duel_files
from passado.games import GAMES

ROOT = Path(__file__).parent.parent
PAGES = [*ROOT.glob("*.md"), *sorted((ROOT / "docs").glob("*.md"))]


def blocks(page, language):
    return re.findall(rf"```{language}\n(.*?)```", (ROOT / page).read_text(encoding="utf-8"), re.DOTALL)


@pytest.mark.slow
def test_the_python_example_runs(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    exec(blocks("docs/python.md", "python")[0], {})
    assert "Victory to" in capsys.readouterr().out and (tmp_path / "fought.toml").exists()


def test_the_file_reference_has_a_sound_example_and_every_field():
    assert replay(*duel_files.parse(blocks("docs/files.md", "toml")[0].encode(), "files.md")).clashes == [
        (18, 17)
    ]
    # A field counts as documented where a row of a table begins with it, or the example sets it.
    reference = (ROOT / "docs/files.md").read_text(encoding="utf-8")
    first_cells = " ".join(re.findall(r"^\| (`.*?) \|", reference, re.MULTILINE))
    documented = {
        *re.findall(r"`(\w+)`", first_cells),
        *re.findall(r"^\[*(\w+)(?: =|\])", reference, re.MULTILINE),
    }
    for game in GAMES.values():
        parts = game.setup, game.fighter, game.setup.model_fields["options"].annotation
        assert {name for part in parts for name in part.model_fields} - documented == set()


def anchors(page):
    headings = re.findall(r"^#+ (.*)", page.read_text(encoding="utf-8"), re.MULTILINE)
    return {re.sub(r"[^\w\- ]", "", heading.lower()).replace(" ", "-") for heading in headings}


def test_links_lead_somewhere():
    broken = []
    for page in PAGES:
        for path, anchor in re.findall(
            r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", page.read_text(encoding="utf-8")
        ):
            target = page.parent / path if path else page
            if not target.exists() or (anchor and anchor not in anchors(target)):
                broken.append(f"{page.name}: {path}#{anchor}")
    assert broken == []
