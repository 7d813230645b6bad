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
NEAR: Final = 0.05  # Chances that differ by less are alike to a player.


class Point(NamedTuple):
    vary: dict[str, Any]  # the value of each axis here
    matchup: Matchup


class PointOdds(NamedTuple):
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
        if sum(f"{name}.".startswith(f"{axis.field.name}.") for name in names) > 1:
            raise PassadoError(
                f"{axis.field} is varied twice: vary it once, and not together with a part of it"
            )
    if (size := math.prod(len(axis.values) for axis in axes)) > most:
        raise PassadoError(f"this sweep has {size:,} combinations, and the limit is {most:,}")
    return [*itertools.product(*(axis.values for axis in axes))]


def point_at(matchup: Matchup, axes: Sequence[Axis], values: Sequence[Any]) -> Point:
    data, own_bots = matchup.setup.as_dict(), dict(matchup.own_bots)
    for axis, value in zip(axes, values, strict=True):
        axis.field.put(data, value)
        if axis.field.seat and axis.field.keys == ("bot",):
            own_bots.pop(axis.field.seat, None)
    varied = replace(matchup, setup=read_setup(data), own_bots=own_bots)
    _ = varied.state  # The record must be legal under these rules too.
    return Point({axis.field.name: axis.field.get(varied.setup) for axis in axes}, varied)


def spelt(value: Any) -> str:
    """A value as `--vary` takes it."""
    if isinstance(value, list):
        return "/".join(map(spelt, value))
    return str(value).lower() if value is None or isinstance(value, bool) else str(value)


def passes_of(results: Sequence[PointOdds]) -> list[list[PointOdds]]:
    """The results of each pass along the last axis."""
    return [[*each] for _, each in itertools.groupby(results, lambda it: [*it.vary.values()][:-1])]


def fairest(results: Sequence[PointOdds], target: float | None = None) -> PointOdds:
    """The result in which p1's chance is closest to the target."""
    return min(results, key=lambda it: abs(it.odds.chances[0] - aim_of(it, target)))


def is_surely_fairest(best: PointOdds, results: Sequence[PointOdds], target: float | None = None) -> bool:
    """Whether the intervals rule out that another is much closer to the target."""
    worst = gaps_of(best, target)[1]
    return all(worst <= gaps_of(it, target)[0] + NEAR for it in results if it is not best)


def is_surely_fair(result: PointOdds) -> bool:
    return gaps_of(result, None)[1] <= NEAR


def gaps_of(result: PointOdds, target: float | None) -> tuple[float, float]:
    """How far p1's chance is from the target at least and at most, by its 95% interval."""
    low, high = (end - aim_of(result, target) for end in result.odds.intervals[0])
    return max(low, -high, 0), max(-low, high)


def aim_of(result: PointOdds, target: float | None) -> float:
    """With no target, it is an even share for each team of the duels that anyone won."""
    return (1 - result.odds.undecided) / len(result.matchup.teams) if target is None else target
