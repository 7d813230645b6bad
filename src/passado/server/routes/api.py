"""The public HTTP API. Everything here is a promise: see docs/http-api.md."""

import asyncio
from typing import Annotated

from fastapi import APIRouter, Depends, Request, Response, WebSocket
from fastapi.responses import JSONResponse
from pydantic import TypeAdapter
from pydantic_core import to_json

from passado.calls.entry import parse
from passado.calls.reading import Subscription
from passado.formats import duel_files
from passado.match.commands import Body
from passado.match.jobs import Job, pause
from passado.match.match import Match
from passado.match.seating import Caller
from passado.match.views import story_of
from passado.server import live
from passado.server.dependencies import GameMaster, KeyHolder, host_of, json_body, read_body
from passado.server.guards import address_of
from passado.server.jobs import run

PASSAGES_AT_ONCE = 2_000

router = APIRouter()


class Hello(Body):
    key: str


class Claim(Body):
    invite: str


class Undo(Body):
    version: int


class Move(Undo):
    move: str


def view_of(caller: Caller[Match]) -> Job[bytes]:
    """As JSON. The story is written a part at a time, so that a long one holds up nobody."""
    view, state = caller.at.view(caller.seat), caller.at.state
    story, parts = story_of(view, state.notices), []
    for start in range(0, len(story), PASSAGES_AT_ONCE):
        if start:
            yield from pause()
        parts.append(to_json([{"text": it.text} for it in story[start : start + PASSAGES_AT_ONCE]])[1:-1])
    fields = view.summary() | {
        "version": state.version,
        "legal": [*view.legal],
        "labels": {choice.move: choice.label for choice in view.choices},
        "names": [fighter.name for fighter in view.fighters],
        "round": view.round,
        "prompt": view.prompt,
    }
    return b'%s,"story":[%s]}' % (to_json(fields)[:-1], b",".join(parts))


async def answer_with_view(caller: Caller[Match]) -> Response:
    return Response(await run(view_of(caller)), media_type="application/json")


@router.get("/healthz")
async def health() -> Response:
    return JSONResponse({"ok": True})


@router.post("/api/duels")
async def create(request: Request) -> Response:
    service = host_of(request).service
    service.file_rate.spend(address_of(request))
    file = await read_body(request, service.limits.file_bytes)
    setup, moves = await asyncio.to_thread(duel_files.parse, file, "the duel file")
    return JSONResponse(vars(await run(service.matches.open(setup, moves))), 201)


@router.post("/api/duels/{id}/seats")
async def claim(request: Request, id: str, body: Annotated[Claim, Depends(json_body(Claim))]) -> Response:
    match = await run(host_of(request).service.matches.find(id))
    return JSONResponse(vars(await run(match.claim(body.invite))))


@router.get("/api/duels/{id}")
async def look(caller: KeyHolder) -> Response:
    return await answer_with_view(caller)


@router.delete("/api/duels/{id}")
async def delete(request: Request, caller: GameMaster) -> Response:
    host_of(request).service.matches.delete(caller.at)
    return Response(status_code=204)


@router.post("/api/duels/{id}/moves")
async def move(caller: KeyHolder, body: Annotated[Move, Depends(json_body(Move))]) -> Response:
    caller.at.play(body.move, caller.role, body.version)
    return await answer_with_view(caller)


@router.post("/api/duels/{id}/undo")
async def undo(caller: GameMaster, body: Annotated[Undo, Depends(json_body(Undo))]) -> Response:
    await run(caller.at.undo(body.version))
    return await answer_with_view(caller)


@router.post("/api/duels/{id}/hint")
async def hint(caller: KeyHolder) -> Response:
    given = await run(caller.at.hint(caller.role))
    return JSONResponse({"move": given.move, "reason": given.reason, "win_chance": given.win_chance})


@router.get("/api/duels/{id}/record")
async def record(caller: KeyHolder) -> Response:
    duel = caller.at.finished()
    file = await asyncio.to_thread(duel_files.render, duel.setup, duel.moves)
    return Response(file, media_type="application/toml")


@router.websocket("/api/duels/{id}/live")
async def follow(socket: WebSocket, id: str) -> None:
    async def subscribe(hello: bytes | str) -> Subscription:
        caller, told = await host_of(socket).admit(id, parse(TypeAdapter(Hello), hello).key), 0

        def each_new_version() -> Job[bytes] | None:
            nonlocal told
            caller.at.role_of(caller.key)  # It may have died.
            told, before = caller.at.state.version, told
            return None if told == before else view_of(caller)

        return Subscription(caller, each_new_version)

    await live.follow(socket, subscribe)
