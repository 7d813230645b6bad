"""Users' text, made tidy and harmless, and the small phrases that messages share."""

import difflib
import re
import unicodedata
from collections import Counter
from collections.abc import Iterable

INVISIBLE = re.compile("[\u200b\u200e\u200f\u2060\ufeff\u00ad]")
# Control codes, lone surrogates and changes of writing direction could all take over a terminal's line.
UNPRINTABLE = re.compile("[\x00-\x1f\x7f-\x9f\ud800-\udfff\u202a-\u202e\u2066-\u2069]")
LEFT_TO_RIGHT, RIGHT_TO_LEFT, END = "\u2066", "\u2067", "\u2069"  # Unicode's isolates


def tidy(text: str) -> str:
    """One line with single spaces, in which nothing can act on a terminal."""
    if not (text.isascii() and text.isprintable()):
        text = printable(" ".join(unicodedata.normalize("NFC", INVISIBLE.sub("", text)).split()))
    return " ".join(text.split())


def printable(text: str) -> str:
    return UNPRINTABLE.sub("\ufffd", text)


def isolated(text: str) -> str:
    """Fence in text that has right-to-left letters, which would otherwise reorder the sentence round it."""
    if text.isascii():
        return text
    ways = Counter(map(unicodedata.bidirectional, text))
    leftward = ways["R"] + ways["AL"]
    return f"{RIGHT_TO_LEFT if leftward >= ways['L'] else LEFT_TO_RIGHT}{text}{END}" if leftward else text


def quote(value: object) -> str:
    text = tidy(str(value)[:200])
    return f'"{text[:77]}..."' if len(text) > 80 else f'"{text}"'


def listing(words: Iterable[str], last: str = "or") -> str:
    *most, final = [*words] or [""]
    return f"{', '.join(most)} {last} {final}" if most else final


def counted(number: int, noun: str, plural: str = "") -> str:
    return f"{number:,} {noun if number == 1 else plural or f'{noun}s'}"


def closest(word: str, known: Iterable[str]) -> str | None:
    return next(iter(difflib.get_close_matches(word[:80].casefold(), list(known), 1, 0.7)), None)


def advice(word: str, known: Iterable[str]) -> str:
    """The likely fix for a word that is not one of those known."""
    known = list(known)
    guess = closest(word, known)
    return f'did you mean "{guess}"?' if guess else f"use {listing(known)}"


def as_sentence(text: str) -> str:
    return text[:1].upper() + text[1:] + ("" if text.endswith((".", "?", "!")) else ".")
