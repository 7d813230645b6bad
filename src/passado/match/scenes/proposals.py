"""What a scene's page offers before anything is chosen: who might fight whom, and what goes on the rules card."""

from collections.abc import Collection
from typing import Any

from passado.games import GAMES
from passado.match.scenes.setups import UNHURT, can_begin, can_stand, fighter_of
from passado.match.scenes.state import SceneState

Pairing = tuple[list[int], list[int]]
STAND_INS = ("One", "Two", "Three", "Four", "Five", "Six")


def pairings(scene: SceneState, gms_own: Collection[int]) -> list[Pairing]:
    """Each free hero against a foe. Heroes who are left over go as allies, and never against each other."""
    numbers = range(1, len(scene.participants) + 1)
    free = [number for number in numbers if is_ready(scene, number)]
    heroes = heroes_of(scene, gms_own) if len(numbers) > 2 else [1]
    ours, theirs = [it for it in free if it in heroes], [it for it in free if it not in heroes]
    duels = min(len(ours), len(theirs))
    return [pairing(scene, ours[place::duels], theirs[place]) for place in range(duels)]


def is_ready(scene: SceneState, number: int) -> bool:
    """The house rules may have changed to some for which they are too hurt, or have no weapon."""
    each = scene.participant(number)
    return not (each.unconscious or scene.is_fighting(number)) and can_stand(scene, each.character)


def pairing(scene: SceneState, heroes: list[int], foe: int) -> Pairing:
    """With as many of the heroes as one duel has seats and cards for."""
    while len(heroes) > 1 and not can_begin(scene, [heroes, [foe]]):
        heroes = heroes[:-1]
    return heroes, [foe]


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
    return {"rules": scene.rules, "title": scene.title, "options": scene.options, "fighters": named}
