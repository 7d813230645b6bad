"""`passado solve`, on duels with small hands, which take a moment; and what becomes of the result."""

import errno
import json
import shutil
from functools import partial
from io import BytesIO
from pathlib import Path
from random import Random
from zipfile import ZipFile

import pytest
import tomli_w

import passado
from passado.engine.bots import untuned_notice
from passado.games.feint.bots.master import storage
from passado.games.feint.bots.master.book import PARRIES, TABLE
from passado.lab import solver
from passado.lab.solver.feint import solve
from tests.helpers import set_up

SAMPLE = Path(__file__).parents[1] / "samples" / "solved-1"
SMALL = {"stamina": -3}
# Only a beaten telegraph hits here, so the default book has it all wrong.
TOPSY_TURVY = {"telegraph_wins": "swap", "telegraph_loses": "hit", "feint_wins": "swap"}
VARIANT = set_up("feint", SMALL, SMALL | {"skill": 1}, **TOPSY_TURVY)
DOUBLE_HITS = set_up(
    "feint", *[{"stamina": -2}] * 2, feint_wins={"defender": 2}, feint_ties={"defender": 1, "attacker": 2}
)


@pytest.fixture(autouse=True)
def kept(tmp_path, monkeypatch):
    monkeypatch.setenv("PASSADO_SOLVED", str(tmp_path / "solved"))
    monkeypatch.setattr(solve, "DUELS", 10_000)
    return tmp_path / "solved"


@pytest.fixture
def file_of(tmp_path):
    def write(setup):
        (path := tmp_path / "variant.toml").write_text(tomli_w.dumps(setup.as_dict()))
        return path

    return write


def master_plays(setup):
    duel, master = passado.Duel(setup, rng=Random(1)), passado.bot("master", seed=1)
    while not duel.over:
        duel.play(master.choose(duel.view(duel.next)))
    return duel.view().winners


@pytest.mark.slow
def test_a_variant_is_solved_kept_and_then_played_so(run, file_of):
    assert untuned_notice(VARIANT) and solver.reach_of(VARIANT).state == "solvable"
    adapted = passado.odds(file_of(VARIANT), bots=["master", "random"], duels=20_000, seed=1)
    solved = run("solve", file_of(VARIANT), "--json")
    found = json.loads(solved.out)
    assert (solved.status, found["unfinished"]) == (0, 0) and found["seconds"] > 0
    assert found["best_response"] == pytest.approx(0.5, abs=0.015) and found["gain"] < 0.015

    assert untuned_notice(VARIANT) is None and solver.reach_of(VARIANT).state == "solved"
    mirrored = set_up("feint", SMALL | {"skill": 3}, SMALL | {"skill": 2}, ace="low", **TOPSY_TURVY)
    assert solver.reach_of(mirrored) == solver.reach_of(VARIANT)
    odds = passado.odds(file_of(VARIANT), duels=20_000, seed=1)
    assert adapted.notes and not odds.notes
    assert odds.mean_rounds == pytest.approx(found["mean_rounds"], abs=0.15)


@pytest.mark.slow
def test_a_variant_with_double_hits_is_solved_well():
    found = solver.solve(DOUBLE_HITS)
    assert found.seconds and found.gain < 0.025 and found.never_feinting < 0.5
    assert solver.reach_of(DOUBLE_HITS).state == "solved"


def test_a_result_whose_outcomes_are_tables_opens_whole(kept, caplog):
    shutil.copytree(SAMPLE.with_name("solved-1-tables"), kept)
    assert solver.reach_of(DOUBLE_HITS).never_feinting and master_plays(DOUBLE_HITS) and not caplog.messages


@pytest.mark.slow
def test_an_older_result_gains_the_figure_on_bluffing_and_keeps_its_book(run, file_of, kept):
    (path,) = shutil.copytree(SAMPLE, kept).iterdir()
    verdict = partial(run, "odds", file_of(VARIANT), "--verdict", "--duels", "600")
    assert "not known until this duel is solved" in verdict().out
    assert "against one who has noticed" in " ".join(verdict("--solve").out.split())
    with ZipFile(path) as now, ZipFile(SAMPLE / path.name) as then:
        assert now.read("tables") == then.read("tables")


@pytest.mark.slow
def test_the_report_is_in_words(run):
    report = run("solve", "feint")
    assert report.status == 0 and "Solved already" in report.out
    assert "The best response found wins" in report.out and "Going first" in report.out


@pytest.mark.slow
def test_a_duel_that_best_play_never_ends_is_reported_so():
    found = solver.solve(set_up("feint", SMALL, SMALL, telegraph_wins="swap", feint_wins="swap"))
    assert found.unfinished > 0.99 and found.sentences[0].startswith("Best play never ends this duel")


@pytest.mark.slow
def test_progress_rises_to_the_end():
    shares = []
    solver.solve(VARIANT, shares.append)
    assert shares == sorted({*shares}) and shares[0] < 0.05 and shares[-1] == 1


@pytest.mark.parametrize(
    ("field", "setup"),
    [
        ("fighters", set_up("feint", {}, {}, {})),
        ("options.suit_order", set_up("feint", suit_order=["spades", "hearts", "diamonds", "clubs"])),
        ("options.feint_wins.edge", set_up("feint", feint_wins={"defender": 1, "edge": 1})),
        ("p2.stamina", set_up("feint", {}, {"stamina": 1})),
        ("p1.suit_bonus", set_up("feint", {"suit_bonus": {"hearts": 1}}, {})),
        ("p2.modifier", set_up("feint", {}, {"modifier": -1})),
        ("rules", set_up("falkenstein")),
    ],
    ids=lambda it: it if isinstance(it, str) else "",
)
def test_what_is_out_of_reach_names_its_field(run, file_of, field, setup):
    refused = run("solve", file_of(setup), "--json")
    assert (refused.status, refused.out) == (2, "")
    assert f"variant.toml: cannot be solved ({field})." in refused.err


@pytest.mark.parametrize(
    ("trouble", "status", "said"),
    [(KeyboardInterrupt(), 130, ""), (OSError(errno.ENOSPC, "No space left on device"), 2, "No space left")],
    ids=["Ctrl-C", "a full disk"],
)
@pytest.mark.slow
def test_a_write_that_is_cut_short_leaves_nothing_behind(
    run, file_of, kept, monkeypatch, trouble, status, said
):
    write = ZipFile.writestr

    def write_and_fail(*arguments, **options):
        write(*arguments, **options)
        raise trouble

    monkeypatch.setattr(ZipFile, "writestr", write_and_fail)
    stopped = run("solve", file_of(VARIANT))
    assert stopped.status == status and said in stopped.err and not [*kept.iterdir()]
    assert untuned_notice(VARIANT) and master_plays(VARIANT)


@pytest.mark.slow
def test_a_result_of_format_1_is_still_played(kept):
    shutil.copytree(SAMPLE, kept)
    odds = passado.odds(passado.Duel(VARIANT), duels=20_000, seed=1)
    assert not odds.notes and odds.mean_rounds == pytest.approx(4.2914, abs=0.15)


def test_a_result_of_format_1_opens_whole(kept, caplog):
    shutil.copytree(SAMPLE, kept)
    assert solver.reach_of(VARIANT).evaluation.mean_rounds == 4.2914
    assert master_plays(VARIANT) and not caplog.messages


def with_part(name, change):
    """A sound ZIP file, with one part changed. None leaves it out."""

    def damage(data):
        with ZipFile(BytesIO(data)) as old, ZipFile(written := BytesIO(), "w") as new:
            for part in old.namelist():
                if (content := change(old.read(part)) if part == name else old.read(part)) is not None:
                    new.writestr(part, content)
        return written.getvalue()

    return damage


def with_about(**fields):
    return with_part("about", lambda text: json.dumps(json.loads(text) | fields))


DAMAGE = {
    "empty": lambda data: b"",
    "cut short": lambda data: data[: len(data) // 2],
    "one byte changed": lambda data: data[:3000] + bytes([data[3000] ^ 1]) + data[3001:],
    "of another variant": lambda _: storage.DEFAULT_BOOK.read_bytes(),
    "of a later release": with_about(format=2),
    "an empty table": with_part("tables", lambda _: b""),
    "a short table": with_part("tables", lambda table: table[:-1]),
    "one table of two": with_part("tables", lambda table: table[:TABLE]),
    "a blank table": with_part("tables", lambda table: bytes(len(table))),
    "parries with cards that are not held": with_part(
        "tables", lambda it: it[:PARRIES].ljust(len(it), b"\x18")
    ),
    "no table": with_part("tables", lambda _: None),
    "short statistics": with_part("keeps", lambda part: part[:-1]),
    "blank statistics": with_part("answers", lambda part: bytes(len(part))),
    "statistics that are no numbers": with_part("cases", lambda part: b"\xff" * len(part)),
    "figures missing": with_about(findings={"gain": 0}),
    "figures in a list": with_about(findings=[1]),
    "figures in words": with_about(findings=dict.fromkeys(storage.FIGURES, "few")),
}


@pytest.mark.parametrize("damage", DAMAGE)
def test_master_does_without_a_damaged_result_and_says_so_once(kept, caplog, damage):
    (path,) = shutil.copytree(SAMPLE, kept).iterdir()
    path.write_bytes(DAMAGE[damage](path.read_bytes()))
    assert untuned_notice(VARIANT) and solver.reach_of(VARIANT).state == "solvable" and master_plays(VARIANT)
    assert [path.name in message for message in caplog.messages] == [True]


def test_a_result_that_cannot_be_reached_is_named(kept, caplog):
    (path,) = shutil.copytree(SAMPLE, kept).iterdir()
    path.unlink()
    path.symlink_to(path)
    assert untuned_notice(VARIANT) and path.name in caplog.text


@pytest.mark.slow
def test_solving_again_mends_a_damaged_result(kept):
    (path,) = shutil.copytree(SAMPLE, kept).iterdir()
    path.write_bytes(b"PK")
    assert untuned_notice(VARIANT) and solver.solve(VARIANT).seconds and not untuned_notice(VARIANT)
