"""Kernels are kept on disk, outside the install, and never outlive their sources."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

import passado

SCRIPT = """
from passado.lab.jit.compiler import compiled, on_compiling
from passado.games.falkenstein.rules.sides import guards
with on_compiling(lambda: print("compiling")):
    print(compiled(guards)(0) >> 52)
"""


@pytest.fixture
def install(tmp_path):
    copy = tmp_path / "site" / "passado"
    shutil.copytree(Path(passado.__file__).parent, copy, ignore=shutil.ignore_patterns("__pycache__", "web"))
    return copy


def run(install):
    home = install.parents[1] / "home"
    env = {name: value for name, value in os.environ.items() if not name.startswith(("NUMBA", "XDG"))}
    env |= {"PYTHONPATH": str(install.parent), "HOME": str(home)}
    done = subprocess.run([sys.executable, "-B", "-c", SCRIPT], env=env, capture_output=True, text=True)
    assert not done.stderr
    return done.stdout.split()


def edit(path, old, new):
    text = path.read_text(encoding="utf-8")
    assert old in text
    path.write_text(text.replace(old, new, 1), encoding="utf-8")


@pytest.mark.slow
def test_a_kernel_is_compiled_once_and_again_after_an_upgrade(install):
    files = sorted(install.rglob("*"))
    assert run(install) == ["compiling", "3"]
    assert run(install) == ["3"]
    assert sorted(install.rglob("*")) == files, "a read-only install could not have kept this"

    [kept] = (install.parents[1] / "home").rglob("*.kernel")
    kept.write_bytes(kept.read_bytes()[:100])
    assert run(install) == ["compiling", "3"], "a file that was cut short"

    for name in ("core/cards.py", "games/falkenstein/rules/sides.py", "lab/jit/primitives.py"):
        edit(install / name, '"""', '# A comment moves every line.\n"""Reworded. ')
    edit(install / "games/falkenstein/rules/sides.py", "in defence of this line", "against this line")
    edit(
        install / "core/cards.py",
        "    return 0x1111111111111",
        '    """A new docstring."""\n    return 0x1111111111111',
    )
    assert run(install) == ["3"], "only comments and docstrings changed"

    # These changes are in a file that is not the kernel's, which Numba alone would miss.
    edit(install / "core/cards.py", "3 << 52", "1 << 52")
    assert run(install) == ["compiling", "1"]
    edit(install / "core/cards.py", "0x1111111111111 << suit", "0x21111111111111 << suit")
    assert run(install) == ["compiling", "19"]
