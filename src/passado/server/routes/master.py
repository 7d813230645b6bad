"""What only the game master can do, apart from rulings, which are moves."""

from typing import Any, Literal

from fastapi import APIRouter, Request

from passado.server.api import keys_to
from passado.server.asking import Body, GameMaster, hall_of, read_json
from passado.server.refusals import RefusedError

router = APIRouter(prefix="/ui/duels/{id}")


class Holder(Body):
    holder: Literal["gm", "guest", "bot"]
    bot: str = ""


class Undo(Body):
    version: int


@router.get("/invitations")
async def invitations(caller: GameMaster) -> dict[str, Any]:
    return keys_to(caller.room, caller.key)


@router.post("/seats/{seat}")
async def reseat(request: Request, caller: GameMaster, seat: int) -> dict[str, str]:
    """Whoever held the seat loses it."""
    room, body = caller.room, await read_json(request, Holder)
    room.require_no_scene()
    if not 1 <= seat <= len(room.sitting.chairs):
        raise RefusedError(404, f"This duel has no seat {seat}.")
    match body.holder:
        case "gm":
            return {"key": await room.seat(seat, f"The game master takes the seat of {room.name(seat)}.")}
        case "guest":
            await room.invite(seat, caller.key)
        case "bot":
            await room.hand_to_bot(seat, body.bot)
    return {}


@router.post("/undo")
async def undo(request: Request, caller: GameMaster) -> None:
    await caller.room.undo((await read_json(request, Undo)).version)


@router.delete("")
async def delete(request: Request, caller: GameMaster) -> None:
    caller.room.require_no_scene()
    hall_of(request).delete(caller.room)
