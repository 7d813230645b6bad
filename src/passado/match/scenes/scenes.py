"""All the scenes of one store."""

from collections.abc import Sequence
from typing import Any
from weakref import WeakValueDictionary

from passado.formats.setup import house_setup
from passado.match import keys
from passado.match.matches import Matches, table_is_full
from passado.match.refusals import RefusedError, share_of
from passado.match.scenes.scene import Scene, Sheet
from passado.match.scenes.state import SceneState, for_anyone
from passado.match.seating import Keys


class Scenes:
    def __init__(self, matches: Matches) -> None:
        self._matches, self._store = matches, matches.store
        # A scene stays in memory while anyone uses it or one of its running duels.
        self._loaded: WeakValueDictionary[str, Scene] = WeakValueDictionary()

    def open(
        self,
        rules: str,
        title: str | None,
        options: dict[str, Any],
        fighters: list[dict[str, Any]],
        sheets: Sequence[Sheet] = (),
        *,
        by_guest: bool = False,
    ) -> Keys:
        self.require_space(by_guest)
        if not fighters:
            raise RefusedError("invalid", "Choose at least one hero.")
        gm_key, house = (
            keys.new_key(),
            house_setup({"rules": rules, "title": title, "options": for_anyone(options)}),
        )
        state = SceneState.opened_by(
            gm_key,
            title=house.title or "A scene",
            rules=house.rules,
            options=house.as_dict()["options"],
            by_guest=by_guest,
        )
        scene = Scene(keys.new_id(), state, self._matches)
        scene.add_fighters(fighters, gm_key, sheets)
        return scene.keys_for(gm_key)

    def find(self, id: str) -> Scene:
        if (scene := self._loaded.get(id)) is None:
            scene = self._loaded[id] = Scene(id, self._store.load_scene(id), self._matches)
        scene.require_open()
        scene.catch_up()
        return scene

    def delete(self, id: str) -> None:
        duels = self._store.delete_scene(id)
        if scene := self._loaded.pop(id, None):
            scene.close()
        self._matches.forget(duels)

    def require_space(self, by_guest: bool = False) -> None:
        if self._store.count_scenes() >= (most := share_of(self._matches.limits.stored_scenes, by_guest)):
            raise table_is_full(most, "scene", by_guest)
