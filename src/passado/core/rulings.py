"""The game master's rulings, as far as both games treat them alike."""

from enum import IntEnum
from typing import Final

from passado.core.bits import bit, has
from passado.core.endings import end
from passado.core.events import Log, Ruled, emit
from passado.core.initiative import drop_test
from passado.core.moves import NOBODY
from passado.core.state import Out, Phase, Public, Ruling, RulingKind
from passado.core.turns import turn_to_open


class Objection(IntEnum):
    """Why a ruling is refused, or lapses."""

    NONE = 0
    OUT = 1
    UNHURT = 2
    NOT_FENCING = 3
    EMPTY_HANDED = 4
    NO_WEAPON = 5
    IN_RESERVE = 6
    NO_RESERVE = 7
    NO_WOUNDS = 8
    TOO_FEW_WOUNDS = 9
    GUNFIGHT = 10
    NO_TURN = 11


COMMON_RULINGS: Final = tuple(kind for kind in RulingKind if kind.name not in ("DISARMS", "FLOORS", "WOUNDS"))
AT_ONCE: Final = tuple(
    RulingKind[name] for name in ("GRANTS", "ENDS", "DROPS", "WOUNDS", "SKIPS", "WITHDRAWS")
)


def common_objection(public: Public, ruling: Ruling) -> int:
    if ruling.kind == RulingKind.BRINGS:
        return Objection.NO_RESERVE if has(public.entered, ruling.seat) else Objection.NONE
    if ruling.seat != NOBODY and not has(public.entered, ruling.seat):
        return Objection.IN_RESERVE
    if ruling.seat != NOBODY and not has(public.standing, ruling.seat):
        return Objection.OUT
    if ruling.kind == RulingKind.HEALS and public.fighters[ruling.seat].hits == 0:
        return Objection.UNHURT
    if ruling.kind == RulingKind.SKIPS and ruling.seat != turn_to_open(public):
        return Objection.NO_TURN
    return Objection.NONE


def rule_common(public: Public, ruling: Ruling, log: Log) -> None:
    """Apply a grant or an end at once, and leave any other ruling for the start of a round."""
    if ruling.kind == RulingKind.GRANTS:
        public.fighters[ruling.seat].grant += ruling.value
    elif ruling.kind == RulingKind.ENDS:
        end(public, 0 if ruling.seat == NOBODY else public.fighters[ruling.seat].allies, Out.RULING, log)
    else:
        public.waiting[public.waiting_count :] = [ruling]
        public.waiting_count += 1
        if not public.round_begun:
            public.phase = Phase.PREPARING


def exit_by(ruling: Ruling) -> int:
    """Why the fighter goes out, for a ruling that does nothing else."""
    if ruling.kind == RulingKind.DROPS:
        return Out.DEFEAT
    return Out.FLIGHT if ruling.kind == RulingKind.WITHDRAWS else Out.NO


def announce(ruling: Ruling, log: Log) -> None:
    stands(ruling, Objection.NONE, log)


def stands(ruling: Ruling, objection: int, log: Log) -> bool:
    """Announce a ruling whose time has come, and say whether it takes effect."""
    emit(log, Ruled(ruling.kind, ruling.seat, ruling.trait, ruling.value, objection))
    return objection == Objection.NONE


def enforce_common(public: Public, ruling: Ruling) -> None:
    fighter = public.fighters[ruling.seat]
    if ruling.kind == RulingKind.INJURES:
        fighter.hits += 1
    elif ruling.kind == RulingKind.HEALS:
        fighter.hits -= 1
        fighter.injuries = min(fighter.injuries, fighter.hits)
    elif ruling.kind == RulingKind.FAVOURS:
        drop_test(public)
        public.initiative = ruling.seat
    elif ruling.kind == RulingKind.BRINGS:
        public.entered |= bit(ruling.seat)
        public.standing |= bit(ruling.seat)
        if public.initiative == NOBODY:
            public.contenders |= bit(ruling.seat)
