"""A real TURN server, on loopback."""

import shutil
import socket
import subprocess
from contextlib import contextmanager
from pathlib import Path

from tests.server.harness import eventually
from tests.web.webkit import free_port

FLAGS = "-n -L 127.0.0.1 -E 127.0.0.1 -a -u club:secret -r test --allow-loopback-peers --no-cli --no-tls --no-dtls -m 1"


def is_listening(port: int) -> bool:
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


@contextmanager
def coturn(folder: Path):
    """Gives its entry for connections.json."""
    assert shutil.which("turnserver"), "The tests need coturn: `make coturn` installs it."
    port = free_port()
    files = [f"--pidfile={folder}/pid", f"--db={folder}/users", "--log-file=stdout"]
    with (folder / "coturn.log").open("w") as log:
        server = subprocess.Popen(
            ["turnserver", *FLAGS.split(), "-p", str(port), *files], stdout=log, stderr=log
        )
    try:
        eventually(lambda: is_listening(port))
        yield {"urls": f"turn:127.0.0.1:{port}", "username": "club", "credential": "secret"}
    finally:
        server.kill()
        server.wait()
