"""All that a store holds, as far as it is known without replaying anything."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from passado.core.text import listing
from passado.match.jobs import Job, pause
from passado.match.refusals import RefusedError
from passado.match.store import Store

LISTED_AT_ONCE = 200


@dataclass(frozen=True)
class Listed:
    id: str
    title: str
    rules: str
    fighters: list[str]
    over: bool | None  # None for a duel that has not been opened since schema 1
    outcome: str | None
    changed: int  # in seconds since 1970, or 0


def list_duels(store: Store) -> Job[list[Listed]]:
    """Without those of scenes."""

    def listed(id: str) -> Listed | None:
        setup, part_of, outcome, changed = store.about_duel(id)
        names = [fighter["name"] for fighter in setup["fighters"]]
        title = setup.get("title") or listing(names, "against" if len(names) == 2 else "and")
        over = bool(outcome) if changed else None
        return None if part_of else Listed(id, title, setup["rules"], names, over, outcome, changed)

    return latest_first(store.ids("duels"), listed)


def list_scenes(store: Store) -> Job[list[Listed]]:
    def listed(id: str) -> Listed:
        state, changed = store.about_scene(id)
        names = [each["character"]["name"] for each in state.get("participants") or state["parts"]]
        return Listed(id, state["title"], state["rules"], names, state["ended"], None, changed)

    return latest_first(store.ids("scenes"), listed)


def latest_first(ids: Sequence[str], listed: Callable[[str], Listed | None]) -> Job[list[Listed]]:
    """Each is read by itself, so that a damaged one hides no other, and can be picked for deleting."""
    found = []
    for place, id in enumerate(ids, 1):
        try:
            found.append(listed(id))
        except (RefusedError, KeyError) as error:
            if getattr(error, "kind", None) != "not-found":  # deleted meanwhile
                found.append(Listed(id, "Damaged, and cannot be read", "", [], None, None, 0))
        if place % LISTED_AT_ONCE == 0:
            yield from pause()
    return sorted(filter(None, found), key=lambda each: -each.changed)
