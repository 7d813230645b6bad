"""Calls that need no duel: what the home page, the forms, the roster and the rules card are made from."""

from dataclasses import dataclass
from functools import cache
from typing import Annotated, Literal

import segno
from pydantic import Base64Bytes, Field

from passado.adapters import foundry
from passado.core.fields import LONGEST_NAME
from passado.core.looks import Look, look_of
from passado.core.setup import BOTS, Setting, Setup
from passado.core.state import MOST_SEATS
from passado.core.text import tidy
from passado.core.views import Place
from passado.formats import characters, duel_files, house_rules
from passado.formats.setup import house_setup
from passado.formats.toml import JSON, decode
from passado.games import GAMES, game_of
from passado.match import USUAL_FOE
from passado.match.commands import Command, Fields
from passado.match.jobs import Job, slowly
from passado.match.refusals import too_large
from passado.match.service import Service
from passado.narration.rulebook import rulebook

Seat = Annotated[int, Field(ge=0, lt=MOST_SEATS)]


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
class Draft:
    name: str
    setup: Fields
    moves: list[str]


@dataclass(frozen=True)
class DuelFile:
    setup: Fields
    moves: list[str]
    title: str
    setting: Setting
    looks: list[Look]
    text: str


@dataclass(frozen=True)
class Catalogue:
    games: list[GameEntry]
    bots: dict[str, str]  # each name with its description
    examples: list[Draft]
    default_bot: str
    scene_game: str  # the one that the form for a new scene begins with


@dataclass(frozen=True)
class Company:
    cast: list[Fields]
    schema: Fields  # of a character
    most: int  # on a roster
    most_house_rules: int


@dataclass(frozen=True)
class CharactersRead:
    characters: list[Fields]
    house_rules: list[Fields]
    taken: list[str] | None = None  # These two are the account of a Foundry import.
    left_out: list[str] | None = None


@dataclass(frozen=True)
class CharacterFile:
    character: Fields
    text: str


@dataclass(frozen=True)
class RulesCard:
    rules: dict[str, list[str]]
    mat: list[Place]
    options: Fields


class Upload(Command):
    bulky = True
    name: str
    data: Base64Bytes

    def enter(self, service: Service) -> bytes:
        if len(self.data) > service.limits.file_bytes:
            raise too_large(service.limits.file_bytes)
        return self.data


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
    examples = [draft_of(duel_files.example_text(name).encode(), name) for name in duel_files.example_names()]
    return Catalogue(games, BOTS, examples, USUAL_FOE, scene_game=games[-1].name)


class ReadDuelFile(Upload):
    call: Literal["read-duel-file"] = "read-duel-file"

    def run(self, data: bytes) -> Job[Draft]:
        return slowly(draft_of, data, self.name)


def draft_of(data: bytes, name: str) -> Draft:
    setup, moves = duel_files.parse(data, name)
    return Draft(name, setup.as_dict(), moves)


class WriteDuelFile(Command):
    """Checks a set-up as a file is checked. House rules that come alone are given two stand-ins."""

    call: Literal["write-duel-file"] = "write-duel-file"
    bulky = True
    setup: Fields
    moves: list[str]

    def run(self, _: Service) -> Job[DuelFile]:
        duel_files.check_length(self.moves)
        setup = house_setup(self.setup)
        looks = [look_of(each.name, each.look, seat) for seat, each in enumerate(setup.fighters)]
        text = yield from slowly(duel_files.render, setup, self.moves)
        return DuelFile(setup.as_dict(), self.moves, setup.heading, setup.setting, looks, text)


class ReadCompany(Command):
    call: Literal["company"] = "company"

    def run(self, _: Service) -> Company:
        return company()


@cache
def company() -> Company:
    cast = [member.as_dict() for member in characters.cast().values()]
    schema = characters.Character.model_json_schema()
    return Company(cast, schema, characters.MOST_ON_A_ROSTER, house_rules.MOST_HOUSE_RULES)


class ReadCharacters(Upload):
    """Of a Foundry export, a character file or a roster."""

    call: Literal["read-characters"] = "read-characters"

    def run(self, data: bytes) -> Job[CharactersRead]:
        return slowly(characters_in, data, self.name)


def characters_in(data: bytes, name: str) -> CharactersRead:
    with duel_files.blamed_on(name):
        if JSON.match(decode(data)):
            actor = foundry.import_actor(data)
            return CharactersRead([actor.character.as_dict()], [], actor.taken, actor.left_out)
        roster, named = characters.parse_roster(data)
        return CharactersRead([each.as_dict() for each in roster], [each.as_dict() for each in named])


class WriteCharacter(Command):
    call: Literal["write-character"] = "write-character"
    character: Fields

    def run(self, _: Service) -> CharacterFile:
        character = characters.read_character(self.character)
        return CharacterFile(character.as_dict(), characters.render_character(character))


class WriteRoster(Command):
    call: Literal["write-roster"] = "write-roster"
    bulky = True
    characters: list[Fields]
    house_rules: list[Fields] = Field(default=[])

    def run(self, _: Service) -> str:
        named = house_rules.read_all_house_rules(self.house_rules)
        return characters.render_roster(characters.read_roster(self.characters), named)


class CheckHouseRules(Command):
    """Replies with their clean form."""

    call: Literal["check-house-rules"] = "check-house-rules"
    house_rules: Fields

    def run(self, _: Service) -> Fields:
        return house_rules.read_house_rules(self.house_rules).as_dict()


class ReadLooks(Command):
    """For each name, look and seat: the whole look, with the parts that were left out filled in."""

    call: Literal["looks"] = "looks"
    bulky = True
    fighters: list[tuple[str, Fields, Seat]] = Field(max_length=2 * characters.MOST_ON_A_ROSTER)

    def run(self, _: Service) -> list[Look]:
        return [whole_look(*each) for each in self.fighters]


def whole_look(name: str, look: Fields, seat: int) -> Look:
    """The name may be half typed, so it is not checked."""
    return look_of(
        tidy(name[:LONGEST_NAME]), characters.read_character({"name": "-", "look": look}).look, seat
    )


class ReadRulesCard(Command):
    call: Literal["rules-card"] = "rules-card"
    setup: Fields

    def run(self, _: Service) -> RulesCard:
        return card_of(house_setup(self.setup))


def card_of(setup: Setup) -> RulesCard:
    return RulesCard(rulebook(setup), game_of(setup).mat(setup), setup.as_dict()["options"])


class DrawQrCode(Command):
    """Replies with the image, as a data URI."""

    call: Literal["qr"] = "qr"
    text: Annotated[str, Field(min_length=1, max_length=300)]

    def run(self, _: Service) -> str:
        return str(segno.make_qr(self.text).svg_data_uri(light="#fff", scale=4))
