"""Joining a duel and following it."""

from typing import Any

from fastapi import APIRouter, Request, WebSocket

from passado.server import live
from passado.server.api import Claim
from passado.server.asking import Anyone, Caller, hall_of, read_json
from passado.server.snapshot import snapshot_of, story_of, title_of

router = APIRouter(prefix="/ui/duels/{id}")


@router.get("")
async def standing(caller: Anyone) -> dict[str, Any]:
    view = caller.room.view(None)
    return {"role": caller.role, "over": view.over, "next": view.next, "round": view.round}


@router.post("/invitation")
async def read_invitation(request: Request, id: str) -> dict[str, str]:
    """Say what an invitation is to, without spending it."""
    room = await hall_of(request).find(id)
    seat = room.invited_seat((await read_json(request, Claim)).invite)
    return {"title": title_of(room.duel.setup), "name": room.name(seat)}


@router.websocket("/live")
async def follow(socket: WebSocket, id: str, curtain: bool = False) -> None:
    """Behind the curtain a seat's key sees only what a spectator does."""
    await live.follow(socket, id, lambda caller: Snapshots(caller, curtain), page=True)


class Snapshots:
    """One viewer's snapshots. Each carries only the part of the story that the viewer does not have yet."""

    def __init__(self, caller: Caller, curtain: bool) -> None:
        self._caller, self._curtain = caller, curtain
        self._told: list[Any] = []

    def __call__(self) -> dict[str, Any]:
        room, seat = self._caller.room, self._caller.seat
        view = room.view(None if self._curtain else seat)
        story = story_of(view, room.sitting.notices)
        # An undo takes passages away.
        known = min(len(story), len(self._told))
        while story[:known] != self._told[:known]:
            known //= 2
        self._told = story
        return snapshot_of(view, room, story, known)
