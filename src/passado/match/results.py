"""How one person's duel against the computer went, in figures and in words for a chat."""

from collections.abc import Iterator
from datetime import date

from passado.core.events import Clashed
from passado.core.moves import Seat
from passado.core.phrases import when
from passado.core.text import counted, listing
from passado.engine.duel import Duel, events_of
from passado.games import game_of
from passado.match.markdown import ZERO_WIDTH_SPACE
from passado.match.state import Result

MARKS = {(False, False): "⬜", (True, False): "🟩", (False, True): "❌", (True, True): "💥"}  # dealt, taken
MOST_MARKS = 60


def side_of(duel: Duel, seat: int) -> list[Seat]:
    teams = duel.setup.teams
    return [other for other, team in enumerate(teams) if team == teams[seat - 1]]


def hits_of(duel: Duel, seat: int) -> Iterator[tuple[int, int]]:
    """Those that this seat's side dealt and took, in each of its clashes."""
    side = side_of(duel, seat)
    for clash in (event for event in events_of(duel) if isinstance(event, Clashed)):
        if clash.attack.seat in side:
            yield clash.defender_hits, clash.attacker_hits
        elif clash.defence.seat in side:
            yield clash.attacker_hits, clash.defender_hits


def result_of(duel: Duel, seat: int, hints: int) -> Result:
    view, hits = duel.view(), [*hits_of(duel, seat)]
    dealt, taken = sum(it for it, _ in hits), sum(it for _, it in hits)
    return Result(won=seat in view.winners, rounds=view.round, dealt=dealt, taken=taken, hints=hints)


def merit(result: Result) -> tuple[int, ...]:
    """A win is the better for being clean and then quick, and a loss for being close and then long."""
    how = (-result.taken, -result.rounds) if result.won else (result.dealt, result.rounds)
    return result.won, *how, -result.hints


def in_figures(result: Result) -> str:
    hints = when(result.hints, f", with {counted(result.hints, 'hint')}")
    return f"in {counted(result.rounds, 'round')}, {counted(result.dealt, 'hit')} to {result.taken}{hints}"


def in_words(result: Result) -> str:
    return f"{'a win' if result.won else 'a defeat'} {in_figures(result)}"


def compared(own: Result, to_beat: Result) -> str:
    verb = (
        "matched"
        if merit(own) == merit(to_beat)
        else "beat"
        if merit(own) > merit(to_beat)
        else "fell short of"
    )
    return f"You {verb} your friend's result: {in_words(to_beat)}."


def heading_of(game: str, day: date | None) -> str:
    return f"{game} of {day.day} {day:%B} {day.year}" if day else game


def lines_of(duel: Duel, seat: int, result: Result, day: date | None) -> list[str]:
    setup, side = duel.setup, side_of(duel, seat)
    marks = [MARKS[dealt > 0, taken > 0] for dealt, taken in hits_of(duel, seat)]
    foes = listing((name for other, name in enumerate(setup.told_names) if other not in side), "and")
    verb = "beat" if result.won else "lost to" if duel.view().winners else "did not beat"
    lines = [
        f"Passado: {heading_of(game_of(setup).title, day)}",
        f"I {verb} {foes} {in_figures(result)}.".replace("@", f"@{ZERO_WIDTH_SPACE}"),  # to mention nobody
        when(len(marks) > MOST_MARKS, "…") + "".join(marks[-MOST_MARKS:]),
    ]
    return [line for line in lines if line]
