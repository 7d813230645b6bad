"""All that one table serves: its duels and its scenes, and the way in to them with a key."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from typing import TypeVar

from passado.match import keys
from passado.match.match import Match
from passado.match.matches import Matches
from passado.match.once import Once
from passado.match.refusals import Limits, Rate, RefusedError
from passado.match.scenes.scenes import Scenes
from passado.match.seating import Caller, Links, Seated
from passado.match.store import Store

S = TypeVar("S", bound=Seated)


class Service:
    def __init__(self, store: Store, limits: Limits, on_bot_turn: Callable[[Match], object]) -> None:
        """`on_bot_turn` hears, perhaps more than once, that a bot is to move, and sees that `play_bot` is run."""
        self.store, self.limits, self.host_key = store, limits, store.host_key
        self.anyone = False  # whether guests may start duels of their own
        self.matches = Matches(store, limits, on_bot_turn)
        self.scenes = Scenes(self.matches)
        self.once = Once()
        self.file_rate = Rate(limits.files_a_second, "duel files")
        self._key_rate = Rate(limits.calls_a_second, "calls with one key")

    def is_host(self, key: str) -> bool:
        return keys.digest(key) == keys.digest(self.host_key)

    def admit(self, at: S, key: str, also: Sequence[str] = ()) -> Caller[S]:
        if not key:
            raise RefusedError(
                "no-key",
                "Send a key, as the header Authorization: Bearer KEY.",
                plain=f"This browser has no key to that {at.noun}. Ask its game master for a link.",
            )
        at.role_of(key)
        self._key_rate.spend(key)
        self._note_use(at, [key, *also])
        return Caller(at, key, also)

    def inviter(self, at: Seated) -> Seated:
        """What holds the invitations. A duel and its rematches share their seats, and the latest gives them out."""
        return self.matches.series(at)[-1] if isinstance(at, Match) else at

    @contextmanager
    def reseating(self, at: Seated) -> Iterator[Seated]:
        """Gives the `inviter`. A seat that changes hands there does so in each duel since this one, too."""
        if not isinstance(at, Match):
            yield at
            return
        *earlier, latest = self.matches.series(at)
        before = latest.seats
        yield latest
        for seat, (was, now) in enumerate(zip(before, latest.seats, strict=True), 1):
            for match in earlier if now != was else ():
                if seat <= len(match.seats):  # A latecomer has no seat in the duels before.
                    match.assign(seat, now.mirrored(), latest.bots_now[seat], None)
        for match in [*self.matches.loaded.values()]:
            if match.state.rematch and match.state.gm_digest == at.state.gm_digest:
                match.tell_listeners()  # Its game masters are shown the invitations of the latest.

    def links(self, caller: Caller[Match]) -> Links | None:
        """For a device that holds a game master's key."""
        if not (gm_keys := [key for key in (caller.key, *caller.also) if caller.at.is_gm(key)]):
            return None
        inviter = self.inviter(caller.at)
        invites = {seat: it for key in gm_keys for seat, it in inviter.keys_for(key).invites.items()}
        return Links(keys.watch_key(gm_keys[0]), invites)

    def undo(self, match: Match, version: int) -> None:
        """It can change who is in the duel, which its scene must store too."""
        if match.state.part_of:
            self.scenes.find(match.state.part_of).undo(match, version)
        else:
            match.undo(version)

    def _note_use(self, at: Seated, held: Sequence[str]) -> None:
        """A key spends its invitation before it shows a hand, wherever that invitation is held."""
        if isinstance(at, Match) and at.unused_seats(held):
            (self.scenes.find(at.state.part_of) if at.state.part_of else self.inviter(at)).note_use(held)
        at.note_use(held)
