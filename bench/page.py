"""Frames a second during a beat, on a slowed phone. It starts its own server and Chromium."""

import argparse
import json
import tempfile
from pathlib import Path
from typing import NamedTuple

from playwright.sync_api import Browser

from bench.helpers import NAMES, spread
from tests.browser import chromium
from tests.server.harness import Match, duel_file, running

SLOWER = 4
PHONE = {"viewport": {"width": 360, "height": 640}, "has_touch": True}
FIGHTS = {
    "a feint duel on the stair": duel_file("feint", [], options='setting = "stair"'),
    "a melee of six in the ballroom": duel_file("feint", [], names=NAMES, options='setting = "ballroom"'),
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
# Who stands in front, and the room that the cards take. No browser can animate these off the page's thread.
NEVER_COMPOSITED = {"z-index", "flex-basis"}
TRACED = ["blink.user_timing", "blink.animations", "disabled-by-default-devtools.timeline.frame"]


class Beat(NamedTuple):
    frames: int  # drawn in its first second
    delay: float  # in ms, from the news of the clash to the first of them


def frames_in(trace: bytes) -> int:
    events = json.loads(trace)["traceEvents"]
    for event in events:
        # Frames would be drawn all the same, with the fighters standing still in some.
        about = event.get("args", {}).get("data", {})
        properties = set(about.get("unsupportedProperties", ()))
        if about.get("compositeFailed") and not (properties and properties <= NEVER_COMPOSITED):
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
            if not play_to_a_clash(match, page):
                browser.stop_tracing()
                break
            delay = page.evaluate("marked")
            beats.append(Beat(frames_in(browser.stop_tracing()), delay))
            page.keyboard.press("Escape")
        page.close()
    return beats


def play_to_a_clash(match: Match, page) -> bool:
    """False if the duel ends first, as when somebody runs."""
    clashes = len(match.view()["clashes"])
    while len((view := match.view())["clashes"]) == clashes:
        if view["over"]:
            return False
        page.wait_for_timeout(600)  # as people and bots leave between moves
        match.play(match.view(f"p{view['next']}")["legal"][0])
    return True


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--beats", type=int, default=10, help="how many to measure in each fight")
    parser.add_argument("--density", type=float, default=2, help="pixels a point: costly with no GPU")
    asked = parser.parse_args()
    with tempfile.TemporaryDirectory() as data, running(Path(data)) as server, chromium() as browser:
        print(f"Frames a second in a beat, with the processor {SLOWER} times slower:")
        for name, file in FIGHTS.items():
            frames, delays = zip(
                *beats_of(browser, server.url, file, asked.beats, asked.density), strict=True
            )
            print(f"  {name}: {spread(frames, '', 0)}, beginning after {spread(delays, ' ms', 0)}")


if __name__ == "__main__":
    main()
