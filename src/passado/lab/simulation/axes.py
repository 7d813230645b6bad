"""The axes of a sweep: a field of the set-up, and the values to try, as in `p2.count=1..6`."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cache
from typing import Any, Final

from passado.core.errors import PassadoError
from passado.core.fields import CARD_RANK_SPELLINGS, RANK_ABBREVIATIONS, SUIT_SPELLINGS, number, one_of
from passado.core.setup import Setup
from passado.core.state import State
from passado.core.text import advice, quote, tidy
from passado.formats.setup import read_setup
from passado.games import GAMES, game_of

Schema = dict[str, Any]
SPELLINGS: Final = SUIT_SPELLINGS | CARD_RANK_SPELLINGS | RANK_ABBREVIATIONS
RANGE: Final = re.compile(r"(.*?) ?(?:\.{2,}|…| to ) ?(.*)", re.IGNORECASE)
DASHED: Final = re.compile(r"([-+−]?\w+) ?[-–—] ?([-+−]?\w+)")


@dataclass(frozen=True)
class Field:
    """An option, or a field of one fighter."""

    seat: int | None  # from 1
    keys: tuple[str, ...]
    schema: Schema
    table: "Field | None" = None  # that it is a part of
    label: str = ""  # what a message calls it, if not by its name

    def part(self, key: str, whole: Schema) -> "Field":
        return Field(self.seat, (*self.keys, key), plain(parts_of(self.schema)[key], whole), self)

    @property
    def name(self) -> str:
        return ".".join((f"p{self.seat}" if self.seat else "options", *self.keys))

    @property
    def title(self) -> str:
        own: str = self.schema.get("title", self.keys[-1])
        if not (self.table and self.table.keys):
            return own
        return f"{self.table.title}: {own if len(own) == 1 else own.lower()}"

    def __str__(self) -> str:
        return self.label or self.name

    def in_menu(self, setup: Setup) -> "Field":
        """As the page calls it."""
        return replace(
            self, label=f"{self.title} ({setup.names[self.seat - 1]})" if self.seat else self.title
        )

    @property
    def choices(self) -> Sequence[Any]:
        """Every value in order, or none where they cannot be listed."""
        if "minimum" in self.schema:
            return range(self.schema["minimum"], self.schema["maximum"] + 1)
        if len(members := self.schema.get("items", {}).get("enum", [])) == self.schema.get("maxItems"):
            return [None, members, members[::-1]]  # Of an order's many values, these tell most.
        if self.schema.get("type") == "boolean":
            return [False, True]
        return [*self.schema.get("enum", []), *self.schema.get("words", [])]

    def in_full(self, value: Any) -> dict[str, Any]:
        """The parts of a table, which a word may stand for."""
        if "words" in self.schema and not isinstance(value, dict):
            value = self.schema["words"][value or self.schema["default"]]
        return dict(value or {})

    def value_in(self, data: dict[str, Any]) -> Any:
        if self.table:
            return self.table.in_full(self.table.value_in(data)).get(self.keys[-1])
        return data["fighters"][self.seat - 1] if self.seat else data["options"]

    def put(self, data: dict[str, Any], value: Any) -> None:
        if self.table:
            parts = self.table.in_full(self.table.value_in(data)) | {self.keys[-1]: value}
            self.table.put(data, {key: part for key, part in parts.items() if part is not None})
        elif self.seat:
            data["fighters"][self.seat - 1] = value
        else:
            data["options"] = value

    def get(self, setup: Setup) -> Any:
        return self.value_in(setup.model_dump())


@dataclass(frozen=True)
class Axis:
    field: Field
    values: Sequence[Any]
    is_all: bool = False  # Nobody asked for these values in particular.


def read_axis(text: str, setup: Setup, *, from_menu: bool = False) -> Axis:
    """A field alone, or with `all`, stands for every value that the set-up allows it."""
    name, equals, listed = tidy(text).partition("=")
    field = read_field(name, setup)
    field = field.in_menu(setup) if from_menu else field
    if equals and listed.strip().casefold() != "all":
        items = re.split(r"[,;]|(?<=\d) (?=\d)", listed.rstrip(",; "))
        return Axis(field, [value for item in items for value in read_values(item.strip(), field)])
    if not field.choices:
        raise PassadoError(f"{field} has no list of values to go through: give some, as {field.name}=A,B")
    return Axis(field, [value for value in field.choices if opening_with(setup, field, value)], is_all=True)


def opening_with(setup: Setup, field: Field, value: Any) -> State | None:
    """How the duel would begin with this value, or None where it cannot be played."""
    field.put(data := setup.as_dict(), value)
    try:
        return game_of(setup).open(read_setup(data))
    except PassadoError:
        return None


def read_values(item: str, field: Field) -> Sequence[Any]:
    """One value, or a range of them. The set-up checks them later, as it would a file's."""
    if not item:
        raise PassadoError(f"{field}: a value is missing: write a list as A,B and a range as A..B")
    if item.casefold() == "none":
        return [None]
    if field.schema.get("type") == "array":
        return [item.split("/")]
    is_a_value = item.casefold() in map(str, field.choices)  # which may have a hyphen in it
    if is_a_value or not field.choices or not (ends := RANGE.fullmatch(item) or DASHED.fullmatch(item)):
        return [item]
    first, last = (place_of(end, field) for end in ends.groups())
    return field.choices[first : last + 1] if first <= last else field.choices[last : first + 1][::-1]


def place_of(end: str, field: Field) -> int:
    choices = field.choices
    if isinstance(choices, range) and number(end) not in choices:
        raise PassadoError(f"{field}: {quote(end)} is not a whole number from {choices[0]} to {choices[-1]}")
    return choices.index(known(end, choices, str(field)))


def read_field(name: str, setup: Setup) -> Field:
    seat, rest = owner_of(name.strip().casefold(), setup)
    field = section_of(setup, seat)
    for typed in rest.split("."):
        if not (parts := parts_of(field.schema)):
            raise PassadoError(f"{quote(name)}: {field.keys[-1]} has no part {quote(typed)}")
        key = known(re.sub("[- ]", "_", typed.strip()), [*parts], quote(name))
        field = field.part(key, schema_of(setup.rules))
    if (parts := parts_of(field.schema)) and not field.choices:
        raise PassadoError(f"{field.name} is a table: name a part of it, as {field.name}.{next(iter(parts))}")
    return field


def section_of(setup: Setup, seat: int | None) -> Field:
    """All the options, or all of one fighter's fields."""
    top = (whole := schema_of(setup.rules))["properties"]
    return Field(seat, (), plain(top["fighters"]["items"] if seat else top["options"], whole))


def owner_of(name: str, setup: Setup) -> tuple[int | None, str]:
    """The seat that a field's name begins with, or None for `options`, and the rest of the name."""
    seats = list(enumerate(setup.fighters, 1))
    owners: dict[str, int | None] = {"options": None} | {f"p{seat}": seat for seat, _ in seats}
    for owner, seat in [*owners.items(), *((fighter.name.casefold(), seat) for seat, fighter in seats)]:
        if name.startswith(f"{owner}."):
            return seat, name.removeprefix(f"{owner}.")
    if name.partition(".")[0].replace("-", "_") in type(setup.options).model_fields:
        return None, name
    if "." in name:
        owner = name.partition(".")[0]
        raise PassadoError(f"{quote(name)}: {quote(owner)} is nobody in this duel: {advice(owner, owners)}")
    raise PassadoError(f"{quote(name)} is no option: name a field as options.first or p1.injuries")


def known(typed: str, choices: Sequence[Any], where: str) -> Any:
    spellings = {spelling: word for spelling, word in SPELLINGS.items() if word in choices}
    try:
        return one_of(*choices, also=spellings)(typed)
    except ValueError as error:
        raise PassadoError(f"{where}: {error}") from None


@cache
def schema_of(rules: str) -> Schema:
    return GAMES[rules].setup.model_json_schema()


def plain(schema: Schema, whole: Schema) -> Schema:
    """The schema behind a reference, or behind "this or nothing"."""
    own = {key: value for key, value in schema.items() if key not in ("$ref", "anyOf")}
    if "$ref" in schema:
        return plain(whole["$defs"][schema["$ref"].rpartition("/")[2]], whole) | own
    return plain(schema["anyOf"][0], whole) | own if "anyOf" in schema else schema


def parts_of(schema: Schema) -> dict[str, Schema]:
    if "propertyNames" in schema:
        each: Schema = schema["additionalProperties"]
        return dict.fromkeys(schema["propertyNames"]["enum"], each)
    return dict(schema.get("properties", {}))
