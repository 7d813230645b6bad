"""The one backup file, between the static site, the installed table and a guest's browser."""

import json
from datetime import UTC, datetime
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.server.harness import Match, ask, duel_file, running
from tests.web.forms import holding, refusing
from tests.web.helpers import audit, press

SAMPLE = Path(__file__).parents[1] / "samples/backup-1.json"


def restore(page, file):
    page.locator("#restore + input").set_input_files(file)


def report(page):
    return page.get_by_role("region", name="Backup").get_by_role("status")


def stored(page, name):
    return json.loads(page.evaluate("name => localStorage.getItem(`passado.${name}`)", name))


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
    for data, cause in ((text[:-9], "is not whole"), (text.replace(":1,", ":3,", 1), "a newer Passado")):
        restore(page, {"name": "mine.json", "mimeType": "application/json", "buffer": data.encode()})
        expect(page.get_by_text(cause)).to_be_visible()
    assert {name: stored(page, name) for name in mine} == mine

    restore(page, SAMPLE)
    expect(page.get_by_label("Keep mine")).to_be_checked()
    press(page, "Keep these")
    expect(report(page)).to_contain_text("Only a table's host can restore the 3 duels and scenes")
    assert stored(page, "roster") == mine["roster"] and stored(page, "house-rules")[0]["name"] == "Thursdays"
    assert stored(page, "progress.feint").items() >= {"lesson": True, "beaten": 3, "met": 6}.items()
    assert stored(page, "duel.again")["seats"] == {"1": "anne-on-the-stairs", "2": "mine"}


@pytest.fixture
def table(tmp_path):
    with running(tmp_path) as server:
        yield server


def host_screen(device, table, **options):
    page = device(table.host_url, **options)
    page.get_by_role("link", name="Your table").click()
    return page


def as_file(backup):
    return {"name": "mine.json", "mimeType": "application/json", "buffer": json.dumps(backup).encode()}


def kept(table, name="roster"):
    return ask(table.url, "read-kept", host=table.host_key, name=name).json()["value"]


def backed_up(page):
    with page.expect_download() as download:
        press(page, "Back up everything")
    return download.value.suggested_filename, json.loads(download.value.path().read_bytes())


def test_a_backup_has_the_tables_roster_alone_and_the_local_date(device, table):
    page = host_screen(
        device, table, timezone_id="America/Los_Angeles", script=holding(roster=[{"name": "Anne"}])
    )
    page.clock.set_fixed_time(datetime(2031, 3, 1, 4, tzinfo=UTC))
    fresh = [{"name": "Anne", "injuries": 2}]
    ask(table.url, "keep", host=table.host_key, name="roster", value=fresh, revision=1).raise_for_status()
    name, backup = backed_up(page)
    assert name == "passado-backup-2031-02-28.json"
    assert (backup["kept"]["roster"], backup["browser"]) == (fresh, {})


def test_play_that_the_table_lacks_is_offered_and_taken(device, table):
    further, parted = (Match(table.url, duel_file(names=(name, "Yves"))) for name in ("Anne", "Zoe"))
    page = host_screen(device, table, phone=True)
    _, backup = backed_up(page)
    for entry in backup["entries"]:
        entry["duels"][0]["moves"].append("p1 attacks 9H 4S")
    parted.play("gm says Halt!")
    restore(page, as_file(backup))
    offers = page.get_by_role("region", name="Backup").get_by_role("listitem")
    expect(offers.filter(has_text="Anne")).to_contain_text("further on in the backup")
    expect(offers.filter(has_text="Zoe")).to_contain_text("went another way")
    audit(page)
    assert further.view()["next"] == 1
    refusing(page)
    press(page, "Take the backup's: Zoe against Yves")
    press(page, "Take the backup's: Anne against Yves")
    expect(offers).to_have_count(1)
    assert (further.view()["next"], parted.view()["next"]) == (2, 1)


def test_what_is_unreadable_costs_only_itself_and_the_roster_stays_within_its_limit(device, table):
    backup, deep = json.loads(SAMPLE.read_bytes()), json.loads('{"a":' * 197 + "1" + "}" * 197)
    backup["entries"][-1]["scene"]["participants"][0]["sheet"] = deep
    backup["entries"].insert(1, None)
    backup["kept"]["roster"] += [None, {"name": "Deep", "look": deep}, {"name": "One too many"}]
    backup["kept"]["house-rules"].insert(0, {"name": "Chess", "rules": "chess"})
    backup["browser"] |= {"duel.broken": '{"seats": null}', "game": None, "identity": '{"secret": "s"}'}
    backup["browser"]["roster"] = '[{"name": "Anne", "injuries": 3}]'
    page = host_screen(device, table, script=holding(roster=[{"name": f"Thug {n}"} for n in range(199)]))
    restore(page, as_file(backup))
    for told in (
        "and 2 duels and scenes. 2 duels and scenes could not be read.",
        "left out: One too many.",
        "3 entries of the roster could not be read. 2 other parts",
    ):
        expect(report(page)).to_contain_text(told)
    assert (len(kept(table)), kept(table)[0]["fencing"], len(kept(table, "house-rules"))) == (200, "great", 1)
    assert stored(page, "former-identity") == {"secret": "s"}
    assert page.evaluate("localStorage['passado.identity']") is None
    expect(page.get_by_text("Date unknown")).to_have_count(2)

    press(page, "Restore that copy too")
    page.get_by_label("Take theirs").check()
    press(page, "Keep these")
    expect(report(page)).to_have_text("The roster has gained from the backup.")
    assert kept(table)[0] == {"name": "Anne", "injuries": 3}
