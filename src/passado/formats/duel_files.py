"""Duel files, and the examples that come with the package."""

import os
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Final

import tomli_w

from passado.core.errors import DuelFileError
from passado.core.setup import Setup
from passado.core.text import advice, closest, printable, quote, tidy
from passado.formats.characters import with_characters
from passado.formats.kinds import FORMAT, Kind, folded, top_level
from passado.formats.setup import read_setup
from passado.formats.toml import entry_of, parse_toml, read_bytes
from passado.games import GAMES

MOST_MOVES: Final = 100_000
EXAMPLES = Path(__file__).parent.parent / "examples"

Source = str | os.PathLike[str]  # a path, or the name of an example


def example_names() -> list[str]:
    names = sorted(path.stem for path in EXAMPLES.glob("*.toml"))
    return [*GAMES, *(name for name in names if name not in GAMES)]


def example_text(name: str) -> str:
    if name.casefold() not in example_names():
        raise DuelFileError(f"there is no example {quote(name)}: {advice(name, example_names())}")
    return (EXAMPLES / f"{name.casefold()}.toml").read_text(encoding="utf-8")


def is_example(source: Source) -> bool:
    """A file of the same name comes first."""
    return os.fspath(source).casefold() in example_names() and not Path(source).is_file()


@contextmanager
def blamed_on(source: Source) -> Iterator[None]:
    """Put the file's name in front of what goes wrong with it."""
    try:
        yield
    except DuelFileError as error:
        raise DuelFileError(f"{printable(os.fspath(source))}: {error}", error.move) from None


def read(source: Source) -> tuple[Setup, list[str]]:
    """The set-up and the moves, not yet checked, of a file or an example."""
    name = os.fspath(source)
    if not name:
        raise DuelFileError("the name of the file is empty")
    if is_example(source):
        return parse(example_text(name).encode(), name)
    with blamed_on(source):
        if not os.path.lexists(source) and (guess := closest(name, example_names())):
            raise DuelFileError(f'no such file: did you mean the example "{guess}"?')
        return contents(read_bytes(Path(source)), Path(source).parent)


def parse(data: bytes, name: str) -> tuple[Setup, list[str]]:
    """Like `read`, for bytes from anywhere. It never touches the disk."""
    with blamed_on(name):
        return contents(data, None)


def contents(data: bytes, folder: Path | None) -> tuple[Setup, list[str]]:
    """Character files are looked for in `folder`, and refused where there is none."""
    table = top_level(parse_toml(data), Kind.DUEL)
    moves = read_record(table.pop("record", {}))
    return read_setup(with_characters(table, folder), moves), moves


def read_record(record: object) -> list[str]:
    if not isinstance(record, dict):
        raise DuelFileError("record must be a table: write [record], and moves = [...] under it")
    table = folded(record)
    moves = table.pop("moves", [])
    for key in table:
        raise DuelFileError(f"record: unknown field {quote(key)}: {advice(key, ['moves'])}")
    if not isinstance(moves, list):
        raise DuelFileError('record: moves must be a list, such as ["p1 cuts 9H", "p2 cuts 4S"]')
    moves = [move for move in moves if not isinstance(move, str) or tidy(move)]
    check_length(moves, MOST_MOVES)
    for place, move in enumerate(moves, 1):
        if not isinstance(move, str):
            raise DuelFileError(f"move {place}, {quote(move)}: a move is text in quotes", place)
    return moves


def check_length(moves: Sequence[object], most: int) -> None:
    if len(moves) > most:
        raise DuelFileError(f"the record has {len(moves):,} moves, and the limit is {most:,}")


def render(setup: Setup, moves: Sequence[str]) -> str:
    """The clean form of a duel file."""
    data = setup.as_dict()
    options, fighters = data.pop("options"), data.pop("fighters")
    sections = [tomli_w.dumps({"format": FORMAT} | data)]
    sections += [tomli_w.dumps({"options": options}, indent=2)] if options else []
    sections += [entry_of("fighters", fighter) for fighter in fighters]
    sections += [tomli_w.dumps({"record": {"moves": list(moves)}}, indent=2)] if moves else []
    return "\n".join(sections)


def size_in_file(move: str) -> int:
    """The bytes that `render` spends on a move: its text, the escapes, the indent, quotes and line end."""
    return len(move.encode()) + move.count('"') + move.count("\\") + 6
