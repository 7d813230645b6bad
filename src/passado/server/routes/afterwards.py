"""Once a duel is over: stepping through it, telling it, fighting it again."""

import asyncio
from collections.abc import Sequence
from typing import Any

from fastapi import APIRouter, Request

from passado.engine.referee import replay as replay_moves
from passado.engine.view import View
from passado.formats.setup import Setup
from passado.server import markdown
from passado.server.asking import Afterwards, hall_of
from passado.server.refusals import RefusedError
from passado.server.snapshot import snapshot_of, story_of, title_of

router = APIRouter(prefix="/ui/duels/{id}")


@router.get("/replay/{step}")
async def replay(caller: Afterwards, step: int) -> dict[str, Any]:
    duel = caller.room.duel
    if not 0 <= step <= len(duel.moves):
        raise RefusedError(404, f"This duel has {len(duel.moves)} moves.")
    view, hands = await asyncio.to_thread(_laid_open, duel.setup, duel.moves[:step])
    return snapshot_of(view, caller.room, story_of(view, ())) | {"hands": hands, "steps": len(duel.moves)}


def _laid_open(setup: Setup, moves: Sequence[str]) -> tuple[View, Sequence[Sequence[str]]]:
    referee = replay_moves(setup, moves)
    return referee.open_view(), referee.hands


@router.get("/story")
async def story(caller: Afterwards) -> list[str]:
    room = caller.room
    passages = story_of(room.view(None), room.sitting.notices)
    return await asyncio.to_thread(markdown.pieces, title_of(room.duel.setup), passages)


@router.post("/rematch")
async def rematch(request: Request, caller: Afterwards) -> dict[str, str]:
    if caller.role == "watch":
        raise RefusedError(403, "Spectators cannot call a rematch.")
    caller.room.require_no_scene()
    return {"id": hall_of(request).rematch(caller.room)}
