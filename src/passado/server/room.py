"""One duel in play: its keys, its changes, its bots and those who watch it."""

import asyncio
import logging
from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from passado.engine.bots import BOTS, bot
from passado.engine.duel import Duel
from passado.engine.view import View
from passado.formats.setup import Setup
from passado.server import keys
from passado.server.refusals import RefusedError
from passado.server.sitting import Chair, Role, Sitting, invited_to, role_of
from passado.server.store import Store

BOT_RETRY_SECONDS = 2

log = logging.getLogger(__name__)


async def resume(setup: Setup, moves: Sequence[str]) -> Duel:
    """A record may be long, so it is replayed, and its story told, off the event loop."""
    duel = await asyncio.to_thread(Duel, setup, moves)
    await asyncio.to_thread(duel.view)
    return duel


class Room:
    """There are no locks: no `await` parts the last check of a change from storing and adopting it."""

    def __init__(self, id: str, duel: Duel, sitting: Sitting, store: Store) -> None:
        self.id, self.duel, self.sitting = id, duel, sitting
        self.viewers: dict[asyncio.Event, float] = {}  # and how long each wants bots to pause
        self.closed = False
        self._store = store
        self._views: dict[int | None, View] = {}
        self._bots: asyncio.Task[None] | None = None

    def view(self, seat: int | None) -> View:
        """Made once for each change, however many tabs and spectators ask."""
        if seat not in self._views:
            self._views[seat] = self.duel.view(seat)
        return self._views[seat]

    def role_of(self, key: str) -> Role:
        self._require_open()
        sitting = self.sitting
        return role_of(key, sitting.gm_digest, sitting.watch_digest, sitting.chairs, "duel")

    def invited_seat(self, invite: str) -> int:
        return invited_to(self.sitting.chairs, invite)

    async def seat(self, seat: int, announcement: str | None = None) -> str:
        """Give a seat to a person, and return its new key."""
        key = keys.new_key()
        chair = self.sitting.chairs[seat - 1].but(key_digest=keys.digest(key))
        await self.reseat(seat, chair, None, announcement)
        return key

    async def invite(self, seat: int, gm_key: str) -> None:
        chair = self.sitting.chairs[seat - 1].offered(gm_key, seat)
        await self.reseat(seat, chair, None, f"The game master invites a new player for {self.name(seat)}.")

    async def hand_to_bot(self, seat: int, name: str) -> None:
        if name not in BOTS:
            raise RefusedError(422, f"There is no such bot: choose one of {', '.join(BOTS)}.")
        chair = Chair(issue=self.sitting.chairs[seat - 1].issue)
        await self.reseat(
            seat, chair, name, f"The game master hands {self.name(seat)} to the computer ({name})."
        )

    def play(self, move: str, by: Role, version: int) -> None:
        if by == "watch":
            raise RefusedError(403, "Spectators cannot move.")
        self._require_version(version)
        kept = len(self.duel.moves)
        self.duel.play(move, by=by)
        try:
            self._commit(self.duel, self.sitting.but(version=version + 1), kept)
        except RefusedError:
            self.duel = Duel(self.duel.setup, self.duel.moves[:kept])
            raise

    async def undo(self, version: int) -> None:
        """Take back the last decision that a person made, and all that followed it."""
        self._require_version(version)
        if self.duel.over:
            raise RefusedError(409, "A finished duel cannot be undone: everyone can see its cards.")
        duel = await resume(self.duel.setup, self.duel.moves)
        await asyncio.to_thread(duel.undo, past=self.duel.setup.bots.keys())
        self._require_version(version)
        text = "The game master takes back the last move. Any cards dealt since will be dealt anew."
        self._commit(duel, self.sitting.but(version=version + 1).announcing(text, len(duel.moves)), kept=0)

    async def allow_hints(self, allowed: bool) -> None:
        version = self.sitting.version
        duel = await resume(self.duel.setup.with_options(hints=allowed), self.duel.moves)
        self._require_version(version)
        text = f"The game master {'allows' if allowed else 'forbids'} hints."
        self._commit(duel, self.sitting.announcing(text, len(duel.moves)), len(self.duel.moves))

    def point_to_rematch(self, rematch: str) -> None:
        self._commit(self.duel, self.sitting.but(rematch=rematch), len(self.duel.moves))

    def require_no_scene(self) -> None:
        if self.sitting.part_of:
            raise RefusedError(409, "This duel is part of a scene: do that on the scene's page.")

    def close(self) -> None:
        self.closed = True
        self._wake_viewers()

    def name(self, seat: int) -> str:
        return self.duel.setup.fighters[seat - 1].name

    @contextmanager
    def watched(self, bot_pause: float) -> Iterator[asyncio.Event]:
        """An event that is set at every change. Nothing queues up behind a viewer who has stalled."""
        changed = asyncio.Event()
        self.viewers[changed] = bot_pause
        try:
            yield changed
        finally:
            del self.viewers[changed]

    def wake_bots(self) -> None:
        if self._bot_to_move() and (self._bots is None or self._bots.done()):
            self._bots = asyncio.create_task(self._play_bots())

    def _bot_to_move(self) -> int | None:
        seat = None if self.closed or self.duel.over else self.duel.next
        return seat if seat in self.duel.setup.bots else None

    async def _play_bots(self) -> None:
        while seat := self._bot_to_move():
            try:
                await self._play_bot(seat)
            except Exception as error:  # a full disk, say: the duel should go on once that is mended
                log.error("Duel %s: the bot in seat %d could not move: %s", self.id, seat, error)
                await asyncio.sleep(BOT_RETRY_SECONDS)

    async def _play_bot(self, seat: int) -> None:
        version, name, view = self.sitting.version, self.duel.setup.bots[seat], self.duel.view(seat)
        await asyncio.sleep(max(self.viewers.values(), default=0))
        move = await asyncio.to_thread(bot(name).choose, view)
        if version == self.sitting.version and not self.closed:
            self.play(move, seat, version)

    async def reseat(self, seat: int, chair: Chair, played_by: str | None, announcement: str | None) -> None:
        duel, version = self.duel, self.sitting.version
        if played_by != duel.setup.bots.get(seat):
            duel = await resume(duel.setup.with_bots({seat: played_by}), duel.moves)
            self._require_version(version)
            version += 1
        sitting = self.sitting.with_chair(seat, chair).but(version=version)
        if announcement:
            sitting = sitting.announcing(announcement, len(duel.moves))
        self._commit(duel, sitting, len(self.duel.moves))

    def _commit(self, duel: Duel, sitting: Sitting, kept: int) -> None:
        self._require_open()
        self._store.save(self.id, duel.setup.as_dict(), sitting, duel.moves, kept)
        self.duel, self.sitting = duel, sitting
        self._views.clear()
        self._wake_viewers()
        self.wake_bots()

    def _wake_viewers(self) -> None:
        for changed in self.viewers:
            changed.set()

    def _require_open(self) -> None:
        if self.closed:
            raise RefusedError(404, "The game master has deleted this duel.")

    def _require_version(self, version: int) -> None:
        if version != self.sitting.version:
            raise RefusedError(409, f"The duel has moved on: it is at version {self.sitting.version}.")
