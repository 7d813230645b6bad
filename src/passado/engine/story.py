"""The telling of a duel. It depends on the record alone, so it is the same on every replay."""

import zlib
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from passado.core import events
from passado.core.bits import bit, count, each, lowest
from passado.core.card_names import FACES, LINES, codes, shown
from passado.core.cards import NO_SUIT, suit_of
from passado.core.events import Clash, Clashed, Event, Outcome, Total, sum_of
from passado.core.moves import NOBODY, Act, Move, Seat
from passado.core.rulings import Objection
from passado.core.state import Out, RulingKind, Trait
from passado.core.text import counted, listing
from passado.engine import phrases
from passado.engine.checks import OBJECTIONS
from passado.engine.sums import ruling_text, sum_text
from passado.formats.lines import GM, CheckedMove, Line, RulingLine, Saying, Yield
from passado.formats.setup import FalkensteinFighter, FalkensteinSetup, Setup


@dataclass(frozen=True)
class ClashSide:
    seat: int
    cards: tuple[str, ...]
    total: int


@dataclass(frozen=True)
class ClashView:
    kind: str  # "telegraph", "feint", "blow", "stop-hit", "follow-through", "grapple", "escape" or "shot"
    line: str | None
    attack: ClashSide
    defence: ClashSide
    outcome: str  # "landed", "tied", "beaten" or "locked"


@dataclass(frozen=True)
class Passage:
    """A sentence or a few, as one viewer hears them."""

    move: int  # the number of the move that led to it
    kind: str  # "round", "deal", "move", "says", "ruling", "test", "initiative", "clash", "hit", "out", "end"...
    text: str
    seat: int | None = None
    clash: ClashView | None = None


class Telling(NamedTuple):
    """A passage as everyone hears it, and as its own seat does."""

    public: Passage
    private: Passage


class Entry(NamedTuple):
    """A line of the record, with what came of it."""

    line: Line
    events: list[Event]
    opens: int  # the round that this move opens, or 0
    waits: bool  # a ruling that has not yet taken effect


class Narrator:
    """Tells the entries of one record, in order."""

    def __init__(self, setup: Setup) -> None:
        self.setup = setup
        self.names = [fighter.name for fighter in setup.fighters]
        self.reasons: list[list[str]] = [[] for _ in self.names]  # for grants not yet spent
        self.members = [getattr(fighter, "count", 1) for fighter in setup.fighters]
        self.number = 0
        fighting = isinstance(setup, FalkensteinSetup)
        self.prize = "initiative" if fighting else "lead" if len(self.names) > 2 else "offence"

    def tell(self, entry: Entry) -> Iterator[Telling]:
        self.number += 1
        if entry.opens:
            yield self._told("round", f"Round {entry.opens}")
        yield from self._tell_line(entry)
        # A yield is told before the exchange that it makes void.
        yielded = isinstance(entry.line, Yield)
        for event in sorted(entry.events, key=lambda it: not (yielded and is_yield(it))):
            yield self._tell_event(event)

    def _told(self, kind: str, text: str, seat: Seat = NOBODY, secret: str = "") -> Telling:
        public = Passage(self.number, kind, text, seat + 1 if seat >= 0 else None)
        return Telling(public, replace(public, text=secret) if secret else public)

    def _pick(self, ways: Sequence[str]) -> str:
        # Only the move's number goes in: a choice that hung on a hidden card would give it away.
        return ways[zlib.crc32(f"{self.number} {ways[0]}".encode()) // 7 % len(ways)]

    def _tell_line(self, entry: Entry) -> Iterator[Telling]:
        match entry.line:
            case Saying(seat, words):
                speaker = "The game master" if seat == GM else self.names[seat]
                yield self._told("says", f"{speaker}: “{words}”", seat)
            case RulingLine(ruling, reason) if ruling.kind == RulingKind.GRANTS:
                self.reasons[ruling.seat] += [reason] if reason else []
                grant = f"The game master grants {self.names[ruling.seat]} {ruling.value:+} on the next clash"
                yield self._told("ruling", f"{grant}: {reason}" if reason else f"{grant}.", ruling.seat)
            case RulingLine(ruling) if entry.waits:
                deed = ruling_text(ruling.kind, self.names[ruling.seat], ruling.trait, ruling.value)
                yield self._told("ruling", f"The game master rules that next round {deed}.", ruling.seat)
            case CheckedMove(seat, move):
                yield from self._tell_move(seat, move, entry.events)

    def _tell_move(self, seat: Seat, move: Move, happened: list[Event]) -> Iterator[Telling]:
        name, number = self.names[seat], counted(count(move.cards), "card")
        told_by_event = any(
            (isinstance(event, events.Tested) and move.act == Act.CUT) or isinstance(event, Clashed)
            for event in happened
        )
        if move.act in phrases.DEEDS:
            yield self._told("move", phrases.DEEDS[Act(move.act)].format(name=name), seat)
        elif move.act in (Act.DRAW, Act.DISCARD):
            verb = f"{name} draws" if move.act == Act.DRAW else f"{name} loses at random"
            yield self._told("deal", f"{verb} {number}.", seat, f"{verb} {shown(move.cards)}.")
        elif move.act == Act.CUT and not told_by_event:
            yield self._told("test", f"{name} cuts {shown(move.cards)}.", seat)
        elif move.act == Act.PARRY or (move.act != Act.RUN and not told_by_event):
            public, private = self._laying(seat, move)
            yield self._told("move", f"{public}.", seat, f"{private}.")

    def _laying(self, seat: Seat, move: Move) -> tuple[str, str]:
        """Cards go down on the table: as the others see that, and as their owner does."""
        name, number = self.names[seat], counted(count(move.cards), "card")
        foe = self.names[move.target]
        if move.act in (Act.ATTACK, Act.PARRY):
            first, second = FACES[move.first], shown(move.cards & ~bit(move.first))
            if move.act == Act.PARRY:
                counter = f", and {second} to counter a feint" if second else ""
                return f"{name} lays {number} in answer", f"{name} lays {first} to parry{counter}"
            threat = f"{name} threatens {foe} with {first}"
            if not second:
                return (f"{threat}, too exhausted to feint",) * 2
            return f"{threat} and hides a feint", f"{threat} and hides {second} as a feint"
        if move.act == Act.STOP_HIT:
            deed = f"{name} will not defend, and calls a stop hit, {LINES[suit_of(lowest(move.cards))]}"
        elif move.act <= Act.MIDDLE:
            deed = f"{name} comes at {foe} on the {LINES[move.act]} line"
        else:
            deeds = {Act.BID: "bids for the initiative", Act.GRAPPLE: f"takes hold of {foe}"}
            deed = f"{name} {deeds.get(Act(move.act), f'aims at {foe}')}"
        if not move.cards:
            return deed, deed
        return f"{deed}, {number} face down", f"{deed}, {shown(move.cards)} face down"

    def _tell_event(self, event: Event) -> Telling:
        names = self.names
        match event:
            case Clashed():
                return self._tell_clash(event)
            case events.Tested(total):
                return self._told(
                    "test", f"For the initiative, {names[total.seat]}: {sum_text(total)}.", total.seat
                )
            case events.TestTied(contenders):
                return self._told("test", f"{self._party(contenders)} are tied, and try again.")
            case events.TookInitiative(seat, cause):
                text = self._pick(phrases.INITIATIVE[cause]).format(name=names[seat], prize=self.prize)
                return self._told("initiative", text, seat)
            case events.Hit(seat, size):
                return self._told("hit", self._hit(seat, size), seat)
            case events.Damaged():
                return self._told("damage", self._damage(event), event.seat)
            case events.Showed(seat, cards):
                return self._told("move", f"{names[seat]} shows the unused {shown(cards)}.", seat)
            case events.Reshuffled():
                return self._told(
                    "deal", "The deck ran out, and the discards were shuffled to make a new one."
                )
            case events.AllPassed():
                return self._told("move", "Every turn was a pass, so all hands are thrown in.")
            case events.Voided(attacker):
                return self._told(
                    "move", f"{names[attacker]}'s exchange is void, its cards unseen.", attacker
                )
            case events.Ruled():
                return self._told("ruling", self._ruled(event), event.seat)
            case events.WentOut(seat, why):
                return self._told("out", phrases.EXITS[why].format(name=names[seat]), seat)
        return self._told("end", ending(names, event.winners, event.why))

    def _party(self, seats: int) -> str:
        return listing((self.names[seat] for seat in each(seats)), "and")

    def _hit(self, seat: Seat, size: int) -> str:
        # A mob's hand is one card a member on top of a lone survivor's, so members fall first.
        fell = "One of them falls. " if self.members[seat] > 1 and size >= 4 else ""
        return f"{fell}{self.names[seat]}'s hand falls to {size}."

    def _damage(self, event: events.Damaged) -> str:
        striker = self.setup.fighters[event.by]
        assert isinstance(self.setup, FalkensteinSetup) and isinstance(striker, FalkensteinFighter)
        weapon = striker.weapon if event.with_weapon else None
        text = phrases.DEGREES[event.degree]
        if weapon and (weapon.name or weapon.harm_rank):
            about = [weapon.name, weapon.harm_rank and f"harm rank {weapon.harm_rank}"]
            text += f" ({', '.join(filter(None, about))})"
        if self.setup.options.damage == "wounds":
            text += f": {counted(event.wounds, 'wound')}, which leaves {max(0, event.health)} health"
        return f"{text}."

    def _ruled(self, event: events.Ruled) -> str:
        name = self.names[event.seat]
        deed = ruling_text(event.kind, name, event.trait, event.value)
        if event.objection:
            return (
                f"The ruling that {deed} lapses: {OBJECTIONS[Objection(event.objection)].format(name=name)}."
            )
        if event.kind == RulingKind.SETS and event.trait == Trait.COUNT:
            self.members[event.seat] = event.value
        return f"By the game master's ruling, {deed}."

    def _tell_clash(self, clash: Clashed) -> Telling:
        attack, defence = clash.attack, clash.defence
        words = {"a": self.names[attack.seat], "d": self.names[defence.seat], "line": LINES[clash.line]}
        thrust, answer, result = (self._pick(ways).format(**words) for ways in phrases.of_clash(clash))
        text = f"{thrust}: {self._spend(attack)}. {answer}: {self._spend(defence)}. {result}"
        view = ClashView(
            kind=Clash(clash.kind).name.lower().replace("_", "-"),
            line=None if clash.line == NO_SUIT else LINES[clash.line],
            attack=ClashSide(attack.seat + 1, codes(attack.cards), sum_of(attack)),
            defence=ClashSide(defence.seat + 1, codes(defence.cards), sum_of(defence)),
            outcome=Outcome(clash.outcome).name.lower(),
        )
        passage = Passage(self.number, "clash", text, attack.seat + 1, view)
        return Telling(passage, passage)

    def _spend(self, total: Total) -> str:
        reasons, self.reasons[total.seat] = self.reasons[total.seat], []
        return sum_text(total, reasons)


def is_yield(event: Event) -> bool:
    return isinstance(event, events.WentOut) and event.why == Out.YIELD


def ending(names: Sequence[str], winners: int, why: int) -> str:
    victors = listing((names[seat] for seat in each(winners)), "and")
    if why == Out.RULING:
        return f"The game master ends the duel: {f'victory to {victors}' if winners else 'nobody wins'}."
    return f"Victory to {victors}!" if winners else "The fight is over, and nobody wins."
