"""The Falkenstein fight's options and its sides' fields. Files, forms and sweeps are made from these."""

from collections.abc import Mapping
from typing import Annotated, Any, ClassVar, Literal, Self

from pydantic import Field, model_validator

from passado.core.fields import AS_NUMBER, Ability, Flag, Name, Section, between, described, rare, spelt
from passado.core.setup import FighterSetup, Options, Setup
from passado.core.state import MOST_SEATS
from passado.core.text import tidy

FightName = Literal["fencing", "fisticuffs", "gunfight"]
TestName = Literal["cut", "hand", "perception"]
GunCards = Literal["hand", "deck"]
Damage = Literal["injuries", "wounds"]
HarmRank = Literal["A", "B", "C", "D", "E", "F"]
Wounds = Annotated[list[Annotated[int, between(0, 99), AS_NUMBER]], Field(min_length=3, max_length=3)]


class FalkensteinOptions(Options):
    game = "falkenstein"

    fight: Annotated[FightName, spelt(FightName)] = described(
        "Fight", "With blades, with fists or with guns.", default="fencing"
    )
    initiative: Annotated[TestName, spelt(TestName)] = rare(
        "Initiative", "Cut the deck, bid a card from hand or, in a gunfight, test perception.", default="cut"
    )
    damage: Annotated[Damage, spelt(Damage)] = rare(
        "Damage", "Hits only injure, or they also take wounds from health.", default="injuries"
    )
    strict_stop_hit: Flag = rare(
        "Strict stop hit", "A stop hit needs a hand with no spade and none of the line.", default=False
    )
    free_grapple: Flag = rare("Free grapple", "A side may grapple on its turn, with no joker.", default=False)
    gun_cards: Annotated[GunCards, spelt(GunCards)] = rare(
        "Gun cards", "Shots and dodges are played from hand, or cut from the deck.", default="hand"
    )

    @model_validator(mode="after")
    def _check(self) -> Self:
        if self.initiative == "perception" and self.fight != "gunfight":
            raise ValueError('initiative = "perception" is only for a gunfight: use "cut" or "hand"')
        return self


class Weapon(Section):
    name: Name | None = described("Name", "What the story calls it.", default=None)
    wounds: Wounds | None = described("Wounds", "For a partial, a full and a high hit.", default=None)
    harm_rank: Annotated[HarmRank, spelt(HarmRank)] | None = described(
        "Harm rank", "Reported with each hit, for groups that use Comme il Faut.", default=None
    )


class FalkensteinFighter(FighterSetup):
    game = "falkenstein"
    stand_in: ClassVar = {"weapon": {"wounds": [1, 1, 1]}}

    fencing: Ability = described("Fencing", "The skill of a fencing fight.", default="average")
    fisticuffs: Ability = described(
        "Fisticuffs", "The skill of a brawl, and of the disarmed.", default="average"
    )
    marksmanship: Ability = rare("Marksmanship", "The skill of a gunfight.", default="average")
    gunslinger: Ability | None = rare(
        "Gunslinger", "Used in a gunfight where it is the better.", default=None
    )
    athletics: Ability = rare("Athletics", "Dodges shots.", default="average")
    physique: Ability = rare("Physique", "Grapples, and wounds without a weapon.", default="average")
    perception: Ability = rare("Perception", "Can win a gunfight's initiative.", default="average")
    count: Annotated[int, between(1, 12), AS_NUMBER] = described("Count", "2 or more make a mob.", default=1)
    unarmed: Flag = rare("Unarmed", "Brings only fists to a fencing fight.", default=False)
    health: Annotated[int, between(1, 30), AS_NUMBER] = rare(
        "Health", "The wounds that it takes to fell each member.", default=5
    )
    wounds_taken: Annotated[int, between(0, 359), AS_NUMBER] = rare(
        "Wounds taken", "Wounds brought into the fight.", default=0
    )
    weapon: Weapon | None = rare("Weapon", "Needed where hits deal wounds.", default=None)

    @classmethod
    def fields_for(cls, options: Mapping[str, Any]) -> set[str]:
        fences = tidy(str(options.get("fight", "fencing"))).casefold() == "fencing"
        return set(cls.model_fields) - (set() if fences else {"unarmed"})


class FalkensteinSetup(Setup):
    game = "falkenstein"

    rules: Literal["falkenstein"]
    options: FalkensteinOptions = Field(default_factory=FalkensteinOptions)
    fighters: list[FalkensteinFighter] = Field(max_length=MOST_SEATS)

    @model_validator(mode="after")
    def _check_arms(self) -> Self:
        fight = self.options.fight
        for fighter in self.fighters:
            if fighter.unarmed and fight != "fencing":
                raise ValueError(f"{fighter.name}: unarmed is only for a fencing fight: remove it")
            needs_weapon = self.options.damage == "wounds" and fight != "fisticuffs" and not fighter.unarmed
            if needs_weapon and not (fighter.weapon and fighter.weapon.wounds):
                example = 'weapon = { name = "Sabre", wounds = [4, 5, 6] }'
                raise ValueError(f'{fighter.name}: damage = "wounds" needs a weapon, such as {example}')
        return self
