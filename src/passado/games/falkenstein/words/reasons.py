"""Why a move is good, in a fencer's words."""

from passado.core.cards import JOKERS, Suit, all_of
from passado.core.events import sum_of
from passado.core.game import Knowledge
from passado.core.moves import Act, Move
from passado.games.falkenstein.rules.sides import skill_of
from passado.games.falkenstein.rules.state import opposite

PLAIN = {
    Act.PASS: "Keep your guard up, and wait for an opening.",
    Act.STOP_HIT: "Your guard is unlikely to hold, so try to get there first.",
    Act.RECOVER: "You are worth more with the weapon than this one turn is.",
    Act.NOTHING: "You stand well as you are, so give nothing away.",
    Act.DISARM: "Empty-handed they must fight with fists, or waste a turn.",
    Act.SEIZE: "A held foe can do nothing but struggle.",
    Act.KNOCK_DOWN: "A foe on the floor loses a turn.",
    Act.KNOCK_BACK: "Drive them off: they lose their cards, and the round with them.",
    Act.RUN: "This fight is going badly, and there will be others.",
    Act.REPOSITION: "Break off, fill your hand, and fight for the initiative afresh.",
}


def reason(known: Knowledge, move: Move) -> str:
    if move.act in PLAIN:
        return PLAIN[Act(move.act)]
    public, totals = known.public, known.totals(move)
    if move.act == Act.SHOOT and public.fighters[public.seat].has_gun:
        return "A shot meets only their athletics, and no parry or stop hit can answer it."
    if not totals:
        return "This is the foe that you most need to bring down."
    total = totals[0]
    if not move.cards:
        return (
            "No card of yours is likely to turn this, so keep them."
            if known.secrets.hand
            else "You have no card."
        )
    piled = public.fighters[opposite(public, public.seat)].cards_laid > 1
    if move.act == Act.DEFEND and piled:
        return "Their pile counts only 1 a card, so you know its total: spend no more than you need."
    if total.worth == move.cards.bit_count():
        return "These count for little, so spend your worst and draw better."
    if move.cards & JOKERS and move.act <= Act.DEFEND:
        return f"The joker counts {total.worth}, and it brings a trick of its own."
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
