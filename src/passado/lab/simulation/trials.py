"""The duels that a verdict rests on: each is played from both sides, so that no seat's advantage counts."""

from contextlib import suppress
from typing import Final

from passado.core.errors import PassadoError
from passado.core.setup import Setup
from passado.formats.setup import read_setup
from passado.games import game_of
from passado.lab.simulation.matchup import Matchup, seated

WEAKER: Final = ("bold", "novice")
TRIALS: Final = 2 + 2 * len(WEAKER)


def compared(setup: Setup) -> dict[str, Setup]:
    """The set-up, and the default rules if those are something else, under their headings."""
    usual = by_default(setup)
    if opening_of(usual) == opening_of(setup):
        return {"Default rules": setup}
    return {"This duel": setup, "Default rules" if setup.fighters == usual.fighters else "Plain duel": usual}


def by_default(setup: Setup) -> Setup:
    """The same fighters with no house rules. Where there were none, two plain fighters."""
    data = setup.as_dict()
    with suppress(PassadoError):
        if opening_of(usual := read_setup(data | {"options": {}})) != opening_of(setup):
            return usual
    return read_setup({"rules": setup.rules, "fighters": [{"name": name} for name in setup.names[:2]]})


def opening_of(setup: Setup) -> object:
    return game_of(setup).open(setup.with_options(first=1))


def trials_of(setup: Setup) -> list[Matchup]:
    """In pairs: p1's team has an advantage, and then its foes have it. First the start, and then the better bot."""
    ours = [team == setup.teams[0] for team in setup.teams]
    starts = [seated(setup.with_options(first=seat + 1), [], "master") for seat in (0, ours.index(False))]
    return starts + [
        seated(setup, [], ["master" if is_ours == favoured else bot for is_ours in ours])
        for bot in WEAKER
        for favoured in (True, False)
    ]
