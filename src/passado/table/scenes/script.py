"""All that is stored about a scene, apart from its duels."""

from typing import Any

from passado.duel.characters import Character
from passado.table import keys
from passado.table.refusals import RefusedError
from passado.table.room import Role
from passado.table.sitting import Chair, Notice, Stored

NOTICES_KEPT = 200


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
        roles: dict[str | None, Role] = {self.gm_digest: "gm", self.watch_digest: "watch"}
        roles |= {part.chair.key_digest: number for number, part in enumerate(self.parts, 1)}
        if (role := roles.get(keys.digest(key))) is None:
            raise RefusedError(403, "This key does not open this scene. Ask the game master for a new link.")
        return role

    def invited(self, invite: str) -> int:
        for number, part in enumerate(self.parts, 1):
            if part.chair.invite_digest == keys.digest(invite):
                if part.chair.open:
                    return number
                raise RefusedError(409, "This invitation has been used. Ask the game master for a new one.")
        raise RefusedError(403, "This invitation is not valid. Ask the game master for a new one.")

    def with_part(self, number: int, part: Part) -> "Script":
        return self.but(parts=(*self.parts[: number - 1], part, *self.parts[number:]))

    def announcing(self, text: str) -> "Script":
        return self.but(notices=(*self.notices, Notice(after=len(self.bouts), text=text))[-NOTICES_KEPT:])
