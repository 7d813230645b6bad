"""The spread of set-ups that master trains on."""

from random import Random
from typing import Any, Final

from passado.core.state import Rank, State
from passado.games.falkenstein import GAME
from passado.games.falkenstein.opening import HARM_RANKS
from passado.games.falkenstein.options import FalkensteinSetup

RANKS: Final = [rank.name.lower() for rank in Rank]
ABILITIES: Final = ("fencing", "fisticuffs", "marksmanship", "athletics", "physique", "perception")


def any_opening(rng: Random) -> State:
    return GAME.open(FalkensteinSetup.model_validate(any_setup(rng)))


def any_setup(rng: Random) -> dict[str, Any]:
    """Every option occurs, but plain duels between near equals are the commonest, as at the table."""
    plain = rng.random() < 0.3
    options = {} if plain else any_options(rng)
    seats = 2 if rng.random() < 0.7 else rng.choices([3, 4, 5, 6], [8, 4, 1, 1])[0]
    standard = rng.choices(range(len(RANKS)), [1, 3, 5, 3, 2, 1])[0]
    teams = rng.choice([2, 2, 2, 3, seats])
    fighters = [
        any_fighter(rng, options, standard, plain) | {"name": f"Side {seat}", "team": f"Team {team}"}
        for seat, team in enumerate(rng.sample([0, 1, *rng.choices(range(teams), k=seats - 2)], seats))
    ]
    return {"rules": "falkenstein", "options": options, "fighters": fighters}


def any_options(rng: Random) -> dict[str, Any]:
    fight = rng.choices(["fencing", "fisticuffs", "gunfight"], [6, 2, 2])[0]
    options: dict[str, Any] = {
        "fight": fight,
        "initiative": rng.choice(["cut", "hand", "perception" if fight == "gunfight" else "cut"]),
        "damage": "wounds" if rng.random() < 0.3 else "injuries",
        "gun_cards": "deck" if rng.random() < 0.25 else "hand",
        "joker_value": rng.randint(1, 30) if rng.random() < 0.15 else 15,
        "turn_order": "seats" if rng.random() < 0.25 else "initiative",
    }
    if fight != "gunfight":
        options |= {
            switch: rng.random() < 0.3 for switch in ("strict_stop_hit", "free_grapple", "strict_spades")
        }
        options["margin"] = rng.choice([1, 2, 4, 5, rng.randint(6, 15)]) if rng.random() < 0.2 else 3
    if options["damage"] == "injuries" and rng.random() < 0.3:
        options["harm"] = {rank: any_harm(rng) for rank in HARM_RANKS}
    return options | ({"to_hits": rng.randint(1, 5)} if rng.random() < 0.15 else {})


def any_harm(rng: Random) -> list[int | str]:
    steps: list[int | str] = [0, 1, 1, 2, 2, 3, "out"]
    return [steps[place] for place in sorted([rng.randrange(4), rng.randrange(1, 6), rng.randrange(1, 7)])]


def any_arm(rng: Random) -> dict[str, Any]:
    wounds = rng.randint(0, 5)
    return {
        "wounds": [wounds, wounds + 1, wounds + rng.choice([2, 2, 4])],
        "harm_rank": rng.choice(HARM_RANKS),
    }


def any_fighter(rng: Random, options: dict[str, Any], standard: int, plain: bool) -> dict[str, Any]:
    spread = rng.choice([0.3, 0.8, 1.8])
    fighter: dict[str, Any] = {ability: rank_near(rng, standard, spread) for ability in ABILITIES}
    if plain:
        return {"fencing": fighter["fencing"], "count": any_count(rng)}
    if rng.random() < 0.3:
        fighter["gunslinger"] = rank_near(rng, standard, spread)
    if options["fight"] == "fencing":
        fighter |= {"unarmed": rng.random() < 0.08, "fisticuffs": rank_near(rng, standard - 1, 1.5)}
    if options["fight"] != "gunfight" and rng.random() < 0.25:
        fighter["gun"] = any_arm(rng) | {"shots": rng.choice([1, 1, 2, 2, 3, 6, 6])}
    return fighter | {
        "physique": rank_near(rng, 2, 1.5),
        "count": any_count(rng),
        "injuries": rng.choices([0, 1, 2], [18, 1, 1])[0],
        "health": rng.randint(4, 10) if rng.random() < 0.8 else rng.randint(1, 30),
        "weapon": any_arm(rng),
    }


def any_count(rng: Random) -> int:
    return 1 if rng.random() < 0.88 else rng.randint(2, rng.choice([5, 5, 12]))


def rank_near(rng: Random, standard: int, spread: float) -> str:
    return RANKS[max(0, min(round(rng.gauss(standard, spread)), len(RANKS) - 1))]
