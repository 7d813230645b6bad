"""The wheel holds everything: installed elsewhere, with no Node on the path, it plays and serves the page."""

import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.web.helpers import fight_it_out

ROOT = Path(__file__).parent.parent


def contents(folder):
    files = (path for path in folder.rglob("*") if path.is_file() and "__pycache__" not in path.parts)
    return sorted(path.relative_to(folder) for path in files)


@pytest.fixture
def installed(tmp_path):
    """Built from a copy that has no bundle yet. The tests have no network, so it borrows the page's libraries."""
    source, site = tmp_path / "source", tmp_path / "site"
    for folder in ("src", "page"):
        shutil.copytree(
            ROOT / folder, source / folder, ignore=shutil.ignore_patterns("static", "__pycache__")
        )
    for name in ("pyproject.toml", "hatch_build.py", "package.json", "README.md", ".gitignore"):
        shutil.copy(ROOT / name, source)
    (source / "node_modules").symlink_to(ROOT / "node_modules")
    install = [
        "-m",
        "pip",
        "install",
        "--quiet",
        "--no-deps",
        "--no-build-isolation",
        "--target",
        site,
        source,
    ]
    subprocess.run([sys.executable, *install], check=True)
    assert contents(site / "passado") == contents(source / "src/passado")
    shutil.rmtree(source)
    return site


def test_an_installed_wheel_serves_a_page_on_which_a_duel_is_played(installed, tmp_path, device):
    away = {"cwd": tmp_path, "env": os.environ | {"PYTHONPATH": str(installed), "PATH": ""}, "text": True}
    where = "from passado.server.static_files import STATIC; print(STATIC)"
    assert str(installed) in subprocess.check_output([sys.executable, "-c", where], **away)
    serve = [sys.executable, "-u", "-m", "passado", "serve", "--port", "0", "--no-open", "--data", "data"]
    with subprocess.Popen(serve, stdout=subprocess.PIPE, **away) as server:
        try:
            link = next(
                found[0] for line in server.stdout if (found := re.search(r"http://\S+/host/\S+", line))
            )
            page = device(link)
            page.get_by_role("link", name="Set up a duel").click()
            page.get_by_label("Touches", exact=True).fill("1")
            page.get_by_label("Played by").last.select_option("master")
            page.get_by_role("button", name="Start the duel").click()
            fight_it_out(page)
            expect(page.locator(".prompt")).to_contain_text("Victory")
        finally:
            server.terminate()
