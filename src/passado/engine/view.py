"""A view: all that one viewer may know of a duel, and nothing else."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import asdict, dataclass, field
from functools import cached_property
from typing import Any

from passado.core.bits import bit, each
from passado.core.card_names import CODES, LINES, codes
from passado.core.cards import NO_CARD
from passado.core.moves import NOBODY, Move, Seat
from passado.core.state import Out, Phase, Public, Secrets, Trait, hand_size, is_deal, is_over
from passado.engine.choices import Choice, describe, legal_moves
from passado.engine.prompts import awaited, demand
from passado.engine.story import Passage, ending
from passado.engine.sums import ability_text, ruling_text
from passado.formats.lines import CheckedMove
from passado.formats.notation import Notation
from passado.formats.setup import Setup
from passado.games.falkenstein.rules.damage import health_left
from passado.games.falkenstein.rules.sides import skill_of
from passado.games.falkenstein.rules.state import FightPublic
from passado.games.feint.rules.state import FeintPublic, FeintSecrets
from passado.games.registry import Knowledge


@dataclass(frozen=True)
class LaidCards:
    """Cards that one fighter has on the table."""

    seat: int
    kind: str  # "attack", "parry", "stop-hit", "grapple", "shot", "bid" or "cut"
    target: int | None
    line: str | None
    count: int
    face_up: tuple[str, ...]
    face_down: tuple[str, ...]  # only the viewer's own, the primary parry first


@dataclass(frozen=True)
class FighterView:
    name: str
    team: str | None
    skill: str
    hand_size: int
    full_hand: int
    hits: int
    out: str | None  # why, in the words of `View.ended`
    health: int | None  # where hits deal wounds
    wounds_taken: int
    members: int
    conditions: tuple[str, ...]


@dataclass(frozen=True)
class View:
    """Seats count from 1. A view is a snapshot: it does not follow the duel."""

    seat: int | None  # None for a spectator
    over: bool
    winners: tuple[int, ...]
    ended: str | None
    next: int | None
    initiative: int | None
    round: int
    hits: tuple[int, ...]
    clashes: tuple[tuple[int, int], ...]
    hand: tuple[str, ...]
    cards_held: tuple[int, ...]
    table: tuple[LaidCards, ...]
    fighters: tuple[FighterView, ...]
    waiting: tuple[str, ...]  # rulings that take effect next round
    prompt: str
    story: tuple[Passage, ...] = field(repr=False)
    _knowledge: Knowledge | None = field(repr=False)  # only for the seat that has a decision to make

    @cached_property
    def choices(self) -> tuple[Choice, ...]:
        """The legal moves, described. Of piles of cards that count 1 each, only the lowest of each size."""
        known, names = self._knowledge, [fighter.name for fighter in self.fighters]
        notation = Notation(names)
        return tuple(describe(known, move, notation, names) for move in legal_moves(known)) if known else ()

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
        table = [asdict(laid) for laid in self.table]
        return summary | {"hand": [*self.hand], "cards_held": [*self.cards_held], "table": table}


def line_for(view: View, move: Move) -> str:
    """A move of this view's seat, written out."""
    assert view.seat is not None
    return Notation([fighter.name for fighter in view.fighters]).write(CheckedMove(view.seat - 1, move))


def numbered(seat: Seat) -> int | None:
    return None if seat == NOBODY else seat + 1


def build_view(
    setup: Setup,
    public: Public,
    seen: Mapping[Seat, Secrets],
    viewer: Seat,
    clashes: Sequence[tuple[int, int]],
    story: Sequence[Passage],
) -> View:
    """Built from the public table and the secrets in `seen`. The view keeps both, so pass copies."""
    names, over = [fighter.name for fighter in setup.fighters], is_over(public)
    deciding = viewer == public.seat and not over and not is_deal(public)
    knowledge = Knowledge(public, seen[viewer]) if deciding else None
    if over:
        prompt = ending(names, public.winners, public.ended)
    else:
        prompt = demand(knowledge, names) if knowledge else f"Waiting for {awaited(public, names)}."
    return View(
        seat=numbered(viewer),
        over=over,
        winners=tuple(seat + 1 for seat in each(public.winners)),
        ended=why_out(public.ended),
        next=numbered(public.seat),
        initiative=None if over else numbered(public.initiative),
        round=public.round,
        hits=tuple(fighter.hits for fighter in public.fighters),
        clashes=tuple(clashes),
        hand=codes(seen[viewer].hand) if viewer in seen else (),
        cards_held=tuple(fighter.cards_held for fighter in public.fighters),
        table=() if over else tuple(laid(public, seen)),
        fighters=tuple(fighter_view(setup, public, seat) for seat in range(public.seats)),
        waiting=tuple(
            ruling_text(ruling.kind, names[ruling.seat], ruling.trait, ruling.value)
            for ruling in public.waiting[: public.waiting_count]
        ),
        prompt=prompt,
        story=tuple(story),
        _knowledge=knowledge,
    )


def why_out(why: int) -> str | None:
    return None if why == Out.NO else Out(why).name.lower()


def laid(public: Public, seen: Mapping[Seat, Secrets]) -> Iterator[LaidCards]:
    for seat in sorted(each(public.standing), key=lambda seat: seat != public.attacker):
        fighter = public.fighters[seat]
        target = numbered(public.target) if seat == public.attacker else None
        if fighter.cut != NO_CARD:
            yield LaidCards(seat + 1, "cut", target, None, 1, (CODES[fighter.cut],), ())
        if fighter.cards_laid:
            kind, line = purpose(public, seat)
            up = bit(public.telegraph) if isinstance(public, FeintPublic) and kind == "attack" else 0
            down = face_down(seen[seat], up) if seat in seen else ()
            yield LaidCards(seat + 1, kind, target, line, fighter.cards_laid, codes(up), down)


def purpose(public: Public, seat: Seat) -> tuple[str, str | None]:
    """What a fighter's laid cards are for, and on which line."""
    if not isinstance(public, FightPublic):
        return "attack" if seat == public.attacker else "parry", None
    kinds = {Phase.BID: "bid", Phase.RESIST: "grapple", Phase.DODGE: "shot"}
    if public.phase in kinds:
        return kinds[Phase(public.phase)], None
    return (
        ("attack", LINES[public.line]) if seat == public.attacker else ("stop-hit", LINES[public.stop_line])
    )


def face_down(secrets: Secrets, face_up: int) -> tuple[str, ...]:
    first = bit(secrets.first) if isinstance(secrets, FeintSecrets) else 0
    cards = secrets.laid & ~face_up
    return codes(cards & first) + codes(cards & ~first)


def fighter_view(setup: Setup, public: Public, seat: Seat) -> FighterView:
    given, fighter = setup.fighters[seat], public.fighters[seat]
    conditions = [f"{fighter.grant:+} on the next clash"] if fighter.grant else []
    skill, health, wounds, members = "", None, 0, 1
    if isinstance(public, FeintPublic) and public.fighters[seat].skill:
        skill = ability_text(Trait.SKILL, public.fighters[seat].skill)
    if isinstance(public, FightPublic):
        side = public.fighters[seat]
        skill = ability_text(skill_of(public, side), side.abilities[skill_of(public, side)])
        health = max(0, health_left(side)) if public.house.wounds else None
        wounds, members = side.wounds_taken, side.members
        conditions += [state for state in ("unarmed", "disarmed", "down") if getattr(side, state)]
        conditions += [] if side.held_by == NOBODY else [f"held by {setup.fighters[side.held_by].name}"]
    return FighterView(
        name=given.name,
        team=given.team,
        skill=skill,
        hand_size=max(0, hand_size(fighter)),
        full_hand=fighter.full_hand,
        hits=fighter.hits,
        out=why_out(fighter.out),
        health=health,
        wounds_taken=wounds,
        members=members,
        conditions=tuple(conditions),
    )
