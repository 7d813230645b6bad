"""Runs inside Pyodide, at build time. Most of a start goes on compiling, so what a start imports is compiled here.

It writes the standard library, the other libraries with Passado, and the replies that never change.
"""

import importlib
import json
import marshal
import re
import sys
from collections.abc import Iterable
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


def write(target: Path, files: Iterable[tuple[str, bytes]], root: str) -> None:
    loaded = {getattr(module, "__file__", None) for module in sys.modules.values()}
    deferred = json.loads((WORK / "deferred.json").read_text())
    with ZipFile(target, "w") as archive:
        for name, data in sorted(files):
            is_ours, is_loaded = name.startswith("passado/"), f"{root}/{name}" in loaded
            if UNUSED.match(name) and not is_loaded:
                continue
            if name in deferred:
                data = b""
            if name.endswith(".py") and (is_ours or is_loaded):
                # Our own docstrings stay, since they describe the forms.
                code = compile(data, name, "exec", dont_inherit=True, optimize=0 if is_ours else 2)
                name, data = f"{name}c", UNCHECKED_HEADER + marshal.dumps(code)
            archive.writestr(ZipInfo(name), data)


def main() -> None:
    sys.dont_write_bytecode = True
    sys.path.append(str(PACKAGES))
    (WORK / "constants.json").write_text(json.dumps(constant_replies()))
    importlib.import_module("passado.lab.questions")
    paths = (path for path in PACKAGES.rglob("*") if path.is_file())
    files = ((str(path.relative_to(PACKAGES)), path.read_bytes()) for path in paths)
    write(WORK / "libraries.zip", files, str(PACKAGES))
    standard = next(entry for entry in sys.path if entry.endswith(".zip"))
    with ZipFile(standard) as archive:
        write(
            WORK / "standard-library.zip",
            ((name, archive.read(name)) for name in archive.namelist()),
            standard,
        )


if __name__ == "__main__":
    main()
