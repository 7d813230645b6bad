"""The lab for the browser table, as a process of its own: a line of JSON in, and a line out."""

import json
import os
import sys
from typing import Any, Final

from passado.core.errors import PassadoError
from passado.formats.setup import read_setup
from passado.lab.simulation.axes import read_axis
from passado.lab.simulation.matchup import Matchup
from passado.lab.simulation.runs import Effort, measure
from passado.lab.simulation.sweeps import Result, notes_on, points_of, spelt

MOST_POINTS: Final = 150
GLANCE_SECONDS: Final = 0.3  # for one set-up
SWEEP_SECONDS: Final = 3.0  # for all the points of a sweep


def answer(question: dict[str, Any]) -> dict[str, Any]:
    """Bots come from the set-up, so a request can name only those that ship."""
    setup = read_setup(question["setup"])
    axes = [read_axis(text, setup) for text in question["vary"]]
    points = points_of(Matchup(setup, question["moves"]), axes, MOST_POINTS)
    seconds = min(GLANCE_SECONDS, SWEEP_SECONDS / len(points))
    effort = Effort(seconds=seconds, threads=1)
    results = [Result(*point, measure(point.matchup, effort)) for point in points]
    return {
        "axes": [{"name": axis.field.name, "size": len(axis.values)} for axis in axes],
        "points": [figures(result) for result in results],
        "notes": notes_on([it.matchup for it in results], ""),
    }


def figures(result: Result) -> dict[str, Any]:
    vary, matchup, odds = result
    teams = [
        {"name": name, "chance": odds.chances[seat], "interval": odds.intervals[seat]}
        for seat, name in matchup.teams.items()
    ]
    plain = {name: getattr(odds, name) for name in ("duels", "mean_rounds", "bots", "undecided")}
    return plain | {"values": [*map(spelt, vary.values())], "teams": teams}


def main() -> None:
    for line in sys.stdin:
        try:
            reply = answer(json.loads(line))
        except PassadoError as error:
            reply = {"error": str(error)}
        print(json.dumps(reply), flush=True)


if __name__ == "__main__":
    if sys.platform != "win32":  # There the table sets the priority as it starts this process.
        os.nice(19)
    main()
