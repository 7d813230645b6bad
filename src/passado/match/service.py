"""All that one host serves: its duels and its scenes, and the way in to them with a key."""

from collections.abc import Callable
from typing import TypeVar

from passado.match.jobs import Job
from passado.match.match import Match
from passado.match.matches import Matches
from passado.match.refusals import Limits, Rate, RefusedError
from passado.match.scenes.scenes import Scenes
from passado.match.seating import Caller, Seated
from passado.match.store import Store

S = TypeVar("S", bound=Seated)


class Service:
    def __init__(self, store: Store, limits: Limits, on_bot_turn: Callable[[Match], object]) -> None:
        """`on_bot_turn` hears, perhaps more than once, that a bot is to move. The host then runs `play_bot`."""
        self.limits = limits
        self.matches = Matches(store, limits, on_bot_turn)
        self.scenes = Scenes(self.matches)
        self.file_rate = Rate(limits.files_a_second, "duel files")
        self._key_rate = Rate(limits.calls_a_second, "calls with one key")

    def admit(self, finding: Job[S], key: str) -> Job[Caller[S]]:
        found = yield from finding
        if not key:
            raise RefusedError("no-key", "Send a key, as the header Authorization: Bearer KEY.")
        found.role_of(key)
        self._key_rate.spend(key)
        return Caller(found, key)
