"""The commands, and what they all share: exit status 2 for bad input, and never a traceback."""

import errno
import io
import os
import sys
from importlib import metadata
from typing import Annotated, NoReturn

import typer

from passado.cli.coach import advise, review
from passado.cli.examples import examples
from passado.cli.importing import import_actor
from passado.cli.odds import odds
from passado.cli.output import complain
from passado.cli.play import play
from passado.cli.replay import replay
from passado.cli.serve import serve
from passado.cli.solve import solve
from passado.core.errors import PassadoError

app = typer.Typer(add_completion=False, pretty_exceptions_enable=False, rich_markup_mode=None)
app.command()(serve)
app.command()(play)
app.command()(replay)
app.command()(odds)
app.command()(solve)
app.command()(advise)
app.command()(review)
app.command()(examples)
app.command("import")(import_actor)


@app.callback(invoke_without_command=True)
def passado(
    context: typer.Context,
    version: Annotated[bool, typer.Option("--version", help="Show the version and exit.")] = False,
) -> None:
    """A referee for sword fights played with cards. With no command, it opens the table in your browser."""
    if version:
        typer.echo(f"passado {metadata.version('passado')}")
        raise typer.Exit
    if context.invoked_subcommand is None:
        serve()


def is_closed_pipe(error: OSError) -> bool:
    """Windows calls it an invalid argument, as it does a bad file name."""
    on_windows = sys.platform == "win32" and error.errno == errno.EINVAL and error.filename is None
    return on_windows or isinstance(error, BrokenPipeError)


def prepare_streams() -> None:
    for name, mode in ("stdin", "r"), ("stdout", "w"), ("stderr", "w"):
        if (stream := getattr(sys, name)) is None:  # It was closed before Python started.
            setattr(sys, name, open(os.devnull, mode, encoding="utf-8"))  # noqa: PTH123, SIM115
        elif isinstance(stream, io.TextIOWrapper):
            # A pipe on Windows would otherwise use a code page that has no suits.
            stream.reconfigure(encoding=None if stream.isatty() else "utf-8", errors="replace")


def fail(status: int, complaint: str | None) -> NoReturn:
    if complaint:
        complain(complaint)
    for stream in sys.stdout, sys.stderr:
        try:
            stream.flush()
        except OSError:  # Python flushes once more as it exits, and would report the same fault.
            os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())
    sys.exit(status)


def main() -> None:
    prepare_streams()
    try:
        try:
            app(prog_name="passado")
        finally:
            sys.stdout.flush()
    except PassadoError as error:
        fail(2, str(error))
    except OSError as error:
        complaint = f"{error.filename or 'cannot finish'}: {error.strerror or error}"
        fail(1, None if is_closed_pipe(error) else complaint)
