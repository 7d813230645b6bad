"""What pydantic finds wrong with a set-up, in words for the person who typed it."""

from pydantic_core import ErrorDetails

from passado.core.text import quote


def complaint(error: ErrorDetails) -> str:
    """One of pydantic's errors, as a message for the person who typed the file."""
    path = [part for part in error["loc"] if part != "[key]"]
    if path[:1] == ["fighters"] and len(path) > 1:
        path[:2] = [f"fighter {int(path[1]) + 1}"]
    where = ", ".join(part if isinstance(part, str) else f"item {part + 1}" for part in path)
    return f"{where}: {cause_of(error)}" if where else cause_of(error)


def cause_of(error: ErrorDetails) -> str:
    limits, given = error.get("ctx", {}), error["input"]
    if error["type"] == "value_error":
        return str(limits["error"])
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
