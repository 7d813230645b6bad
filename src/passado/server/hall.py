"""All the duels of one server: opening them, finding them and clearing them away."""

import asyncio
from collections import OrderedDict
from collections.abc import Sequence
from weakref import WeakValueDictionary

from passado.engine.bots import untuned_notice
from passado.engine.duel import Duel
from passado.formats.setup import Setup, read_setup
from passado.server import keys
from passado.server.refusals import Limits, Rate, RefusedError
from passado.server.room import Room, resume
from passado.server.sitting import Chair, Sitting
from passado.server.store import Store

IDLE_ROOMS_KEPT = 256


class Hall:
    def __init__(self, store: Store, limits: Limits) -> None:
        self.limits = limits
        self.file_rate = Rate(limits.files_a_second, "duel files")
        self.key_rate = Rate(limits.calls_a_second, "calls with one key")
        self.sockets = 0
        self.reviewing = asyncio.Lock()  # many reviews at once would starve the duels in play
        self.store = store
        # A room stays in memory while anyone uses it, so a duel never has two.
        self._rooms: WeakValueDictionary[str, Room] = WeakValueDictionary()
        self._recent: OrderedDict[str, Room] = OrderedDict()

    async def open(self, setup: Setup, moves: Sequence[str] = ()) -> tuple[Room, str]:
        """A new duel, and its game master's key."""
        gm_key = keys.new_key()
        chairs = tuple(
            Chair() if fighter.bot else Chair().offered(gm_key, seat)
            for seat, fighter in enumerate(setup.fighters, 1)
        )
        watch_digest = keys.digest(keys.watch_key(gm_key))
        sitting = Sitting(gm_digest=keys.digest(gm_key), watch_digest=watch_digest, chairs=chairs)
        if "master" in setup.bots.values() and (notice := await asyncio.to_thread(untuned_notice, setup)):
            sitting = sitting.announcing(notice, len(moves))
        return self._add(await resume(setup, moves), sitting), gm_key

    def rematch(self, room: Room) -> str:
        """The same fighters again. The same keys open it, so nobody needs a new link."""
        if room.sitting.rematch is None:
            sitting = room.sitting.but(version=1, notices=())
            room.point_to_rematch(rematch := self._add(Duel(room.duel.setup), sitting).id)
            return rematch
        return room.sitting.rematch

    async def find(self, id: str) -> Room:
        room = self._rooms.get(id)
        if room is None:
            setup, sitting, moves = self.store.load(id)
            duel = await resume(read_setup(setup), moves)
            # Another request may have loaded it meanwhile.
            room = self._rooms.get(id) or Room(id, duel, sitting, self.store)
        return self._keep(room)

    def delete(self, room: Room) -> None:
        self.store.delete(room.id)
        room.close()

    def require_space(self, duels: int) -> None:
        if self.store.count() + duels > (most := self.limits.stored_duels):
            raise RefusedError(409, f"This table is full: it keeps {most:,} duels. Delete some first.")

    def _add(self, duel: Duel, sitting: Sitting) -> Room:
        self.require_space(1)
        id = keys.new_id()
        self.store.save(id, duel.setup.as_dict(), sitting, duel.moves)
        return self._keep(Room(id, duel, sitting, self.store))

    def _keep(self, room: Room) -> Room:
        self._rooms[room.id] = self._recent[room.id] = room
        self._recent.move_to_end(room.id)
        if len(self._recent) > IDLE_ROOMS_KEPT:
            self._recent.popitem(last=False)
        room.wake_bots()
        return room
