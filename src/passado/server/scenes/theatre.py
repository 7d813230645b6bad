"""All the scenes of one server."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from typing import Any
from weakref import WeakValueDictionary

from passado.formats.setup import read_setup, stand_ins
from passado.server import keys
from passado.server.hall import Hall
from passado.server.refusals import RefusedError
from passado.server.scenes.script import Script
from passado.server.scenes.stage import Stage


class Theatre:
    def __init__(self, hall: Hall) -> None:
        self._hall = hall
        self._locks: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()

    def open(self, rules: str, fighters: list[dict[str, Any]], **house: Any) -> tuple[Stage, str]:
        """A new scene, and its game master's key. `house` is its title and options."""
        if self._hall.store.count_scenes() >= (most := self._hall.limits.stored_scenes):
            raise RefusedError(409, f"This table is full: it keeps {most:,} scenes. Delete some first.")
        if len(fighters) < 2:
            raise RefusedError(422, "A scene needs at least two fighters.")
        gm_key = keys.new_key()
        checked = read_setup({"rules": rules, "fighters": stand_ins(rules), **house})
        script = Script(
            title=checked.title or "A scene",
            rules=checked.rules,
            options=checked.as_dict()["options"],
            gm_digest=keys.digest(gm_key),
            watch_digest=keys.digest(keys.watch_key(gm_key)),
        )
        stage = Stage(keys.new_id(), script, self._hall)
        stage.bring_on(fighters, gm_key)
        return stage, gm_key

    @asynccontextmanager
    async def stage(self, id: str) -> AsyncIterator[Stage]:
        """The scene as it stands now, for one request at a time: loading its duels can let another in."""
        lock = self._locks.setdefault(id, asyncio.Lock())
        async with lock:
            stage = Stage(id, Script.model_validate_json(self._hall.store.load_scene(id)), self._hall)
            await stage.catch_up()
            yield stage
