"""The memory of a tab of the static site. It is read from /proc, so this needs Linux.

Playwright does not drive it: it has Chromium keep a copy of every download in the tab, some 70 MB that no reader pays.
"""

import json
import os
import re
import signal
import subprocess
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import count
from pathlib import Path

from playwright.sync_api import sync_playwright
from websockets.sync.client import connect

from tests.browser import find_chromium
from tests.server.harness import PATIENCE, eventually


class Tab:
    """Driven through the DevTools protocol, with nothing switched on."""

    def __init__(self, socket, address: str) -> None:
        self.socket, self.numbers, self.sessions = socket, count(), {}
        target = self.send("Target.createTarget", url=address, width=390, height=780)
        self.send("Target.attachToTarget", **target, flatten=True)

    def send(self, method: str, to: str = "", **params):
        number, session = next(self.numbers), self.sessions.get(to, "")
        self.socket.send(json.dumps({"id": number, "method": method, "params": params, "sessionId": session}))
        while (reply := json.loads(self.socket.recv(PATIENCE))).get("id") != number:
            if reply.get("method") == "Target.attachedToTarget":
                self.sessions[reply["params"]["targetInfo"]["type"]] = reply["params"]["sessionId"]
        if "error" in reply or "exceptionDetails" in reply["result"]:
            raise RuntimeError(reply)
        return reply["result"]

    def run(self, script: str, where: str = "page"):
        return self.send("Runtime.evaluate", where, expression=script)["result"].get("value")

    def run_in_worker(self, script: str) -> None:
        self.send("Target.setAutoAttach", "page", autoAttach=True, waitForDebuggerOnStart=False, flatten=True)
        self.run(script, "worker")

    def megabytes(self) -> float:
        """What the largest renderer, which holds the tab and its workers, has beside Chromium's own code."""
        processes = self.send("SystemInfo.getProcessInfo")["processInfo"]
        files = [Path(f"/proc/{it['id']}/smaps_rollup") for it in processes if it["type"] == "renderer"]
        sizes = (re.findall(r"Pss_(?:Anon|Shmem): +(\d+)", file.read_text()) for file in files)
        return max((sum(map(int, it)) for it in sizes), default=0) * 1024 / 1e6

    def peak_until(self, condition: str, seconds_more: float = 0) -> float:
        peak, end = self.megabytes(), time.monotonic() + 120
        while time.monotonic() < end:
            if self.run(f"Boolean({condition})"):
                end = min(end, time.monotonic() + seconds_more)
            time.sleep(0.1)
            peak = max(peak, self.megabytes())
        if not self.run(f"Boolean({condition})"):
            raise TimeoutError(condition)
        return peak


@contextmanager
def plain_tab(address: str) -> Iterator[Tab]:
    with sync_playwright() as playwright:
        chromium = find_chromium(playwright)
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        flags = "--headless --no-sandbox --no-proxy-server --disable-background-networking --remote-debugging-port=0"
        command, note = (
            [chromium, *flags.split(), f"--user-data-dir={folder}"],
            Path(folder, "DevToolsActivePort"),
        )
        # The command may be a script that starts the browser, so its whole process group has to end.
        with subprocess.Popen(command, stderr=subprocess.DEVNULL, start_new_session=True) as browser:
            try:
                port, path = eventually(lambda: note.exists() and note.read_text().split())
                with connect(f"ws://127.0.0.1:{port}{path}", proxy=None) as socket:
                    yield Tab(socket, address)
            finally:
                os.killpg(browser.pid, signal.SIGKILL)
