"""The Foundry export is synthetic."""

from playwright.sync_api import expect

from passado.formats import characters
from tests.web.helpers import HERO, SAMPLES, audit, press


def test_the_roster_imports_edits_exports_and_fills_a_seat(device, url):
    page = device(f"{url}#/roster", phone=True, color_scheme="dark")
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
    exported = characters.parse_characters(download.value.path().read_bytes())
    assert {each.name: each.injuries for each in exported} == {
        "<b>George</b>": 2,
        HERO: 0,
        "The dock gang": 0,
    }

    page.goto(f"{url}#/new/falkenstein")
    page.locator("#character-0").select_option(label="<b>George</b>")
    page.locator("#character-1").select_option(label="The dock gang")
    press(page, "Start the duel")
    expect(page.locator(".nameplate", has_text="<b>George</b>").locator(".lost")).to_have_count(2)
    expect(page.locator(".nameplate", has_text="The dock gang")).to_contain_text("mob of 4")
