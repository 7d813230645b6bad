"""Bots as users meet them: a view goes in, and a move comes out."""

import importlib
import sys
from bisect import bisect
from dataclasses import dataclass, field
from itertools import accumulate
from pathlib import Path
from random import Random
from secrets import SystemRandom
from typing import Final, Literal, Protocol, overload, runtime_checkable

from passado.core.chance import below
from passado.core.errors import PassadoError
from passado.core.game import Knowledge
from passado.core.reading import Memory
from passado.core.setup import BOTS, STYLES, FighterSetup, Options, Setup
from passado.core.state import Public
from passado.core.text import advice, quote
from passado.engine import rival
from passado.engine.choices import line_of
from passado.engine.duel import Duel
from passado.engine.real_moves import RealKnowledge
from passado.engine.styles import policy_of
from passado.engine.view import View
from passado.games import game_of

FACES: Final = 1 << 16  # of the die that picks among a rival's moves


@runtime_checkable
class Bot(Protocol):
    def choose(self, view: View) -> str:
        """The move to make, for a view whose seat has a decision to make."""


@dataclass(frozen=True)
class HouseBot:
    """One of the bots that ship, or a ladder's style."""

    name: str
    _rng: Random = field(repr=False)

    def choose(self, view: View) -> str:
        known = knowledge_of(view)
        return line_of(known, policy_of(known.game, self.name)(known.public, known.secrets, self._rng))


@dataclass
class Rival:
    """The bot that reads its foe. It learns within a duel from its view, and between duels by `study`."""

    _rng: Random = field(repr=False)
    _memory: Memory = field(default_factory=Memory, repr=False)

    def choose(self, view: View) -> str:
        known = knowledge_of(view)
        if not (chances := rival.chances_of(view, known, self._memory)):
            return HouseBot("master", self._rng).choose(view)
        roll = below(self._rng, FACES) / FACES
        return line_of(known, [*chances][bisect([*accumulate(chances.values())], roll)])

    def remark(self, view: View) -> str | None:
        """What it would say before it chooses: a habit that has just paid off, unless it has said so already."""
        return rival.remark_on(view, knowledge_of(view), self._memory)

    def study(self, finished: Duel, seat: int) -> None:
        """Learn how this seat played. A duel that is not over is refused."""
        self._memory = rival.studied(self._memory, finished, seat)

    @property
    def notes(self) -> list[str]:
        """The habits that it is sure of, from the duels that it has studied."""
        return [*map(str, rival.notes_in(self._memory))]


def house_bot(name: str, rng: Random | None = None, memory: Memory | None = None) -> Bot:
    rng = rng or SystemRandom()
    return Rival(rng, memory or Memory()) if name == "rival" else HouseBot(name, rng)


def knowledge_of(view: View) -> Knowledge:
    if view._knowledge is None:
        raise PassadoError(f"this view has no decision to make. {view.prompt}")
    if isinstance(known := view._knowledge, RealKnowledge):
        raise PassadoError(
            f"{known.names[known.public.seat]} holds real cards, which the computer cannot see"
        )
    return view._knowledge


def known_name(name: str) -> str:
    if (clean := name.strip().casefold()) not in (*BOTS, *STYLES):
        raise PassadoError(f"there is no bot {quote(name)}: {advice(name, BOTS)}")
    return clean


@overload
def bot(name: Literal["rival"], *, seed: int | None = None) -> Rival: ...
@overload
def bot(name: str, *, seed: int | None = None) -> Bot: ...
def bot(name: str, *, seed: int | None = None) -> Bot:
    """A bot that ships: "novice", "bold", "master", "rival", "random" or a ladder's style.

    With a `seed`, its choices can be repeated.
    """
    return house_bot(known_name(name), None if seed is None else Random(seed))


def is_tuned(setup: Setup, public: Public) -> bool:
    """Whether `master` was trained for this. A field that its game does not say it knows counts against it."""
    master, given = game_of(setup).bots.master, setup.as_dict()
    used = {name for part in (given["options"], *given["fighters"]) for name in part}
    return used <= {
        *Options.model_fields,
        *FighterSetup.model_fields,
        *master.trained_on,
    } and master.is_tuned(public)


def untuned_notice(setup: Setup) -> str | None:
    """What `master` says of a set-up that it was not trained on."""
    if is_tuned(setup, game_of(setup).open(setup).public):
        return None
    return "master was not tuned for this set-up: it adapts what it knows, and its estimates are rougher."


def notice_on_bots(setup: Setup) -> str | None:
    """What the bots in its seats have to say of a set-up."""
    bots = setup.bots.values()
    unread = rival.unread_notice(setup) if "rival" in bots else None
    untuned = untuned_notice(setup) if unread or "master" in bots else None
    return " ".join(filter(None, (unread, untuned))) or None


def is_guest(name: str) -> bool:
    return ":" in name


def move_of(player: Bot, view: View) -> str:
    """A bot's move. Whatever goes wrong in a user's own bot becomes a message."""
    try:
        return str(player.choose(view))
    except Exception as error:
        raise PassadoError(f"the bot of p{view.seat} failed: {type(error).__name__}: {error}") from error


def find_bot(name: str, *, seed: int | None = None) -> Bot:
    """Like `bot`, but "module:Class" runs the user's own code. Only a command line may reach this."""
    if not is_guest(name):
        return bot(name, seed=seed)
    module, _, attribute = name.strip().partition(":")
    if str(Path.cwd()) not in sys.path:
        sys.path.append(str(Path.cwd()))
    try:
        found = getattr(importlib.import_module(module), attribute)
        found = found() if isinstance(found, type) else found
    except Exception as error:
        raise PassadoError(f"cannot load the bot {quote(name)}: {type(error).__name__}: {error}") from error
    if not isinstance(found, Bot):
        raise PassadoError(f"the bot {quote(name)} has no method choose(view)")
    return found
