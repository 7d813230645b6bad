"""All the duels of one store: opening them, finding them and clearing them away."""

from collections import OrderedDict, deque
from collections.abc import Callable, Collection, Sequence
from contextlib import suppress
from weakref import WeakValueDictionary

from passado.core.errors import DuelFileError
from passado.core.setup import Setup
from passado.engine.bots import untuned_notice
from passado.engine.duel import LONG_RECORD, Duel, bulk_of
from passado.formats.setup import read_setup
from passado.match import keys
from passado.match.jobs import Job, Replay, pause, replaying, slowly
from passado.match.match import Match, told
from passado.match.refusals import Limits, RefusedError
from passado.match.seating import Caller, Keys
from passado.match.state import MatchState, SeatAccess, StoredDuel
from passado.match.store import DAMAGED, Store

IDLE_MATCHES_KEPT = 256
DELETED_AT_ONCE = 100
MOVES_STORED_AT_ONCE = 5_000
FREED_AT_ONCE = 1_000
MAKE_ROOM = "Its host can delete some, on the page that Passado opens when it starts."


class Matches:
    def __init__(self, store: Store, limits: Limits, on_bot_turn: Callable[[Match], object]) -> None:
        self.store, self.limits, self._on_bot_turn = store, limits, on_bot_turn
        # A match stays in memory while anyone uses it, so a duel never has two.
        self._loaded: WeakValueDictionary[str, Match] = WeakValueDictionary()
        self._recent: OrderedDict[str, Match] = OrderedDict()
        self._loading: dict[str, tuple[StoredDuel, Replay]] = {}
        self._to_free: list[object] = []

    def open(self, setup: Setup, moves: Sequence[str] = ()) -> Job[Keys]:
        gm_key = keys.new_key()
        seats = tuple(
            SeatAccess() if fighter.bot else SeatAccess().offered(gm_key, seat)
            for seat, fighter in enumerate(setup.fighters, 1)
        )
        notice = (yield from slowly(untuned_notice, setup)) if "master" in setup.bots.values() else None
        state = MatchState.opened_by(gm_key, seats=seats).announcing(notice, len(moves))
        self.require_space(1)
        self._make_room(len(moves))
        yield from self._free()
        duel = yield from replaying(moves, lambda: told(Duel(setup, moves)))
        return (yield from self._add(duel, state)).keys_for(gm_key)

    def rematch(self, caller: Caller[Match]) -> Job[str]:
        """The same fighters again, called or joined. The same keys open it, so nobody needs a new link."""
        match = caller.at
        setup = match.finished().setup
        match.require_no_scene()
        if match.state.rematch is None:
            if caller.role == "watch":
                raise RefusedError("forbidden", "Spectators cannot call a rematch.")
            state = match.state.but(version=1, notices=(), seats=tuple(map(for_the_rematch, match.seats)))
            match.point_to_rematch((yield from self._add(Duel(setup.with_bots(match.bots_now)), state)).id)
        rematch = yield from self.find(str(match.state.rematch))
        for seat, key in caller.held.items():
            if comes_late(match.seats[seat - 1], there := rematch.seats[seat - 1]):
                news = None if there.open else f"{match.name(seat)} has a new player."
                yield from rematch.assign(seat, there.held_by(key), None, news)
        if caller.role == "gm" and match.state.deputies != rematch.state.deputies:
            rematch.admit_deputy(caller.key)
        return rematch.id

    def find(self, id: str) -> Job[Match]:
        yield from self._free()
        return self.keep(self._loaded.get(id) or (yield from self._load(id)))

    def delete(self, match: Match) -> None:
        match.require_no_scene()
        self.store.delete(match.id)
        self.forget({match.id})

    def delete_many(self, ids: Sequence[str]) -> Job[None]:
        for start in range(0, len(ids), DELETED_AT_ONCE):
            with self.store.writing():
                for id in (some := set(ids[start : start + DELETED_AT_ONCE])):
                    self.store.delete(id)
            self.forget(some)
            yield from pause()

    def forget(self, deleted: Collection[str]) -> None:
        for match in [*self._loaded.values()]:
            if match.id in deleted:
                match.close()
                del self._loaded[match.id]
                self._recent.pop(match.id, None)
            elif match.state.rematch in deleted:
                match.state = match.state.but(rematch=None)  # as it will be whenever it is loaded
                match.tell_listeners()

    def require_space(self, duels: int) -> None:
        if self.store.count() + duels > (most := self.limits.stored_duels):
            raise RefusedError("conflict", f"This table is full: it keeps {most:,} duels. {MAKE_ROOM}")

    def keep(self, match: Match) -> Match:
        """Hold a stored match in memory, and let its bots play."""
        if match.id not in self._recent:
            self._make_room(match.length)
        self._loaded[match.id] = self._recent[match.id] = match
        self._recent.move_to_end(match.id)
        match.on_bot_turn = self._on_bot_turn
        match.wake_bots()
        return match

    def _make_room(self, moves: int) -> None:
        """Let go of the matches that were used longest ago. A record takes memory by its length."""
        lengths = deque(match.length for match in self._recent.values())
        moves += sum(lengths)
        while lengths and (moves > self.limits.idle_moves or len(lengths) >= IDLE_MATCHES_KEPT):
            moves -= lengths.popleft()
            _, match = self._recent.popitem(last=False)
            if match.length >= LONG_RECORD:
                self._to_free += bulk_of(match.duel)

    def _free(self) -> Job[None]:
        """Python would free a long record in one step, for which every other duel would wait."""
        if objects := self._to_free:
            self._to_free = []
            yield from slowly(drop_gradually, objects)

    def _load(self, id: str) -> Job[Match]:
        """All who ask meanwhile wait for the same replay."""
        if id not in self._loading:
            found = self.store.load(id)
            self._make_room(len(found.moves))
            replay = Replay(lambda: told(Duel(read_setup(found.setup), found.moves)), len(found.moves))
            self._loading[id] = found, replay
        stored, replay = self._loading[id]
        try:
            yield from self._free()
            duel = yield replay
        except DuelFileError as error:  # Its message would quote a move, cards and all.
            raise RefusedError("damaged", DAMAGED) from error
        finally:
            self._loading.pop(id, None)
        return self._loaded.get(id) or self._revived(stored, duel)

    def _revived(self, stored: StoredDuel, duel: Duel) -> Match:
        if not self.store.has(stored.id):
            raise RefusedError("not-found", "The game master has deleted this duel.")
        state = stored.state
        if state.rematch and not self.store.has(state.rematch):
            state = state.but(rematch=None)
        match = Match(stored.id, duel, state, self.store.save, stored.by_bots)
        with suppress(RefusedError):  # A full disk must not keep anyone from looking.
            self.store.note_outcome(match.id, match.stored.outcome)
        return match

    def _add(self, duel: Duel, state: MatchState) -> Job[Match]:
        """A long record is stored a part at a time, which is safe since nobody knows its id yet."""
        self.require_space(1)
        match = Match(keys.new_id(), duel, state, self.store.save)
        stored = match.stored
        try:
            for kept in range(0, len(stored.moves) or 1, MOVES_STORED_AT_ONCE):
                if kept:
                    yield from pause()
                self.store.save(stored._replace(moves=stored.moves[: kept + MOVES_STORED_AT_ONCE]), kept)
        except RefusedError:
            self.store.delete(match.id)
            raise
        return self.keep(match)


def drop_gradually(objects: list[object]) -> None:
    while objects:
        del objects[-FREED_AT_ONCE:]


def for_the_rematch(access: SeatAccess) -> SeatAccess:
    """An unused key must join by way of the old duel, which spends its invitation, before it sees a new hand."""
    return access.but(key_digest=None, unused=False) if access.unused else access.but(bot=None)


def comes_late(played: SeatAccess, again: SeatAccess) -> bool:
    """Whether a seat's holder got it after the rematch was called, and nobody has a better claim there."""
    if played.key_digest in (again.key_digest, *again.former):
        return False
    return again.key_digest is None or again.key_digest in played.former
