"""What the feint duel asks of a seat. A prompt teaches with it, and a refusal repeats it."""

from passado.core.bits import has, is_single
from passado.core.card_names import FACES
from passado.core.game import Knowledge
from passado.core.moves import Act
from passado.core.state import Phase
from passado.games.feint.rules.results import hits_attacker, hits_defender, result_of
from passado.games.feint.rules.state import FeintPublic, is_melee
from passado.games.feint.words.cases import cases_where, sentence


def prompt(known: Knowledge) -> str:
    public, lone = known.public, is_single(known.secrets.hand)
    if public.phase == Phase.COMMIT:
        risk = sentence(cases_where(public.house, hits_attacker), "costs you a hit")
        return f"Press your telegraph against the primary parry, or feint against the counter. {risk}".strip()
    if public.phase == Phase.PARRY:
        threat = f"{known.names[public.attacker]} telegraphs {FACES[public.telegraph]}."
        if lone:
            return f"{threat} Parry with your one card, which answers either attack."
        aim = "beat" if hits_defender(result_of(public.house, False, 0)) else "equal or beat"
        return f"{threat} Lay two cards: a parry to {aim} it, then a counter in case of a feint."
    attack = (
        "You are exhausted: attack with your one card as the telegraph."
        if lone
        else "Attack with two cards: a telegraph, face up, then a feint, face down."
    )
    if has(known.acts, Act.PASS):
        return f"{attack} Or pass, and keep your cards for defence."
    return f"{attack} You open the round, so you may not pass." if is_melee(public) else attack


def why_not(public: FeintPublic, act: int) -> str | None:
    return "The feint duel has no lines of attack." if act <= Act.MIDDLE else None
