"""The public HTTP API. Everything here is a promise: see docs/http-api.md."""

import asyncio
from typing import Any

from fastapi import APIRouter, Request, Response, WebSocket
from fastapi.responses import JSONResponse

from passado.formats import duel_files
from passado.server import keys, live
from passado.server.asking import Afterwards, Anyone, Body, Caller, hall_of, read_file, read_json
from passado.server.room import Room

router = APIRouter()


class Claim(Body):
    invite: str


class Move(Body):
    move: str
    version: int


def view_of(caller: Caller) -> dict[str, Any]:
    view = caller.room.view(caller.seat)
    return {**view.summary(), "version": caller.room.sitting.version, "legal": list(view.legal)}


def keys_to(room: Room, gm_key: str) -> dict[str, Any]:
    return {
        "id": room.id,
        "gm": gm_key,
        "watch": keys.watch_key(gm_key),
        "invites": room.sitting.invites(gm_key),
    }


@router.get("/healthz")
async def health() -> Response:
    return JSONResponse({"ok": True})


@router.post("/api/duels")
async def create(request: Request) -> Response:
    setup, moves = await asyncio.to_thread(duel_files.parse, await read_file(request), "the duel file")
    return JSONResponse(keys_to(*await hall_of(request).open(setup, moves)), 201)


@router.post("/api/duels/{id}/seats")
async def claim(request: Request, id: str) -> Response:
    room = await hall_of(request).find(id)
    seat = room.invited_seat((await read_json(request, Claim)).invite)
    return JSONResponse({"seat": seat, "key": await room.seat(seat)})


@router.get("/api/duels/{id}")
async def look(caller: Anyone) -> Response:
    return JSONResponse(view_of(caller))


@router.post("/api/duels/{id}/moves")
async def move(request: Request, caller: Anyone) -> Response:
    body = await read_json(request, Move)
    caller.room.play(body.move, caller.role, body.version)
    return JSONResponse(view_of(caller))


@router.get("/api/duels/{id}/record")
async def record(caller: Afterwards) -> Response:
    duel = caller.room.duel
    return Response(
        await asyncio.to_thread(duel_files.render, duel.setup, duel.moves), media_type="application/toml"
    )


@router.websocket("/api/duels/{id}/live")
async def follow(socket: WebSocket, id: str) -> None:
    await live.follow(socket, id, _each_new_version)


def _each_new_version(caller: Caller) -> live.Reporter:
    told = 0

    def news() -> dict[str, Any] | None:
        nonlocal told
        view = view_of(caller)
        told, before = view["version"], told
        return None if told == before else view

    return news
