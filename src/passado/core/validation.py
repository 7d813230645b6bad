"""What pydantic finds wrong with a set-up, in words for the person who typed it."""

from pydantic import ValidationError
from pydantic_core import ErrorDetails

from passado.core.errors import DuelFileError
from passado.core.text import as_sentence, quote


def fault(message: str, plain: str, *field: str | int) -> DuelFileError:
    """For a validator to raise: the cause as a file's author needs it, as a form's user does, and where it lies."""
    return DuelFileError(message, field=field, plain=plain)


def error_for(invalid: ValidationError) -> DuelFileError:
    """The first of pydantic's errors, in words for the person who typed the set-up."""
    error = invalid.errors()[0]
    field, cause = tuple(part for part in error["loc"] if part != "[key]"), cause_of(error)
    path = [f"fighter {int(field[1]) + 1}", *field[2:]] if field[:1] == ("fighters",) and field[1:] else field
    where = ", ".join(part if isinstance(part, str) else f"item {part + 1}" for part in path)
    message, own = f"{where}: {cause}" if where else cause, error.get("ctx", {}).get("error")
    if isinstance(own, DuelFileError):
        return DuelFileError(message, field=field + own.field, plain=own.plain)
    plain = "this must be filled in" if error["type"] in ("missing", "string_too_short") else cause
    return DuelFileError(message, field=field, plain=as_sentence(plain))


def cause_of(error: ErrorDetails) -> str:
    limits, given = error.get("ctx", {}), error["input"]
    if error["type"] == "value_error":
        return str(limits["error"])
    if error["type"] == "too_long" and error["loc"] == ("fighters",):
        return f"a duel has at most {limits['max_length']} fighters, reserves included, and this has {len(given)}"
    causes = {
        "missing": "this is missing: add it",
        "int_type": "{given} is not a whole number",
        "bool_type": "{given} is neither true nor false",
        "string_type": "{given} is not text: put it in quotes",
        "greater_than_equal": "{given} is too low: the least is {ge}",
        "less_than_equal": "{given} is too high: the most is {le}",
        "string_too_short": "this is empty",
        "string_too_long": "this is longer than the limit of {max_length} characters",
        "too_short": "this needs {min_length} items",
        "too_long": "this takes at most {max_length} items",
        "list_type": "this must be a list: write [[fighters]] above each fighter, and [a, b] for values",
        "dict_type": "this must be a table, such as {{ hearts = 2 }}",
        "model_type": "this must be a table of fields, not {given}",
    }
    return causes.get(error["type"], "{given} cannot stand here").format(given=quote(given), **limits)
