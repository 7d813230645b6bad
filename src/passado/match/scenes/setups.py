"""Between a scene's characters and a duel's fighters. Who can still stand is always left to the rules."""

from collections.abc import Sequence
from typing import Any

from passado.core.errors import DuelFileError
from passado.core.text import counted, listing
from passado.engine.view import FighterView
from passado.formats.characters import Character
from passado.formats.setup import Setup, read_setup
from passado.server.scenes.script import Part, Script

Sides = Sequence[Sequence[int]]  # the parts on each side of one duel
UNHURT = {"injuries": 0, "wounds_taken": 0}


def fighter_of(script: Script, character: Character) -> dict[str, Any]:
    fighter = character.as_fighter(script.rules, str(script.options.get("fight", "fencing")))
    return fighter | {"team": None}


def setup_for(script: Script, sides: Sides) -> Setup:
    fighters = [
        fighter_of(script, script.part(number).character) | {"team": str(team) if len(side) > 1 else None}
        for team, side in enumerate(sides, 1)
        for number in side
    ]
    return read_setup({"rules": script.rules, "options": script.options, "fighters": fighters})


def billing(script: Script, sides: Sides) -> str:
    names = ([script.part(number).character.name for number in side] for side in sides)
    return " against ".join(listing(side, "and") for side in names)


def rehearse(script: Script, character: Character) -> Setup:
    """A duel against the character's own shadow. It is refused for whatever would keep them from a real one."""
    fighter = fighter_of(script, character)
    shadow = fighter | {"name": "Shadow" if character.name.casefold() != "shadow" else "Double"}
    return read_setup({"rules": script.rules, "options": script.options, "fighters": [fighter, shadow]})


def is_unconscious(script: Script, character: Character) -> bool:
    # A fault that has nothing to do with their hurts, such as a missing weapon, is reported instead.
    rehearse(script, character.model_copy(update=UNHURT))
    try:
        rehearse(script, character)
    except DuelFileError:
        return True
    return False


def after_duel(script: Script, part: Part, fighter: FighterView) -> Part:
    hurts = {"injuries": fighter.hits}
    if script.rules == "falkenstein":
        # A mob's injuries are its fallen, so they make sense only beside the count that it ended with.
        hurts |= {"wounds_taken": fighter.wounds_taken, "count": fighter.members}
    return part.but(character=part.character.model_copy(update=hurts), unconscious=fighter.out == "defeat")


def condition(part: Part) -> str:
    injuries, wounds = part.character.injuries, part.character.wounds_taken
    words = ["unconscious"] if part.unconscious else []
    words += [f"{injuries} {'injury' if injuries == 1 else 'injuries'}"] if injuries else []
    words += [counted(wounds, "wound")] if wounds else []
    return ", ".join(words) or "unhurt"
