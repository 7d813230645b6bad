"""The import from Foundry. Every export here is synthetic: see samples/README.md."""

import json
from contextlib import suppress
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from passado.adapters.foundry import import_actor
from passado.core.errors import DuelFileError

SAMPLES = Path(__file__).parents[1] / "samples/characters"
ACTOR = (SAMPLES / "actor.json").read_text(encoding="utf-8")
HELENE = {
    "name": "Hélène de Vaux",
    "fencing": "extraordinary",
    "marksmanship": "good",
    "gunslinger": "great",
    "athletics": "great",
    "health": 7,
    "weapon": {"name": "Rapière", "wounds": [4, 5, 6], "harm_rank": "C"},
}


def actor(*items, **system):
    return import_actor(
        json.dumps({"name": "A", "type": "character", "system": system, "items": items}).encode()
    )


def ability(name, level="AV", of=None):
    system = {"own": {"level": level}, "isSpecialization": bool(of), "specializationOf": of}
    return {"name": name, "type": "ability", "system": system}


@pytest.mark.parametrize(
    "data",
    [
        ACTOR.encode(),
        ACTOR.encode("utf-8-sig"),
        ACTOR.encode("utf-16"),
        ACTOR.replace("\n", "\r\n").encode("cp1252"),
        f"[{ACTOR}]".encode(),
        ACTOR.replace('"system"', '"data"').encode(),
        ACTOR.replace("Escrime", " ESCRIME.").replace('"EXT"', '"ｅｘｔ"').replace(": 7", ': "7"').encode(),
    ],
    ids=range(7),
)
def test_an_export_reads_the_same_however_it_was_saved(data):
    assert import_actor(data).character.as_dict() == HELENE


def test_an_older_export_in_portuguese():
    fields = import_actor((SAMPLES / "old-actor.json").read_bytes()).character.as_dict()
    ranks = {"fencing": "good", "physique": "exceptional", "perception": "poor"}
    assert fields == {"name": "João Brandão", "health": 6} | ranks


def test_the_account_names_what_was_left_out_but_never_the_secrets():
    imported = import_actor(ACTOR.encode())
    assert "fencing: extraordinary (Escrime)" in imported.taken
    assert all(
        word in " ".join(imported.left_out) for word in ("Charisme", "Ombrelle", "possession", "wounds")
    )
    assert "SECRET" in ACTOR and "SECRET" not in repr(imported)


@pytest.mark.parametrize(
    ("others", "rank"),
    [
        ([ability("Swords", "GD")], "great"),
        ([ability("Swords", "EXT")], "extraordinary"),
        ([ability("Swords", of="Arms"), ability("Arms", "GD")], "exceptional"),
        ([], "poor"),
        ([ability("Swords", of="Fencing")], "average"),
    ],
)
def test_a_specialisation_is_one_rank_above_its_ability(others, rank):
    assert actor(ability("Fencing", "PR", of="swords"), *others).character.fencing == rank


def weapon(name, sort, wounds=(1, 2, 3), **system):
    boxes = dict(zip(("woundsPartial", "woundsFull", "woundsHigh"), wounds, strict=True))
    return {"name": name, "type": "weapon", "sort": sort, "system": boxes | system}


def test_the_first_blade_and_the_first_gun_go_by_the_sheets_order():
    blades = weapon("Dagger", 300), weapon("Sabre", 200, effectiveRange=None)
    guns = weapon("Rifle", 500, effectiveRange=100), weapon("Pistol", 100, effectiveRange="20")
    imported = actor(*blades, *guns, ability("Gunslinging", "GD"))
    character = imported.character
    assert (character.weapon.name, character.gun.name, character.gunslinger) == ("Sabre", "Pistol", "good")
    assert '"Dagger", "Rifle"' in " ".join(imported.left_out)


@pytest.mark.parametrize(
    ("ammunition", "shots", "said"),
    [
        (2, 2, "its shots: 2"),
        ("20", 20, "its shots: 20"),
        (50, 20, "and not 50"),
        (None, 1, "thrown"),
        ("", 1, "thrown"),
    ],
)
def test_a_gun_has_as_many_shots_as_it_holds(ammunition, shots, said):
    imported = actor(weapon("Pistol", 0, effectiveRange=20, ammunition_max=ammunition))
    assert imported.character.gun.shots == shots and said in imported.taken[-1]


def test_ammunition_that_is_no_number_is_reported():
    imported = actor(weapon("Pistol", 0, effectiveRange=20, ammunition_max="lots"))
    assert imported.character.gun.name == "Pistol" and '"lots"' in " ".join(imported.left_out)


def test_a_gun_is_taken_before_a_thrown_weapon():
    arms = weapon("Knife", 1, effectiveRange=5), weapon("Pistol", 2, effectiveRange=20, ammunition_max=2)
    assert actor(*arms).character.gun.name == "Pistol"


def test_one_empty_box_of_wounds_counts_0_and_is_reported():
    imported = actor(weapon("Cane", 0, (None, 1, 2)))
    assert imported.character.weapon.wounds == [0, 1, 2]
    assert 'the partial wounds of "Cane" are empty, and count 0' in imported.left_out


def test_what_a_character_cannot_hold_is_left_out_with_the_reason():
    pistol = {"name": "Pistol", "type": "weapon", "system": {"woundsPartial": "1d6", "harmRank": "Z"}}
    imported = actor(
        ability("Tir", "SUPERB"), ability("Briga", "GD"), ability("Pugilat", "GR"), pistol, health={"max": 99}
    )
    assert imported.character.as_dict() == {"name": "A", "fisticuffs": "good", "weapon": {"name": "Pistol"}}
    for cause in ('"Tir", because its rank', '"Pugilat", because', '"99" is too high', '"1d6"', '"Z"'):
        assert cause in " ".join(imported.left_out)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ('{"name": "Chest", "type": "loot"}', 'of type "loot"'),
        ('{"name": "A", "type": "character", "_stats": {"systemId": "dnd5e"}}', 'game system "dnd5e"'),
        ('{"name": "A", "type": "character", "items": {"a": 1}}', '"items" is not a list'),
        ('{"version": 3}', 'JSON with no "type"'),
        ("[{}, {}]", "a JSON list of 2 things"),
        ('{"hostNotes": "SECRET" oops}', "line 1, column 24: this is not valid JSON"),
        ('"hostNotes": "SECRET"}', "text that is not JSON"),
        ("[" * 100_000, "nested too deeply"),
        ("<html>", "HTML or XML"),
        ("%PDF-1.7", "text that is not JSON"),
        (" ", "the file is empty"),
    ],
    ids=range(11),
)
def test_other_files_are_called_what_they_are(text, cause):
    with pytest.raises(DuelFileError, match=cause) as refusal:
        import_actor(text.encode())
    assert "SECRET" not in str(refusal.value)


def places(node):
    for key in node if isinstance(node, dict) else range(len(node)):
        yield node, key
        if isinstance(node[key], dict | list):
            yield from places(node[key])


SCALARS = st.none() | st.booleans() | st.integers() | st.floats() | st.text()


@settings(deadline=None, max_examples=200, derandomize=True, database=None)
@given(st.data(), SCALARS | st.lists(SCALARS) | st.dictionaries(st.text(), SCALARS))
def test_no_value_anywhere_in_an_export_crashes_it(data, value):
    export = json.loads(ACTOR)
    spots = list(places(export))
    node, key = spots[data.draw(st.integers(0, len(spots) - 1))]
    node[key] = value
    with suppress(DuelFileError):
        assert import_actor(json.dumps(export).encode()).character.name
