"""The page's transport: one route for its calls, and one socket for what it follows. These promise nothing."""

from functools import partial

from fastapi import APIRouter, Request, Response, WebSocket
from pydantic import TypeAdapter
from pydantic_core import to_json

from passado.calls import installed
from passado.calls.command import Addressed, Command, Keyed, Sender
from passado.calls.entry import Calls, check_size, parse
from passado.calls.following import Follow, Subscription
from passado.calls.reading import ReadReview
from passado.match.locking import unlocked
from passado.server.backend import Backend, backend_of

CALLS = Calls(installed)
FOLLOW = TypeAdapter(Follow)

router = APIRouter(prefix="/ui")


@router.post("/call")
async def call(request: Request) -> Response:
    backend = backend_of(request)
    sender = backend.sender(request)
    async with backend.body(request, sender, partial(check_size, sender)) as data:
        reply = await perform(backend, sender, await read(backend, sender, data))
    return Response(to_json(reply), media_type="application/json")


async def read(backend: Backend, sender: Sender, data: bytes) -> Command:
    if len(data) <= backend.limits.message_bytes:
        return CALLS.read(sender, data)
    return await backend.slow(sender, unlocked()(partial(CALLS.read, sender, data)))


async def perform(backend: Backend, sender: Sender, command: Command) -> object:
    if isinstance(command, installed.OnMachine):
        return await command.run((sender, backend))
    if isinstance(command, Addressed) and command.of == "duel":
        await backend.preload(command.id)
    work = partial(command.perform, sender)
    if not command.slow:
        return await backend.workers.quick(work)
    if not isinstance(command, Keyed):
        return await backend.slow(sender, work)
    await backend.workers.quick(partial(command.enter, sender))  # A wrong key gets no place in a queue.
    # Many reviews at once would starve the duels in play.
    return await backend.slow(sender, work, "reviews" if isinstance(command, ReadReview) else command.id)


@router.websocket("/live")
async def follow(socket: WebSocket) -> None:
    backend = backend_of(socket)

    async def subscribe(hello: bytes | str) -> Subscription:
        wanted = parse(FOLLOW, hello)
        if wanted.of == "duel":
            await backend.preload(wanted.id)
        return await backend.workers.quick(partial(wanted.subscribe, backend.sender(socket, wanted.key)))

    await backend.sockets.follow(socket, subscribe, page=True)
