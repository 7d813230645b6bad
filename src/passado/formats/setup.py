"""Reading the set-up of either game."""

from collections.abc import Mapping, Sequence
from typing import Any

from pydantic import ValidationError

from passado.core.errors import DuelFileError
from passado.core.fields import fold_keys, one_of
from passado.core.game import Game
from passado.core.setup import Setup
from passado.core.state import MOST_SEATS
from passado.core.text import listing, quote
from passado.core.validation import error_for
from passado.games import GAMES


def game_named(rules: object) -> Game:
    return GAMES[str(one_of(*GAMES)(rules))]


def read_setup(data: Mapping[str, Any], moves: Sequence[str] = ()) -> Setup:
    """Check a set-up, as typed, or raise `DuelFileError`. Pass any `moves` that it came with."""
    try:
        table = fold_keys(data)
        if "rules" not in table:
            raise ValueError(
                f"the file does not name its game: begin with rules = {listing(map(quote, GAMES))}"
            )
        game = game_named(table["rules"])
        setup = game.setup.model_validate(table | {"rules": game.name})
        game.open(setup)
    except ValidationError as error:
        raise error_for(error) from None
    except DuelFileError:
        raise
    except ValueError as error:
        raise DuelFileError(str(error)) from None
    return setup.as_recorded() if moves else setup


def house_setup(data: Mapping[str, Any], moves: Sequence[str] = ()) -> Setup:
    """Like `read_setup`, but house rules that come with no fighters are checked with two stand-ins."""
    game = GAMES.get(str(data.get("rules")))
    stand_ins = [{"name": name} | (game.fighter.stand_in if game else {}) for name in ("One", "Other")]
    return read_setup({"fighters": stand_ins, **data}, moves)


def with_reserve(setup: Setup, fields: Mapping[str, Any], ally: int | None = None) -> Setup:
    """The set-up with one more reserve, on the side of the seat `ally` (from 1) or else on their own.

    A record of the old set-up replays unchanged under the new.
    """
    data, team = setup.as_dict(), None
    if ally is not None:
        fighter = data["fighters"][ally - 1]
        team = fighter.setdefault("team", new_team(setup, fighter["name"]))
    data["fighters"].append({**fields, "team": team, "reserve": True})
    return read_setup(data)


def without_reserve(setup: Setup) -> Setup:
    """The set-up as it was before `with_reserve`."""
    data = setup.as_dict()
    team = data["fighters"].pop().get("team")
    allies = [each for each in data["fighters"] if team and each.get("team") == team]
    if len(allies) == 1 and team in team_names(allies[0]["name"]):
        del allies[0]["team"]
    return read_setup(data)


def team_names(leader: str) -> list[str]:
    return [f"{leader[:60].strip()}'s side{'' if n == 1 else f' {n}'}" for n in range(1, MOST_SEATS + 2)]


def new_team(setup: Setup, leader: str) -> str:
    return next(name for name in team_names(leader) if name.casefold() not in setup.teams)
