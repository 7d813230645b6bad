"""Why a move is not allowed."""

from passado.core.card_names import LINES, SUITS, faces, shown
from passado.core.cards import Cards, all_of
from passado.core.game import Knowledge
from passado.core.moves import NOBODY, Act, Terms
from passado.core.state import Phase
from passado.core.text import listing
from passado.games.falkenstein.rules.state import FightPublic
from passado.games.falkenstein.words.prompts import defence_rule

ON_A_TURN = {
    Act.ATTACK: "An attack calls its line: upper, middle or lower.",
    Act.PASS: "A side that can act may not pass.",
    Act.GRAPPLE: "A grapple needs a joker or the free_grapple option, and a foe who is not already held.",
}
NOT_NOW = {
    Act.DISARM: "A joker disarms only a side with a blade or a gun in hand, when it lands or stops a blow by {margin}.",
    Act.SEIZE: "A joker's grapple needs a blow that landed on a side not already held.",
    Act.RECOVER: "Only a disarmed side recovers, on a turn when it is neither down nor held.",
}


def why_not(public: FightPublic, act: int) -> str | None:
    if act == Act.STOP_HIT:
        return why_no_stop_hit(public)
    if act == Act.SHOOT and public.phase == Phase.TURN:
        return "A shot needs a gun in hand with a shot left, and a side that is neither down nor held."
    reasons = NOT_NOW | ON_A_TURN if public.phase == Phase.TURN else NOT_NOW
    return reasons.get(Act(act), "").format(margin=public.house.margin) or None


def why_no_stop_hit(public: FightPublic) -> str:
    side = public.fighters[public.seat]
    if public.phase != Phase.DEFENCE:
        return "A stop hit answers an attack, and never another stop hit."
    if side.down or side.held_by != NOBODY:
        return "A fighter who is down or held may not stop-hit."
    strict = (
        ", and a hand with no spade and none of the attacked line" if public.house.strict_stop_hit else ""
    )
    return f"A stop hit needs a 2 or 3 of diamonds, hearts or clubs{strict}."


def card_rule(known: Knowledge, act: int) -> str | None:
    if act == Act.DEFEND:
        return defence_rule(known)
    if act == Act.STOP_HIT:
        return f"A stop hit is one 2 or 3 of diamonds, hearts or clubs: {listing(faces(known.terms(act).together))}."
    return attack_rule(act, known.secrets.hand, known.terms(act)) if act <= Act.MIDDLE else None


def attack_rule(line: int, hand: Cards, terms: Terms) -> str:
    suit, alone = SUITS[line], listing(faces(terms.alone))
    if hand & all_of(line):
        return f"You hold a {suit}, so the {LINES[line]} line takes one {suit} or a joker: {alone}."
    ways = ["a joker alone"] if terms.alone else []
    ways += [f"one or more of {shown(terms.together)} at 1 each"] if terms.together else []
    return f"You hold no {suit} and spades never attack, so the {LINES[line]} line takes {listing(ways)}."
