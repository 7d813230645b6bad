"""Books as files: those that ship, and those that the user has solved. Each is read when it is first needed."""

import json
import logging
import os
import sys
from contextlib import suppress
from functools import lru_cache
from hashlib import sha256
from math import isfinite, prod
from pathlib import Path
from struct import calcsize
from typing import Final, NamedTuple
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from passado.games.feint.bots.master.book import PLACES, SHAPES, TABLE, TYPES, Book, Statistics
from passado.games.feint.bots.master.validation import is_playable
from passado.games.feint.bots.master.variants import Variant, plain
from passado.games.feint.rules.results import NAMED, unpacked

FORMAT: Final = 1
DEFAULT_BOOK: Final = Path(__file__).with_name("feint.zip")
SHIPPED: Final = Path(__file__).with_name("solved")
FIGURES: Final = ("first_attacker_wins", "feints", "mean_rounds", "unfinished", "best_response", "gain")
BLUFFING: Final = "never_feinting"  # one more figure, which a file may lack
MOST_ABOUT_BYTES: Final = 10_000

log = logging.getLogger("passado")


class Solution(NamedTuple):
    book: Book
    findings: dict[str, float]  # the `FIGURES`, as the solver measured them


def kept_folder() -> Path:
    if given := os.environ.get("PASSADO_SOLVED"):
        return Path(given)
    from platformdirs import user_data_path

    return user_data_path("passado", appauthor=False) / "solved"


def as_stored(variant: Variant) -> list[object]:
    """A result that has a word is a number, and any other a table."""
    numbers = {result: number for number, result in enumerate(NAMED.values())}
    return [[numbers.get(result, unpacked(result)) for result in variant.results], variant.sides]


@lru_cache(maxsize=256)
def name_of(variant: Variant) -> str:
    return f"{sha256(json.dumps(as_stored(variant)).encode()).hexdigest()[:16]}.zip"


@lru_cache(maxsize=256)
def shipped_path(variant: Variant) -> Path:
    return DEFAULT_BOOK if variant == plain() else SHIPPED / name_of(variant)


def find(variant: Variant) -> Solution | None:
    """It looks at the disk every time, because another process may have solved the variant since."""
    if (shipped := load(shipped_path(variant), variant)) or sys.platform == "emscripten":
        return shipped
    return load(kept_folder() / name_of(variant), variant)


def load(path: Path, variant: Variant) -> Solution | None:
    try:
        stat = path.stat()
    except (FileNotFoundError, NotADirectoryError):
        return None
    except OSError:
        return read(path, variant, None)  # which says what is wrong
    return read(path, variant, (stat.st_mtime_ns, stat.st_size))


@lru_cache(maxsize=8)
def read(path: Path, variant: Variant, version: object) -> Solution | None:
    try:
        with ZipFile(path) as file:
            figures, book = figures_in(file, variant), book_in(file, len(variant.distinct_sides))
        if path != shipped_path(variant) and not is_playable(book, variant):
            raise ValueError("its tables are damaged")
    except Exception as error:  # Each decompressor has errors of its own.
        log.warning("%s cannot be read (%s). master plays without it until it is solved again.", path, error)
        return None
    return Solution(book, figures)


def figures_in(file: ZipFile, variant: Variant) -> dict[str, float]:
    with file.open("about") as part:
        about = json.loads(part.read(MOST_ABOUT_BYTES))
    if about["format"] != FORMAT:
        raise ValueError(f"its format is {about['format']}, and this release reads {FORMAT}")
    if json.dumps(about["variant"]) != json.dumps(as_stored(variant)):
        raise ValueError("it is of another variant")
    with suppress(LookupError, TypeError):
        names = [*FIGURES, BLUFFING] if BLUFFING in about["findings"] else FIGURES
        if all(isfinite(about["findings"][name]) for name in names):
            return {name: about["findings"][name] for name in names}
    raise ValueError("its figures are damaged")


def book_in(file: ZipFile, sides: int) -> Book:
    def part(name: str, length: int) -> bytes:
        if (found := file.getinfo(name).file_size) != length:
            raise ValueError(f"its part {name!r} has {found:,} bytes, and should have {length:,}")
        return file.read(name)

    lengths = (
        sides * PLACES**2 * prod(shape) * calcsize(kind) for shape, kind in zip(SHAPES, TYPES, strict=True)
    )
    return Book(part("tables", sides * TABLE), Statistics(*map(part, Statistics._fields, lengths)))


def write(path: Path, variant: Variant, solution: Solution, **others: bytes) -> None:
    """The file appears whole or not at all."""
    about = json.dumps(
        {"format": FORMAT, "variant": as_stored(variant), "findings": solution.findings}
    ).encode()
    parts = {"about": about, "tables": solution.book.tables} | solution.book.counts._asdict() | others
    draft = path.with_suffix(f".{os.urandom(4).hex()}.part")
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with ZipFile(draft, "w") as file:
            for name, part in parts.items():
                file.writestr(ZipInfo(name), part, ZIP_DEFLATED, compresslevel=9)
        draft.replace(path)
    finally:
        with suppress(OSError):
            draft.unlink()
