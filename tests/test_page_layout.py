"""What Biome cannot hold the page to. It checks the imports between the floors."""

import re
from collections import Counter
from pathlib import Path

PAGE = Path(__file__).parent.parent / "page"
FLOORS = {"entry", "features", "widgets", "stage", "client", "controls"}
BY_HAND = re.compile(
    r"\.(append|appendChild|prepend|before|after|replaceChildren|replaceWith|setAttribute|removeAttribute"
    r"|toggleAttribute)\(|\.(innerHTML|textContent|className|hidden) = |\.(classList|style|dataset)\."
)


def test_no_file_lies_outside_a_floor():
    assert {path.name for path in PAGE.iterdir()} == FLOORS | {"build.mjs"}
    for floor in ("features", "widgets"):
        assert [path for path in (PAGE / floor).iterdir() if not (path / "index.ts").exists()] == []


def test_only_the_stage_updates_elements_by_hand():
    scripts = [path for path in PAGE.rglob("*.ts*") if not path.is_relative_to(PAGE / "stage")]
    assert scripts
    assert [
        (path.name, found[0]) for path in scripts if (found := BY_HAND.search(path.read_text("utf-8")))
    ] == []


def test_no_two_stylesheets_define_one_class():
    """They share one namespace, so each would restyle the other's screen."""
    sheets = [path.read_text("utf-8") for path in PAGE.rglob("*.css")]
    defined = Counter(
        name for it in sheets for name in {*re.findall(r"(?<!,\n)^\.([\w-]+) {", it, re.MULTILINE)}
    )
    assert defined["stepper"]
    assert [name for name, count in defined.items() if count > 1] == []
