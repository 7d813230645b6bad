"""The telling of a duel. It depends on the record alone, so it is the same on every replay."""

import zlib
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from passado.core import events, phrases
from passado.core.bits import count, each
from passado.core.card_names import LINES, codes, shown
from passado.core.cards import NO_SUIT
from passado.core.events import Clash, Clashed, Decider, Event, Total, sum_of
from passado.core.moves import NOBODY, Act, Move, Seat, Seats
from passado.core.phrases import OBJECTIONS, Telling, when
from passado.core.rulings import Objection
from passado.core.setup import Setup
from passado.core.state import Out, Public, RulingKind
from passado.core.text import counted, listing
from passado.core.views import ClashSide, ClashView
from passado.engine.sums import ruling_text, sum_text
from passado.formats.lines import GM, CheckedMove, Line, RulingLine, Saying, Yield
from passado.games import game_of

FAILURES: dict[int, str] = {Decider.TIE: "tied", Decider.JOKERS: "locked"}


@dataclass(frozen=True)
class Passage:
    """A sentence or a few, as one viewer hears them."""

    move: int  # the number of the move that led to it
    kind: str  # "round", "deal", "move", "says", "ruling", "test", "initiative", "clash", "hit", "out", "end"...
    text: str
    seat: int | None = None
    clash: ClashView | None = None


class Passages(NamedTuple):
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

    def __init__(self, setup: Setup, public: Public) -> None:
        self.setup, self.names, self.words = setup, setup.names, game_of(setup).words
        self.causes = phrases.INITIATIVE | self.words.causes(public)
        self.prize = self.words.prize(public.seats)
        self.reasons: list[list[str]] = [[] for _ in self.names]  # for grants not yet spent
        self.number = 0

    def tell(self, entry: Entry) -> Iterator[Passages]:
        self.number += 1
        opening = Telling("round", f"Round {entry.opens}") if entry.opens else None
        # A yield is told before the exchange that it makes void.
        yielded = isinstance(entry.line, Yield)
        happened = sorted(entry.events, key=lambda it: not (yielded and is_yield(it)))
        for told in filter(None, [opening, self._tell_line(entry), *map(self._tell_event, happened)]):
            seat = told.seat + 1 if told.seat >= 0 else None
            public = Passage(self.number, told.kind, told.text, seat, told.clash)
            yield Passages(public, replace(public, text=told.secret) if told.secret else public)

    def _pick(self, ways: Sequence[str]) -> str:
        # Only the move's number goes in: a choice that hung on a hidden card would give it away.
        return ways[zlib.crc32(f"{self.number} {ways[0]}".encode()) // 7 % len(ways)]

    def _tell_line(self, entry: Entry) -> Telling | None:
        match entry.line:
            case Saying(seat, words):
                speaker = "The game master" if seat == GM else self.names[seat]
                return Telling("says", f"{speaker}: “{words}”", seat)
            case RulingLine(ruling, reason) if ruling.kind == RulingKind.GRANTS:
                self.reasons[ruling.seat] += [reason] if reason else []
                grant = f"The game master grants {self.names[ruling.seat]} {ruling.value:+} on the next clash"
                return Telling("ruling", f"{grant}: {reason}" if reason else f"{grant}.", ruling.seat)
            case RulingLine(ruling) if entry.waits:
                deed = ruling_text(ruling.kind, self.names[ruling.seat], ruling.trait, ruling.value)
                return Telling("ruling", f"The game master rules that next round {deed}.", ruling.seat)
            case CheckedMove(seat, move):
                return self._tell_move(seat, move, entry.events)
        return None

    def _tell_move(self, seat: Seat, move: Move, happened: list[Event]) -> Telling | None:
        name, number, cards = self.names[seat], counted(count(move.cards), "card"), shown(move.cards)
        if move.act in (Act.DRAW, Act.DISCARD):
            verb = f"{name} draws" if move.act == Act.DRAW else f"{name} loses at random"
            return Telling("deal", f"{verb} {number}.", seat, f"{verb} {cards}.")
        if move.act == Act.CUT:
            is_told = any(isinstance(event, events.Tested | Clashed) for event in happened)
            return None if is_told else Telling("test", f"{name} cuts {cards}.", seat)
        told = self.words.tell_move(move, name, self.names[move.target])
        return told._replace(seat=seat) if told else None

    def _tell_event(self, event: Event) -> Telling:
        names = self.names
        match event:
            case Clashed():
                return self._tell_clash(event)
            case events.Tested(total):
                return Telling(
                    "test", f"For the initiative, {names[total.seat]}: {sum_text(total)}.", total.seat
                )
            case events.TestTied(contenders):
                return Telling("test", f"{party(names, contenders)} are tied, and try again.")
            case events.TookInitiative(seat, cause):
                text = self._pick(self.causes[cause]).format(name=names[seat], prize=self.prize)
                return Telling("initiative", text, seat)
            case events.Hit(seat, size, fell):
                falls = f"{names[seat]}'s hand falls to {size}."
                return Telling("hit", when(fell, "One of them falls. ") + falls, seat)
            case events.Voided(attacker):
                return Telling("move", f"{names[attacker]}'s exchange is void, its cards unseen.", attacker)
            case events.Ruled():
                return Telling("ruling", self._ruled(event), event.seat)
            case events.WentOut(seat, why):
                return Telling("out", phrases.EXITS[why].format(name=names[seat]), seat)
            case events.Ended(winners, why):
                return Telling("end", ending(names, winners, why))
        return self.words.tell_event(self.setup, event)

    def _ruled(self, event: events.Ruled) -> str:
        name = self.names[event.seat]
        deed = ruling_text(event.kind, name, event.trait, event.value)
        if event.objection:
            return (
                f"The ruling that {deed} lapses: {OBJECTIONS[Objection(event.objection)].format(name=name)}."
            )
        return f"By the game master's ruling, {deed}."

    def _tell_clash(self, clash: Clashed) -> Telling:
        attack, defence = clash.attack, clash.defence
        words = {"a": self.names[attack.seat], "d": self.names[defence.seat], "line": LINES[clash.line]}
        told = self.words.tell_clash(clash)
        thrust, answer, result = (self._pick(ways).format(**words) for ways in told[:3])
        text = f"{thrust}: {self._spend(attack)}. {answer}: {self._spend(defence)}. {result}"
        view = ClashView(
            kind=Clash(clash.kind).name.lower().replace("_", "-"),
            line=None if clash.line == NO_SUIT else LINES[clash.line],
            attack=ClashSide(attack.seat + 1, codes(attack.cards), sum_of(attack)),
            defence=ClashSide(defence.seat + 1, codes(defence.cards), sum_of(defence)),
            outcome="landed" if clash.won else FAILURES.get(clash.decider, "beaten"),
            hurt=None if clash.hurt == NOBODY else clash.hurt + 1,
            verdict=told.verdict,
        )
        return Telling("clash", text, attack.seat, clash=view)

    def _spend(self, total: Total) -> str:
        reasons, self.reasons[total.seat] = self.reasons[total.seat], []
        return sum_text(total, reasons)


def is_yield(event: Event) -> bool:
    return isinstance(event, events.WentOut) and event.why == Out.YIELD


def party(names: Sequence[str], seats: Seats) -> str:
    return listing((names[seat] for seat in each(seats)), "and")


def ending(names: Sequence[str], winners: int, why: int) -> str:
    victors = party(names, winners)
    if why == Out.RULING:
        return f"The game master ends the duel: {f'victory to {victors}' if winners else 'nobody wins'}."
    return f"Victory to {victors}!" if winners else "The fight is over, and nobody wins."
