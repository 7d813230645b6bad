"""House rules under a name, as a roster keeps them."""

from collections.abc import Sequence
from typing import Any, Final

from pydantic import ValidationError

from passado.core.errors import DuelFileError
from passado.core.fields import Name, Section
from passado.core.text import quote
from passado.core.validation import error_for
from passado.formats.setup import house_setup

MOST_HOUSE_RULES: Final = 50


class HouseRules(Section):
    name: Name
    rules: str
    options: dict[str, Any] = {}  # noqa: RUF012 (pydantic copies a default)

    def as_dict(self) -> dict[str, Any]:
        return self.model_dump()


def read_house_rules(fields: object) -> HouseRules:
    """In their clean form, with the defaults left out."""
    try:
        given = HouseRules.model_validate(fields)
    except ValidationError as error:
        raise error_for(error) from None
    setup = house_setup({"rules": given.rules.strip().casefold(), "options": given.options})
    return HouseRules(name=given.name, rules=setup.rules, options=setup.as_dict()["options"])


def read_all_house_rules(entries: object) -> list[HouseRules]:
    if not isinstance(entries, list):
        raise DuelFileError("house_rules must be a list: write [[house_rules]] above each set")
    if len(entries) > MOST_HOUSE_RULES:
        raise DuelFileError(
            f"there are {len(entries):,} sets of house rules; the limit is {MOST_HOUSE_RULES}"
        )
    found: list[HouseRules] = []
    for place, fields in enumerate(entries, 1):
        try:
            found.append(read_house_rules(fields))
            check_last_name(found)
        except ValueError as error:
            raise DuelFileError(f"house rules {place}: {error}") from None
    return found


def check_last_name(found: Sequence[HouseRules]) -> None:
    *earlier, last = found
    if last.name.casefold() in (each.name.casefold() for each in earlier):
        raise DuelFileError(f"two sets have the name {quote(last.name)}: names must differ by more than case")
