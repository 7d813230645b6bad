"""What a scene's page shows, and its story. Both are made from spectators' views alone, whoever asks."""

import asyncio
from typing import Any

from passado.server import keys, markdown
from passado.server.room import Room
from passado.server.scenes.casting import condition
from passado.server.scenes.script import Part, Script
from passado.server.scenes.stage import Stage
from passado.server.sitting import Role
from passado.server.snapshot import snapshot_of, story_of

LATEST_PASSAGES = 2


async def board_of(stage: Stage, role: Role, key: str) -> dict[str, Any]:
    script = stage.script
    live = {bout.id: glimpse(await stage.hall.find(bout.id)) for bout in script.running}
    fighters = [line_up(script, number, part) for number, part in enumerate(script.parts, 1)]
    if role == "gm":
        for number, (fighter, part) in enumerate(zip(fighters, script.parts, strict=True), 1):
            fighter["character"] = part.character.as_dict()
            fighter["invite"] = keys.invite(key, number, part.chair.issue) if part.chair.open else None
    return {
        "role": role,
        "watch": keys.watch_key(key) if role == "gm" else None,
        "title": script.title,
        "rules": script.rules,
        "options": script.options,
        "ended": script.ended,
        "fighters": fighters,
        "duels": [bout.model_dump() | {"live": live.get(bout.id)} for bout in script.bouts],
        "notices": [notice.text for notice in script.notices],
    }


def glimpse(room: Room) -> dict[str, Any]:
    view = room.view(None)
    told = [passage for passage in view.story if passage.kind not in ("deal", "round")]
    return snapshot_of(view, room, told[-LATEST_PASSAGES:])


def line_up(script: Script, number: int, part: Part) -> dict[str, Any]:
    return {
        "number": number,
        "name": part.character.name,
        "bot": part.character.bot,
        "open": part.chair.open,
        "condition": condition(part),
        "unconscious": part.unconscious,
        "fighting": script.bout_of(number) is not None,
    }


async def story(stage: Stage) -> str:
    """Markdown: the duels in the order that they began, with what was announced between them."""
    script = stage.script
    sections = [f"# {markdown.escape(script.title)}", *announced(script, 0)]
    for place, bout in enumerate(script.bouts, 1):
        room = await stage.hall.find(bout.id)
        passages = story_of(room.view(None), room.sitting.notices)
        sections.append("  \n".join(await asyncio.to_thread(markdown.pieces, bout.title, passages)))
        sections += announced(script, place)
    if script.ended:
        fates = (markdown.escape(f"{part.character.name}: {condition(part)}.") for part in script.parts)
        sections.append("## When it was over\n\n" + "  \n".join(fates))
    return "\n\n".join(sections)


def announced(script: Script, after: int) -> list[str]:
    return [markdown.escape(notice.text) for notice in script.notices if notice.after == after]
