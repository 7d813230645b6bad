"""Real hands, kept around the rules.

The rules are given a hand of the right number of unnamed cards. A card takes the place of one of those as it is
named, so they play on as with any other. Draws and discards are made here, and become instructions.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import Final, NamedTuple

from passado.core.bits import bit, count, each, has, lowest
from passado.core.cards import Card, Cards, has_unnamed
from passado.core.events import Log
from passado.core.game import Game
from passado.core.moves import NOBODY, Act, Deal, Move, Seat, Seats
from passado.core.showing import Wanted
from passado.core.state import Phase, Public, Secrets, State, ask, hold, is_deal, is_over
from passado.engine.real_moves import Cutting, Laying, Lot, RealKnowledge, Showing, holding, renamed, unnamed
from passado.engine.snapshots import snapshot
from passado.formats.lines import CheckedMove, Line, Saying, SomethingElse

MOST_SENTENCES: Final = 4  # rulings can change a hand any number of times before its owner moves


@dataclass(frozen=True)
class Instruction:
    """What a seat must do with its real cards. Seats count from 1."""

    seat: int
    text: str
    brief: str  # without how to keep the deck, for a device that is showing another seat
    fresh: bool  # no real seat has moved since


class Pause(NamedTuple):
    """Where the rules stand while a card is wanted."""

    phase: int
    seat: Seat
    move: Move | None  # that seat's, which is made again; with none, the rules move on by themselves


class RealHands:
    def __init__(self, game: Game, seats: Seats, state: State) -> None:
        self.game, self.seats, self.state = game, seats, state
        self.pause: Pause | None = None
        self.shown: dict[Seat, Cards] = {}  # for the comparison that waits
        self._wanted = Wanted(NOBODY, 0)
        self._lots: dict[tuple[Seat, Card], Lot] = {}  # how each unnamed card was laid
        self._tasks: dict[Seat, list[str]] = {}
        self._fresh: Seats = 0
        self._told_before: Seats = 0  # who has a task that stood while another real seat moved
        self._drawn: Seats = 0  # who has had a first hand
        self._draw_and_discard([])

    def copy_for(self, state: State) -> "RealHands":
        twin = object.__new__(RealHands)
        vars(twin).update(
            {name: it.copy() if isinstance(it, dict) else it for name, it in vars(self).items()}
        )
        twin.state = state
        return twin

    @property
    def instructions(self) -> tuple[Instruction, ...]:
        return tuple(map(self._instruction, sorted(self._tasks)))

    def _instruction(self, seat: Seat) -> Instruction:
        # At one phone it is heard twice: as it comes, and on its owner's move. It must not be done twice.
        sentences = [*["If you have not yet:"] * has(self._told_before, seat), *self._tasks[seat]]
        upkeep = self.game.words.real.upkeep
        brief = " ".join(it for it in sentences if it != upkeep)
        return Instruction(seat + 1, " ".join(sentences), brief, has(self._fresh, seat))

    def due(self) -> Deal:
        """What chance owes. Only cuts from the same deck bear on it."""
        public = self.state.public
        same_deck = self.seats if has(self.seats, public.seat) else ~self.seats
        if not public.tested & ~same_deck:
            return self.game.rules.due(self.state)
        return self.game.rules.due(
            replace(self.state, public=replace(public, tested=public.tested & same_deck))
        )

    def knowledge(self, names: Sequence[str], public: Public, secrets: Secrets, cuts: bool) -> RealKnowledge:
        """That of the real seat which is to move."""
        if self.pause:
            public, lot = replace(public, phase=self.pause.phase), self._lots[self._wanted]
            return Showing(self.game, names, public, secrets, lot, self._wanted.card)
        if cuts:
            return Cutting(self.game, names, public, secrets, self.due().pool)
        return Laying(self.game, names, public, secrets)

    def enter(self, line: Line, log: Log, apply: Callable[[Line, Log], None]) -> None:
        """`apply` hands a line to the rules."""
        if isinstance(line, Saying):
            return
        public, pause = self.state.public, self.pause
        if pause:
            ask(public, pause.seat, pause.phase)
        if isinstance(line, SomethingElse) and has(self.seats, line.seat):
            self._note_move(line.seat)
        if not isinstance(line, CheckedMove):
            self._step(partial(apply, line, log))
        elif pause:
            pause = self._show(pause, lowest(line.move.cards))
        else:
            pause = Pause(public.phase, line.seat, line.move)
            self._take_up(line)
            self._step(partial(apply, line, log), line.move.cards)
        # A ruling or a yield may have made the exchange void.
        if pause and self.pause and (public.phase, public.seat) == pause[:2]:
            self._go_on(pause, log)
        self._wait(pause, log)
        self._draw_and_discard(log)
        if is_over(public):
            self._close()

    def _take_up(self, line: CheckedMove) -> None:
        """Put the cards that a real seat names into its hand, for the rules to take out."""
        seat, move = line.seat, line.move
        if not line.real:
            return
        self._note_move(seat)
        if move.act != Act.CUT:
            secrets = self.state.secrets[seat]
            if has_unnamed(move.cards):
                lot = Lot(snapshot(self.state.public), secrets.hand, move)
                self._lots |= {(seat, card): lot for card in each(move.cards)}
            secrets.hand = holding(secrets.hand, move.cards)

    def _show(self, pause: Pause, named: Card) -> Pause:
        seat, card = self._wanted
        secrets = self.state.secrets[seat]
        self._note_move(seat)
        self.shown[seat] = bit(named)
        laid = renamed(Move(Act.SHOW, NOBODY, secrets.laid, secrets.first), card, named)
        secrets.laid, secrets.first = laid.cards, laid.first
        return (
            pause._replace(move=renamed(pause.move, card, named))
            if pause.move and pause.seat == seat
            else pause
        )

    def _go_on(self, pause: Pause, log: Log) -> None:
        if pause.move:
            self._step(partial(self.game.rules.play, self.state, pause.move, log))
        else:
            self._step(partial(self.game.rules.move_on, self.state, log))

    def _wait(self, last: Pause | None, log: Log) -> None:
        """Ask for the card that the rules want, if they want one."""
        public, wanted = self.state.public, [event for event in log if isinstance(event, Wanted)]
        log[:] = [event for event in log if not isinstance(event, Wanted)]
        pause = None
        if wanted:
            is_between_moves = public.phase > Phase.OVER
            pause = Pause(public.phase, public.seat, None) if is_between_moves else last
            self._wanted = wanted[-1]
            ask(public, self._wanted.seat, Phase.SHOW)
        if not (pause and self.pause and pause.phase == self.pause.phase):
            self.shown = {}
        self.pause = pause

    def _draw_and_discard(self, log: Log) -> None:
        public = self.state.public
        while is_deal(public) and has(self.seats, public.seat) and (due := self.due()).act != Act.CUT:
            round_, begun = public.round, public.round_begun
            self._change_hand(public.seat, due, log)
            if public.round == round_:  # It is no move, so it begins no round.
                public.round_begun = begun

    def _change_hand(self, seat: Seat, due: Deal, log: Log) -> None:
        fighter, words = self.state.public.fighters[seat], self.game.words.real
        number, lost = count(due.certain) + due.picks, 0
        if due.act == Act.DRAW:
            size = fighter.cards_held + number
            hold(fighter, self.state.secrets[seat], unnamed(size))
            self._instruct(seat, words.refill(size) if has(self._drawn, seat) else words.first_hand(size))
            if words.upkeep and not has(self._drawn, seat):
                self._instruct(seat, words.upkeep)
            self._drawn |= bit(seat)
        else:
            lost, left = sum(map(bit, each(due.pool)[:number])), fighter.cards_held - number
            self._instruct(
                seat, f"Discard {'one' if number == 1 else number} at random, which leaves {left}."
            )
        self._step(partial(self.game.rules.play, self.state, Move(due.act, NOBODY, lost), log), lost)

    def _step(self, step: Callable[[], None], laid: Cards = 0) -> None:
        """Let the rules work, and see whose hand they have taken away. `laid` leaves that of the seat to move."""
        secrets, mover = self.state.secrets, self.state.public.seat
        had_cards = [
            seat for seat in each(self.seats) if secrets[seat].hand & ~(laid if seat == mover else 0)
        ]
        step()
        for seat in had_cards:
            if not secrets[seat].hand:
                self._instruct(seat, "Throw in your hand.")
        if self.game.rules.keep_decks_apart:
            self.game.rules.keep_decks_apart(self.state, self.seats)

    def _instruct(self, seat: Seat, sentence: str) -> None:
        self._tasks[seat] = [*self._tasks.get(seat, []), sentence][-MOST_SENTENCES:]
        self._fresh |= bit(seat)

    def _note_move(self, seat: Seat) -> None:
        self._tasks.pop(seat, None)
        self._fresh, self._told_before = 0, sum(map(bit, self._tasks))

    def _close(self) -> None:
        closing, seats = self.game.words.real.closing, self.seats & self.state.public.entered
        self._tasks, self._fresh = {seat: [closing] for seat in each(seats) if closing}, seats
        self._told_before = 0
