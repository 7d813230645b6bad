"""Runs inside Pyodide, at build time. Most of a start goes on compiling, so what a start imports is compiled here.

It writes the standard library, the other libraries with Passado, and the replies that never change.
"""

import importlib
import json
import marshal
import re
import sys
from collections.abc import Iterable
from contextlib import suppress
from importlib.util import MAGIC_NUMBER
from pathlib import Path
from zipfile import ZipFile, ZipInfo

WORK = Path("/work")
PACKAGES = WORK / "packages"
CONSTANT_CALLS = ("catalogue", "company", "ladders")
# For terminals, networks and developers, which a worker has none of. What a start imports of these stays.
UNUSED = re.compile(
    r"(_pyrepl|asyncio|concurrent|email|http|logging|multiprocessing|unittest|wsgiref|xml|xmlrpc|bin|share)/"
    r"|(argparse|bdb|configparser|doctest|ftplib|imaplib|mailbox|optparse|pdb|pickletools|plistlib|poplib)\."
    r"|(profile|pstats|pydoc|smtplib|socketserver|trace|_pydatetime|_pyio)\."
    r"|pydantic/(v1/|mypy)|.*\.(pyi$|dist-info/)"
)
UNCHECKED_HEADER = MAGIC_NUMBER + (1).to_bytes(4, "little") + bytes(8)  # PEP 552: no source to compare with


def constant_replies() -> dict[str, object]:
    table = importlib.import_module("passado.site.table").Table("/tmp/table")
    replies = {call: json.loads(table.ask(json.dumps({"call": call}), "")) for call in CONSTANT_CALLS}
    if refusals := [reply for reply in replies.values() if "error" in reply]:
        raise RuntimeError(refusals)
    return replies


def import_all_of_passado() -> None:
    """So that nothing is left out that a rare call needs."""
    importlib.import_module("passado.lab.questions")
    for path in sorted(PACKAGES.glob("passado/**/[!_]*.py")):
        with suppress(ModuleNotFoundError):  # NumPy, for what only an installed Passado does
            importlib.import_module(".".join(path.relative_to(PACKAGES).with_suffix("").parts))


def trimmed(files: Iterable[tuple[str, bytes]], root: str) -> dict[str, bytes]:
    loaded = {getattr(module, "__file__", None) for module in sys.modules.values()}
    kept = {}
    for name, data in sorted(files):
        is_loaded = f"{root}/{name}" in loaded
        if name.endswith(".py") and is_loaded:
            # Our own docstrings stay, since they describe the forms.
            level = 0 if name.startswith("passado/") else 2
            code = compile(data, name, "exec", dont_inherit=True, optimize=level)
            kept[f"{name}c"] = UNCHECKED_HEADER + marshal.dumps(code)
        elif is_loaded or not UNUSED.match(name):
            kept[name] = data
    return kept


def write_libraries(target: Path) -> None:
    """A line of JSON with the files' sizes, and then their bytes, which the worker uses where they lie."""
    paths = (path for path in PACKAGES.rglob("*") if path.is_file())
    files = trimmed(((str(path.relative_to(PACKAGES)), path.read_bytes()) for path in paths), str(PACKAGES))
    files |= dict.fromkeys(json.loads((WORK / "deferred.json").read_text()), b"")
    sizes = json.dumps({name: len(data) for name, data in files.items()})
    target.write_bytes(b"".join([f"{sizes}\n".encode(), *files.values()]))


def write_standard_library(target: Path) -> None:
    standard = next(entry for entry in sys.path if entry.endswith(".zip"))
    with ZipFile(standard) as source, ZipFile(target, "w") as archive:
        for name, data in trimmed(
            ((name, source.read(name)) for name in source.namelist()), standard
        ).items():
            archive.writestr(ZipInfo(name), data)


def main() -> None:
    sys.dont_write_bytecode = True
    sys.path.append(str(PACKAGES))
    (WORK / "constants.json").write_text(json.dumps(constant_replies()))
    import_all_of_passado()
    write_libraries(WORK / "libraries.raw")
    write_standard_library(WORK / "standard-library.raw")


if __name__ == "__main__":
    main()
