"""All that the routes share, and how they learn who is asking."""

from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from functools import partial
from typing import Any

from starlette.requests import HTTPConnection, Request

from passado.calls.command import Sender
from passado.match.refusals import Limits, RefusedError
from passado.match.service import Service
from passado.match.store import Store
from passado.server.bots import BotTurns
from passado.server.guards import address_of, bearer_key, is_this_machine
from passado.server.lab import Lab
from passado.server.live import Sockets
from passado.server.network import Network
from passado.server.tunnel import Tunnel
from passado.server.workers import GUESTS, T, Workers

GUESTS_LARGE_BODIES = 8  # at once


class Backend:
    def __init__(self, store: Store, limits: Limits, network: Network) -> None:
        self.limits, self.network, self.tunnel = limits, network, Tunnel(network)
        self.workers, self.lab = Workers(), Lab()
        self.bots = BotTurns(self.workers)
        self.sockets = Sockets(self.workers, self.bots, limits.sockets)
        self.service = Service(store, limits, self.bots.wake)
        self._guests_large_bodies = 0

    def sender(self, connection: HTTPConnection, key: str | None = None) -> Sender:
        is_host = self.service.is_host(bearer_key(connection) if key is None else key)
        return Sender(
            self.service,
            "host" if is_host else address_of(connection),  # Behind a proxy, all may have one address.
            is_host,
            is_guest=self.network.is_open_to_others and not is_host,
            network=lambda: self.network.addresses(is_host, is_this_machine(connection)),
        )

    @asynccontextmanager
    async def body(
        self, request: Request, sender: Sender, check_size: Callable[[int], None]
    ) -> AsyncIterator[bytes]:
        """It is in memory for as long as it takes to send and to answer, so guests may have only a few large ones."""
        declared = request.headers.get("content-length", "")
        counts = sender.is_guest and not (declared.isdecimal() and int(declared) <= self.limits.message_bytes)
        if counts and self._guests_large_bodies >= GUESTS_LARGE_BODIES:
            raise RefusedError("too-many", "The table is busy. Try again in a moment.")
        self._guests_large_bodies += counts
        try:
            yield await read_body(request, check_size)
        finally:
            self._guests_large_bodies -= counts

    async def slow(self, sender: Sender, work: Callable[[], T], queue: str | None = None) -> T:
        """Guests share one queue, unless their key has earned them another. The host's work waits for nobody."""
        if sender.is_guest:
            return await self.workers.slow(work, queue or GUESTS, f"{sender.address} {queue}")
        return await self.workers.slow(work, queue)

    async def preload(self, duel: str) -> None:
        """Duels are replayed one at a time, so viewers who come together wait for one replay."""
        if duel not in self.service.matches.loaded:
            await self.workers.slow(partial(self.service.matches.preload, duel), "loading")

    async def share(self) -> None:
        await self.network.open()

    async def go_online(self) -> None:
        await self.tunnel.open()

    async def ask_lab(self, question: dict[str, Any], by_guest: bool) -> dict[str, Any]:
        return await self.lab.ask(question, by_guest)


def backend_of(connection: HTTPConnection) -> Backend:
    backend: Backend = connection.app.state.backend
    return backend


async def read_body(request: Request, check_size: Callable[[int], None]) -> bytes:
    data = bytearray()
    async for chunk in request.stream():
        data += chunk
        check_size(len(data))
    return bytes(data)
