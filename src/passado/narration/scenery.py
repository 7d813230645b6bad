"""The setting in the story: who drives whom across it, and what they come up against. It changes no rule."""

from typing import Final, NamedTuple

from passado.core.bits import lowest
from passado.core.events import Clash, Clashed
from passado.core.moves import Seat
from passado.core.phrases import Phrases, Telling
from passado.core.setup import Setting
from passado.core.state import Public

FARTHEST: Final = 3
DRIVING: Final = (Clash.TELEGRAPH, Clash.FEINT, Clash.BLOW, Clash.FOLLOW_THROUGH)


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
            "{d} reels into the wall, and the old halberds rattle.",
            "{a} takes the last steps at a bound, and {d} is cornered in the hall.",
        ),
        (
            "They fight back past the torch, and their shadows leap up the wall.",
            "Step by step, {a} wins back the stair.",
            "The torch gutters as {a} sweeps by.",
            "{d} misses a step, and {a} is under the banner again.",
        ),
        (
            "{a} drives {d} up to the top step.",
            "{d} feels behind for the door, and finds it locked.",
            "{d}'s shoulders strike oak: there is no more stair.",
            "{a} storms the landing, and {d} hammers on the door with one heel.",
        ),
    ),
    "deck": Scenery(
        "They meet on a ship's deck, with the sea running high.",
        (
            "{d} is backed against the wheel, which spins unheeded.",
            "{a} chases {d} aft, round and round the wheel.",
            "{d} fetches up at the cabin, under the swinging lantern.",
            "{a} pins {d} to the wheel, and the ship falls off the wind.",
        ),
        (
            "The deck rolls, and throws the fight back to the mast.",
            "{a} ducks round the mast and comes on.",
            "{d} hops back over a coil of rope, with {a} close behind.",
            "The sail cracks overhead as {a} wins back the deck.",
        ),
        (
            "{d} is bent back over the rail, with the sea below.",
            "{a} drives {d} to the rail, and spray breaks over both.",
            "The rail creaks behind {d}. After that there is only the sea.",
            "{a} herds {d} down the wet planks to the rail.",
        ),
    ),
    "docks": Scenery(
        "They meet on the docks, as the fog comes off the water.",
        (
            "{d} crashes back among the barrels.",
            "{a} pens {d} against a stack of crates.",
            "A barrel bursts behind {d}, and the night smells of brandy.",
            "{a} backs {d} up to the tavern wall, and a shutter bangs shut.",
        ),
        (
            "The fight swings back into the lamplight.",
            "{a} comes out of the fog, and under the lamp again.",
            "{d} skids on the wet cobbles, and grabs at the lamp post.",
            "A ship's bell sounds as {a} wins back the quay.",
        ),
        (
            "{d}'s heel finds the edge of the quay.",
            "{a} drives {d} to the brink, over black water.",
            "A stone goes from under {d}'s boot, and splashes far below.",
            "{a} forces {d} under the crane, and out to the last yard of the quay.",
        ),
    ),
    "ballroom": Scenery(
        "They meet in a ballroom, and the orchestra falters.",
        (
            "{d} is driven into the supper table, and the glasses go flying.",
            "{a} backs {d} in among the jellies and ices.",
            "{d} puts an elbow in the cake.",
            "{a} runs {d} up against the table, and oranges roll across the floor.",
        ),
        (
            "They whirl back under the chandelier.",
            "{a} leaps, and sets the chandelier swinging.",
            "Hot wax patters down as {a} wins back the floor.",
            "Every mirror shows {a} coming on.",
        ),
        (
            "{d} is backed against the tall windows.",
            "{a} drives {d} into the curtains, and a pane shatters.",
            "{d} gropes for the window's latch, and gets a fistful of velvet.",
            "{a} dances {d} the length of the room, to the windows.",
        ),
    ),
    "tavern": Scenery(
        "They meet in a tavern, and the drinkers snatch up their mugs.",
        (
            "{d} is driven to the hearth, and smells scorched wool.",
            "{a} backs {d} into the chimney corner, and the stew goes over.",
            "The fire irons clatter down behind {d}.",
            "{a} pins {d} to the mantel, and the pewter jumps.",
        ),
        (
            "They fight back among the tables, and the stools go flying.",
            "{a} vaults a table, and sets the candles swinging.",
            "{d} slips in spilt ale, and {a} wins back the room.",
            "Someone calls the odds as {a} comes on.",
        ),
        (
            "{d} is bent back over the bar, and the landlord ducks.",
            "{a} drives {d} along the bar, sweeping it clean of tankards.",
            "A shelf gives way behind {d}, one bottle after another.",
            "{a} runs {d} up against the casks, and a tap begins to pour.",
        ),
    ),
    "street": Scenery(
        "They meet in a street by night, as the cathedral clock strikes.",
        (
            "{d} is backed against a carriage, which rocks on its springs.",
            "{a} pins {d} to the carriage wheel, and a blind snaps down.",
            "{d} gropes for the carriage door. Someone inside is holding it shut.",
            "{a} chases {d} down the street, to the very step of the carriage.",
        ),
        (
            "The fight spills back into the square.",
            "{a} springs along the fountain's rim, and comes on.",
            "A shutter opens overhead as {a} wins back the street.",
            "{d} splashes through the gutter, and back under the lanterns.",
        ),
        (
            "{d}'s back meets the gates, and the chain holds.",
            "{a} drives {d} against the railings, and a dog begins to bark.",
            "{d} rattles the gates, but the porter is long abed.",
            "{a} corners {d} by the gatepost. Far off, the watch blows a whistle.",
        ),
    ),
}


def drive_of(clash: Clashed) -> tuple[Seat, Seat, int]:
    """Who gains ground by a clash, on whom, and how many steps."""
    attacker, defender = clash.attack.seat, clash.defence.seat
    drives = clash.kind in DRIVING or (clash.kind == Clash.STOP_HIT and clash.won)
    steps = 0 if not drives else 1 if clash.attacker_hits == clash.defender_hits else 2
    backfired = clash.attacker_hits > clash.defender_hits
    return (defender, attacker, steps) if backfired else (attacker, defender, steps)


class Ground:
    """Where a fight stands. Teams are lined up by their first seats, and the earlier drives towards the far end."""

    def __init__(self, setting: Setting, public: Public) -> None:
        self.scenery = SCENERY[setting]
        self.teams = [lowest(fighter.allies) for fighter in public.fighters]
        self.place = self.told = 0  # and where the story last said that it was
        self.last_way: dict[Phrases, int] = {}

    def driven(self, driver: Seat, foe: Seat, steps: int) -> int:
        step = steps if self.teams[driver] < self.teams[foe] else -steps
        return max(-FARTHEST, min(self.place + step, FARTHEST))

    def after_cue(self, told: Telling) -> int | None:
        if told.cue == "knock-back":
            return self.driven(told.seat, told.target, 2)
        return 0 if told.cue == "reposition" else None

    def landmark(self, move: int) -> str:
        """Each end is told of on reaching it, and the middle on coming back from one, in fresh words."""
        if abs(self.place) == FARTHEST and self.place != self.told:
            ways = self.scenery.far_end if self.place > 0 else self.scenery.near_end
        elif abs(self.told) == FARTHEST and self.place * self.told <= 0:
            ways = self.scenery.middle
        else:
            return ""
        self.told = self.place
        self.last_way[ways] = (self.last_way.get(ways, move // 2) + 1) % len(ways)
        return ways[self.last_way[ways]]
