"""All that one host serves: its duels and its scenes, and the way in to them with a key."""

from collections.abc import Callable, Sequence
from typing import TypeVar

from passado.match import keys
from passado.match.jobs import Job
from passado.match.match import Match
from passado.match.matches import Matches
from passado.match.once import Once
from passado.match.refusals import Limits, Rate, RefusedError
from passado.match.scenes.scenes import Scenes
from passado.match.seating import Caller, Seated
from passado.match.store import Store

S = TypeVar("S", bound=Seated)


class Service:
    def __init__(self, store: Store, limits: Limits, on_bot_turn: Callable[[Match], object]) -> None:
        """`on_bot_turn` hears, perhaps more than once, that a bot is to move. The host then runs `play_bot`."""
        self.store, self.limits, self.host_key = store, limits, store.host_key
        self.matches = Matches(store, limits, on_bot_turn)
        self.scenes = Scenes(self.matches)
        self.once = Once()
        self.file_rate = Rate(limits.files_a_second, "duel files")
        self._key_rate = Rate(limits.calls_a_second, "calls with one key")

    def admit(self, finding: Job[S], key: str, also: Sequence[str] = ()) -> Job[Caller[S]]:
        found = yield from finding
        if not key:
            raise RefusedError(
                "no-key",
                "Send a key, as the header Authorization: Bearer KEY.",
                plain=f"This browser has no key to that {found.noun}. Ask its game master for a link.",
            )
        found.role_of(key)
        self._key_rate.spend(key)
        yield from self._note_use(found, [key, *also])
        return Caller(found, key, also)

    def _note_use(self, at: Seated, held: Sequence[str]) -> Job[None]:
        """A key spends its invitation before it shows a hand. In a scene's duel, that is the scene's invitation."""
        if isinstance(at, Match) and at.state.part_of and at.unused_seats(held):
            (yield from self.scenes.find(at.state.part_of)).note_use(held)
        at.note_use(held)

    def is_host(self, key: str) -> bool:
        return keys.digest(key) == keys.digest(self.host_key)

    def require_host(self, key: str) -> None:
        if not self.is_host(key):
            reason = "Only the host can do this. Open the host's link, which Passado prints when it starts."
            raise RefusedError("wrong-key", reason)
