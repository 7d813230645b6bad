"""Sweeps over the fields of a set-up, and the search for a fair fight."""

import itertools
import math
from collections import Counter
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
    names = [axis.field.name for axis in axes]
    for axis in axes:
        if names.count(axis.field.name) > 1:
            raise PassadoError(f"{axis.field.name} is varied twice: give all its values at once")
    if (size := math.prod(len(axis.values) for axis in axes)) > most:
        raise PassadoError(f"this sweep has {size:,} combinations, and the limit is {most:,}")
    return [point_at(matchup, axes, values) for values in itertools.product(*(axis.values for axis in axes))]


def point_at(matchup: Matchup, axes: Sequence[Axis], values: Sequence[Any]) -> Point:
    data, guests = matchup.setup.as_dict(), dict(matchup.guests)
    for axis, value in zip(axes, values, strict=True):
        axis.field.put(data, value)
        if axis.field.seat and axis.field.keys == ("bot",):
            guests.pop(axis.field.seat, None)
    try:
        varied = replace(matchup, setup=read_setup(data), guests=guests)
        _ = varied.state  # The record must be legal under these rules too.
    except PassadoError as error:
        where = ", ".join(
            f"{axis.field.name}={spelt(value)}" for axis, value in zip(axes, values, strict=True)
        )
        raise type(error)(f"with {where}: {error}" if where else str(error)) from None
    return Point({axis.field.name: axis.field.get(varied.setup) for axis in axes}, varied)


def spelt(value: Any) -> str:
    """A value as `--vary` takes it."""
    if isinstance(value, list):
        return "/".join(map(spelt, value))
    return str(value).lower() if value is None or isinstance(value, bool) else str(value)


def notes_on(results: Sequence[Result]) -> list[str]:
    notes = Counter(note for result in results for note in result.odds.notes)
    return [
        note if n == len(results) else f"In {n} of the {len(results)}: {note}" for note, n in notes.items()
    ]


def fairest(results: Sequence[Result], axis: Axis, target: float | None) -> list[Result]:
    """Out of each pass along the last axis, the result in which p1's chance is closest to the target."""
    size = len(axis.values)
    passes = [results[first : first + size] for first in range(0, len(results), size)]
    return [
        min(each, key=lambda result: abs(result.odds.chances[0] - aim(result, target))) for each in passes
    ]


def aim(result: Result, target: float | None) -> float:
    """With no target, an even share for each team of the duels that anyone won."""
    return (1 - result.odds.undecided) / len(result.matchup.teams) if target is None else target
