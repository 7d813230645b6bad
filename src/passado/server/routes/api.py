"""The public HTTP API. Everything here is a promise: see docs/http-api.md."""

from collections.abc import Awaitable, Callable
from functools import partial
from typing import Annotated, Any, TypeVar

from fastapi import APIRouter, Depends, Request, Response, WebSocket
from pydantic import TypeAdapter
from pydantic_core import to_json
from starlette.requests import HTTPConnection

from passado.calls.bounds import check_file
from passado.calls.command import Body
from passado.calls.entry import parse
from passado.calls.following import Subscription, subscription
from passado.formats import duel_files
from passado.match.locking import unlocked
from passado.match.match import Match
from passado.match.refusals import too_large
from passado.match.seating import Caller, Claimed, Keys
from passado.match.views import story_of
from passado.server.backend import backend_of, read_body
from passado.server.guards import bearer_key

T = TypeVar("T")

router = APIRouter()


class KeyBody(Body):
    key: str


class InviteBody(Body):
    invite: str


class HoldBody(Body):
    on_hold: bool


class VersionBody(Body):
    version: int


class MoveBody(VersionBody):
    move: str


def up_to(most: int) -> Callable[[int], None]:
    def check_size(size: int) -> None:
        if size > most:
            raise too_large(most)

    return check_size


def json_body(shape: type[T]) -> Any:
    """Read whatever the `Content-Type`, since `curl -d` calls everything a form."""
    adapter = TypeAdapter(shape)

    async def read(request: Request) -> T:
        return parse(adapter, await read_body(request, up_to(backend_of(request).limits.message_bytes)))

    return Depends(read)


async def admit(connection: HTTPConnection, id: str, key: str) -> Caller[Match]:
    backend = backend_of(connection)
    await backend.preload(id)
    return await backend.workers.quick(lambda: backend.service.admit(backend.service.matches.find(id), key))


async def key_holder(request: Request, id: str) -> Caller[Match]:
    return await admit(request, id, bearer_key(request))


KeyHolder = Annotated[Caller[Match], Depends(key_holder)]


def view_of(caller: Caller[Match]) -> dict[str, Any]:
    view, state = caller.at.view(caller.seat), caller.at.state
    return view.summary() | {
        "version": state.version,
        "on_hold": state.on_hold,
        "slip": caller.at.slip,
        "legal": [*view.legal],
        "labels": {choice.move: choice.label for choice in view.choices},
        "names": [fighter.name for fighter in view.fighters],
        "round": view.round,
        "turn": view.turn,
        "up_next": view.up_next,
        "prompt": view.prompt,
        "story": [{"text": passage.text} for passage in story_of(view, state.notices)],
    }


def quick(request: Request, work: Callable[[], T]) -> Awaitable[T]:
    return backend_of(request).workers.quick(work)


def slow(request: Request, work: Callable[[], T], queue: str | None = None) -> Awaitable[T]:
    backend = backend_of(request)
    return backend.slow(backend.sender(request), work, queue)


def as_json(value: object, status: int = 200) -> Response:
    return Response(to_json(value), status, media_type="application/json")


@router.get("/healthz")
async def health() -> Response:
    return as_json({"ok": True})


@router.post("/api/duels")
async def create(request: Request) -> Response:
    sender = backend_of(request).sender(request)
    sender.require_may_open()
    sender.service.file_rate.spend(sender.address)

    def open_duel(file: bytes) -> Keys:
        with unlocked():
            check_file(file)
            setup, moves = duel_files.parse(file, "the duel file")
        return sender.service.matches.open(setup, moves, by_guest=sender.is_guest)

    async with backend_of(request).body(request, sender, up_to(sender.service.limits.file_bytes)) as file:
        return as_json(await slow(request, partial(open_duel, file)), 201)


@router.post("/api/duels/{id}/seats")
async def claim(request: Request, id: str, body: Annotated[InviteBody, json_body(InviteBody)]) -> Response:
    service = backend_of(request).service

    def take_seat() -> Claimed:
        with service.reseating(service.matches.find(id)) as at:
            return at.claim(body.invite)

    await backend_of(request).preload(id)
    return as_json(await quick(request, take_seat))


@router.get("/api/duels/{id}")
async def look(request: Request, caller: KeyHolder) -> Response:
    return as_json(await quick(request, partial(view_of, caller)))


@router.delete("/api/duels/{id}")
async def delete(request: Request, caller: KeyHolder) -> Response:
    await quick(request, lambda: backend_of(request).service.matches.delete(caller.as_gm()))
    return Response(status_code=204)


@router.post("/api/duels/{id}/moves")
async def move(
    request: Request, caller: KeyHolder, body: Annotated[MoveBody, json_body(MoveBody)]
) -> Response:
    def play() -> dict[str, Any]:
        caller.at.play(body.move, caller.role, body.version)
        return view_of(caller)

    return as_json(await quick(request, play))


@router.post("/api/duels/{id}/undo")
async def undo(
    request: Request, caller: KeyHolder, body: Annotated[VersionBody, json_body(VersionBody)]
) -> Response:
    def take_back() -> dict[str, Any]:
        backend_of(request).service.undo(caller.as_gm(), body.version)
        return view_of(caller)

    return as_json(await slow(request, take_back, caller.at.id))


@router.post("/api/duels/{id}/slip")
async def slip(
    request: Request, caller: KeyHolder, body: Annotated[VersionBody, json_body(VersionBody)]
) -> Response:
    def take_back() -> dict[str, Any]:
        caller.at.take_back_slip(caller.role, body.version)
        return view_of(caller)

    return as_json(await slow(request, take_back, caller.at.id))


@router.post("/api/duels/{id}/hold")
async def hold(
    request: Request, caller: KeyHolder, body: Annotated[HoldBody, json_body(HoldBody)]
) -> Response:
    def set_hold() -> dict[str, Any]:
        caller.as_gm().hold(body.on_hold)
        return view_of(caller)

    return as_json(await quick(request, set_hold))


@router.post("/api/duels/{id}/hint")
async def hint(request: Request, caller: KeyHolder) -> Response:
    given = await slow(request, lambda: caller.at.hint(caller.role), caller.at.id)
    return as_json({"move": given.move, "reason": given.reason, "win_chance": given.win_chance})


@router.get("/api/duels/{id}/record")
async def record(request: Request, caller: KeyHolder) -> Response:
    def render() -> str:
        duel = caller.at.finished()
        with unlocked():
            return duel_files.render(duel.setup, duel.moves)

    return Response(await slow(request, render, caller.at.id), media_type="application/toml")


@router.websocket("/api/duels/{id}/live")
async def follow(socket: WebSocket, id: str) -> None:
    backend = backend_of(socket)

    async def subscribe(hello: bytes | str) -> Subscription:
        caller, told = await admit(socket, id, parse(TypeAdapter(KeyBody), hello).key), 0

        def each_new_version() -> dict[str, Any] | None:
            nonlocal told
            caller.at.role_of(caller.key)  # It may have died.
            told, before = caller.at.state.version, told
            return None if told == before else view_of(caller)

        return await backend.workers.quick(lambda: subscription(backend.service, caller, each_new_version))

    await backend.sockets.follow(socket, subscribe)
