"""Why a move is good, in a fencer's words. Every number in them is asked of the rules."""

import itertools

from passado.core.bits import count
from passado.core.cards import JOKERS, Suit, all_of
from passado.core.events import Clash, Total, sum_of
from passado.core.game import Knowledge
from passado.core.moves import Act, Move
from passado.core.phrases import when
from passado.core.state import Phase
from passado.games.falkenstein.rules.clashes import attack_wins
from passado.games.falkenstein.rules.guns import dodge_total
from passado.games.falkenstein.rules.sides import skilled_total
from passado.games.falkenstein.rules.state import Fight, FightHouse, FightPublic, opposite

PLAIN = {
    Act.RECOVER: "You are worth more with the weapon than this one turn is.",
    Act.NOTHING: "You stand well as you are, so give nothing away.",
    Act.DISARM: "They must do without their weapon, or waste a turn on it.",
    Act.SEIZE: "A held foe can defend, but can spend a turn only on struggling.",
    Act.KNOCK_DOWN: "A foe on the floor loses a turn.",
    Act.KNOCK_BACK: "Drive them off: they lose their cards, and the round with them.",
    Act.RUN: "This fight is going badly, and there will be others.",
    Act.REPOSITION: "Break off, fill your hand, and fight for the initiative afresh.",
}
SHED = "This counts for little, but you will draw afresh."


def reason(known: Knowledge, move: Move) -> str:
    public = known.public
    if move.act in PLAIN:
        return PLAIN[Act(move.act)]
    if move.act == Act.PASS:
        return "It gets you up." if public.fighters[public.seat].down else "Wait for an opening."
    if move.act == Act.SHOOT:
        return shot_reason(public, move, known.totals(move))
    (total,) = known.totals(move)
    if move.act <= Act.MIDDLE:
        return blow_reason(public, Clash.BLOW, total, move.target)
    if move.act == Act.STOP_HIT:
        return f"If this lands, their attack is lost. {blow_reason(public, Clash.STOP_HIT, total, public.attacker)}"
    if move.act == Act.DEFEND:
        return defence_reason(public, total, known.secrets.hand)
    if not move.cards:
        return "You have no card."
    return SHED if total.worth == 1 else f"This card counts in full here, and makes {sum_of(total)}."


def bare(public: FightPublic, seat: int) -> int:
    return sum_of(skilled_total(public, seat, 0, 0))


def worth_to_stop(house: FightHouse, kind: int, attack: int, guard: int) -> int:
    """The least that cards must add to a guard."""
    return next(worth for worth in itertools.count() if not attack_wins(house, kind, attack, guard + worth))


def worth_to_land(house: FightHouse, kind: int, skill: int, defence: int) -> int:
    """The least that cards must add to an attacker's skill."""
    return next(worth for worth in itertools.count() if attack_wins(house, kind, skill + worth, defence))


def blow_reason(public: FightPublic, kind: int, total: Total, foe: int) -> str:
    need = worth_to_stop(public.house, kind, sum_of(total), bare(public, foe))
    if not need:
        return "Their bare skill stops it, but you will draw afresh."
    joker = when(total.cards & JOKERS, ", or a joker of their own. A joker that lands brings a trick")
    return f"They need cards worth {need} on this line to stop it{joker}."


def shot_reason(public: FightPublic, move: Move, totals: tuple[Total, ...]) -> str:
    among_blades = public.house.fight != Fight.GUNFIGHT
    unparried = when(among_blades, "No parry or stop hit can answer a shot. ")
    if not totals:
        return unparried.strip() or "This is the foe that you most need to bring down."
    need = worth_to_stop(
        public.house, Clash.SHOT, sum_of(totals[0]), sum_of(dodge_total(public, move.target, 0))
    )
    if need <= 1:
        return f"{unparried}Any card dodges this one, but you will draw afresh."
    return f"{unparried}They need a club or a joker worth {need} to dodge it."


def defence_reason(public: FightPublic, total: Total, hand: int) -> str:
    foe = opposite(public, public.seat)
    kind = Clash.STOP_HIT if public.phase == Phase.STOP_HIT else Clash.BLOW
    stops = worth_to_land(public.house, kind, bare(public, foe), sum_of(total)) - 1
    laid = public.fighters[foe].cards_laid
    if laid > 1:
        verdict = "this stops it" if stops >= laid else "this cannot stop it, so lose no good card"
        return f"Their pile counts only 1 a card, and {verdict}."
    if not total.cards:
        return "No card of yours is worth spending on this." if hand else "You have no card."
    if total.cards & JOKERS:
        return f"The joker counts {total.worth}, and it brings a trick of its own."
    if total.worth == count(total.cards) or stops < 2:
        return SHED
    steals = total.cards & all_of(Suit.SPADES) != 0 and public.initiative == foe
    return f"This stops any card up to {stops}{when(steals, ', and a spade can steal the initiative')}."
