"""The odds in the browser table: its route, and its screens in real Chromium."""

import asyncio
import os
import re
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest
from playwright.sync_api import expect

import passado
from passado.server.refusals import RefusedError
from passado.server.routes import lab
from tests.server.harness import Match, eventually, http, running
from tests.web.test_page import audit, press

pytestmark = pytest.mark.usefixtures("kernel")


@pytest.fixture(scope="module")
def kernel():
    """Compiled here, because the table's worker has the lowest priority and other tests are running."""
    passado.odds("feint", duels=1)


def question(*vary, moves=(), **fields):
    fighters = [{"name": "Anne", **fields}, {"name": "Bertrand"}]
    return {"setup": {"rules": "feint", "fighters": fighters}, "moves": [*moves], "vary": [*vary]}


@pytest.mark.parametrize(
    ("asked", "status", "complaint"),
    [
        (question(bot="os:system"), 422, "is not known"),
        (question("p1.bot=os:system"), 422, "is not known"),
        (question(skill=99), 422, "too high"),
        (question(moves=["p1 presses"]), 422, "move 1"),
        (question("p1.skill", "p2.skill"), 422, "441 combinations, and the limit is 150"),
        (question("faces", "ace", "first"), 422, "at most 2"),
        (question(moves=["p1 says Ha!"] * 10_000), 413, "too long"),
    ],
)
def test_questions_are_bounded(url, asked, status, complaint):
    answer = http.post(f"{url}ui/odds", json=asked)
    assert answer.status_code == status
    assert complaint in answer.json()["error"]


def test_the_worker_is_a_process_of_the_lowest_priority_which_ends_with_the_table():
    async def ask():
        table = lab.Lab()
        answer = await table.ask(lab.Question(**question()))
        assert answer["points"][0]["bots"] == ["master", "master"]
        assert os.getpriority(os.PRIO_PROCESS, table._worker.pid) >= 19
        return table._worker

    assert in_own_loop(ask).returncode is not None


def test_a_table_that_stops_answers_its_open_questions(tmp_path, monkeypatch):
    asked = tmp_path / "asked"
    stuck = f"import sys; input(); open({str(asked)!r}, 'w'); sys.stdin.read()"
    monkeypatch.setattr(lab, "WORKER", (sys.executable, "-c", stuck))
    with ThreadPoolExecutor() as pool:
        with running(tmp_path) as server:
            answer = pool.submit(http.post, f"{server.url}ui/odds", json=question())
            eventually(asked.exists)
        assert answer.result().status_code == 503


def test_a_stuck_lab_refuses_and_recovers(monkeypatch):
    async def ask():
        table, asked = lab.Lab(), lab.Question(**question())
        with monkeypatch.context() as patch:
            patch.setattr(lab, "WORKER", (sys.executable, "-c", "import sys; sys.stdin.read()"))
            patch.setattr(lab, "LONGEST_SECONDS", 0.05)
            crowd = [table.ask(asked) for _ in range(lab.MOST_WAITING + 1)]
            refusals = await asyncio.gather(*crowd, return_exceptions=True)
        assert all(isinstance(refusal, RefusedError) for refusal in refusals)
        assert [refusal.status for refusal in refusals] == [503] * lab.MOST_WAITING + [429]
        assert "points" in await table.ask(asked)

    in_own_loop(ask)


def in_own_loop(function):
    """Playwright keeps a loop running in the main thread."""
    with ThreadPoolExecutor() as pool:
        return pool.submit(asyncio.run, function()).result()


def test_the_form_shows_the_odds_as_it_is_filled_in(url, device):
    page = device(f"{url}#/new/feint", phone=True)
    odds, seat = page.get_by_role("region", name="The odds"), page.get_by_role("region", name="Seat 1")
    expect(odds).to_contain_text(re.compile(r"Anne (4[5-9]|5[0-5])%"))
    seat.get_by_label("Skill").fill("99")
    expect(odds).to_contain_text("too high")
    seat.get_by_label("Name", exact=True).fill("<b>Anne</b>")
    seat.get_by_label("Skill").fill("10")
    expect(odds).to_contain_text("<b>Anne</b> 100%")
    audit(page)

    press(page, "Explore in the lab")
    page.get_by_label("Values", exact=True).fill("-10,0,10")
    press(page, "Run the sweep")
    expect(page.locator(".curve .team-0 circle")).to_have_count(3)
    expect(page.get_by_role("columnheader", name="<b>Anne</b>", exact=True)).to_be_visible()
    expect(page.locator("tbody tr").first).to_contain_text(re.compile(r"^-100\.\d%"))
    audit(page)


def test_the_lab_draws_a_heat_map_while_a_duel_goes_on(url, device):
    page = device(f"{url}#/lab", color_scheme="dark")
    page.get_by_label("Values", exact=True).fill("1..x")
    press(page, "Run the sweep")
    expect(page.get_by_role("alert")).to_contain_text("is not a whole number")
    page.get_by_label("Values", exact=True).fill("-10,10")
    page.get_by_label("Also vary").select_option("options.ace")
    press(page, "Run the sweep")
    Match(url).play("p1 attacks 9H 4S", "p2 parries 10C 5D")
    expect(page.locator(".heat")).to_have_text(["0%"] * 3 + ["100%"] * 3)
    expect(page.get_by_role("alert")).to_be_empty()
    audit(page)
