"""A Castle Falkenstein actor, as Foundry VTT exports it, made into a character.

Only named fields are ever read, and no message quotes the file, so the game master's notes cannot get out.
"""

import json
import unicodedata
from collections import Counter
from dataclasses import dataclass, field
from typing import Any, get_args

from passado.core.errors import DuelFileError
from passado.core.fields import RANK_ABBREVIATIONS, RankName, number, truth
from passado.core.text import counted, quote, tidy
from passado.formats.characters import Character, read_character
from passado.formats.kinds import folded, kind_of, wrong_kind
from passado.formats.toml import JSON, decode, parse_toml
from passado.games.falkenstein.options import MOST_SHOTS

RANKS: tuple[str, ...] = get_args(RankName)
TRANSLATIONS = {
    "fencing": ("escrime", "esgrima"),
    "fisticuffs": ("pugilat", "briga"),
    "marksmanship": ("tir", "tiro"),
    "gunslinger": ("gunslinging",),
    "athletics": ("athletisme", "atletismo"),
    "physique": ("compleicao fisica",),
    "perception": ("percepcao",),
}
ABILITIES = {word: ours for ours, theirs in TRANSLATIONS.items() for word in (ours, *theirs)}
FIELDS = ("name", *TRANSLATIONS, "health", "weapon", "gun")  # all that an export can say of a character
WANTED = "a Foundry actor"
HOW = "in Foundry, right-click the actor and choose Export Data"


@dataclass
class Imported:
    """A character, with an account of what went into it."""

    fields: dict[str, Any]
    taken: list[str] = field(default_factory=list)
    left_out: list[str] = field(default_factory=list)

    @property
    def character(self) -> Character:
        return read_character(self.fields)

    def take(self, fields: dict[str, Any], account: str) -> None:
        """Take these fields if a character can hold them, and otherwise say why not."""
        try:
            read_character(self.fields | fields)
        except DuelFileError as error:
            self.left_out.append(str(error))
        else:
            self.fields |= fields
            self.taken.append(account)


def import_actor(data: bytes) -> Imported:
    actor = read_actor(data)
    imported = Imported({"name": read_character({"name": text(actor, "name")}).name})
    items = at(actor, "items") or []
    if not isinstance(items, list):
        raise DuelFileError(f'"items" is not a list, as it is in an export: {HOW}')
    items = sorted(items, key=place_on_sheet)
    take_abilities(imported, [item for item in items if type_of(item) == "ability"])
    take_health(imported, system(actor))
    take_arms(imported, [item for item in items if type_of(item) == "weapon"])
    others = Counter(type_of(item) for item in items if type_of(item) not in ("ability", "weapon"))
    imported.left_out += [f"{counted(n, 'item')} of type {quote(kind)}" for kind, n in others.items()]
    imported.left_out.append("notes, pictures and whatever else a fight does not use")
    return imported


def place_on_sheet(item: object) -> int:
    place = number(at(item, "sort"))
    return place if isinstance(place, int) else 0


def read_actor(data: bytes) -> object:
    actor = read_json(data)
    if isinstance(actor, list):
        if len(actor) != 1:
            raise DuelFileError(f"this is a JSON list of {len(actor)} things, not one actor: {HOW}")
        actor = actor[0]
    if not (kind := type_of(actor)):
        raise DuelFileError(f'this is JSON with no "type", not {WANTED}: {HOW}')
    if kind != "character":
        raise DuelFileError(f'this is a Foundry export of type {quote(kind)}; only a "character" can fight')
    game = text(actor, "flags", "exportSource", "system") or text(actor, "_stats", "systemId")
    if game and "falkenstein" not in game.casefold():
        raise DuelFileError(f'this is an actor of the game system {quote(game)}, not "castle-falkenstein"')
    return actor


def read_json(data: bytes) -> object:
    source = decode(data)
    if not source.strip():
        raise DuelFileError("the file is empty")
    try:
        return json.loads(source, strict=False)
    except json.JSONDecodeError as error:
        if not JSON.match(source):
            raise what_else(data) from None
        place = f"line {error.lineno}, column {error.colno}"
        raise DuelFileError(f"{place}: this is not valid JSON ({error.msg}): export it again") from None
    except (RecursionError, ValueError):
        raise DuelFileError("a value is nested too deeply or has too many digits") from None


def what_else(data: bytes) -> DuelFileError:
    try:
        kind = kind_of(folded(parse_toml(data)))
    except DuelFileError:
        kind = None
    what = "HTML or XML" if decode(data).lstrip().startswith("<") else "text that is not JSON"
    return wrong_kind(kind, WANTED) if kind else DuelFileError(f"this is {what}, not {WANTED}: {HOW}")


def take_abilities(imported: Imported, abilities: list[object]) -> None:
    known = {plain(text(item, key)): item for item in reversed(abilities) for key in ("_id", "name")}
    unmatched = []
    for ability in abilities:
        name = text(ability, "name")
        if (ours := ABILITIES.get(plain(name))) is None:
            unmatched.append(quote(name))
        elif ours in imported.fields:
            imported.left_out.append(f"{quote(name)}, because {ours} is given already")
        elif rank := rank_of(ability, known):
            imported.take({ours: rank}, f"{ours}: {rank}" + (f" ({name})" if plain(name) != ours else ""))
        else:
            imported.left_out.append(f"{quote(name)}, because its rank is none of PR, AV, GD, GR, EXC, EXT")
    if unmatched:
        imported.left_out.append(f"abilities that match none of ours: {', '.join(unmatched)}")
    if missing := [ours for ours in TRANSLATIONS if ours not in imported.fields and ours != "gunslinger"]:
        imported.left_out.append(f"not found, so average: {', '.join(missing)}")


def rank_of(ability: object, known: dict[str, object]) -> str | None:
    """A specialisation is one rank above its ability. Where the sheet lacks that, it has a rank of its own."""
    for steps in range(len(RANKS)):
        specialises = truth(at(system(ability), "isSpecialization")) in (True, 1)
        parent = plain(text(system(ability), "specializationOf"))
        if not (specialises and parent and parent in known):
            rank = own_rank(ability)
            return rank and RANKS[min(RANKS.index(rank) + steps, len(RANKS) - 1)]
        ability = known[parent]
    return None  # they specialise each other


def own_rank(ability: object) -> str | None:
    level = plain(text(system(ability), "own", "level") or text(system(ability), "level"))
    return level if level in RANKS else RANK_ABBREVIATIONS.get(level)


def take_health(imported: Imported, sheet: object) -> None:
    if health := text(sheet, "health", "max"):
        imported.take({"health": health}, f"health: {health}")
    else:
        imported.left_out.append("health, which is not given as a number, so 5")
    if text(sheet, "wounds"):
        imported.left_out.append("wounds, which are free text: set injuries or wounds_taken yourself")


def take_arms(imported: Imported, weapons: list[object]) -> None:
    """A character carries the first blade and the first gun on the sheet.

    One that has no wounds, or is thrown, is taken only for want of another.
    """
    others = []
    for weapon in sorted(weapons, key=lambda weapon: (not has_wounds(weapon), is_thrown(weapon))):
        arm = "gun" if has_range(weapon) else "weapon"
        if arm in imported.fields:
            others.append(quote(text(weapon, "name")))
        else:
            take_arm(imported, arm, weapon)
    if others:
        imported.left_out.append(
            f"other weapons, because a character has one blade and one gun: {', '.join(others)}"
        )


def take_arm(imported: Imported, arm: str, weapon: object) -> None:
    def take(fields: dict[str, Any], account: str) -> None:
        imported.take({arm: imported.fields.get(arm, {}) | fields}, account)

    name, harm = text(weapon, "name") or arm.capitalize(), text(system(weapon), "harmRank").strip("-")
    boxes = wounds_of(weapon)
    take({"name": name}, f"{arm}: {name}")
    if has_wounds(weapon):
        wounds = [box or "0" for box in boxes.values()]
        take({"wounds": wounds}, f"its wounds: {'/'.join(wounds)}")
        empty = [degree for degree, box in boxes.items() if not box]
        imported.left_out += [
            f"the {degree} wounds of {quote(name)} are empty, and count 0" for degree in empty
        ]
    else:
        imported.left_out.append(f"the wounds of {quote(name)}, which are not filled in")
    if harm:
        take({"harm_rank": harm}, f"its harm rank: {harm}")
    if arm == "gun":
        shots, why = shots_of(weapon)
        take({"shots": shots}, f"its shots: {shots}{why}")


def shots_of(gun: object) -> tuple[object, str]:
    """With the reason, where they are not what the sheet says."""
    shots = number(text(system(gun), "ammunition_max"))
    if is_thrown(gun):
        return 1, ", as for a thrown weapon, because its ammunition is not filled in"
    if isinstance(shots, int) and shots > MOST_SHOTS:
        return MOST_SHOTS, f", which is the most, and not {shots}"
    return shots, ""


def has_range(weapon: object) -> bool:
    return is_filled_in(text(system(weapon), "effectiveRange"))


def is_thrown(weapon: object) -> bool:
    return has_range(weapon) and not is_filled_in(text(system(weapon), "ammunition_max"))


def wounds_of(weapon: object) -> dict[str, str]:
    return {it: text(system(weapon), f"wounds{it}").rstrip("-") for it in ("partial", "full", "high")}


def has_wounds(weapon: object) -> bool:
    return any(map(is_filled_in, wounds_of(weapon).values()))


def is_filled_in(box: str) -> bool:
    return bool(box.strip("0-"))


def at(node: object, *path: str) -> object:
    """What lies at the end of a path of keys in any letter case, or None."""
    for step in path:
        if not isinstance(node, dict):
            return None
        node = next((value for key, value in node.items() if key.strip().lower() == step.lower()), None)
    return node


def text(node: object, *path: str) -> str:
    value = at(node, *path)
    if isinstance(value, float) and value.is_integer():
        value = int(value)
    return tidy(str(value)) if type(value) in (str, int, float) else ""


def system(document: object) -> object:
    """Older releases of Foundry called it `data`."""
    return at(document, "system") or at(document, "data")


def type_of(document: object) -> str:
    return plain(text(document, "type"))


def plain(name: str) -> str:
    """Without case, accents or a stray full stop."""
    letters = unicodedata.normalize("NFKD", name.casefold())
    return "".join(letter for letter in letters if not unicodedata.combining(letter)).strip(" .:")
