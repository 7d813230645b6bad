"""`passado odds`: who wins, how often and how fast."""

import gc
import json
import re
import sys
from contextlib import redirect_stdout
from pathlib import Path
from typing import Annotated

import typer

from passado.core.errors import PassadoError
from passado.core.text import quote
from passado.engine.bots import find_bot, is_guest
from passado.formats import duel_files

INTERRUPTED = 130


def odds(
    source: Annotated[str, typer.Argument(metavar="FILE", help="A duel file, or the name of an example.")],
    bots: Annotated[
        str | None, typer.Option(metavar="A,B", help="A bot for each seat, or one for all.")
    ] = None,
    duels: Annotated[
        int | None, typer.Option(metavar="N", help="How many to play, if not two seconds' worth.")
    ] = None,
    seed: Annotated[int | None, typer.Option(metavar="N", help="Get the same figures every time.")] = None,
    threads: Annotated[int | None, typer.Option(metavar="N", help="How many cores, if not all.")] = None,
    vary: Annotated[
        list[str] | None,
        typer.Option(metavar="FIELD=VALUES", help="Try each value: p2.count=1..6, options.ace=high,low."),
    ] = None,
    balance: Annotated[
        str | None, typer.Option(metavar="FIELD", help="Find the value that makes the fight even.")
    ] = None,
    target: Annotated[
        str | None, typer.Option(metavar="CHANCE", help="Balance to this chance for p1, such as 70%.")
    ] = None,
    measure: Annotated[
        list[str] | None,
        typer.Option(metavar="A,B", help="What a sweep shows, if not what moved: ties, feints, rounds, all."),
    ] = None,
    verdict: Annotated[
        bool, typer.Option("--verdict", help="Say how good a game it is, beside the default rules.")
    ] = False,
    solve: Annotated[
        bool, typer.Option("--solve", help="First work out the best play, where one can.")
    ] = False,
    chart: Annotated[Path | None, typer.Option(metavar="FILE", help="Draw the sweep, as PNG or SVG.")] = None,
    as_csv: Annotated[bool, typer.Option("--csv", help="Print a table for a spreadsheet.")] = False,
    as_json: Annotated[bool, typer.Option("--json", help="Print one object a line.")] = False,
) -> None:
    """Let bots play a duel many times: who wins, how often, how fast."""
    spare_the_collector()
    # Imported here, so that the other commands start without NumPy.
    from passado.cli.first_figures import show_first_odds, show_first_verdict
    from passado.cli.odds_report import give_verdict, play_all, show, show_solved, solve_all, worth_showing
    from passado.lab.reports.csv import write_csv
    from passado.lab.reports.measures import read_measures
    from passado.lab.simulation.axes import read_axis
    from passado.lab.simulation.matchup import seated
    from passado.lab.simulation.runs import Effort
    from passado.lab.simulation.sweeps import fairest, passes_of, points_of

    if as_csv and as_json:
        raise PassadoError("--csv and --json both print to standard output: choose one")
    if target is not None and balance is None:
        raise PassadoError("--target needs a field to change: add one, such as --balance p2.injuries")
    if measure and not (vary or balance):
        raise PassadoError("--measure needs a field to change: add one, such as --vary p2.injuries")
    if verdict and (vary or balance or chart or bots or as_csv):
        raise PassadoError(
            "--verdict judges one set-up and picks its own bots: leave out --vary, --balance, --chart, --bots and --csv"
        )
    measures = read_measures(",".join(measure)) if measure else []
    aim = None if target is None else read_chance(target)
    effort = Effort(duels=duels, seed=seed, threads=threads)
    setup, moves = duel_files.read(source)
    is_watched = sys.stdout.isatty() and seed is None and not (as_json or as_csv or solve)
    if verdict:
        if is_watched:
            show_first_verdict(setup)
        give_verdict(setup, effort, solve=solve, as_json=as_json)
        return
    with redirect_stdout(sys.stderr):  # A user's bot may print.
        given = [
            find_bot(name) if is_guest(name) else name for name in (bots or "").split(",") if bots is not None
        ]
        matchup = seated(setup, moves, given or None)
    axes = [read_axis(text, setup) for text in [*(vary or []), *([] if balance is None else [balance])]]
    if chart:
        from passado.lab.reports.charts import check_chart, draw_sweep

        check_chart(chart, axes)
    with duel_files.blamed_on(source):
        points = points_of(matchup, axes)

    if solve:
        solve_all([point.matchup for point in points])
    if is_watched:
        show_first_odds(points)
    with redirect_stdout(sys.stderr):
        results, finished = play_all(points, effort)
    if chart and finished:
        draw_sweep(chart, axes, results, measures or worth_showing(results))
    chosen = [fairest(each, aim) for each in passes_of(results)] if balance else results
    if as_json:
        print(*(json.dumps(result.as_json()) for result in chosen), sep="\n")
    elif as_csv:
        write_csv(chosen, sys.stdout)
    else:
        show(results, measures, balance=bool(balance), target=aim)
        show_solved([result.matchup for result in results] if solve else [])
    if not finished:
        raise typer.Exit(INTERRUPTED)


def spare_the_collector() -> None:
    """Numba makes a great many lasting objects. Searching them for garbage would be a third of a short run."""
    gc.set_threshold(200_000)


def read_chance(text: str) -> float:
    """70%, 70 and 0.7 are the same chance."""
    if typed := re.fullmatch(r"\s*([0-9]*\.?[0-9]+)\s*(%?)\s*", text):
        number = float(typed[1])
        if number <= 100:
            return number / 100 if typed[2] or number > 1 else number
    raise PassadoError(f"--target {quote(text)} is no chance: give one such as 70% or 0.7")
