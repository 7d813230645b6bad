"""`passado solve`: the best play of a variant, kept for `master`, and a verdict on it."""

import json
import sys
from dataclasses import asdict
from typing import Annotated

import typer

from passado.cli.odds import spare_the_collector
from passado.cli.output import console, title_of
from passado.core.errors import PassadoError
from passado.core.setup import Setup
from passado.formats import duel_files
from passado.lab import solving


def solve(
    source: Annotated[str, typer.Argument(metavar="FILE", help="A duel file, or the name of an example.")],
    as_json: Annotated[bool, typer.Option("--json", help="Print one object.")] = False,
) -> None:
    """Work out and keep the best play of a feint duel's variant."""
    spare_the_collector()
    setup, _ = duel_files.read(source)
    try:
        findings = solved_with_progress(setup)
    except PassadoError as error:
        raise PassadoError(f"{source}: {error}") from error
    if as_json:
        print(json.dumps(asdict(findings) | {"notes": findings.sentences}))
    else:
        report(setup, findings)


def solved_with_progress(setup: Setup) -> solving.Findings:
    from rich.console import Console
    from rich.progress import Progress

    quiet = not sys.stderr.isatty()
    with Progress(
        console=Console(stderr=True), transient=True, redirect_stdout=False, disable=quiet
    ) as progress:
        task = progress.add_task("Solving", total=1)
        return solving.solve(setup, lambda done: progress.update(task, completed=done))


def report(setup: Setup, findings: solving.Findings) -> None:
    # Imported here, so that the other commands start without NumPy.
    from passado.cli.odds_report import show_verdict
    from passado.lab.simulation.runs import Effort
    from passado.lab.verdicts import verdict_on

    screen = console()
    how = f"Solved in {findings.seconds:.0f} s" if findings.seconds else "Solved already"
    screen.print(title_of(setup), style="bold")
    screen.print(f"{how}. master, the coach and the lab play it so.", *findings.sentences, "", sep="\n")
    show_verdict(verdict_on(setup, Effort()))
