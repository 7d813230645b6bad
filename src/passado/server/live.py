"""A socket that tells one viewer of every change."""

import asyncio
from collections.abc import Callable
from contextlib import suppress

from fastapi import WebSocket, WebSocketDisconnect
from pydantic_core import to_json

from passado.server.asking import Body, Caller, admit, hall_of, parse
from passado.server.refusals import RefusedError

HELLO_SECONDS = 10
BOT_PAUSE_SECONDS = 0.9  # while a page watches: long enough to see the cards turn over
HEARTBEAT_SECONDS = 20  # a page cannot see a socket's own pings, so it is told again this often

# Gives the next message for one viewer, or None where nothing has changed for them.
Reporter = Callable[[], object]


class Hello(Body):
    key: str


async def follow(
    socket: WebSocket, id: str, reporter: Callable[[Caller], Reporter], *, page: bool = False
) -> None:
    hall = hall_of(socket)
    await socket.accept()
    hall.sockets += 1
    try:
        caller = await _greet(socket, id)
        with caller.room.watched(BOT_PAUSE_SECONDS if page else 0) as changed:
            await _report(socket, changed, reporter(caller), HEARTBEAT_SECONDS if page else None)
    except RefusedError as error:
        with suppress(WebSocketDisconnect, RuntimeError):
            await socket.send_json({"error": str(error)})
            await socket.close(4000 + error.status)
    except WebSocketDisconnect:
        pass
    finally:
        hall.sockets -= 1


async def _greet(socket: WebSocket, id: str) -> Caller:
    hall = hall_of(socket)
    if hall.sockets > hall.limits.sockets:
        raise RefusedError(429, f"This table has {hall.limits.sockets:,} viewers, which is its limit.")
    try:
        message = await asyncio.wait_for(socket.receive(), HELLO_SECONDS)
    except TimeoutError:
        raise RefusedError(401, 'Send {"key": KEY} first.') from None
    caller = await admit(hall, id, parse(Hello, message.get("text") or message.get("bytes") or "").key)
    # A crowd of spectators must not shut the players out.
    if caller.role == "watch" and len(caller.room.viewers) >= (most := hall.limits.viewers_of_a_duel):
        raise RefusedError(429, f"This duel has {most} viewers, which is its limit.")
    return caller


async def _report(socket: WebSocket, changed: asyncio.Event, news: Reporter, heartbeat: float | None) -> None:
    gone = asyncio.create_task(_wait_until_gone(socket))
    gone.add_done_callback(lambda _: changed.set())
    try:
        while not gone.done():
            changed.clear()
            if (message := news()) is not None:
                await socket.send_text(to_json(message).decode())
            with suppress(TimeoutError):
                async with asyncio.timeout(heartbeat):
                    await changed.wait()
    finally:
        gone.cancel()


async def _wait_until_gone(socket: WebSocket) -> None:
    while (await socket.receive())["type"] != "websocket.disconnect":
        pass
