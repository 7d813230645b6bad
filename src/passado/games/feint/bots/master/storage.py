"""Books as files: those that ship, and those that the user has solved. Each is read when it is first needed."""

import json
import logging
import os
import sys
import zlib
from contextlib import suppress
from functools import lru_cache
from hashlib import sha256
from pathlib import Path
from typing import Any, Final, NamedTuple
from zipfile import ZIP_DEFLATED, BadZipFile, ZipFile, ZipInfo

from passado.games.feint.bots.master.book import Book, Statistics
from passado.games.feint.bots.master.variants import Variant, plain

FORMAT: Final = 1
DEFAULT_BOOK: Final = Path(__file__).with_name("feint.zip")
SHIPPED: Final = Path(__file__).with_name("solved")
DAMAGE: Final = (OSError, BadZipFile, zlib.error, EOFError, LookupError, ValueError, TypeError, RuntimeError)

log = logging.getLogger("passado")


class Solution(NamedTuple):
    book: Book
    findings: dict[str, Any]  # what the solver measured


def kept_folder() -> Path:
    if given := os.environ.get("PASSADO_SOLVED"):
        return Path(given)
    from platformdirs import user_data_path

    return user_data_path("passado", appauthor=False) / "solved"


@lru_cache(maxsize=256)
def name_of(variant: Variant) -> str:
    return f"{sha256(json.dumps(variant).encode()).hexdigest()[:16]}.zip"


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
    except OSError:
        return None
    return read(path, variant, (stat.st_mtime_ns, stat.st_size))


@lru_cache(maxsize=8)
def read(path: Path, variant: Variant, version: object) -> Solution | None:
    try:
        with ZipFile(path) as file:
            about = json.loads(file.read("about"))
            if about["format"] != FORMAT:
                raise ValueError(f"its format is {about['format']}, and this release reads {FORMAT}")
            if json.dumps(about["variant"]) != json.dumps(variant):
                raise ValueError("it is of another variant")
            book = Book(file.read("tables"), Statistics(*map(file.read, Statistics._fields)))
            return Solution(book, about["findings"])
    except DAMAGE as error:
        log.warning("%s cannot be read (%s). master plays without it until it is solved again.", path, error)
        return None


def write(path: Path, variant: Variant, solution: Solution, **others: bytes) -> None:
    """The file appears whole or not at all."""
    about = json.dumps({"format": FORMAT, "variant": variant, "findings": solution.findings}).encode()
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
