"""A socket that tells one viewer of every change."""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import nullcontext, suppress

from fastapi import WebSocket, WebSocketDisconnect
from pydantic_core import to_json

from passado.calls.reading import Subscription
from passado.core.errors import PassadoError
from passado.match.jobs import as_job
from passado.match.refusals import RefusedError
from passado.server.dependencies import host_of
from passado.server.guards import status_of, worded
from passado.server.jobs import run

HELLO_SECONDS = 10
HEARTBEAT_SECONDS = 20  # a page cannot see a socket's own pings, so it is told again this often


async def follow(
    socket: WebSocket, subscribe: Callable[[bytes | str], Awaitable[Subscription]], *, page: bool = False
) -> None:
    """`subscribe` is given the socket's first message."""
    host, changed = host_of(socket), asyncio.Event()  # Nothing queues up behind a viewer who has stalled.
    await socket.accept()
    host.sockets += 1
    try:
        subscription = await subscribe(await _hello(socket))
        with (
            subscription.caller.watching(changed.set, host.limits.viewers_of_a_duel),
            host.bots.pausing(subscription.caller.at.id) if page else nullcontext(),
        ):
            await _report(socket, changed, subscription.news, HEARTBEAT_SECONDS if page else None)
    except PassadoError as error:
        with suppress(WebSocketDisconnect, RuntimeError):
            await socket.send_json(worded(socket, error))
            await socket.close(4000 + status_of(error))
    except WebSocketDisconnect:
        pass
    finally:
        host.sockets -= 1


async def _hello(socket: WebSocket) -> bytes | str:
    if host_of(socket).sockets > (most := host_of(socket).limits.sockets):
        raise RefusedError("too-many", f"This table has {most:,} viewers, which is its limit.")
    try:
        message = await asyncio.wait_for(socket.receive(), HELLO_SECONDS)
    except TimeoutError:
        raise RefusedError("no-key", 'Send {"key": KEY} first.') from None
    return message.get("text") or message.get("bytes") or ""


async def _report(
    socket: WebSocket, changed: asyncio.Event, news: Callable[[], object], heartbeat: float | None
) -> None:
    gone = asyncio.create_task(_wait_until_gone(socket))
    gone.add_done_callback(lambda _: changed.set())
    try:
        while not gone.done():
            changed.clear()
            if (message := await run(as_job(news()))) is not None:
                await socket.send_text((message if isinstance(message, bytes) else to_json(message)).decode())
            with suppress(TimeoutError):
                async with asyncio.timeout(heartbeat):
                    await changed.wait()
    finally:
        gone.cancel()


async def _wait_until_gone(socket: WebSocket) -> None:
    while (await socket.receive())["type"] != "websocket.disconnect":
        pass
