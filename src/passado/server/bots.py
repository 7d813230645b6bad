"""When bots move: each duel's in a task of its own, so that a slow one holds up nobody."""

import asyncio
import logging
from collections.abc import Iterator
from contextlib import contextmanager

from passado.match.match import Match
from passado.server.workers import Workers

RETRY_SECONDS = 2

log = logging.getLogger(__name__)


class BotTurns:
    loop: asyncio.AbstractEventLoop  # given once the server runs

    def __init__(self, workers: Workers) -> None:
        self._workers = workers
        self._watched: list[str] = []  # a duel's id for each page that is open on it
        self._tasks: dict[str, asyncio.Task[None]] = {}

    @contextmanager
    def pausing(self, id: str) -> Iterator[None]:
        self._watched.append(id)
        try:
            yield
        finally:
            self._watched.remove(id)

    def wake(self, match: Match) -> None:
        """From any thread."""
        self.loop.call_soon_threadsafe(self._start, match)

    def _start(self, match: Match) -> None:
        if match.id not in self._tasks:
            self._tasks[match.id] = asyncio.create_task(self._play(match))

    async def _play(self, match: Match) -> None:
        # Guests' duels could be all bots, and so take every thread.
        queue = "bots of guests" if match.state.by_guest else f"bots of {match.id}"
        while seat := match.bot_to_move:
            try:
                await asyncio.sleep(match.bot_pause if match.id in self._watched else 0)
                await self._workers.slow(match.play_bot, queue)
            except Exception as error:  # a full disk, say: the duel should go on once that is mended
                log.error("Duel %s: the bot in seat %d could not move: %s", match.id, seat, error)
                await asyncio.sleep(RETRY_SECONDS)
        del self._tasks[match.id]
