"""What the feint duel asks of a seat. A prompt teaches with it, and a refusal repeats it."""

from passado.core.bits import has, is_single
from passado.core.card_names import FACES
from passado.core.events import sum_of
from passado.core.game import Knowledge
from passado.core.moves import Act
from passado.core.phrases import times, when
from passado.core.state import Phase
from passado.core.text import counted, listing
from passado.games.feint.opening import SUITS
from passado.games.feint.rules.exchange import is_exhausted, strength, strength_of, total_of
from passado.games.feint.rules.results import USUAL_RESULTS, hits_attacker, hits_defender
from passado.games.feint.rules.state import FeintPublic, is_melee
from passado.games.feint.words.cases import cases_by, sentence, tie_stops_telegraph


def prompt(known: Knowledge) -> str:
    public, lone = known.public, is_single(known.secrets.hand)
    if public.phase == Phase.COMMIT:
        return commit_prompt(public)
    if public.phase == Phase.PARRY:
        return parry_prompt(public, known.names[public.attacker], lone)
    attack = (
        "You are exhausted: attack with your one card as the telegraph."
        if lone
        else "Attack with two cards: a telegraph, face up, then a feint, face down."
    )
    if has(known.acts, Act.PASS):
        return f"{attack} Or pass, and keep your cards for defence."
    return f"{attack} You open the round, so you may not pass." if is_melee(public) else attack


def commit_prompt(public: FeintPublic) -> str:
    choice = (
        "Press your telegraph or feint: their one card answers either."
        if public.fighters[public.target].cards_laid == 1
        else "Press your telegraph against the primary parry, or feint against the counter."
    )
    gains = [
        sentence(cases, f"hits{times(hits)}")
        for hits, cases in cases_by(public.house, hits_defender)
        if hits > 1
    ]
    risks = [
        sentence(cases, f"costs you {counted(hits, 'hit') if hits > 1 else 'a hit'}")
        for hits, cases in cases_by(public.house, hits_attacker)
        if hits
    ]
    return " ".join([choice, *gains, *risks])


def parry_prompt(public: FeintPublic, foe: str, lone: bool) -> str:
    house, threat = public.house, total_of(public, public.attacker, public.telegraph)
    shown = FACES[public.telegraph] + when(
        sum_of(threat) != threat.worth, f", for a total of {sum_of(threat)}"
    )
    if lone:
        task = f"Parry with your one card, which answers either attack. It needs {total_to_meet(public)}."
    else:
        spare = (
            "a card to lose, since no feint can follow"
            if is_exhausted(public)
            else "a counter in case of a feint"
        )
        task = f"Lay two cards: a parry with {total_to_meet(public)}, then {spare}."
    dangers = (
        sentence(cases, f"hits you{times(hits)}") for hits, cases in cases_by(house, hits_defender) if hits
    )
    danger = when(house.results != USUAL_RESULTS, " ".join(dangers))
    return f"{foe} telegraphs {shown}. {task} {danger}".strip()


def total_to_meet(public: FeintPublic) -> str:
    """What stops the telegraph, such as "a total of 10 or more (or 9 in spades)"."""
    house, level = public.house, sum_of(total_of(public, public.attacker, public.telegraph))
    threat = strength_of(public, public.attacker, public.telegraph)
    margins = {name: threat - strength(house, level, suit) for suit, name in enumerate(SUITS)}
    suits = [
        name for name, margin in margins.items() if margin < 0 or (margin == 0 and tie_stops_telegraph(house))
    ]
    if len(suits) == len(SUITS):
        return f"a total of {level} or more"
    return f"a total of {level + 1} or more{when(suits, f' (or {level} in {listing(suits)})')}"


def why_not(public: FeintPublic, act: int) -> str | None:
    return "The feint duel has no lines of attack." if act <= Act.MIDDLE else None
