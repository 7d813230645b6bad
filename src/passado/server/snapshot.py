"""A snapshot: one viewer's view of a duel, with what the page needs to know about the table around it.

Cards come from the view alone, never from the duel. page/types.d.ts describes the result.
"""

import heapq
from collections.abc import Iterable
from typing import Any

from passado.engine.story import Passage
from passado.engine.view import View
from passado.formats.setup import FalkensteinSetup, Setup
from passado.server.room import Room
from passado.server.sitting import Notice


def title_of(setup: Setup) -> str:
    first, second, *others = (fighter.name for fighter in setup.fighters)
    return setup.title or (f"{first} and {len(others) + 1} others" if others else f"{first} against {second}")


def story_of(view: View, notices: Iterable[Notice]) -> list[Passage]:
    announced = (Passage(notice.after, "notice", notice.text) for notice in notices)
    return list(heapq.merge(view.story, announced, key=lambda passage: passage.move))


def snapshot_of(view: View, room: Room, story: list[Passage], story_from: int = 0) -> dict[str, Any]:
    setup, sitting = room.duel.setup, room.sitting
    seats = zip(view.fighters, view.cards_held, setup.fighters, sitting.chairs, strict=True)
    return {
        "version": sitting.version,
        "rematch": sitting.rematch,
        "part_of": sitting.part_of,
        "rules": setup.rules,
        "title": title_of(setup),
        "has_lines": isinstance(setup, FalkensteinSetup) and setup.options.fight != "gunfight",
        "hints": setup.options.hints,
        "seat": view.seat,
        "round": view.round,
        "over": view.over,
        "winners": view.winners,
        "next": view.next,
        "initiative": view.initiative,
        "prompt": view.prompt,
        "hand": view.hand,
        "choices": view.choices,
        "table": view.table,
        "waiting": view.waiting,
        "fighters": [
            vars(fighter) | {"seat": seat, "cards_held": held, "bot": given.bot, "open": chair.open}
            for seat, (fighter, held, given, chair) in enumerate(seats, 1)
        ],
        "story": story[story_from:],
        "story_from": story_from,
    }
