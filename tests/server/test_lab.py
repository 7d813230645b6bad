"""The odds in the browser table, which another process works out."""

import asyncio
import os
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest

import passado
from passado.match.refusals import RefusedError
from passado.server import lab
from tests.server.harness import Match, ask, eventually, running

pytestmark = [pytest.mark.slow, pytest.mark.usefixtures("kernel")]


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
        (question("p1.skill=-10..10", "p2.skill=-10..10"), 422, "441 combinations, and the limit is 150"),
        (question() | {"solve": True}, 403, "Only the host"),
        (question("faces", "ace", "first"), 422, "vary"),
        (question(moves=["p1 says Ha!"] * 10_000), 413, "too long"),
    ],
)
def test_questions_are_bounded(url, asked, status, complaint):
    answer = ask(url, "odds", **asked)
    assert answer.status_code == status
    assert complaint in answer.json()["error"]


def test_the_worker_is_a_process_of_the_lowest_priority_which_ends_with_the_table():
    async def use():
        table = lab.Lab()
        answer = await table.ask(question())
        assert answer["bots"] == "master v master"
        assert os.getpriority(os.PRIO_PROCESS, table._worker.pid) >= 19
        return table._worker

    assert in_own_loop(use).returncode is not None


def test_a_table_that_stops_answers_its_open_questions(tmp_path, monkeypatch):
    asked = tmp_path / "asked"
    stuck = f"import sys; input(); open({str(asked)!r}, 'w'); sys.stdin.read()"
    monkeypatch.setattr(lab, "WORKER", (sys.executable, "-c", stuck))
    with ThreadPoolExecutor() as pool:
        with running(tmp_path) as server:
            answer = pool.submit(ask, server.url, "odds", **question())
            eventually(asked.exists)
        assert answer.result().status_code == 503


def test_a_stuck_lab_refuses_and_recovers(monkeypatch):
    async def use():
        table, asked = lab.Lab(), question()
        with monkeypatch.context() as patch:
            patch.setattr(lab, "WORKER", (sys.executable, "-c", "import sys; sys.stdin.read()"))
            patch.setattr(lab, "LONGEST_SECONDS", 0.05)
            crowd = [table.ask(asked) for _ in range(lab.MOST_WAITING + 1)]
            refusals = await asyncio.gather(*crowd, return_exceptions=True)
        assert all(isinstance(refusal, RefusedError) for refusal in refusals)
        assert [refusal.kind for refusal in refusals] == ["unavailable"] * lab.MOST_WAITING + ["too-many"]
        assert "sweep" in await table.ask(asked)

    in_own_loop(use)


def in_own_loop(function):
    """Playwright keeps a loop running in the main thread."""
    with ThreadPoolExecutor() as pool:
        return pool.submit(asyncio.run, function()).result()


@pytest.mark.parametrize("death", ["pass", "input()", "input(); print('{\"done', end='')"])
def test_a_dead_worker_is_reported_in_words_and_the_rest_goes_on(tmp_path, monkeypatch, death):
    monkeypatch.setattr(lab, "WORKER", (sys.executable, "-c", death))
    with running(tmp_path) as server:
        for _ in range(2):
            answer = ask(server.url, "odds", **question())
            assert (answer.status_code, answer.json()["error"][:22]) == (503, "The lab gave no answer")
        Match(server.url).play("p1 attacks 9H 4S")


def test_a_killed_worker_is_replaced():
    async def use():
        table = lab.Lab()
        await table.ask(question())
        table._worker.kill()
        await table._worker.wait()
        assert (await table.ask(question()))["duels"]

    in_own_loop(use)


def test_a_sweep_is_answered(url):
    while (found := ask(url, "odds", **question("p1.skill=-10,10")).json())["done"] < 1:
        pass
    assert [round(cell["teams"][0]["chance"]["value"]) for cell in found["sweep"]["cells"]] == [0, 1]
