"""The fields of a set-up that are worth varying."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Final

from passado.core.setup import Setup
from passado.lab.simulation.axes import Field, opening_with, parts_of, schema_of, section_of
from passado.lab.simulation.sweeps import spelt

ROWS: Final = ("1/1/2", "1/2/3", "2/3/4")  # to try, for a field that is a row of numbers


@dataclass(frozen=True)
class Variable:
    name: str  # as `--vary` takes it
    title: str
    owner: str  # a fighter's name, or nothing for an option
    example: str  # of values to type
    has_all: bool  # whether its values can be listed
    is_rare: bool  # one of a table's many parts, which a menu folds away


def variables_of(setup: Setup) -> list[Variable]:
    return [
        Variable(
            field.name,
            str(field.in_menu(setup)),
            owner,
            example_for(field),
            bool(field.choices),
            is_rare(field),
        )
        for seat, owner in [(None, ""), *enumerate(setup.names, 1)]
        for field in fields_under(section_of(setup, seat), setup)
        if matters(field, setup)
    ]


def fields_under(table: Field, setup: Setup) -> Iterator[Field]:
    for key, schema in parts_of(table.schema).items():
        field = table.part(key, schema_of(setup.rules))
        if schema.get("cosmetic") or schema.get("bots_ignore") or ".".join(field.keys) in setup.idle:
            continue
        if field.choices or not parts_of(field.schema):
            yield field
        if field.get(setup) is not None:  # Nobody can vary the shots of a gun that they do not have.
            yield from fields_under(field, setup)


def is_rare(field: Field) -> bool:
    return bool(field.table and field.table.schema.get("rare_parts"))


def matters(field: Field, setup: Setup) -> bool:
    """Whether two of its values give different duels. The lab brings no reserve in."""
    if field.seat and field.seat > setup.starters and field.keys != ("reserve",):
        return False
    is_given_row = isinstance(field.get(setup), list)
    values = field.choices or ([row.split("/") for row in ROWS] if is_given_row else [])
    openings = filter(None, (opening_with(setup, field, value) for value in values))
    first = next(openings, None)
    return field.keys == ("bot",) or any(opening != first for opening in openings)


def example_for(field: Field) -> str:
    choices = field.choices
    if isinstance(choices, range):
        low = max(choices[0], -2)
        return f"{low}..{min(choices[-1], low + 4)}"
    return ",".join(map(spelt, choices[:2])) if choices else ",".join(ROWS)
