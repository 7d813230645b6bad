"""Sockets, each of which tells one viewer of every change."""

import asyncio
from collections.abc import Awaitable, Callable, Iterator
from contextlib import ExitStack, contextmanager, nullcontext, suppress
from functools import partial

from starlette.websockets import WebSocket, WebSocketDisconnect

from passado.calls.following import Subscription
from passado.core.errors import PassadoError
from passado.match.refusals import RefusedError
from passado.server.bots import BotTurns
from passado.server.encoding import as_text
from passado.server.guards import status_of, worded
from passado.server.workers import Workers

HELLO_SECONDS = 10
HEARTBEAT_SECONDS = 20  # a page cannot see a socket's own pings, so it is told again this often


class Sockets:
    def __init__(self, workers: Workers, bots: BotTurns, most: int) -> None:
        self._workers, self._bots, self._most = workers, bots, most
        self._viewers: list[bool] = []  # for each, whether it is a guest's

    async def follow(
        self,
        socket: WebSocket,
        subscribe: Callable[[bytes | str], Awaitable[Subscription]],
        *,
        page: bool = False,
    ) -> None:
        """`subscribe` is given the socket's first message."""
        await socket.accept()
        try:
            subscription = await subscribe(await hello(socket))
            with (
                self._counted(socket, subscription.by_guest),
                self._bots.pausing(subscription.id) if page else nullcontext(),
            ):
                await self._report(socket, subscription, HEARTBEAT_SECONDS if page else None)
        except PassadoError as error:
            with suppress(WebSocketDisconnect, RuntimeError):
                await socket.send_json(worded(socket, error))
                await socket.close(4000 + status_of(error))
        except WebSocketDisconnect:
            pass

    @contextmanager
    def _counted(self, socket: WebSocket, by_guest: bool) -> Iterator[None]:
        if len(self._viewers) >= self._most:
            raise RefusedError("too-many", f"This table has {self._most:,} viewers, which is its limit.")
        if by_guest and sum(self._viewers) >= (half := self._most // 2):
            raise RefusedError(
                "too-many", f"This table has {half:,} guests and spectators, which is its limit."
            )
        self._viewers.append(by_guest)
        socket.state.is_viewer = True
        try:
            yield
        finally:
            self._viewers.remove(by_guest)
            socket.state.is_viewer = False

    async def _report(self, socket: WebSocket, subscription: Subscription, heartbeat: float | None) -> None:
        changed, leaving = asyncio.Event(), ExitStack()  # Nothing queues up behind a viewer who has stalled.
        listener = partial(asyncio.get_running_loop().call_soon_threadsafe, changed.set)
        gone = asyncio.create_task(wait_until_gone(socket))
        gone.add_done_callback(lambda _: changed.set())
        try:
            await self._workers.quick(lambda: leaving.enter_context(subscription.watching(listener)))
            while not gone.done():
                changed.clear()
                if (message := await self._workers.quick(subscription.news)) is not None:
                    await socket.send_text(as_text(message))
                with suppress(TimeoutError):
                    async with asyncio.timeout(heartbeat):
                        await changed.wait()
        finally:
            gone.cancel()
            await self._workers.quick(leaving.close)


async def hello(socket: WebSocket) -> bytes | str:
    try:
        message = await asyncio.wait_for(socket.receive(), HELLO_SECONDS)
    except TimeoutError:
        raise RefusedError("no-key", 'Send {"key": KEY} first.') from None
    return message.get("text") or message.get("bytes") or ""


async def wait_until_gone(socket: WebSocket) -> None:
    while (await socket.receive())["type"] != "websocket.disconnect":
        pass
