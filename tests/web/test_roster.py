"""The Foundry export is synthetic."""

import json

import pytest
from playwright.sync_api import expect

from passado.formats import characters
from tests.server.harness import ask
from tests.web.forms import field, holding, put, saved, second_tab, stored
from tests.web.helpers import HERO, SAMPLES, audit, press


@pytest.mark.slow
def test_the_roster_imports_edits_exports_and_fills_a_seat(device, anywhere):
    page = device(f"{anywhere}#/roster", phone=True, color_scheme="dark")
    duel_file = SAMPLES.parents[1] / "samples/format-1-feint.toml"
    page.locator("[type=file]").set_input_files([SAMPLES / "actor.json", SAMPLES / "roster.toml", duel_file])
    for told in (HERO, "Charisme", "The dock gang", "this is a duel file"):
        expect(page.get_by_role("dialog")).to_contain_text(told)
    assert "SECRET" not in page.content() + page.evaluate("JSON.stringify(localStorage)")
    audit(page)
    page.keyboard.press("Escape")

    page.get_by_role("link", name="Edit Sir George").click()
    page.get_by_label("Name", exact=True).first.press("ControlOrMeta+a")
    page.keyboard.type("the dock gang\n")
    expect(page.get_by_role("alert")).to_contain_text("on the roster already")
    audit(page)
    page.keyboard.press("ControlOrMeta+a")
    page.keyboard.type("<b>George</b>\n")
    expect(page.locator(".rows li", has_text="<b>George</b>")).to_contain_text("2 injuries")
    with page.expect_download() as download:
        press(page, "Export")
    exported = characters.parse_roster(download.value.path().read_bytes())[0]
    assert {each.name: each.injuries for each in exported} == {
        "<b>George</b>": 2,
        HERO: 0,
        "The dock gang": 0,
    }

    page.goto(f"{anywhere}#/new/falkenstein")
    page.locator("#character-0").select_option(label="<b>George</b>")
    page.locator("#character-1").select_option(label="The dock gang")
    press(page, "Start the duel")
    expect(page.locator(".nameplate", has_text="<b>George</b>").locator(".lost")).to_have_count(2)
    expect(page.locator(".nameplate", has_text="The dock gang")).to_contain_text("mob of 4")


GEORGE = {"name": "George", "injuries": 2, "fencing": "good"}


def test_an_editor_undoes_no_other_change_and_asks_about_a_conflict(device, url):
    page = device(f"{url}#/roster/edit/George", phone=True, script=holding(roster=[GEORGE]))
    put(page, "fencing", "great")
    put(page, "health", "9")
    page.reload()
    expect(field(page, "health")).to_have_value("9")
    other = second_tab(page, f"{url}#/roster")
    press(other, "Heal George")
    other.get_by_role("link", name="Edit George").click()
    put(other, "fencing", "poor")
    put(other, "skill", "1")
    press(other, "Save")
    expect(other.locator(".rows li").first).to_contain_text("poor fencing")

    press(page, "Save")
    expect(page.get_by_role("dialog").locator("legend")).to_have_text(["Fencing"])
    audit(page)
    press(page, "Close")
    assert stored(page, "roster") == [{"name": "George", "fencing": "poor", "skill": 1}]
    press(page, "Save")
    page.get_by_label("As you edited it: great").check()
    press(page, "Keep these")
    expect(other.locator(".rows li").first).to_contain_text("great fencing")
    assert stored(page, "roster") == [{"name": "George", "fencing": "great", "health": 9, "skill": 1}]


def test_importing_again_takes_what_is_new_and_keeps_her_injuries(device, url):
    page = device(f"{url}#/roster", script=holding(roster=[{"name": HERO, "injuries": 2, "health": 3}]))
    actor = json.loads((SAMPLES / "actor.json").read_text(encoding="utf-8"))

    def import_actor():
        file = {"name": "actor.json", "mimeType": "application/json", "buffer": json.dumps(actor).encode()}
        page.locator("[type=file]").set_input_files(file)

    import_actor()
    press(page, "All as in the file")
    press(page, "Keep these")
    expect(page.get_by_role("dialog", name="Import")).to_contain_text(f"{HERO} · Injuries: 2")
    press(page, "Close")
    actor["items"][0]["system"]["own"]["level"] = "AV"
    import_actor()
    expect(page.get_by_role("dialog", name="Import")).to_be_visible()
    (her,) = stored(page, "roster")
    assert (her["injuries"], her["health"], her["athletics"], "fencing" in her) == (2, 7, "great", False)


def test_a_roster_file_comes_back_whole_with_its_house_rules(device, url):
    page, file = device(f"{url}#/roster"), SAMPLES / "roster-with-house-rules.toml"
    page.locator("[type=file]").set_input_files(file)
    expect(page.get_by_role("dialog")).to_contain_text("Thursday night, Free feints")
    press(page, "Close")
    roster, named = characters.parse_roster(file.read_bytes())
    exported = saved(page, "Export")
    assert exported["characters"] == [each.as_dict() for each in roster]
    assert exported["house_rules"] == [each.as_dict() for each in reversed(named)]


@pytest.mark.slow
def test_the_hosts_roster_is_in_the_database_and_merges_between_devices(device, server):
    def as_host(**options):
        page = device(server.host_url, **options)
        page.get_by_role("link", name="Your roster").click()
        return page

    laptop = as_host(script=holding(roster=[GEORGE, {"name": "Gone"}]))
    expect(laptop.get_by_text("Kept at your table")).to_be_visible()
    phone = as_host(phone=True)
    phone.get_by_role("link", name="Edit Gone").click()
    press(phone, "Remove")
    phone.get_by_role("link", name="Edit George").click()
    put(phone, "health", "8")
    laptop.context.set_offline(True)
    press(laptop, "Heal George")
    expect(laptop.locator(".hurt")).to_have_count(0)
    press(phone, "Save")
    expect(phone.get_by_role("link", name="Edit George")).to_be_visible()
    laptop.context.set_offline(False)
    laptop.reload()
    expect(laptop.get_by_text("Kept at your table")).to_be_visible()
    merged = [{"name": "George", "fencing": "good", "health": 8}]
    assert ask(server.url, "read-kept", host=server.host_key, name="roster").json()["value"] == merged
    assert stored(laptop, "roster") == merged
