"""Character files and rosters, alone and as named by a duel file."""

import shutil
from pathlib import Path

import pytest

import passado
from passado.core.errors import DuelFileError
from passado.formats import characters, duel_files
from passado.formats.setup import read_setup

SAMPLES = Path(__file__).parents[1] / "samples/characters"
GEORGE = (SAMPLES / "george.toml").read_text(encoding="utf-8")
SABRE = {"name": "Sabre", "wounds": [4, 5, 6], "harm_rank": "C"}


def duel_text(rules="falkenstein", fighter='character = "george.toml"', options=""):
    return f'rules = "{rules}"\n[options]\n{options}\n[[fighters]]\n{fighter}\n[[fighters]]\nname = "Han"\n'


@pytest.fixture
def write(tmp_path):
    shutil.copy(SAMPLES / "george.toml", tmp_path)
    shutil.copy(SAMPLES / "roster.toml", tmp_path)

    def write(**parts):
        (tmp_path / "duel.toml").write_text(duel_text(**parts), encoding="utf-8")
        return tmp_path / "duel.toml"

    return write


def first_fighter(path):
    return duel_files.read(path)[0].as_dict()["fighters"][0]


def test_each_game_takes_its_own_fields_from_a_format_1_character(write):
    both = {"name": "Sir George Dacré", "injuries": 1}
    feint = {"skill": 2, "stamina": 1, "suit_bonus": {"hearts": 2}}
    fight = {"fencing": "great", "physique": "good", "health": 7, "weapon": SABRE}
    assert first_fighter(write(rules="feint")) == both | feint
    assert first_fighter(write(rules="Falkenstein")) == both | fight


def test_a_format_1_roster_is_read_and_written_back():
    roster = characters.parse_roster((SAMPLES / "roster.toml").read_bytes())[0]
    assert [(each.name, each.injuries, each.count) for each in roster] == [
        ("Sir George", 2, 1),
        ("The dock gang", 0, 4),
    ]
    for kept in (roster, roster[:1], []):
        assert characters.parse_roster(characters.render_roster(kept).encode())[0] == kept


def test_fields_beside_the_name_override_it_even_back_to_a_default(write):
    fighter = first_fighter(write(fighter='Character = "george.toml"\nFencing = "PR"\ninjuries = 0'))
    assert (fighter["fencing"], fighter["physique"], "injuries" in fighter) == ("poor", "good", False)


def test_a_saved_record_stands_alone(write, tmp_path):
    duel = passado.load(write())
    duel.save(tmp_path / "saved.toml")
    (tmp_path / "george.toml").unlink()
    assert duel_files.parse((tmp_path / "saved.toml").read_bytes(), "saved")[0] == duel.setup


def test_a_path_is_relative_to_the_duel_file_with_either_slash(write, tmp_path):
    (tmp_path / "party").mkdir()
    (tmp_path / "george.toml").rename(tmp_path / "party/george.toml")
    for path in ("party/george.toml", "party\\george.toml"):
        assert first_fighter(write(fighter=f"character = '{path}'"))["health"] == 7


def test_an_upload_is_refused_without_a_look_at_the_disk(monkeypatch):
    monkeypatch.chdir(SAMPLES)
    monkeypatch.setattr(characters, "find", lambda *_: pytest.fail("it looked"))
    with pytest.raises(DuelFileError, match=r"fighter 1: .* an uploaded duel must stand alone"):
        duel_files.parse(duel_text().encode(), "upload")


def test_unarmed_counts_only_in_a_fencing_fight(write, tmp_path):
    (tmp_path / "george.toml").write_text('name = "Bare"\nunarmed = true')
    assert first_fighter(write())["unarmed"]
    assert first_fighter(write(options='fight = "Fisticuffs"')) == {"name": "Bare"}


def test_the_cast_can_be_named_and_can_all_fight_for_wounds(write):
    assert first_fighter(write(fighter='character = "Hussar"'))["weapon"]["name"] == "Sabre"
    footpad, *_, master = cast = list(characters.cast().values())
    assert (footpad.name, master.name) == ("Footpad", "Fencing master")
    for member in cast[1:]:
        for rules, options in (("feint", {}), ("falkenstein", {"damage": "wounds"})):
            fighters = [member.as_fighter(rules, {}), footpad.as_fighter(rules, {})]
            read_setup({"rules": rules, "options": options, "fighters": fighters})


@pytest.mark.parametrize(
    ("value", "cause"),
    [
        ('"goerge.toml"', 'no such file beside the duel file: did you mean "george.toml"'),
        ('"footpda"', 'did you mean "footpad"'),
        ('"roster.toml"', "this is a roster, not a character file"),
        ('"duel.toml"', "this is a duel file, not a character file"),
        ('"."', "no such file"),
        ('"a\\u0000b"', "no such file"),
        (f'"{"x" * 5000}"', "no such file"),
        ("3", "character must name a file"),
    ],
    ids=range(8),
)
def test_a_character_that_cannot_be_had_is_explained(write, value, cause):
    with pytest.raises(DuelFileError, match=f"duel.toml: fighter 1: .*{cause}"):
        duel_files.read(write(fighter=f"character = {value}"))


@pytest.mark.parametrize(
    "data",
    [
        GEORGE.replace("\n", "\r\n").encode("cp1252"),
        GEORGE.encode("utf-16"),
        GEORGE.encode("utf-8-sig"),
        GEORGE.replace('fencing = "great"', 'FENCING = "GR"').replace("= 7", '= "7"').encode(),
        GEORGE.replace("format = 1", "").replace("harm_rank", "harm-rank").encode(),
    ],
    ids=range(5),
)
def test_a_character_reads_the_same_however_it_was_saved(data):
    assert characters.parse_character(data) == characters.parse_character(GEORGE.encode())


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ('name = "A"\nfencng = "good"', 'did you mean "fencing"'),
        ('name = "GM"', "kept for a seat or the game master"),
        ('format = 2\nname = "A"', "newer than this release"),
        ('[[characters]]\nname = "A"\n[[characters]]\nname = "a"', "character 2: two fighters have the name"),
        ('[characters]\nname = "A"', r"write \[\[characters\]\]"),
        ('title = "A"\ncharacters = []', 'unknown field "title"'),
        ('[[characters]]\nname = "A"\n' * 201, "the limit is 200"),
        (duel_text(), "this is a duel file, not a character file or a roster"),
        ('{"name": "A"}', "this is JSON, such as a Foundry export"),
    ],
    ids=range(9),
)
def test_bad_characters_are_explained(text, cause):
    with pytest.raises(DuelFileError, match=cause):
        characters.parse_roster(text.encode())


def test_a_roster_keeps_house_rules_under_their_names():
    roster, named = characters.parse_roster((SAMPLES / "roster-with-house-rules.toml").read_bytes())
    assert roster[0].as_dict()["gun"] == {"name": "Pepperbox", "wounds": [2, 3, 4], "shots": 4}
    assert [(each.name, each.rules) for each in named] == [
        ("Thursday night", "falkenstein"),
        ("Free feints", "feint"),
    ]
    assert named[0].options == {
        "to_hits": 3,
        "strict_spades": True,
        "harm": {"A": [0, 1, 1], "C": [1, 2, "out"]},
    }
    for kept in (roster, []):
        assert characters.parse_roster(characters.render_roster(kept, named).encode()) == (kept, named)


def test_house_rules_are_read_as_people_type_them():
    typed = '[[House-Rules]]\nName = " Ours "\nRules = "FEINT"\n[House-Rules.Options]\nto-hits = "3"\nace = "HIGH"\n'
    ours = {"name": "Ours", "rules": "feint", "options": {"to_hits": 3}}
    assert [each.as_dict() for each in characters.parse_roster(typed.encode())[1]] == [ours]


OURS = '[[house_rules]]\nname = "Ours"\nrules = "feint"\n'


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (OURS + OURS.replace("Ours", "OURS"), 'house rules 2: two sets have the name "OURS"'),
        (OURS + "options = { margin = 2 }", "house rules 1: options: .* other game"),
        (OURS.replace("feint", "fient"), 'did you mean "feint"'),
        (OURS + "option = 1", 'did you mean "options"'),
        (OURS.replace("[[", "[").replace("]]", "]"), r"write \[\[house_rules\]\]"),
        (OURS * 51, "the limit is 50"),
    ],
    ids=["twice", "other game", "no game", "misspelt", "no list", "too many"],
)
def test_bad_house_rules_are_refused_with_the_cause(text, cause):
    with pytest.raises(DuelFileError, match=cause):
        characters.parse_roster(text.encode())
