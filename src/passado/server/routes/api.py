"""The public HTTP API. Everything here is a promise: see docs/http-api.md."""

from collections.abc import Awaitable, Callable
from functools import partial
from typing import Any, TypeVar

from pydantic import TypeAdapter
from starlette.requests import HTTPConnection, Request
from starlette.responses import Response
from starlette.routing import Route, WebSocketRoute
from starlette.websockets import WebSocket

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
from passado.server.encoding import adapter_of, as_json
from passado.server.guards import bearer_key

T = TypeVar("T")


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


async def body_of(request: Request, shape: type[T]) -> T:
    """Read whatever the `Content-Type`, since `curl -d` calls everything a form."""
    adapter: TypeAdapter[T] = adapter_of(shape)
    return parse(adapter, await read_body(request, up_to(backend_of(request).limits.message_bytes)))


async def admit(connection: HTTPConnection, key: str | None = None) -> Caller[Match]:
    """A socket has no header to carry its key."""
    backend, id = backend_of(connection), connection.path_params["id"]
    key = bearer_key(connection) if key is None else key
    await backend.preload(id)
    return await backend.workers.quick(lambda: backend.service.admit(backend.service.matches.find(id), key))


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


def then_view(caller: Caller[Match], change: Callable[[], object]) -> Callable[[], Response]:
    def work() -> Response:
        change()
        return as_json(view_of(caller))

    return work


async def health(_: Request) -> Response:
    return as_json({"ok": True})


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


async def claim(request: Request) -> Response:
    service, id = backend_of(request).service, request.path_params["id"]
    body = await body_of(request, InviteBody)

    def take_seat() -> Claimed:
        with service.reseating(service.matches.find(id)) as at:
            return at.claim(body.invite)

    await backend_of(request).preload(id)
    return as_json(await quick(request, take_seat))


async def look(request: Request) -> Response:
    return as_json(await quick(request, partial(view_of, await admit(request))))


async def delete(request: Request) -> Response:
    caller = await admit(request)
    await quick(request, lambda: backend_of(request).service.matches.delete(caller.as_gm()))
    return Response(status_code=204)


async def move(request: Request) -> Response:
    caller, body = await admit(request), await body_of(request, MoveBody)
    return await quick(
        request, then_view(caller, lambda: caller.at.play(body.move, caller.role, body.version))
    )


async def undo(request: Request) -> Response:
    caller, body = await admit(request), await body_of(request, VersionBody)
    work = then_view(caller, lambda: backend_of(request).service.undo(caller.as_gm(), body.version))
    return await slow(request, work, caller.at.id)


async def slip(request: Request) -> Response:
    caller, body = await admit(request), await body_of(request, VersionBody)
    work = then_view(caller, lambda: caller.at.take_back_slip(caller.role, body.version))
    return await slow(request, work, caller.at.id)


async def hold(request: Request) -> Response:
    caller, body = await admit(request), await body_of(request, HoldBody)
    return await quick(request, then_view(caller, lambda: caller.as_gm().hold(body.on_hold)))


async def hint(request: Request) -> Response:
    caller = await admit(request)
    given = await slow(request, lambda: caller.at.hint(caller.role), caller.at.id)
    return as_json({"move": given.move, "reason": given.reason, "win_chance": given.win_chance})


async def record(request: Request) -> Response:
    caller = await admit(request)

    def render() -> str:
        duel = caller.at.finished()
        with unlocked():
            return duel_files.render(duel.setup, duel.moves)

    return Response(await slow(request, render, caller.at.id), media_type="application/toml")


async def follow(socket: WebSocket) -> None:
    backend = backend_of(socket)

    async def subscribe(hello: bytes | str) -> Subscription:
        caller, told = await admit(socket, parse(adapter_of(KeyBody), hello).key), 0

        def each_new_version() -> dict[str, Any] | None:
            nonlocal told
            caller.at.role_of(caller.key)  # It may have died.
            told, before = caller.at.state.version, told
            return None if told == before else view_of(caller)

        return await backend.workers.quick(lambda: subscription(backend.service, caller, each_new_version))

    await backend.sockets.follow(socket, subscribe)


ROUTES = [
    Route("/healthz", health),
    Route("/api/duels", create, methods=["POST"]),
    Route("/api/duels/{id}", look),
    Route("/api/duels/{id}", delete, methods=["DELETE"]),
    Route("/api/duels/{id}/seats", claim, methods=["POST"]),
    Route("/api/duels/{id}/moves", move, methods=["POST"]),
    Route("/api/duels/{id}/undo", undo, methods=["POST"]),
    Route("/api/duels/{id}/slip", slip, methods=["POST"]),
    Route("/api/duels/{id}/hold", hold, methods=["POST"]),
    Route("/api/duels/{id}/hint", hint, methods=["POST"]),
    Route("/api/duels/{id}/record", record),
    WebSocketRoute("/api/duels/{id}/live", follow),
]
