"""Odds for the set-up form and the lab page. Another process plays them, so that no duel ever waits."""

import asyncio
import json
import subprocess
import sys
from contextlib import suppress
from typing import Any, Final

from passado.lab.page.inquiry import TOO_LONG
from passado.lab.questions import MOST_BYTES
from passado.match.refusals import RefusedError

MOST_WAITING: Final = 8
LONGEST_SECONDS: Final = 120  # at the lowest priority, a moment's work can wait long for its turn
IDLE_SECONDS: Final = 300
WORKER: Final = (sys.executable, "-P", "-m", "passado.lab.worker")


class Lab:
    """Answers one question at a time. Its process starts when wanted, and ends when idle."""

    def __init__(self) -> None:
        self._turn = asyncio.Lock()
        self._waiting: list[bool] = []  # for each question, whether it is a guest's
        self._worker: asyncio.subprocess.Process | None = None
        self._keeper: asyncio.Task[None] | None = None
        self._asked, self._closed = asyncio.Event(), False

    async def ask(self, question: dict[str, Any], by_guest: bool = False) -> dict[str, Any]:
        if len(line := json.dumps(question).encode()) > MOST_BYTES:
            raise RefusedError("too-large", TOO_LONG)
        if len(self._waiting) >= MOST_WAITING or (by_guest and sum(self._waiting) >= MOST_WAITING // 2):
            raise RefusedError("too-many", "The lab is busy. Try again in a moment.")
        self._waiting.append(by_guest)
        try:
            async with self._turn:
                answer = await self._exchange(line)
        finally:
            self._waiting.remove(by_guest)
        if "error" in answer:
            raise RefusedError(answer["kind"], answer["error"])
        return answer

    def close(self) -> None:
        """Refuse the questions that are still open, so that a server which stops need not wait for them."""
        self._closed = True
        if self._worker:
            self._dismiss(self._worker)

    async def _exchange(self, line: bytes) -> dict[str, Any]:
        if self._closed:
            raise RefusedError("unavailable", "The table is closing.")
        self._asked.set()
        if self._worker and self._worker.returncode is not None:
            self._dismiss(self._worker)
        worker, answer = self._worker, None
        try:
            # A worker that has died, or cannot start, breaks its pipe or leaves half a line.
            with suppress(OSError, RuntimeError, ValueError):
                worker = worker or await self._start()
                assert worker.stdin and worker.stdout
                worker.stdin.write(line + b"\n")
                answer = dict(json.loads(await asyncio.wait_for(worker.stdout.readline(), LONGEST_SECONDS)))
        finally:
            if worker and not answer:  # A late answer would be taken for the next question's.
                self._dismiss(worker)
        if not answer:
            reason = "The lab gave no answer. Try again, or run passado odds in a terminal."
            raise RefusedError("unavailable", reason)
        return answer

    async def _start(self) -> asyncio.subprocess.Process:
        self._worker = await asyncio.create_subprocess_exec(
            *WORKER,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
            limit=1 << 22,
            creationflags=getattr(subprocess, "IDLE_PRIORITY_CLASS", 0),
        )
        self._keeper = asyncio.create_task(self._keep(self._worker))
        return self._worker

    async def _keep(self, worker: asyncio.subprocess.Process) -> None:
        """Give the worker's memory back once nobody asks. A server that stops cancels this, and so ends it."""
        try:
            while self._worker is worker and self._asked.is_set():
                self._asked.clear()
                await asyncio.sleep(IDLE_SECONDS)
        finally:
            self._dismiss(worker)
            await worker.wait()

    def _dismiss(self, worker: asyncio.subprocess.Process) -> None:
        if self._worker is worker:
            self._worker = None
        with suppress(ProcessLookupError):
            worker.kill()
