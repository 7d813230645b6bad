"""The telling of a duel. It depends on the record alone, so it is the same on every replay."""

import zlib
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from passado.core import events, phrases
from passado.core.bits import count, each
from passado.core.card_names import LINES, codes, shown
from passado.core.cards import NO_SUIT, has_unnamed
from passado.core.events import Clash, Clashed, Decider, Event, Total, sum_of
from passado.core.moves import NOBODY, Act, Move, Seat, Seats
from passado.core.phrases import OBJECTIONS, Telling, when
from passado.core.rulings import Objection
from passado.core.setup import Setup
from passado.core.spelling import SPELLING
from passado.core.state import Out, Public, RulingKind, is_over
from passado.core.text import counted, isolated, listing
from passado.core.views import ClashSide, ClashView
from passado.formats.lines import GM, CheckedMove, Line, RulingLine, Saying, SomethingElse, Yield
from passado.games import game_of
from passado.narration.scenery import Ground, drive_of
from passado.narration.sums import ruling_text, sum_text

EXIT_CUES: dict[int, str] = {Out.DEFEAT: "fall", Out.TOUCHES: "yield", Out.YIELD: "yield", Out.FLIGHT: "run"}
# What a ruling does to its fighter, and what it has them do.
RULING_CUES: dict[int, str] = {RulingKind.DISARMS: "disarm", RulingKind.FLOORS: "knock-down"}
OWN_CUES: dict[int, str] = {RulingKind.BRINGS: "enter", RulingKind.SKIPS: "something-else"}
FAILURES: dict[int, str] = {Decider.TIE: "tied", Decider.JOKERS: "locked"}
CAPTIONS: dict[int, tuple[str, str]] = {
    Clash.TELEGRAPH: ("Pressed", "Parry"),
    Clash.FEINT: ("Feinted", "Counter"),
    Clash.BLOW: ("{line} attack", "Defence"),
    Clash.STOP_HIT: ("Stop hit", "Defence"),
    Clash.FOLLOW_THROUGH: ("Follow-through", "Caught open"),
    Clash.GRAPPLE: ("Grapple", "Resistance"),
    Clash.ESCAPE: ("Struggle", "Hold"),
    Clash.SHOT: ("Shot", "Dodge"),
}


@dataclass(frozen=True)
class Passage:
    """A sentence or a few, as one viewer hears them."""

    move: int  # the number of the move that led to it
    kind: str  # "round", "deal", "move", "says", "ruling", "test", "initiative", "clash", "hit", "out", "end"...
    text: str
    seat: int | None = None
    clash: ClashView | None = None
    cue: str = ""  # what a stage should act out
    target: int | None = None
    ground: int | None = None  # where the fight stands now, if this moved it
    rulings: tuple[tuple[str, str], ...] = ()  # verbs and labels, to offer the game master about its seat
    hides: bool = False  # its seat hears of cards that the others do not
    words: str = ""  # what is said, without the speaker
    line: str | None = None  # that an attack threatens


class Passages(NamedTuple):
    """A passage as everyone hears it, and as its own seat does."""

    public: Passage
    private: Passage


class Entry(NamedTuple):
    """A line of the record, with what came of it."""

    line: Line
    events: list[Event]
    opens: int  # the round that this move opens, or 0
    waits: bool  # a ruling that has not yet taken effect, or a move whose clash needs a card to be shown
    crowd: bool  # whether more than two had entered


class Narrator:
    """Tells the entries of one record, in order."""

    def __init__(self, setup: Setup, public: Public) -> None:
        self.setup, self.names, self.words = setup, setup.told_names, game_of(setup).words
        self.causes = phrases.INITIATIVE | self.words.causes(public)
        self.ground = Ground(setup.setting, public)
        self.prize = ""
        self.reasons: list[list[str]] = [[] for _ in self.names]  # for grants not yet spent
        self.foes = [NOBODY] * len(self.names)  # whom each last faced
        self.number = 0

    def tell(self, entry: Entry, latest: Public) -> Iterator[Passages]:
        """`latest` may be of a later move, so it is read only for the end."""
        self.number += 1
        self.prize = self.words.prize(entry.crowd)
        if self.number == 1 and self.setup.options.setting:
            yield self._passages(Telling("scenery", self.ground.scenery.opening))
        if entry.opens:
            yield self._passages(Telling("round", f"Round {entry.opens}"))
        if told := self._tell_line(entry):
            yield self._passages(told, self.ground.after_cue(told))
        # A yield is told before the exchange that it makes void.
        for event in sorted(entry.events, key=lambda it: not is_yield(it, entry.line)):
            is_end = isinstance(event, events.Ended)
            told = self._tell_end(latest) if is_end else self._tell_event(event)
            yield self._passages(told, self._ground_after(event))
        yield from self._tell_scenery(entry.events)

    def _passages(self, told: Telling, ground: int | None = None) -> Passages:
        self.ground.place = self.ground.place if ground is None else ground
        seat, target = (it + 1 if it >= 0 else None for it in (told.seat, told.target))
        rulings = tuple((kind.name.lower(), phrases.RULING_LABELS[kind]) for kind in told.rulings)
        same = {name: getattr(told, name) for name in ("kind", "text", "clash", "cue", "words", "line")}
        public = Passage(self.number, seat=seat, target=target, ground=ground, rulings=rulings, **same)
        if not told.secret:
            return Passages(public, public)
        return Passages(replace(public, hides=True), replace(public, hides=True, text=told.secret))

    def _ground_after(self, event: Event) -> int | None:
        return self.ground.driven(*drive_of(event)) if isinstance(event, Clashed) else None

    def _tell_scenery(self, happened: list[Event]) -> Iterator[Passages]:
        clashes = [event for event in happened if isinstance(event, Clashed) and drive_of(event)[2]]
        if not clashes or any(isinstance(event, events.WentOut) for event in happened):
            return
        driver, driven, _ = drive_of(clashes[-1])
        if way := self.ground.landmark(self.number):
            yield self._passages(Telling("scenery", way.format(a=self.names[driver], d=self.names[driven])))

    def _pick(self, ways: Sequence[str]) -> str:
        # Only the move's number goes in: a choice that hung on a hidden card would give it away.
        return ways[zlib.crc32(f"{self.number} {ways[0]}".encode()) // 7 % len(ways)]

    def _tell_line(self, entry: Entry) -> Telling | None:
        match entry.line:
            case Saying(seat, words):
                speaker = "The game master" if seat == GM else self.names[seat]
                return Telling("says", f"{speaker}: “{isolated(words)}”", seat, words=words)
            case SomethingElse(seat, words):
                deed = f": “{isolated(words)}”" if words else "."
                return Telling(
                    "move",
                    f"{self.names[seat]} does something else{deed}",
                    seat,
                    cue="something-else",
                    words=words,
                )
            case RulingLine(ruling, reason) if ruling.kind == RulingKind.GRANTS:
                reason = isolated(reason)
                self.reasons[ruling.seat] += [reason] if reason else []
                grant = f"The game master grants {self.names[ruling.seat]} {ruling.value:+} on the next clash"
                return Telling("ruling", f"{grant}: {reason}" if reason else f"{grant}.", ruling.seat)
            case RulingLine(ruling) if entry.waits:
                deed = ruling_text(ruling.kind, self.names[ruling.seat], ruling.trait, ruling.value)
                return Telling("ruling", f"The game master rules that next round {deed}.", ruling.seat)
            case CheckedMove(seat, move):
                return self._tell_move(seat, move, entry)
        return None

    def _tell_move(self, seat: Seat, move: Move, entry: Entry) -> Telling | None:
        name, number, cards = self.names[seat], counted(count(move.cards), "card"), shown(move.cards)
        if move.act in (Act.DRAW, Act.DISCARD):
            verb = f"{name} draws" if move.act == Act.DRAW else f"{name} loses at random"
            return Telling("deal", f"{verb} {number}.", seat, f"{verb} {cards}.")
        deed = f"{name} {SPELLING[move.act][0]}"
        if move.act in (Act.CUT, Act.SHOW):
            is_told = any(isinstance(event, events.Tested | Clashed) for event in entry.events)
            return (
                None
                if is_told
                else Telling("test" if move.act == Act.CUT else "move", f"{deed} {cards}.", seat)
            )
        if move.target != NOBODY:
            self.foes[seat], self.foes[move.target] = move.target, seat
        told = self.words.tell_move(move, name, self.names[move.target])
        if not told and entry.waits:
            told = Telling("move", f"{deed}{when(move.cards, f', {number} face down')}.")
        if told and has_unnamed(move.cards):
            told = told._replace(secret="")
        return told._replace(seat=seat, target=self.foes[seat]) if told else None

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
            case events.GainedEdge(seat, edge):
                self.reasons[seat].append("an edge" if edge > 0 else "off balance")
                deed = "gains an edge" if edge > 0 else "is off balance"
                return Telling("edge", f"{names[seat]} {deed}: {edge:+} on the next clash.", seat)
            case events.Voided(attacker):
                return Telling("move", f"{names[attacker]}'s exchange is void, its cards unseen.", attacker)
            case events.Ruled():
                return self._tell_ruling(event)
            case events.WentOut(seat, why):
                return Telling("out", phrases.EXITS[why].format(name=names[seat]), seat, cue=EXIT_CUES[why])
        return self.words.tell_event(self.setup, event)

    def _tell_end(self, public: Public) -> Telling:
        news = ending(self.names, public.winners, public.ended)
        return Telling("end", f"{news} {epilogue(self.setup, public)}".strip())

    def _tell_ruling(self, event: events.Ruled) -> Telling:
        name, seat = self.names[event.seat], event.seat
        deed = ruling_text(event.kind, name, event.trait, event.value)
        if event.objection:
            objection = OBJECTIONS[Objection(event.objection)].format(name=name)
            return Telling("ruling", f"The ruling that {deed} lapses: {objection}.", seat)
        told = Telling("ruling", f"By the game master's ruling, {deed}.", seat)
        if event.kind in OWN_CUES:
            return told._replace(cue=OWN_CUES[event.kind])
        return told._replace(cue=RULING_CUES.get(event.kind, ""), target=seat)

    def _tell_clash(self, clash: Clashed) -> Telling:
        attack, defence = clash.attack, clash.defence
        words = {"a": self.names[attack.seat], "d": self.names[defence.seat], "line": LINES[clash.line]}
        told = self.words.tell_clash(clash)
        thrust, answer, result = (self._pick(ways).format(**words) for ways in told[:3])
        blow, guard = (caption.format(**words).capitalize() for caption in CAPTIONS[clash.kind])
        one = self._side(attack, blow, clash.attacker_hits)
        other = self._side(defence, guard, clash.defender_hits)
        self.foes[attack.seat], self.foes[defence.seat] = defence.seat, attack.seat
        view = ClashView(
            kind=Clash(clash.kind).name.lower().replace("_", "-"),
            line=None if clash.line == NO_SUIT else LINES[clash.line],
            attack=one,
            defence=other,
            outcome="landed" if clash.won else FAILURES.get(clash.decider, "beaten"),
            verdict=told.verdict,
            sentence=f"{thrust}. {answer}. {result}",
        )
        text = f"{thrust}: {one.sum}. {answer}: {other.sum}. {result}"
        return Telling("clash", text, attack.seat, clash=view, target=defence.seat)

    def _side(self, total: Total, caption: str, hits: int) -> ClashSide:
        reasons, self.reasons[total.seat] = self.reasons[total.seat], []
        return ClashSide(
            total.seat + 1, codes(total.cards), sum_of(total), sum_text(total, reasons), caption, hits
        )


def is_yield(event: Event, line: Line) -> bool:
    return isinstance(line, Yield) and isinstance(event, events.WentOut) and event.why == Out.YIELD


def party(names: Sequence[str], seats: Seats) -> str:
    return listing((names[seat] for seat in each(seats)), "and")


def epilogue(setup: Setup, public: Public) -> str:
    tell = game_of(setup).words.epilogue
    return tell(setup, public) if tell and is_over(public) else ""


def ending(names: Sequence[str], winners: int, why: int) -> str:
    victors = party(names, winners)
    if why == Out.RULING:
        return f"The game master ends the duel: {f'victory to {victors}' if winners else 'nobody wins'}."
    return f"Victory to {victors}!" if winners else "The fight is over, and nobody wins."
