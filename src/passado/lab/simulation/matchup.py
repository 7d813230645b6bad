"""A question for the lab: a position, and who plays each seat."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cached_property
from typing import Final

from passado.core.bits import each, has
from passado.core.errors import DuelFileError, PassadoError
from passado.core.setup import Setup
from passado.core.state import State, is_over
from passado.core.text import counted, listing, quote
from passado.engine.bots import Bot, HouseBot, is_tuned, known_name
from passado.engine.referee import replay
from passado.engine.rival import UNREAD, reader_for
from passado.formats.lines import Saying
from passado.games import game_of

USUAL_BOT: Final = "master"
UNTUNED: Final = "Master is not tuned for this set-up, so the figures are rough."
GUESSING: Final = "Master is only guessing at this set-up, so the figures may be far off."


class Positions:
    """Where one record leads under several set-ups. Only a set-up that opens differently has to follow it."""

    def __init__(self) -> None:
        self._reached: dict[str, State] = {}
        self.actions: list[str] | None = None  # the record without what was said

    def after(self, setup: Setup, moves: Sequence[str]) -> State:
        opening = game_of(setup).open(setup)
        if not moves:
            return opening
        if (key := repr(opening)) not in self._reached:
            self._reached[key] = self._follow(setup, moves)
        return self._reached[key]

    def _follow(self, setup: Setup, moves: Sequence[str]) -> State:
        if self.actions is not None:
            with suppress(DuelFileError):  # The whole record gives the fault its right number.
                return replay(setup, self.actions).state
        referee = replay(setup, moves)
        lines = zip(referee.moves, referee.entries, strict=True)
        self.actions = [move for move, entry in lines if not isinstance(entry.line, Saying)]
        return referee.state


@dataclass(frozen=True)
class Matchup:
    setup: Setup  # names the bots that ship
    moves: Sequence[str] = ()
    own_bots: Mapping[int, Bot] = field(default_factory=dict)  # users' own bots, by seat from 1
    positions: Positions = field(default_factory=Positions, compare=False)  # shared by a sweep's points

    def __post_init__(self) -> None:
        object.__setattr__(self, "setup", all_dealt(self.setup, self.moves))

    @cached_property
    def state(self) -> State:
        return self.positions.after(self.setup, self.moves)

    @property
    def names(self) -> list[str]:
        return self.setup.names

    @property
    def bots(self) -> list[str]:
        """What each seat's bot is called."""
        return [
            type(self.own_bots[seat]).__name__ if seat in self.own_bots else fighter.bot or USUAL_BOT
            for seat, fighter in enumerate(self.setup.fighters, 1)
        ]

    @cached_property
    def notes(self) -> list[str]:
        """What a reader of the figures should know."""
        if is_over(self.state.public):
            return ["The record's duel is already over."]
        absent = [name for seat, name in enumerate(self.names) if not has(self.state.public.entered, seat)]
        unread = [UNREAD] * ("rival" in self.bots and not self.has_reader)
        return (
            unread
            + [GUESSING if self.is_guessed else UNTUNED] * self.is_untuned
            + [f"Left in reserve: {listing(absent, 'and')}."] * bool(absent)
        )

    @property
    def has_reader(self) -> bool:
        """Whether `rival` is seated and can read this duel. It then has no memory, and cannot be compiled."""
        return "rival" in self.bots and reader_for(self.setup) is not None

    @property
    def is_untuned(self) -> bool:
        return not {"master", "rival"}.isdisjoint(self.bots) and not is_tuned(self.setup, self.state.public)

    @property
    def is_guessed(self) -> bool:
        solutions = game_of(self.setup).bots.master.solutions
        return bool(solutions and self.is_untuned and solutions.is_guessing(self.state.public))

    @property
    def teams(self) -> dict[int, str]:
        """What each team is called, by its first seat from 0. Nobody brings a reserve in, so those are left out."""
        present: dict[str | int, list[int]] = {}
        for seat in each(self.state.public.entered):
            present.setdefault(self.setup.teams[seat], []).append(seat)
        return {
            seat: (allies and self.setup.fighters[seat].team) or self.names[seat]
            for seat, *allies in present.values()
        }


def all_dealt(setup: Setup, moves: Sequence[str]) -> Setup:
    """Bots cannot hold real cards, so they are dealt some."""
    if not setup.real_seats:
        return setup
    if moves:
        raise PassadoError(
            "The lab cannot play on from a record with real cards, because it does not know those hands. "
            "Without the record it gives the odds of the set-up."
        )
    return setup.with_dealt_cards(setup.real_seats)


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
    names, own_bots = {}, {}
    for seat, bot in enumerate(given * (seats // len(given)), 1):
        if isinstance(bot, str | HouseBot):
            names[seat] = known_name(bot if isinstance(bot, str) else bot.name)
        elif isinstance(bot, Bot) and not isinstance(bot, type):
            own_bots[seat] = bot
        else:
            raise PassadoError(f"{quote(bot)} is no bot: give a name, or an object with choose(view)")
    return Matchup(all_dealt(setup, moves).with_bots(names), moves, own_bots)
