"""A question for the lab: a position, and who plays each seat."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Final

from passado.core.errors import PassadoError
from passado.core.setup import Setup
from passado.core.state import State, is_over
from passado.core.text import counted, quote
from passado.engine.bots import Bot, HouseBot, is_tuned, known_name
from passado.engine.referee import replay

USUAL_BOT: Final = "master"


@dataclass(frozen=True)
class Matchup:
    setup: Setup  # names the bots that ship
    moves: Sequence[str] = ()
    guests: Mapping[int, Bot] = field(default_factory=dict)  # users' own bots, by seat from 1

    @cached_property
    def state(self) -> State:
        return replay(self.setup, self.moves).state

    @property
    def names(self) -> list[str]:
        return self.setup.names

    @property
    def bots(self) -> list[str]:
        """What each seat's bot is called."""
        return [
            type(self.guests[seat]).__name__ if seat in self.guests else fighter.bot or USUAL_BOT
            for seat, fighter in enumerate(self.setup.fighters, 1)
        ]

    @cached_property
    def notes(self) -> list[str]:
        """What a reader of the figures should know."""
        if is_over(self.state.public):
            return ["The record's duel is already over."]
        if "master" in self.bots and not is_tuned(self.setup, self.state.public):
            return ["The master bot was not tuned for this set-up, and plays by what it learned in others."]
        return []

    @property
    def teams(self) -> dict[int, str]:
        """What each team is called, by its first seat from 0."""
        teams, fighters = self.setup.teams, self.setup.fighters
        return {
            seat: fighter.name if teams.count(teams[seat]) == 1 else fighter.team or fighter.name
            for seat, fighter in enumerate(fighters)
            if teams.index(teams[seat]) == seat
        }


def seated(setup: Setup, moves: Sequence[str], bots: str | Bot | Sequence[str | Bot] | None) -> Matchup:
    """Give every seat the one bot, or each its own. With none, a seat keeps the bot that the set-up names."""
    if bots is None:
        return Matchup(setup, moves)
    given = [bots] if isinstance(bots, str) or not isinstance(bots, Sequence) else [*bots]
    seats = len(setup.fighters)
    if len(given) not in (1, seats):
        raise PassadoError(
            f"{counted(len(given), 'bot')} for {seats} fighters: name one each, or one for all"
        )
    names, guests = {}, {}
    for seat, bot in enumerate(given * (seats // len(given)), 1):
        if isinstance(bot, str | HouseBot):
            names[seat] = known_name(bot if isinstance(bot, str) else bot.name)
        elif isinstance(bot, Bot) and not isinstance(bot, type):
            guests[seat] = bot
        else:
            raise PassadoError(f"{quote(bot)} is no bot: give a name, or an object with choose(view)")
    return Matchup(setup.with_bots(names), moves, guests)
