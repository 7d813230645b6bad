"""Turns that are not attacks, and whose turn is next."""

from playwright.sync_api import expect

from passado.analysis.ladder import ladder_of
from passado.formats.duel_files import render
from passado.games import GAMES
from tests.server.harness import FENCING, Match, duel_file
from tests.web.helpers import audit, in_view, open_panel, press, seated

NAMES = ("Professor Aldous Finch", "Captain Ilse von Hartzfeld", "Clio")
CUTS = ["p1 cuts KD", "p2 cuts 4S", "p3 cuts 9H"]


def skirmish(url):
    moves = [*FENCING, "p3 draws 2D 3D 4D 6D 7D", *CUTS]
    return Match(url, duel_file("falkenstein", moves, names=NAMES, options='turn_order = "initiative"'))


def test_one_stalls_one_is_skipped_and_one_is_let_go(device, url):
    match = skirmish(url)
    player, master = seated(device, match, "p1"), seated(device, match, "gm")
    up_next = player.get_by_role("group", name="The fighters").get_by_role("button", name="Next")
    expect(up_next).to_contain_text("Clio")
    in_view(player)
    press(player, "Something else…")
    player.get_by_label("What you do").fill("bars the door")
    audit(player)
    press(player, "Spend the turn")
    expect(master.locator(".aside")).to_contain_text("Finch does something else: “bars the door”")
    expect(up_next).to_contain_text("Captain")
    expect(player.get_by_role("button", name="Something else…")).to_have_count(0)

    open_panel(master, "Rulings")
    press(master, "Skip Clio")
    expect(player.locator(".prompt")).to_contain_text("Waiting for Captain")
    master.get_by_role("combobox", name="Ruling").select_option(label="Let them leave")
    master.get_by_role("combobox", name="Fighter").select_option("p2")
    press(master, "Rule")
    expect(player.locator("#plate-2")).to_contain_text("Fled")
    press(player, "Something else…")
    press(player, "Spend the turn")
    expect(player.locator(".story")).to_contain_text("Finch does something else.")


def test_it_fits_beside_a_pile_and_a_weapon_to_recover(device, url):
    moves = ["gm disarms p1", *FENCING, "p3 draws 2D 3D 4D 6D 7D"]
    page = seated(device, Match(url, duel_file("falkenstein", moves, names=NAMES)), "p1")
    expect(page.get_by_role("group", name="Your choices").get_by_role("button")).to_have_count(3)
    in_view(page)


def test_a_ladder_offers_nothing_else(device, url):
    file = render(ladder_of(GAMES["feint"])[0].setup, ["p1 cuts KD", "p2 cuts 4S"])
    page = seated(device, Match(url, file), "p1")
    expect(page.get_by_text("Pick a card for your telegraph")).to_be_visible()
    expect(page.get_by_role("button", name="Something else…")).to_have_count(0)
