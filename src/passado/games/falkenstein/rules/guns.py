"""Shots and dodges."""

from passado.core.bits import bit, lowest
from passado.core.cards import NO_CARD, NO_SUIT, Cards, Suit
from passado.core.events import Cause, Clash, Log, Total
from passado.core.moves import Seat
from passado.core.state import Phase, Trait, ask, pick_up
from passado.games.falkenstein.rules.clashes import settle
from passado.games.falkenstein.rules.damage import injure
from passado.games.falkenstein.rules.initiative import win_initiative
from passado.games.falkenstein.rules.sides import as_suit, gun_skill_of, total_of
from passado.games.falkenstein.rules.state import Fight, FightPublic, FightState


def shot_total(public: FightPublic, seat: Seat, cards: Cards) -> Total:
    return total_of(public, seat, gun_skill_of(public.fighters[seat]), cards, as_suit(Suit.CLUBS))


def dodge_total(public: FightPublic, seat: Seat, cards: Cards) -> Total:
    return total_of(public, seat, Trait.ATHLETICS, cards, as_suit(Suit.CLUBS))


def cut_to_shoot(public: FightPublic, cards: Cards) -> None:
    public.fighters[public.attacker].cut = lowest(cards)
    ask(public, public.target, Phase.DODGE_CUT)


def dodge(state: FightState, cards: Cards, log: Log) -> None:
    public = state.public
    shooter = public.fighters[public.attacker]
    fired = (
        bit(shooter.cut) if public.house.guns_from_deck else pick_up(shooter, state.secrets[public.attacker])
    )
    shooter.cut = NO_CARD
    shot, dive = shot_total(public, public.attacker, fired), dodge_total(public, public.target, cards)
    public.phase = Phase.TURN_OVER
    if settle(public, Clash.SHOT, NO_SUIT, shot, dive, log).won:
        if public.house.fight != Fight.GUNFIGHT:
            win_initiative(public, shot.seat, Cause.HIT, log)
        injure(state, Clash.SHOT, shot, dive, log)
