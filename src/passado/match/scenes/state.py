"""All that is stored about a scene, apart from its duels."""

from typing import Any

from passado.formats.characters import Character
from passado.server.refusals import RefusedError
from passado.server.sitting import NOTICES_KEPT, Chair, Notice, Role, Stored, invited_to, role_of


class Part(Stored):
    """A fighter in the scene. The character has the hurts with which their last duel ended."""

    character: Character
    chair: Chair
    unconscious: bool


class Bout(Stored):
    """One of the scene's duels."""

    id: str
    title: str
    parts: tuple[int, ...]  # who sits in each seat
    outcome: str | None = None  # set in the same write that carries its hurts over


class Script(Stored):
    """Parts count from 1, as seats do."""

    title: str
    rules: str
    options: dict[str, Any]
    gm_digest: str
    watch_digest: str
    parts: tuple[Part, ...] = ()
    bouts: tuple[Bout, ...] = ()
    notices: tuple[Notice, ...] = ()  # `after` counts duels
    ended: bool = False

    @property
    def running(self) -> list[Bout]:
        return [bout for bout in self.bouts if bout.outcome is None]

    def part(self, number: int) -> Part:
        if not 1 <= number <= len(self.parts):
            raise RefusedError(404, f"This scene has no fighter {number}.")
        return self.parts[number - 1]

    def bout_of(self, number: int) -> Bout | None:
        return next((bout for bout in self.running if number in bout.parts), None)

    def role_of(self, key: str) -> Role:
        return role_of(key, self.gm_digest, self.watch_digest, [part.chair for part in self.parts], "scene")

    def invited(self, invite: str) -> int:
        return invited_to([part.chair for part in self.parts], invite)

    def with_part(self, number: int, part: Part) -> "Script":
        return self.but(parts=(*self.parts[: number - 1], part, *self.parts[number:]))

    def announcing(self, text: str) -> "Script":
        return self.but(notices=(*self.notices, Notice(after=len(self.bouts), text=text))[-NOTICES_KEPT:])
