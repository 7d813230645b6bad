"""An address on the internet for the evening, from Cloudflare's `cloudflared` program."""

import asyncio
import logging
import platform
import re
import shutil
import subprocess
import sys
from contextlib import suppress
from pathlib import Path

from passado.match.refusals import RefusedError
from passado.server.network import Network

PATIENCE_SECONDS = 30
CONFIGURATION = Path(__file__).with_name("cloudflared.yml")
# The address stands alone in a box of the log. A failure names the service's own, in a sentence.
ADDRESS = re.compile(r"\|\s+(https://[\w.-]+)\s+\|")
CONNECTED = "Registered tunnel connection"
INSTALLERS = {"darwin": "brew install cloudflared", "win32": "winget install --id Cloudflare.cloudflared"}
DOWNLOAD = (
    "curl -fL --create-dirs -o ~/.local/bin/cloudflared https://github.com/cloudflare/cloudflared/releases/"
    "latest/download/cloudflared-linux-{machine} && chmod +x ~/.local/bin/cloudflared"
)

log = logging.getLogger(__name__)


def install_line() -> str:
    machine = {"x86_64": "amd64", "aarch64": "arm64", "armv7l": "arm"}.get(platform.machine(), "386")
    return INSTALLERS.get(sys.platform) or DOWNLOAD.format(machine=machine)


def find_cloudflared() -> str:
    if (program := shutil.which("cloudflared")) is None:
        reason = f"This needs the free program cloudflared. Install it with: {install_line()}"
        raise RefusedError("conflict", reason)
    return program


class Tunnel:
    """The table has its address for as long as the program runs, and no longer."""

    def __init__(self, network: Network) -> None:
        self._network, self._turn = network, asyncio.Lock()
        self._keeper: asyncio.Task[None] | None = None

    async def open(self) -> None:
        async with self._turn:
            if self._network.public_url:
                return
            ready: asyncio.Future[str | None] = asyncio.get_running_loop().create_future()
            self._keeper = asyncio.create_task(self._keep(await self._start(), ready))
            try:
                complaint = await asyncio.wait_for(ready, PATIENCE_SECONDS)
            except TimeoutError:
                complaint = f"it was not connected after {PATIENCE_SECONDS} seconds"
            if complaint is not None:
                await self.close()
                reason = f"cloudflared gave no address: {complaint}. Is this computer on the internet?"
                raise RefusedError("conflict", reason)

    async def close(self) -> None:
        if self._keeper:
            self._keeper.cancel()
            await asyncio.wait([self._keeper])

    async def _start(self) -> asyncio.subprocess.Process:
        program = find_cloudflared()
        # Its first choice is QUIC, which networks that block UDP keep waiting.
        here = f"http://127.0.0.1:{self._network.port}"
        arguments = [
            "tunnel",
            "--config",
            str(CONFIGURATION),
            "--no-autoupdate",
            "--protocol",
            "http2",
            "--url",
            here,
        ]
        try:
            return await asyncio.create_subprocess_exec(
                program,
                *arguments,
                stdin=subprocess.DEVNULL,
                stdout=subprocess.PIPE,
                stderr=subprocess.STDOUT,
            )
        except OSError as error:
            raise RefusedError("conflict", f"{program} cannot be started: {error.strerror}.") from error

    async def _keep(self, program: asyncio.subprocess.Process, ready: asyncio.Future[str | None]) -> None:
        """Read its log to the end, since a full pipe would stop it. `ready` gets None, or else its last words."""
        assert program.stdout
        address, line = None, "it stopped"
        try:
            async for data in program.stdout:
                line = data.decode(errors="replace").strip() or line
                if found := ADDRESS.search(line):
                    address = f"{found[1]}/"
                elif address and CONNECTED in line and not ready.done():
                    self._network.publish_at(address)
                    ready.set_result(None)
            if not ready.done():
                ready.set_result(line.rstrip("."))
            else:
                log.warning("cloudflared has stopped, so %s no longer leads here.", address)
        finally:
            self._network.publish_at(None)
            with suppress(ProcessLookupError):
                program.kill()
            await program.wait()
