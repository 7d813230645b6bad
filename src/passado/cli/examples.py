"""`passado examples`: list the bundled duels, or print one."""

from typing import Annotated

import typer

from passado.duel import files


def examples(name: Annotated[str | None, typer.Argument(help="The example to print.")] = None) -> None:
    """List the bundled duels, or print one to make your own."""
    if name is not None:
        print(files.example_text(name), end="")
        return
    for example in files.example_names():
        setup, _ = files.parse(files.example_text(example).encode(), example)
        print(f"{example:17}{setup.title}")
