"""All the duels of one store: opening them, finding them and clearing them away."""

from collections import OrderedDict
from collections.abc import Callable, Collection, Sequence
from contextlib import suppress
from weakref import WeakValueDictionary

from passado.core.setup import Setup
from passado.engine.bots import untuned_notice
from passado.engine.duel import Duel
from passado.formats.setup import read_setup
from passado.match import keys
from passado.match.jobs import Job, pause, slowly
from passado.match.match import Match, resume
from passado.match.refusals import Limits, RefusedError
from passado.match.seating import Caller, Keys
from passado.match.state import MatchState, SeatAccess, StoredDuel
from passado.match.store import Store

IDLE_MATCHES_KEPT = 256
DELETED_AT_ONCE = 100


class Matches:
    def __init__(self, store: Store, limits: Limits, on_bot_turn: Callable[[Match], object]) -> None:
        self.store, self.limits, self._on_bot_turn = store, limits, on_bot_turn
        # A match stays in memory while anyone uses it, so a duel never has two.
        self._loaded: WeakValueDictionary[str, Match] = WeakValueDictionary()
        self._recent: OrderedDict[str, Match] = OrderedDict()

    def open(self, setup: Setup, moves: Sequence[str] = ()) -> Job[Keys]:
        gm_key = keys.new_key()
        seats = tuple(
            SeatAccess() if fighter.bot else SeatAccess().offered(gm_key, seat)
            for seat, fighter in enumerate(setup.fighters, 1)
        )
        notice = (yield from slowly(untuned_notice, setup)) if "master" in setup.bots.values() else None
        state = MatchState.opened_by(gm_key, seats=seats).announcing(notice, len(moves))
        return self._add((yield from slowly(resume, setup, moves)), state).keys_for(gm_key)

    def rematch(self, caller: Caller[Match]) -> Job[str]:
        """The same fighters again, called or joined. The same keys open it, so nobody needs a new link."""
        match = caller.at
        setup = match.finished().setup
        match.require_no_scene()
        if match.state.rematch is None:
            if caller.role == "watch":
                raise RefusedError("forbidden", "Spectators cannot call a rematch.")
            state = match.state.but(
                version=1, notices=(), seats=tuple(it.but(bot=None) for it in match.seats)
            )
            match.point_to_rematch(self._add(Duel(setup.with_bots(match.bots_now)), state).id)
        rematch = yield from self.find(str(match.state.rematch))
        for seat, key in caller.held.items():
            if comes_late(match.seats[seat - 1], there := rematch.seats[seat - 1]):
                yield from rematch.assign(seat, there.held_by(key), None, None)
        if caller.role == "gm" and match.state.deputies != rematch.state.deputies:
            rematch.admit_deputy(caller.key)
        return rematch.id

    def find(self, id: str) -> Job[Match]:
        if (match := self._loaded.get(id)) is None:
            stored = self.store.load(id)
            duel = yield from slowly(resume, read_setup(stored.setup), stored.moves)
            match = self._loaded.get(id) or self._revived(stored, duel)  # Another call may have been quicker.
        return self.keep(match)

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
            raise RefusedError("conflict", f"This table is full: it keeps {most:,} duels. Delete some first.")

    def keep(self, match: Match) -> Match:
        """Hold a stored match in memory, and let its bots play."""
        self._loaded[match.id] = self._recent[match.id] = match
        self._recent.move_to_end(match.id)
        if len(self._recent) > IDLE_MATCHES_KEPT:
            self._recent.popitem(last=False)
        match.on_bot_turn = self._on_bot_turn
        match.wake_bots()
        return match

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

    def _add(self, duel: Duel, state: MatchState) -> Match:
        self.require_space(1)
        match = Match(keys.new_id(), duel, state, self.store.save)
        self.store.save(match.stored)
        return self.keep(match)


def comes_late(played: SeatAccess, again: SeatAccess) -> bool:
    """Whether a seat's holder got it after the rematch was called, and nobody has a better claim there."""
    if played.key_digest in (again.key_digest, *again.former):
        return False
    return again.key_digest is None or again.key_digest in played.former
