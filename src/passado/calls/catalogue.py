"""What the home page and the forms are made from: the games, the bots and the examples."""

from dataclasses import dataclass
from functools import cache
from typing import Literal

from passado.calls.bounds import Fields
from passado.calls.command import Command
from passado.core.setup import BOTS
from passado.formats import duel_files
from passado.games import GAMES
from passado.match import USUAL_FOE
from passado.match.service import Service


@dataclass(frozen=True)
class GameEntry:
    name: str
    title: str
    pitch: str
    cover: tuple[str, ...]
    swept: str
    rulings: list[tuple[str, str]]  # each verb with its label
    settable: list[str]
    schema: Fields  # of its set-up
    presets: dict[str, Fields]  # options under a label


@dataclass(frozen=True)
class Example:
    name: str
    setup: Fields
    moves: list[str]


@dataclass(frozen=True)
class Catalogue:
    games: list[GameEntry]
    bots: dict[str, str]  # each name with its description
    examples: list[Example]
    default_bot: str
    scene_game: str  # the one that the form for a new scene begins with


class ReadCatalogue(Command):
    call: Literal["catalogue"] = "catalogue"

    def run(self, _: Service) -> Catalogue:
        return catalogue()


@cache
def catalogue() -> Catalogue:
    games = [
        GameEntry(
            it.name,
            it.title,
            it.pitch,
            it.cover,
            it.swept,
            it.rulings,
            it.settable,
            it.setup.model_json_schema(),
            it.presets,
        )
        for it in GAMES.values()
    ]
    examples = [
        example_of(duel_files.example_text(name).encode(), name) for name in duel_files.example_names()
    ]
    return Catalogue(games, BOTS, examples, USUAL_FOE, scene_game=games[-1].name)


def example_of(data: bytes, name: str) -> Example:
    setup, moves = duel_files.parse(data, name)
    return Example(name, setup.as_dict(), moves)
