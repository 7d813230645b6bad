"""The set-up of a duel: its options and its fighters. Files, forms and sweeps are all checked by these."""

import re
from collections.abc import Mapping, Sequence
from typing import Annotated, Any, ClassVar, Literal, Self

from pydantic import BeforeValidator, Field, ValidationError, model_validator

from passado.core.errors import DuelFileError
from passado.core.fields import (
    AS_NUMBER,
    CARD_RANK_SPELLINGS,
    SUIT_SPELLINGS,
    Ability,
    CardRank,
    Flag,
    Name,
    Section,
    SuitName,
    between,
    described,
    fold_keys,
    keyed_by,
    one_of,
    spelt,
)
from passado.core.state import MOST_SEATS
from passado.core.text import quote
from passado.core.validation import complaint
from passado.games.policies import STYLES

Faces = Literal["ranked", 11, 10]
Ace = Literal["high", "level", "low"]
FightName = Literal["fencing", "fisticuffs", "gunfight"]
TestName = Literal["cut", "hand", "perception"]
GunCards = Literal["hand", "deck"]
Damage = Literal["injuries", "wounds"]
HarmRank = Literal["A", "B", "C", "D", "E", "F"]
BotName = Annotated[str, Field(json_schema_extra={"enum": [*STYLES]}), BeforeValidator(one_of(*STYLES))]
SuitOrder = Annotated[
    list[Annotated[SuitName, spelt(SuitName, SUIT_SPELLINGS)]], Field(min_length=4, max_length=4)
]
Wounds = Annotated[list[Annotated[int, between(0, 99), AS_NUMBER]], Field(min_length=3, max_length=3)]


class Part(Section):
    """A section of a set-up, which can say where a stray key belongs."""

    game: ClassVar[str] = ""

    @classmethod
    def _misplaced(cls, key: str) -> str | None:
        homes = [(part.game, place) for part, place in PLACES.items() if key in part.model_fields]
        for game, place in homes:
            if game == cls.game:
                return f"{quote(key)} belongs {place}"
        if homes:
            return f'{quote(key)} is a field of the other game, rules = "{homes[0][0]}"'
        return '"moves" belongs under [record]' if key == "moves" else None


class Options(Part):
    first: Annotated[int, between(1, MOST_SEATS), AS_NUMBER] | None = described(
        "Who starts", "The seat that starts with the offence or the initiative, with no test.", default=None
    )
    to_hits: Annotated[int, between(1, 20), AS_NUMBER] | None = described(
        "Touches", "A fighter who takes this many hits is out. 1 is first blood.", default=None
    )
    hints: Flag = described(
        "Hints", "Players may ask the fencing master for a hint.", rare=True, default=True
    )


class Fighter(Part):
    name: Name = described("Name", "What the story calls this fighter.")
    team: Name | None = described("Team", "Allies share one.", rare=True, default=None)
    bot: BotName | None = described("Bot", "The computer plays this seat.", default=None)
    injuries: Annotated[int, between(0, 14), AS_NUMBER] = described(
        "Injuries", "Hits brought into the duel.", rare=True, default=0
    )


class FeintOptions(Options):
    game = "feint"

    faces: Annotated[Faces, spelt(Faces)] = described(
        "Face cards", "Jack, queen and king are ranked 11 to 13, or all count the same.", default="ranked"
    )
    ace: Annotated[Ace, spelt(Ace)] = described(
        "Ace", "One more than a king, the same as a king, or 1.", rare=True, default="high"
    )
    suit_order: SuitOrder | None = described(
        "Suit order",
        "The four suits, best first. Equal totals go to the better suit.",
        rare=True,
        default=None,
    )
    show_unused: Flag = described(
        "Show unused cards", "Played cards that were not compared are turned up.", rare=True, default=False
    )

    @model_validator(mode="after")
    def _check(self) -> Self:
        if self.suit_order and len(set(self.suit_order)) < 4:
            raise ValueError("suit_order must name each of the four suits once")
        return self


class FeintFighter(Fighter):
    game = "feint"

    skill: Annotated[int, between(-10, 10), AS_NUMBER] = described("Skill", "Added to every card.", default=0)
    stamina: Annotated[int, between(-3, 10), AS_NUMBER] = described(
        "Stamina", "Added to the starting hand of 5.", default=0
    )
    suit_bonus: Annotated[
        dict[SuitName, Annotated[int, between(-10, 10), AS_NUMBER]], keyed_by(SuitName, SUIT_SPELLINGS)
    ] = described("Suit bonus", "Added to cards of a suit.", rare=True, default={})
    rank_bonus: Annotated[
        dict[CardRank, Annotated[int, between(-15, 15), AS_NUMBER]], keyed_by(CardRank, CARD_RANK_SPELLINGS)
    ] = described("Rank bonus", "Added to cards of a rank.", rare=True, default={})


class FalkensteinOptions(Options):
    game = "falkenstein"

    fight: Annotated[FightName, spelt(FightName)] = described(
        "Fight", "With blades, with fists or with guns.", default="fencing"
    )
    initiative: Annotated[TestName, spelt(TestName)] = described(
        "Initiative",
        "Cut the deck, bid a card from hand or, in a gunfight, test perception.",
        rare=True,
        default="cut",
    )
    damage: Annotated[Damage, spelt(Damage)] = described(
        "Damage", "Hits only injure, or they also take wounds from health.", rare=True, default="injuries"
    )
    strict_stop_hit: Flag = described(
        "Strict stop hit",
        "A stop hit needs a hand with no spade and none of the line.",
        rare=True,
        default=False,
    )
    free_grapple: Flag = described(
        "Free grapple", "A side may grapple on its turn, with no joker.", rare=True, default=False
    )
    gun_cards: Annotated[GunCards, spelt(GunCards)] = described(
        "Gun cards", "Shots and dodges are played from hand, or cut from the deck.", rare=True, default="hand"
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


class FalkensteinFighter(Fighter):
    game = "falkenstein"

    fencing: Ability = described("Fencing", "The skill of a fencing fight.", default="average")
    fisticuffs: Ability = described(
        "Fisticuffs", "The skill of a brawl, and of the disarmed.", default="average"
    )
    marksmanship: Ability = described(
        "Marksmanship", "The skill of a gunfight.", rare=True, default="average"
    )
    gunslinger: Ability | None = described(
        "Gunslinger", "Used in a gunfight where it is the better.", rare=True, default=None
    )
    athletics: Ability = described("Athletics", "Dodges shots.", rare=True, default="average")
    physique: Ability = described(
        "Physique", "Grapples, and wounds without a weapon.", rare=True, default="average"
    )
    perception: Ability = described(
        "Perception", "Can win a gunfight's initiative.", rare=True, default="average"
    )
    count: Annotated[int, between(1, 12), AS_NUMBER] = described("Count", "2 or more make a mob.", default=1)
    unarmed: Flag = described("Unarmed", "Brings only fists to a fencing fight.", rare=True, default=False)
    health: Annotated[int, between(1, 30), AS_NUMBER] = described(
        "Health", "The wounds that it takes to fell each member.", rare=True, default=5
    )
    wounds_taken: Annotated[int, between(0, 359), AS_NUMBER] = described(
        "Wounds taken", "Wounds brought into the fight.", rare=True, default=0
    )
    weapon: Weapon | None = described("Weapon", "Needed where hits deal wounds.", rare=True, default=None)


class BaseSetup(Part):
    rules: str
    title: Name | None = described("Title", "What the duel is called.", default=None)
    options: Options
    fighters: Sequence[Fighter]

    @model_validator(mode="after")
    def _check_seats(self) -> Self:
        seats = len(self.fighters)
        if not 2 <= seats <= MOST_SEATS:
            raise ValueError(f"a duel needs 2 to {MOST_SEATS} [[fighters]], and this has {seats}")
        if (self.options.first or 1) > seats:
            raise ValueError(f"first = {self.options.first}, but there are only {seats} fighters")
        if len(set(self.teams)) < 2:
            raise ValueError("all the fighters are on one team, and a duel needs two teams")
        check_names([fighter.name for fighter in self.fighters])
        return self

    @property
    def teams(self) -> list[str | int]:
        """For each seat, a value that its allies share."""
        return [
            fighter.team.casefold() if fighter.team else seat for seat, fighter in enumerate(self.fighters)
        ]

    @property
    def bots(self) -> dict[int, str]:
        """The bot of each seat that has one. Seats count from 1."""
        return {seat: fighter.bot for seat, fighter in enumerate(self.fighters, 1) if fighter.bot}

    def with_bots(self, bots: Mapping[int, str | None]) -> Self:
        data = self.as_dict()
        for seat, bot in bots.items():
            data["fighters"][seat - 1]["bot"] = bot
        return self.model_validate(data)

    def with_options(self, **options: object) -> Self:
        data = self.as_dict()
        return self.model_validate(data | {"options": data["options"] | options})

    def as_dict(self) -> dict[str, Any]:
        """The clean form, with the defaults left out."""
        return {"rules": self.rules, "options": {}} | self.model_dump(exclude_defaults=True)


class FeintSetup(BaseSetup):
    game = "feint"

    rules: Literal["feint"]
    options: FeintOptions = Field(default_factory=FeintOptions)
    fighters: list[FeintFighter] = Field(max_length=MOST_SEATS)


class FalkensteinSetup(BaseSetup):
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


Setup = FeintSetup | FalkensteinSetup
SETUPS: dict[str, type[Setup]] = {"feint": FeintSetup, "falkenstein": FalkensteinSetup}
PLACES: dict[type[Part], str] = {
    FeintOptions: "under [options]",
    FeintFighter: "under a [[fighters]]",
    FeintSetup: "at the top of the file",
    FalkensteinOptions: "under [options]",
    FalkensteinFighter: "under a [[fighters]]",
    FalkensteinSetup: "at the top of the file",
}


def check_names(names: list[str]) -> None:
    folded = [name.casefold() for name in names]
    for name, key in zip(names, folded, strict=True):
        if re.fullmatch(r"gm|p[1-6]", key):
            raise ValueError(f"the name {quote(name)} is kept for a seat or the game master: choose another")
        if folded.count(key) > 1:
            raise ValueError(f"two fighters have the name {quote(name)}: names must differ by more than case")


def read_setup(data: Mapping[str, Any]) -> Setup:
    """Check a set-up, as typed, or raise `DuelFileError`."""
    # Imported here because building the opening state needs the models above.
    from passado.formats.opening import opening_state

    try:
        table = fold_keys(data)
        if "rules" not in table:
            raise ValueError('the file does not name its game: begin with rules = "feint" or "falkenstein"')
        rules = str(one_of(*SETUPS)(table["rules"]))
        setup = SETUPS[rules].model_validate(table | {"rules": rules})
        opening_state(setup)
    except ValidationError as error:
        raise DuelFileError(complaint(error.errors()[0])) from None
    except ValueError as error:
        raise DuelFileError(str(error)) from None
    return setup


def stand_ins(rules: str) -> list[dict[str, Any]]:
    """Two fighters who suit any house rules, so that those can be checked on their own."""
    arms = {"weapon": {"wounds": [1, 1, 1]}} if rules == "falkenstein" else {}
    return [{"name": name} | arms for name in ("One", "Other")]
