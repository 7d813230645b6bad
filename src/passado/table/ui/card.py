"""The rules card, for tables that play with real cards: the rulebook, and a mat to lay them on."""

from typing import Any, NamedTuple, get_args

from fastapi import APIRouter, Request

from passado.duel.cardnames import LINES
from passado.duel.fields import RankName
from passado.duel.opening import opening_state
from passado.duel.rulebook import rulebook
from passado.duel.setup import FeintSetup, Setup, read_setup
from passado.rules.cards import Suit
from passado.rules.falkenstein.state import Rank
from passado.table.asking import Body, read_json
from passado.table.scenes.theatre import stand_ins

router = APIRouter(prefix="/ui")

SKILLS = {"fencing": "fencing", "fisticuffs": "fisticuffs", "gunfight": "marksmanship"}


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
        "rules": rulebook(setup) | {"Your numbers": numbers(setup)},
        "mat": [place._asdict() for place in mat(setup)],
    }


def numbers(setup: Setup) -> list[str]:
    """What a screen would keep track of for the players."""
    if isinstance(setup, FeintSetup):
        return [f"Hand size starts at {hand_of(setup)}, plus your stamina. Add your skill to every card."]
    ranks, skill = get_args(RankName), SKILLS[setup.options.fight]
    values = ", ".join(f"{rank} {Rank[rank.upper()].value}" for rank in ranks)
    hands = {rank: hand_of(setup, **{skill: rank}) for rank in ranks}
    least = min(hands.values())
    # Each size is named once, at the lowest rank that has it.
    steps = {size: rank for rank, size in reversed(hands.items()) if size > least}
    better = "".join(f"; {size} from {steps[size]} {skill}" for size in sorted(steps))
    mob = f"A mob of two has {hand_of(setup, count=2)}, and each further member adds one."
    return [f"Ranks count: {values}.", f"Hand size starts at {least}{better}. {mob}"]


def hand_of(setup: Setup, **fields: object) -> int:
    """Asked of the rules, so that the card cannot disagree with them."""
    one, other = stand_ins(setup.rules)
    options = setup.as_dict()["options"] | {"first": None}
    trial = read_setup({"rules": setup.rules, "options": options, "fighters": [one | fields, other]})
    return opening_state(trial).table.fighters[0].full_hand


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
