"""Characters: fighters who outlive a duel, kept one to a file or many to a roster."""

import os
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any, Final, Self

import tomli_w
from pydantic import ValidationError, create_model, model_validator

from passado.core.errors import DuelFileError
from passado.core.fields import AS_NUMBER, between, rare
from passado.core.setup import FighterSetup, check_names
from passado.core.text import advice, closest, quote, tidy
from passado.core.validation import error_for
from passado.formats.house_rules import HouseRules, read_all_house_rules
from passado.formats.kinds import FORMAT, ROSTER_KEYS, Kind, folded, kind_of, top_level
from passado.formats.toml import entry_of, parse_toml, read_bytes
from passado.games import GAMES

MOST_ON_A_ROSTER: Final = 200
CAST = Path(__file__).parent.parent / "cast"

if TYPE_CHECKING:
    AnyFighter = FighterSetup
else:
    AnyFighter = create_model("AnyFighter", __base__=tuple(game.fighter for game in GAMES.values()))


class Character(AnyFighter):
    """One fighter, with the fields of both games."""

    # Wider than in a duel, because a character may have ended the evening unconscious.
    injuries: Annotated[int, between(0, 15), AS_NUMBER] = rare(
        "Injuries", "Hits brought into the next duel.", default=0
    )
    wounds_taken: Annotated[int, between(0, 999), AS_NUMBER] = rare(
        "Wounds taken", "Wounds brought into the next fight.", default=0
    )

    @classmethod
    def _misplaced(cls, key: str) -> str | None:
        return None

    @model_validator(mode="after")
    def _check_name(self) -> Self:
        check_names([self.name], lambda _: ("name",))
        return self

    def as_dict(self) -> dict[str, Any]:
        """The clean form, with the defaults left out."""
        return self.model_dump(exclude_defaults=True)

    def as_fighter(self, rules: str, options: Mapping[str, Any]) -> dict[str, Any]:
        """The fields that mean something in this game, under these options."""
        wanted = GAMES[rules].fighter.fields_for(options) - ({"cards"} if self.bot else set())
        return {key: value for key, value in self.as_dict().items() if key in wanted}


def read_character(fields: object) -> Character:
    try:
        return Character.model_validate(fields)
    except ValidationError as error:
        raise error_for(error) from None


def read_roster(entries: object) -> list[Character]:
    if not isinstance(entries, list):
        raise DuelFileError("characters must be a list: write [[characters]] above each one")
    if len(entries) > MOST_ON_A_ROSTER:
        raise DuelFileError(f"the roster has {len(entries):,} characters; the limit is {MOST_ON_A_ROSTER}")
    roster = []
    for place, fields in enumerate(entries, 1):
        try:
            roster.append(read_character(fields))
            check_names([character.name for character in roster])
        except ValueError as error:
            raise DuelFileError(f"character {place}: {error}") from None
    return roster


def parse_character(data: bytes) -> Character:
    return read_character(top_level(parse_toml(data), Kind.CHARACTER))


def parse_roster(data: bytes) -> tuple[list[Character], list[HouseRules]]:
    """A character file is read as a roster of one."""
    table = top_level(parse_toml(data), Kind.CHARACTER, Kind.ROSTER)
    if kind_of(table) != Kind.ROSTER:
        return [read_character(table)], []
    for key in sorted(table.keys() - ROSTER_KEYS):
        raise DuelFileError(
            f"unknown field {quote(key)}: a roster has only format, [[characters]] and [[house_rules]]"
        )
    return read_roster(table.get("characters", [])), read_all_house_rules(table.get("house_rules", []))


def render_character(character: Character) -> str:
    return tomli_w.dumps({"format": FORMAT} | character.as_dict(), indent=2)


def render_roster(roster: Sequence[Character], house_rules: Sequence[HouseRules] = ()) -> str:
    entries = [entry_of("characters", each.as_dict()) for each in roster]
    named = [entry_of("house_rules", each.as_dict()) for each in house_rules]
    return "\n".join([tomli_w.dumps({"format": FORMAT}), *(entries or ["characters = []\n"]), *named])


def cast() -> dict[str, Character]:
    """The characters that come with the package, the least dangerous first."""
    members = {path.stem: parse_character(path.read_bytes()) for path in sorted(CAST.glob("*.toml"))}
    return dict(sorted(members.items(), key=lambda member: member[1].as_dict().get("skill", 0)))


def with_characters(duel: dict[str, Any], folder: Path | None) -> dict[str, Any]:
    """A duel file's table, with the fields of each `character` in its place. With no folder, none is read."""
    if not isinstance(fighters := duel.get("fighters"), list):
        return duel
    embedded = []
    for seat, fighter in enumerate(fighters, 1):
        try:
            embedded.append(embed(fighter, duel, folder) if isinstance(fighter, dict) else fighter)
        except DuelFileError as error:
            raise DuelFileError(f"fighter {seat}: {error}") from None
    return duel | {"fighters": embedded}


def embed(fighter: dict[str, Any], duel: Mapping[str, Any], folder: Path | None) -> dict[str, Any]:
    overrides = folded(fighter)
    if "character" not in overrides:
        return fighter
    name = overrides.pop("character")
    if folder is None:
        raise DuelFileError(
            f"character = {quote(name)} names another file, and an uploaded duel must stand alone: "
            "write the fighter's fields in its place, or pick the character from the roster"
        )
    if not isinstance(name, str) or not tidy(name):
        raise DuelFileError('character must name a file, such as "george.toml"')
    try:
        character = find(name.strip(), folder)
    except DuelFileError as error:
        raise DuelFileError(f"character {quote(name)}: {error}") from None
    # What is wrong with the rules or the options is left for the set-up to explain.
    rules, options = tidy(str(duel.get("rules"))).casefold(), duel.get("options")
    fields = (
        character.as_fighter(rules, folded(options) if isinstance(options, dict) else {})
        if rules in GAMES
        else {}
    )
    if overrides.get("bot"):  # The character's real cards stay with their player.
        fields.pop("cards", None)
    return fields | overrides


def find(name: str, folder: Path) -> Character:
    """A file beside the duel file comes before a member of the cast."""
    # A duel file written on Windows should work elsewhere too.
    path = folder / name.replace("\\", "/")
    if os.path.isfile(path):  # noqa: PTH113 (Path.is_file raises for a name that is too long)
        return parse_character(read_bytes(path))
    members = cast()
    if member := members.get(name.casefold()):
        return member
    guess = closest(name, [*members, *(file.name for file in folder.glob("*.toml"))])
    hint = f'did you mean "{guess}"?' if guess else f"for one of the cast, {advice(name, members)}"
    raise DuelFileError(f"there is no such file beside the duel file: {hint}")
