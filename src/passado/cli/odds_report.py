"""The lab in the terminal: progress while it plays, and then the figures."""

import json
import sys
from collections.abc import Sequence
from dataclasses import asdict
from functools import partial
from typing import Final

from rich.cells import cell_len
from rich.table import Column, Table
from rich.text import Text

from passado.cli.output import console, progress_bar, title_of
from passado.core.percent import percent
from passado.core.setup import Setup
from passado.core.text import counted, listing
from passado.lab import solver
from passado.lab.notes import how_well_solved, notes_on, unsolved
from passado.lab.reports.figures import Odds, mean, quantile
from passado.lab.reports.measures import ROUNDS, WINS, Measure, chance, moved, with_interval
from passado.lab.reports.verdict import Verdict
from passado.lab.simulation.matchup import Matchup, seated
from passado.lab.simulation.runs import Effort, measure, verdict_on
from passado.lab.simulation.sweeps import Point, PointOdds, fairest, is_surely_fairest, passes_of, spelt

BAR: Final = 30
MOST_SHOWN: Final = 4  # measures, unless more are asked for
BLOCKS: Final = "▁▂▃▄▅▆▇█"
HAPPENINGS: Final = {"initiative_changes": "changes of initiative"}


def solve_all(matchups: Sequence[Matchup], for_verdict: bool = False) -> None:
    """Those that are out of reach are played as they are, and the notes say why."""
    setups = unsolved(matchups, for_verdict)

    def watch(place: int, done: float) -> None:
        progress.update(task, completed=place + done, description=f"solving {place + 1} of {len(setups)}")

    with progress_bar() as progress:
        task = progress.add_task("solving", total=len(setups))
        for place, setup in enumerate(setups):
            solver.solve(setup, partial(watch, place))


def play_all(points: Sequence[Point], effort: Effort) -> tuple[list[PointOdds], bool]:
    """The results, and whether they are whole: after Ctrl-C they are what was found so far."""
    found: dict[int, PointOdds] = {}
    progress = progress_bar()
    task = progress.add_task("", total=len(points))

    def watch(place: int, odds: Odds, done: float) -> None:
        found[place] = PointOdds(*points[place], odds)
        so_far = f"{counted(odds.duels, 'duel')}, p1 wins {percent(odds.chances[0], 1)}"
        progress.update(task, completed=place + done, description=so_far)

    try:
        with progress:
            for place, point in enumerate(points):
                measure(point.matchup, effort.shared_by(len(points)), partial(watch, place))
    except KeyboardInterrupt:
        if not found:
            raise
        print("Interrupted: these are the figures so far.", file=sys.stderr)
        return [*found.values()], False
    return [*found.values()], True


def worth_showing(results: Sequence[PointOdds]) -> list[Measure]:
    return moved([result.odds for result in results])[:MOST_SHOWN] or [WINS]


def show(
    results: Sequence[PointOdds], asked: Sequence[Measure], *, balance: bool, target: float | None
) -> None:
    screen, first, passes = console(), results[0], passes_of(results) if balance else []
    duels, seconds = (sum(getattr(it.odds, name) for it in results) for name in ("duels", "seconds"))
    screen.print(title_of(first.matchup.setup), style="bold underline")
    start = f", from move {len(first.matchup.moves):,} with the cards as dealt" if first.matchup.moves else ""
    lineups = dict.fromkeys(" v ".join(result.odds.bots) for result in results)
    players = next(iter(lineups)) if len(lineups) == 1 else "various bots"
    screen.print(f"{counted(duels, 'duel')} in {seconds:.1f} s, {players}{start}\n", style="dim")
    if first.vary:
        shown = asked or fitting(results, screen.width)
        screen.print(sweep_table(results, shown, [fairest(each, target) for each in passes]))
        if others := [it.name for it in moved([it.odds for it in results]) if it not in shown]:
            screen.print(f"\n--measure can show what else moved: {listing(others, 'and')}.", style="dim")
    else:
        screen.print(chances_table(first))
        screen.print()
        screen.print(details_table(first.odds))
    if passes:
        screen.print("", *(closest(each, target) for each in passes), sep="\n", style="bold")
    show_notes([result.matchup for result in results])


def show_notes(matchups: Sequence[Matchup]) -> None:
    for note in notes_on(matchups, "Add --solve for best play."):
        console().print(f"\n{note}", style="dim")


def show_solved(matchups: Sequence[Matchup]) -> None:
    if sentences := how_well_solved(matchups):
        console().print(f"\n{' '.join(sentences)}", style="dim")


def give_verdict(setup: Setup, effort: Effort, *, solve: bool, as_json: bool) -> None:
    masters = [seated(setup, [], "master")]
    if solve:
        solve_all(masters, for_verdict=True)
    verdict = verdict_on(setup, effort)
    if as_json:
        figures = [{name: asdict(it) for name, it in column.figures.items()} for column in verdict.columns]
        found = {"sentences": verdict.sentences, "figures": figures[0], "default": figures[-1]}
        print(json.dumps(found | {"notes": masters[0].notes}))
        return
    console().print(title_of(setup), style="bold underline")
    show_verdict(verdict)
    show_notes(masters)
    if unsolved(masters, for_verdict=True) and not unsolved(masters):
        console().print("\nAdd --solve to learn whether bluffing matters.", style="dim")
    show_solved(masters)


def show_verdict(verdict: Verdict) -> None:
    screen = console()
    screen.print(*verdict.sentences, "", sep="\n")
    table = bare_table(Column(), *(Column(it.title, justify="right") for it in verdict.columns), Column())
    for row in verdict.rows:
        table.add_row(row.topic, *row.cells, Text(row.about, "not bold dim"), style="bold" * row.differs)
    screen.print(table)


def chances_table(result: PointOdds) -> Table:
    odds = result.odds
    table = bare_table(
        Column(overflow="fold"), Column("wins", justify="right"), Column("95% interval"), Column()
    )
    for seat, name in result.matchup.teams.items():
        won = chance(odds, seat)
        reach = f"{percent(won.low, 2)} to {percent(won.high, 2)}"
        table.add_row(name, percent(won.value, 1), reach, "█" * round(BAR * won.value))
    for name, duels in (("Nobody", odds.no_winner), ("Unfinished", odds.unfinished)):
        if duels:
            table.add_row(name, percent(duels / odds.duels, 1), style="dim")
    return table


def details_table(odds: Odds) -> Table:
    table = Table.grid(Column(style="bold", no_wrap=True), Column(overflow="fold"), padding=(0, 2))
    short, long = quantile(odds.lengths, 0.05), quantile(odds.lengths, 0.95)
    table.add_row("Rounds", f"{odds.mean_rounds:.1f} on average; nine duels in ten take {short} to {long}")
    table.add_row("", spread(odds.lengths))
    if winners := sum(odds.winner_hits):
        shares = {
            hits: times / winners for hits, times in enumerate(odds.winner_hits) if times >= winners / 200
        }
        table.add_row("Winner's hits", f"{mean(odds.winner_hits):.1f} on average")
        table.add_row("", "  ".join(f"{hits}: {percent(share)}" for hits, share in shares.items()))
    rates = [(HAPPENINGS.get(name, name.replace("_", " ")), it) for name, it in odds.per_clash.items() if it]
    if rates:
        table.add_row("Per clash", "\n".join(f"{percent(rate, 1):>5}  {name}" for name, rate in rates))
    return table


def spread(lengths: list[int]) -> str:
    """A histogram in one line, without its thin tails."""
    first, last = quantile(lengths, 0.001), quantile(lengths, 0.999)
    step = (last - first) // 40 + 1
    heights = [sum(lengths[at : at + step]) for at in range(first, last + 1, step)]
    return f"{first} {''.join(BLOCKS[round(7 * height / max(heights))] for height in heights)} {last}"


def fitting(results: Sequence[PointOdds], width: int) -> list[Measure]:
    """Who wins, the rounds, and as many of those that moved most as there is room for."""
    shown = [*dict.fromkeys([WINS, ROUNDS, *worth_showing(results)])]
    while len(shown) > 2 and room_for(sweep_columns(results, shown)) > width:
        shown.pop()
    return shown


def least_width(heading: str, cells: list[str]) -> int:
    return max(map(cell_len, [*heading.split(), *cells]))


def room_for(columns: list[tuple[str, list[str]]]) -> int:
    return sum(least_width(*column) + 2 for column in columns) - 2


def sweep_columns(results: Sequence[PointOdds], measures: Sequence[Measure]) -> list[tuple[str, list[str]]]:
    columns = [(name, [spelt(it.vary[name]) for it in results]) for name in results[0].vary]
    for shown in measures:
        cells = [shown.spell(shown.of(it.odds).value) for it in results]
        columns += wins_columns(results) if shown is WINS else [(shown.title.lower(), cells)]
    return columns


def sweep_table(
    results: Sequence[PointOdds], measures: Sequence[Measure], marked: Sequence[PointOdds]
) -> Table:
    columns = sweep_columns(results, measures)
    fits = room_for(columns) <= console().width  # Else Rich shares out the room, and breaks words.
    widths = [least_width(*column) if fits else None for column in columns]
    headings = zip(columns, widths, strict=True)
    table = bare_table(
        *(Column(it, justify="right", overflow="fold", width=width) for (it, _), width in headings)
    )
    for result, *row in zip(results, *(cells for _, cells in columns), strict=True):
        table.add_row(*row, style="bold green" if any(result is best for best in marked) else None)
    return table


def wins_columns(results: Sequence[PointOdds]) -> list[tuple[str, list[str]]]:
    first, odds = results[0].matchup, [result.odds for result in results]
    # Where teams are themselves varied, only seats can head the columns.
    steady = all(result.matchup.teams.keys() == first.teams.keys() for result in results)
    teams = first.teams if steady else dict(enumerate(first.names))
    nobody = [("nobody", [percent(it.undecided, 1) for it in odds])] * any(it.undecided for it in odds)
    return [
        (name, [with_interval(chance(it, seat), 1) for it in odds]) for seat, name in teams.items()
    ] + nobody


def closest(results: Sequence[PointOdds], target: float | None) -> str:
    best, aim = fairest(results, target), "even" if target is None else f"{100 * target:g}%"
    values = ", ".join(f"{name} = {spelt(value)}" for name, value in best.vary.items())
    doubt = "" if is_surely_fairest(best, results, target) else " That rests on too few duels to be sure."
    wins = f"{best.matchup.teams[0]} wins {with_interval(chance(best.odds), 1)}"
    return f"Closest to {aim}: {values}, where {wins}.{doubt}"


def bare_table(*columns: Column) -> Table:
    return Table(*columns, box=None, pad_edge=False)
