"""A table of its own and a browser, for the pictures."""

import shutil
import tempfile
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import httpx
from playwright.sync_api import Browser, Page, sync_playwright

from passado.server.server import TableServer

PHONE, LAPTOP = (360, 640), (1200, 760)
BROWSERS = ("chromium", "chromium-browser", "google-chrome", "chromium-headless-shell")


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

    def request(self, method: str, path: str, key: str = "", **body: Any) -> Any:
        headers = {"Authorization": f"Bearer {key}"} if key else {}
        answer = httpx.request(method, self.api + path, headers=headers, trust_env=False, timeout=60, **body)
        return answer.raise_for_status().json()


@contextmanager
def session() -> Iterator[Session]:
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        server = TableServer(Path(folder), 0)
        thread = threading.Thread(target=server.start, daemon=True)
        thread.start()
        while thread.is_alive() and not server.started:
            time.sleep(0.05)
        chromium = next(filter(None, map(shutil.which, BROWSERS)), None)
        try:
            yield Session(server.url, playwright.chromium.launch(executable_path=chromium))
        finally:
            server.should_exit = True
            thread.join()


class ServedDuel:
    """A duel on the session's table, in which people hold every seat."""

    def __init__(self, session: Session, file: str) -> None:
        self.session = session
        self.keys = session.request("POST", "api/duels", content=file)
        self.path = f"api/duels/{self.keys['id']}"
        for seat, invite in self.keys["invites"].items():
            self.keys[seat] = session.request("POST", f"{self.path}/seats", json={"invite": invite})["key"]

    def open(self, who: str, size: tuple[int, int] = PHONE, **options: Any) -> Page:
        page = self.session.open(f"key/{self.keys['id']}/{self.keys[who]}", size, **options)
        page.locator(".stage .fighter").first.wait_for(state="attached")
        return page

    def attend(self, who: str) -> None:
        """Keep a seat from being shown as away."""
        self.open(who, scale=1, reduced_motion="reduce")

    def view(self, who: str = "watch") -> Any:
        return self.session.request("GET", self.path, self.keys[who])

    def play(self, move: str) -> None:
        body = {"move": move, "version": self.view()["version"]}
        self.session.request("POST", f"{self.path}/moves", self.keys[move.split()[0]], json=body)
