"""What the page is told."""

import io
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Literal

from passado.lab.reports.csv import write_csv
from passado.lab.reports.measures import MEASURES, WINS, Figure, chance, moved, occurring
from passado.lab.reports.verdict import Verdict
from passado.lab.simulation.sweeps import PointOdds, fairest, is_surely_fair, is_surely_fairest, spelt


@dataclass(frozen=True)
class TeamOdds:
    name: str
    chance: Figure


@dataclass(frozen=True)
class Cell:
    """One point of a sweep. Until it has figures it has no duels, and where it never will, a reason."""

    values: list[str]
    reason: str = ""
    duels: int = 0
    teams: list[TeamOdds] = field(default_factory=list)
    figures: dict[str, Figure] = field(default_factory=dict)  # by measure
    undecided: float = 0
    is_fair: bool = False  # along one axis, the fairest


@dataclass(frozen=True)
class MeasureEntry:
    name: str
    title: str
    unit: str
    is_share: bool


@dataclass(frozen=True, kw_only=True)
class Sweep:
    sizes: list[int]  # of the axes
    cells: list[Cell]
    measures: list[MeasureEntry]
    moved: list[str]
    csv: str


@dataclass(frozen=True, kw_only=True)
class Findings:
    done: float = 0  # The same question gets better figures until this is 1.
    stage: Literal["solving", "compiling", "playing"]
    duels: int = 0
    bots: str = ""
    notes: list[str] = field(default_factory=list)
    solved: list[str] = field(default_factory=list)  # how well
    is_rough: bool = False  # since master is not tuned
    can_solve: bool = False
    sweep: Sweep | None = None
    verdict: Verdict | None = None


def sweep_of(sizes: list[int], points: Sequence[PointOdds | Cell]) -> Sweep:
    results = [it for it in points if isinstance(it, PointOdds)]
    odds = [it.odds for it in results]
    changed, csv = moved(odds), io.StringIO()
    fair = {*map(id, fair_among(results, len(sizes)))} if WINS in changed else set()
    write_csv(results, csv)
    return Sweep(
        sizes=sizes,
        cells=[cell_of(it, id(it) in fair) if isinstance(it, PointOdds) else it for it in points],
        measures=[MeasureEntry(it.name, it.title, it.unit, it.is_share) for it in occurring(odds)],
        moved=[it.name for it in changed],
        csv=csv.getvalue(),
    )


def fair_among(results: Sequence[PointOdds], axes: int) -> list[PointOdds]:
    """Nothing is marked on too few duels."""
    if axes > 1:
        return [*filter(is_surely_fair, results)]
    return [best] if is_surely_fairest(best := fairest(results), results) else []


def cell_of(result: PointOdds, is_fair: bool) -> Cell:
    vary, matchup, odds = result
    return Cell(
        values=[*map(spelt, vary.values())],
        duels=odds.duels,
        teams=[TeamOdds(name, chance(odds, seat)) for seat, name in matchup.teams.items()],
        figures={it.name: it.of(odds) for it in MEASURES},
        undecided=odds.undecided,
        is_fair=is_fair,
    )
