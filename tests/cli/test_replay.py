import json
import re
import subprocess
import sys
from pathlib import Path

import pytest

from passado.formats import duel_files

WORKED = duel_files.example_text("worked-examples")


def up_to(move):
    return WORKED[: WORKED.index(move)] + f'{move}"]\n'


def test_a_bad_file_does_not_stop_the_others(run):
    Path("bad.toml").write_text(WORKED.replace("defends JS", "defends 4C 6S 6S"))
    done = run("replay", "--json", "bad.toml", "missing.toml", "worked-examples")
    bad, missing, good = map(json.loads, done.out.splitlines())
    assert (done.status, done.err, bad["move"], missing["move"], good["hits"]) == (2, "", 4, None, [0, 2])


def test_a_viewer_gets_a_hand_counts_and_the_table(run):
    Path("duel.toml").write_text(up_to("p1 stop-hits 3D"))
    seen = json.loads(run("replay", "duel.toml", "--as", "p1", "--json").out)
    assert (seen["hand"], seen["cards_held"], "hands" in seen) == (["2C", "5C", "8H", "9H"], [4, 3], False)
    assert [
        (it["seat"], it["line"], it["count"], it["face_up"], it["face_down"]) for it in seen["table"]
    ] == [
        (2, "upper", 1, [], []),
        (1, "upper", 1, [], ["3D"]),
    ]


@pytest.mark.parametrize("flags", [["--as", "p1"], ["--as", "spectator"], ["--as", "sir george", "--json"]])
@pytest.mark.parametrize("record", [WORKED, WORKED.replace("attacks upper QD", "attacks middle QD")])
def test_a_card_that_was_never_seen_is_never_printed(run, flags, record):
    printed = []
    for card in ("QD", "KD"):
        Path("duel.toml").write_text(record.replace("QD", card))
        printed.append(run("replay", "duel.toml", *flags))
    assert printed[0] == printed[1] and (printed[0].out or printed[0].err)


def test_users_text_stays_text(run):
    name = r"[red]:smile: {a} \u001b[2J"
    Path("duel.toml").write_text(WORKED.replace('name = "Han Ping"', f'name = "{name}"'))
    out = run("replay", "duel.toml").out
    assert "[red]:smile: {a} \ufffd[2J's hand falls to 4" in out and "\x1b" not in out


def test_examples_are_listed_and_printed(run):
    assert [line.split()[0] for line in run("examples").out.splitlines()] == duel_files.example_names()
    assert run("examples", "mob").out == duel_files.example_text("mob")
    assert 'did you mean "melee"' in run("examples", "mele").err


def test_the_table_and_the_terminal_start_without_numba():
    code = (
        "import sys, passado.cli, passado.cli.terminal.session, passado.server.server, passado\n"
        "duel = passado.load('feint')\n"
        "duel.play(passado.bot('master').choose(duel.view(duel.next)))\n"
        "sys.exit('numba' in sys.modules)"
    )
    assert subprocess.run([sys.executable, "-c", code], check=False).returncode == 0


def test_the_terminal_starts_without_the_web_framework_or_the_database():
    code = (
        "import sys, passado.cli.terminal.session; sys.exit(bool({'starlette', 'sqlite3'} & {*sys.modules}))"
    )
    assert subprocess.run([sys.executable, "-c", code], check=False).returncode == 0


def test_the_version_and_whole_lines_of_help(run):
    assert re.fullmatch(r"passado \d+\.\d+\.\d+\n", run("--version").out)
    assert "...\n" not in run("--help").out.partition("Commands:")[2]
