"""`passado examples`: list the bundled duels, or print one."""

from typing import Annotated

import typer

from passado.formats import duel_files


def examples(name: Annotated[str | None, typer.Argument(help="The example to print.")] = None) -> None:
    """List the bundled duels, or print one to make your own."""
    if name is not None:
        print(duel_files.example_text(name), end="")
        return
    for example in duel_files.example_names():
        setup, _ = duel_files.parse(duel_files.example_text(example).encode(), example)
        print(f"{example:17}{setup.title}")
