"""The Falkenstein fight's options and its sides' fields. Files, forms and sweeps are made from these."""

from collections.abc import Mapping
from typing import Annotated, Any, ClassVar, Literal, Self

from pydantic import Field, model_validator

from passado.core.fields import (
    AS_NUMBER,
    Ability,
    Flag,
    Name,
    Section,
    between,
    described,
    hinted,
    keyed_by,
    rare,
    spelt,
)
from passado.core.setup import FighterSetup, Options, Setup
from passado.core.state import MOST_SEATS
from passado.core.text import tidy
from passado.core.validation import fault

FightName = Literal["fencing", "fisticuffs", "gunfight"]
TestName = Literal["cut", "hand", "perception"]
TurnOrder = Literal["initiative", "seats"]
GunCards = Literal["hand", "deck"]
Damage = Literal["injuries", "wounds"]
EXAMPLES = {"weapon": "Sabre", "gun": "Pistol"}
MOST_SHOTS = 20
DEGREES = ["Partial", "Full", "High"]
# For a form, which offers to make such a weapon the fighter's gun.
MISPLACED_GUN = {
    "name": "pistol|revolver|pepperbox|derringer|rifle|musket|carbine|blunderbuss|gun",
    "unless": {"fight": "gunfight"},
}
HarmRank = Literal["A", "B", "C", "D", "E", "F"]
Wounds = Annotated[list[Annotated[int, between(0, 99), AS_NUMBER]], Field(min_length=3, max_length=3)]


Harm = Literal[0, 1, 2, 3, 4, 5, 6, 7, 8, 9, "out"]
HarmRow = Annotated[list[Annotated[Harm, spelt(Harm)]], Field(min_length=3, max_length=3)]


class FalkensteinOptions(Options):
    game = "falkenstein"

    fight: Annotated[FightName, spelt(FightName)] = described(
        "Fight",
        "With blades, with fists or with guns.",
        default="fencing",
        chips={"fencing": "Blades", "fisticuffs": "Fists", "gunfight": "Guns"},
    )
    initiative: Annotated[TestName, spelt(TestName)] = rare(
        "Initiative", "Cut the deck, bid a card from hand or, in a gunfight, test perception.", default="cut"
    )
    turn_order: Annotated[TurnOrder, spelt(TurnOrder)] = rare(
        "Order of turns",
        "In a skirmish, the others follow the holder by their initiative totals, or by their seats.",
        default="initiative",
        needs="crowd",
    )
    damage: Annotated[Damage, spelt(Damage)] = rare(
        "Damage", "Hits only injure, or they also take wounds from health.", default="injuries"
    )
    strict_stop_hit: Flag = rare(
        "Strict stop hit",
        "A stop hit needs a hand with no spade and none of the line.",
        False,
        needs="blows",
        as_written=True,
    )
    strict_spades: Flag = rare(
        "Strict spades",
        "A spade defends only in a hand with none of the line.",
        False,
        needs="blows",
        as_written=True,
    )
    free_grapple: Flag = rare(
        "Free grapple",
        "A side may grapple on its turn, with no joker.",
        False,
        needs="blows",
        as_written=True,
    )
    gun_cards: Annotated[GunCards, spelt(GunCards)] = rare(
        "Gun cards",
        "Shots and dodges are played from hand, or cut from the deck.",
        "hand",
        needs="guns",
        as_written="deck",
    )
    margin: Annotated[int, between(1, 15), AS_NUMBER] = rare(
        "Margin",
        "By how much a parry or a stop hit must win to take the initiative.",
        default=3,
        needs="blows",
    )
    joker_value: Annotated[int, between(1, 30), AS_NUMBER] = rare("Joker", "What a joker counts.", default=15)
    harm: Annotated[dict[HarmRank, HarmRow], keyed_by(HarmRank, {})] = rare(
        "Harm table",
        "For each harm rank, the injuries that a partial, a full and a high hit deal. Each is a touch.",
        default={},
        columns=DEGREES,
        needs="harm",
    )

    @model_validator(mode="after")
    def _check(self) -> Self:
        if self.initiative == "perception" and self.fight != "gunfight":
            message = 'initiative = "perception" is only for a gunfight: use "cut" or "hand"'
            raise fault(message, "Perception is only for a gunfight.", "initiative")
        if self.harm and self.damage == "wounds":
            message = 'a harm table deals injuries, so it cannot go with damage = "wounds": remove one'
            raise fault(message, "A harm table deals injuries, so it cannot go with wounds.", "harm")
        return self


PRESETS = {
    # Who starts, and where, belong to one duel and to no set of rules.
    "Passado's rulings": {
        name: it.default
        for name, it in FalkensteinOptions.model_fields.items()
        if name not in ("first", "setting")
    },
    "As the post has it": hinted(FalkensteinOptions, "as_written"),
}


class Weapon(Section):
    name: Name | None = described("Name", "What the story calls it.", default=None)
    wounds: Wounds | None = described(
        "Wounds",
        "For a partial, a full and a high hit.",
        default=None,
        columns=DEGREES,
        needs="wounds",
    )
    harm_rank: Annotated[HarmRank, spelt(HarmRank)] | None = described(
        "Harm rank",
        "Its row of the harm table. Each hit reports it, as Comme il Faut needs.",
        default=None,
        needs="harm",
    )


class Gun(Weapon):
    shots: Annotated[int, between(1, MOST_SHOTS), AS_NUMBER] = described(
        "Shots", "A gunfight does not count them.", default=6, needs="blows"
    )


class FalkensteinFighter(FighterSetup):
    game = "falkenstein"
    stand_in: ClassVar = {"weapon": {"wounds": [1, 1, 1]}}

    fencing: Ability = described(
        "Fencing",
        "The skill of a fencing fight.",
        default="average",
        needs="blades",
        skill_if={"fight": "fencing"},
    )
    fisticuffs: Ability = described(
        "Fisticuffs",
        "The skill of a brawl, and of the disarmed.",
        default="average",
        needs="blows",
        skill_if={"fight": "fisticuffs"},
    )
    marksmanship: Ability = rare(
        "Marksmanship",
        "The skill of a shot.",
        default="average",
        needs="guns",
        skill_if={"fight": "gunfight"},
    )
    gunslinger: Ability | None = rare(
        "Gunslinger", "Shoots in its place, where it is the better.", default=None, needs="guns"
    )
    athletics: Ability = rare("Athletics", "Dodges shots.", default="average", needs="guns")
    physique: Ability = rare(
        "Physique", "Grapples, and wounds without a weapon.", default="average", needs="blows"
    )
    perception: Ability = rare(
        "Perception", "Can win a gunfight's initiative.", default="average", needs="perception"
    )
    count: Annotated[int, between(1, 12), AS_NUMBER] = described("Count", "2 or more make a mob.", default=1)
    unarmed: Flag = rare("Unarmed", "Brings only fists to a fencing fight.", default=False, needs="blades")
    health: Annotated[int, between(1, 30), AS_NUMBER] = rare(
        "Health", "The wounds that it takes to fell each member.", default=5, needs="wounds"
    )
    wounds_taken: Annotated[int, between(0, 359), AS_NUMBER] = rare(
        "Wounds taken", "Wounds brought into the fight.", default=0, needs="wounds"
    )
    weapon: Weapon | None = rare(
        "Weapon", "Needed where hits deal wounds.", default=None, moves_to="gun", moves_if=MISPLACED_GUN
    )
    gun: Gun | None = rare("Gun", "Carried beside the weapon, to shoot in place of attacking.", default=None)

    def arms_in(self, fight: FightName) -> list[str]:
        """The fields of what this fighter can hit with in such a fight, bare hands aside."""
        if fight == "gunfight":
            return ["gun" if self.gun else "weapon"]
        return ["weapon"] * (fight == "fencing" and not self.unarmed) + ["gun"] * bool(self.gun)

    @classmethod
    def fields_for(cls, options: Mapping[str, Any]) -> set[str]:
        fences = tidy(str(options.get("fight", "fencing"))).casefold() == "fencing"
        return set(cls.model_fields) - (set() if fences else {"unarmed"})


class FalkensteinSetup(Setup):
    game = "falkenstein"

    rules: Literal["falkenstein"]
    options: FalkensteinOptions = Field(default_factory=FalkensteinOptions)
    fighters: list[FalkensteinFighter] = Field(max_length=MOST_SEATS)

    @property
    def idle(self) -> set[str]:
        """A field's `needs` names what must be in the fight for it to matter."""
        options = self.options
        has = {
            "blades": options.fight == "fencing",
            "blows": options.fight != "gunfight",
            "guns": options.fight == "gunfight" or any(side.gun for side in self.fighters),
            "crowd": len(self.fighters) > 2,
            "perception": options.initiative == "perception",
            "wounds": options.damage == "wounds",
            "harm": bool(options.harm),
        }
        tables = (("", FalkensteinOptions), ("", FalkensteinFighter), ("weapon.", Weapon), ("gun.", Gun))
        return {
            path + name for path, it in tables for name, need in hinted(it, "needs").items() if not has[need]
        }

    def as_recorded(self) -> Self:
        """A skirmish's record that names no order of turns went by seats."""
        is_unnamed = len(self.fighters) > 2 and "turn_order" not in self.options.model_fields_set
        return self.with_options(turn_order="seats") if is_unnamed else self

    def as_dict(self) -> dict[str, Any]:
        """So a skirmish always names its order, even the default."""
        data = super().as_dict()
        if len(self.fighters) > 2:
            data["options"]["turn_order"] = self.options.turn_order
        return data

    @model_validator(mode="after")
    def _check_arms(self) -> Self:
        for seat, fighter in enumerate(self.fighters):
            if fighter.unarmed and self.options.fight != "fencing":
                message = f"{fighter.name}: unarmed is only for a fencing fight: remove it"
                raise fault(
                    message, "Only in a fencing fight can one be unarmed.", "fighters", seat, "unarmed"
                )
            for arm in fighter.arms_in(self.options.fight) if self.options.damage == "wounds" else ():
                if not getattr(getattr(fighter, arm), "wounds", None):
                    example = f'{arm} = {{ name = "{EXAMPLES[arm]}", wounds = [4, 5, 6] }}'
                    message = (
                        f'{fighter.name}: damage = "wounds" needs a {arm} with its wounds, such as {example}'
                    )
                    plain = f"Hits deal wounds here, so fill in the wounds of {fighter.name}'s {arm}."
                    raise fault(message, plain, "fighters", seat, arm, "wounds")
        return self
