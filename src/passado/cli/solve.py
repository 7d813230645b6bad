"""`passado solve`: the best play of a variant, kept for `master`, and a verdict on it."""

import json
from dataclasses import asdict
from typing import Annotated

import typer

from passado.cli.odds import spare_the_collector
from passado.cli.output import console, progress_bar, title_of
from passado.core.errors import PassadoError
from passado.core.setup import Setup
from passado.formats import duel_files
from passado.lab import solver


def solve(
    source: Annotated[str, typer.Argument(metavar="FILE", help="A duel file, or the name of an example.")],
    as_json: Annotated[bool, typer.Option("--json", help="Print one object.")] = False,
) -> None:
    """Work out and keep the best play of a feint duel's variant."""
    spare_the_collector()
    setup, _ = duel_files.read(source)
    try:
        with progress_bar() as progress:
            task = progress.add_task("solving", total=1)
            evaluation = solver.solve(setup, lambda done: progress.update(task, completed=done))
    except PassadoError as error:
        raise PassadoError(f"{source}: {error}") from error
    if as_json:
        print(json.dumps(asdict(evaluation) | {"notes": evaluation.sentences}))
    else:
        report(setup, evaluation)


def report(setup: Setup, evaluation: solver.Evaluation) -> None:
    # Imported here, so that the other commands start without NumPy.
    from passado.cli.odds_report import show_verdict
    from passado.lab.simulation.runs import Effort, verdict_on

    screen = console()
    how = f"Solved in {evaluation.seconds:.0f} s" if evaluation.seconds else "Solved already"
    screen.print(title_of(setup), style="bold")
    screen.print(f"{how}. master, the coach and the lab play it so.", *evaluation.sentences, "", sep="\n")
    show_verdict(verdict_on(setup, Effort()))
