"""Rough figures, from duels in plain Python, that narrow in place while the rules compile."""

from collections.abc import Callable, Sequence
from functools import partial
from threading import Event, Thread
from typing import Final

from rich.console import Group, RenderableType
from rich.live import Live
from rich.text import Text

from passado.cli.odds_report import chances_table, sweep_table
from passado.cli.output import console
from passado.core.setup import Setup
from passado.core.text import counted
from passado.lab.page.runtime import Runtime
from passado.lab.page.study import Run, Study
from passado.lab.reports.figures import odds_of
from passado.lab.reports.measures import ROUNDS, WINS
from passado.lab.reports.verdict import verdict_of
from passado.lab.simulation.lineups import chooser_of
from passado.lab.simulation.matchup import Matchup
from passado.lab.simulation.runners import runner_for
from passado.lab.simulation.sweeps import Point, PointOdds
from passado.lab.simulation.trials import Trial, trials_of

PAUSE_SECONDS: Final = 1  # between looks, since playing slows the compiler down
STUDY_SECONDS: Final = 60  # more than compiling takes


def show_first_odds(points: Sequence[Point]) -> None:
    if not any(point.matchup.own_bots or point.matchup.has_reader for point in points):
        show_while_compiling([point.matchup for point in points], partial(rough_odds, points))


def show_first_verdict(setup: Setup) -> None:
    trials = trials_of(setup)
    show_while_compiling([trial.matchup for trial in trials], partial(rough_verdict, trials))


def rough_odds(points: Sequence[Point], runs: list[Run]) -> RenderableType:
    results = [
        PointOdds(*point, odds_of(run.tally, run.seconds, point.matchup.bots, []))
        for point, run in zip(points, runs, strict=True)
        if run.tally.duels
    ]
    return sweep_table(results, [WINS, ROUNDS], []) if results[0].vary else chances_table(results[0])


def rough_verdict(trials: list[Trial], runs: list[Run]) -> RenderableType:
    tallies = [run.tally for run in runs]
    return "\n".join(verdict_of(trials, tallies).sentences if all(it.duels for it in tallies) else [])


def show_while_compiling(matchups: list[Matchup], draw: Callable[[list[Run]], RenderableType]) -> None:
    """The compiler keeps this thread, so that Ctrl-C stops it. That leaves the figures on the screen."""
    study, compiled = Study(Runtime(), matchups, STUDY_SECONDS), Event()

    def look() -> RenderableType:
        study.advance()
        duels = counted(sum(run.tally.duels for run in study.runs), "duel")
        return Group(Text(f"First figures, from {duels}\n", "dim"), draw(study.runs))

    def narrow() -> None:
        while not compiled.wait(PAUSE_SECONDS):
            live.update(look(), refresh=True)

    with Live(look(), console=console(), auto_refresh=False) as live:
        (player := Thread(target=narrow)).start()
        try:
            for matchup in {chooser_of(it): it for it in matchups}.values():
                runner_for(matchup)
        finally:
            compiled.set()
            player.join()
        live.transient = True
