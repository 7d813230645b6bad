"""Which set-ups can be solved, and what solving one showed."""

from collections.abc import Iterator
from typing import Final

from passado.core.setup import FighterSetup, Options
from passado.games.feint.bots.master.book import PLACES
from passado.games.feint.bots.master.storage import find
from passado.games.feint.bots.master.variants import minds_suits, starting_hand, variant_of
from passado.games.feint.options import FeintSetup
from passado.games.feint.outcomes import OUTCOMES
from passado.games.feint.rules.results import unpacked
from passado.games.feint.rules.state import FeintPublic, is_melee

# The solver takes these into account. Whether it has solved their values is for `is_tuned` to say.
TRAINED_ON: Final = frozenset(
    ["faces", "ace", "show_unused", *OUTCOMES, "skill", "stamina", "modifier", "suit_bonus", "rank_bonus"]
) | {"hit_points"}
KNOWN: Final = TRAINED_ON | {*Options.model_fields, *FighterSetup.model_fields}
BY_RANK: Final = "The solver knows cards by rank alone, and here the suits differ."
NO_EDGE: Final = "The solver takes no edge. Master plays as it would without one, and adapts as each comes."


def obstacle(setup: FeintSetup, public: FeintPublic) -> tuple[str, str] | None:
    """The field that puts a set-up out of reach, and why."""
    return next(obstacles(setup, public), None)


def obstacles(setup: FeintSetup, public: FeintPublic) -> Iterator[tuple[str, str]]:
    if is_melee(public):
        yield "fighters", f"The solver takes two fighters, and this is a melee of {setup.starters}."
    if setup.options.suit_order:
        yield "options.suit_order", BY_RANK
    for name, outcome in setup.options.outcomes.items():
        if outcome.edge:
            yield f"options.{name}.edge", NO_EDGE
    for seat, given, fencer in zip(("p1", "p2"), setup.fighters, public.fighters, strict=False):
        if starting_hand(fencer) > PLACES:
            yield f"{seat}.stamina", f"The solver takes hands of up to {PLACES} cards."
        if minds_suits(fencer):
            yield f"{seat}.{'modifier' if given.modifier % 4 else 'suit_bonus'}", BY_RANK
    data = setup.as_dict()
    for place, part in zip(("options", "p1", "p2"), (data["options"], *data["fighters"]), strict=False):
        yield from (
            (f"{place}.{name}", "The solver does not know this rule.") for name in part if name not in KNOWN
        )


def stand_in(setup: FeintSetup) -> FeintSetup:
    """Two plain fighters, and these outcomes without their edges."""
    outcomes = {name: unpacked(it.result) | {"edge": 0} for name, it in setup.options.outcomes.items()}
    fighters = [{"name": name} for name in setup.names[:2]]
    return setup.model_validate({"rules": setup.rules, "options": outcomes, "fighters": fighters})


def findings(public: FeintPublic) -> dict[str, float] | None:
    variant = variant_of(public)
    solution = find(variant.in_order) if variant else None
    return solution.findings if solution else None
