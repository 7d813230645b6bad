"""The site's Python: libraries for WebAssembly, and Passado, packed for a quick start."""

import hashlib
import json
import shutil
import subprocess
import sys
import tempfile
import zlib
from collections.abc import Callable, Iterable
from pathlib import Path

from tools.site import CACHE, MODULES, PACKAGE, ROOT

HERE = Path(__file__).parent
CONSTRAINTS = ROOT / "constraints.txt"
LIBRARIES = ("charset-normalizer", "pydantic", "segno", "tomli-w")
PLATFORM = ("--platform", "pyemscripten_2026_0_wasm32", "--python-version", "3.14", "--only-binary", ":all:")
NOT_SHIPPED = ("cli", "server", "lab/jit", "lab/solver/feint", "lab/training")


def digest(parts: Iterable[bytes]) -> str:
    return hashlib.sha256(b"".join(hashlib.sha256(part).digest() for part in parts)).hexdigest()[:12]


def cached(kind: str, inputs: Iterable[bytes], make: Callable[[Path], object]) -> Path:
    """A folder that is made anew only when its inputs change, and that appears whole."""
    folder = CACHE / f"{kind}-{digest(inputs)}"
    if not folder.exists():
        CACHE.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(dir=CACHE) as work:
            make(made := Path(work) / "made")
            for outdated in set(CACHE.glob(f"{kind}-*")) - {folder}:
                shutil.rmtree(outdated, ignore_errors=True)
            if not folder.exists():  # Another build may have been quicker.
                made.rename(folder)
    return folder


def libraries() -> Path:
    def fetch(folder: Path) -> None:
        pip = (
            sys.executable,
            "-m",
            "pip",
            "install",
            "--quiet",
            "--disable-pip-version-check",
            "--no-compile",
        )
        subprocess.run([*pip, *PLATFORM, "-c", CONSTRAINTS, "--target", folder, *LIBRARIES], check=True)

    return cached("libraries", [CONSTRAINTS.read_bytes(), repr((LIBRARIES, PLATFORM)).encode()], fetch)


def shipped() -> list[Path]:
    files = (
        path for path in sorted(PACKAGE.rglob("*")) if path.is_file() and "__pycache__" not in path.parts
    )
    return [path for path in files if not any(path.is_relative_to(PACKAGE / part) for part in NOT_SHIPPED)]


def name_of(source: Path) -> str:
    return source.relative_to(PACKAGE.parent).as_posix()


def deferred() -> list[Path]:
    """What `master` has learnt. A duel needs one of these files at most, so the start waits for none."""
    return [path for path in shipped() if path.suffix in (".gz", ".zip")]


def compressed(file: Path) -> bytes:
    """As zlib, since some hosts recognise gzip, and have the browser unpack it before we do."""
    return zlib.compress(file.read_bytes(), 9)


def packed_wasm() -> bytes:
    """Many hosts would not compress it, and it is more than half of the site."""
    wasm = MODULES / "pyodide/pyodide.asm.wasm"

    def pack(folder: Path) -> None:
        folder.mkdir()
        (folder / "wasm.pack").write_bytes(compressed(wasm))

    return (cached("wasm", [wasm.read_bytes()], pack) / "wasm.pack").read_bytes()


def packed() -> Path:
    """A folder with what `pack.py` writes."""
    fetched, sources = libraries(), shipped()

    def pack(folder: Path) -> None:
        shutil.copytree(fetched, packages := folder / "packages")
        for source in sources:
            (target := packages / name_of(source)).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(source, target)
        (folder / "deferred.json").write_text(json.dumps([*map(name_of, deferred())]))
        shutil.copy(HERE / "pack.py", folder)
        subprocess.run(["node", HERE / "pack.js"], cwd=folder, check=True)
        shutil.rmtree(packages)
        # Compressed as a whole they are a tenth smaller, and a browser unpacks that faster than Python would.
        for archive in folder.glob("*.raw"):
            archive.with_suffix(".pack").write_bytes(compressed(archive))

    inputs = [*sources, HERE / "pack.py", Path(__file__), MODULES / "pyodide/package.json"]
    names = " ".join([fetched.name, *map(name_of, sources)])
    return cached("python", [names.encode(), *(path.read_bytes() for path in inputs)], pack)
