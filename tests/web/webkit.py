"""Debian's WebKit, which is Safari's engine, through its W3C WebDriver. Playwright cannot drive this build."""

import os
import shutil
import signal
import socket
import subprocess
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

import httpx

from tests.server.harness import PATIENCE, eventually, http

IPHONE = (
    "Mozilla/5.0 (iPhone; CPU iPhone OS 18_5 like Mac OS X) AppleWebKit/605.1.15 (KHTML, like Gecko) "
    "Version/18.5 Mobile/15E148 Safari/604.1"
)
LONG_PATIENCE = 4 * PATIENCE  # for a whole duel, or for starting Python
FIND = """async (selector, text, ms) => {
    for (const end = Date.now() + ms; Date.now() < end; await new Promise(go => setTimeout(go, 50))) {
        const found = [...document.querySelectorAll(selector)].find(it => it.textContent.includes(text));
        if (found) return found;
    }
    throw new Error(`no ${selector} with "${text}" in: ${document.body.innerText}`);
}"""


def send(command: str, **fields):
    answer = http.post(command, json=fields, timeout=LONG_PATIENCE + PATIENCE)
    assert answer.is_success, answer.text
    return answer.json()["value"]


class WebKit:
    def __init__(self, session: str):
        self.session = session

    def goto(self, url: str) -> None:
        send(f"{self.session}/url", url=url)

    def reload(self) -> None:
        send(f"{self.session}/refresh")

    def evaluate(self, function: str, *arguments):
        return send(
            f"{self.session}/execute/sync", script=f"return ({function})(...arguments)", args=arguments
        )

    def find(self, selector: str, text: str = "", then: str = "() => {}"):
        """Waits for an element with this text in it, and calls `then` with it before the page can change."""
        script = f"(...given) => ({FIND})(...given).then({then})"
        return self.evaluate(script, selector, text, (LONG_PATIENCE - 5) * 1000)

    def click(self, selector: str, text: str = "") -> None:
        self.find(selector, text, "element => element.click()")


def free_port() -> int:
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


def is_up(driver: str) -> bool:
    with suppress(httpx.TransportError):
        return http.get(f"{driver}/status").is_success
    return False


@contextmanager
def webkit(folder: Path) -> Iterator[WebKit]:
    """As an iPhone, with its files in `folder`."""
    browser = next(Path("/usr/lib").glob("*/webkit2gtk-4.*/MiniBrowser"), None)
    programs = [browser, *map(shutil.which, ("WebKitWebDriver", "xvfb-run", "xauth"))]
    assert all(programs), "The tests need WebKit: `make webkit` installs it."
    driver = f"http://127.0.0.1:{(port := free_port())}"
    command = ["xvfb-run", "-a", "WebKitWebDriver", f"--port={port}", "--host=127.0.0.1"]
    environment = {"PATH": os.environ["PATH"], "HOME": str(folder), "NO_AT_BRIDGE": "1"}
    # So the page is asked for reduced motion. With no graphics card, drawing the stage takes most of the time.
    (settings := folder / ".config/gtk-3.0/settings.ini").parent.mkdir(parents=True)
    settings.write_text("[Settings]\ngtk-enable-animations=0\n")
    with (folder / "webkit.log").open("w") as log:
        process = subprocess.Popen(command, env=environment, stdout=log, stderr=log, start_new_session=True)
    try:
        eventually(lambda: is_up(driver))
        wanted = {
            "webkitgtk:browserOptions": {
                "binary": str(browser),
                "args": ["--automation", f"--user-agent={IPHONE}"],
            },
            "timeouts": {"script": LONG_PATIENCE * 1000},
        }
        session = (
            f"{driver}/session/{send(f'{driver}/session', capabilities={'alwaysMatch': wanted})['sessionId']}"
        )
        send(f"{session}/window/rect", width=450, height=800)
        yield WebKit(session)
    finally:
        os.killpg(process.pid, signal.SIGTERM)
        process.wait()
