"""Listening: on this machine alone at first, and on the network once the table is shared."""

import asyncio
import logging
import socket
from collections import Counter
from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import Any

import uvicorn

from passado.core.errors import PassadoError
from passado.match.refusals import Limits, RefusedError
from passado.match.store import Store
from passado.server.app import create_app
from passado.server.backend import Backend
from passado.server.listening import EVERY_NETWORK, THIS_MACHINE, listen, room_for_viewers
from passado.server.network import Network, read_public_url

SHARED = "table.shared"
PING_SECONDS = 8  # A phone that has gone to sleep is seen to be away within twice this.

log = logging.getLogger(__name__)


class TableServer(uvicorn.Server):
    """Holds its port from the moment that it is made, so a browser can be sent there before `start`.

    Uvicorn has no public way to change where it listens. So this overrides its steps, and its version is capped.
    """

    def __init__(
        self,
        data: Path,
        port: int,
        *,
        share: bool | None = None,
        public_url: str | None = None,
        anyone: bool = False,
        limits: Limits | None = None,
    ) -> None:
        """With `share` left open, it listens as it did when it stopped, if play is under way."""
        limits = limits or Limits()
        self.limits = limits = replace(limits, sockets=room_for_viewers(limits.sockets))
        public_url = None if public_url is None else read_public_url(public_url)
        self._socket = listen(THIS_MACHINE, port)
        self.store, port = Store(data, limits), self._socket.getsockname()[1]
        reopened = share is None and was_in_shared_play(self.store)
        if share or reopened:
            self._socket.close()
            self._socket = listen(EVERY_NETWORK, port)
        self.network = Network(
            port, public_url, share or reopened, self._open_to_network, self.store.tell_listeners, reopened
        )
        self._remember_sharing()
        self.url, self.host_key = f"http://{THIS_MACHINE}:{port}/", self.store.host_key
        self.host_url = f"{self.url}#/host/{self.host_key}"
        self._backend = Backend(self.store, limits, self.network)
        self._backend.service.anyone = anyone
        self.tunnel = self._backend.tunnel
        self._others: dict[
            Any, str
        ] = {}  # each connection that is no viewer's with its address, the oldest first
        self._once_listening: Callable[[], Awaitable[object]] | None = None
        config = uvicorn.Config(
            create_app(self._backend),
            lifespan="off",
            log_level="warning",
            access_log=False,
            server_header=False,
            timeout_graceful_shutdown=2,
            timeout_keep_alive=30,
            ws_ping_interval=PING_SECONDS,
            ws_ping_timeout=PING_SECONDS,
            ws_max_size=limits.message_bytes,
            ws_per_message_deflate=False,  # it would cost each socket more memory than its duel takes
        )
        super().__init__(config)

    def start(self, once_listening: Callable[[], Awaitable[object]] | None = None) -> None:
        """Serve until interrupted, or until `once_listening` fails."""
        self._once_listening = once_listening
        self.run([self._socket])

    async def startup(self, sockets: list[socket.socket] | None = None) -> None:
        self._backend.bots.loop = asyncio.get_running_loop()
        await super().startup(sockets)
        if self._once_listening:
            try:
                await self._once_listening()
            except PassadoError:
                await self.shutdown(sockets)
                raise

    async def on_tick(self, counter: int) -> bool:
        # On Windows one failed accept closes the listening socket, as when a phone hangs up at the wrong
        # moment (python/cpython#93821). The other loop there cannot start the lab's process.
        if self._socket.fileno() == -1:
            with suppress(PassadoError):  # The next tick tries again.
                await self._listen_anew(EVERY_NETWORK if self.network.shared else THIS_MACHINE)
                log.warning("A connection could not be accepted, so the table listens anew.")
        self._shed_connections()
        return await super().on_tick(counter)

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        self._backend.lab.close()
        await self.tunnel.close()
        await super().shutdown(sockets)
        await self._backend.workers.quick(self.store.close)

    def _shed_connections(self) -> None:
        """Anyone can connect and say nothing. Where too many have, the busiest address loses its oldest."""
        connections, most = self.server_state.connections, self.limits.sockets // 2
        others = {it for it in connections if not is_viewer(it)} if len(connections) > most else set()
        ordered = [it for it in self._others if it in others] + [*others - self._others.keys()]
        self._others = {it: it.client[0] if it.client else "" for it in ordered}
        if (excess := len(ordered) - most) > 0:
            held = Counter(self._others.values())
            for connection in sorted(ordered, key=lambda it: -held[self._others[it]])[:excess]:
                connection.transport.abort()

    async def _open_to_network(self) -> None:
        if self.network.shared:
            return
        try:
            await self._listen_anew(EVERY_NETWORK)
        except PassadoError as error:
            await self._listen_anew(THIS_MACHINE)
            raise RefusedError("conflict", f"The table {error}") from error
        self.network.shared = True
        await self._backend.workers.quick(self._remember_sharing)

    async def _listen_anew(self, address: str) -> None:
        """Open connections stay as they are."""
        for listener in self.servers:
            with suppress(OSError, ValueError):  # Its socket may be gone already.
                listener.close()
        self._socket = listen(address, self.network.port)
        await super().startup([self._socket])

    def _remember_sharing(self) -> None:
        with suppress(RefusedError):  # a full disk
            self.store.keep(SHARED, self.network.shared)
        self.network.on_change()


def is_viewer(connection: object) -> bool:
    scope = getattr(connection, "scope", None) or {}
    return bool(scope.get("state", {}).get("is_viewer"))


def was_in_shared_play(store: Store) -> bool:
    try:
        return bool(store.kept(SHARED).value) and store.has_play_under_way()
    except RefusedError:  # Damage must not keep the table from starting.
        return False
