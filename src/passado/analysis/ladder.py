"""The ladders: for each game, seven opponents in order of danger, and then `rival` if it can read that game."""

from dataclasses import dataclass
from functools import cache
from typing import Any

from passado.core.game import Game
from passado.core.setup import Setup
from passado.engine.styles import data_of
from passado.formats.characters import cast
from passado.formats.setup import read_setup
from passado.games import game_of


@dataclass(frozen=True)
class Lines:
    """What an opponent says."""

    greeting: str
    taunt: str  # on first drawing blood
    stung: str  # on first being hit
    victory: str
    defeat: str


@dataclass(frozen=True)
class Rung:
    number: int
    setup: Setup  # the hero is p1
    rumour: str  # what to watch for, told before the duel
    tell: str  # the habit itself, and how to punish it
    lines: Lines

    @property
    def is_endless(self) -> bool:
        """A rival is never beaten for good."""
        return self.setup.bots[2] == "rival"

    @property
    def moves(self) -> list[str]:
        return [f"p2 says {self.lines.greeting}"]


@cache
def ladder_of(game: Game) -> tuple[Rung, ...]:
    data = data_of(game, "ladder")
    return tuple(
        Rung(number, duel_of(game, data["hero"], it), it["rumour"], it["tell"], Lines(**it["says"]))
        for number, it in enumerate(data["rungs"], 1)
    )


def duel_of(game: Game, hero: dict[str, Any], rung: dict[str, Any]) -> Setup:
    options, hero = rung["options"], hero | rung.get("hero", {})
    foe = cast()[rung["character"]].as_fighter(game.name, options) | rung["fighter"] | {"bot": rung["style"]}
    return read_setup(
        {"rules": game.name, "title": rung["title"], "options": options, "fighters": [hero, foe]}
    )


def rung_of(setup: Setup) -> Rung | None:
    """The rung that this duel is, if it is one. Hints may have been turned on or off."""
    return next((rung for rung in ladder_of(game_of(setup)) if hintless(rung.setup) == hintless(setup)), None)


def hintless(setup: Setup) -> Setup:
    return setup.model_copy(update={"options": setup.options.model_copy(update={"hints": False})})
