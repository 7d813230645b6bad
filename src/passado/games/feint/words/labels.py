"""What buttons and menus call the moves."""

from passado.core.bits import count
from passado.core.moves import Act, Move
from passado.core.phrases import Phrases
from passado.core.text import listing
from passado.games.feint.rules.results import hits_attacker
from passado.games.feint.rules.state import FeintPublic
from passado.games.feint.words.cases import edges_where


def deed(move: Move) -> str:
    return Act(move.act).name.capitalize()


def label(move: Move, foe: str) -> Phrases:
    if not move.cards:
        return (deed(move),)
    leads = (
        ("Parry with", ", counter with") if move.act == Act.PARRY else (f"Attack{foe}: telegraph", ", feint")
    )
    return leads[: count(move.cards)]


def parts(act: int) -> dict[str, str]:
    if act == Act.PARRY:
        return {"Parry": "Parry with", "Counter": "Counter with"}
    return {"Telegraph": "Telegraph", "Feint": "Feint with"}


def hint(public: FeintPublic, act: int) -> Phrases:
    if act not in (Act.PRESS, Act.FEINT):
        return ()
    risks = edges_where(public.house, act == Act.FEINT, hits_attacker)
    return (f"If it is {listing(risks)}, you are hit." if risks else "If it is stopped, you are not hit.",)
