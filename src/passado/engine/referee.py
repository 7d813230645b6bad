"""The referee: checks each line of a record, applies it, and shows each viewer their share."""

from collections.abc import Container, Iterable
from copy import copy
from random import Random

from passado.core import chance
from passado.core.bits import bit, has
from passado.core.card_names import codes
from passado.core.errors import DuelFileError, IllegalMoveError
from passado.core.events import Clashed, Log, Ruled, sum_of
from passado.core.game import Knowledge
from passado.core.moves import NOBODY, Act, Seat
from passado.core.reading import Past, Sighting
from passado.core.rulings import AT_ONCE
from passado.core.setup import Setup
from passado.core.state import (
    Out,
    Ruling,
    RulingKind,
    is_crowd,
    is_deal,
    is_over,
)
from passado.core.text import quote
from passado.core.views import FighterView
from passado.engine.checks import (
    check_entered,
    check_kind_of_cards,
    check_ruling,
    check_turn,
    checked_deal,
    checked_decision,
)
from passado.engine.real_hands import RealHands
from passado.engine.snapshots import snapshot
from passado.engine.view import View, build_view, carrying, fighter_views
from passado.formats.lines import (
    CheckedMove,
    Line,
    ParsedLine,
    ParsedMove,
    RulingLine,
    Saying,
    SomethingElse,
    Yield,
)
from passado.formats.notation import Notation
from passado.games import game_of
from passado.narration.story import Entry, Narrator, Passages


class Referee:
    """It holds no generator: chance is a line like any other. Seats count from 1 in `view`, else from 0."""

    def __init__(self, setup: Setup) -> None:
        self.setup = setup
        self.names = setup.names
        self.game = game_of(setup)
        self.state = self.game.open(setup)
        self.public = self.state.public
        self.real = RealHands(self.game, sum(bit(seat - 1) for seat in setup.real_seats), self.state)
        self.notation = Notation(self.names, self.public)
        self.entries: list[Entry] = []
        self.moves: list[str] = []
        self.clashes: list[tuple[int, int]] = []
        self._narrator = Narrator(setup, self.public)
        self._tellings: list[Passages] = []
        self._sightings: list[tuple[Sighting, Sighting] | None] = []  # by entry: anyone's, and the mover's
        self._fighters: tuple[FighterView, ...] = ()  # the same for every viewer, so made once for each line
        self._rounds_opened = 0
        self._overtaken: list[Ruling] = []  # those that were still waiting when the duel ended

    def __copy__(self) -> "Referee":
        """One that goes its own way from here. The lines so far, which never change, are shared."""
        twin = object.__new__(Referee)
        vars(twin).update(
            {name: it.copy() if isinstance(it, list) else it for name, it in vars(self).items()}
        )
        twin.state = snapshot(self.state)
        twin.public = twin.state.public
        twin.real = self.real.copy_for(twin.state)
        twin.notation = Notation(self.names, twin.public)
        twin._narrator = copy(self._narrator)
        vars(twin._narrator).update({name: snapshot(it) for name, it in vars(self._narrator).items()})
        return twin

    def take_all(self, moves: Iterable[str]) -> None:
        """Raises `DuelFileError` at the first that is not legal."""
        for number, move in enumerate(moves, len(self.moves) + 1):
            try:
                self.take(move)
            except IllegalMoveError as error:
                raise DuelFileError(f"move {number}, {quote(move)}: {error}", number) from None

    def take(self, text: str) -> None:
        """Add a line to the record, or raise `IllegalMoveError` and change nothing."""
        self.enter(self.check(self.notation.read(text)))

    def check(self, typed: ParsedLine) -> Line:
        if isinstance(typed, Saying):
            return typed
        if is_over(self.public):
            raise IllegalMoveError("The duel is over: only `says` may follow.")
        if isinstance(typed, RulingLine):
            check_ruling(self.game, self.public, typed.ruling, self.names)
            return typed
        check_entered(self.public, typed.seat, self.names)
        if isinstance(typed, Yield):
            if not has(self.public.standing, typed.seat):
                raise IllegalMoveError(f"{self.names[typed.seat]} is already out of the duel.")
            return typed
        if isinstance(typed, SomethingElse):
            check_turn(self.public, typed, self.names)
            return typed
        return self._check_move(typed)

    def _check_move(self, typed: ParsedMove) -> CheckedMove:
        seat, public, may_cut = typed.seat, self.public, self.game.rules.may_open_with_cut
        check_kind_of_cards(typed, has(self.real.seats, seat), self.names[seat])
        check_turn(public, typed, self.names)
        by_chance = is_deal(public) or bool(typed.act == Act.CUT and may_cut and may_cut(public))
        if has(self.real.seats, seat):
            known = self.real.knowledge(self.names, public, self.state.secrets[seat], by_chance)
            return CheckedMove(seat, known.checked(typed), real=True)
        if by_chance:
            return CheckedMove(seat, checked_deal(public, self.real.due(), typed, self.names))
        return CheckedMove(seat, checked_decision(self.knowledge(seat), typed))

    def enter(self, line: Line) -> None:
        """Apply a line that is known to be legal."""
        log: Log = []
        self._fighters = ()
        opens, public = 0, self.public
        crowd, waiting = is_crowd(public), public.waiting[: public.waiting_count]
        self.moves.append(self.notation.write(line))
        if public.round > self._rounds_opened and self._is_part_of_round(line):
            opens = self._rounds_opened = public.round
        if self.real.seats:
            self.real.enter(line, log, self._apply)
        else:
            self._apply(line, log)
        if waiting and is_over(public):
            enforced = sum(isinstance(it, Ruled) and it.kind not in AT_ONCE for it in log)
            self._overtaken = waiting[enforced:]
        self.entries.append(Entry(line, log, opens, self._waits(line), crowd))
        self.clashes += [(sum_of(it.attack), sum_of(it.defence)) for it in log if isinstance(it, Clashed)]

    def _apply(self, line: Line, log: Log) -> None:
        match line:
            case CheckedMove(_, move):
                self.game.rules.play(self.state, move, log)
            case SomethingElse():
                self.game.rules.skip_turn(self.state, log)
            case Yield(seat):
                self.game.rules.give_up(self.state, seat, Out.YIELD, log)
            case RulingLine(ruling):
                self.game.rules.rule(self.state, ruling, log)

    def _waits(self, line: Line) -> bool:
        public, pause = self.public, self.real.pause
        if isinstance(line, RulingLine):
            return public.waiting_count > 0 and public.waiting[public.waiting_count - 1] is line.ruling
        return bool(pause and pause.move)

    def _is_part_of_round(self, line: Line) -> bool:
        if isinstance(line, CheckedMove):  # The opening cuts come before the first round.
            return line.move.act != Act.CUT or self._rounds_opened > 0
        skips = isinstance(line, RulingLine) and line.ruling.kind == RulingKind.SKIPS
        return skips or isinstance(line, SomethingElse)

    @property
    def owes_deal(self) -> bool:
        """Whether the next move is chance's. A real seat makes its own cuts."""
        return is_deal(self.public) and not has(self.real.seats, self.public.seat)

    def deal(self, rng: Random) -> CheckedMove:
        """A line for the move that chance owes."""
        return CheckedMove(self.public.seat, chance.deal(rng, self.real.due()))

    def knowledge(self, seat: Seat) -> Knowledge:
        """What a seat knows. It is live, not a copy: hand it only to the package's own code."""
        return Knowledge(self.game, self.names, self.public, self.state.secrets[seat])

    def past(self, entitled: Container[Seat]) -> Past:
        """The moves so far, with only the cards that these seats saw. It is empty where no bot would read it."""
        if not (reader := self.game.bots.rival):
            return ()
        for line, events, *_ in self.entries[len(self._sightings) :]:
            pair = reader.sightings(line.seat, line.move, events) if isinstance(line, CheckedMove) else None
            self._sightings.append(pair)
        return tuple([pair[pair[0].seat in entitled] for pair in self._sightings if pair])

    @property
    def hands(self) -> list[tuple[str, ...]]:
        return [codes(secrets.hand) for secrets in self.state.secrets]

    def view(self, seat: int | None) -> View:
        if seat is not None and not 1 <= seat <= self.public.seats:
            raise ValueError(f"there is no seat {seat}: seats are 1 to {self.public.seats}")
        return self._view(NOBODY, []) if seat is None else self._view(seat - 1, [seat - 1])

    def open_view(self) -> View:
        """A spectator's view with every card shown, for a record that is no secret."""
        return self._view(NOBODY, range(self.public.seats))

    def _view(self, viewer: Seat, entitled: Iterable[Seat]) -> View:
        for entry in self.entries[self._narrator.number :]:
            self._tellings += self._narrator.tell(entry, self.public)
        seen = {seat: snapshot(self.state.secrets[seat]) for seat in entitled}
        hears = {seat + 1 for seat in seen}
        story = [private if public.seat in hears else public for public, private in self._tellings]
        # Only a view with a decision to make keeps the table.
        public = snapshot(self.public) if viewer == self.public.seat else self.public
        self._fighters = self._fighters or fighter_views(self.setup, self.public)
        ground = self._narrator.ground.place
        past = self.past({viewer}) if viewer == self.public.seat != NOBODY else ()
        view = build_view(
            self.setup, public, seen, viewer, self.real, self.clashes, story, ground, self._fighters, past
        )
        return carrying(view, self._overtaken) if self._overtaken else view


def replay(setup: Setup, moves: Iterable[str]) -> Referee:
    """The referee after these moves. Raises `DuelFileError` at the first that is not legal."""
    referee = Referee(setup)
    referee.take_all(moves)
    return referee
