"""Debian's Firefox, which Playwright cannot drive, through Mozilla's own Marionette client."""

import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from marionette_driver.marionette import Marionette

from tests.server.harness import PATIENCE


@contextmanager
def firefox(folder: Path) -> Iterator[Marionette]:
    """With a fresh profile in `folder`. Looking for an element waits until it is there."""
    program = shutil.which("firefox-esr") or shutil.which("firefox")
    assert program, "The tests need Firefox: `make firefox` installs it."
    options = {"headless": True, "workspace": str(folder), "gecko_log": str(folder / "gecko.log")}
    browser = Marionette(bin=program, port=0, prefs={"network.proxy.type": 0}, **options)
    try:
        browser.start_session({"unhandledPromptBehavior": "accept"})
        browser.timeout.implicit = PATIENCE
        browser.timeout.script = 4 * PATIENCE
        yield browser
    finally:
        browser.cleanup()


def evaluate(browser: Marionette, function: str):
    """Calls a function in the page itself, as Playwright's `evaluate` does."""
    return browser.execute_script(f"return ({function})()", sandbox=None)
