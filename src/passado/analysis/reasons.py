"""Why a move is good, in a fencer's words."""

from passado.core.bits import each
from passado.core.cards import JOKERS, Suit, all_of
from passado.core.events import sum_of
from passado.core.moves import Act, Move
from passado.formats.notation import in_order
from passado.games.falkenstein.rules.sides import skill_of
from passado.games.falkenstein.rules.state import FightPublic, opposite
from passado.games.feint.rules.exchange import strength_of
from passado.games.feint.rules.state import FeintPublic
from passado.games.registry import Knowledge, game_of

PLAIN = {
    Act.PRESS: "A stopped telegraph costs no blood, so make them prove that they can meet it.",
    Act.FEINT: "Their best card should be busy with the telegraph, so go round it.",
    Act.PASS: "Keep your guard up, and wait for an opening.",
    Act.STOP_HIT: "Your guard is unlikely to hold, so try to get there first.",
    Act.RECOVER: "You are worth more with the weapon than this one turn is.",
    Act.NOTHING: "You stand well as you are, so give nothing away.",
    Act.DISARM: "Without a blade they must fight with fists, or waste a turn.",
    Act.SEIZE: "A held foe can do nothing but struggle.",
    Act.KNOCK_DOWN: "A foe on the floor loses a turn.",
    Act.KNOCK_BACK: "Drive them off: they lose their cards, and the round with them.",
    Act.RUN: "This fight is going badly, and there will be others.",
    Act.REPOSITION: "Break off, fill your hand, and fight for the initiative afresh.",
}


def reason_for(knowledge: Knowledge, move: Move) -> str:
    public = knowledge.public
    if move.act in PLAIN:
        return PLAIN[Act(move.act)]
    if isinstance(public, FeintPublic):
        return (attack_reason if move.act == Act.ATTACK else parry_reason)(
            public, knowledge.secrets.hand, move
        )
    assert isinstance(public, FightPublic)
    return fight_reason(public, knowledge, move)


def attack_reason(public: FeintPublic, hand: int, move: Move) -> str:
    best = max(strength_of(public, public.seat, card) for card in each(hand))
    telegraph, *feint = (strength_of(public, public.seat, card) for card in in_order(move))
    if not feint:
        return "It is all that you have left: lunge, and hope."
    if feint[0] > telegraph:
        return "Show the weaker threat to draw their parry, and hide the real one behind it."
    if telegraph == best:
        return "Threaten with your best, so that they must spend theirs or be hit."
    return "Make them work against this threat, and keep your best card for later."


def parry_reason(public: FeintPublic, hand: int, move: Move) -> str:
    threat = strength_of(public, public.attacker, public.telegraph)
    if strength_of(public, public.seat, move.first) >= threat:
        return "This parry stops the telegraph, so they can hurt you only by risking the feint."
    if any(strength_of(public, public.seat, card) >= threat for card in each(hand)):
        return "Leave the telegraph open, and bet that they will not believe it."
    return "Nothing you hold stops the telegraph, so spend little on it, and hope that they feint."


def fight_reason(public: FightPublic, knowledge: Knowledge, move: Move) -> str:
    totals = game_of(public).preview(public, knowledge.secrets, move)
    if not totals:
        return "This is the foe that you most need to bring down."
    total = totals[0]
    if not move.cards:
        return (
            "No card of yours is likely to turn this, so keep them."
            if knowledge.secrets.hand
            else "You have no card."
        )
    piled = public.fighters[opposite(public, public.seat)].cards_laid > 1
    if move.act == Act.DEFEND and piled:
        return "Their pile counts only 1 a card, so you know its total: spend no more than you need."
    if total.worth == move.cards.bit_count():
        return "These count for little, so spend your worst and draw better."
    if move.cards & JOKERS and move.act <= Act.DEFEND:
        return "Nothing beats the joker's 15, and it brings a trick of its own."
    if move.act <= Act.MIDDLE:
        foe = public.fighters[move.target]
        need = sum_of(total) - foe.abilities[skill_of(public, foe)] - foe.grant
        return (
            f"They need cards worth {need} on this line to stop it."
            if need > 0
            else "Shed a poor card on it."
        )
    if move.act == Act.DEFEND:
        foe = public.fighters[opposite(public, public.seat)]
        stops = sum_of(total) - foe.abilities[skill_of(public, foe)] - foe.grant
        spade = ", and a spade can steal the initiative" if move.cards & all_of(Suit.SPADES) else ""
        return (
            f"This stops any card up to {stops}{spade}."
            if stops > 1
            else "It is the card that you miss least."
        )
    return f"This makes {sum_of(total)}, the best that you can afford here."
