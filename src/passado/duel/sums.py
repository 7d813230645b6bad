"""Totals and rulings in words."""

from collections.abc import Sequence

from passado.duel.cardnames import shown
from passado.duel.decrees import write_value
from passado.rules.bits import is_single, lowest
from passado.rules.cards import value_of
from passado.rules.events import Total, sum_of
from passado.rules.falkenstein.state import Rank
from passado.rules.table import Decree, Trait

DEEDS = {
    Decree.INJURES: "{name} takes a hit",
    Decree.HEALS: "{name} is healed of a hit",
    Decree.FAVOURS: "{name} gets the upper hand and goes first",
    Decree.DISARMS: "{name} is disarmed",
    Decree.FLOORS: "{name} is knocked down",
}


def ability_text(trait: int, value: int) -> str:
    if trait == Trait.SKILL:
        return f"skill {value}"
    return f"{Rank(value).name.lower()} {Trait(trait).name.lower()} {value}"


def cards_text(total: Total) -> str:
    if not total.cards:
        return "no card"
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
        text += (
            f" {signed(total.bonus)} (a favourite card)"
            if total.bonus > 0
            else f" {signed(total.bonus)} (an awkward card)"
        )
    if total.grant or reasons:
        text += f" {signed(total.grant)} ({'; '.join(reasons) or 'granted'})"
    return f"{text} = {sum_of(total)}"


def ruling_text(decree: int, name: str, trait: int, value: int) -> str:
    """What a ruling that waits for the next round does."""
    if decree == Decree.SETS:
        return f"{name}'s {Trait(trait).name.lower()} is set to {write_value(trait, value)}"
    return DEEDS[Decree(decree)].format(name=name)
