"""Charts of a sweep, with a panel for each measure: curves for one axis, and a heat map for two."""

import io
import textwrap
import warnings
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any, Final

import numpy as np
from matplotlib import rc_context
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.ticker import PercentFormatter

from passado.core.errors import PassadoError
from passado.core.text import quote
from passado.lab.reports.measures import WINS, Measure
from passado.lab.simulation.axes import Axis
from passado.lab.simulation.sweeps import PointOdds, spelt

MOST_LABELS: Final = 16
STYLE: Final[dict[Any, Any]] = {
    "text.parse_math": False,  # a name with dollars in it is still a name
    "svg.fonttype": "none",
    "svg.hashsalt": "passado",  # the same figures give the same file
    "axes.spines.top": False,
    "axes.spines.right": False,
    "axes.titlelocation": "left",
    "legend.frameon": False,
}

Curve = Sequence[tuple[float, float, float]]  # each point's value, between the ends of its interval


def check_chart(path: Path, axes: Sequence[Axis]) -> None:
    """Refuse before the duels are played, not after."""
    if path.suffix.lower() not in (".png", ".svg"):
        raise PassadoError(f"cannot draw {quote(path.name)}: a chart's name must end in .png or .svg")
    if len(axes) not in (1, 2):
        raise PassadoError(f"a chart needs one or two fields to vary, and this has {len(axes)}")
    if not path.parent.is_dir():
        raise PassadoError(f"cannot write the chart: there is no folder {quote(path.parent)}")


def draw_sweep(
    path: Path, axes: Sequence[Axis], results: Sequence[PointOdds], measures: Sequence[Measure]
) -> None:
    matchup, names = results[0].matchup, [axis.field.name for axis in axes]
    across = [spelt(result.vary[names[-1]]) for result in results[: len(axes[-1].values)]]
    down = [spelt(result.vary[names[0]]) for result in results[:: len(across)]]
    lineups = {" v ".join(result.odds.bots) for result in results}
    title = " v ".join(matchup.teams.values()) + (f" ({lineups.pop()})" if len(lineups) == 1 else "")
    with panels(path, title, len(measures)) as plots:
        for plot, measure in zip(plots, measures, strict=True):
            plot.set_xlabel(names[-1])
            if len(axes) == 1:
                measure_curves(plot, across, results, measure)
            else:
                plot.set_ylabel(names[0])
                heat_map(plot, across, down, results, measure)


def wins_of(results: Sequence[PointOdds], seat: int = 0) -> Curve:
    return [(it.odds.intervals[seat][0], it.odds.chances[seat], it.odds.intervals[seat][1]) for it in results]


@contextmanager
def chart(path: Path, title: str) -> Iterator[Axes]:
    with panels(path, title, 1) as (plot,):
        yield plot


@contextmanager
def panels(path: Path, title: str, count: int) -> Iterator[list[Axes]]:
    with rc_context(STYLE), warnings.catch_warnings():
        warnings.filterwarnings("ignore", "Glyph .* missing")
        figure, image = Figure(figsize=(7, 1.4 + 2.8 * count), dpi=150, layout="constrained"), io.BytesIO()
        plots = [*figure.subplots(count, squeeze=False).flat]
        plots[0].set_title(textwrap.fill(title, 70))
        yield plots
        figure.savefig(image, format=path.suffix[1:].lower(), metadata={"Date": None})
    try:
        path.write_bytes(image.getvalue())
    except OSError as error:
        raise PassadoError(f"cannot write the chart {quote(path)}: {error.strerror}") from None


def measure_curves(plot: Axes, across: Sequence[str], results: Sequence[PointOdds], measure: Measure) -> None:
    plot.set_ylabel(f"{measure.title}, {measure.unit}")
    if measure is WINS:
        teams = results[0].matchup.teams
        curves(plot, across, {name: wins_of(results, seat) for seat, name in teams.items()})
        return
    curve = [(it.low, it.value, it.high) for it in (measure.of(result.odds) for result in results)]
    curves(plot, across, {f"{measure.title}, with the 95% interval": curve})
    plot.set_ylim(0, 1.3 * np.max(curve) or 1)
    plot.yaxis.set_major_formatter(PercentFormatter(1) if measure.is_share else "{x:g}")


def curves(plot: Axes, across: Sequence[str], named: Mapping[str, Curve]) -> None:
    lines = []
    for curve in named.values():
        low, value, high = np.transpose(curve)
        lines += plot.plot(value, marker="o", markersize=4, clip_on=False)
        plot.fill_between(range(len(curve)), low, high, alpha=0.25, linewidth=0, color=lines[-1].get_color())
    label(plot.xaxis, across)
    plot.set_ylim(0, 1)
    plot.yaxis.set_major_formatter(PercentFormatter(1, decimals=0))
    plot.grid(axis="y", alpha=0.3)
    plot.legend(lines, named)


def heat_map(
    plot: Axes, across: Sequence[str], down: Sequence[str], results: Sequence[PointOdds], measure: Measure
) -> None:
    values = np.reshape([measure.of(result.odds).value for result in results], (len(down), len(across)))
    scale: dict[str, Any] = {"cmap": "RdBu", "vmin": 0, "vmax": 1} if measure is WINS else {"cmap": "Blues"}
    image = plot.imshow(values, aspect="auto", origin="lower", **scale)
    caption = f"{results[0].matchup.teams[0]} wins" if measure is WINS else f"{measure.title}, {measure.unit}"
    plot.figure.colorbar(image, format=PercentFormatter(1) if measure.is_share else None, label=caption)
    label(plot.xaxis, across)
    label(plot.yaxis, down)
    if max(values.shape) <= MOST_LABELS:
        is_dark = image.to_rgba(values)[..., :3].mean(axis=-1) < 0.5
        for (row, column), value in np.ndenumerate(values):
            text, ink = measure.spell(value, int(measure is not WINS)), "w" if is_dark[row, column] else "k"
            plot.text(column, row, text, ha="center", va="center", color=ink, fontsize=8)


def label(axis: Any, values: Sequence[str]) -> None:
    step = -(-len(values) // MOST_LABELS)
    axis.set_ticks(range(0, len(values), step), values[::step], fontsize=9)
