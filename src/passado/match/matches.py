"""All the duels of one store: opening them, finding them and clearing them away."""

from collections import OrderedDict, deque
from collections.abc import Callable, Collection, Sequence
from typing import Any
from weakref import WeakValueDictionary

from passado.core.errors import DuelFileError
from passado.core.reading import Memory
from passado.core.setup import Setup
from passado.core.text import counted
from passado.engine.bots import notice_on_bots
from passado.engine.duel import Duel, new_seed
from passado.formats.setup import read_setup
from passado.match import keys
from passado.match.challenges import lone_player
from passado.match.locking import unlocked
from passado.match.match import Match, told
from passado.match.refusals import Limits, RefusedError, share_of
from passado.match.seating import Caller, Keys
from passado.match.state import Challenge, MatchState, Retry, SeatAccess, StoredDuel
from passado.match.store import DAMAGED, Store

IDLE_MATCHES_KEPT = 256
MAKE_ROOM = "Its host can delete some, on the page that Passado opens when it starts."


class Matches:
    def __init__(self, store: Store, limits: Limits, on_bot_turn: Callable[[Match], object]) -> None:
        self.store, self.limits, self._on_bot_turn = store, limits, on_bot_turn
        # A match stays in memory while anyone uses it, so a duel never has two.
        self.loaded: WeakValueDictionary[str, Match] = WeakValueDictionary()
        self._recent: OrderedDict[str, Match] = OrderedDict()

    def new_duel(self, setup: Setup, moves: Sequence[str] = (), seed: str | None = None) -> Duel:
        return told(Duel(setup, moves, most_moves=self.limits.moves_of_a_duel, seed=seed))

    def open(
        self, setup: Setup, moves: Sequence[str] = (), *, by_guest: bool = False, memory: Memory | None = None
    ) -> Keys:
        return self._open(setup, moves, by_guest, seed_for(setup, moves), memory=memory)

    def open_challenge(self, setup: Setup, seed: str, challenge: Challenge, *, by_guest: bool) -> Keys:
        return self._open(setup, (), by_guest, seed, challenge=challenge, off_ladder=True)

    def open_retry(self, setup: Setup, moves: Sequence[str], retry: Retry, *, by_guest: bool) -> Keys:
        return self._open(setup, moves, by_guest, None, retry=retry, off_ladder=True)

    def _open(
        self, setup: Setup, moves: Sequence[str], by_guest: bool, seed: str | None, **more: Any
    ) -> Keys:
        self.require_space(1, by_guest)
        with unlocked():
            duel = self.new_duel(setup, moves, seed)
            notice = notice_on_bots(setup)
        gm_key = keys.new_key()
        seats = tuple(
            SeatAccess() if fighter.bot else SeatAccess().offered(gm_key, seat)
            for seat, fighter in enumerate(setup.fighters, 1)
        )
        state = MatchState.opened_by(gm_key, seats=seats, by_guest=by_guest, seed=seed, **more)
        return self._add(duel, state.announcing(notice, len(moves))).keys_for(gm_key)

    def rematch(self, caller: Caller[Match], *, by_guest: bool = False, memory: Memory | None = None) -> str:
        """The same fighters again, called or joined. The same keys open it, so nobody needs a new link."""
        match = caller.at
        match.finished()
        match.require_no_scene()
        if match.state.rematch is None:
            if caller.role == "watch":
                raise RefusedError("forbidden", "Spectators cannot call a rematch.")
            # A game master of one of the host's duels is no guest.
            self._add_rematch(match, by_guest and (match.state.by_guest or caller.role != "gm"), memory)
        rematch = self.find(str(match.state.rematch))
        if caller.role == "gm" and not rematch.is_gm(caller.key):
            rematch.admit_deputy(caller.key)
        return rematch.id

    def series(self, match: Match) -> list[Match]:
        """A duel, its rematch, the rematch of that, and so on."""
        found = {match.id: match}
        while match.state.rematch and match.state.rematch not in found:
            match = self.find(match.state.rematch)
            found[match.id] = match
        return [*found.values()]

    def find(self, id: str) -> Match:
        if (match := self.loaded.get(id)) is None:
            match = self._revived(stored := self.store.load(id), self.replay(stored))
        return self.keep(match)

    def preload(self, id: str) -> None:
        """Bring a duel into memory while other calls go on, which `find` would hold up."""
        if id not in self.loaded:
            stored = self.store.load(id)
            with unlocked():
                duel = self.replay(stored)
            if id not in self.loaded and self.store.load(id) == stored:
                self.keep(self._revived(stored, duel))

    def replay(self, stored: StoredDuel) -> Duel:
        """One that is past the table's limit already keeps the limit of a file."""
        most = self.limits.moves_of_a_duel
        try:
            setup = read_setup(stored.setup, stored.moves)
            return told(Duel(setup, stored.moves, most_moves=most if len(stored.moves) <= most else None))
        except DuelFileError as error:  # Its message would quote a move, cards and all.
            raise RefusedError("damaged", DAMAGED) from error

    def delete(self, match: Match) -> None:
        match.require_no_scene()
        self.delete_many({match.id})

    def delete_many(self, ids: Collection[str]) -> None:
        with self.store.writing():
            for id in ids:
                self.store.delete(id)
        self.forget(ids)

    def forget(self, deleted: Collection[str]) -> None:
        """Also for a duel that the store has in another state, which its viewers then find anew."""
        for match in [*self.loaded.values()]:
            if match.id in deleted:
                match.close()
                del self.loaded[match.id]
                self._recent.pop(match.id, None)
            elif match.state.rematch in deleted and not self.store.has(str(match.state.rematch)):
                match.state = match.state.but(rematch=None)  # as it will be whenever it is loaded
                match.tell_listeners()

    def require_space(self, duels: int, by_guest: bool = False) -> None:
        if self.store.count() + duels > (most := share_of(self.limits.stored_duels, by_guest)):
            raise table_is_full(most, "duel", by_guest)

    def keep(self, match: Match) -> Match:
        """Hold a stored match in memory, and let its bots play."""
        if match.id not in self._recent:
            self._make_room(len(match.duel.moves))
        self.loaded[match.id] = self._recent[match.id] = match
        self._recent.move_to_end(match.id)
        match.on_bot_turn = self._on_bot_turn
        match.wake_bots()
        return match

    def _make_room(self, moves: int) -> None:
        """Let go of the matches that were used longest ago. A record takes memory by its length."""
        lengths = deque(len(match.duel.moves) for match in self._recent.values())
        moves += sum(lengths)
        while lengths and (moves > self.limits.idle_moves or len(lengths) >= IDLE_MATCHES_KEPT):
            moves -= lengths.popleft()
            self._recent.popitem(last=False)

    def _revived(self, stored: StoredDuel, duel: Duel) -> Match:
        state = stored.state
        if state.rematch and not self.store.has(state.rematch):
            state = state.but(rematch=None)
        return Match(stored.id, duel, state, self.store.save, stored.by_bots)

    def _add_rematch(self, match: Match, by_guest: bool, memory: Memory | None) -> None:
        if (before := match.state.rematches_before) >= (most := self.limits.rematches_in_a_row):
            raise RefusedError("conflict", f"That was rematch {most}, which is the limit. Start a new duel.")
        seats = tuple(access.but(bot=None) for access in match.seats)
        state = match.state.but(
            version=1, notices=(), sent_in=(), seats=seats, by_guest=by_guest, rematches_before=before + 1
        )
        bots = match.bots_now
        setup = match.duel.setup.with_dealt_cards([seat for seat in bots if bots[seat]]).with_bots(bots)
        state = state.but(seed=seed_for(setup), hints_taken=0, challenge=None, retry=None, memory=memory)
        match.point_to_rematch(self._add(self.new_duel(setup, (), state.seed), state).id)

    def _add(self, duel: Duel, state: MatchState) -> Match:
        self.require_space(1, state.by_guest)
        # What came before a second try was not played in it, so it is neither undone nor reviewed there.
        given = {*range(state.retry.move - 1)} if state.retry else None
        match = Match(keys.new_id(), duel, state, self.store.save, given)
        self.store.save(match.stored)
        return self.keep(match)


def seed_for(setup: Setup, moves: Sequence[str] = ()) -> str | None:
    """A duel that one person fights against the computer, from its first card on, can be sent to a friend."""
    is_new = all(move.split()[1:2] == ["says"] for move in moves)
    return new_seed() if lone_player(setup) and is_new else None


def table_is_full(most: int, noun: str, by_guest: bool) -> RefusedError:
    rule = "guests can add to it until it has" if by_guest else "it keeps"
    return RefusedError("conflict", f"This table is full: {rule} {counted(most, noun)}. {MAKE_ROOM}")
