"""The duels that a verdict rests on: every team has each advantage in turn, so that no seat counts for more."""

from contextlib import suppress
from typing import NamedTuple

from passado.core.errors import PassadoError
from passado.core.setup import Setup
from passado.formats.setup import read_setup
from passado.games import game_of
from passado.lab.simulation.matchup import Matchup, seated


class Trial(NamedTuple):
    column: str  # the heading of the set-up that it tries
    advantage: str  # the name of the figure that it counts towards
    seat: int  # from 0: the first of the team that has the advantage
    matchup: Matchup


def compared(setup: Setup) -> dict[str, Setup]:
    """The set-up, and the default rules if those are something else, under their headings."""
    usual = by_default(setup)
    if opening_of(usual) == opening_of(setup):
        return {"Default rules": setup}
    return {"This duel": setup, "Default rules" if setup.fighters == usual.fighters else "Plain duel": usual}


def by_default(setup: Setup) -> Setup:
    """The same fighters with no house rules. Where there were none, two plain fighters."""
    data = setup.as_dict()
    with suppress(PassadoError):
        if opening_of(usual := read_setup(data | {"options": {}})) != opening_of(setup):
            return usual
    return read_setup({"rules": setup.rules, "fighters": [{"name": name} for name in setup.names[:2]]})


def opening_of(setup: Setup) -> object:
    return game_of(setup).open(setup.with_options(first=1))


def trials_of(setup: Setup) -> list[Trial]:
    """Those of the set-up itself come first."""
    return [
        Trial(column, advantage, seat, matchup)
        for column, each in compared(setup).items()
        for seat in Matchup(each).teams
        for advantage, matchup in advantages_of(each, seat).items()
    ]


def advantages_of(setup: Setup, seat: int) -> dict[str, Matchup]:
    """This seat starts, or its team has `master` against a weaker bot."""

    def against(bot: str) -> Matchup:
        return seated(setup, [], ["master" if team == setup.teams[seat] else bot for team in setup.teams])

    starting = seated(setup.with_options(first=seat + 1), [], "master")
    return {"first_wins": starting, "beats_bold": against("bold"), "beats_novice": against("novice")}
