"""The Foundry export is synthetic."""

import re
from pathlib import Path

import pytest
from playwright.sync_api import Page, expect

from tests.server.harness import Evening, eventually
from tests.web.forms import fault_beside, field, holding, put, second_tab, stored
from tests.web.helpers import HERO, SAMPLES, audit, make_any_move, open_panel, press, record_of
from tests.web.portraits import pick, portrait


def drop(page: Page, file: Path) -> None:
    dropping = """([name, text]) => {
        const dataTransfer = new DataTransfer();
        dataTransfer.items.add(new File([text], name));
        document.body.dispatchEvent(new DragEvent("drop", {dataTransfer, bubbles: true}));
    }"""
    page.evaluate(dropping, [file.name, file.read_text(encoding="utf-8")])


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
    expect(gm.get_by_role("heading", name="The heroes")).to_be_visible()
    drop(gm, SAMPLES / "actor.json")
    press(gm, "Close")
    pick(gm, HERO, "Someone new")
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
    pick(gm, HERO, "Fighter 2", "Street gang", "Hussar", "In pairs")
    audit(gm)
    press(gm, "Begin")
    for duel, name in ((f"{HERO} against Street gang", HERO), ("Fighter 2 against Hussar", "Fighter 2")):
        expect(spectator.get_by_role("region", name=duel)).to_contain_text(f"Waiting for {name}")
    audit(spectator)
    gm.get_by_role("link", name=f"Open: {HERO}").click()
    press(gm, "Rulings")
    gm.get_by_role("combobox", name="Ruling").select_option("injures")
    gm.get_by_role("combobox", name="Fighter").select_option("p1")
    press(gm, "Rule")
    expect(hero.locator(".waiting li")).to_have_count(1)
    gm.get_by_role("navigation", name="Scene").get_by_role("link", name="A scene").click()
    make_any_move(second)

    process.kill()
    for page in (gm, hero, second, spectator):
        expect(page.locator(".connection")).to_contain_text("Trying again")
    process.start()
    for page in (gm, hero, second, spectator):
        expect(page.locator(".connection")).to_be_empty()
    fence_to_the_end(hero, second)
    # Whoever finished first may have gone on to watch the other.
    links = [
        gm.get_by_role("link", name=f"against {foe}").filter(has_not_text="Open")
        for foe in ("Street gang", "Hussar")
    ]
    heros, villains = (record_of(second_tab(gm, table + it.get_attribute("href"))).view() for it in links)
    hero_hits = heros.fighters[0].carries["injuries"]  # also if ruled in the last round
    villain_hits = villains.hits[1]
    assert hero_hits > 0

    expect(gm.locator(".duels li")).to_have_count(2)
    pick(gm, HERO, "Hussar")
    gm.get_by_text("House rules", exact=True).click()
    gm.get_by_label("Touches").fill("1")
    press(gm, "Begin")
    expect(hero.get_by_role("heading", name=f"{HERO} against Hussar")).to_be_visible()
    hero.goto(link)
    hero.get_by_role("link", name=f"Play: {HERO} against Hussar").click()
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


@pytest.mark.journey
def test_the_game_master_brings_on_heals_and_plays_a_fighter(device, url):
    scene = Evening(url, [{"name": "<i>Anne</i>"}, {"name": "Bertrand", "injuries": 4}], "feint", first=1)
    gm = device(f"{url}#/scene-key/{scene.id}/{scene.keys['gm']}", phone=True, color_scheme="dark")
    anne = device(f"{url}#/scene-key/{scene.id}/{scene.keys[1]}/{scene.keys['watch']}")
    press(gm, "Bring someone on")
    gm.get_by_label("Character").select_option(label="Footpad")
    press(gm, "Send them in")
    expect(gm.get_by_role("region", name="Footpad")).to_be_visible()
    card = gm.get_by_role("region", name="<i>Anne</i>", exact=True)
    card.get_by_text("Hurts and seat").click()
    for injuries, condition in (("5", "unconscious, 5 injuries"), ("2", "2 injuries")):
        card.get_by_label("Injuries").fill(injuries)
        gm.keyboard.press("Enter")
        expect(card.locator(".hurt")).to_have_text(condition)
    audit(gm)
    card.get_by_role("button", name="Play here").click()
    expect(anne.get_by_role("region", name="<i>Anne</i>", exact=True)).to_contain_text("on another device")
    expect(anne.get_by_text("Footpad")).to_have_count(0)
    pick(gm, "<i>Anne</i>", "Footpad")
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
    expect(page.get_by_role("main").get_by_text("has deleted this scene")).to_be_visible()
    assert asked == []


def as_gm(scene: Evening) -> str:
    return f"{scene.url}#/scene-key/{scene.id}/{scene.keys['gm']}"


def test_the_spectators_link_shows_no_hand_in_a_browser_that_has_one(device, url):
    scene = Evening(url, [{"name": "Anne"}, {"name": "Bertrand"}], "feint", first=1)
    scene.fight([1], [2])
    player = device(f"{url}#/scene-key/{scene.id}/{scene.keys[1]}")
    expect(player.locator(".hand button")).to_have_count(5)
    projector = second_tab(player, f"{url}#/scene-key/{scene.id}/{scene.keys['watch']}")
    projector.get_by_role("link", name="Watch: Anne").click()
    projector.reload()
    expect(projector.locator(".scene-bar a")).to_have_attribute("href", re.compile("/watch$"))
    expect(projector.locator(".hand button")).to_have_count(0)
    player.reload()
    expect(player.locator(".hand button")).to_have_count(5)


def test_a_players_own_duel_comes_first_on_the_scenes_page(device, url):
    scene = Evening(url, rules="feint", fighters=[{"name": name} for name in "ABCD"], first=1)
    scene.pair([[1], [2]], [[3], [4]])
    phone = device(f"{url}#/scene-key/{scene.id}/{scene.keys[3]}", phone=True)
    expect(phone.locator(".hand button")).to_have_count(5)
    phone.goto(f"{url}#/scene/{scene.id}")
    expect(phone.locator(".scene-duel h3")).to_have_text(["C against D", "A against B"])
    expect(phone.get_by_role("link", name="Play: C against D")).to_be_in_viewport()


def test_a_phone_is_taken_to_each_duel_once_and_a_replaced_player_is_told(device, url):
    scene = Evening(url, [{"name": name} for name in ("Anne", "Bertrand", "Clio")], "feint", first=1)
    first = scene.fight([2], [3])
    phone = device(f"{url}#/scene-key/{scene.id}/{scene.keys[1]}/{scene.keys['watch']}", phone=True)
    expect(phone).to_have_url(f"{url}#/duel/{first.id}")
    expect(phone.locator(".nameplate")).to_have_count(2)
    gm = device(as_gm(scene), phone=True)
    press(gm, "Bring someone on")
    gm.locator("#latecomer-who").select_option(label="Anne")
    gm.get_by_label("Where").select_option(label="Beside Clio")
    press(gm, "Send them in")
    phone.wait_for_function(f"() => localStorage['passado.duel.{first.id}'].includes('\"3\":')")
    first.play("gm ends")
    second = scene.fight([1], [2])
    expect(phone).to_have_url(f"{url}#/duel/{second.id}")
    expect(phone.locator(".hand button")).to_have_count(5)
    phone.go_back()
    expect(phone.get_by_role("link", name="Your next duel")).to_be_visible()
    expect(phone).to_have_url(f"{url}#/duel/{first.id}")
    phone.goto(f"{url}#/scene/{scene.id}")
    expect(phone.get_by_role("region", name="Anne", exact=True)).to_contain_text("on this device")
    scene.ask("reseat", seat=1, holder="guest")
    expect(phone.locator("#toast")).to_contain_text("has been given to someone else")
    expect(phone.get_by_role("region", name="Anne", exact=True)).to_contain_text("waiting for a player")


def test_the_game_masters_choices_outlast_a_reload_and_other_peoples_doings(device, url):
    foes = [{"name": name, "bot": "bold"} for name in ("Thug", "Villain")]
    scene = Evening(url, [{"name": "Anne"}, {"name": "Bertrand"}, {"name": "Clio"}, *foes], seated=False)
    gm = device(as_gm(scene), phone=True)
    pick(gm, "Clio", "Footpad", "Villain", "Hussar", "Anne", "Footpad", "In pairs")
    duels = gm.get_by_role("list", name="Who fights whom").get_by_role("listitem")
    put(gm, "options.margin", "99")
    anne = gm.get_by_role("region", name="Anne", exact=True)
    anne.get_by_text("Hurts and seat").click()
    anne.get_by_label("Injuries").fill("2")
    scene.claim(scene.invites[1])
    scene.ask("set-options", options={"to_hits": 4})
    expect(anne).to_contain_text("on another device")
    expect(field(gm, "options.to_hits")).to_have_value("4")
    expect(anne.get_by_label("Injuries")).to_be_focused()
    gm.reload()
    expect(duels).to_have_text(["Clio against Villain", "Anne against Hussar"])
    expect(anne.get_by_label("Injuries")).to_have_value("2")
    press(gm, "Begin")
    fault_beside(gm, "options.margin", "too high")
    put(gm, "options.margin", "7")
    press(gm, "Rules card")
    for words in ("takes 4 hits", "wins by 7", "The last team standing wins"):
        expect(gm.get_by_role("article")).to_contain_text(words)
    assert scene.board()["options"] == {"to_hits": 4, "margin": 7}
    gm.go_back()
    gm.wait_for_function(f"() => sessionStorage['passado.draft.scene/{scene.id}'].includes('\"typed\":{{}}')")
    scene.ask("set-options", options={"margin": 3})
    expect(field(gm, "options.margin")).to_have_value("3")


def test_keeping_on_the_roster_carries_what_happened_and_overwrites_nothing(device, url):
    gang, george = {"name": "Gang", "count": 4}, {"name": "George", "fencing": "good"}
    namesake = {"name": "Hussar", "health": 9}
    gm = device(f"{url}#/new-scene", phone=True, script=holding(roster=[gang, george, namesake]))
    pick(gm, "Gang", "George", "Hussar 2")
    put(gm, "fighters.2.name", "Hussar")
    put(gm, "fighters.0.count", "10")
    put(gm, "fighters.0.injuries", "8")
    put(gm, "fighters.1.weapon.name", "Sabre")
    put(gm, "fighters.1.injuries", "1")
    for game in ("feint", "falkenstein"):
        gm.locator("#game").select_option(game)
    gm.reload()
    expect(field(gm, "fighters.0.count")).to_have_value("10")
    press(gm, "Open the scene")
    press(gm, "End the scene")
    gm.get_by_label("Hussar: unhurt").check()

    other = second_tab(gm, f"{url}#/roster/edit/George")
    put(other, "fencing", "great")
    put(other, "injuries", "3")
    press(other, "Save")
    expect(other.locator(".hurt")).to_have_text("3 injuries")
    gm.reload()
    press(gm, "Keep on the roster")
    question = gm.get_by_role("dialog")
    expect(question.get_by_role("group")).to_have_count(2)
    expect(question.get_by_role("group", name="George")).to_contain_text("Injuries")
    expect(question.get_by_role("group", name="George")).not_to_contain_text("Fencing")
    question.get_by_role("group", name="George").get_by_label("Take theirs").check()
    question.get_by_role("group", name="Hussar").get_by_label("Keep both").check()
    press(gm, "Keep these")
    expect(gm.locator("#toast")).to_have_text("Kept on the roster: Gang, George, Hussar 2.")
    *ours, hussar = stored(gm, "roster")
    sabre = {"fencing": "great", "injuries": 1, "weapon": {"name": "Sabre"}}
    assert ours == [gang | {"count": 10, "injuries": 8}, george | sabre, namesake]
    assert (hussar["fencing"], hussar.keys() & {"bot", "team"}) == ("great", set())

    press(other, "Heal Gang")
    expect(other.locator(".hurt")).to_have_count(1)
    expect(gm.locator("#toast")).to_be_empty()
    press(gm, "Keep on the roster")
    expect(gm.locator("#toast")).to_contain_text("Kept on the roster")
    assert stored(gm, "roster") == [gang | {"count": 10}, *ours[1:], hussar]
    gm.goto(f"{url}#/new-scene")
    expect(portrait(gm, "George")).to_have_attribute("aria-pressed", "false")
    pick(gm, "George")
    expect(field(gm, "fighters.0.fencing")).to_have_value("great")


def test_fighters_who_were_kept_come_to_the_next_scene_with_their_injuries(device, url):
    gm = device(f"{url}#/new-scene", script=holding(roster=[{"name": "George"}]))
    pick(gm, "Someone new", "Hussar", "George")
    press(gm, "Open the scene")
    for name in ("Fighter 1", "Hussar", "George"):
        card = gm.get_by_role("region", name=name, exact=True)
        card.get_by_text("Hurts and seat").click()
        card.get_by_label("Injuries").fill("2")
        card.get_by_role("button", name="Rule").click()
        expect(card.get_by_role("heading")).to_contain_text("2 injuries")
    press(gm, "End the scene")
    gm.get_by_label("Hussar: 2 injuries").check()
    other = second_tab(gm, f"{url}#/roster/edit/George")
    put(other, "name", "Sir George")
    put(other, "fencing", "great")
    press(other, "Save")
    expect(other.get_by_role("listitem").filter(has_text="Sir George")).to_be_visible()
    press(gm, "Keep on the roster")
    press(gm, "Change that character")
    expect(gm.locator("#toast")).to_have_text("Kept on the roster: Fighter 1, Hussar, Sir George.")
    assert stored(gm, "roster")[-1] == {"name": "Sir George", "fencing": "great", "injuries": 2}
    gm.goto(f"{url}#/new-scene")
    pick(gm, "Fighter 1", "Hussar")
    press(gm, "Open the scene")
    for name in ("Fighter 1", "Hussar"):
        expect(gm.get_by_role("region", name=name, exact=True)).to_contain_text("2 injuries")


def test_a_second_game_masters_device_never_shows_a_dead_invitation(device, url):
    scene = Evening(url, seated=False)
    gm = device(as_gm(scene).replace("127.0.0.1", "table.localhost"))
    press(gm, "Bring someone on")
    gm.get_by_label("Played by").select_option("guest")
    press(gm, "Send them in")
    link = gm.get_by_role("dialog").get_by_role("textbox", name="Invitation for Fighter 5")
    expect(link).to_be_visible()
    scene.ask("reseat", seat=5, holder="guest")
    invite = scene.board()["fighters"][4]["invite"]
    expect(link).to_have_value(re.compile(invite))
    press(gm, "Close")
    link = gm.get_by_role("textbox", name="Invitation for Fighter 5")
    expect(link).to_have_value(re.compile(invite))
    scene.claim(invite)
    expect(link).to_have_count(0)


def test_a_latecomer_who_is_taken_back_leaves_every_screen(device, url):
    scene = Evening(url, [{"name": name} for name in ("Anne", "Bertrand", "Clio")], "feint", first=1)
    duel = scene.fight([1], [2])
    clio = device(f"{url}#/scene-key/{scene.id}/{scene.keys[3]}/{scene.keys['watch']}", phone=True)
    gm = device(as_gm(scene))
    gm.get_by_role("link", name="Open: Anne").click()
    open_panel(gm, "Seats")
    press(gm, "Send someone in")
    gm.get_by_role("combobox", name="Who", exact=True).select_option(label="Clio")
    press(gm, "Send them in")
    fighters = [page.get_by_role("group", name="The fighters").get_by_role("button") for page in (gm, clio)]
    for plates in fighters:
        expect(plates).to_have_count(3)
    assert duel.undo().status_code == 200
    for plates in fighters:
        expect(plates).to_have_count(2)
    gm.get_by_role("navigation", name="Scene").get_by_role("link").click()
    expect(gm.get_by_role("region", name="Clio", exact=True)).to_contain_text("unhurt")
    expect(gm.get_by_role("region", name="Anne against Bertrand", exact=True)).to_be_visible()
