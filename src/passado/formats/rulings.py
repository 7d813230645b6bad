"""The notation of the game master's rulings, and of words spoken at the table."""

from typing import Final

from pydantic import ValidationError

from passado.core.errors import MalformedMoveError
from passado.core.fields import number
from passado.core.moves import NOBODY, Seat
from passado.core.state import Rank, Ruling, RulingKind, Trait
from passado.core.text import listing, quote
from passado.core.validation import cause_of
from passado.formats.lines import RulingLine
from passado.games import GAMES

LONGEST_SAYING: Final = 500
LARGEST_GRANT: Final = 10
MOST_WOUNDS: Final = 30
RULINGS = {kind.name.lower(): kind for kind in RulingKind}
TRAITS = {trait.name.lower(): trait for trait in Trait}


def nothing_more(words: list[str]) -> None:
    if words:
        raise MalformedMoveError(f"{quote(' '.join(words))} is left over at the end of the move: remove it")


def spoken(words: list[str], what: str) -> str:
    text = " ".join(words)
    if not text:
        raise MalformedMoveError(f"{what} needs some words")
    if len(text) > LONGEST_SAYING:
        raise MalformedMoveError(
            f"{what} takes at most {LONGEST_SAYING} characters, and this has {len(text)}"
        )
    return text


def read_terms(kind: RulingKind, seat: Seat, words: list[str]) -> RulingLine:
    """The part of a ruling that follows the fighter."""
    if kind == RulingKind.GRANTS:
        bonus = number(words[0]) if words else None
        if not isinstance(bonus, int) or abs(bonus) > LARGEST_GRANT:
            limits = f"-{LARGEST_GRANT} to +{LARGEST_GRANT}"
            raise MalformedMoveError(
                f"a grant is {limits}, then a reason: gm grants p1 +2 has the high ground"
            )
        return RulingLine(Ruling(kind, seat, 0, bonus), spoken(words[1:], "a reason") if words[1:] else "")
    if kind == RulingKind.WOUNDS:
        wounds = number(words[0]) if len(words) == 1 else None
        if not isinstance(wounds, int) or abs(wounds) > MOST_WOUNDS:
            raise MalformedMoveError(f"wounds takes -{MOST_WOUNDS} to +{MOST_WOUNDS}: gm wounds p2 3")
        return RulingLine(Ruling(kind, seat, 0, wounds))
    if kind == RulingKind.SETS:
        if len(words) != 2:
            raise MalformedMoveError("sets takes one field and its value: gm sets p2 count 5")
        if (name := words[0].casefold()) not in TRAITS:
            raise MalformedMoveError(f"{quote(name)} cannot be set: use {listing(TRAITS)}")
        return RulingLine(Ruling(kind, seat, TRAITS[name], read_value(name, words[1])))
    nothing_more(words)
    return RulingLine(Ruling(kind, seat))


def read_value(field: str, word: str) -> int:
    """A ruling's value, checked by the same field that checks a set-up."""
    fighter = next(game.fighter for game in GAMES.values() if field in game.settable)
    try:
        value = getattr(fighter.model_validate({"name": "-", field: word}), field)
    except ValidationError as error:
        raise MalformedMoveError(f"{field}: {cause_of(error.errors()[0])}") from None
    return Rank[value.upper()].value if isinstance(value, str) else int(value)


def write_value(trait: int, value: int) -> str:
    if trait <= Trait.PERCEPTION:
        return Rank(value).name.lower()
    return str(bool(value)).lower() if trait == Trait.UNARMED else str(value)


def write_ruling(ruling: Ruling) -> str:
    words = [RulingKind(ruling.kind).name.lower()]
    if ruling.seat != NOBODY:
        words.append(f"p{ruling.seat + 1}")
    if ruling.kind == RulingKind.GRANTS:
        words.append(f"{ruling.value:+}")
    if ruling.kind == RulingKind.WOUNDS:
        words.append(str(ruling.value))
    if ruling.kind == RulingKind.SETS:
        words += [Trait(ruling.trait).name.lower(), write_value(ruling.trait, ruling.value)]
    return " ".join(words)
