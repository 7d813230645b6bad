"""A table of its own and a browser, for the pictures."""

import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from playwright.sync_api import Browser, Page

from tests.browser import chromium
from tests.server.harness import Match, running

PHONE, LAPTOP = (360, 640), (1200, 760)


@dataclass
class Session:
    api: str
    browser: Browser

    @property
    def url(self) -> str:
        """Under a name, the page takes the table for one that others can reach, and gives out links."""
        return self.api.replace("127.0.0.1", "table.localhost")

    def open(self, route: str, size: tuple[int, int] = PHONE, scale: float = 2, **options: Any) -> Page:
        """A new device."""
        page = self.browser.new_page(
            viewport={"width": size[0], "height": size[1]}, device_scale_factor=scale, **options
        )
        page.goto(f"{self.url}#/{route}")
        return page

    def sit(self, duel: Match, who: str, size: tuple[int, int] = PHONE, **options: Any) -> Page:
        page = self.open(f"key/{duel.id}/{duel.keys[who]}", size, **options)
        page.locator(".stage .fighter").first.wait_for(state="attached")
        return page

    def attend(self, duel: Match, who: str) -> None:
        """Keep a seat from being shown as away."""
        self.sit(duel, who, scale=1, reduced_motion="reduce")


@contextmanager
def session() -> Iterator[Session]:
    with tempfile.TemporaryDirectory() as folder, running(Path(folder)) as server, chromium() as browser:
        yield Session(server.url, browser)
