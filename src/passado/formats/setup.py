"""Reading the set-up of either game."""

from collections.abc import Mapping
from typing import Any

from pydantic import ValidationError

from passado.core.errors import DuelFileError
from passado.core.fields import fold_keys, one_of
from passado.core.game import Game
from passado.core.setup import Setup
from passado.core.text import listing, quote
from passado.core.validation import complaint
from passado.games import GAMES


def game_named(rules: object) -> Game:
    return GAMES[str(one_of(*GAMES)(rules))]


def read_setup(data: Mapping[str, Any]) -> Setup:
    """Check a set-up, as typed, or raise `DuelFileError`."""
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
        raise DuelFileError(complaint(error.errors()[0])) from None
    except ValueError as error:
        raise DuelFileError(str(error)) from None
    return setup


def house_setup(data: Mapping[str, Any]) -> Setup:
    """Like `read_setup`, but house rules that come with no fighters are checked with two stand-ins."""
    game = GAMES.get(str(data.get("rules")))
    stand_ins = [{"name": name} | (game.fighter.stand_in if game else {}) for name in ("One", "Other")]
    return read_setup({"fighters": stand_ins, **data})
