"""The set-up of a duel, as far as both games share it. Files, forms and sweeps are all checked by these."""

import re
import zlib
from collections.abc import Callable, Collection, Mapping, Sequence
from typing import Annotated, Any, ClassVar, Literal, Self, get_args

from pydantic import BeforeValidator, Field, model_validator

from passado.core.errors import Location
from passado.core.fields import AS_NUMBER, Flag, Name, Section, between, described, one_of, rare, spelt
from passado.core.looks import LookSetup
from passado.core.state import MOST_SEATS
from passado.core.text import as_sentence, isolated, quote
from passado.core.validation import fault

BOTS = {
    "novice": "Keen and hasty, with a beginner's habits that you can learn to read.",
    "bold": "Always strikes with its best card, and never bluffs.",
    "master": "Bluffs, saves its cards and punishes mistakes.",
    "rival": "Counts cards, and learns your habits from one feint duel to the next. Elsewhere it is master.",
    "random": "Plays any legal move: a yardstick more than an opponent.",
}
# Those of the ladders, whose files say how each plays.
STYLES = ("blunt", "showy", "drilled", "sly", "mannered", "proud", "subtle")
BotName = Annotated[str, Field(json_schema_extra={"enum": [*BOTS]}), BeforeValidator(one_of(*BOTS, *STYLES))]
CardsHeld = Literal["dealt", "real"]
Setting = Literal["stair", "deck", "docks", "ballroom", "tavern", "street"]


class SetupSection(Section):
    """A section of a set-up, which can say where a stray key belongs."""

    game: ClassVar[str] = ""
    place: ClassVar[str]

    @classmethod
    def _misplaced(cls, key: str) -> str | None:
        parts = (part for shared in SetupSection.__subclasses__() for part in shared.__subclasses__())
        homes = [part for part in parts if key in part.model_fields]
        for part in homes:
            if part.game == cls.game:
                return f"{quote(key)} belongs {part.place}"
        if homes:
            return f'{quote(key)} is a field of the other game, rules = "{homes[0].game}"'
        return '"moves" belongs under [record]' if key == "moves" else None


class Options(SetupSection):
    place = "under [options]"

    first: Annotated[int, between(1, MOST_SEATS), AS_NUMBER] | None = described(
        "Who starts", "The seat that starts with the offence or the initiative, with no test.", default=None
    )
    to_hits: Annotated[int, between(1, 20), AS_NUMBER] | None = described(
        "Touches", "A fighter who takes this many hits is out. 1 is first blood.", default=None
    )
    hints: Flag = rare("Hints", "Players may ask the fencing master for a hint.", default=True, cosmetic=True)
    setting: Annotated[Setting, spelt(Setting)] | None = described(
        "Setting", "Where it is fought. It changes no rule.", default=None, cosmetic=True
    )


class FighterSetup(SetupSection):
    place = "under a [[fighters]]"
    stand_in: ClassVar[dict[str, Any]] = {}  # fields that suit any options

    name: Name = described("Name", "What the story calls this fighter.")
    team: Name | None = rare("Team", "Allies share one.", default=None)
    bot: BotName | None = described("Bot", "The computer plays this seat.", default=None)
    cards: Annotated[CardsHeld, spelt(CardsHeld)] = rare(
        "Cards",
        "Dealt by Passado, or real ones.",
        "dealt",
        bots_ignore=True,
    )
    injuries: Annotated[int, between(0, 14), AS_NUMBER] = rare(
        "Injuries", "Hits brought into the duel.", default=0
    )
    reserve: Flag = rare("Reserve", "Takes no part until the game master brings them in.", default=False)
    look: LookSetup | None = rare(
        "Look", "How they are drawn. It changes no rule.", default=None, cosmetic=True
    )

    @classmethod
    def fields_for(cls, options: Mapping[str, Any]) -> set[str]:
        """The fields that a fighter may have under these options, which may be as they were typed."""
        return set(cls.model_fields)


class Setup(SetupSection):
    place = "at the top of the file"

    rules: str
    title: Name | None = described("Title", "What the duel is called.", default=None)
    options: Options
    fighters: Sequence[FighterSetup]

    @model_validator(mode="after")
    def _check_seats(self) -> Self:
        seats, starters, first = len(self.fighters), self.starters, self.options.first
        if seats < 2:
            raise fault(
                f"a duel needs 2 to {MOST_SEATS} [[fighters]], and this has {seats}",
                "A duel needs two fighters.",
            )
        for seat, fighter in enumerate(self.fighters[:starters]):
            if fighter.reserve:
                cause = f"{fighter.name} is a reserve, and reserves must stand last, after the other fighters"
                raise fault(cause, f"{cause}.", "fighters", seat, "reserve")
        if starters < 2:
            cause = "a duel needs two fighters who are not in reserve"
            raise fault(cause, as_sentence(cause), "fighters", starters, "reserve")
        if first and first > starters:
            cause = (
                f"{self.names[first - 1]} is a reserve"
                if first <= seats
                else f"there are only {seats} fighters"
            )
            raise fault(f"first = {first}, but {cause}", as_sentence(cause), "options", "first")
        if len(set(self.teams[:starters])) < 2:
            who = "all the fighters" if starters == seats else "all but the reserves"
            cause = f"{who} are on one team, and a duel needs two teams"
            raise fault(cause, as_sentence(cause), "fighters", starters - 1, "team")
        for seat in sorted(self.real_seats & self.bots.keys()):
            cause = f"{self.names[seat - 1]} holds real cards, so no bot can play that seat"
            raise fault(cause, f"{cause}.", "fighters", seat - 1, "cards")
        check_names(self.names, lambda seat: ("fighters", seat, "name"))
        return self

    @property
    def names(self) -> list[str]:
        return [fighter.name for fighter in self.fighters]

    @property
    def told_names(self) -> list[str]:
        """The names as they stand in a sentence."""
        return [isolated(fighter.name) for fighter in self.fighters]

    @property
    def heading(self) -> str:
        first, second, *others = self.names[: self.starters]
        return self.title or (
            f"{first} and {len(others) + 1} others" if others else f"{first} against {second}"
        )

    @property
    def setting(self) -> Setting:
        """With none given, it follows from the names, and so is the same on every replay."""
        settings: tuple[Setting, ...] = get_args(Setting)[:4]  # With more, stored duels would move.
        return self.options.setting or settings[zlib.crc32(" ".join(self.names[:2]).encode()) % len(settings)]

    @property
    def idle(self) -> set[str]:
        """The options and fighters' fields, by their dotted names, that change nothing in this set-up."""
        return set()

    @property
    def starters(self) -> int:
        """How many fighters there are before the reserves."""
        return sum(not fighter.reserve for fighter in self.fighters)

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

    @property
    def real_seats(self) -> set[int]:
        """Those that hold real cards. Seats count from 1."""
        return {seat for seat, fighter in enumerate(self.fighters, 1) if fighter.cards == "real"}

    def with_dealt_cards(self, seats: Collection[int]) -> Self:
        fighters = [
            fighter.model_copy(update={"cards": "dealt"}) if seat in seats else fighter
            for seat, fighter in enumerate(self.fighters, 1)
        ]
        return self.model_copy(update={"fighters": fighters})

    def as_recorded(self) -> Self:
        """What this set-up means where it comes with moves."""
        return self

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


def check_names(names: list[str], field_of: Callable[[int], Location] = lambda _: ()) -> None:
    folded = [name.casefold() for name in names]
    for place, (name, key) in enumerate(zip(names, folded, strict=True)):
        if re.fullmatch(r"gm|p[1-6]", key):
            cause = f"the name {quote(name)} is kept for a seat or the game master: choose another"
        elif key in folded[:place]:
            cause = f"two fighters have the name {quote(name)}: names must differ by more than case"
        else:
            continue
        raise fault(cause, as_sentence(cause), *field_of(place))
