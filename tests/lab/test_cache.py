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


@pytest.mark.slow
def test_a_kernel_is_compiled_once_and_again_after_an_upgrade(install):
    files = sorted(install.rglob("*"))
    assert run(install) == ["compiling", "3"]
    assert run(install) == ["3"]
    assert sorted(install.rglob("*")) == files, "a read-only install could not have kept this"

    for kind in ("nbc", "nbi"):
        [kept] = (install.parents[1] / "home").rglob(f"*.{kind}")
        kept.write_bytes(kept.read_bytes()[:100])
        assert run(install) == ["compiling", "3"], "a file that was cut short"

    # The change is to a constant, in a file that is not the kernel's, which Numba alone would miss.
    cards = install / "core" / "cards.py"
    cards.write_text(cards.read_text(encoding="utf-8").replace("3 << 52", "1 << 52"), encoding="utf-8")
    assert run(install) == ["compiling", "1"]
