"""What both games need to turn a set-up into its opening state."""

from typing import Any, TypeVar

from passado.core.bits import bit
from passado.core.setup import Options, Setup

T = TypeVar("T")


def house_rules(kind: type[T], options: Options, **worked_out: Any) -> T:
    """Each field that is not worked out is the option of the same name."""
    named = {name: value for name, value in options if name in kind.__annotations__}
    return kind(**named | worked_out)


def public_fields(setup: Setup) -> dict[str, Any]:
    starters, to_hits = bit(setup.starters) - 1, setup.options.to_hits or 0
    return {"seats": len(setup.fighters), "entered": starters, "standing": starters, "to_hits": to_hits}


def fighter_fields(setup: Setup, seat: int) -> dict[str, Any]:
    teams, injuries = setup.teams, setup.fighters[seat].injuries
    allies = sum(bit(other) for other, team in enumerate(teams) if team == teams[seat])
    return {"allies": allies, "hits": injuries, "injuries": injuries}
