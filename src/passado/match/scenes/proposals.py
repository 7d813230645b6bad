"""What a scene's page offers before anything is chosen: who might fight whom, and what goes on the rules card."""

from collections.abc import Collection
from typing import Any

from passado.core.state import MOST_SEATS
from passado.games import GAMES
from passado.match.scenes.setups import UNHURT, fighter_of, options_for_anyone
from passado.match.scenes.state import SceneState

Pairing = tuple[list[int], list[int]]
STAND_INS = ("One", "Two", "Three", "Four", "Five", "Six")


def pairings(scene: SceneState, gms_own: Collection[int]) -> list[Pairing]:
    """Each free hero against a foe. Heroes who are left over go as allies, and never against each other."""
    numbers = range(1, len(scene.participants) + 1)
    free = [it for it in numbers if not (scene.participant(it).unconscious or scene.is_fighting(it))]
    heroes = heroes_of(scene, gms_own) if len(numbers) > 2 else [1]
    ours, theirs = [it for it in free if it in heroes], [it for it in free if it not in heroes]
    duels = min(len(ours), len(theirs))
    return [(ours[place::duels][: MOST_SEATS - 1], [theirs[place]]) for place in range(duels)]


def heroes_of(scene: SceneState, gms_own: Collection[int]) -> list[int]:
    """The guests, or else the people at the game master's device. Where characters name teams, those decide."""
    characters = {number: each.character for number, each in enumerate(scene.participants, 1)}
    people = [number for number, character in characters.items() if not character.bot]
    heroes = [number for number in people if number not in gms_own] or people
    teams = {number: it.team.casefold() for number, it in characters.items() if it.team}
    ours = next((teams[number] for number in heroes if number in teams), None)
    return [it for it in characters if (teams[it] == ours if it in teams else it in heroes)]


def card_setup(scene: SceneState, known: Collection[int]) -> dict[str, Any]:
    """A set-up whose rules card covers the scene: a skirmish if there can be one, and all that `known` bring."""
    fighters: list[dict[str, Any]] = []
    for number in known:
        fields = fighter_of(scene, scene.participant(number).character.model_copy(update=UNHURT))
        if fields.keys() - {name for each in fighters for name in each}:
            fighters.append(fields)
    fighters += [{}] * (min(len(scene.participants), 3) - len(fighters))
    stand_in = GAMES[scene.rules].fighter.stand_in
    named = [stand_in | fields | {"name": name} for name, fields in zip(STAND_INS, fighters, strict=False)]
    return {
        "rules": scene.rules,
        "title": scene.title,
        "options": options_for_anyone(scene),
        "fighters": named,
    }
