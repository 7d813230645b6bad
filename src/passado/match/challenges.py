"""Challenges: duels against the computer whose seed comes from a friend's link, or from the date."""

from datetime import date
from typing import Annotated, Any

from pydantic import Field

from passado.analysis.ladder import ladder_of
from passado.core.game import Game
from passado.core.setup import Setup
from passado.match.state import Challenge


class Offered(Challenge):
    """All that it takes to open one. As JSON it is what a link holds, and so a stored format."""

    setup: dict[str, Any]
    seed: Annotated[str, Field(pattern=r"^[a-z0-9-]{1,40}$")]


def duel_of_the_day(game: Game, day: date) -> Offered:
    """Against the ladder's first opponent on a Monday, and so on to its seventh on a Sunday."""
    setup = ladder_of(game)[day.weekday()].setup
    return Offered(setup=setup.as_dict(), seed=f"{game.name}-{day}", day=day)


def lone_player(setup: Setup) -> int | None:
    """The seat of the one person who faces the computer with dealt cards, if it is such a duel."""
    people = [seat for seat, fighter in enumerate(setup.fighters, 1) if not fighter.bot]
    return people[0] if len(people) == 1 and not setup.real_seats else None
