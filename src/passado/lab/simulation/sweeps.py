"""Sweeps over the fields of a set-up, and the search for a fair fight."""

import itertools
import math
from collections.abc import Sequence
from dataclasses import asdict, replace
from typing import Any, Final, NamedTuple

from passado.core.errors import PassadoError
from passado.formats.setup import read_setup
from passado.lab.reports.figures import Odds
from passado.lab.simulation.axes import Axis
from passado.lab.simulation.matchup import Matchup

MOST_POINTS: Final = 1000


class Point(NamedTuple):
    vary: dict[str, Any]  # the value of each axis here
    matchup: Matchup


class Result(NamedTuple):
    vary: dict[str, Any]
    matchup: Matchup
    odds: Odds

    def as_json(self) -> dict[str, Any]:
        return asdict(self.odds) | ({"vary": self.vary} if self.vary else {})


def points_of(matchup: Matchup, axes: Sequence[Axis], most: int = MOST_POINTS) -> list[Point]:
    """Every combination, the last axis changing fastest. All are checked before any is played."""
    points = []
    for values in combinations(axes, most):
        try:
            points.append(point_at(matchup, axes, values))
        except PassadoError as error:
            where = ", ".join(f"{axis.field.name}={spelt(it)}" for axis, it in zip(axes, values, strict=True))
            raise type(error)(f"with {where}: {error}" if where else str(error)) from None
    return points


def combinations(axes: Sequence[Axis], most: int) -> list[tuple[Any, ...]]:
    names = [axis.field.name for axis in axes]
    for axis in axes:
        if names.count(axis.field.name) > 1:
            raise PassadoError(f"{axis.field.name} is varied twice: give all its values at once")
    if (size := math.prod(len(axis.values) for axis in axes)) > most:
        raise PassadoError(f"this sweep has {size:,} combinations, and the limit is {most:,}")
    return [*itertools.product(*(axis.values for axis in axes))]


def point_at(matchup: Matchup, axes: Sequence[Axis], values: Sequence[Any]) -> Point:
    data, guests = matchup.setup.as_dict(), dict(matchup.guests)
    for axis, value in zip(axes, values, strict=True):
        axis.field.put(data, value)
        if axis.field.seat and axis.field.keys == ("bot",):
            guests.pop(axis.field.seat, None)
    varied = replace(matchup, setup=read_setup(data), guests=guests)
    _ = varied.state  # The record must be legal under these rules too.
    return Point({axis.field.name: axis.field.get(varied.setup) for axis in axes}, varied)


def spelt(value: Any) -> str:
    """A value as `--vary` takes it."""
    if isinstance(value, list):
        return "/".join(map(spelt, value))
    return str(value).lower() if value is None or isinstance(value, bool) else str(value)


def fairest(results: Sequence[Result], target: float | None = None) -> list[Result]:
    """Out of each pass along the last axis, the result in which p1's chance is closest to the target."""
    passes = itertools.groupby(results, lambda result: [*result.vary.values()][:-1])
    return [min(each, key=lambda result: unfairness(result, target)) for _, each in passes]


def unfairness(result: Result, target: float | None = None) -> float:
    """With no target, the aim is an even share for each team of the duels that anyone won."""
    aim = (1 - result.odds.undecided) / len(result.matchup.teams) if target is None else target
    return abs(result.odds.chances[0] - aim)
