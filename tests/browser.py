"""Chromium, for the tests, the benchmarks and the manual's pictures."""

import shutil
from collections.abc import Iterator
from contextlib import contextmanager

from playwright.sync_api import Browser, Playwright, sync_playwright

from tests.site.hosting import WEBRTC_FLAGS

# Under the name table.test our own server is plain HTTP from afar, as a laptop is to a phone.
NAMES = "MAP table.test 127.0.0.1, MAP *localhost 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"
ARGUMENTS = [f"--host-resolver-rules={NAMES}", "--no-proxy-server", *WEBRTC_FLAGS]
# The static site's bots pause in its worker.
NO_PAUSES = (
    "() => { const wait = setTimeout; self.setTimeout = (then, ms) => wait(then, ms < 2000 ? 0 : ms) }"
)


def find_chromium(playwright: Playwright) -> str:
    """The system's, or else Playwright's own. `make test` installs one; with neither, the tests fail."""
    for name in ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome"):
        if path := shutil.which(name):
            return path
    return playwright.chromium.executable_path


@contextmanager
def chromium() -> Iterator[Browser]:
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=find_chromium(playwright), args=ARGUMENTS)
