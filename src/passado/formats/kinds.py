"""What our three kinds of file share: a version, and a way to tell one from another."""

from enum import StrEnum
from typing import Any, Final

from passado.core.errors import DuelFileError
from passado.core.fields import fold_keys, number
from passado.core.text import quote

FORMAT: Final = 1
ROSTER_KEYS: Final = {"characters", "house_rules"}


class Kind(StrEnum):
    DUEL = "a duel file"
    CHARACTER = "a character file"
    ROSTER = "a roster"


USES = {
    Kind.DUEL: "play it with `passado play`, or open it in the form for a new duel",
    Kind.CHARACTER: 'name it under a duel file\'s [[fighters]] as character = "FILE", or add it to a roster',
    Kind.ROSTER: "import it on the Roster page of `passado serve`",
}


def kind_of(table: dict[str, Any]) -> Kind | None:
    """Told from the keys at the top, which must be in their clean form."""
    if table.keys() & ROSTER_KEYS and "rules" not in table:
        return Kind.ROSTER
    if table.keys() & {"rules", "fighters", "record", "options"}:
        return Kind.DUEL
    return Kind.CHARACTER if "name" in table else None


def wrong_kind(found: Kind, wanted: str) -> DuelFileError:
    return DuelFileError(f"this is {found}, not {wanted}: {USES[found]}")


def top_level(data: dict[str, Any], *wanted: Kind) -> dict[str, Any]:
    """The file's keys in their clean form, once its kind and its format are known to be ones that we read."""
    table = folded(data)
    if (found := kind_of(table)) and found not in wanted:
        raise wrong_kind(found, " or ".join(wanted))
    version = number(table.pop("format", FORMAT))
    if type(version) is not int or version < 1:
        raise DuelFileError(f"format {quote(version)} is not known: write format = {FORMAT}")
    if version > FORMAT:
        raise DuelFileError(
            f"format {version} is newer than this release, which reads {FORMAT}: upgrade Passado"
        )
    return table


def folded(table: dict[str, Any]) -> dict[str, Any]:
    try:
        return fold_keys(table)
    except ValueError as error:
        raise DuelFileError(str(error)) from None
