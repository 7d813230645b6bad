"""Where the match layer runs: a moment's work on the event loop, and slow work in threads."""

import asyncio
import threading
import time
from collections import Counter
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar
from weakref import WeakValueDictionary

from passado.match.locking import locked
from passado.match.refusals import RefusedError

T = TypeVar("T")

THREADS = 8
POLL_SECONDS = 0.001
MOST_WAITING = 32  # from one sender
GUESTS = "guests"  # the queue of all who have no key


class Workers:
    """All work holds one lock, but for what it does `unlocked`."""

    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._threads, self._next_on_loop = ThreadPoolExecutor(THREADS), asyncio.Lock()
        self._queues: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()
        self._waiting: Counter[str] = Counter()
        self._guests_rest_until = 0.0

    async def quick(self, work: Callable[[], T]) -> T:
        """Handing a move to a thread and back would take longer than the move, and far longer on a busy machine."""
        async with self._next_on_loop:
            while self._lock.locked():
                await asyncio.sleep(POLL_SECONDS)
            return self._locked(work)

    async def slow(self, work: Callable[[], T], queue: str | None = None, sender: str = "") -> T:
        """The work of one queue takes turns, so that nobody can fill every thread."""
        if queue is None:
            return await self._in_thread(work)
        if sender and self._waiting[sender] >= MOST_WAITING:
            raise RefusedError("too-many", "The table is busy. Try again in a moment.")
        self._waiting[sender] += 1
        try:
            async with self._queues.setdefault(queue, asyncio.Lock()):
                return await (self._at_half_speed(work) if queue == GUESTS else self._in_thread(work))
        finally:
            self._waiting -= Counter([sender])

    async def _at_half_speed(self, work: Callable[[], T]) -> T:
        await asyncio.sleep(self._guests_rest_until - time.monotonic())
        began = time.monotonic()
        try:
            return await self._in_thread(work)
        finally:
            self._guests_rest_until = 2 * time.monotonic() - began

    def _in_thread(self, work: Callable[[], T]) -> asyncio.Future[T]:
        return asyncio.get_running_loop().run_in_executor(self._threads, self._locked, work)

    def _locked(self, work: Callable[[], T]) -> T:
        with locked(self._lock):
            return work()
