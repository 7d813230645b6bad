"""What routes ask for: the host's parts, the caller, a body of bounded size."""

import asyncio
from collections.abc import Awaitable, Callable
from typing import Annotated, TypeVar

from fastapi import Depends, Request
from pydantic import TypeAdapter
from starlette.requests import HTTPConnection

from passado.calls.entry import parse
from passado.match.match import Match
from passado.match.refusals import Limits, too_large
from passado.match.seating import Caller
from passado.match.service import Service
from passado.match.store import Store
from passado.server.bots import BotTurns
from passado.server.jobs import run
from passado.server.lab import Lab
from passado.server.network import Network
from passado.server.tunnel import Tunnel

T = TypeVar("T")


class Host:
    def __init__(self, store: Store, limits: Limits, network: Network) -> None:
        self.limits, self.network, self.lab, self.bots = limits, network, Lab(), BotTurns()
        self.service = Service(store, limits, self.bots.wake)
        self.tunnel, self.sockets = Tunnel(network), 0
        self.reviewing = asyncio.Lock()  # many reviews at once would starve the duels in play

    async def admit(self, id: str, key: str) -> Caller[Match]:
        return await run(self.service.admit(self.service.matches.find(id), key))


def host_of(connection: HTTPConnection) -> Host:
    host: Host = connection.app.state.host
    return host


async def _key_holder(request: Request, id: str) -> Caller[Match]:
    scheme, _, key = request.headers.get("authorization", "").partition(" ")
    return await host_of(request).admit(id, key.strip() if scheme.lower() == "bearer" else "")


KeyHolder = Annotated[Caller[Match], Depends(_key_holder)]


async def _game_master(caller: KeyHolder) -> Caller[Match]:
    return Caller(caller.as_gm(), caller.key)


GameMaster = Annotated[Caller[Match], Depends(_game_master)]


def json_body(shape: type[T]) -> Callable[[Request], Awaitable[T]]:
    """Read whatever the `Content-Type`, since `curl -d` calls everything a form."""
    adapter = TypeAdapter(shape)

    async def read(request: Request) -> T:
        return parse(adapter, await read_body(request, host_of(request).limits.message_bytes))

    return read


async def read_body(request: Request, most: int) -> bytes:
    data = bytearray()
    async for chunk in request.stream():
        data += chunk
        if len(data) > most:
            raise too_large(min(most, host_of(request).limits.file_bytes))
    return bytes(data)
