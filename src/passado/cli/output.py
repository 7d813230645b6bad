"""Printing. Rich's markup and emoji codes are off, so that users' text stays text."""

import re
import sys
from collections.abc import Iterable
from contextlib import suppress
from typing import TYPE_CHECKING

from passado.core.setup import Setup
from passado.core.text import printable
from passado.narration.story import Passage

if TYPE_CHECKING:
    from rich.console import Console
    from rich.progress import Progress

STYLES = {
    "title": "bold underline",
    "round": "bold underline",
    "deal": "dim",
    "scenery": "italic",
    "says": "italic cyan",
    "ruling": "magenta",
    "initiative": "cyan",
    "clash": "bold",
    "hit": "yellow",
    "edge": "cyan",
    "damage": "yellow",
    "out": "bold yellow",
    "end": "bold green",
}
RED_CARD = re.compile(r"(?:10|[2-9JQKA])[♦♥]")


def console() -> "Console":
    from rich.console import Console

    # Wrapping is for eyes: a pipe gets one passage a line.
    return Console(markup=False, emoji=False, highlight=False, soft_wrap=not sys.stdout.isatty())


def progress_bar() -> "Progress":
    from rich.console import Console
    from rich.progress import BarColumn, Progress, TaskProgressColumn, TextColumn

    columns = BarColumn(), TaskProgressColumn(), TextColumn("{task.description}")
    screen, quiet = Console(stderr=True), not sys.stderr.isatty()
    return Progress(*columns, console=screen, transient=True, redirect_stdout=False, disable=quiet)


def title_of(setup: Setup) -> str:
    return setup.title or " v ".join(fighter.name for fighter in setup.fighters)


def complain(error: Exception | str) -> None:
    with suppress(OSError):  # The exit status still tells.
        print(f"passado: {printable(str(error))}", file=sys.stderr)


def show_story(passages: Iterable[Passage]) -> None:
    if not sys.stdout.isatty():
        sys.stdout.writelines(f"{spaced(passage)}\n" for passage in passages)
        return
    from rich.text import Text

    screen = console()
    for passage in passages:
        text = Text(spaced(passage), style=STYLES.get(passage.kind, ""))
        text.highlight_regex(RED_CARD, "red")
        screen.print(text)


def spaced(passage: Passage) -> str:
    return f"\n{passage.text}" if passage.kind == "round" else passage.text
