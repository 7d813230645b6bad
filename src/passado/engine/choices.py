"""The legal moves of the seat to move, described. Seats count from 1."""

from dataclasses import dataclass
from itertools import groupby

from passado.core.bits import count, lowest
from passado.core.card_names import CODES, codes
from passado.core.cards import JOKERS, Suit
from passado.core.events import sum_of
from passado.core.game import Knowledge
from passado.core.legal import in_order
from passado.core.moves import NOBODY, Act, Move, Terms
from passado.engine.real_moves import RealKnowledge
from passado.formats.notation import write_move

CONCESSIONS = (Act.PASS, Act.NOTHING, Act.RUN)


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
    name: str  # the act in a word or two
    deed: str  # the label without the cards and the foe
    short_hint: str  # the hint's first sentence

    @property
    def total(self) -> int | None:
        return self.totals[0] if self.totals else None


@dataclass(frozen=True)
class Pile:
    """Any of these cards, at 1 each. Its move and its label are followed by the cards that are picked."""

    move: str
    label: str
    name: str
    deed: str
    cards: tuple[str, ...]
    totals: dict[int, int]  # by the number of cards
    alone: tuple[str, ...]  # cards that count their value if played singly, and so make no pile of one


@dataclass(frozen=True)
class Naming:
    """Each choice of its offer names one real card, the first of its `cards`."""

    title: str
    suits: tuple[str, ...]  # those that count their value, unless all do


@dataclass(frozen=True)
class Offer:
    """The terms of one act at one target, so that a page can offer it and decide nothing."""

    act: str
    target: int | None
    parts: tuple[str, ...]  # what each card becomes, where their order matters
    leads: tuple[str, ...]  # a menu's words before each of those
    choices: tuple[Choice, ...]
    pile: Pile | None
    concedes: bool  # it gives up a turn, an advantage or the fight
    naming: Naming | None = None


def choices_of(known: Knowledge) -> tuple[Choice, ...]:
    return tuple(choice_of(known, move) for move in known.moves())


def offers_of(known: Knowledge) -> tuple[Offer, ...]:
    groups = groupby(known.moves(), key=lambda move: move[:2])
    if isinstance(known, RealKnowledge):
        return tuple(real_offer_of(known, [*moves]) for _, moves in groups)
    return tuple(offer_of(known, [*moves]) for _, moves in groups)


def line_of(known: Knowledge, move: Move) -> str:
    return write_move(known.public.seat, move, known.public)


def choice_of(known: Knowledge, move: Move) -> Choice:
    act, hint = Act(move.act).name.lower(), known.game.words.hint(known.public, move.act)
    return Choice(
        move=line_of(known, move),
        act=act.replace("_", "-"),
        label=known.label(move),
        target=None if move.target == NOBODY else move.target + 1,
        cards=tuple(CODES[card] for card in in_order(move.cards, move.first)),
        totals=tuple(map(sum_of, known.totals(move))),
        hint=" ".join(hint),
        name=act.replace("_", " ").capitalize(),
        deed=known.game.words.deed(move),
        short_hint=hint[0] if hint else "",
    )


def offer_of(known: Knowledge, moves: list[Move]) -> Offer:
    terms, name_parts = known.terms(moves[0].act), known.game.words.parts
    parts = [*name_parts(moves[0].act).items()][: terms.most] if name_parts and terms.ordered else []
    choices = tuple(choice_of(known, move) for move in moves if terms.ordered or count(move.cards) < 2)
    names, leads = tuple(name for name, _ in parts), tuple(lead for _, lead in parts)
    pile = pile_of(known, moves, terms) if terms.fewest < terms.most else None
    return Offer(choices[0].act, choices[0].target, names, leads, choices, pile, moves[0].act in CONCESSIONS)


def real_offer_of(known: RealKnowledge, moves: list[Move]) -> Offer:
    """There is no hand to pick from, so every move is a choice."""
    choices, title = tuple(choice_of(known, move) for move in moves), known.title(moves[0].act)
    naming = Naming(title, best_suits(known, moves)) if title else None
    return Offer(
        choices[0].act, choices[0].target, (), (), choices, None, moves[0].act in CONCESSIONS, naming
    )


def best_suits(known: RealKnowledge, moves: list[Move]) -> tuple[str, ...]:
    totals = [total for move in moves for total in known.totals(move) if not total.cards & JOKERS]
    best = max((total.worth for total in totals), default=0)
    suits = tuple(CODES[lowest(total.cards)][-1] for total in totals if total.worth == best)
    return tuple(dict.fromkeys(suits)) if len({*suits}) < len(Suit) else ()


def pile_of(known: Knowledge, moves: list[Move], terms: Terms) -> Pile:
    piles = [move for move in moves if count(move.cards) > 1 or move.cards & ~terms.alone]
    totals = {count(move.cards): sum_of(known.totals(move)[0]) for move in piles}
    move = moves[0]._replace(cards=terms.together)
    line, whole = line_of(known, move._replace(cards=0)), choice_of(known, (piles or moves)[-1])
    return Pile(
        line, known.leads(move)[0], whole.name, whole.deed, codes(terms.together), totals, codes(terms.alone)
    )
