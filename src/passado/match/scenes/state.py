"""All that is stored about a scene, apart from its duels."""

from typing import Annotated, Any

from pydantic import AfterValidator

from passado.core.setup import Setup
from passado.core.text import counted
from passado.formats.characters import Character
from passado.match.refusals import RefusedError
from passado.match.state import SeatAccess, SeatedState, Stored, replacing

HEROES, FOES = "Heroes", "Foes"


def for_anyone(options: dict[str, Any]) -> dict[str, Any]:
    """Who starts is a seat of one duel, and so is never among a scene's options."""
    return {name: value for name, value in options.items() if name != "first"}


class Participant(Stored):
    """A fighter in the scene. The character has the hurts with which their last duel ended."""

    character: Character
    access: SeatAccess
    unconscious: bool
    sheet: dict[str, Any] | None = None  # the roster's entry as it was, to tell what the scene has changed

    @property
    def foe(self) -> bool:
        """Their team says so. Of those on neither side, the computer's are foes."""
        team = (self.character.team or "").capitalize()
        return team == FOES or (team != HEROES and bool(self.character.bot))

    @property
    def hurt(self) -> bool:
        return self.unconscious or self.character.injuries + self.character.wounds_taken > 0

    @property
    def condition(self) -> str:
        injuries, wounds = self.character.injuries, self.character.wounds_taken
        words = ["unconscious"] if self.unconscious else []
        words += [f"{injuries} {'injury' if injuries == 1 else 'injuries'}"] if injuries else []
        words += [counted(wounds, "wound")] if wounds else []
        return ", ".join(words) or "unhurt"


class SceneDuel(Stored):
    id: str
    title: str
    participants: tuple[int, ...]  # who sits in each seat
    outcome: str | None = None  # set in the same write that carries its hurts over


class SceneState(SeatedState):
    """Participants count from 1, as seats do."""

    title: str
    rules: str
    options: Annotated[dict[str, Any], AfterValidator(for_anyone)]
    participants: tuple[Participant, ...] = ()
    duels: tuple[SceneDuel, ...] = ()
    ended: bool = False

    @property
    def running(self) -> list[SceneDuel]:
        return [duel for duel in self.duels if duel.outcome is None]

    def participant(self, number: int) -> Participant:
        if not 1 <= number <= len(self.participants):
            raise RefusedError("not-found", f"This scene has no fighter {number}.")
        return self.participants[number - 1]

    @property
    def known(self) -> list[int]:
        """Those of whom players and spectators may hear: a foe is a secret until they have been in a duel."""
        fought = {number for duel in self.duels for number in duel.participants}
        return [number for number, it in enumerate(self.participants, 1) if number in fought or not it.foe]

    def is_fighting(self, number: int) -> bool:
        return any(number in duel.participants for duel in self.running)

    def with_options_of(self, setup: Setup) -> "SceneState":
        return self.but(options=for_anyone(setup.options.model_dump(exclude_defaults=True)))

    def with_duel(self, duel: SceneDuel) -> "SceneState":
        return self.but(duels=tuple(duel if each.id == duel.id else each for each in self.duels))

    def with_participant(
        self, number: int, participant: Participant, news: str | None = None
    ) -> "SceneState":
        changed = self.but(participants=replacing(self.participants, number, participant))
        return changed.announcing(news if number in changed.known else None, len(self.duels))
