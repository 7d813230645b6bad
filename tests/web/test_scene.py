"""The Foundry export is synthetic."""

import re
from pathlib import Path

from playwright.sync_api import Page, expect

from tests.server.harness import Evening, eventually
from tests.web.helpers import HERO, SAMPLES, audit, make_any_move, press, record_of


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
        expect(player.locator(".message")).to_be_visible()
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
        expect(page.locator(".connection")).to_contain_text("Trying again")
    process.start()
    for page in (gm, hero, second, spectator):
        expect(page.locator(".connection")).to_be_empty()
    fence_to_the_end(hero, second)
    hero_hits, villain_hits = record_of(hero).view().hits[0], record_of(second).view().hits[1]
    assert hero_hits > 0

    expect(gm.locator(".duels li")).to_have_count(2)
    gm.get_by_label("Duel 1, second side", exact=True).select_option(label="Hussar (computer)")
    for side in ("first", "second"):
        gm.get_by_label(f"Duel 2, {side} side", exact=True).select_option(label="Nobody")
    gm.get_by_text("House rules", exact=True).click()
    gm.get_by_label("Touches").fill("1")
    press(gm, "Begin")
    expect(hero.get_by_role("heading", name=f"{HERO} against Hussar")).to_be_visible()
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
    press(gm, "Bring someone on")
    gm.get_by_label("Character").select_option(label="Footpad")
    press(gm, "Send them in")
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
    gm.get_by_label("Duel 1, first side", exact=True).select_option(label="<i>Anne</i>")
    gm.get_by_label("Duel 1, second side", exact=True).select_option(label="Footpad (computer)")
    press(gm, "Begin")
    expect(gm).to_have_title(re.compile("Your move"))
    gm.get_by_role("link", name="Play: <i>Anne</i> against Footpad").click()
    anne.get_by_role("link", name="Watch: <i>Anne</i>").click()
    expect(gm.locator(".hand button")).to_have_count(3)
    expect(anne.locator(".duel .nameplate")).to_have_count(2)
    expect(anne.locator(".hand")).to_have_count(0)


def test_a_scene_is_pushed_and_the_page_asks_for_nothing(device, url):
    scene = Evening(url, rules="feint", fighters=[{"name": "Anne"}, {"name": "Bertrand"}], first=1)
    page, asked = device(f"{url}#/scene-key/{scene.id}/{scene.keys['watch']}"), []
    expect(page.get_by_text("No duel is being fought")).to_be_visible()
    page.on("request", lambda request: asked.append(request.post_data))
    duel = scene.fight([1], [2])
    expect(page.locator(".scene-duel")).to_contain_text("Waiting for Anne")
    duel.play(duel.view("p1")["legal"][0])
    expect(page.locator(".scene-duel")).to_contain_text("Waiting for Bertrand")
    scene.ask("delete")
    expect(page.get_by_text("has deleted this scene")).to_be_visible()
    assert asked == []
