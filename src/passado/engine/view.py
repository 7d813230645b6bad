"""A view: all that one viewer may know of a duel, and nothing else."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any

from passado.core.bits import count, each, has
from passado.core.card_names import CODES, codes
from passado.core.cards import NO_CARD
from passado.core.game import Game, Knowledge
from passado.core.legal import in_order
from passado.core.looks import look_of
from passado.core.moves import NOBODY, Act, Seat
from passado.core.phrases import awaited, when
from passado.core.reading import Past
from passado.core.setup import Setting, Setup
from passado.core.state import Out, Public, Ruling, RulingKind, Secrets, hand_size, is_crowd, is_deal, is_over
from passado.core.turns import is_preparing, turn_to_open
from passado.core.views import FighterView
from passado.engine.choices import Choice, Offer, choices_of, offers_of
from passado.engine.real_hands import Instruction, RealHands
from passado.formats.rulings import write_ruling
from passado.games import game_of
from passado.narration.story import Passage, ending, epilogue
from passado.narration.sums import ruling_text


@dataclass(frozen=True)
class LaidCards:
    """Cards that one fighter has on the table."""

    seat: int
    kind: str  # "attack", "parry", "stop-hit", "grapple", "shot", "defence", "bid" or "cut"
    target: int | None
    line: str | None
    count: int
    face_up: tuple[str, ...]
    face_down: tuple[str, ...]  # only the viewer's own, the primary parry first
    caption: str


@dataclass(frozen=True)
class View:
    """Seats count from 1. A view is a snapshot: it does not follow the duel."""

    seat: int | None  # None for a spectator
    over: bool
    winners: tuple[int, ...]
    ended: str | None
    next: int | None
    turn: int | None  # who is to open a turn, and so may spend it on something else
    up_next: int | None  # in a crowd, whose turn follows this one as things stand
    initiative: int | None
    round: int
    hits: tuple[int, ...]
    clashes: tuple[tuple[int, int], ...]
    hand: tuple[str, ...]
    cards_held: tuple[int, ...]
    table: tuple[LaidCards, ...]
    fighters: tuple[FighterView, ...]
    waiting: tuple[str, ...]  # rulings that take effect next round
    prompt: str  # with what the viewer must do with real cards
    instructions: tuple[Instruction, ...]  # for each seat with real cards
    prize: str  # what the initiative is called here
    has_lines: bool
    epilogue: str  # what is said of a finished duel beside who won, such as its cost in hit points
    setting: Setting
    ground: int  # how far seat 1's team has driven its foes, or been driven
    story: tuple[Passage, ...] = field(repr=False)
    _setup: Setup = field(repr=False, compare=False)
    _knowledge: Knowledge | None = field(repr=False)  # only for the seat that has a decision to make

    @cached_property
    def choices(self) -> tuple[Choice, ...]:
        """The legal moves, described. Of piles of cards that count 1 each, only the lowest of each size."""
        return choices_of(self._knowledge) if self._knowledge else ()

    @cached_property
    def offers(self) -> tuple[Offer, ...]:
        return offers_of(self._knowledge) if self._knowledge else ()

    @property
    def legal(self) -> tuple[str, ...]:
        return tuple(choice.move for choice in self.choices)

    def summary(self) -> dict[str, Any]:
        """What `passado replay --json --as` prints."""
        summary: dict[str, Any] = {
            "over": self.over,
            "hits": [*self.hits],
            "clashes": [*map(list, self.clashes)],
        }
        if self.over:
            summary |= {"winners": [*self.winners], "ended": self.ended}
        else:
            summary |= {"next": self.next, "initiative": self.initiative}
        table = [{key: it for key, it in vars(laid).items() if key != "caption"} for laid in self.table]
        return summary | {"hand": [*self.hand], "cards_held": [*self.cards_held], "table": table}


def numbered(seat: Seat) -> int | None:
    return None if seat == NOBODY else seat + 1


def build_view(
    setup: Setup,
    public: Public,
    seen: Mapping[Seat, Secrets],
    viewer: Seat,
    real: RealHands,
    clashes: Sequence[tuple[int, int]],
    story: Sequence[Passage],
    ground: int,
    fighters: tuple[FighterView, ...],
    past: Past,
) -> View:
    """Built from the public table and the secrets in `seen`. The view keeps both, so pass copies."""
    game, names, over = game_of(setup), setup.told_names, is_over(public)
    knowledge: Knowledge | None = None
    instructions = real.instructions
    if viewer == public.seat and not over:
        if has(real.seats, viewer):
            knowledge = real.knowledge(names, public, seen[viewer], is_deal(public))
        elif not is_deal(public):
            knowledge = Knowledge(game, names, public, seen[viewer], past=past)
    own = [it.text for it in instructions if it.seat == viewer + 1]
    if over:
        prompt = [ending(names, public.winners, public.ended), *own]
    else:
        prompt = [*own, knowledge.prompt if knowledge else f"Waiting for {awaited(public, names)}."]
    return View(
        seat=numbered(viewer),
        over=over,
        winners=tuple(seat + 1 for seat in each(public.winners)),
        ended=why_out(public.ended),
        next=numbered(public.seat),
        turn=numbered(turn_to_open(public)),
        up_next=up_next(game, public),
        initiative=None if over else numbered(public.initiative),
        round=public.round,
        hits=tuple(fighter.hits for fighter in public.fighters),
        clashes=tuple(clashes),
        hand=codes(seen[viewer].hand) if viewer in seen else (),
        cards_held=tuple(fighter.cards_held for fighter in public.fighters),
        table=() if over else tuple(laid_cards(game, public, seen, real)),
        fighters=fighters,
        waiting=tuple(
            ruling_text(ruling.kind, names[ruling.seat], ruling.trait, ruling.value)
            for ruling in public.waiting[: public.waiting_count]
        ),
        prompt=" ".join(prompt),
        instructions=instructions,
        prize=game.words.prize(is_crowd(public)),
        setting=setup.setting,
        ground=ground,
        has_lines=bool(game.words.has_lines and game.words.has_lines(setup)),
        epilogue=epilogue(setup, public),
        story=tuple(story),
        _setup=setup,
        _knowledge=knowledge,
    )


def up_next(game: Game, public: Public) -> int | None:
    if is_over(public) or is_preparing(public) or public.initiative == NOBODY or not is_crowd(public):
        return None
    return numbered(game.rules.up_next(public)) or numbered(public.initiative)


def carrying(view: View, overtaken: Sequence[Ruling]) -> View:
    """A hit ruled in the last round never takes effect in the duel, but the character still takes it away."""
    fighters = [*view.fighters]
    for ruling in overtaken:
        change = (ruling.kind == RulingKind.INJURES) - (ruling.kind == RulingKind.HEALS)
        fighter = fighters[ruling.seat]
        injuries = max(0, min(fighter.carries["injuries"] + change, max(fighter.full_hand, fighter.hits)))
        fighters[ruling.seat] = replace(fighter, carries=fighter.carries | {"injuries": injuries})
    return replace(view, fighters=tuple(fighters))


def why_out(why: int) -> str | None:
    return None if why == Out.NO else Out(why).name.lower()


def laid_cards(
    game: Game, public: Public, seen: Mapping[Seat, Secrets], real: RealHands
) -> Iterator[LaidCards]:
    public = replace(public, phase=real.pause.phase) if real.pause else public
    for seat in sorted(each(public.standing), key=lambda seat: seat != public.attacker):
        fighter, own = public.fighters[seat], seen.get(seat, Secrets())
        target = numbered(public.target) if seat == public.attacker else None
        if fighter.cut != NO_CARD:
            yield LaidCards(seat + 1, "cut", target, None, 1, (CODES[fighter.cut],), (), "Cut")
        if fighter.cards_laid:
            kind, caption, line, up = game.words.purpose(public, seat)
            shown = real.shown.get(seat, 0) & ~up
            down = tuple(CODES[card] for card in in_order(own.laid & ~(up | shown), own.first))
            face_up = codes(up) + codes(shown)
            yield LaidCards(seat + 1, kind, target, line, fighter.cards_laid, face_up, down, caption)
    # The rules compare a defence as it is made, and so have no place for one that waits.
    if real.pause and (move := real.pause.move) and move.cards and move.act != Act.PARRY:
        seat = real.pause.seat
        down = codes(move.cards) if seat in seen else ()
        yield LaidCards(seat + 1, "defence", None, None, count(move.cards), (), down, "Defence")


def fighter_views(setup: Setup, public: Public) -> tuple[FighterView, ...]:
    later = game_of(setup).rules.after_waiting(public)
    return tuple(fighter_view(setup, public, later, seat) for seat in range(public.seats))


def fighter_view(setup: Setup, public: Public, later: Public, seat: Seat) -> FighterView:
    given, fighter = setup.fighters[seat], public.fighters[seat]
    game = game_of(setup)
    fatal = fatal_rulings(game, public, later, seat)
    view = FighterView(
        name=given.name,
        team=given.team,
        hand_size=max(0, hand_size(fighter)),
        full_hand=fighter.full_hand,
        hits=fighter.hits,
        out=why_out(fighter.out),
        conditions=(f"{fighter.grant:+} on the next clash",) if fighter.grant else (),
        carries={"injuries": fighter.hits},
        look=look_of(given.name, given.look, seat),
        allies=tuple(ally + 1 for ally in each(fighter.allies)),
        reserve=not has(public.entered, seat),
        real=given.cards == "real",
        joining=has(later.entered & ~public.entered, seat),
        fatal_rulings=tuple(write_ruling(it) for it in fatal if it.kind != RulingKind.WOUNDS),
        fatal_wounds=next((it.value for it in fatal if it.kind == RulingKind.WOUNDS), None),
    )
    view = game.words.describe(setup, public, seat, view)
    return replace(view, facts=facts_of(view))


def fatal_rulings(game: Game, public: Public, later: Public, seat: Seat) -> list[Ruling]:
    if is_over(public) or not has(public.standing, seat):
        return []
    always = [Ruling(kind, seat) for kind in (RulingKind.ENDS, RulingKind.DROPS, RulingKind.WITHDRAWS)]
    return [Ruling(RulingKind.ENDS), *always, *game.rules.fatal_rulings(public, later, seat)]


def facts_of(view: FighterView) -> tuple[str, ...]:
    is_thinned = view.standing < view.members and not view.out
    mob = f"{view.standing} of {view.members} standing" if is_thinned else f"mob of {view.members}"
    facts = view.skill, when(view.members > 1, mob), when(view.health is not None, f"health {view.health}")
    return tuple(filter(None, facts))
