"""The animation at the top of the README: a feint, seen through and punished."""

import io
from importlib.resources import files
from pathlib import Path

from PIL import Image
from playwright.sync_api import Page

from tests.server.harness import Match
from tools.pictures.session import Session

FRAME_MS = 40
SIZE = (1200, 680)
DEAL = '[record]\nmoves = ["p1 draws 4S 7C 9H 2D KD", "p2 draws 3H 5D 8C 10S JC"]'
# What never ends would make every frame differ, and the file several times as large.
ADVANCE = """ms => document.getAnimations().forEach(animation => {
    if (animation.effect.getTiming().iterations === Infinity) return animation.cancel();
    const time = animation.playState === "paused" ? animation.currentTime + ms : 0;
    animation.pause();
    animation.currentTime = time;
    if (time >= animation.effect.getComputedTiming().endTime) animation.finish();
})"""


class Recorder:
    """Stops the page's clock and moves it on a frame at a time, so that a slow machine drops none."""

    def __init__(self, page: Page) -> None:
        self.page = page
        self.frames: list[Image.Image] = []
        self.lengths: list[int] = []
        page.clock.install(time=0)
        page.clock.pause_at(600)
        page.reload()  # so that all its timers are on this clock
        page.locator(".stage .fighter").first.wait_for(state="attached")

    def record(self, ms: int, then_hold: int) -> None:
        for _ in range(ms // FRAME_MS):
            self.page.clock.run_for(FRAME_MS)
            self.page.evaluate(ADVANCE, FRAME_MS)
            self.frames.append(
                Image.open(io.BytesIO(self.page.screenshot(clip=self.page.locator(".board").bounding_box())))
            )
            self.lengths.append(FRAME_MS)
        self.lengths[-1] += then_hold
        self.page.clock.run_for(then_hold)

    def save(self, path: Path) -> None:
        first, *rest = self.frames
        first.save(
            path, save_all=True, append_images=rest, duration=self.lengths, quality=65, minimize_size=True
        )


def exchange(session: Session, folder: Path) -> None:
    example = (files("passado") / "examples/feint.toml").read_text("utf-8")
    duel = Match(session.api, example.replace("[options]", "[options]\nfirst = 2") + DEAL)
    session.attend(duel, "p2")
    page = session.sit(duel, "p1", SIZE, scale=1)
    recorder = Recorder(page)
    page.evaluate("document.getAnimations().forEach(it => it.cancel())")
    recorder.record(FRAME_MS, 500)
    duel.play("p2 attacks 8C JC")
    page.locator(".hand :enabled").first.wait_for()
    recorder.record(600, 700)
    for card in ("9H", "KD"):
        page.locator(f"#card-{card}").dispatch_event("click")
        recorder.record(200, 400)
    page.locator(".choices .choice").first.dispatch_event("click")
    page.locator(".prompt", has_text="Waiting").wait_for()
    recorder.record(800, 400)
    duel.play("p2 feints")
    page.locator(".hand :enabled").first.wait_for()
    recorder.record(1800, 2500)
    recorder.save(folder / "exchange.webp")
