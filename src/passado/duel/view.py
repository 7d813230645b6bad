"""A view: all that one viewer may know of a duel, and nothing else."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import asdict, dataclass, field
from functools import cached_property
from typing import Any

from passado.duel.cardnames import CODES, LINES, codes
from passado.duel.choices import Choice, describe, legal_moves
from passado.duel.lines import Played
from passado.duel.notation import Notation
from passado.duel.prompts import awaited, demand
from passado.duel.setup import Setup
from passado.duel.story import Passage, ending
from passado.duel.sums import ability_text, ruling_text
from passado.rules.bits import bit, each
from passado.rules.cards import NO_CARD
from passado.rules.falkenstein.damage import health_left
from passado.rules.falkenstein.sides import skill_of
from passado.rules.falkenstein.state import FightTable
from passado.rules.feint.state import FeintSecrets, FeintTable
from passado.rules.games import Knowledge
from passado.rules.moves import NOBODY, Move, Seat
from passado.rules.table import Out, Phase, Secrets, Table, Trait, hand_size, is_deal, is_over


@dataclass(frozen=True)
class Lying:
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
    table: tuple[Lying, ...]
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
        table = [asdict(lying) for lying in self.table]
        return summary | {"hand": [*self.hand], "cards_held": [*self.cards_held], "table": table}


def line_for(view: View, move: Move) -> str:
    """A move of this view's seat, written out."""
    assert view.seat is not None
    return Notation([fighter.name for fighter in view.fighters]).write(Played(view.seat - 1, move))


def numbered(seat: Seat) -> int | None:
    return None if seat == NOBODY else seat + 1


def build_view(
    setup: Setup,
    table: Table,
    seen: Mapping[Seat, Secrets],
    viewer: Seat,
    clashes: Sequence[tuple[int, int]],
    story: Sequence[Passage],
) -> View:
    """Built from the public table and the secrets in `seen`. The view keeps both, so pass copies."""
    names, over = [fighter.name for fighter in setup.fighters], is_over(table)
    deciding = viewer == table.seat and not over and not is_deal(table)
    knowledge = Knowledge(table, seen[viewer]) if deciding else None
    if over:
        prompt = ending(names, table.winners, table.ended)
    else:
        prompt = demand(knowledge, names) if knowledge else f"Waiting for {awaited(table, names)}."
    return View(
        seat=numbered(viewer),
        over=over,
        winners=tuple(seat + 1 for seat in each(table.winners)),
        ended=why_out(table.ended),
        next=numbered(table.seat),
        initiative=None if over else numbered(table.initiative),
        round=table.round,
        hits=tuple(fighter.hits for fighter in table.fighters),
        clashes=tuple(clashes),
        hand=codes(seen[viewer].hand) if viewer in seen else (),
        cards_held=tuple(fighter.cards_held for fighter in table.fighters),
        table=() if over else tuple(lying(table, seen)),
        fighters=tuple(fighter_view(setup, table, seat) for seat in range(table.seats)),
        waiting=tuple(
            ruling_text(ruling.decree, names[ruling.seat], ruling.trait, ruling.value)
            for ruling in table.waiting[: table.waiting_count]
        ),
        prompt=prompt,
        story=tuple(story),
        _knowledge=knowledge,
    )


def why_out(why: int) -> str | None:
    return None if why == Out.NO else Out(why).name.lower()


def lying(table: Table, seen: Mapping[Seat, Secrets]) -> Iterator[Lying]:
    for seat in sorted(each(table.standing), key=lambda seat: seat != table.attacker):
        fighter = table.fighters[seat]
        target = numbered(table.target) if seat == table.attacker else None
        if fighter.cut != NO_CARD:
            yield Lying(seat + 1, "cut", target, None, 1, (CODES[fighter.cut],), ())
        if fighter.cards_laid:
            kind, line = purpose(table, seat)
            up = bit(table.telegraph) if isinstance(table, FeintTable) and kind == "attack" else 0
            down = face_down(seen[seat], up) if seat in seen else ()
            yield Lying(seat + 1, kind, target, line, fighter.cards_laid, codes(up), down)


def purpose(table: Table, seat: Seat) -> tuple[str, str | None]:
    """What a fighter's laid cards are for, and on which line."""
    if not isinstance(table, FightTable):
        return "attack" if seat == table.attacker else "parry", None
    kinds = {Phase.BID: "bid", Phase.RESIST: "grapple", Phase.DODGE: "shot"}
    if table.phase in kinds:
        return kinds[Phase(table.phase)], None
    return ("attack", LINES[table.line]) if seat == table.attacker else ("stop-hit", LINES[table.stop_line])


def face_down(secrets: Secrets, face_up: int) -> tuple[str, ...]:
    first = bit(secrets.first) if isinstance(secrets, FeintSecrets) else 0
    cards = secrets.laid & ~face_up
    return codes(cards & first) + codes(cards & ~first)


def fighter_view(setup: Setup, table: Table, seat: Seat) -> FighterView:
    given, fighter = setup.fighters[seat], table.fighters[seat]
    conditions = [f"{fighter.grant:+} on the next clash"] if fighter.grant else []
    skill, health, wounds, members = "", None, 0, 1
    if isinstance(table, FeintTable) and table.fighters[seat].skill:
        skill = ability_text(Trait.SKILL, table.fighters[seat].skill)
    if isinstance(table, FightTable):
        side = table.fighters[seat]
        skill = ability_text(skill_of(table, side), side.abilities[skill_of(table, side)])
        health = max(0, health_left(side)) if table.house.wounds else None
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
