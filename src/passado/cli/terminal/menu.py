"""Choosing a move: by numbers from a menu that narrows step by step, or by typing cards and short words."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from passado.core.card_names import ANY_JOKER, CODES, LINES, face_of, read_card
from passado.core.errors import IllegalMoveError
from passado.core.spelling import EFFECTS
from passado.core.text import quote
from passado.engine.choices import Choice
from passado.engine.view import View
from passado.formats.notation import FIGHTERS_VERBS

TYPE_IT = "Type the card, such as 10d, qh or joker."
LONGEST_NAMING = 20  # More real cards than this are quicker to type than to find.
PICK = "Type a number from the menu, or `help`."
SHORT_VERBS = {verb.removesuffix("s"): verb for verb in FIGHTERS_VERBS} | {
    "parry": "parries",
    "press": "presses",
    "p": "presses",
    "f": "feints",
    "pass": "passes",
    "stop": "stop-hits",
}


class Item(NamedTuple):
    text: str
    choices: list[Choice]


def leads_of(choice: Choice, view: View) -> tuple[str, ...]:
    """The words before each card, where they are picked one by one."""
    return next(offer.leads for offer in view.offers if offer.act == choice.act)


def is_real(view: View) -> bool:
    return bool(view.seat and view.fighters[view.seat - 1].real)


def steps(choice: Choice, view: View) -> list[str]:
    """The picks that lead to a move, as a menu words them."""
    aim = (
        [f"Go for {view.fighters[choice.target - 1].name}"]
        if choice.target and len(view.fighters) > 2
        else []
    )
    if leads := leads_of(choice, view):
        laid = zip(leads, choice.cards, choice.totals, strict=False)
        return aim + [f"{verb} {face_of(card)}  = {total}" for verb, card, total in laid]
    total = "" if choice.total is None else f"  = {choice.total}"
    if is_real(view):
        aim += real_group(choice, view)
    return [*aim, f"{choice.label}{total}{f'  ({choice.hint})' if choice.hint else ''}"]


def real_group(choice: Choice, view: View) -> list[str]:
    """The pick that stands for all the ways to name a real card, or to lay a pile."""
    offer = next(offer for offer in view.offers if offer.act == choice.act)
    if offer.naming:
        return [choice.name]
    return [f"{choice.deed} with a pile"] if len(choice.cards) > 1 and len(offer.choices) > 1 else []


def best_first(choices: Sequence[Choice], view: View) -> Sequence[Choice]:
    """Within each act, the three lines counting as one, so that a card that counts only 1 is never on top."""
    if leads_of(choices[0], view) or is_real(view):
        return choices
    kinds = ["attack" if choice.act in LINES else choice.act for choice in choices]
    ranked = sorted(
        zip(kinds, choices, strict=True), key=lambda it: (kinds.index(it[0]), -(it[1].total or 0))
    )
    return [choice for _, choice in ranked]


def menu(choices: Sequence[Choice], view: View) -> list[Item]:
    """The choices, grouped by the first pick in which they differ. It is empty where a card is to be typed."""
    choices = best_first(choices, view)
    paths = [steps(choice, view) for choice in choices]
    shortest = min(map(len, paths))
    depth = next((at for at in range(shortest) if len({path[at] for path in paths}) > 1), shortest - 1)
    groups: dict[str, list[Choice]] = {}
    for choice, path in zip(choices, paths, strict=True):
        groups.setdefault(path[depth], []).append(choice)
    if is_real(view) and len(groups) > LONGEST_NAMING:
        return []
    return [Item(text, group) for text, group in groups.items()]


def understand(text: str, choices: Sequence[Choice], view: View) -> list[Choice] | str:
    """The choices that are left after this input, or else a move for the referee to judge."""
    words, items = text.replace(",", " ").split(), menu(choices, view)
    if not items and (not words or text.isdecimal()):
        raise IllegalMoveError(TYPE_IT)
    if is_real(view) and (ordinary := laid_unnamed(text.casefold(), choices)):
        return ordinary
    if not words:
        if len(choices) > 1:
            raise IllegalMoveError(PICK)
        return [*choices]
    if text.isdecimal():
        if len(text) > 4 or not 1 <= int(text) <= len(items):
            raise IllegalMoveError(f"The menu goes from 1 to {len(items)}. A card has its suit, like 10d.")
        # Where the only difference left is which joker, either will do.
        picked = items[int(text) - 1].choices
        return picked[:1] if len(menu(picked, view)) == 1 else picked
    cards = [read_card(word) for word in words]
    if None in cards:
        return spelt_out(text, choices, view)
    typed = [code_of(card, view) for card in cards if card is not None]
    return with_cards(typed, choices, view) or spelt_out(f"{likely_act(choices)} {text}", choices, view)


def laid_unnamed(act: str, choices: Sequence[Choice]) -> list[Choice]:
    """With real cards, an act by itself means its usual number of them, face down."""
    unnamed = [choice for choice in choices if choice.act == act and {*choice.cards} == {"?"}]
    return [choice for choice in unnamed if len(choice.cards) == len(unnamed[0].cards)]


def code_of(card: int, view: View) -> str:
    return ("X1" if "X1" in view.hand else "X2") if card == ANY_JOKER else CODES[card]


def with_cards(typed: list[str], choices: Sequence[Choice], view: View) -> list[Choice]:
    if pairs := [choice for choice in choices if leads_of(choice, view)]:
        first_is_picked = len(typed) == 1 and len({choice.cards[0] for choice in pairs}) == 1
        if first_is_picked and typed[0] != pairs[0].cards[0]:
            typed = [pairs[0].cards[0], *typed]
        return [choice for choice in pairs if [*choice.cards[: len(typed)]] == typed]
    matches = [choice for choice in choices if sorted(choice.cards) in (sorted(typed), sorted([*typed, "?"]))]
    # A card by itself means its plain use, at its best: a stop hit or a grapple must be asked for.
    plain = [choice for choice in matches if choice.act == choices[0].act or choice.act in LINES]
    best = max((choice.total or 0 for choice in plain), default=0)
    return [choice for choice in plain if (choice.total or 0) == best]


def likely_act(choices: Sequence[Choice]) -> str:
    return "attack" if choices[0].act in LINES else choices[0].act


def spelt_out(text: str, choices: Sequence[Choice], view: View) -> str:
    """Short words made into the record's notation."""
    first, _, rest = re.sub("^knock ", "knock-", re.sub("^stop hit", "stop", text)).partition(" ")
    word = first.casefold()
    if word in EFFECTS and choices[0].move.split()[1] == "chooses":
        return f"chooses {word}"
    verb, rest = ("attacks", text) if word in LINES else (SHORT_VERBS.get(word, word), rest)
    if {verb, *rest.casefold().split()}.isdisjoint(FIGHTERS_VERBS) and not menu(choices, view):
        raise IllegalMoveError(f"{quote(text)} is no card or move. {TYPE_IT}")
    if verb not in FIGHTERS_VERBS and not rest:
        raise IllegalMoveError(f"{quote(text)} is no card or move. {PICK}")
    targets = {choice.target for choice in choices if choice.target}
    names_none = all(read_card(word) is not None or word.casefold() in LINES for word in rest.split())
    if verb in ("attacks", "grapples", "shoots") and len(targets) == 1 and names_none:
        rest = f"p{targets.pop()} {rest}"
    return f"{verb} {rest}" if verb in FIGHTERS_VERBS else text
