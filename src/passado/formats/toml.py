"""TOML as people really save and type it, and files written whole or not at all."""

import os
import re
import shutil
import tomllib
import uuid
from pathlib import Path
from typing import Any, Final

import tomli_w
from charset_normalizer import from_bytes

from passado.core.errors import DuelFileError
from passado.core.text import INVISIBLE, quote

LARGEST_FILE: Final = 5 * 1024 * 1024
# With "ascii" among them, UTF-8 that reads well is taken at once, and not weighed against the rest.
ENCODINGS: Final = ["ascii", "utf_8", "utf_16", "utf_16_le", "utf_16_be", "utf_32", "cp1252"]
ODD_SPACE = re.compile("[\u00a0\u1680\u2000-\u200a\u202f\u205f\u3000\x0b\x0c]")
JSON = re.compile(r"\s*+\[?\s*+\{")
HEADER = re.compile(r"^[ \t]*+\[\[?[A-Za-z_. \t-]+\]", re.MULTILINE)
# The parser's time grows with the square of a dotted key's length. No line of text has this many parts.
ENDLESS_KEY = re.compile(
    r"""(?:^|[\[{,])(?:[ \t]*+(?:[\w-]++|"[^"\n]*+"|'[^'\n]*+')[ \t]*+\.){260}""", re.MULTILINE
)


def read_bytes(path: Path) -> bytes:
    try:
        with path.open("rb") as file:
            return file.read(LARGEST_FILE + 1)
    except (OSError, ValueError) as error:
        raise DuelFileError(f"cannot be read: {getattr(error, 'strerror', None) or error}") from None


def decode(data: bytes) -> str:
    """Text with Unix line ends, from UTF-8, UTF-16 or Windows-1252."""
    if len(data) > LARGEST_FILE:
        raise DuelFileError("the file is larger than the limit of 5 MB")
    # The usual threshold takes a short file with a foreign name for noise, and a comment declares no encoding.
    readings = from_bytes(
        data, chunk_size=128, threshold=1.1, cp_isolation=ENCODINGS, preemptive_behaviour=False
    )
    # We write UTF-8, so that reading comes first however odd a name looks in it.
    text = min(readings, key=lambda reading: reading.encoding != "utf_8", default=None)
    if text is None or "\0" in str(text):
        raise DuelFileError(
            "this is not text in UTF-8, UTF-16 or Windows-1252: save it as plain text, in UTF-8"
        )
    return re.sub("\r*\n|[\r\x85\u2028\u2029]", "\n", str(text)).rstrip("\x1a")


def parse_toml(data: bytes) -> dict[str, Any]:
    text = ODD_SPACE.sub(" ", INVISIBLE.sub("", decode(data)))
    if not text.strip():
        raise DuelFileError("the file is empty")
    if JSON.match(text):
        raise DuelFileError("this is JSON, such as a Foundry export for `passado import`, not a TOML file")
    if text.lstrip().startswith("<"):
        raise DuelFileError("this is HTML or XML, not a TOML file")
    if ENDLESS_KEY.search(text):
        raise DuelFileError("a key has hundreds of dotted parts, and no field has such a name")
    try:
        # Headers are folded first, or [[Fighters]] and [[fighters]] would be two lists.
        table = tomllib.loads(HEADER.sub(lambda header: header[0].lower(), text))
        # A value that Python will not print, such as a vast 0x number, could not be named in a message.
        repr(table)
    except tomllib.TOMLDecodeError as error:
        raise DuelFileError(syntax_complaint(text, str(error))) from None
    except (RecursionError, ValueError):
        raise DuelFileError("a value is nested too deeply or has too many digits") from None
    return table


def syntax_complaint(text: str, message: str) -> str:
    lines = text.split("\n")
    place = re.search(r"\(at line (\d+), column \d+\)", message)
    number = int(place[1]) if place else len(text.rstrip().split("\n"))
    cause = re.sub(r" \(at .*\)$", "", message)
    return f"line {number}, {quote(lines[number - 1])}: {likely_fix(lines[number - 1], cause)}"


def likely_fix(line: str, cause: str) -> str:
    bare = re.sub(r'"[^"“”]*"', '""', line)
    if line.lstrip().startswith("```"):
        return "this is a chat's code fence: remove it, here and at the end"
    if re.search("[“”„‘’«»]", bare):
        return 'curly quotes are not TOML: use straight quotes, like "this"'
    if truth := re.search(r"=\s*(?!true|false)((?i:true|false))\b", bare):
        return f"{truth[1]} must be in lower case: write {truth[1].lower()}"
    if cause.startswith("Invalid value") and (word := re.search(r"=\s*([^\W\d][^#,}]*)", bare)):
        return f"text needs quotes: write {quote(word[1])}"
    if cause.startswith("Unclosed array"):
        return "a list goes wrong here: put a comma after each item, and close the list with ]"
    if cause.startswith(("Cannot overwrite", "Cannot declare", "Duplicate")):
        return "this is given twice: keep one, and begin each fighter with [[fighters]]"
    if bare.count('"') % 2:
        return "a quote is not closed"
    return f"this is not valid TOML ({cause[:200]})"


def entry_of(name: str, fields: dict[str, Any]) -> str:
    """One table under `[[name]]`. Left to itself, the writer would squeeze short ones into one inline list."""
    return tomli_w.dumps({name: fields}, indent=2).replace(f"[{name}]", f"[[{name}]]", 1)


def write_whole(path: Path, text: str) -> None:
    """Replace the file in one step, so that a crash or a full disk leaves the old one as it was."""
    target = Path(os.path.realpath(path))
    temporary = target.parent / f".passado-{uuid.uuid4().hex}.tmp"
    try:
        if target.exists() and not target.is_file():
            raise DuelFileError(f"{path}: cannot be saved: it is not an ordinary file")
        with temporary.open("x", encoding="utf-8", newline="\n") as file:
            file.write(text)
            file.flush()
            os.fsync(file.fileno())
        if target.exists():
            shutil.copymode(target, temporary)
        temporary.replace(target)
    except OSError as error:
        raise DuelFileError(f"{path}: cannot be saved: {error.strerror}") from None
    finally:
        if os.path.lexists(temporary):
            temporary.unlink()
