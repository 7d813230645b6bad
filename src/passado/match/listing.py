"""All that a store holds, as far as it is known without replaying anything."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

from passado.core.text import listing
from passado.match.refusals import RefusedError
from passado.match.store import Store


@dataclass(frozen=True)
class Listed:
    id: str
    title: str
    rules: str
    fighters: list[str]
    over: bool | None  # None for one that is damaged
    outcome: str | None
    changed: int  # in seconds since 1970, or 0 where that is not known


def title_and_names(setup: dict[str, Any]) -> tuple[str, list[str]]:
    names = [fighter["name"] for fighter in setup["fighters"]]
    return setup.get("title") or listing(names, "against" if len(names) == 2 else "and"), names


def list_duels(store: Store) -> list[Listed]:
    """Without those of scenes."""

    def listed(id: str) -> Listed | None:
        setup, part_of, outcome, changed = store.about_duel(id)
        title, names = title_and_names(setup)
        return None if part_of else Listed(id, title, setup["rules"], names, bool(outcome), outcome, changed)

    return latest_first(store.ids("duels"), listed)


def list_scenes(store: Store) -> list[Listed]:
    def listed(id: str) -> Listed:
        state, changed = store.about_scene(id)
        names = [each["character"]["name"] for each in state["participants"]]
        return Listed(id, state["title"], state["rules"], names, state["ended"], None, changed)

    return latest_first(store.ids("scenes"), listed)


def latest_first(ids: Sequence[str], listed: Callable[[str], Listed | None]) -> list[Listed]:
    """Each is read by itself, so that a damaged one hides no other, and can be picked for deleting."""
    found = []
    for id in ids:
        try:
            found.append(listed(id))
        except (RefusedError, KeyError):
            found.append(Listed(id, "Damaged, and cannot be read", "", [], None, None, 0))
    return sorted(filter(None, found), key=lambda each: -each.changed)
