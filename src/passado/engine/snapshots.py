"""Quick copies of the state."""

from typing import Any

from passado.core.state import Fighter, Public, Secrets, State


def snapshot(part: Any) -> Any:
    """A copy of all that can change in a part of the state. `deepcopy` would be most of the cost of a view."""
    if isinstance(part, list):
        return [snapshot(item) for item in part]
    if not isinstance(part, (State, Public, Fighter, Secrets)):
        return part
    twin = object.__new__(type(part))
    for name in part.__dataclass_fields__:
        value = getattr(part, name)
        setattr(twin, name, value if isinstance(value, int) else snapshot(value))
    return twin
