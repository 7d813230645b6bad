"""The setting in the story: who drives whom across it, and what they come up against. It changes no rule."""

from typing import Final, NamedTuple

from passado.core.events import Clash, Clashed
from passado.core.moves import NOBODY, Seat
from passado.core.phrases import Phrases
from passado.core.setup import Setting

FARTHEST: Final = 3
DRIVING: Final = (Clash.TELEGRAPH, Clash.FEINT, Clash.BLOW, Clash.STOP_HIT, Clash.FOLLOW_THROUGH)


class Scenery(NamedTuple):
    """`{a}` drives and `{d}` gives ground."""

    opening: str
    near_end: Phrases  # behind seat 1
    middle: Phrases
    far_end: Phrases


SCENERY: dict[Setting, Scenery] = {
    "stair": Scenery(
        "They meet on a castle stair, by the light of one torch.",
        (
            "{d} stumbles down to the foot of the stair.",
            "{a} has the height, and hounds {d} to the bottom step.",
        ),
        (
            "They fight back past the torch, and their shadows leap up the wall.",
            "Step by step, {a} wins back the stair.",
        ),
        ("{a} drives {d} up to the top step.", "{d} feels behind for the door, and finds it locked."),
    ),
    "deck": Scenery(
        "They meet on a ship's deck, with the sea running high.",
        (
            "{d} is backed against the wheel, which spins unheeded.",
            "{a} chases {d} aft, round and round the wheel.",
        ),
        ("The deck rolls, and throws the fight back to the mast.", "{a} ducks round the mast and comes on."),
        (
            "{d} is bent back over the rail, with the sea below.",
            "{a} drives {d} to the rail, and spray breaks over both.",
        ),
    ),
    "docks": Scenery(
        "They meet on the docks, as the fog comes off the water.",
        ("{d} crashes back among the barrels.", "{a} pens {d} against a stack of crates."),
        ("The fight swings back into the lamplight.", "{a} comes out of the fog, and under the lamp again."),
        ("{d}'s heel finds the edge of the quay.", "{a} drives {d} to the brink, over black water."),
    ),
    "ballroom": Scenery(
        "They meet in a ballroom, and the orchestra falters.",
        (
            "{d} is driven into the supper table, and the glasses go flying.",
            "{a} backs {d} in among the jellies and ices.",
        ),
        ("They whirl back under the chandelier.", "A high cut from {a} sets the chandelier swinging."),
        ("{d} is backed against the tall windows.", "{a} drives {d} into the curtains, and a pane shatters."),
    ),
}


def ground_after(ground: int, step: int) -> int:
    return max(-FARTHEST, min(ground + step, FARTHEST))


def drive_of(clash: Clashed) -> tuple[Seat, Seat, int]:
    """Who gains ground by a clash, on whom, and how many steps."""
    attacker, defender = clash.attack.seat, clash.defence.seat
    steps = 0 if clash.kind not in DRIVING else 1 if clash.hurt == NOBODY else 2
    return (defender, attacker, steps) if clash.hurt == attacker else (attacker, defender, steps)


def landmark(setting: Setting, ground: int, last_told: int) -> Phrases:
    """Each end is told of on reaching it, and the middle on coming back from one."""
    scenery = SCENERY[setting]
    if abs(ground) == FARTHEST and ground != last_told:
        return scenery.far_end if ground > 0 else scenery.near_end
    return scenery.middle if abs(last_told) == FARTHEST and ground * last_told <= 0 else ()
