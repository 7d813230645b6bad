"""What the board shows of a feint duel."""

from dataclasses import replace

from passado.core.bits import bit
from passado.core.moves import Act, Seat
from passado.core.phrases import ability_text, when
from passado.core.state import Trait
from passado.core.views import FighterView, Purpose
from passado.games.feint.options import FeintSetup
from passado.games.feint.rules.state import FeintPublic
from passado.games.feint.words.labels import parts


def purpose(public: FeintPublic, seat: Seat) -> Purpose:
    act = Act.ATTACK if seat == public.attacker else Act.PARRY
    caption = ", ".join([*parts(act)][: public.fighters[seat].cards_laid]).capitalize()
    return Purpose(act.name.lower(), caption, face_up=bit(public.telegraph) if act == Act.ATTACK else 0)


def describe(setup: FeintSetup, public: FeintPublic, seat: Seat, view: FighterView) -> FighterView:
    skill, modifier = public.fighters[seat].skill, setup.fighters[seat].modifier
    edges = when(skill, ability_text(Trait.SKILL, skill)), when(modifier, f"modifier {modifier:+}")
    return replace(view, skill=", ".join(filter(None, edges)))
