"""The wheel holds everything: installed elsewhere, it plays, advises and serves the page."""

import os
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).parent.parent
PACKAGE = ROOT / "src" / "passado"


def contents(folder):
    files = (path for path in folder.rglob("*") if path.is_file() and "__pycache__" not in path.parts)
    return sorted(path.relative_to(folder) for path in files)


def test_an_installed_wheel_works_away_from_the_checkout(tmp_path):
    site = tmp_path / "site"
    install = ["-m", "pip", "install", "--quiet", "--no-deps", "--no-build-isolation", "--target", site, ROOT]
    subprocess.run([sys.executable, *install], check=True)
    assert contents(site / "passado") == contents(PACKAGE)

    def run(*arguments):
        environment = os.environ | {"PYTHONPATH": str(site)}
        done = subprocess.run(
            [sys.executable, *arguments], cwd=tmp_path, env=environment, capture_output=True, check=True
        )
        return done.stdout.decode()

    assert str(site) in run("-c", "from passado.server.app import PAGE; print(PAGE)")
    assert "Victory to" in run(
        "-m", "passado", "play", "mob", "--bots", "master,bold", "--seed", "1", "--save", "duel.toml"
    )
