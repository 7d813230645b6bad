"""The kinds of value that a set-up holds, each read as people type it."""

import re
from collections.abc import Callable, Mapping
from typing import Annotated, Any, Literal

from pydantic import BaseModel, BeforeValidator, ConfigDict, Field, model_validator

from passado.core.text import advice, quote, tidy

LONGEST_NAME = 80
RANK_ABBREVIATIONS = {
    "pr": "poor",
    "av": "average",
    "gd": "good",
    "gr": "great",
    "exc": "exceptional",
    "excellent": "exceptional",
    "ext": "extraordinary",
}
SUIT_SPELLINGS = {
    spelling: suit
    for suit, symbol in {"clubs": "♣", "diamonds": "♦", "hearts": "♥", "spades": "♠"}.items()
    for spelling in (suit[0], suit[:-1], symbol, symbol + "\ufe0f")
}
CARD_RANKS = ("2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A")
CARD_RANK_SPELLINGS = {"t": "10", "jack": "J", "queen": "Q", "king": "K", "ace": "A"}


def number(value: object) -> object:
    """Read "11" as 11. Anything else is left for the field to refuse."""
    if isinstance(value, str) and re.fullmatch(r"[+-]?[0-9]{1,9}", text := tidy(value).replace("−", "-")):
        return int(text)
    return int(value) if isinstance(value, float) and value.is_integer() else value


def truth(value: object) -> object:
    return (
        {"true": True, "false": False}.get(tidy(value).casefold(), value) if isinstance(value, str) else value
    )


def words(value: object) -> object:
    return tidy(str(value)) if type(value) in (str, int) else value


def one_of(*choices: object, also: Mapping[str, str] = {}) -> Callable[[object], object]:
    """A reader for a value out of a short list, in any letter case."""
    known = {str(choice).casefold(): choice for choice in choices}

    def read(value: object) -> object:
        text = tidy(str(number(value))[:200]).casefold()
        if (choice := known.get(also.get(text, text).casefold())) is None:
            raise ValueError(f"{quote(value)} is not known: {advice(text, map(str, choices))}")
        return choice

    return read


def spelt(literal: Any, also: Mapping[str, str] = {}) -> BeforeValidator:
    return BeforeValidator(one_of(*literal.__args__, also=also))


def fold_keys(table: Mapping[Any, Any], read: Callable[[Any], Any] | None = None) -> dict[Any, Any]:
    """The table with its keys in their clean form, none of them twice."""
    folded = {}
    for key, value in table.items():
        clean = read(key) if read else re.sub(r"[- ]", "_", tidy(str(key)).casefold())
        if clean in folded:
            raise ValueError(f"{quote(key)} is given twice: keep one")
        folded[clean] = value
    return folded


def keyed_by(literal: Any, also: Mapping[str, str]) -> BeforeValidator:
    read = one_of(*literal.__args__, also=also)
    return BeforeValidator(lambda table: fold_keys(table, read) if isinstance(table, dict) else table)


def described(title: str, description: str, default: object = ..., **hints: Any) -> Any:
    """What a form or a reference says about a field. The `hints` are for forms and the lab."""
    return Field(default, title=title, description=description, json_schema_extra=hints or None)


def rare(title: str, description: str, default: object, **hints: Any) -> Any:
    """A field that a form folds away."""
    return described(title, description, default, rare=True, **hints)


def hinted(table: type[BaseModel], hint: str) -> dict[str, Any]:
    """The fields that have this hint, and what it says of each."""
    extras = {name: field.json_schema_extra for name, field in table.model_fields.items()}
    return {name: it[hint] for name, it in extras.items() if isinstance(it, dict) and hint in it}


RankName = Literal["poor", "average", "good", "great", "exceptional", "extraordinary"]
SuitName = Literal["clubs", "diamonds", "hearts", "spades"]
CardRank = Literal["2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A"]

Ability = Annotated[RankName, spelt(RankName, RANK_ABBREVIATIONS)]
Flag = Annotated[bool, Field(strict=True), BeforeValidator(truth)]
Name = Annotated[str, Field(min_length=1, max_length=LONGEST_NAME), BeforeValidator(words)]


def between(low: int, high: int) -> Any:
    """Annotate an `int` with this."""
    return Field(strict=True, ge=low, le=high)


AS_NUMBER = BeforeValidator(number)


class Section(BaseModel):
    """A table of a file. Keys are read in any case, and an unknown one is never ignored."""

    model_config = ConfigDict(extra="forbid", frozen=True, defer_build=True)

    @model_validator(mode="before")
    @classmethod
    def _read_keys(cls, given: object) -> object:
        if not isinstance(given, dict):
            return given
        table = fold_keys(given)
        for key in table:
            if key not in cls.model_fields:
                raise ValueError(cls._misplaced(key) or cls._unknown(key))
        return table

    @classmethod
    def _unknown(cls, key: str) -> str:
        return f"unknown field {quote(key)}: {advice(key, cls.model_fields)}"

    @classmethod
    def _misplaced(cls, key: str) -> str | None:
        """Say where a key belongs, if it is known somewhere else."""
        return None
