"""From a scene's characters to a duel's fighters. Who can still stand is always left to the rules."""

from collections.abc import Iterable, Sequence
from typing import Any

from passado.core.errors import DuelFileError
from passado.core.setup import Setup
from passado.core.text import listing
from passado.engine.view import View
from passado.formats.characters import Character, read_character
from passado.formats.setup import read_setup
from passado.games import GAMES
from passado.match.refusals import fighter_at
from passado.match.scenes.state import Participant, SceneDuel, SceneState

Sides = Sequence[Sequence[int]]  # the participants on each side of one duel
UNHURT = {"injuries": 0, "wounds_taken": 0}
STAND_INS = ("One", "Two", "Three", "Four", "Five", "Six")


def fighter_of(scene: SceneState, character: Character, team: str | None = None) -> dict[str, Any]:
    fields = character.as_fighter(scene.rules, scene.options) | {"team": team}
    fields.pop("reserve", None)  # In a scene, a latecomer is one who is sent in.
    return fields


def setup_for(scene: SceneState, sides: Sides) -> Setup:
    fighters = [
        fighter_of(scene, scene.participant(number).character, str(team) if len(side) > 1 else None)
        for team, side in enumerate(sides, 1)
        for number in side
    ]
    try:
        return read_setup({"rules": scene.rules, "options": scene.options, "fighters": fighters})
    except DuelFileError as error:
        raise naming(error, [fighter["name"] for fighter in fighters]) from None


def naming(error: DuelFileError, names: Sequence[str]) -> DuelFileError:
    """A fighter who is in the scene has no fields on show, so a fault in them says whose they are."""
    match error.field:
        case ("fighters", int(seat), *_):
            plain = error.plain if names[seat] in error.plain else f"{names[seat]}: {error.plain}"
            return DuelFileError(str(error), plain=plain)
    return error


def card_setup(scene: SceneState, present: int, described: Iterable[int]) -> dict[str, Any]:
    """A set-up whose rules card covers a skirmish, if enough are present for one, and all that `described` bring."""
    fighters: list[dict[str, Any]] = []
    for number in described:
        fields = fighter_of(scene, scene.participant(number).character.model_copy(update=UNHURT))
        if fields.keys() - {name for each in fighters for name in each}:
            fighters.append(fields)
    fighters += [{}] * ((3 if present > 2 else 2) - len(fighters))
    stand_in = GAMES[scene.rules].fighter.stand_in
    named = [stand_in | fields | {"name": name} for name, fields in zip(STAND_INS, fighters, strict=False)]
    return {"rules": scene.rules, "title": scene.title, "options": scene.options, "fighters": named}


def title_of(setup: Setup) -> str:
    sides: dict[str | int, list[str]] = {}
    for team, name in zip(setup.teams, setup.names, strict=True):
        sides.setdefault(team, []).append(name)
    return " against ".join(listing(side, "and") for side in sides.values())


def trial_setup(scene: SceneState, character: Character) -> Setup:
    """A duel against the character's own shadow. It is refused for whatever would keep them from a real one."""
    fighter = fighter_of(scene, character)
    shadow = fighter | {"name": "Shadow" if character.name.casefold() != "shadow" else "Double"}
    return read_setup({"rules": scene.rules, "options": scene.options, "fighters": [fighter, shadow]})


def is_unconscious(scene: SceneState, character: Character) -> bool:
    # A fault that has nothing to do with their hurts, such as a missing weapon, is reported instead.
    trial_setup(scene, character.model_copy(update=UNHURT))
    return not can_stand(scene, character)


def can_stand(scene: SceneState, character: Character) -> bool:
    try:
        trial_setup(scene, character)
    except DuelFileError:
        return False
    return True


def after_ruling(scene: SceneState, was: Participant, injuries: int, wounds_taken: int) -> Participant:
    """The unconscious wake only if they are healed of something and hurt no more, or are ruled unhurt."""
    old = was.character
    new = read_character(old.as_dict() | {"injuries": injuries, "wounds_taken": wounds_taken})
    worse = injuries > old.injuries or wounds_taken > old.wounds_taken
    healed = not worse and (new.as_dict() != old.as_dict() or injuries == wounds_taken == 0)
    with fighter_at():
        down = is_unconscious(scene, new) or (was.unconscious and not healed)
    return was.but(character=new, unconscious=down)


def after_duel(scene: SceneState, duel: SceneDuel, setup: Setup, end: View) -> SceneState:
    """With the duel's outcome and its hurts, judged by the rules that it was fought under, without its rulings."""
    then = scene.with_options_of(setup)
    for number, fighter in zip(duel.participants, end.fighters, strict=True):
        was = scene.participant(number)
        hurt = was.character.model_copy(update=fighter.carries)
        healed = hurt.injuries < fighter.hits  # in the last round, too late to take effect there
        down = (fighter.out == "defeat" and not healed) or not can_stand(then, hurt)
        scene = scene.with_participant(number, was.but(character=hurt, unconscious=down))
    return scene.with_duel(duel.but(outcome=end.prompt))
