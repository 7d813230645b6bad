"""Styles: a bot that ships, with habits laid over it. Each game's `ladder.toml` says which."""

import tomllib
from dataclasses import dataclass
from functools import cache
from importlib.resources import files
from random import Random
from typing import Any

from passado.core.game import Game, Policy
from passado.core.moves import Move
from passado.core.setup import BOTS


@dataclass(frozen=True)
class Style:
    base: str  # the bot
    habits: int


@cache
def data_of(game: Game, name: str) -> dict[str, Any]:
    """One of the files in a game's folder."""
    return tomllib.loads((files("passado.games") / game.name / f"{name}.toml").read_text("utf-8"))


def read_style(game: Game, fields: dict[str, Any]) -> Style:
    return Style(fields["bot"], game.bots.habits.named(fields["habits"]))


@cache
def style_of(game: Game, name: str) -> Style:
    """A bot that ships is a style with no habits. Without a view, `rival` has nothing to read."""
    if name in BOTS:
        return Style("master" if name == "rival" else name, 0)
    rung = next(rung for rung in data_of(game, "ladder")["rungs"] if rung["style"] == name)
    return read_style(game, rung["plays"])


def policy_of(game: Game, name: str) -> Policy:
    style = style_of(game, name)
    base: Policy = getattr(game.bots, style.base)

    def styled(public: Any, mine: Any, rng: Random) -> Move:
        return game.bots.habits.follow(public, mine, rng, base(public, mine, rng), style.habits)

    return styled if style.habits else base
