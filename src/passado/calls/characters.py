"""Calls for characters, the roster and house rules."""

from dataclasses import dataclass
from functools import cache
from typing import Annotated, Literal

from pydantic import Field

from passado.adapters import foundry
from passado.calls.bounds import Fields, at_most
from passado.calls.command import Command, Sender, Standalone, Upload
from passado.core.fields import LONGEST_NAME
from passado.core.looks import Look, look_of
from passado.core.state import MOST_SEATS
from passado.core.text import tidy
from passado.formats import characters, duel_files, house_rules
from passado.formats.toml import JSON, decode
from passado.match.service import Service

Seat = Annotated[int, Field(ge=0, lt=MOST_SEATS)]
Roster = Annotated[list[Fields], at_most(2 * characters.MOST_ON_A_ROSTER)]  # Its reader words the real limit.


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
    holds: list[str]  # the fields of a character that this kind of file can hold
    taken: list[str] | None = None  # These two are the account of a Foundry import.
    left_out: list[str] | None = None


@dataclass(frozen=True)
class CharacterFile:
    character: Fields
    text: str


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

    def run(self, _: Sender) -> CharactersRead:
        return characters_in(self.data, self.name)


def characters_in(data: bytes, name: str) -> CharactersRead:
    with duel_files.blamed_on(name):
        if JSON.match(decode(data)):
            actor = foundry.import_actor(data)
            return CharactersRead(
                [actor.character.as_dict()], [], [*foundry.FIELDS], actor.taken, actor.left_out
            )
        roster, named = characters.parse_roster(data)
        return CharactersRead(
            [each.as_dict() for each in roster],
            [each.as_dict() for each in named],
            [*characters.Character.model_fields],
        )


class WriteCharacter(Standalone):
    call: Literal["write-character"] = "write-character"
    character: Fields

    def run(self, _: Service) -> CharacterFile:
        character = characters.read_character(self.character)
        return CharacterFile(character.as_dict(), characters.render_character(character))


class WriteRoster(Standalone):
    call: Literal["write-roster"] = "write-roster"
    bulky = True
    characters: Roster
    house_rules: Roster = Field(default=[])

    def run(self, _: Service) -> str:
        named = house_rules.read_all_house_rules(self.house_rules)
        return characters.render_roster(characters.read_roster(self.characters), named)


class CheckEntries(Standalone):
    """Of a list in a backup. Replies with their clean form."""

    call: Literal["check-entries"] = "check-entries"
    bulky = True
    name: Literal["roster", "house-rules"]
    entries: Roster

    def run(self, _: Service) -> list[Fields]:
        read = characters.read_character if self.name == "roster" else house_rules.read_house_rules
        return [read(entry).as_dict() for entry in self.entries]


class CheckHouseRules(Standalone):
    """Replies with their clean form."""

    call: Literal["check-house-rules"] = "check-house-rules"
    house_rules: Fields

    def run(self, _: Service) -> Fields:
        return house_rules.read_house_rules(self.house_rules).as_dict()


class ReadLooks(Standalone):
    """For each name, look and seat: the whole look, with the parts that were left out filled in."""

    call: Literal["looks"] = "looks"
    bulky = True
    fighters: Annotated[list[tuple[str, Fields, Seat]], at_most(2 * characters.MOST_ON_A_ROSTER)]

    def run(self, _: Service) -> list[Look]:
        return [whole_look(*each) for each in self.fighters]


def whole_look(name: str, look: Fields, seat: int) -> Look:
    """The name may be half typed, so it is not checked."""
    return look_of(
        tidy(name[:LONGEST_NAME]), characters.read_character({"name": "-", "look": look}).look, seat
    )
