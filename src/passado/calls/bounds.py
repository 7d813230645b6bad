"""The types and bounds of what a call may hold, so that no body costs much to read or to refuse."""

import re
from itertools import islice
from typing import Annotated, Any

from pydantic import AfterValidator, Field

from passado.core.state import MOST_SEATS
from passado.match.refusals import Limits, RefusedError

MOST_PARTS = 200_000  # of one body: its values, keys and brackets. The longest stored duel has fewer.
MOST_KEYS = 50_000  # of one body. An unknown one costs much more than a value.
MOST_VALUES = 1_000  # of one `Fields`. Six fighters with every field filled in have about half as many.
DEEPEST = 8
LONGEST_TEXT = 2_000
MOST_TOKENS = 50_000  # of a TOML file. A move takes three, and a roster's field up to four.
TOKEN = re.compile(
    rb"""[,.=\[{\n]|#[^\n]*+|"{3}(?:[^"\\]++|\\.|"(?!""))*+(?:"{3,5})?|'{3}(?:[^']++|'(?!''))*+(?:'{3,5})?"""
    rb"""|"(?:[^"\\\n]++|\\.)*+"?|'[^'\n]*+'?""",
    re.DOTALL,
)


def at_most(items: int, least: int = 0) -> Any:
    """Annotate a list with this. Its first wrong item ends the check."""
    return Field(min_length=least, max_length=items, fail_fast=True)


def small(fields: dict[str, Any]) -> dict[str, Any]:
    level: list[Any] = [fields]
    values = 0
    for _ in range(DEEPEST):
        if (values := values + sum(len(it) for it in level if isinstance(it, dict | list))) > MOST_VALUES:
            raise ValueError(f"this has more than {MOST_VALUES:,} values")
        level = [inner for it in level for inner in contents(it)]
        if any(isinstance(it, str) and len(it) > LONGEST_TEXT for it in level):
            raise ValueError(f"this has a text of more than {LONGEST_TEXT:,} characters")
        if not level:
            return fields
    raise ValueError("this is nested too deeply")


def contents(value: object) -> list[object]:
    return [*value, *value.values()] if isinstance(value, dict) else value if isinstance(value, list) else []


def check_parts(json: bytes) -> None:
    """Count them without parsing, since a parser takes a hundred bytes for a value that is written in two."""
    plain = json.replace(b"\\\\", b"").replace(b'\\"', b"")
    if (texts := plain.count(b'"') // 2) <= MOST_PARTS:
        plain = b"".join(plain.split(b'"')[::2])
    if max(texts, sum(map(plain.count, b",:[{"))) > MOST_PARTS or plain.count(b":") > MOST_KEYS:
        reason = f"That is too large: the limit is {MOST_PARTS:,} values and {MOST_KEYS:,} fields."
        raise RefusedError("too-large", reason)


def check_file(data: bytes) -> None:
    """Likewise for an uploaded file, which is TOML or else JSON."""
    ascii_only = data.replace(b"\0", b"")  # UTF-16 writes each sign with a zero beside it.
    if re.match(rb"[\x80-\xff]*+\s*+\[?\s*+\{", ascii_only):
        check_parts(ascii_only)
    elif next(islice(TOKEN.finditer(ascii_only), MOST_TOKENS, None), None):
        most = Limits.moves_of_a_duel
        raise RefusedError("too-large", f"That file is too long: a table takes up to {most:,} moves.")


Fields = Annotated[
    dict[str, Any], AfterValidator(small)
]  # a set-up, a character or options: their own readers check them
Sheet = Fields | None  # a roster's entry, which only the page reads
Moves = Annotated[list[str], at_most(Limits.moves_of_a_duel)]
Ids = Annotated[list[str], at_most(Limits.stored_duels)]
OtherKeys = Annotated[list[str], at_most(50)]  # that the same device holds
Numbers = Annotated[list[int], at_most(MOST_SEATS, 1)]  # of the fighters on one side
