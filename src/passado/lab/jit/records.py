"""The rules' dataclasses as NumPy records, whose fields compiled code reads and writes by the same names."""

import dataclasses
from functools import cache
from typing import Annotated, Any, get_args, get_origin, get_type_hints

import numpy as np
from numpy.typing import NDArray

Records = NDArray[np.void]


@cache
def dtype_of(hint: Any) -> np.dtype[Any]:
    """`Annotated[list[X], 6]` has room for six."""
    if get_origin(hint) is Annotated:
        items, room = get_args(hint)
        return np.dtype((dtype_of(get_args(items)[0]), (room,)))
    if isinstance(hint, type) and dataclasses.is_dataclass(hint):
        hints = get_type_hints(hint, include_extras=True)
        fields = [(field.name, dtype_of(hints[field.name])) for field in dataclasses.fields(hint)]
        return np.dtype(fields, align=True)
    return np.dtype(hint if hint in (bool, float) else np.int64)


def records_of(*values: Any) -> Records:
    """An array with a record for each value. The values are instances of one dataclass."""
    kind: Any = type(values[0])
    records = np.zeros(len(values), dtype_of(kind))
    fill(records, values)
    return records


def fill(place: Any, value: Any) -> None:
    parts: Any = place.dtype.names if dataclasses.is_dataclass(value) else range(len(value))
    for key in parts:
        part = getattr(value, key) if isinstance(key, str) else value[key]
        if isinstance(part, int | float):
            place[key] = part
        else:
            fill(place[key], part)
