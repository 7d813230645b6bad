"""What a game must offer. Everything above asks the `Game`, and never which game it is.

Each `Any` is the game's own set-up, public state, secrets or whole state.
"""

from collections.abc import Callable, Iterable, Iterator, Sequence
from copy import deepcopy
from dataclasses import dataclass, field
from itertools import zip_longest
from random import Random
from typing import Any

from passado.core.card_names import FACES
from passado.core.cards import Card, Cards
from passado.core.events import Clashed, Event, Log, Total
from passado.core.habits import Habits
from passado.core.initiative import call_test
from passado.core.legal import in_order, legal_moves
from passado.core.moves import NOBODY, Acts, Deal, Move, Seat, Seats, Terms
from passado.core.phrases import RULING_LABELS, ClashPhrases, Phrases, Telling
from passado.core.reading import Past, Reader
from passado.core.rulings import COMMON_RULINGS
from passado.core.setup import FighterSetup, Setup
from passado.core.state import Public, Ruling, RulingKind, Secrets, State, Trait, hand_size, is_crowd
from passado.core.text import as_sentence
from passado.core.validation import fault
from passado.core.views import FighterView, Place, Purpose

Policy = Callable[[Any, Any, Random], Move]  # from the public state and the secrets of the seat to move
Appraisal = list[tuple[Move, float, float]]  # each move, how often master makes it, and its chance to win
Rulebook = dict[str, list[str]]  # the sentences under each heading


@dataclass(frozen=True, kw_only=True)
class Rules:
    # From one seat's knowledge.
    acts: Callable[[Any, Cards], Acts]
    terms: Callable[[Any, Cards, int], Terms]
    preview: Callable[[Any, Any, Move], tuple[Total, ...]]
    objection: Callable[[Any, Ruling], int]
    # From the public state alone.
    enforce: Callable[[Any, Ruling], None]  # one that has waited, short of putting anybody out
    fatal_rulings: Callable[[Any, Any, Seat], Iterable[Ruling]]  # given the table now and `after_waiting`
    up_next: Callable[[Any], Seat]  # whose turn follows this one in the round, if anyone's
    may_open_with_cut: Callable[[Any], bool] | None = None  # a record may leave out the decision before it
    # From the whole state.
    due: Callable[[Any], Deal]
    play: Callable[[Any, Move, Log], None]
    skip_turn: Callable[[Any, Log], None]  # it is spent on something else
    give_up: Callable[[Any, Seat, int, Log], None]  # given why they go out
    rule: Callable[[Any, Ruling, Log], None]
    move_on: Callable[[Any, Log], None]
    keep_decks_apart: Callable[[Any, Seats], None] | None = None  # from real ones, where seats share a deck

    def after_waiting(self, public: Public) -> Public:
        """The table as the waiting rulings will leave it. Where none waits, it is the same object."""
        later = deepcopy(public) if public.waiting_count else public
        for ruling in public.waiting[: public.waiting_count]:
            if not self.objection(later, ruling):
                self.enforce(later, ruling)
        return later


@dataclass(frozen=True, kw_only=True)
class RealWords:
    """To a seat with real cards."""

    first_hand: Callable[[int], str]  # given its size
    upkeep: str = ""  # how to keep the deck, which is said once, after the first hand
    refill: Callable[[int], str]
    closing: str = ""
    prompt: Callable[["Knowledge"], str]
    card_rule: Callable[["Knowledge", int], str]
    wanted: Callable[[Move, Card], tuple[str, str]]  # what this card of a move is called, and a note on it


@dataclass(frozen=True, kw_only=True)
class Words:
    # To the seat that must decide. An `int` is an act.
    prompt: Callable[["Knowledge"], str]
    why_not: Callable[[Any, int], str | None]
    card_rule: Callable[["Knowledge", int], str | None] | None = None  # where more than their number matters
    hint: Callable[[Any, int], Phrases]  # its sentences
    deed: Callable[[Move], str]
    label: Callable[[Move, str], Phrases]  # given the target's name: the words before each card
    parts: Callable[[int], dict[str, str]] | None = None  # what ordered cards become, and a menu's words
    reason: Callable[["Knowledge", Move], str]
    contrast: Callable[["Knowledge", Move, Move], str] | None = None  # of a move and a better with its reason
    real: RealWords
    # The story.
    prize: Callable[[bool], str]  # what the initiative is called in a crowd, or between two
    causes: Callable[[Any], dict[int, Phrases]]
    tell_move: Callable[[Move, str, str], Telling | None]  # given the mover's name and the target's
    tell_clash: Callable[[Clashed], ClashPhrases]
    tell_event: Callable[[Any, Event], Telling]  # one of the game's own
    epilogue: Callable[[Any, Any], str] | None = None  # what follows the news of who won
    # The board and the rules card.
    purpose: Callable[[Any, Seat], Purpose]
    describe: Callable[[Any, Any, Seat, FighterView], FighterView]
    has_lines: Callable[[Any], bool] | None = None
    rulebook: Callable[[Any, Any], Rulebook]


@dataclass(frozen=True, kw_only=True)
class Solutions:
    # The field that puts a set-up out of reach, and why.
    obstacle: Callable[[Any, Any], tuple[str, str] | None]
    findings: Callable[[Any], dict[str, float] | None]  # of an opening that has been solved
    is_guessing: Callable[[Any], bool]  # whether master has no book that is anything like it
    stand_in: Callable[[Any], Setup]  # a solvable set-up, whose book master would borrow for this one


@dataclass(frozen=True, kw_only=True)
class Master:
    choose: Callable[[Any, Any, Random, Any], Move]  # a policy that is also handed its weights
    weights_for: Callable[[Any], Any]
    appraise: Callable[[Any, Any], Appraisal]
    chances: Callable[[Any], list[float]]  # of each seat, from what everyone can see
    is_tuned: Callable[[Any], bool]
    trained_on: frozenset[str]  # options and fighters' fields: it is untuned where any other is set
    solutions: Solutions | None = None  # where the game has a solver, in `lab/solver/GAME/solve.py`

    def __call__(self, public: Public, mine: Secrets, rng: Random) -> Move:
        return self.choose(public, mine, rng, self.weights_for(public))


@dataclass(frozen=True, kw_only=True)
class Bots:
    random: Policy
    bold: Policy
    novice: Policy
    master: Master
    habits: Habits
    rival: Reader | None = None  # without one, `rival` plays as `master`


@dataclass(frozen=True, kw_only=True)
class Game:
    name: str
    title: str
    pitch: str
    cover: tuple[str, ...]  # cards to show with the pitch
    deck: Cards
    swept: str  # the field that the lab offers to vary first
    setup: type[Setup]
    fighter: type[FighterSetup]
    own_rulings: tuple[RulingKind, ...] = ()  # beyond those that every game has
    presets: dict[str, dict[str, Any]] = field(default_factory=dict, hash=False)  # options under a label
    opening: Callable[[Any], State]
    observe: Callable[[Any, Any, list[Seat]], list[float]]  # for learning agents; the seats are in order
    mat: Callable[[Any], list[Place]]
    rules: Rules
    words: Words
    bots: Bots

    @property
    def rulings(self) -> list[tuple[str, str]]:
        """The verb and the label of each ruling that the game master can make."""
        kinds = {*COMMON_RULINGS, *self.own_rulings}
        return [(kind.name.lower(), label) for kind, label in RULING_LABELS.items() if kind in kinds]

    @property
    def settable(self) -> list[str]:
        return [name for trait in Trait if (name := trait.name.lower()) in self.fighter.model_fields]

    def open(self, setup: Setup) -> State:
        """The state before the first move. Raises `DuelFileError` for a set-up that cannot be played."""
        state = self.opening(setup)
        for seat, (name, fighter) in enumerate(zip(setup.names, state.public.fighters, strict=True)):
            if hand_size(fighter) <= 0:
                cause = f"injuries must be fewer than the hand of {fighter.full_hand}"
                raise fault(f"{name}: {cause}", as_sentence(cause), "fighters", seat, "injuries")
        if setup.options.first:
            state.public.initiative = setup.options.first - 1
        else:
            call_test(state.public)
        self.rules.move_on(state, [])
        return state


@dataclass(frozen=True)
class Knowledge:
    """All that one seat knows. Its moves, prompts, refusals and hints are worked out from this alone."""

    game: Game = field(repr=False)
    names: Sequence[str]
    public: Any
    secrets: Secrets
    past: Past = field(default=(), repr=False, kw_only=True)  # only in a view, and where a bot reads it

    @property
    def acts(self) -> Acts:
        return self.game.rules.acts(self.public, self.secrets.hand)

    def terms(self, act: int) -> Terms:
        return self.game.rules.terms(self.public, self.secrets.hand, act)

    @property
    def prompt(self) -> str:
        return self.game.words.prompt(self)

    def moves(self) -> Iterator[Move]:
        return legal_moves(self.acts, self.terms)

    def totals(self, move: Move) -> tuple[Total, ...]:
        return self.game.rules.preview(self.public, self.secrets, move)

    def appraise(self) -> Appraisal:
        return self.game.bots.master.appraise(self.public, self.secrets)

    def leads(self, move: Move) -> Phrases:
        """The words before each card of a move's label."""
        is_aimed = move.target != NOBODY and is_crowd(self.public)
        return self.game.words.label(move, f" {self.names[move.target]}" if is_aimed else "")

    def label(self, move: Move) -> str:
        cards = [f" {FACES[card]}" for card in in_order(move.cards, move.first)]
        return "".join(map("".join, zip_longest(self.leads(move), cards, fillvalue="")))
