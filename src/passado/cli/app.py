"""The commands, and what they all share: exit status 2 for bad input, and never a traceback."""

import io
import os
import sys

import typer

from passado.cli.examples import examples
from passado.cli.output import complain
from passado.cli.replay import replay
from passado.duel.errors import PassadoError

app = typer.Typer(add_completion=False, pretty_exceptions_enable=False, rich_markup_mode=None)
app.command()(replay)
app.command()(examples)


def main() -> None:
    for stream in (sys.stdin, sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            # A pipe on Windows would otherwise use a code page that has no suits.
            stream.reconfigure(encoding=None if stream.isatty() else "utf-8", errors="replace")
    try:
        try:
            app(prog_name="passado")
        finally:
            sys.stdout.flush()
    except PassadoError as error:
        complain(error)
        sys.exit(2)
    except BrokenPipeError:
        # Python flushes once more as it exits, and would complain of the pipe again.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        sys.exit(1)
