"""The Foundry export is synthetic."""

import pytest
from playwright.sync_api import expect

from passado.adapters import foundry
from passado.formats import characters
from tests.server.harness import ask, eventually, running
from tests.site import helpers as on_site
from tests.web.forms import field, holding, put, saved, second_tab, stored
from tests.web.helpers import HERO, SAMPLES, audit, press


@pytest.mark.journey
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
    exported = characters.parse_roster(download.value.path().read_bytes())[0]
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
    expect(page.get_by_role("dialog").get_by_role("rowheader")).to_have_text(["Fencing"])
    audit(page)
    press(page, "Close")
    assert stored(page, "roster") == [{"name": "George", "fencing": "poor", "skill": 1}]
    press(page, "Save")
    press(page, "Keep mine")
    expect(other.locator(".rows li").first).to_contain_text("great fencing")
    assert stored(page, "roster") == [{"name": "George", "fencing": "great", "health": 9, "skill": 1}]


def import_files(page, *texts):
    files = [{"name": "it", "mimeType": "text/plain", "buffer": text.encode()} for text in texts]
    page.locator("[type=file]").set_input_files(files)


def answer(page, choices):
    question = page.get_by_role("dialog", name="Which is right?")
    expect(question.get_by_role("group")).to_have_count(len(choices))
    for name, choice in choices.items():
        question.get_by_role("group", name=name).get_by_label(choice).check()
    press(page, "Keep these")


def test_an_export_asks_about_what_it_can_hold_and_leaves_the_rest(device, url):
    own = {"injuries": 2, "skill": 1, "look": {"hat": "cap"}}
    page = device(f"{url}#/roster", phone=True, script=holding(roster=[{"name": HERO, "health": 3} | own]))
    actor = (SAMPLES / "actor.json").read_text(encoding="utf-8")
    import_files(page, actor)
    expect(page.get_by_role("row", name="Health")).to_have_text("Health37")
    expect(page.get_by_role("row", name="Injuries")).to_have_count(0)
    audit(page)
    answer(page, {HERO: "Take theirs"})
    expect(page.get_by_role("dialog", name="Import")).to_contain_text(f"{HERO} · Injuries: 2")
    press(page, "Close")
    import_files(page, actor)
    expect(page.get_by_role("dialog", name="Import")).to_contain_text("The roster is as it was.")
    assert stored(page, "roster") == [foundry.import_actor(actor.encode()).character.as_dict() | own]


def test_one_question_settles_a_whole_import_and_undo_spares_later_edits(device, url):
    ours = {"name": "Ours", "rules": "feint", "options": {"first": 2}}
    mine = [{"name": "Anne", "skill": 1}, GEORGE]
    page = device(f"{url}#/roster", script=holding(roster=mine, **{"house-rules": [ours]}))
    rules = '[[house_rules]]\nname = "Ours"\nrules = "falkenstein"\noptions = { to_hits = 3 }'
    files = ('name = "George"\nfencing = "good"', 'name = "Anne"', 'name = "Zoe"', rules)
    import_files(page, *files)
    press(page, "Close")
    expect(page.get_by_role("dialog", name="Import")).to_contain_text("The roster is as it was.")
    press(page, "Close")
    assert stored(page, "roster") == mine

    import_files(page, *files)
    answer(page, {"George": "Take theirs", "Anne": "Keep both", "Ours": "Take theirs"})
    expect(page.get_by_role("dialog", name="Import")).to_contain_text("Anne 2")
    press(page, "Close")
    assert saved(page, "Export") == {
        "format": 1,
        "characters": [mine[0], {"name": "Anne 2"}, {"name": "George", "fencing": "good"}, {"name": "Zoe"}],
        "house_rules": [{"name": "Ours", "rules": "falkenstein", "options": {"to_hits": 3}}],
    }
    page.get_by_role("link", name="Edit Zoe").click()
    put(page, "health", "9")
    press(page, "Save")
    press(page, "Undo the last import")
    expect(page.get_by_label("Remove Zoe, and lose the changes")).not_to_be_checked()
    press(page, "Undo these")
    expect(page.get_by_text("The import is undone.")).to_be_visible()
    assert stored(page, "roster") == [*mine, {"name": "Zoe", "health": 9}]
    assert stored(page, "house-rules") == [ours]


def test_a_roster_file_comes_back_whole_with_its_house_rules(device, url):
    page, file = device(f"{url}#/roster"), SAMPLES / "roster-with-house-rules.toml"
    page.locator("[type=file]").set_input_files(file)
    expect(page.get_by_role("dialog")).to_contain_text("Thursday night, Free feints")
    press(page, "Close")
    roster, named = characters.parse_roster(file.read_bytes())
    exported = saved(page, "Export")
    assert exported["characters"] == [each.as_dict() for each in roster]
    assert exported["house_rules"] == [each.as_dict() for each in reversed(named)]


@pytest.fixture
def table(tmp_path):
    with running(tmp_path) as server:
        yield server


def kept(table):
    return ask(table.url, "read-kept", host=table.host_key, name="roster").json()["value"]


def keep(table, value, revision=0):
    ask(
        table.url, "keep", host=table.host_key, name="roster", value=value, revision=revision
    ).raise_for_status()


def test_the_hosts_devices_share_one_roster_and_a_rename_makes_no_second_hero(device, table):
    laptop = device(table.host_url, script=holding(roster=[GEORGE]))
    laptop.get_by_role("link", name="Your roster").click()
    assert laptop.evaluate("localStorage['passado.roster']") is None
    phone = device(table.host_url, phone=True)
    phone.get_by_role("link", name="Your roster").click()
    phone.get_by_role("link", name="Edit George").click()
    put(phone, "health", "8")
    press(laptop, "Heal George")
    laptop.get_by_role("link", name="Edit George").click()
    put(laptop, "name", "Sir George")
    press(laptop, "Save")
    expect(laptop.get_by_role("link", name="Edit Sir George")).to_be_visible()
    press(phone, "Save")
    expect(phone.get_by_label("Now called")).to_have_value("Sir George")
    press(phone, "Change that character")
    expect(laptop.locator(".rows li").first).to_contain_text("health 8")
    assert kept(table) == [{"name": "Sir George", "fencing": "good", "health": 8}]


def test_of_a_second_copy_only_what_was_never_sent_is_moved_in(device, table):
    agreed = [{"name": "Anne"}, GEORGE, {"name": "Removed since"}]
    keep(table, [{"name": "Anne", "skill": 2}, GEORGE])
    unsent = [{"name": "George", "health": 9}, {"name": "Zoe"}]
    page = device(
        f"{table.url}#/roster",
        script=holding(
            roster=[agreed[0], agreed[2], *unsent],
            agreed={"roster": {"host": table.host_key, "revision": 1, "value": agreed}},
            imported=agreed,
            host=table.host_key,
        ),
    )
    answer(page, {"George": "Take theirs"})
    expect(page.get_by_role("link", name="Edit Zoe")).to_be_visible()
    assert kept(table) == [{"name": "Anne", "skill": 2}, *unsent]
    assert page.evaluate("Object.keys(localStorage)") == ["passado.host"]


def test_the_sites_copy_in_its_database_is_moved_into_the_browser_once(device, site):
    page = device(f"{site.url}#/roster", script=holding(roster=[GEORGE]))
    expect(page.get_by_role("link", name="Edit George")).to_be_visible()
    on_site.ask(page, "keep", name="roster", value=[{"name": "George"}, {"name": "Zoe"}], revision=0)
    answer(page, {"George": "Keep mine"})
    expect(page.get_by_role("link", name="Edit Zoe")).to_be_visible()
    eventually(lambda: on_site.ask(page, "read-kept", name="roster")["value"] == [])
    assert stored(page, "roster") == [GEORGE, {"name": "Zoe"}]
