"""Results as CSV."""

import csv
from collections.abc import Sequence
from typing import Any, TextIO

from passado.lab.reports.figures import mean
from passado.lab.simulation.sweeps import PointOdds, spelt


def write_csv(results: Sequence[PointOdds], stream: TextIO) -> None:
    rows = [row_of(result) for result in results]
    writer = csv.writer(stream, lineterminator="\n")
    writer.writerows([rows[0].keys(), *(map(cell, row.values()) for row in rows)])


def row_of(result: PointOdds) -> dict[str, Any]:
    odds, row = result.odds, dict(result.vary)
    for seat, name in enumerate(result.matchup.names):
        low, high = odds.intervals[seat]
        columns = {
            "name": name,
            "bot": odds.bots[seat],
            "chance": odds.chances[seat],
            "low": low,
            "high": high,
        }
        row |= {f"p{seat + 1}_{column}": value for column, value in columns.items()}
    totals = {name: getattr(odds, name) for name in ("duels", "no_winner", "unfinished", "mean_rounds")}
    return row | totals | odds.per_clash | {"mean_winner_hits": mean(odds.winner_hits)}


def short_of_certain(value: float) -> float:
    return min(max(value, 1e-6), 1 - 1e-6) if 0 < value < 1 else value


def cell(value: Any) -> str:
    """A spreadsheet takes text that begins with a letter or an apostrophe for text, never for a formula."""
    if type(value) in (int, float):
        return str(value) if isinstance(value, int) else f"{short_of_certain(value):.6f}"
    text = spelt(value)
    return text if text[0].isalpha() else f"'{text}"
