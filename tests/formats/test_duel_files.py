import os

import pytest

import passado
from passado.engine.referee import replay
from passado.formats import duel_files
from passado.formats.toml import decode

FEINT = """rules = "feint"
title = "Café"
[options]
first = 1
faces = 11
to_hits = 3
[[fighters]]
name = "Zoë"
rank_bonus = { Q = 1 }
[[fighters]]
name = "Sir Hal"
[record]
moves = [
  "p1 draws 10D 4S QC JD AH",
  "p2 draws 9C 4D QS 10H 2C",
  "p1 attacks 10D QC",
  "p2 parries 10H QS",
  "p1 feints",
]
"""
CLEAN = {"feint": FEINT, "falkenstein": duel_files.example_text("worked-examples").replace("Han Ping", "Zoë")}
WAYS = {
    "utf-8 with a mark": lambda text: text.encode("utf-8-sig"),
    "utf-16": lambda text: text.encode("utf-16"),
    "utf-16, big end first, no mark": lambda text: text.encode("utf-16-be"),
    "utf-16, no mark": lambda text: text.encode("utf-16-le"),
    "windows-1252": lambda text: text.encode("cp1252"),
    "crlf": lambda text: text.replace("\n", "\r\n").encode(),
    "cr": lambda text: text.replace("\n", "\r").encode(),
    "upper case": lambda text: text.upper().encode(),
    "one header in another case": lambda text: text.replace("[[fighters]]", "[[Fighters]]", 1).encode(),
    "hard spaces": lambda text: text.replace(" ", "\u00a0 ").encode(),
    "zero-width spaces": lambda text: text.replace(" ", " \u200b").encode(),
    "blank moves": lambda text: text.replace('",\n  "p', '", " ",\n  "p').encode(),
    "emoji suits": lambda text: text.replace("10D", "10♦\ufe0f").encode(),
    "short tens": lambda text: text.replace("10D", "td").encode(),
    "names": lambda text: text.replace('"p2 ', '"sir  HAL ' if "Hal" in text else '"ZOE\u0308 ').encode(),
    "numbers in quotes": lambda text: (
        text.replace("first = 1", 'first = " 1"').replace("= 11", '= "11"').encode()
    ),
    "hyphens in keys": lambda text: text.replace("_", "-").encode(),
}


def result(data):
    referee = replay(*duel_files.parse(data, "duel.toml"))
    return referee.moves, referee.state, [name.casefold() for name in referee.names]


def complaint(data):
    with pytest.raises(passado.DuelFileError) as caught:
        result(data if isinstance(data, bytes) else data.encode())
    return str(caught.value)


@pytest.mark.parametrize("game", CLEAN)
@pytest.mark.parametrize("way", WAYS)
def test_a_file_reads_the_same_however_it_was_saved(game, way):
    assert result(WAYS[way](CLEAN[game])) == result(CLEAN[game].encode())


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("faces = 11", "show_unused = TRUE", "line 5"),
        ("faces = 11", "show_unused = True", "write true"),
        ("faces = 11", "ace = low", 'write "low"'),
        ("faces = 11", "faces = 12", "ranked, 11 or 10"),
        ("faces = 11", "FIRST = 2", "twice"),
        ("faces = 11", "skill = 2", "belongs under a [[fighters]]"),
        ("faces = 11", 'fight = "gunfight"', "falkenstein"),
        ("faces = 11", 'suit_order = ["c", "c", "d", "h"]', "each of the four"),
        ("first = 1", "first = true", "not a whole number"),
        ("first = 1", "first = 3", "only 2 fighters"),
        ("first = 1", "first = " + "9" * 5000, "too many digits"),
        ("first = 1", "first = 0x" + "f" * 6000, "too many digits"),
        ('"p1 feints"', '"gm yields"', "only a fighter"),
        ('"p1 feints"', '"p1 grants p1 +2"', "only the game master"),
        ("attacks 10D", "attacks high 10D", "upper, middle and lower"),
        ("first = 1", "first = " + "[" * 5000, "nested"),
        ("first = 1", "a." * 5000 + "b = 1", "dotted"),
        ("Q = 1", "Z = 1", '"Z" is not known'),
        ("rank_bonus = { Q = 1 }", "injuries = 5", "fewer than the hand of 5"),
        ("rank_bonus = { Q = 1 }", 'bot = "os:system"', "bot"),
        ('"Zoë"', '"SIR hal"', "differ by more than case"),
        ('"Zoë"', '"GM"', "kept for"),
        ('"Zoë"', f'"{"x" * 81}"', "80"),
        ('rules = "feint"', "", "name its game"),
        ("moves =", "movs =", 'did you mean "moves"'),
        ('"p1 feints"', "7", "move 5"),
        ('"p1 feints"', '"p1 fients"', 'did you mean "feints"'),
        ('"p1 feints"', '"p3 feints"', "nobody"),
        ('"p1 feints"', f'"p1 says {"x" * 501}"', "500"),
        ("10D QC", "10D 10D", "twice"),
        ('10H QS",', '10H QS"', "comma"),
    ],
    ids=lambda text: text[:30],
)
def test_a_mistake_is_named(old, new, cause):
    message = complaint(FEINT.replace(old, new))
    assert cause in message and len(message) < 400


def test_limits_and_other_kinds_of_file():
    assert "5 MB" in complaint(FEINT + " " * 6_000_000)
    assert "100,000" in complaint(FEINT.replace('"p1 feints",', '"p1 says a",' * 100_000))
    assert "PDF" in complaint(b"%PDF-1.7")
    assert "JSON" in complaint('{"name": "Anne"}')
    assert "not text" in complaint(bytes(range(256)))
    assert "not text" in complaint(b"PK\x03\x04\x14\x00\x00\x00\x08\x00")


@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"]
)
def test_a_short_file_keeps_its_accents(encoding):
    names = ["Zoë", "É", "José", "Weiß", "Renée d’Ürfé", "½ pint", "coding: cp1252 é"]
    for name in names + (["张飞", "Иван", "Łukasz", "🗡️ Bob"] if encoding != "cp1252" else []):
        for text in f'name = "{name}"\n', f'name = "{name}" \n':  # an even length could be UTF-16
            assert decode(text.encode(encoding)) == text


@pytest.mark.parametrize(
    "name", ["upper", "10D", "p1 attacks", "gm says", "says", "P2 Junior", "[[fighters]]"]
)
def test_an_awkward_name_never_changes_what_a_record_means(name, tmp_path):
    setup, moves = duel_files.parse(CLEAN["falkenstein"].replace("Zoë", name).encode(), "duel.toml")
    passado.Duel(setup, moves).save(tmp_path / "duel.toml")
    assert (
        passado.load(tmp_path / "duel.toml").moves[: len(moves)] == result(CLEAN["falkenstein"].encode())[0]
    )


def test_joker_is_whichever_is_free_or_in_hand():
    setup, _ = duel_files.read("worked-examples")
    moves = [
        "p1 draws joker X1 2C 3C 4C",
        "p2 draws X2 2C 3C 4C 5C",
        "p1 attacks upper joker",
        "p2 defends joker",
    ]
    assert replay(setup, moves).moves[::3] == ["p1 draws 2C 3C 4C X1 X2", "p2 defends X2"]


def test_a_failed_save_leaves_the_old_file(tmp_path, monkeypatch):
    def full_disk(_):
        raise OSError(28, "No space left on device")

    path = tmp_path / "duel.toml"
    path.write_text("precious")
    monkeypatch.setattr(os, "fsync", full_disk)
    with pytest.raises(passado.DuelFileError, match="No space left"):
        passado.load("feint").save(path)
    assert [(each.name, each.read_text()) for each in tmp_path.iterdir()] == [("duel.toml", "precious")]


@pytest.mark.parametrize("name", ["José™", "Œil José™", "Ã©"])
def test_an_odd_name_in_utf_8_is_never_taken_for_windows_1252(name):
    assert decode(f'name = "{name}"'.encode()) == f'name = "{name}"'


def test_whatever_is_accepted_can_be_saved_and_read_back(tmp_path, monkeypatch):
    monkeypatch.setattr(duel_files, "MOST_MOVES", 20)
    setup, path = duel_files.read("feint")[0], tmp_path / "full.toml"
    passado.Duel(setup, ["p1 says Ha!"] * 20).save(path)
    assert passado.load(path).view().ended == "ruling"
    with pytest.raises(passado.DuelFileError, match="21 moves"):
        passado.Duel(setup, ["p1 says Ha!"] * 21)


def test_a_record_that_only_fits_as_it_was_typed_is_refused():
    with pytest.raises(passado.DuelFileError, match="5 MB"):
        passado.Duel(duel_files.read("feint")[0], [f"p1 says {'é' * 500}"] * 5300)
