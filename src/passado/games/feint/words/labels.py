"""What buttons and menus call the moves."""

from passado.core.bits import count
from passado.core.moves import Act, Move
from passado.core.phrases import Phrases, times
from passado.core.text import listing
from passado.games.feint.rules.results import hits_attacker, result_of
from passado.games.feint.rules.state import FeintPublic
from passado.games.feint.words.cases import MARGINS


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
    risks: dict[int, list[str]] = {}
    for margin, word in MARGINS.items():
        if hits := hits_attacker(result_of(public.house, act == Act.FEINT, margin)):
            risks.setdefault(hits, []).append(word)
    warnings = tuple(f"If it is {listing(words)}, you are hit{times(hits)}." for hits, words in risks.items())
    return warnings or ("If it is stopped, you are not hit.",)
