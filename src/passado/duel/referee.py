"""The referee: checks each line of a record, applies it, and shows each viewer their share."""

from collections.abc import Iterable
from dataclasses import fields
from typing import Any

from passado.duel.cardnames import codes
from passado.duel.checks import check_ruling, check_turn, checked_deal, checked_decision
from passado.duel.errors import DuelFileError, IllegalMoveError
from passado.duel.lines import Line, Played, Pronouncement, Saying, Typed, Yield
from passado.duel.notation import Notation
from passado.duel.opening import opening_state
from passado.duel.setup import Setup
from passado.duel.story import Entry, Narrator, Telling
from passado.duel.text import quote
from passado.duel.view import View, build_view
from passado.rules.bits import has
from passado.rules.events import Clashed, Log, Ruled, sum_of
from passado.rules.games import Knowledge, game_of
from passado.rules.moves import NOBODY, Act, Seat
from passado.rules.rulings import pronounce
from passado.rules.table import Decree, Fighter, Secrets, Table, is_deal, is_over


class Referee:
    """It deals nothing: chance is a line like any other. Seats count from 1 in `view`, else from 0."""

    def __init__(self, setup: Setup) -> None:
        self.setup = setup
        self.names = [fighter.name for fighter in setup.fighters]
        self.notation = Notation(self.names)
        self.state = opening_state(setup)
        self.table: Table = self.state.table
        self.game = game_of(self.table)
        self.entries: list[Entry] = []
        self.moves: list[str] = []
        self.clashes: list[tuple[int, int]] = []
        self._narrator = Narrator(setup)
        self._tellings: list[Telling] = []
        self._rounds_opened = 0

    def take(self, text: str) -> None:
        """Add a line to the record, or raise `IllegalMoveError` and change nothing."""
        self.enter(self.check(self.notation.read(text)))

    def check(self, typed: Typed) -> Line:
        if isinstance(typed, Saying):
            return typed
        if is_over(self.table):
            raise IllegalMoveError("The duel is over: only `says` may follow.")
        if isinstance(typed, Pronouncement):
            check_ruling(self.table, typed.ruling, self.names)
            return typed
        if isinstance(typed, Yield):
            if not has(self.table.standing, typed.seat):
                raise IllegalMoveError(f"{self.names[typed.seat]} is already out of the duel.")
            return typed
        check_turn(self.table, typed, self.names)
        if is_deal(self.table):
            return Played(typed.seat, checked_deal(self.table, self.game.due(self.state), typed, self.names))
        return Played(typed.seat, checked_decision(self.knowledge(typed.seat), typed, self.names))

    def enter(self, line: Line) -> None:
        """Apply a line that is known to be legal."""
        log: Log = []
        opens, waits = 0, False
        match line:
            case Played(_, move):
                cuts_to_start = move.act == Act.CUT and not self._rounds_opened
                if self.table.round > self._rounds_opened and not cuts_to_start:
                    opens = self._rounds_opened = self.table.round
                self.game.play(self.state, move, log)
            case Yield(seat):
                self.game.give_up(self.state, seat, log)
            case Pronouncement(ruling):
                pronounce(self.table, ruling, log)
                self.game.move_on(self.state, log)
                at_once = ruling.decree in (Decree.GRANTS, Decree.ENDS)
                waits = not at_once and not any(isinstance(event, Ruled) for event in log)
        self.entries.append(Entry(line, log, opens, waits))
        self.moves.append(self.notation.write(line))
        self.clashes += [(sum_of(it.attack), sum_of(it.defence)) for it in log if isinstance(it, Clashed)]

    def knowledge(self, seat: Seat) -> Knowledge:
        """What a seat knows. It is live, not a copy: hand it only to the package's own code."""
        return Knowledge(self.table, self.state.secrets[seat])

    @property
    def hands(self) -> list[tuple[str, ...]]:
        return [codes(secrets.hand) for secrets in self.state.secrets]

    def view(self, seat: int | None) -> View:
        if seat is not None and not 1 <= seat <= self.table.seats:
            raise ValueError(f"there is no seat {seat}: seats are 1 to {self.table.seats}")
        return self._view(NOBODY, []) if seat is None else self._view(seat - 1, [seat - 1])

    def open_view(self) -> View:
        """A spectator's view with every card shown, for a record that is no secret."""
        return self._view(NOBODY, range(self.table.seats))

    def _view(self, viewer: Seat, entitled: Iterable[Seat]) -> View:
        for entry in self.entries[self._narrator.number :]:
            self._tellings += self._narrator.tell(entry)
        seen = {seat: snapshot(self.state.secrets[seat]) for seat in entitled}
        hears = {seat + 1 for seat in seen}
        story = [private if public.seat in hears else public for public, private in self._tellings]
        # Only a view with a decision to make keeps the table.
        table = snapshot(self.table) if viewer == self.table.seat else self.table
        return build_view(self.setup, table, seen, viewer, self.clashes, story)


def snapshot(part: Any) -> Any:
    """A copy of all that can change in a part of the state. `deepcopy` would be most of the cost of a view."""
    if isinstance(part, list):
        return [snapshot(item) for item in part]
    if isinstance(part, (Table, Fighter, Secrets)):
        return type(part)(**{field.name: snapshot(getattr(part, field.name)) for field in fields(part)})
    return part


def replay(setup: Setup, moves: Iterable[str]) -> Referee:
    """The referee after these moves. Raises `DuelFileError` at the first that is not legal."""
    referee = Referee(setup)
    for number, move in enumerate(moves, 1):
        try:
            referee.take(move)
        except IllegalMoveError as error:
            raise DuelFileError(f"move {number}, {quote(move)}: {error}", number) from None
    return referee
