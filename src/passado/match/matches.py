"""All the duels of one store: opening them, finding them and clearing them away."""

from collections import OrderedDict
from collections.abc import Callable, Sequence
from weakref import WeakValueDictionary

from passado.core.setup import Setup
from passado.engine.bots import untuned_notice
from passado.engine.duel import Duel
from passado.formats.setup import read_setup
from passado.match import keys
from passado.match.jobs import Job, slowly
from passado.match.match import Match, resume
from passado.match.refusals import Limits, RefusedError
from passado.match.seating import Keys
from passado.match.state import MatchState, SeatAccess
from passado.match.store import Store

IDLE_MATCHES_KEPT = 256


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

    def rematch(self, match: Match) -> str:
        """The same fighters again. The same keys open it, so nobody needs a new link."""
        setup = match.finished().setup
        match.require_no_scene()
        if (rematch := match.state.rematch) is None:
            rematch = self._add(Duel(setup), match.state.but(version=1, notices=())).id
            match.point_to_rematch(rematch)
        return rematch

    def find(self, id: str) -> Job[Match]:
        if (match := self._loaded.get(id)) is None:
            stored = self.store.load(id)
            duel = yield from slowly(resume, read_setup(stored.setup), stored.moves)
            # Another call may have loaded it meanwhile.
            match = self._loaded.get(id) or Match(id, duel, stored.state, self.store.save, stored.by_bots)
        return self.keep(match)

    def delete(self, match: Match) -> None:
        match.require_no_scene()
        self.store.delete(match.id)
        match.close()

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

    def _add(self, duel: Duel, state: MatchState) -> Match:
        self.require_space(1)
        match = Match(keys.new_id(), duel, state, self.store.save)
        self.store.save(match.stored)
        return self.keep(match)
