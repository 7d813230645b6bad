"""How a fighter is drawn. It changes no rule."""

import zlib
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import Annotated, Literal, get_args

from pydantic import Field

from passado.core.fields import Section, spelt

Figure = Literal["plain", "woman", "man"]
Hat = Literal["none", "plumed", "tricorne", "shako", "top-hat", "cap"]
Coat = Literal["doublet", "frock-coat", "hussar", "cloak", "shirt"]
Hair = Literal["short", "long", "bun", "bald", "moustache"]
Blade = Literal["rapier", "sabre", "cudgel"]
Colour = Literal["crimson", "navy", "forest", "gold", "violet", "black", "ivory", "brown"]
Complexion = Literal["fair", "blond", "red", "grey", "olive", "tan", "brown", "dark"]

USUAL_COMPLEXIONS: dict[Colour, Complexion] = {
    "crimson": "fair",
    "navy": "tan",
    "forest": "red",
    "gold": "dark",
    "violet": "olive",
    "black": "grey",
    "ivory": "brown",
    "brown": "blond",
}


class LookSetup(Section):
    figure: Annotated[Figure, spelt(Figure)] | None = Field(None, title="Figure")
    hat: Annotated[Hat, spelt(Hat)] | None = Field(None, title="Hat")
    coat: Annotated[Coat, spelt(Coat)] | None = Field(None, title="Coat")
    hair: Annotated[Hair, spelt(Hair)] | None = Field(None, title="Hair")
    blade: Annotated[Blade, spelt(Blade)] | None = Field(None, title="Blade")
    colour: Annotated[Colour, spelt(Colour)] | None = Field(None, title="Colour")
    complexion: Annotated[Complexion, spelt(Complexion)] | None = Field(None, title="Complexion")


@dataclass(frozen=True)
class Look:
    figure: Figure
    hat: Hat
    coat: Coat
    hair: Hair
    blade: Blade
    colour: Colour
    complexion: Complexion


@lru_cache(maxsize=1024)
def look_of(name: str, given: LookSetup | None, seat: int = 0) -> Look:
    """Parts that are not given follow from the name. They guess nobody's sex, and each seat has its colour."""
    number = zlib.crc32(name.encode())
    colour = (given and given.colour) or get_args(Colour)[seat]
    usual = Look(
        figure="plain",
        hat=get_args(Hat)[number % 3],
        coat=get_args(Coat)[number // 3 % 4],
        hair=get_args(Hair)[number // 12 % 2],
        blade=get_args(Blade)[number // 24 % 2],
        colour=colour,
        complexion=USUAL_COMPLEXIONS[colour],
    )
    return replace(usual, **given.model_dump(exclude_none=True)) if given else usual
