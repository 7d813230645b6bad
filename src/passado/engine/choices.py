"""The legal moves of the seat to move, listed and described."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import permutations

from passado.core.bits import bit, each, lowest
from passado.core.card_names import CODES, FACES, LINES
from passado.core.cards import NO_CARD, Cards, suit_of
from passado.core.events import sum_of
from passado.core.moves import NOBODY, Act, Move, Terms
from passado.formats.lines import CheckedMove
from passado.formats.notation import SPELLING, Notation, in_order
from passado.games.registry import Knowledge, game_of

HINTS = {
    Act.PRESS: "If it is stopped, you are not hit.",
    Act.FEINT: "If it is beaten, you are hit.",
    Act.STOP_HIT: "Strike first. If that fails, the attack meets your bare skill.",
    Act.RECOVER: "Spend this turn to fence again.",
    Act.DISARM: "They fight with fists until they spend a turn to recover.",
    Act.SEIZE: "A contest of physique, at once. A held foe can only struggle.",
    Act.KNOCK_DOWN: "They lose their next turn.",
    Act.KNOCK_BACK: "They throw in their hand, and the round ends.",
    Act.RUN: "Leave the fight.",
    Act.REPOSITION: "End the round and any hold, and test the initiative again.",
}


@dataclass(frozen=True)
class Choice:
    """One legal move."""

    move: str  # the whole line, to pass to `Duel.play`
    act: str  # "attack", "upper", "defend", "stop-hit", "press", "knock-down"...
    label: str
    target: int | None
    cards: tuple[str, ...]  # in the order of the move
    totals: tuple[int, ...]  # one for each card of a feint duel's pair, else at most one
    hint: str

    @property
    def total(self) -> int | None:
        return self.totals[0] if self.totals else None


def legal_moves(knowledge: Knowledge) -> Iterator[Move]:
    """Every legal move, except that of the piles of one size only the lowest is given."""
    public, hand = knowledge.public, knowledge.secrets.hand
    game = game_of(public)
    for act in sorted(each(game.acts(public, hand)), key=menu_order):
        terms = game.terms(public, hand, act)
        for target in each(terms.targets) or [NOBODY]:
            if act in (Act.ATTACK, Act.PARRY):
                for pair in permutations(each(terms.together), terms.most):
                    yield Move(act, target, sum(map(bit, pair)), pair[0])
            else:
                yield from (Move(act, target, cards, NO_CARD) for cards in ways(act, terms))


def menu_order(act: int) -> int:
    return {Act.UPPER: -3, Act.MIDDLE: -2, Act.ATTACK: -1}.get(Act(act), act)


def ways(act: int, terms: Terms) -> Iterator[Cards]:
    yield from map(bit, reversed(each(terms.alone)))
    if act > Act.DEFEND:
        yield from map(bit, reversed(each(terms.together))) if terms.most else [0]
        return
    for size in range(terms.fewest, terms.most + 1):
        # A spade by itself counts its value, so it is no pile of one.
        pile = each(terms.together & ~terms.alone if size == 1 else terms.together)[:size]
        if len(pile) == size:
            yield sum(map(bit, pile))


def describe(knowledge: Knowledge, move: Move, notation: Notation, names: Sequence[str]) -> Choice:
    public = knowledge.public
    totals = game_of(public).preview(public, knowledge.secrets, move)
    return Choice(
        move=notation.write(CheckedMove(public.seat, move)),
        act=act_name(move.act),
        label=label(move, names),
        target=None if move.target == NOBODY else move.target + 1,
        cards=tuple(CODES[card] for card in in_order(move)),
        totals=tuple(map(sum_of, totals)),
        hint=HINTS.get(Act(move.act), ""),
    )


def act_name(act: int) -> str:
    return "seize" if act == Act.SEIZE else Act(act).name.lower().replace("_", "-")


def label(move: Move, names: Sequence[str]) -> str:
    cards = [FACES[card] for card in in_order(move)]
    target = f" {names[move.target]}" if move.target != NOBODY and len(names) > 2 else ""
    laid = f" with {' '.join(cards)}" if cards else ""
    match move.act:
        case Act.ATTACK:
            return f"Attack{target}: telegraph {', feint '.join(cards)}"
        case Act.PARRY:
            return f"Parry with {', counter with '.join(cards)}"
        case Act.LOWER | Act.UPPER | Act.MIDDLE:
            return f"Attack{target} {LINES[move.act]}{laid}"
        case Act.STOP_HIT:
            return f"Stop hit {LINES[suit_of(lowest(move.cards))]}{laid}"
        case Act.DEFEND | Act.RESIST | Act.DODGE if not cards:
            return f"{act_name(move.act).capitalize()} with no card"
        case Act.RECOVER:
            return "Recover your weapon"
    word = SPELLING[move.act][1] or act_name(move.act)
    return f"{word.replace('-', ' ').capitalize()}{target}{laid}"
