"""The page's transport: one route for its calls, and one socket for what it follows. These promise nothing."""

from functools import partial

from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route, WebSocketRoute
from starlette.websockets import WebSocket

from passado.calls import installed
from passado.calls.command import Addressed, Command, Keyed, Sender
from passado.calls.entry import Calls, check_size, parse
from passado.calls.following import Follow, Subscription
from passado.calls.reading import ReadReview
from passado.match.locking import unlocked
from passado.server.backend import Backend, backend_of
from passado.server.encoding import adapter_of, as_json

CALLS = Calls(installed)
SCENES = "scenes"  # The queue of their calls, any of which may have to replay duels.


async def call(request: Request) -> Response:
    backend = backend_of(request)
    sender = backend.sender(request)
    async with backend.body(request, sender, partial(check_size, sender)) as data:
        return as_json(await perform(backend, sender, await read(backend, sender, data)))


async def read(backend: Backend, sender: Sender, data: bytes) -> Command:
    if len(data) <= backend.limits.message_bytes:
        return CALLS.read(sender, data)
    return await backend.slow(sender, unlocked()(partial(CALLS.read, sender, data)))


async def perform(backend: Backend, sender: Sender, command: Command) -> object:
    if isinstance(command, installed.OnMachine):
        return await command.run((sender, backend))
    work = partial(command.perform, sender)
    if isinstance(command, Addressed):
        if command.of == "scene":
            return await backend.slow(sender, work, SCENES)
        await backend.preload(command.id)
    if not command.slow:
        return await backend.workers.quick(work)
    if not isinstance(command, Keyed):
        return await backend.slow(sender, work)
    await backend.workers.quick(partial(command.enter, sender))  # A wrong key gets no place in a queue.
    # Many reviews at once would starve the duels in play.
    return await backend.slow(sender, work, "reviews" if isinstance(command, ReadReview) else command.id)


async def follow(socket: WebSocket) -> None:
    backend = backend_of(socket)

    async def subscribe(hello: bytes | str) -> Subscription:
        wanted: Follow = parse(adapter_of(Follow), hello)
        sender = backend.sender(socket, wanted.key)
        if wanted.of == "scene":
            return await backend.workers.slow(partial(wanted.subscribe, sender), SCENES)
        if wanted.of == "duel":
            await backend.preload(wanted.id)
        return await backend.workers.quick(partial(wanted.subscribe, sender))

    await backend.sockets.follow(socket, subscribe, page=True)


ROUTES = [Route("/ui/call", call, methods=["POST"]), WebSocketRoute("/ui/live", follow)]
