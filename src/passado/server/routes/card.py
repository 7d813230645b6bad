"""The rules card, for tables that play with real cards: the rulebook, and a mat to lay them on."""

from typing import Any, NamedTuple

from fastapi import APIRouter, Request

from passado.core.card_names import LINES
from passado.core.cards import Suit
from passado.engine.rulebook import rulebook
from passado.formats.setup import FeintSetup, Setup, read_setup, stand_ins
from passado.server.asking import Body, read_json

router = APIRouter(prefix="/ui")


class Wanted(Body):
    setup: dict[str, Any]


class Place(NamedTuple):
    """Room for one card on the mat."""

    label: str
    note: str
    suit: str | None = None


@router.post("/rules-card")
async def rules_card(request: Request) -> dict[str, Any]:
    given = (await read_json(request, Wanted)).setup
    setup = read_setup({"fighters": stand_ins(str(given.get("rules")))} | given)
    return {
        "rules": rulebook(setup),
        "mat": [place._asdict() for place in mat(setup)],
    }


def mat(setup: Setup) -> list[Place]:
    """One player's."""
    if isinstance(setup, FeintSetup):
        return [
            Place("Telegraph, face up", "In defence: the primary parry, face down"),
            Place("Feint, face down", "In defence: the counter, face down"),
            Place("Discards", "One pile for the table"),
        ]
    if setup.options.fight != "gunfight":
        note = "Attack face down, defend face up"
        lines = (Suit.DIAMONDS, Suit.HEARTS, Suit.CLUBS)
        return [Place(LINES[suit].title(), note, suit.name[0]) for suit in lines]
    cut = setup.options.gun_cards == "deck"
    return [
        Place("Your deck", "Shuffle discards straight back"),
        Place("Shot", "Cut, face up" if cut else "Face down, until the dodge is laid", "C"),
        Place("Dodge", "Cut, face up" if cut else "Face up, against the shot", "C"),
    ]
