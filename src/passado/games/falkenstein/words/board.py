"""What the board shows of a Falkenstein fight."""

from dataclasses import replace

from passado.core.card_names import LINES
from passado.core.moves import NOBODY, Seat
from passado.core.phrases import ability_text, when
from passado.core.state import Out, Phase
from passado.core.text import counted
from passado.core.views import FighterView, Purpose
from passado.games.falkenstein.options import FalkensteinSetup
from passado.games.falkenstein.rules.damage import health_left
from passado.games.falkenstein.rules.harm import members_standing
from passado.games.falkenstein.rules.sides import can_shoot, holds_gun, is_armed, skill_of
from passado.games.falkenstein.rules.state import Fight, FightPublic

LAID_FOR = {Phase.BID: "bid", Phase.PREPARING: "bid", Phase.RESIST: "grapple", Phase.DODGE: "shot"}


def has_lines(setup: FalkensteinSetup) -> bool:
    return setup.options.fight != "gunfight"


def purpose(public: FightPublic, seat: Seat) -> Purpose:
    if kind := LAID_FOR.get(Phase(public.phase)):
        return Purpose(kind, kind.capitalize())
    kind, suit = ("attack", public.line) if seat == public.attacker else ("stop-hit", public.stop_line)
    return Purpose(kind, f"{LINES[suit].capitalize()} {kind.replace('-', ' ')}", LINES[suit])


def describe(setup: FalkensteinSetup, public: FightPublic, seat: Seat, view: FighterView) -> FighterView:
    side = public.fighters[seat]
    states = {"unarmed": side.unarmed, "disarmed": side.disarmed or side.gun_lost, "down": side.down}
    conditions = [state for state, holds in states.items() if holds]
    gunfight = public.house.fight == Fight.GUNFIGHT
    gun = when(holds_gun(side), f", {counted(side.shots, 'shot')}")
    conditions += [] if side.held_by == NOBODY else [f"held by {setup.told_names[side.held_by]}"]
    return replace(
        view,
        skill=ability_text(skill_of(public, side), side.abilities[skill_of(public, side)]) + gun,
        health=max(0, health_left(side)) if public.house.wounds else None,
        members=side.members,
        standing=0 if side.out == Out.DEFEAT else members_standing(side),
        wields="gun"
        if gunfight
        else "blade"
        if is_armed(public, side)
        else "gun"
        if can_shoot(side)
        else "fists",
        gun=gunfight or holds_gun(side),
        disarmed=states["disarmed"],
        down=side.down,
        held_by=None if side.held_by == NOBODY else side.held_by + 1,
        conditions=(*view.conditions, *conditions),
        # A mob's injuries are its fallen, so they make sense only beside the count that it ended with.
        carries=view.carries | {"wounds_taken": side.wounds_taken, "count": side.members},
    )
