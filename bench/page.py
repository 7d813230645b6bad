"""Frames a second during a beat on a slowed phone, and the size of the page's own files.

Run as `python bench/page.py`. It starts its own server and Chromium, and exits with 1 if a target is missed.
"""

import argparse
import gzip
import statistics
import sys
import tempfile
from collections.abc import Iterable
from pathlib import Path

from playwright.sync_api import Browser, sync_playwright

sys.path.insert(0, str(Path(__file__).parents[1]))

from tests.conftest import find_chromium
from tests.server.harness import Match, duel_file, running
from tools.site.build import STYLESHEET, WEB, bundle, files_in

TARGET_FPS, TARGET_KB, SLOWER = 50, 150, 4
SIX = ("Anne", "Bertrand", "Clio", "Dario", "Elke", "Femi")
PHONE = {"viewport": {"width": 360, "height": 640}, "has_touch": True}
FIGHTS = {
    "a feint duel on the stair": duel_file("feint", [], options='setting = "stair"'),
    "a melee of six in the ballroom": duel_file("feint", [], names=SIX, options='setting = "ballroom"'),
    "a mob of twelve on deck": duel_file("falkenstein", [], options='setting = "deck"').replace(
        '"Bertrand"', '"Bertrand"\ncount = 12'
    ),
}

# From the frame in which the cards begin to turn, for one second.
COUNT_FRAMES = """() => {
    const before = document.querySelector(".turning");
    window.counted = new Promise(done => {
        const times = [];
        requestAnimationFrame(function frame(now) {
            if (times.length || (document.querySelector(".turning") ?? before) !== before) times.push(now);
            if (now - times[0] >= 1000) done(1000 * (times.length - 1) / (now - times[0]));
            else requestAnimationFrame(frame);
        });
    });
}"""


def frame_rates(browser: Browser, url: str, file: str, beats: int, density: float) -> list[float]:
    rates: list[float] = []
    while len(rates) < beats:
        match, page = Match(url, file), browser.new_page(**PHONE, device_scale_factor=density)
        page.goto(f"{url}#/key/{match.id}/{match.keys['p1']}")
        page.locator(".hand").wait_for()
        page.context.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": SLOWER})
        while len(rates) < beats and not match.view()["over"]:
            page.evaluate(COUNT_FRAMES)
            play_to_a_clash(match, page)
            rates.append(page.evaluate("counted"))
            page.keyboard.press("Escape")
        page.close()
    return rates


def play_to_a_clash(match: Match, page) -> None:
    clashes = len(match.view()["clashes"])
    while len((view := match.view())["clashes"]) == clashes:
        page.wait_for_timeout(600)  # as people and bots leave between moves
        match.play(match.view(f"p{view['next']}")["legal"][0])


def compressed_kb(files: Iterable[Path]) -> float:
    return sum(len(gzip.compress(file.read_bytes())) for file in files) / 1000


def sizes() -> tuple[float, float]:
    """Of every screen's scripts and styles: bundled as for the static site, and as the source files stand."""
    page = WEB / "index.html"
    styles = [WEB / name for name in STYLESHEET.findall(page.read_text(encoding="utf-8"))]
    sources = [file for file in WEB.rglob("*") if file.suffix in (".js", ".css", ".html", ".svg")]
    with tempfile.TemporaryDirectory() as work:
        bundle(Path(work), [WEB / "main.js", *styles], {}, "--format=esm", "--loader:.svg=dataurl")
        bundled = compressed_kb([page, WEB / "art/icon.svg", *files_in(Path(work))])
    return bundled, compressed_kb(file for file in sources if WEB / "site" not in file.parents)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--beats", type=int, default=10, help="how many to measure in each fight")
    parser.add_argument("--density", type=float, default=2, help="pixels a point: costly with no GPU")
    asked, (size, unbundled) = parser.parse_args(), sizes()
    print(f"The page's own files: {size:.0f} kB minified and compressed (target: under {TARGET_KB}).")
    print(f"As source, with its comments, and each file compressed by itself: {unbundled:.0f} kB.")
    medians = []
    with (
        tempfile.TemporaryDirectory() as data,
        running(Path(data)) as server,
        sync_playwright() as playwright,
    ):
        browser = playwright.chromium.launch(
            executable_path=find_chromium(playwright), args=["--no-proxy-server"]
        )
        print(f"Frames a second in a beat, with the processor {SLOWER} times slower (target: {TARGET_FPS}):")
        for name, file in FIGHTS.items() if asked.beats else ():
            rates = frame_rates(browser, server.url, file, asked.beats, asked.density)
            medians.append(statistics.median(rates))
            print(f"  {name}: {medians[-1]:.0f} ({min(rates):.0f} to {max(rates):.0f})")
    return int(size >= TARGET_KB or any(median < TARGET_FPS for median in medians))


if __name__ == "__main__":
    sys.exit(main())
