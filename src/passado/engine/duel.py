"""The duel that users hold: a referee who also deals."""

import os
from collections.abc import Collection, Iterable, Iterator
from copy import copy
from pathlib import Path
from random import Random
from secrets import SystemRandom
from typing import Final, Literal

from passado.core.bits import each
from passado.core.cards import UNNAMED
from passado.core.errors import DuelFileError, IllegalMoveError, WrongSeatError
from passado.core.events import Clashed, Event, Tested
from passado.core.moves import Act
from passado.core.setup import Setup
from passado.core.state import MOST_ROUNDS, Ruling, RulingKind, is_over
from passado.engine.checks import check_not_repeated
from passado.engine.referee import replay
from passado.engine.seeds import seeded_chances, seeded_deal
from passado.engine.view import View, numbered
from passado.formats import duel_files
from passado.formats.lines import GM, CheckedMove, Line, RulingLine, Saying
from passado.formats.toml import LARGEST_FILE, write_whole

# Room is kept for the longest move and for the `gm ends` after it. "5 MB" may be read as 5,000,000 bytes.
ROOM: Final = min(LARGEST_FILE, 5_000_000) - 4096


class Duel:
    """A duel in progress, which deals for itself. Get one from `passado.load`. Seats count from 1."""

    def __init__(
        self,
        setup: Setup,
        moves: Iterable[str] = (),
        rng: Random | None = None,
        guests: Iterable[int] = (),
        *,
        most_moves: int | None = None,
        seed: str | None = None,
    ) -> None:
        """It is ended once its record reaches `most_moves`, or else the limit of a duel file."""
        self._rng, self._seed = rng or SystemRandom(), seed  # A seed deals in place of the generator.
        self._guests = {*guests}  # users' own bots, which a set-up cannot name
        self._most_moves = most_moves or duel_files.MOST_MOVES
        self._resume(setup, moves)

    def __copy__(self) -> "Duel":
        twin = object.__new__(Duel)
        vars(twin).update(vars(self), _referee=copy(self._referee))
        return twin

    @property
    def setup(self) -> Setup:
        return self._referee.setup

    @property
    def moves(self) -> list[str]:
        """The record so far. It shows every card, so keep it from the players."""
        # A full record has no room for its `gm ends`, and is ended anew whenever it is opened.
        return self._referee.moves[: self._most_moves]

    @property
    def dealt(self) -> int:
        """How many lines at the end of the record have followed the last decision that it was given."""
        return len(self.moves) - self._settled

    @property
    def over(self) -> bool:
        return is_over(self._referee.public)

    @property
    def next(self) -> int | None:
        """The seat that has a decision to make, or None once the duel is over."""
        return numbered(self._referee.public.seat)

    def view(self, seat: int | None = None) -> View:
        """What that seat may know. With no seat, what a spectator may."""
        return self._referee.view(seat)

    def play(self, move: str, *, by: int | Literal["gm"] | None = None) -> None:
        """Make a move, or raise `IllegalMoveError` and change nothing.

        Given `by`, only that seat's or the game master's moves are accepted, and they may begin at the verb.
        """
        referee = self._referee
        speaker = None if by is None else GM if by == "gm" else by - 1
        if speaker is not None and by != "gm" and speaker not in range(referee.public.seats):
            raise ValueError(f"there is no seat {by}: seats are 1 to {referee.public.seats}")
        typed = referee.notation.read(move, speaker)
        if speaker is not None and typed.seat != speaker:
            raise WrongSeatError(f"You can move only as {by if by == 'gm' else f'p{by}'}.")
        line = referee.check(typed)
        check_not_repeated(referee.game, referee.public, line)
        if self.over and not self._has_room_for(line):
            raise IllegalMoveError("The record has reached its limits.")
        self._enter(line)
        if is_decision(line):
            self._settled = len(referee.moves)
        self._carry_on()

    def undo(self, *, past: Collection[int] = ()) -> str:
        """Take back the last decision or ruling and all deals after it, and return it.

        Decisions of the seats in `past`, such as bots, are taken back on the way. What was said stays said.
        """
        for place, seat in decisions(self):
            if seat not in past:
                taken = self._referee.moves[place]
                self._resume(self.setup, record_before(self, place))
                return taken
        raise IllegalMoveError("There is no decision to take back.")

    def save(self, path: str | os.PathLike[str]) -> None:
        """Write the duel file, whole or not at all."""
        write_whole(Path(path), duel_files.render(self.setup, self.moves))

    def _resume(self, setup: Setup, moves: Iterable[str]) -> None:
        moves = [*moves]
        duel_files.check_length(moves, self._most_moves)
        self._referee, self._settled = replay(setup, moves), len(moves)
        self._take_up(setup)

    def _take_up(self, setup: Setup) -> None:
        self._referee.setup, self._bots = setup, {*setup.bots, *self._guests}
        self._size = len(duel_files.render(setup, []).encode())
        self._size += sum(map(duel_files.size_in_file, self._referee.moves))
        if self._size > LARGEST_FILE - 100:  # with the record's heading, and `gm ends`
            raise DuelFileError("once written out cleanly, the record would be larger than the limit of 5 MB")
        self._carry_on()

    def _has_room_for(self, line: Line) -> bool:
        size = self._size + duel_files.size_in_file(self._referee.notation.write(line))
        return size <= ROOM and len(self._referee.moves) < self._most_moves

    def _enter(self, line: Line) -> None:
        self._referee.enter(line)
        self._size += duel_files.size_in_file(self._referee.moves[-1])

    def _carry_on(self) -> None:
        """Deal until someone has a decision to make, and end a duel that would not end by itself."""
        referee = self._referee
        while not self.over:
            if self._is_endless():
                self._enter(RulingLine(Ruling(RulingKind.ENDS)))
            elif referee.owes_deal:
                self._enter(seeded_deal(self._seed, referee) if self._seed else referee.deal(self._rng))
            else:
                return

    def _is_endless(self) -> bool:
        public = self._referee.public
        if self._size > ROOM or len(self._referee.moves) >= self._most_moves - 1:
            return True
        return public.round > MOST_ROUNDS and all(seat + 1 in self._bots for seat in each(public.standing))


def replayed(duel: Duel, setup: Setup, moves: Iterable[str]) -> Duel:
    """Another duel with the same dealer and limit, and with moves taken back or one more reserve."""
    other = copy(duel)
    other._resume(setup, moves)
    return other


def amended(duel: Duel, setup: Setup) -> Duel:
    """Another duel whose set-up differs only in what no rule reads, such as its bots, so it needs no replay."""
    other = copy(duel)
    other._take_up(setup)
    return other


def new_seed() -> str:
    return f"{SystemRandom().getrandbits(64):016x}"


def use_seed(duel: Duel, seed: str | None) -> None:
    duel._seed = seed


def bots_chances(duel: Duel) -> Random | None:
    """For the decision that is due, if the duel has a seed."""
    return seeded_chances(duel._seed, duel._referee) if duel._seed else None


def events_of(duel: Duel) -> Iterator[Event]:
    return (event for entry in duel._referee.entries for event in entry.events)


def decisions(duel: Duel) -> Iterator[tuple[int, int]]:
    """Each decision's place in the record and its seat, the latest first. A ruling's seat is below 1."""
    entries = duel._referee.entries
    lines = ((place, entries[place].line) for place in reversed(range(len(entries))))
    return ((place, line.seat + 1) for place, line in lines if is_decision(line))


def may_be_slip(duel: Duel, place: int) -> bool:
    """Whether this is a real seat's move that it can take back fairly: a choice that has seen a dealt card is not."""
    line, events = duel._referee.entries[place][:2]
    if not (isinstance(line, CheckedMove) and line.real):
        return False
    totals = [it.total for it in events if isinstance(it, Tested)]
    totals += [total for it in events if isinstance(it, Clashed) for total in (it.attack, it.defence)]
    saw_dealt = any(total.cards and total.seat + 1 not in duel.setup.real_seats for total in totals)
    return line.move.act in (Act.SHOW, Act.CUT) or not saw_dealt


def names_a_card(duel: Duel, place: int) -> bool:
    line = duel._referee.entries[place].line
    return isinstance(line, CheckedMove) and any(card < UNNAMED for card in each(line.move.cards))


def record_before(duel: Duel, place: int) -> list[str]:
    """What an undo leaves: the moves before this place, and all that was said after it."""
    entries, moves = duel._referee.entries, duel._referee.moves
    return moves[:place] + [
        moves[at] for at in range(place, len(moves)) if isinstance(entries[at].line, Saying)
    ]


def is_decision(line: Line) -> bool:
    if isinstance(line, CheckedMove):
        return line.real or line.move.act < Act.CUT
    return not isinstance(line, Saying)


def load(source: duel_files.Source, *, seed: int | None = None) -> Duel:
    """Open a duel file or a bundled example. With a `seed`, the deals from here on can be repeated."""
    setup, moves = duel_files.read(source)
    with duel_files.blamed_on(source):
        return Duel(setup, moves, None if seed is None else Random(seed))
