"""Reading the bots' large tables of numbers. The lab gives each function a body that suits a processor."""

from typing import Any, Final

UNITS: Final = 32  # in a row of a network's weights

Rows = tuple[int, ...]
Sums = list[int]  # of some rows, by unit


def add_up(weights: Any, network: int, rows: Rows) -> Sums:
    """`weights` go by network, row and unit."""
    flat = (view := memoryview(weights)).cast("B").cast(view.format)  # type: ignore[call-overload]
    starts = ((network * weights.shape[1] + row) * UNITS for row in rows)
    return [*map(sum, zip(*(flat[start : start + UNITS] for start in starts), strict=True))]


def balance(parts: tuple[Sums, ...]) -> int:
    """Of the units whose parts add up to more than zero, the even ones less the odd ones."""
    active = [max(0, int(sum(unit))) for unit in zip(*parts, strict=True)]
    return sum(active[::2]) - sum(active[1::2])


def prefetch(table: memoryview, place: int) -> None:
    """Say that an entry will soon be read, so that compiled code need not wait for memory then."""
