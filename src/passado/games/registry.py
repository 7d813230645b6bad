"""The two games behind one face, for the code that serves both."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, NamedTuple

from passado.core.cards import Cards
from passado.core.events import Log, Total
from passado.core.moves import Acts, Deal, Move, Seat, Terms
from passado.core.state import Public, Ruling, Secrets
from passado.games.falkenstein.rules import legal as fight_legal
from passado.games.falkenstein.rules import previews as fight_previews
from passado.games.falkenstein.rules import rounds as fight_rounds
from passado.games.falkenstein.rules import rulings as fight_rulings
from passado.games.falkenstein.rules.state import FightPublic, FightState
from passado.games.feint.rules import deck as feint_deck
from passado.games.feint.rules import legal as feint_legal
from passado.games.feint.rules import previews as feint_previews
from passado.games.feint.rules import rounds as feint_rounds
from passado.games.feint.rules import rulings as feint_rulings
from passado.games.feint.rules.state import FeintPublic, FeintState

State = FeintState | FightState


class Knowledge(NamedTuple):
    """All that one seat knows."""

    public: Public
    secrets: Secrets


@dataclass(frozen=True, kw_only=True)
class Game:
    """Each `Any` is the game's own table, secrets or state."""

    name: str
    # From one seat's knowledge.
    acts: Callable[[Any, Cards], Acts]
    terms: Callable[[Any, Cards, int], Terms]
    preview: Callable[[Any, Any, Move], tuple[Total, ...]]
    objection: Callable[[Any, Ruling], int]
    # From the whole state.
    due: Callable[[Any], Deal]
    play: Callable[[Any, Move, Log], None]
    give_up: Callable[[Any, Seat, Log], None]
    move_on: Callable[[Any, Log], None]


FEINT = Game(
    name="feint",
    acts=feint_legal.acts,
    terms=feint_legal.terms,
    preview=feint_previews.preview,
    objection=feint_rulings.objection,
    due=feint_deck.due,
    play=feint_rounds.play,
    give_up=feint_rounds.give_up,
    move_on=feint_rounds.move_on,
)
FALKENSTEIN = Game(
    name="falkenstein",
    acts=fight_legal.acts,
    terms=fight_legal.terms,
    preview=fight_previews.preview,
    objection=fight_rulings.objection,
    due=fight_rounds.due,
    play=fight_rounds.play,
    give_up=fight_rounds.give_up,
    move_on=fight_rounds.move_on,
)


def game_of(public: Public) -> Game:
    return {FeintPublic: FEINT, FightPublic: FALKENSTEIN}[type(public)]
