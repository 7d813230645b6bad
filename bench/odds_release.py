"""The lab beside an earlier release, which is taken out of git's history into a temporary folder.

`bench.odds` ends with this, and `python -m bench.odds_release` runs it alone. All is by processor time on one
thread, except the wait for the first figures.
"""

import compileall
import io
import os
import pty
import shutil
import subprocess
import sys
import tarfile
import tempfile
import time
from contextlib import ExitStack
from pathlib import Path
from statistics import median

from bench.helpers import Usage, run_python, spread

RELEASE = "88bcc65"
TRIES = 10
DUELS = {"feint": 60_000, "falkenstein": 15_000}  # in a try
TOP = Path(__file__).parents[1]
PLAYER = """
import sys, time, passado
for seed in sys.stdin:
    began = time.process_time()
    odds = passado.odds(sys.argv[1], bots="master", duels=int(sys.argv[2]), seed=int(seed), threads=1)
    print(odds.duels / (time.process_time() - began), odds.wins, odds.lengths, flush=True)
"""


def places(folder: Path) -> dict[str, str]:
    """The environment in which Python runs the source in this folder, and keeps its kernels there."""
    return {"PYTHONPATH": str(folder / "src"), "NUMBA_CACHE_DIR": str(folder / "kernels")}


def one_duel(folder: Path, example: str) -> Usage:
    return run_python("-m", "passado", "odds", example, "--duels", 1, **places(folder))


def wait_for_figures(folder: Path, example: str) -> float:
    """The seconds until a terminal shows figures. The command is stopped there."""
    (screen, terminal), shown, began = pty.openpty(), b"", time.perf_counter()
    words, env = (
        [sys.executable, "-m", "passado", "odds", example],
        os.environ | places(folder) | {"TERM": "xterm"},
    )
    with subprocess.Popen(words, env=env, stdout=terminal, stderr=terminal) as child:
        os.close(terminal)
        while b"%" not in shown:
            shown += os.read(screen, 4096) or sys.exit(shown.decode())
        child.kill()
        os.close(screen)
        return time.perf_counter() - began


def row(what: str, old: float, new: float, ratio: str = "", digits: int = 1) -> None:
    print(f"{what:52}{old:10,.{digits}f}{new:10,.{digits}f}{ratio or f'{new / old:.2f}':>22}", flush=True)


def compare_starts(old: Path, new: Path, example: str) -> None:
    waited = wait_for_figures(new, example)
    first, second = ([one_duel(folder, example) for folder in (old, new)] for _ in range(2))
    row(
        f"{example}: seconds to the first figures", first[0].seconds, waited
    )  # It had none until it had compiled.
    compiling = [
        one.processor_seconds - other.processor_seconds for one, other in zip(first, second, strict=True)
    ]
    row(f"{example}: seconds of compiling", *compiling)
    for path in (new / "src").rglob("*.py"):
        path.write_bytes(b"# A changed comment.\n" + path.read_bytes())
    kernels = {*(new / "kernels").iterdir()}
    one_duel(new, example)
    print(
        f"{example}: kernels compiled after a comment in every file: {len({*(new / 'kernels').iterdir()} - kernels)}"
    )


def compare_rates(old: Path, new: Path, example: str) -> None:
    def play(player: subprocess.Popen[str], seed: int) -> tuple[float, str]:
        print(seed, file=player.stdin, flush=True)
        rate, outcome = player.stdout.readline().split(maxsplit=1)
        return float(rate), outcome

    words = [sys.executable, "-c", PLAYER, example, str(DUELS[example])]
    with ExitStack() as stack:
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
        players = [
            stack.enter_context(subprocess.Popen(words, env=os.environ | places(it), **pipes))
            for it in (old, new)
        ]
        _loading, *tries = [[play(player, seed) for player in players] for seed in range(TRIES + 1)]
    rates = [median(each[side][0] for each in tries) for side in (0, 1)]
    row(f"{example}: duels a second with master", *rates, spread(ours[0] / its[0] for its, ours in tries), 0)
    print(
        f"{example}: tries with the same wins and lengths: {sum(its[1] == ours[1] for its, ours in tries)} of {TRIES}"
    )


def compare_with_release() -> None:
    archive = shutil.which("git") and subprocess.run(
        ["git", "archive", RELEASE, "src"], cwd=TOP, capture_output=True
    )
    if not archive or archive.returncode:
        print(f"No comparison with the release {RELEASE}: that needs git, and a clone with its full history.")
        return
    with tempfile.TemporaryDirectory() as name, tarfile.open(fileobj=io.BytesIO(archive.stdout)) as files:
        old, new = Path(name, "old"), Path(name, "new")
        files.extractall(old, filter="data")
        shutil.copytree(TOP / "src", new / "src", ignore=shutil.ignore_patterns("__pycache__"))
        compileall.compile_dir(name, quiet=1)  # as installing does
        print(f"{'Beside the release':52}{RELEASE:>10}{'this':>10}{'ratio':>22}")
        for example in DUELS:
            compare_starts(old, new, example)
            compare_rates(old, new, example)


if __name__ == "__main__":
    compare_with_release()
