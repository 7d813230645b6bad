"""The one backup file, between the static site, the installed table and a guest's browser."""

import json
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.server.harness import ask
from tests.web.helpers import press

SAMPLE = Path(__file__).parents[1] / "samples/backup-1.json"


def restore(page, file):
    page.locator("#restore + input").set_input_files(file)


def report(page):
    return page.get_by_role("region", name="Backup").get_by_role("status")


def stored(page, name):
    return json.loads(page.evaluate("name => localStorage.getItem(`passado.${name}`)", name))


@pytest.mark.slow
def test_a_backup_goes_into_the_site_and_from_there_into_the_installed_table(device, site, server):
    page = device(f"{site.url}#/host", phone=True)
    restore(page, SAMPLE)
    expect(report(page)).to_contain_text("and 3 duels and scenes.")
    with page.expect_download() as download:
        press(page, "Back up everything")

    host = device(server.host_url)
    host.wait_for_url("**/#/")
    host.goto(f"{server.url}#/host")
    restore(host, download.value.path())
    expect(report(host)).to_contain_text("and 3 duels and scenes.")
    restore(host, SAMPLE)
    expect(report(host)).to_contain_text("Here already, and left unchanged: 3")
    press(host, "Show it")
    expect(host.get_by_text("The docks")).to_be_visible()
    assert stored(host, "host") == server.host_key
    roster = ask(server.url, "read-kept", host=server.host_key, name="roster").json()["value"]
    assert [each["name"] for each in roster] == ["Anne"]
    host.goto(f"{server.url}#/duel/again")
    expect(host.get_by_role("button", name="queen of diamonds")).to_be_visible()


def test_a_guests_browser_takes_its_own_part_and_loses_nothing(device, url):
    page = device(f"{url}#/host", phone=True)
    mine = {
        "roster": [{"name": "ANNE", "injuries": 2}, {"name": "Zoe"}],
        "progress.feint": {"lesson": False, "beaten": 0, "met": 6},
        "duel.again": {"seats": {"2": "mine"}},
    }
    for name, value in mine.items():
        page.evaluate(
            "([name, text]) => localStorage.setItem(`passado.${name}`, text)", [name, json.dumps(value)]
        )
    text = SAMPLE.read_text(encoding="utf-8")
    for data, cause in ((text[:-9], "is not whole"), (text.replace(":1,", ":2,", 1), "a newer Passado")):
        restore(page, {"name": "mine.json", "mimeType": "application/json", "buffer": data.encode()})
        expect(page.get_by_text(cause)).to_be_visible()
    assert {name: stored(page, name) for name in mine} == mine

    restore(page, SAMPLE)
    expect(report(page)).to_contain_text("Only a table's host can restore the 3 duels and scenes")
    assert stored(page, "roster") == mine["roster"] and stored(page, "house-rules")[0]["name"] == "Thursdays"
    assert stored(page, "progress.feint").items() >= {"lesson": True, "beaten": 3, "met": 6}.items()
    assert stored(page, "duel.again")["seats"] == {"1": "anne-on-the-stairs", "2": "mine"}
