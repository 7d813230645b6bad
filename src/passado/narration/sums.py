"""Totals and rulings in words."""

from collections.abc import Sequence

from passado.core.bits import count, is_single, lowest
from passado.core.card_names import shown
from passado.core.cards import has_unnamed, value_of
from passado.core.events import Total, sum_of
from passado.core.phrases import ability_text
from passado.core.state import RulingKind, Trait
from passado.core.text import counted
from passado.formats.rulings import write_value

DEEDS = {
    RulingKind.INJURES: "{name} takes a hit",
    RulingKind.HEALS: "{name} is healed of a hit",
    RulingKind.FAVOURS: "{name} gets the upper hand and goes first",
    RulingKind.DISARMS: "{name} is disarmed",
    RulingKind.FLOORS: "{name} is knocked down",
    RulingKind.BRINGS: "{name} joins the fight",
    RulingKind.DROPS: "{name} is struck senseless",
    RulingKind.SKIPS: "{name}'s turn goes by",
    RulingKind.WITHDRAWS: "{name} may leave, unbeaten",
}


def cards_text(total: Total) -> str:
    if not total.cards:
        return "no card"
    if has_unnamed(total.cards):
        return f"{count(total.cards)} cards at 1 each"
    if not is_single(total.cards):
        return f"{shown(total.cards)} at 1 each"
    at_value = total.worth == value_of(lowest(total.cards))
    return shown(total.cards) if at_value else f"{shown(total.cards)} as {total.worth}"


def signed(number: int) -> str:
    return f"{'−' if number < 0 else '+'} {abs(number)}"


def sum_text(total: Total, reasons: Sequence[str] = ()) -> str:
    """Such as "great fencing 8 + 10♦ + 2 (the high ground) = 20"."""
    text = cards_text(total)
    if total.base:
        text = f"{ability_text(total.trait, total.base)} + {text}"
    if total.bonus:
        text += f" {signed(total.bonus)} ({'bonus' if total.bonus > 0 else 'penalty'} on that card)"
    if total.grant or reasons:
        text += f" {signed(total.grant)} ({'; '.join(reasons) or 'granted'})"
    return f"{text} = {sum_of(total)}"


def ruling_text(kind: int, name: str, trait: int, value: int) -> str:
    """What a ruling does."""
    if kind == RulingKind.WOUNDS:
        return f"{name} {'is mended of' if value < 0 else 'takes'} {counted(abs(value), 'wound')}"
    if kind == RulingKind.SETS:
        return f"{name}'s {Trait(trait).name.lower()} is set to {write_value(trait, value)}"
    return DEEDS[RulingKind(kind)].format(name=name)
