"""`passado import`: a Foundry actor as a character file."""

import sys
from pathlib import Path
from typing import Annotated

import typer

from passado.adapters import foundry
from passado.core.errors import DuelFileError
from passado.formats.characters import render_character
from passado.formats.duel_files import blamed_on
from passado.formats.toml import read_bytes, write_whole


def import_actor(
    file: Annotated[str, typer.Argument(help="What Export Data wrote for a Castle Falkenstein actor.")],
    out: Annotated[Path | None, typer.Option(metavar="FILE", help="Save it, instead of printing it.")] = None,
) -> None:
    """Print a Foundry VTT actor as a character file.

    It says what was taken and what was left out.
    """
    with blamed_on(file):
        imported = foundry.import_actor(read_bytes(Path(file)))
        if out and out.exists() and out.samefile(file):
            raise DuelFileError("--out would overwrite the export itself: name another file")
    if out:
        write_whole(out, render_character(imported.character))
    else:
        print(render_character(imported.character), end="", flush=True)
    # On standard error, so that what is printed can be sent straight to a file.
    for heading, lines in (("Taken", imported.taken or ["only the name"]), ("Left out", imported.left_out)):
        print(f"\n{heading}:", *lines, sep="\n  ", file=sys.stderr)
