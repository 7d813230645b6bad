"""Who wins a clash. The story, the prompts and the rules card all follow what is decided here."""

from passado.core.cards import JOKERS, NO_SUIT
from passado.core.events import Clash, Clashed, Decider, Log, Total, emit, sum_of
from passado.core.moves import NOBODY
from passado.games.falkenstein.rules.state import FightPublic, House


def attacker_wins_ties(house: House, kind: int) -> bool:
    return kind == Clash.SHOT


def settle(public: FightPublic, kind: int, line: int, attack: Total, defence: Total, log: Log) -> Clashed:
    """Compare the totals, and report it."""
    margin = sum_of(attack) - sum_of(defence)
    # Only a blow has a line, and only there do jokers meet.
    locked = line != NO_SUIT and attack.cards & JOKERS != 0 and defence.cards & JOKERS != 0
    won = not locked and (margin > 0 or (margin == 0 and attacker_wins_ties(public.house, kind)))
    decider = Decider.JOKERS if locked else Decider.TIE if margin == 0 else Decider.TOTALS
    hurt = defence.seat if won and kind != Clash.GRAPPLE and kind != Clash.ESCAPE else NOBODY
    clash = Clashed(kind, line, attack, defence, won, decider, hurt, public.attacker)
    emit(log, clash)
    public.fighters[attack.seat].grant = public.fighters[defence.seat].grant = 0
    return clash


def is_wide(house: House, winner: Total, loser: Total) -> bool:
    return sum_of(winner) - sum_of(loser) >= house.margin
