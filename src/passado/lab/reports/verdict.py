"""Is it a good game? What the trials of a set-up showed, in a designer's words."""

from bisect import bisect
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from math import hypot
from statistics import fmean
from typing import Final

from passado.core.moves import Act
from passado.core.percent import percent
from passado.core.state import MOST_ROUNDS
from passado.core.text import counted, listing
from passado.lab import solver
from passado.lab.reports.figures import quantile
from passado.lab.reports.measures import UNKNOWN, Figure, average, change_in, share, with_interval
from passado.lab.simulation.matchup import Matchup
from passado.lab.simulation.tally import Tally
from passado.lab.simulation.trials import Trial

# A game has those of these choices that come up when it is played.
CHOICES: Final = {
    Act.FEINT: "feints",
    Act.PRESS: "presses the attack",
    Act.STOP_HIT: "risks a stop hit",
    Act.DEFEND: "passes up a stop hit",
    Act.SHOOT: "shoots",
    Act.GRAPPLE: "grapples",
    Act.RECOVER: "picks up a lost weapon",
    Act.UPPER: "strikes high",
    Act.MIDDLE: "strikes at the middle",
    Act.LOWER: "strikes low",
}
GAMBLES: Final = {
    Act.FEINT: ("feints", "Feints"),
    Act.STOP_HIT: ("stop_hits", "Stop hits"),
    Act.SHOOT: ("shots", "Shooting"),
    Act.GRAPPLE: ("grapples", "Grapples"),
}
DEAD: Final = 0.02  # a choice that is surely made less often than this
ENDLESS: Final = 0.001
EDGES: Final = (0.48, 0.52, 0.56, 0.62, 0.75)  # between two teams
FIRST: Final = (
    "is a burden",
    "is worth nothing",
    "is worth a little",
    "is a real edge",
    "is worth a lot",
    "is decisive",
)
SKILL: Final = (
    "hardly counts",
    "hardly counts",
    "counts a little",
    "counts",
    "counts for much",
    "is decisive",
)
BLUFFING: Final = ("matters", "matters a little", "hardly matters")
NEVER_FEINTING: Final = (0.35, 0.45)  # the shares of wins that lie between those
SOLVER_MARGIN: Final = 0.002  # its figures are counted in 200,000 duels


Played = dict[str, dict[int, Tally]]  # by advantage, and by the seat that had it


@dataclass(frozen=True)
class Column:
    """One set-up's figures, by name."""

    title: str
    teams: int
    figures: dict[str, Figure]
    usual_rounds: tuple[int, int]  # nine duels in ten
    dead_choices: list[str]
    awaits_solving: bool
    is_guessed: bool  # by master, whose choices then say nothing of good play


@dataclass(frozen=True)
class Row:
    topic: str
    about: str
    cells: list[str]
    differs: bool  # by more than chance


@dataclass(frozen=True)
class Verdict:
    sentences: list[str]
    columns: list[Column]
    rows: list[Row]


TOPICS: Final = {
    "first_wins": ("Going first", "wins this share of the duels"),
    "rounds": ("Rounds", "on average"),
    **{name: (title, "when there is the choice") for name, title in GAMBLES.values()},
    "ties": ("Ties", "of all clashes"),
    "jokers": ("Jokers", "of all clashes"),
    "shots_fired": ("Shots fired", "of all clashes"),
    "beats_bold": ("Master beats bold", "which never bluffs"),
    "never_feinting": ("Never feinting", "wins this share against one who has noticed"),
    "beats_novice": ("Master beats novice", "which has a beginner's habits"),
    "unfinished": ("Never ends", f"stopped after {MOST_ROUNDS:,} rounds"),
}


def verdict_of(trials: Sequence[Trial], tallies: Sequence[Tally]) -> Verdict:
    played: dict[str, Played] = {}
    for trial, tally in zip(trials, tallies, strict=True):
        played.setdefault(trial.column, {}).setdefault(trial.advantage, {})[trial.seat] = tally
    matchups = {trial.column: trial.matchup for trial in trials}
    columns = [column_of(title, each, matchups[title]) for title, each in played.items()]
    rows = [row_of(name, columns) for name in TOPICS if any(name in it.figures for it in columns)]
    usual = ["{} to {}".format(*it.usual_rounds) for it in columns]
    rows.insert(2, Row("Usual length", "of nine duels in ten", usual, rows[1].differs))
    if columns[0].teams > 2:
        even = [percent(1 / it.teams) for it in columns]
        rows.insert(0, Row("An even share", "of the wins, for each team", even, len(set(even)) > 1))
    dead = ["—" if it.is_guessed else listing(it.dead_choices, "and") or "none" for it in columns]
    rows.append(Row("Dead choices", "what nobody ever does", dead, len(set(dead)) > 1))
    return Verdict([*sentences_on(columns[0])], columns, rows)


def column_of(title: str, played: Played, matchup: Matchup) -> Column:
    reach, is_guessed = solver.reach_of(matchup.setup), matchup.is_guessed
    best = sum(played["first_wins"].values(), Tally())
    taken = {act: share(best.chosen[act], best.offered[act]) for act in CHOICES if best.offered[act]}
    figures = {name: favourite_wins(each) for name, each in played.items()}
    if is_guessed:
        taken, figures = {}, {"first_wins": figures["first_wins"]}
    figures["rounds"] = average(best.lengths)
    figures |= {name: taken[act] for act, (name, _) in GAMBLES.items() if act in taken}
    figures["ties"] = share(best.ties, best.clashes)
    happened = {"jokers": best.jokers, "shots_fired": best.shots}
    figures |= {name: share(times, best.clashes) for name, times in happened.items() if times}
    figures |= {"unfinished": share(best.unfinished, best.duels)} if best.unfinished else {}
    if (noticed := reach.never_feinting) is not None:
        figures["never_feinting"] = Figure(
            noticed, max(noticed - SOLVER_MARGIN, 0), min(noticed + SOLVER_MARGIN, 1)
        )
    usual = quantile(best.lengths, 0.05), quantile(best.lengths, 0.95)
    dead = [CHOICES[act] for act, it in taken.items() if it.high < DEAD]
    return Column(title, len(played["first_wins"]), figures, usual, dead, reach.has_more_to_tell, is_guessed)


def favourite_wins(tallies: dict[int, Tally]) -> Figure:
    """Of the duels that anyone won. All teams weigh the same, however many duels each has had."""
    shares = [share(it.wins[seat], it.duels - it.no_winner - it.unfinished) for seat, it in tallies.items()]
    if UNKNOWN in shares:
        return Figure(1 / len(shares), 0, 1)
    value = fmean(it.value for it in shares)
    below, above = hypot(*(it.value - it.low for it in shares)), hypot(*(it.high - it.value for it in shares))
    return Figure(value, value - below / len(shares), value + above / len(shares))


def row_of(name: str, columns: Sequence[Column]) -> Row:
    figures = [it.figures[name] for it in columns if name in it.figures]
    differs = len(figures) < len(columns) or change_in(figures) > 0
    return Row(*TOPICS[name], [cell_of(name, it) for it in columns], differs)


def cell_of(name: str, column: Column) -> str:
    if not (figure := column.figures.get(name)) or figure.margin == 0.5:
        return "—"
    return f"{figure.value:.1f}" if name == "rounds" else with_interval(figure)


def sentences_on(column: Column) -> Iterator[str]:
    figures = column.figures
    length = f"about {counted(round(figures['rounds'].value), 'round')}"
    said = {name: percent(figure.value) for name, figure in figures.items()}
    if column.is_guessed:
        yield "Master is only guessing at these outcomes. Until they are solved, its choices say nothing of good play."
        yield f"As it plays them, whoever starts wins {said['first_wins']}, and a duel lasts {length}."
        return
    if (endless := figures.get("unfinished")) and endless.value >= ENDLESS:
        yield f"Between good players, {percent(endless.value, 1)} of the duels never end."
        if endless.value == 1:
            return
    even = f", where an even share is {percent(1 / column.teams)}" if column.teams > 2 else ""
    yield f"Going first {graded(column, 'first_wins', FIRST)}: whoever starts wins {said['first_wins']}{even}."
    yield f"A duel lasts {length}."
    for act, (name, _) in GAMBLES.items():
        if name in figures and CHOICES[act] not in column.dead_choices:
            yield f"Given the choice, a good player {CHOICES[act]} {said[name]} of the time."
    if "jokers" in figures:
        yield f"A joker turns up in {said['jokers']} of the clashes."
    yield f"Nobody ever {listing(column.dead_choices)}." if column.dead_choices else "No choice is dead."
    yield (
        f"Skill {graded(column, 'beats_bold', SKILL)}: master wins {said['beats_bold']} against a player "
        f"who never bluffs, and {said['beats_novice']} against a beginner."
    )
    if "never_feinting" in figures:
        yield on_bluffing(column)
    elif column.awaits_solving:
        yield "Whether bluffing matters is not known until this duel is solved."


def on_bluffing(column: Column) -> str:
    unnoticed, noticed = 1 - column.figures["beats_bold"].value, column.figures["never_feinting"].value
    # Such a player also parries by rote, which can be punished even where no feint pays.
    is_dead = CHOICES[Act.FEINT] in column.dead_choices
    grade = "does not matter" if is_dead else BLUFFING[bisect(NEVER_FEINTING, noticed)]
    return (
        f"Bluffing {grade}: a player who never feints wins {percent(unnoticed)} against solved play, "
        f"{'but' if unnoticed - noticed > 0.05 else 'and'} {percent(noticed)} against one who has noticed."
    )


def graded(column: Column, name: str, words: Sequence[str]) -> str:
    """Among more than two teams, the favourite is set against one of the others."""
    figure = column.figures[name]
    against_one = figure.value / (figure.value + (1 - figure.value) / (column.teams - 1))
    return words[bisect(EDGES, against_one)] if figure.margin < 0.05 else "needs more duels to judge"
