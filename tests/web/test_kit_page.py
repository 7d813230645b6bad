"""The roster, scenes and the rules card, in real Chromium. The Foundry export is synthetic."""

import json
import re
from pathlib import Path
from urllib.parse import quote

import pytest
from playwright.sync_api import Page, expect

from passado.engine.duel import Duel
from passado.formats import characters, duel_files
from tests.server.harness import eventually
from tests.server.test_scenes import Evening
from tests.web.test_page import audit, make_any_move, press

SAMPLES = Path(__file__).parents[1] / "samples/characters"
HERO = "Hélène de Vaux"


def drop(page: Page, file: Path) -> None:
    dropping = """([name, text]) => {
        const dataTransfer = new DataTransfer();
        dataTransfer.items.add(new File([text], name));
        document.body.dispatchEvent(new DragEvent("drop", {dataTransfer, bubbles: true}));
    }"""
    page.evaluate(dropping, [file.name, file.read_text(encoding="utf-8")])


def add(page: Page, name: str) -> None:
    page.locator("#newcomer").select_option(label=name)
    press(page, "Add")


def fence_to_the_end(*players: Page) -> None:
    while fighting := [page for page in players if not page.locator(".final").count()]:
        for page in eventually(
            lambda: [p for p in fighting if p.locator(".final, .playing:not(.idle)").count()]
        ):
            if not page.locator(".final").count():
                make_any_move(page)


def record_of(page: Page) -> Duel:
    with page.expect_download() as download:
        press(page, "Download")
    return Duel(*duel_files.parse(download.value.path().read_bytes(), "download"))


def test_a_whole_scene_with_a_restart_in_the_middle(device, process):
    # Under a name the page takes the table for one that others can reach, and gives out links.
    table = process.url.replace("127.0.0.1", "table.localhost")
    gm = device(f"{table}#/new-scene")
    expect(gm.get_by_text("Gather the heroes")).to_be_visible()
    drop(gm, SAMPLES / "actor.json")
    press(gm, "Close")
    add(gm, HERO)
    press(gm, "Someone new")
    add(gm, "Street gang")
    add(gm, "Hussar")
    # Three touches leave everyone conscious, whatever the cards.
    gm.get_by_label("Touches").fill("3")
    audit(gm)
    press(gm, "Open the scene")

    link = gm.get_by_role("textbox", name=f"Invitation for {HERO}").input_value()
    hero = device(link, phone=True)
    second = device(gm.get_by_role("textbox", name="Invitation for Fighter 2").input_value())
    spectator = device(gm.get_by_role("textbox", name="Link for spectators").input_value(), phone=True)
    for player in (hero, second):
        expect(player.locator(".sheet")).to_be_visible()
        audit(player)
        press(player, "Take the part")
    audit(gm)
    press(gm, "Begin")
    for duel, name in ((f"{HERO} against Street gang", HERO), ("Fighter 2 against Hussar", "Fighter 2")):
        expect(spectator.get_by_role("region", name=duel)).to_contain_text(f"Waiting for {name}")
    audit(spectator)
    gm.get_by_role("link", name=f"Open: {HERO}").click()
    press(gm, "Rulings")
    gm.get_by_role("combobox", name="Ruling").select_option("injures")
    press(gm, "Rule")
    expect(hero.locator(".waiting li")).to_have_count(1)
    gm.get_by_role("navigation", name="Scene").get_by_role("link").click()
    make_any_move(second)

    process.kill()
    for page in (gm, hero, second, spectator):
        expect(page.locator(".line-down")).to_contain_text("Trying again")
    process.start()
    for page in (gm, hero, second, spectator):
        expect(page.locator(".line-down")).to_be_empty()
    fence_to_the_end(hero, second)
    hero_hits, villain_hits = record_of(hero).view().hits[0], record_of(second).view().hits[1]
    assert hero_hits > 0

    expect(gm.locator(".duels li")).to_have_count(2)
    gm.get_by_label("Duel 1, second side", exact=True).select_option(label="Hussar (computer)")
    for side in ("first", "second"):
        gm.get_by_label(f"Duel 2, {side} side", exact=True).select_option(label="Nobody")
    gm.get_by_text("House rules").click()
    gm.get_by_label("Touches").fill("1")
    press(gm, "Begin")
    expect(hero.get_by_role("link", name="Your next duel")).to_be_visible()
    audit(hero)
    hero.goto(link)
    expect(hero.get_by_role("heading", name=f"{HERO} against Hussar")).to_be_visible()
    expect(hero.locator(".hand")).to_be_visible()
    fence_to_the_end(hero)
    last = record_of(hero)
    assert [fighter.injuries for fighter in last.setup.fighters] == [hero_hits, villain_hits]

    press(gm, "End the scene")
    press(gm, "Keep on the roster")
    audit(gm)
    gm.context.grant_permissions(["clipboard-read", "clipboard-write"])
    press(gm, "Copy the story")
    expect(gm.locator("#toast")).to_have_text("Copied.")
    assert (
        len(re.findall("^## .* against ", gm.evaluate("navigator.clipboard.readText()"), re.MULTILINE)) == 3
    )
    gm.goto(f"{table}#/roster")
    expect(gm.locator(".rows li", has_text=HERO)).to_contain_text(f"{last.view().hits[0]} injur")


def test_the_game_master_brings_on_heals_and_plays_a_fighter(device, url):
    scene = Evening(url, [{"name": "<i>Anne</i>"}, {"name": "Bertrand", "injuries": 4}], "feint", first=1)
    gm = device(f"{url}#/scene-key/{scene.id}/{scene.keys['gm']}", phone=True, color_scheme="dark")
    anne = device(f"{url}#/scene-key/{scene.id}/{scene.keys[1]}/{scene.keys['watch']}")
    add(gm, "Footpad")
    expect(anne.get_by_role("region", name="Footpad")).to_be_visible()
    card = gm.get_by_role("region", name="<i>Anne</i>", exact=True)
    card.get_by_text("Hurts and seat").click()
    for injuries, condition in (("5", "unconscious, 5 injuries"), ("2", "2 injuries")):
        card.get_by_label("Injuries").fill(injuries)
        gm.keyboard.press("Enter")
        expect(card.locator(".hurt")).to_have_text(condition)
    audit(gm)
    card.get_by_role("button", name="Play here").click()
    expect(anne.get_by_role("region", name="<i>Anne</i>", exact=True)).to_contain_text("on another device")
    press(gm, "Begin")
    expect(gm).to_have_title(re.compile("Your move"))
    gm.get_by_role("link", name="Play: <i>Anne</i> against Footpad").click()
    anne.get_by_role("link", name="Watch: <i>Anne</i>").click()
    expect(gm.locator(".hand button")).to_have_count(3)
    expect(anne.locator(".duel .plate")).to_have_count(2)
    expect(anne.locator(".hand")).to_have_count(0)


def test_the_roster_imports_edits_exports_and_fills_a_seat(device, url):
    page = device(f"{url}#/roster", phone=True, color_scheme="dark")
    duel_file = SAMPLES.parents[1] / "samples/format-1-feint.toml"
    page.locator("[type=file]").set_input_files([SAMPLES / "actor.json", SAMPLES / "roster.toml", duel_file])
    for told in (HERO, "Charisme", "The dock gang", "this is a duel file"):
        expect(page.get_by_role("dialog")).to_contain_text(told)
    assert "SECRET" not in page.content() + page.evaluate("JSON.stringify(localStorage)")
    audit(page)
    page.keyboard.press("Escape")

    press(page, "Edit Sir George")
    page.keyboard.press("ControlOrMeta+a")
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
    expect(page.locator(".plate", has_text="<b>George</b>").locator(".lost")).to_have_count(2)
    expect(page.locator(".plate", has_text="The dock gang")).to_contain_text("mob of 4")


def test_the_rules_card_shows_only_what_this_table_plays(device, url):
    form = device(f"{url}#/new/gunfight", phone=True)
    with form.context.expect_page() as opened:
        press(form, "Rules card")
    page = opened.value
    card = page.get_by_role("article")
    expect(card).to_contain_text("A tie hits")
    expect(card).not_to_contain_text("Stop hit")
    page.get_by_label("Game").select_option("feint")
    page.get_by_label("Game").select_option("falkenstein")
    expect(card).to_contain_text("Hand size starts at 4; 5 from good fencing; 6 from exceptional fencing.")
    expect(card).to_contain_text("Stop hit")
    audit(page)


LONG = "Maximilian von " * 5
BONUSES = {
    "skill": -10,
    "suit_bonus": dict.fromkeys("cdhs", -10),
    "rank_bonus": dict.fromkeys("23456789TJQKA", -15),
}
EVERYTHING = {"initiative": "hand", "damage": "wounds", "strict_stop_hit": True, "free_grapple": True}


@pytest.mark.parametrize(
    ("rules", "options", "fighter"),
    [
        ("feint", {"suit_order": [*"cdhs"]}, BONUSES),
        ("falkenstein", EVERYTHING, {"count": 2, "weapon": {"wounds": [1, 2, 3]}}),
    ],
    ids=["feint", "falkenstein"],
)
def test_the_plainest_and_the_fullest_card_each_fit_one_page(device, url, rules, options, fighter):
    fighters = [{"name": f"{LONG}{n}"} | fighter for n in range(6)]
    fullest = {"title": LONG, "options": options | {"first": 1, "to_hits": 3}, "fighters": fighters}
    for setup in ({"options": {}}, fullest):
        page = device(f"{url}#/card/{quote(json.dumps(setup | {'rules': rules}), safe='')}")
        expect(page.locator(".mat li")).to_have_count(3)
        for paper in ("A4", "Letter"):
            assert len(re.findall(rb"/Type\s*/Page\b", page.pdf(format=paper))) == 1
