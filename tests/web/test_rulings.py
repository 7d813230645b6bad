import pytest
from playwright.sync_api import expect

from passado.formats.duel_files import example_text
from tests.server.harness import FEINT, FENCING, Match, duel_file
from tests.web.forms import refusing
from tests.web.helpers import audit, lay, link, open_panel, press, seated


@pytest.mark.journey
def test_the_game_master_rules_and_everyone_hears(device, url):
    match = Match(url, duel_file("falkenstein", FENCING))
    master, player = device(link(match, "gm")), device(link(match, "p2"))
    story = player.locator(".story")
    press(master, "Rulings")
    press(master, "+2 for Anne")
    expect(story).to_contain_text("grants Anne +2")
    expect(master.locator(".hand")).to_have_count(0)
    for heard, kind in enumerate(["grants", "injures", "favours", "disarms", "floors", "sets"], 2):
        expect(master.locator("[data-kind=ruling]")).to_have_count(heard - 1)
        master.get_by_role("combobox", name="Ruling").select_option(kind)
        press(master, "Rule")
        expect(story.locator("[data-kind=ruling]")).to_have_count(heard)
    expect(master.locator(".waiting li")).to_have_count(5)
    press(master, "Undo the last move")
    expect(player.locator(".waiting li")).to_have_count(4)
    press(master, "Seats")
    master.get_by_label("Hand Bertrand to the computer").select_option("bold")
    expect(player.get_by_role("main")).to_contain_text("The seat of Bertrand has been given to someone else")


def test_what_was_typed_stays_and_what_was_changed_elsewhere_shows(device, url):
    third = "p3 draws 2D 3D 4D 6D 7D"
    match = Match(url, duel_file(moves=[*FEINT, third], names=("Anne", "Bertrand", "Clio")))
    page = seated(device, match, "gm")
    open_panel(page, "Rulings")
    typed = {"The stunt": "the chandelier", "Amount": "\u22122", "What happens": "A door bangs"}
    for label, text in typed.items():
        page.get_by_label(label).fill(text)
    fighter, hints = (
        page.get_by_role("combobox", name="Fighter"),
        page.get_by_label("Players may ask for hints"),
    )
    expect(fighter).to_have_value("p1")
    fighter.select_option("p3")
    match.play("p2 yields")
    match.ask("gm", "allow-hints", allowed=False)
    expect(hints).not_to_be_checked()
    expect(fighter.locator("option")).to_have_text(["Anne", "Clio"])
    press(page, "Rule")
    expect(page.locator(".caption")).to_contain_text("grants Clio -2")
    page.route("**/ui/call", lambda route: route.abort())
    hints.click()
    expect(page.locator("#toast")).to_contain_text("cannot be reached")
    expect(hints).not_to_be_checked()
    page.unroute("**/ui/call")
    page.reload()
    for label, text in typed.items():
        expect(page.get_by_label(label)).to_have_value(text)


def test_wounds_and_a_drop_are_offered_beside_the_hit_of_a_counted_shot(device, url):
    arms = 'weapon = { name = "Sabre", wounds = [1, 1, 1] }\ngun = { name = "Pistol", shots = 2, wounds = [1, 1, 1] }\n'
    hands = ["p1 draws 10C 5H 7H 4H 3D", "p2 draws 2S 3C 6S 8C 9C 2H 4H"]
    file = duel_file("falkenstein", hands, options='first = 1\ndamage = "wounds"')
    match = Match(
        url, file.replace('"good"\n', f'"good"\n{arms}').replace('"Bertrand"\n', '"Bertrand"\ncount = 4\n')
    )
    page = seated(device, match, "gm", "p1")
    page.locator("#card-10C").tap()
    expect(page.locator(".choice")).to_contain_text(["Attack lower", "Shoot2 shots left"])
    lay(page, "", "Shoot")
    expect(page.locator(".prompt")).to_contain_text("Waiting")
    match.play("p2 dodges 2S")
    expect(page.locator("#plate-2")).to_contain_text("3 of 4 standing · health 19")
    expect(page.locator("#plate-1")).to_contain_text("1 shot")
    press(page, "Rule on this hit")
    audit(page)
    page.get_by_label("Wounds to add").fill("3")
    press(page, "Deal or mend wounds")
    expect(page.locator("#plate-2")).to_contain_text("health 16")
    press(page, "Rule on this hit")
    page.get_by_label("Wounds to add").fill("16")
    version = match.view()["version"]
    for fatal in ("Deal or mend wounds", "Drop unconscious"):
        refusing(page)
        press(page, fatal)
    match.move("gm", "gm says Not yet.", version).raise_for_status()
    expect(page.locator(".caption")).to_contain_text("Not yet.")
    press(page, "Drop unconscious")
    expect(page.locator(".final")).to_have_text("Victory to Anne!")


def test_a_reserve_is_brought_in(device, url):
    page = seated(
        device, Match(url, example_text("late-hero").replace("[options]", "[options]\nfirst = 1")), "gm"
    )
    expect(page.locator("#plate-3")).to_contain_text("In reserve")
    open_panel(page, "Rulings")
    press(page, "Bring in Tom Ashby")
    expect(page.locator(".caption")).to_contain_text("Tom Ashby joins the fight")


def test_one_who_is_already_joining_is_not_offered_again(device, url):
    match = Match(url, example_text("late-hero").replace("[options]", "[options]\nfirst = 1"))
    page = seated(device, match, "gm")
    open_panel(page, "Rulings")
    match.play(match.view("p1")["legal"][0])
    press(page, "Bring in Tom Ashby")
    expect(page.locator(".waiting li")).to_have_count(1)
    expect(page.get_by_role("button", name="Bring in Tom Ashby")).to_have_count(0)


def test_the_form_asks_before_a_fatal_ruling_and_only_then(device, url):
    match = Match(url, duel_file("falkenstein", FENCING, options="first = 1\nto_hits = 1"))
    page = seated(device, match, "gm")
    open_panel(page, "Rulings")
    page.evaluate("() => { asked = []; confirm = question => !asked.push(question) }")
    for kind in ("injures", "drops", "ends", "grants"):
        page.get_by_role("combobox", name="Ruling").select_option(kind)
        press(page, "Rule")
    expect(page.locator(".story [data-kind=ruling]")).to_contain_text(["grants Anne +4"])
    assert [question.split("?")[0] for question in page.evaluate("asked")] == [
        *["Put Anne out of the duel"] * 2,
        "End the duel",
    ]
    assert not match.view()["over"]
