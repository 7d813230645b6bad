"""Who wins a clash. The story, the prompts and the rules card all follow what is decided here."""

from passado.core.cards import JOKERS, NO_SUIT
from passado.core.events import Clash, Clashed, Decider, Log, Total, emit, sum_of
from passado.games.falkenstein.rules.harm import degree_of, harm_dealt, means_of
from passado.games.falkenstein.rules.state import FightHouse, FightPublic


def attacker_wins_ties(house: FightHouse, kind: int) -> bool:
    return kind == Clash.SHOT


def attack_wins(house: FightHouse, kind: int, attack: int, defence: int) -> bool:
    return attack > defence or (attack == defence and attacker_wins_ties(house, kind))


def settle(public: FightPublic, kind: int, line: int, attack: Total, defence: Total, log: Log) -> Clashed:
    """Compare the totals, and report it."""
    # Only a blow has a line, and only there do jokers meet.
    locked = line != NO_SUIT and attack.cards & JOKERS != 0 and defence.cards & JOKERS != 0
    won = not locked and attack_wins(public.house, kind, sum_of(attack), sum_of(defence))
    decider = (
        Decider.JOKERS if locked else Decider.TIE if sum_of(attack) == sum_of(defence) else Decider.TOTALS
    )
    hits = 1 if won and draws_blood(public, kind, attack, defence) else 0
    clash = Clashed(kind, line, attack, defence, won, decider, hits, 0, public.attacker)
    emit(log, clash)
    public.fighters[attack.seat].grant = public.fighters[defence.seat].grant = 0
    return clash


def draws_blood(public: FightPublic, kind: int, attack: Total, defence: Total) -> bool:
    """Whether winning this clash injures. A harm table can make it a scratch."""
    if kind == Clash.GRAPPLE or kind == Clash.ESCAPE:
        return False
    if not public.house.has_harm:
        return True
    striker, degree = public.fighters[attack.seat], degree_of(sum_of(attack), sum_of(defence))
    means = means_of(public, striker, kind == Clash.SHOT)
    return harm_dealt(public, striker, public.fighters[defence.seat], means, degree) != 0


def is_wide(house: FightHouse, winner: Total, loser: Total) -> bool:
    return sum_of(winner) - sum_of(loser) >= house.margin
