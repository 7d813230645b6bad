"""When bots move: each duel's in a task of its own, so that a slow one holds up nobody."""

import asyncio
import logging
from collections.abc import Iterator
from contextlib import contextmanager

from passado.match import BOT_PAUSE_SECONDS
from passado.match.match import Match
from passado.server.jobs import run

RETRY_SECONDS = 2

log = logging.getLogger(__name__)


class BotTurns:
    def __init__(self) -> None:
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
        if match.id not in self._tasks:
            self._tasks[match.id] = asyncio.create_task(self._play(match))

    async def _play(self, match: Match) -> None:
        while seat := match.bot_to_move:
            try:
                await asyncio.sleep(BOT_PAUSE_SECONDS if match.id in self._watched else 0)
                await run(match.play_bot())
            except Exception as error:  # a full disk, say: the duel should go on once that is mended
                log.error("Duel %s: the bot in seat %d could not move: %s", match.id, seat, error)
                await asyncio.sleep(RETRY_SECONDS)
        del self._tasks[match.id]
