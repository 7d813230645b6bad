"""Output that cannot be written ends a command with a message at most, and never with a traceback."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

# Each prints in another way: through Typer, `print`, `writelines` and Rich.
COMMANDS = ["--help", "solve feint --json", "replay worked-examples", "play feint --bots bold,bold --seed 1"]
has_a_full_disk = pytest.mark.skipif(not Path("/dev/full").exists(), reason="this system has no /dev/full")


def run(command, **streams):
    streams = {"stdin": subprocess.DEVNULL, "stderr": subprocess.PIPE} | streams
    done = subprocess.run([sys.executable, "-m", "passado", *command.split()], text=True, **streams)
    return done.returncode, done.stderr


@has_a_full_disk
@pytest.mark.parametrize("command", COMMANDS)
def test_a_full_disk_is_named(command):
    with Path("/dev/full").open("w") as full:
        assert run(command, stdout=full) == (1, "passado: cannot finish: No space left on device\n")


@has_a_full_disk
def test_bad_input_keeps_its_status_when_the_complaint_cannot_be_written():
    with Path("/dev/full").open("w") as full:
        assert run("replay nowhere.toml", stderr=full)[0] == 2


def test_a_closed_pipe_ends_a_command_quietly():
    reading, writing = os.pipe()
    os.close(reading)
    with os.fdopen(writing, "w") as pipe:
        assert run("replay worked-examples", stdout=pipe) == (1, "")


@pytest.mark.skipif(sys.platform == "win32", reason="Windows cannot close a child's output before it starts")
def test_a_command_runs_with_no_output_at_all():
    assert run("replay worked-examples", preexec_fn=lambda: os.close(1)) == (0, "")
