"""Listening: on this machine alone at first, and on the network once the table is shared."""

import os
import socket
from contextlib import suppress
from pathlib import Path

import uvicorn

from passado.core.errors import PassadoError
from passado.match.refusals import Limits, RefusedError
from passado.match.store import Store
from passado.server.app import create_app
from passado.server.dependencies import Host
from passado.server.network import Network, read_public_url

THIS_MACHINE, EVERY_NETWORK = "127.0.0.1", "0.0.0.0"
SHARED = "table.shared"
PING_SECONDS = 8  # A phone that has gone to sleep is seen to be away within twice this.


class TableServer(uvicorn.Server):
    """Holds its port from the moment that it is made, so a browser can be sent there before `start`."""

    def __init__(
        self,
        data: Path,
        port: int,
        *,
        share: bool = False,
        public_url: str | None = None,
        limits: Limits | None = None,
    ) -> None:
        limits = limits or Limits()
        public_url = None if public_url is None else read_public_url(public_url)
        self._socket = _listen(THIS_MACHINE, port)
        self.store, port = Store(data, limits), self._socket.getsockname()[1]
        was_shared = bool(self.store.kept(SHARED).value)
        reopened = was_shared and not share and self.store.has_play_under_way()
        if share or reopened:
            self._socket.close()
            self._socket = _listen(EVERY_NETWORK, port)
        self.network = Network(port, public_url, share or reopened, self._open_to_network, reopened)
        if self.network.shared != was_shared:
            self._remember_sharing()
        self.url, self.host_key = f"http://{THIS_MACHINE}:{port}/", self.store.host_key
        self.host_url = f"{self.url}#/host/{self.host_key}"
        self._host = Host(self.store, limits, self.network)
        config = uvicorn.Config(
            create_app(self._host),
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

    def start(self) -> None:
        """Serve until interrupted."""
        self.run([self._socket])

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        self._host.lab.close()
        await self._host.tunnel.close()
        await super().shutdown(sockets)
        self.store.close()

    async def _open_to_network(self) -> None:
        """Swap the listening socket for a wider one. Open connections stay as they are."""
        if self.network.shared:
            return
        for listener in self.servers:
            listener.close()
        try:
            wider = _listen(EVERY_NETWORK, self.network.port)
        except PassadoError as error:
            await self.startup([_listen(THIS_MACHINE, self.network.port)])
            raise RefusedError("conflict", f"The table {error}") from error
        self.network.shared = True
        self._remember_sharing()
        await self.startup([wider])

    def _remember_sharing(self) -> None:
        with suppress(RefusedError):  # a full disk
            self.store.keep(SHARED, self.network.shared)


def _listen(host: str, port: int) -> socket.socket:
    try:
        listener = socket.create_server((host, port))
    except OSError as error:
        reason = os.strerror(error.errno or 0).lower()
        raise PassadoError(
            f"cannot listen on port {port}: {reason}. Is Passado running already? If not, try another --port."
        ) from error
    # Connections inherit this. Without it an answer sent in two parts waits 40 ms between them.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener
