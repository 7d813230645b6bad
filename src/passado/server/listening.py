"""The listening socket, and how many others the system lets the table have."""

import socket
import sys
from contextlib import suppress

from passado.core.errors import PassadoError

THIS_MACHINE, EVERY_NETWORK = "127.0.0.1", "0.0.0.0"


def listen(address: str, port: int) -> socket.socket:
    try:
        listener = socket.create_server((address, port))
    except OSError as error:
        reason = (
            str(error.strerror).partition(" (")[0].lower()
        )  # os.strerror knows no socket errors on Windows
        raise PassadoError(
            f"cannot listen on port {port}: {reason}. Is Passado running already? If not, try another --port."
        ) from error
    # Connections inherit this. Without it an answer sent in two parts waits 40 ms between them.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def room_for_viewers(wanted: int) -> int:
    """Raise the limit of open files as far as it is needed and allowed. Half is left for calls and for files."""
    if sys.platform == "win32":  # which has no such limit
        return wanted
    import resource

    soft, hard = (
        2 * wanted if it == resource.RLIM_INFINITY else it
        for it in resource.getrlimit(resource.RLIMIT_NOFILE)
    )
    if soft < (needed := min(2 * wanted, hard)):
        with suppress(ValueError, OSError):
            resource.setrlimit(
                resource.RLIMIT_NOFILE, (needed, resource.getrlimit(resource.RLIMIT_NOFILE)[1])
            )
            soft = needed
    return min(wanted, soft // 2)
