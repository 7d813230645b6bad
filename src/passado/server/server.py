"""Listening: on this machine alone at first, and on the network once the table is shared."""

import os
import socket
from pathlib import Path

import uvicorn

from passado.core.errors import PassadoError
from passado.match.refusals import Limits, RefusedError
from passado.match.store import Store
from passado.server.app import create_app
from passado.server.dependencies import Host
from passado.server.network import Network, read_public_url

THIS_MACHINE, EVERY_NETWORK = "127.0.0.1", "0.0.0.0"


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
        self._socket = _listen(EVERY_NETWORK if share else THIS_MACHINE, port)
        self.store = Store(data, limits)
        self.network = Network(self._socket.getsockname()[1], public_url, share, self._open_to_network)
        self.url = f"http://{THIS_MACHINE}:{self.network.port}/"
        self._host = Host(self.store, limits, self.network)
        config = uvicorn.Config(
            create_app(self._host),
            lifespan="off",
            log_level="warning",
            access_log=False,
            server_header=False,
            timeout_graceful_shutdown=2,
            timeout_keep_alive=30,
            ws_max_size=limits.message_bytes,
            ws_per_message_deflate=False,  # it would cost each socket more memory than its duel takes
        )
        super().__init__(config)

    def start(self) -> None:
        """Serve until interrupted."""
        self.run([self._socket])

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        self._host.lab.close()
        await super().shutdown(sockets)
        self.store.close()

    async def _open_to_network(self) -> None:
        """Swap the listening socket for a wider one. Open connections stay as they are."""
        for listener in self.servers:
            listener.close()
        try:
            wider = _listen(EVERY_NETWORK, self.network.port)
        except PassadoError as error:
            await self.startup([_listen(THIS_MACHINE, self.network.port)])
            raise RefusedError("conflict", f"The table {error}") from error
        self.network.shared = True
        await self.startup([wider])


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
