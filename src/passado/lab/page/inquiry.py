"""One question from the page, from the moment it is first asked until its figures are final."""

import math
from collections.abc import Callable
from dataclasses import replace
from functools import cached_property
from typing import Annotated, Any, Final

from pydantic import BaseModel, Field

from passado.core.errors import DuelFileError, PassadoError
from passado.core.setup import Setup
from passado.core.text import as_sentence
from passado.formats.setup import read_setup
from passado.lab.notes import how_well_solved, notes_on, unsolved
from passado.lab.page.replies import Cell, Findings, Sweep, sweep_of
from passado.lab.page.runtime import NO_SOLVER, Runtime
from passado.lab.page.study import SLICE_SECONDS, Study
from passado.lab.reports.figures import odds_of
from passado.lab.reports.verdict import verdict_of
from passado.lab.simulation.axes import Axis, read_axis
from passado.lab.simulation.matchup import Matchup
from passado.lab.simulation.sweeps import Point, PointOdds, combinations, point_at, spelt
from passado.lab.simulation.trials import trials_of

MOST_POINTS: Final = 150
MOST_FOLLOWED: Final = 30_000  # a record's moves, times the points that must each follow it
MOST_SOLVED: Final = 12
GLANCE_SECONDS: Final = 0.3  # for one set-up
SWEEP_SECONDS: Final = 3.0  # for all the points of a sweep, or the trials of a verdict
ONLY_THE_HOST: Final = "Only the host can solve it."
NO_RIVAL: Final = "rival thinks too slowly for this page, so master plays its seat. passado odds can play it."
TOO_LONG: Final = "That record is too long for the lab page: run passado odds in a terminal."


class Question(BaseModel):
    """Bots come from the set-up, so a question can name only those that ship."""

    setup: dict[str, Any]
    moves: list[str] = []
    vary: Annotated[list[Annotated[str, Field(max_length=200)]], Field(max_length=2)] = []
    verdict: bool = False  # in place of the odds
    solve: bool = False  # first, wherever master is not tuned
    may_solve: bool = True  # the table says so of whoever asks


class Inquiry:
    def __init__(self, question: Question, runtime: Runtime) -> None:
        self._runtime, setup = runtime, read_setup(question.setup, question.moves)
        rivals = {seat: "master" for seat, bot in setup.bots.items() if bot == "rival"}
        setup, self._notes = setup.with_bots(rivals), [NO_RIVAL] * bool(rivals)
        self._trials = trials_of(setup) if question.verdict else []
        if question.verdict:
            self._matchups = [trial.matchup for trial in self._trials]
            self._subjects = self._matchups[:1]
        else:
            asked = [read_axis(text, setup, from_menu=True) for text in question.vary]
            if any(without_rival(axis) != axis for axis in asked):
                asked, self._notes = [*map(without_rival, asked)], [NO_RIVAL]
            self._axes = fitted(asked, setup)
            self._notes += [note_on_cut(axis) for axis in self._axes if axis not in asked]
            self._points = points_or_blanks(Matchup(setup, question.moves), self._axes)
            self._subjects = self._matchups = [it.matchup for it in self._points if isinstance(it, Point)]
        self._unsolved, self._solved = unsolved(self._subjects, question.verdict) if question.solve else [], 0
        self._may_solve = question.may_solve
        if len(self._unsolved) > MOST_SOLVED:
            raise PassadoError(f"The page solves up to {MOST_SOLVED} set-ups at once: try fewer values.")
        self._solving: Callable[[float], float] | None = None
        seconds = min(SWEEP_SECONDS, GLANCE_SECONDS * len(self._matchups))
        self._study = Study(runtime, self._matchups, seconds)

    def advance(self) -> Findings:
        return self._solve() if self._solved < len(self._unsolved) else self._play()

    def _solve(self) -> Findings:
        self._solving = self._solving or self._runtime.solve(self._unsolved[self._solved])
        done = self._solving(SLICE_SECONDS)
        share = (self._solved + done) / len(self._unsolved)
        if done >= 1:
            self._solving, self._solved = None, self._solved + 1
        return Findings(stage="solving", done=min(share, 0.99))

    @cached_property
    def _remarks(self) -> Findings:
        """What stays the same while the duels are played."""
        lineups, subjects = {" v ".join(it.bots) for it in self._matchups}, self._subjects
        refusal = NO_SOLVER if not self._runtime.can_solve else "" if self._may_solve else ONLY_THE_HOST
        return Findings(
            stage="playing",
            bots=lineups.pop() if len(lineups) == 1 else "",
            notes=self._notes + notes_on(subjects, refusal or "Solve for best play."),
            solved=how_well_solved(subjects),
            is_rough=any(it.is_untuned for it in subjects),
            can_solve=not refusal and bool(unsolved(subjects, bool(self._trials))),
        )

    def _play(self) -> Findings:
        done, tallies = self._study.advance(), [run.tally for run in self._study.runs]
        findings = replace(
            self._remarks,
            done=done,
            stage="compiling" if self._study.is_compiling else "playing",
            duels=sum(tally.duels for tally in tallies),
        )
        if not self._trials:
            return replace(findings, sweep=self._sweep())
        is_ready = all(tally.duels for tally in tallies)
        return replace(findings, verdict=verdict_of(self._trials, tallies) if is_ready else None)

    def _sweep(self) -> Sweep:
        runs = iter(self._study.runs)

        def so_far(point: Point) -> PointOdds | Cell:
            if not (run := next(runs)).tally.duels:
                return Cell([*map(spelt, point.vary.values())])
            return PointOdds(*point, odds_of(run.tally, run.seconds, point.matchup.bots, []))

        points = [so_far(it) if isinstance(it, Point) else it for it in self._points]
        return sweep_of([len(axis.values) for axis in self._axes], points)


def without_rival(axis: Axis) -> Axis:
    if axis.field.keys != ("bot",) or "rival" not in axis.values:
        return axis
    return replace(axis, values=[*dict.fromkeys("master" if it == "rival" else it for it in axis.values)])


def fitted(axes: list[Axis], setup: Setup) -> list[Axis]:
    """Where all the values are too many, those furthest from the set-up's own are left out."""
    axes = [*axes]
    while math.prod(len(axis.values) for axis in axes) > MOST_POINTS:
        place = max(range(len(axes)), key=lambda n: axes[n].is_all * len(axes[n].values))
        axis = axes[place]
        if not axis.is_all or len(axis.values) <= 2:
            break
        own = axis.field.get(setup)
        is_high = own in axis.values and axis.values.index(own) >= len(axis.values) / 2
        axes[place] = replace(axis, values=axis.values[1:] if is_high else axis.values[:-1])
    return axes


def note_on_cut(axis: Axis) -> str:
    return (
        f"{axis.field} was tried only from {spelt(axis.values[0])} to {spelt(axis.values[-1])}, because the "
        f"page shows up to {MOST_POINTS} combinations. Type other values to see those."
    )


def points_or_blanks(matchup: Matchup, axes: list[Axis]) -> list[Point | Cell]:
    """A combination that cannot be played is a blank with its reason, so long as another can."""
    every, _ = combinations(axes, MOST_POINTS), matchup.state
    if len(every) * len(matchup.positions.actions or ()) > MOST_FOLLOWED:
        raise PassadoError(TOO_LONG)
    points: list[Point | Cell] = []
    for values in every:
        try:
            points.append(point_at(matchup, axes, values))
        except DuelFileError as error:
            points.append(Cell([*map(spelt, values)], reason=as_sentence(error.plain)))
    if len(blanks := [it.reason for it in points if isinstance(it, Cell)]) == len(points):
        raise PassadoError(blanks[0] if blanks else "This set-up allows that field no value.")
    return points
