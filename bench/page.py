"""Frames a second during a beat on a slowed phone, and the size of the page's own files.

Run as `python bench/page.py`. It starts its own server and Chromium, and exits with 1 if a target is missed.
"""

import argparse
import gzip
import json
import statistics
import sys
import tempfile
from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

from playwright.sync_api import Browser, sync_playwright

sys.path.insert(0, str(Path(__file__).parents[1]))

from passado.server.page_files import ALL_STYLES, stylesheets
from tests.conftest import find_chromium
from tests.server.harness import Match, duel_file, http, running
from tools.site.build import WEB, bundle, files_in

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

# It asks for no frames, which would make the page's thread do work that it is otherwise spared.
MARK_THE_BEAT = """() => {
    const before = document.querySelector(".turning");
    window.marked = new Promise(done => new MutationObserver(async (_, observer) => {
        const turning = document.querySelector(".turning");
        if (!turning || turning === before) return;
        observer.disconnect();
        const { startTime } = await turning.getAnimations()[0].ready;
        performance.mark("beat", { startTime });
        setTimeout(done, 1000, startTime - window.heard);
    }).observe(document.body, { childList: true, subtree: true }));
}"""
NOTE_NEWS = """window.WebSocket = class extends WebSocket {
    constructor(url) { super(url); this.addEventListener("message", event => window.heard = event.timeStamp) }
}"""
TRACED = ["blink.user_timing", "blink.animations", "disabled-by-default-devtools.timeline.frame"]


class Beat(NamedTuple):
    frames: int  # drawn in its first second
    delay: float  # in ms, from the news of the clash to the first of them


def frames_in(trace: bytes) -> int:
    events = json.loads(trace)["traceEvents"]
    for event in events:
        # Frames would be drawn all the same, with the fighters standing still in some.
        about = event.get("args", {}).get("data", {})
        if about.get("compositeFailed") and not about.get("unsupportedProperties"):
            raise SystemExit(f"An animation was left to the page's thread: {about}")
    (began,) = (event["ts"] for event in events if event["name"] == "beat")
    return sum(event["name"] == "DrawFrame" and 0 <= event["ts"] - began < 1e6 for event in events)


def beats_of(browser: Browser, url: str, file: str, count: int, density: float) -> list[Beat]:
    beats: list[Beat] = []
    while len(beats) < count:
        match, page = Match(url, file), browser.new_page(**PHONE, device_scale_factor=density)
        page.add_init_script(NOTE_NEWS)
        page.goto(f"{url}#/key/{match.id}/{match.keys['p1']}")
        page.locator(".hand").wait_for()
        page.context.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": SLOWER})
        while len(beats) < count and not match.view()["over"]:
            page.evaluate(MARK_THE_BEAT)
            browser.start_tracing(page=page, categories=TRACED)
            play_to_a_clash(match, page)
            delay = page.evaluate("marked")
            beats.append(Beat(frames_in(browser.stop_tracing()), delay))
            page.keyboard.press("Escape")
        page.close()
    return beats


def spread(figures: Iterable[float]) -> str:
    each = sorted(figures)
    return f"{statistics.median(each):.0f} ({each[0]:.0f} to {each[-1]:.0f})"


def play_to_a_clash(match: Match, page) -> None:
    clashes = len(match.view()["clashes"])
    while len((view := match.view())["clashes"]) == clashes:
        page.wait_for_timeout(600)  # as people and bots leave between moves
        match.play(match.view(f"p{view['next']}")["legal"][0])


def compressed_kb(files: Iterable[Path]) -> float:
    return sum(len(gzip.compress(file.read_bytes())) for file in files) / 1000


def sizes(url: str) -> tuple[float, float]:
    """Of every screen's scripts and styles: as an installed table sends them, and bundled as for the static site."""
    own = [
        file for file in WEB.rglob("*") if file.suffix in (".js", ".svg") and WEB / "site" not in file.parents
    ]
    paths = ["", f"page/{ALL_STYLES}", *(f"page/{file.relative_to(WEB).as_posix()}" for file in own)]
    sent = sum(http.get(url + path).raise_for_status().num_bytes_downloaded for path in paths) / 1000
    with tempfile.TemporaryDirectory() as work:
        bundle(Path(work), [WEB / "main.js", *stylesheets()], {}, "--format=esm", "--loader:.svg=dataurl")
        return sent, compressed_kb([WEB / "index.html", WEB / "art/icon.svg", *files_in(Path(work))])


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--beats", type=int, default=10, help="how many to measure in each fight")
    parser.add_argument("--density", type=float, default=2, help="pixels a point: costly with no GPU")
    asked, medians = parser.parse_args(), []
    with (
        tempfile.TemporaryDirectory() as data,
        running(Path(data)) as server,
        sync_playwright() as playwright,
    ):
        size, bundled = sizes(server.url)
        print(
            f"The page's own files: {size:.1f} kB as sent, {bundled:.0f} kB bundled (target: under {TARGET_KB})."
        )
        browser = playwright.chromium.launch(
            executable_path=find_chromium(playwright), args=["--no-proxy-server"]
        )
        print(f"Frames a second in a beat, with the processor {SLOWER} times slower (target: {TARGET_FPS}):")
        for name, file in FIGHTS.items() if asked.beats else ():
            frames, delays = zip(
                *beats_of(browser, server.url, file, asked.beats, asked.density), strict=True
            )
            medians.append(statistics.median(frames))
            print(f"  {name}: {spread(frames)}, beginning after {spread(delays)} ms")
    return int(size >= TARGET_KB or any(median < TARGET_FPS for median in medians))


if __name__ == "__main__":
    sys.exit(main())
