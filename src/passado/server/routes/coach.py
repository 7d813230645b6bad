"""Hints during a duel, and the review after it."""

import asyncio
from typing import Any

from fastapi import APIRouter, Request

from passado.analysis import coach
from passado.analysis.review import review as go_over
from passado.engine.bots import untuned_notice
from passado.server.asking import Afterwards, Anyone, Body, GameMaster, hall_of, read_json
from passado.server.refusals import RefusedError
from passado.server.snapshot import title_of

router = APIRouter(prefix="/ui/duels/{id}")


class Asked(Body):
    version: int


class Hints(Body):
    allowed: bool


@router.post("/hint")
async def hint(request: Request, caller: Anyone) -> dict[str, str]:
    version, room = (await read_json(request, Asked)).version, caller.room
    if (seat := caller.seat) is None:
        raise RefusedError(403, "Hints are for the players.")
    room.play(coach.hint_notice(room.duel, seat), "gm", version)
    given = await asyncio.to_thread(coach.hint, room.duel.view(seat))
    return {"move": given.move, "text": str(given)}


@router.post("/hints")
async def hints(request: Request, caller: GameMaster) -> None:
    await caller.room.allow_hints((await read_json(request, Hints)).allowed)


@router.get("/review")
async def review(request: Request, caller: Afterwards) -> dict[str, Any]:
    setup, moves = caller.room.duel.setup, caller.room.duel.moves
    async with hall_of(request).reviewing:
        found = await asyncio.to_thread(go_over, setup, moves)
    return vars(found) | {"title": title_of(setup), "notice": untuned_notice(setup)}
