from playwright.sync_api import expect

from tests.server.harness import FENCING, Match, duel_file
from tests.web.helpers import link, press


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
    expect(player.get_by_text("The seat of Bertrand has been given to someone else")).to_be_visible()
