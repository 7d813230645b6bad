"""One duel with people at it: its moves, its bots' turns, undo and hints."""

import re
from collections.abc import Callable, Mapping, Sequence
from copy import copy
from dataclasses import replace

from passado.analysis import coach
from passado.analysis.ladder import rung_of
from passado.core.phrases import when
from passado.core.setup import Setup
from passado.engine.bots import Bot, Rival, house_bot, move_of
from passado.engine.duel import (
    Duel,
    amended,
    bots_chances,
    decisions,
    may_be_slip,
    names_a_card,
    record_before,
    replayed,
    use_seed,
)
from passado.engine.rival import UNREAD, can_read
from passado.engine.view import View
from passado.formats.setup import without_reserve
from passado.match import BOT_PAUSE_SECONDS, SLIP_PAUSE_SECONDS
from passado.match.locking import unlocked
from passado.match.refusals import RefusedError
from passado.match.seating import Claimed, Holder, Seated
from passado.match.state import MatchState, Role, SeatAccess, StoredDuel, replacing

# Writes a duel whole or raises `RefusedError`. So many of its moves are stored already.
Save = Callable[[StoredDuel, int], None]
ON_HOLD = "The game master has put the duel on hold."


def told(duel: Duel) -> Duel:
    """Telling the story so far is as slow as the replay, so it is done along with it."""
    duel.view()
    return duel


def in_public(move: str, names: Sequence[str]) -> str:
    """A line of the record in words that show no card, nor how many there were."""
    speaker, verb, *rest = move.split()
    if speaker == "gm":
        named = re.sub(
            r"\bp([1-6])\b", lambda seat: names[int(seat[1]) - 1], " ".join([verb, *rest]), count=1
        )
        return f"the ruling “{named}”"
    return f"the move “{names[int(speaker[1:]) - 1]} {verb}”"


class Match(Seated):
    noun, seat_noun = "duel", "seat"
    state: MatchState

    def __init__(
        self,
        id: str,
        duel: Duel,
        state: MatchState,
        save: Save,
        by_bots: set[int] | None = None,
        *,
        bots: Mapping[int, Bot] | None = None,
    ) -> None:
        """`bots` play in place of those that the set-up names."""
        super().__init__(id)
        self.duel, self.state = duel, state
        use_seed(duel, state.seed)
        self.on_bot_turn: Callable[[Match], object] = lambda _: None
        self._save, self._bots = save, bots or {}
        self._views: dict[int | None, View] = {}
        if by_bots is None:  # A file does not say, so each move is taken to be by whoever has the seat now.
            seats = {*duel.setup.bots, *self._bots}
            by_bots = {place for place, seat in decisions(duel) if seat in seats} if seats else set()
        self.by_bots = by_bots

    @property
    def title(self) -> str:
        return self.duel.setup.heading

    @property
    def seats(self) -> Sequence[SeatAccess]:
        return self.state.seats

    @property
    def rung(self) -> int | None:
        setup = self.duel.setup
        return rung.number if setup.bots and not self.state.off_ladder and (rung := rung_of(setup)) else None

    @property
    def stored(self) -> StoredDuel:
        return self._stored(self.duel, self.state, self.by_bots)

    @property
    def bots_now(self) -> dict[int, str | None]:
        """By seat. A finished duel's set-up says who played it, whoever has been given the seats since."""
        played = self.duel.setup.bots
        seats = enumerate(self.seats, 1)
        return {seat: None if each.for_a_person else each.bot or played.get(seat) for seat, each in seats}

    @property
    def bot_to_move(self) -> int | None:
        seat = None if self.closed or self.duel.over or self.state.on_hold else self.duel.next
        return seat if seat in self._bots or seat in self.duel.setup.bots else None

    @property
    def slip(self) -> int | None:
        """The seat that may take back the last move, which it made with real cards."""
        place, seat = next(decisions(self.duel), (-1, None))
        if place != self.state.last_move or not may_be_slip(self.duel, place):
            return None
        return seat if not self.duel.over or self._can_reopen() else None

    @property
    def bot_pause(self) -> float:
        """The seconds before a bot's move, while a page watches."""
        is_open = self.slip and names_a_card(self.duel, next(decisions(self.duel))[0])
        return SLIP_PAUSE_SECONDS if is_open else BOT_PAUSE_SECONDS

    def name(self, seat: int) -> str:
        return self.duel.setup.fighters[seat - 1].name

    def view(self, seat: int | None) -> View:
        """Made once for each change, however many tabs and spectators ask."""
        if seat not in self._views:
            view = self.duel.view(seat)
            self._views[seat] = replace(view, prompt=ON_HOLD, _knowledge=None) if self.state.on_hold else view
        return self._views[seat]

    def finished(self) -> Duel:
        """The duel, for whatever would show its cards."""
        if not self.duel.over:
            raise RefusedError("conflict", "The duel is not over yet, and until then its cards stay hidden.")
        return self.duel

    def play(
        self, move: str, by: Role, version: int | None = None, *, as_bot: bool = False, is_hint: bool = False
    ) -> None:
        if by == "watch":
            raise RefusedError("forbidden", "Spectators cannot move.")
        version, kept = self._require_version(version), len(self.duel.moves)
        duel = copy(self.duel)  # so that the duel is as it was if the move cannot be stored
        duel.play(move, by=by)
        is_talk = duel.moves[kept].split()[1] == "says"
        if by != "gm" and not is_talk:
            self._require_no_hold()
        by_bots = self.by_bots | {kept} if as_bot else self.by_bots
        state = self._without_seed() if by == "gm" and not is_talk else self.state
        last_move = state.last_move if is_talk else kept
        state = state.but(version=version + 1, last_move=last_move, hints_taken=state.hints_taken + is_hint)
        self._commit(duel, state, kept, by_bots)

    def play_bot(self) -> None:
        """Make one move or remark, if a bot is to move. It is dropped if the duel changes while the bot thinks."""
        if seat := self.bot_to_move:
            version, player = self.state.version, self._bots.get(seat) or self._house_bot(seat)
            view = self.view(seat)
            if isinstance(player, Rival):
                self._say_if_unread(view)
            with unlocked():
                remark = player.remark(view) if isinstance(player, Rival) else None
                move = f"says {remark}" if remark else move_of(player, view)
            if version == self.state.version and not self.closed:
                self.play(move, seat, as_bot=not remark)

    def hint(self, by: Role, version: int | None = None) -> coach.Hint:
        """What the coach would do. Everyone hears that it was asked."""
        if not isinstance(by, int):
            raise RefusedError("forbidden", "Hints are for the players.")
        if not self.duel.setup.options.hints:
            raise RefusedError("forbidden", "The game master allows no hints in this duel.")
        self._require_no_hold()
        if self.duel.next != by:
            raise RefusedError("invalid", "A hint comes only when you have a decision to make.")
        view = self.view(by)
        if by in self.duel.setup.real_seats:
            raise RefusedError("invalid", coach.without_hand(view))
        with unlocked():  # First, so that a hint that fails is neither announced nor counted.
            hint = coach.hint(view)
        self._require_version(version)
        news = f"gm says {self.name(by)} asks the fencing master for a hint."
        if self.duel.moves[-1:] != [news]:  # To read the same hint again is not to take another.
            self.play(news, "gm", is_hint=True)
        return hint

    def undo(self, version: int | None = None, save: Save | None = None) -> None:
        """Take back the last decision that a person made, and all that followed it. A scene has its own `save`."""
        version = self._require_version(version)
        if self.duel.over:
            raise RefusedError("conflict", "A finished duel cannot be undone: everyone can see its cards.")
        place = next((place for place, _ in decisions(self.duel) if place not in self.by_bots), None)
        if place is None:
            raise RefusedError("invalid", "There is no decision to take back.")
        self._take_back(place, "The game master", version, save)

    def take_back_slip(self, by: Role, version: int | None = None) -> None:
        version = self._require_version(version)
        self._require_no_hold()
        if not isinstance(by, int) or by != self.slip:
            reason = "You can take back only your own move with real cards, until the next move is made."
            raise RefusedError("conflict", f"{reason} The game master can undo more.")
        self._take_back(next(decisions(self.duel))[0], self.duel.setup.told_names[by - 1], version)

    def _take_back(self, place: int, who: str, version: int, save: Save | None = None) -> None:
        taken = in_public(self.duel.moves[place], self.duel.setup.names)
        before, setup, moves = self.duel, self.duel.setup, record_before(self.duel, place)
        if place in self.state.sent_in:  # The seat goes too, with whatever was said from it.
            setup = without_reserve(setup)
            moves = [move for move in moves if not move.startswith(f"p{len(self.seats)} ")]
        with unlocked():
            duel = told(replayed(before, setup, moves))
        if self.duel is not before or self.state.rematch:
            raise RefusedError("stale", "The duel changed just then. Look again.")
        is_all_real = len(setup.real_seats) == len(setup.fighters)
        text = (
            f"{who} takes back {taken}.{when(not is_all_real, ' Any cards dealt since will be dealt anew.')}"
        )
        sent_in = tuple(each for each in self.state.sent_in if each < place)
        state = self._without_seed().but(
            version=version + 1, seats=self.seats[: len(setup.fighters)], sent_in=sent_in
        )
        by_bots = {each for each in self.by_bots if each < place}
        self._commit(duel, state.announcing(text, len(duel.moves)), place, by_bots, save)

    def hold(self, on_hold: bool) -> None:
        """On hold, only talk and rulings go on. The new version drops a move that a bot is thinking about."""
        if on_hold != self.state.on_hold and not self.duel.over:
            self._amend(self.duel, self.state.but(on_hold=on_hold, version=self.state.version + 1), None)

    def allow_hints(self, allowed: bool) -> None:
        duel = amended(self.duel, self.duel.setup.with_options(hints=allowed))
        self._amend(duel, self.state, f"The game master {'allows' if allowed else 'forbids'} hints.")

    def reseat(self, seat: int, holder: Holder, bot: str, gm_key: str) -> Claimed | None:
        if not self.duel.over:
            self._require_no_challenge()
        return super().reseat(seat, holder, bot, gm_key)

    def require_dealt(self, seat: int) -> None:
        if seat in self.duel.setup.real_seats and not self.duel.over:
            reason = f"{self.name(seat)} holds real cards, so the computer cannot take over during this duel."
            raise RefusedError("conflict", reason)

    def assign(self, seat: int, access: SeatAccess, bot: str | None, news: str | None) -> None:
        if self.duel.over:
            self.store_access(seat, access.but(bot=bot))
            return
        duel, changes = self.duel, bot != self.duel.setup.bots.get(seat)
        if changes:
            self.require_dealt(seat)
            duel = amended(duel, duel.setup.with_bots({seat: bot}))
        seats = replacing(self.state.seats, seat, access)
        state = self._without_seed() if changes else self.state
        self._amend(duel, state.but(seats=seats, version=state.version + changes), news)

    def store_access(self, seat: int, access: SeatAccess) -> None:
        self._amend(self.duel, self.state.but(seats=replacing(self.state.seats, seat, access)), None)

    def admit_deputy(self, gm_key: str) -> None:
        self._amend(self.duel, self.state.with_deputy(gm_key), None)

    def bring(self, setup: Setup, access: SeatAccess, version: int | None, save: Save | None = None) -> None:
        """Send in the last fighter of `setup`, who is all that is new in it. A scene has its own `save`."""
        version, kept = self._require_version(version), len(self.duel.moves)
        duel = replayed(self.duel, setup, self.duel.moves)
        duel.play(f"gm brings p{len(setup.fighters)}")
        state = self._without_seed().but(
            version=version + 1, seats=(*self.seats, access), sent_in=(*self.state.sent_in, kept)
        )
        self._commit(duel, state, kept, self.by_bots, save)

    def point_to_rematch(self, rematch: str) -> None:
        """The invitations go with it."""
        seats = tuple(access.mirrored() for access in self.seats)
        self._amend(self.duel, self.state.but(rematch=rematch, seats=seats), None)

    def require_no_scene(self) -> None:
        if self.state.part_of:
            raise RefusedError("conflict", "This duel is part of a scene: do that on the scene's page.")

    def wake_bots(self) -> None:
        if self.bot_to_move:
            self.on_bot_turn(self)

    def _amend(self, duel: Duel, state: MatchState, news: str | None) -> None:
        self._commit(duel, state.announcing(news, len(duel.moves)), len(self.duel.moves), self.by_bots)

    def _commit(
        self, duel: Duel, state: MatchState, kept: int, by_bots: set[int], save: Save | None = None
    ) -> None:
        self.require_open()
        state = state.but(on_hold=False, memory=None) if duel.over else state
        (save or self._save)(self._stored(duel, state, by_bots), kept)
        self.duel, self.state, self.by_bots = duel, state, by_bots
        use_seed(duel, state.seed)
        self._views.clear()
        self.tell_listeners()
        self.wake_bots()

    def _stored(self, duel: Duel, state: MatchState, by_bots: set[int]) -> StoredDuel:
        outcome = duel.view().prompt if duel.over else None
        return StoredDuel(self.id, duel.setup.as_dict(), state, duel.moves, by_bots, outcome)

    def _can_reopen(self) -> bool:
        """Not once the end has led to something else, or has laid open a person's dealt cards."""
        setup, bots = self.duel.setup, {seat for seat, bot in self.bots_now.items() if bot}
        is_same_table = bots == setup.bots.keys() and len(bots | setup.real_seats) == len(setup.fighters)
        return is_same_table and not (self.state.rematch or self.state.part_of)

    def _require_no_hold(self) -> None:
        if self.state.on_hold:
            raise RefusedError("conflict", ON_HOLD)

    def _house_bot(self, seat: int) -> Bot:
        return house_bot(self.duel.setup.bots[seat], bots_chances(self.duel), self.state.memory)

    def _say_if_unread(self, view: View) -> None:
        """A ruling or a change of seat can bring this about after the duel has been opened."""
        if not any(UNREAD in notice.text for notice in self.state.notices) and not can_read(view):
            self._amend(self.duel, self.state, UNREAD)

    def _without_seed(self) -> MatchState:
        """For a change that a friend could not repeat. Only one person against the computer ever has a seed."""
        self._require_no_challenge()
        return self.state.but(seed=None)

    def _require_no_challenge(self) -> None:
        if self.state.challenge:
            reason = (
                "A challenge is the same duel for everyone: it takes no undo, ruling or change of player."
            )
            raise RefusedError("conflict", reason)

    def _require_version(self, version: int | None) -> int:
        if version not in (None, self.state.version):
            reason = f"The duel has moved on: it is at version {self.state.version}."
            raise RefusedError("stale", reason, plain="The duel moved on just then. Look again.")
        return self.state.version
