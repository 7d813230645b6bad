"""Runs a command in a network namespace that has only loopback, where the system allows one.

python -m tests.loopback pytest -q
"""

import os
import shutil
import socket
import struct
import subprocess
import sys

SET_FLAGS, UP = 0x8914, 1  # SIOCSIFFLAGS and IFF_UP, from Linux's headers


def unshare():
    """The command that makes a namespace here, or None."""
    commands = (
        (["unshare", "--net"], ["unshare", "--net", "--map-root-user"]) if shutil.which("unshare") else ()
    )
    return next(
        (it for it in commands if not subprocess.run([*it, "true"], capture_output=True).returncode), None
    )


def bring_up_loopback():
    import fcntl

    with socket.socket() as probe:
        fcntl.ioctl(probe, SET_FLAGS, struct.pack("16sH22x", b"lo", UP))


if __name__ == "__main__":
    command = sys.argv[1:]
    if command[0] == "--inside":
        bring_up_loopback()
        command = command[1:]
    elif prefix := unshare():
        command = [*prefix, sys.executable, "-m", "tests.loopback", "--inside", *command]
    else:
        print("This system allows no network namespace, so the tests run without one.", file=sys.stderr)
    os.execvp(command[0], command)
