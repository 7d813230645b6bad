import json
import re

import pytest
from playwright.sync_api import expect

from tests.web.forms import fault_beside, field, holding, put, saved
from tests.web.helpers import SAMPLES, audit, fight_it_out, press, tap_twice


@pytest.mark.parametrize("example", ["melee", "villain", "gunfight", "mob", "brawl"])
def test_the_examples_can_be_played(device, url, example):
    page = device(f"{url}#/new/{example}", phone=True)
    page.get_by_label("Touches", exact=True).fill("1")
    for number, seat in enumerate(page.get_by_label("Played by").all()):
        seat.select_option("bold" if number else "here")
    press(page, "Start the duel")
    expect(page.locator(".board .nameplate").first).to_be_visible()
    fight_it_out(page)
    expect(page.locator(".story [data-kind=clash]")).not_to_have_count(0)


def test_a_fault_is_said_beside_its_field_in_the_forms_own_words(device, url):
    page = device(f"{url}#/new/falkenstein", phone=True)
    put(page, "options.damage", "wounds")
    press(page, "Start the duel")
    fault_beside(page, "fighters.0.weapon.wounds.0", "fill in the wounds of Countess Irma's weapon")
    assert "=" not in page.get_by_role("alert").inner_text()
    audit(page)
    page.keyboard.type("4\n")
    fault_beside(page, "fighters.0.weapon.wounds.1", "This must be filled in.")
    page.keyboard.type("500")
    put(page, "fighters.0.weapon.wounds.2", "6")
    page.keyboard.press("Enter")
    fault_beside(page, "fighters.0.weapon.wounds.1", "too high")
    page.keyboard.type("5")
    expect(page.get_by_role("alert")).to_have_count(0)
    expect(page.locator("[type=file][accept]")).to_have_count(0)


def test_the_feint_duels_own_fields_reach_the_file(device, url):
    page = device(f"{url}#/new/feint", phone=True)
    put(page, "fighters.0.skill", "\N{MINUS SIGN}2")
    put(page, "fighters.0.suit_bonus.hearts", "2")
    put(page, "fighters.1.modifier", "+3")
    put(page, "fighters.1.look.hat", "top-hat")
    put(page, "options.feint_loses.attacker", "0")
    expect(page.locator('[id="fold-options.feint_loses"]')).to_contain_text("Nobody is hit, and roles swap.")
    page.get_by_text("Setting", exact=True).click()
    page.get_by_label("Ballroom").check()
    expect(page.locator(".tile .still")).to_have_count(6)
    audit(page)
    file = saved(page)
    anne, bertrand = file["fighters"]
    assert file["options"] == {"feint_loses": "swap", "setting": "ballroom"}
    assert (anne["skill"], anne["suit_bonus"]) == (-2, {"hearts": 2})
    assert (bertrand["modifier"], bertrand["look"]["hat"]) == (3, "top-hat")


@pytest.mark.journey
def test_what_was_typed_outlasts_a_reload_the_lab_another_game_and_the_duel(device, url):
    page = device(f"{url}#/new/feint", phone=True)
    put(page, "fighters.0.skill", "3")
    page.get_by_label("Played by").last.select_option("bold")
    put(page, "fighters.0.name", "Zoé")

    def still_there():
        expect(field(page, "fighters.0.name")).to_have_value("Zoé")
        expect(field(page, "fighters.0.skill")).to_have_value("3")
        expect(page.get_by_label("Played by").last).to_have_value("bold")

    page.reload()
    still_there()
    page.get_by_role("link", name="Odds").click()
    expect(page.get_by_role("heading", level=1)).to_contain_text("lab")
    page.get_by_role("link", name="New duel").click()
    still_there()
    page.locator("#game").select_option("falkenstein")
    assert [each.keys() - {"look"} for each in saved(page)["fighters"]] == [{"name"}, {"name", "bot"}]
    page.locator("#game").select_option("feint")
    still_there()
    page.get_by_label("Example").select_option("mob")
    press(page, "Undo")
    still_there()
    tap_twice(page.get_by_role("button", name="Start the duel"))
    expect(page.locator(".nameplate").first).to_be_visible()
    assert page.evaluate("Object.keys(localStorage).filter(name => name.includes('.duel.')).length") == 1
    page.go_back()
    still_there()


def test_the_highwaywoman_is_offered_her_pistol_and_a_reserve_stands_last(device, url):
    page = device(f"{url}#/new/gunfight", phone=True)
    page.locator("#character-1").select_option(label="Highwaywoman")
    offer = page.get_by_role("region", name="Seat 2").get_by_role("button", name="Make it the gun")
    expect(field(page, "fighters.1.name")).to_have_value("Highwaywoman")
    expect(offer).to_have_count(0)
    page.get_by_label("Example").select_option("falkenstein")
    page.locator("#character-1").select_option(label="Highwaywoman")
    offer.click()
    for added in ("a fighter", "a reserve", "a fighter"):
        press(page, f"Add {added}")
    page.get_by_role("region", name="Seat 3").get_by_role("button", name="Remove").click()
    press(page, "Add a fighter")
    _, her, *others = saved(page)["fighters"]
    assert (her["gun"], "weapon" in her) == ({"name": "Horse pistol", "wounds": [3, 4, 5]}, False)
    assert others == [{"name": "Fighter 5"}, {"name": "Fighter 6"}, {"name": "Fighter 4", "reserve": True}]


def test_a_harm_table_is_typed_once_and_house_rules_are_one_tap(device, url):
    page = device(f"{url}#/new/falkenstein", phone=True)
    press(page, "As the post has it")
    for column, value in enumerate(("1", "2", "out")):
        put(page, f"options.harm.C.{column}", value)
    put(page, "rules-name", "Thursday")
    page.keyboard.press("Enter")
    expect(page.locator(".chips [aria-pressed=true]")).to_have_text(["As the post has it", "Thursday"])
    audit(page)
    ours = saved(page)["options"]
    assert (ours["strict_spades"], ours["gun_cards"], ours["harm"]) == (True, "deck", {"C": [1, 2, "out"]})

    page.goto(f"{url}#/new-scene")
    expect(page.locator("summary", has_text="Harm table")).to_contain_text("C 1/2/out")
    expect(page.locator(".chips [aria-pressed=true]")).to_have_count(0)
    page.goto(f"{url}#/new/gunfight")
    assert "harm" not in saved(page)["options"]
    press(page, "Thursday")
    assert saved(page)["options"] == ours | {"setting": "docks"}
    page.goto(f"{url}#/roster")
    del ours["setting"]
    assert saved(page, "Export")["house_rules"] == [
        {"name": "Thursday", "rules": "falkenstein", "options": ours}
    ]


def test_what_a_browser_has_stored_beside_its_roster_is_read(device, url):
    items = json.loads((SAMPLES.parent / "browser-2.json").read_text(encoding="utf-8"))
    page = device(f"{url}#/new/falkenstein", script=holding(**items))
    assert saved(page)["options"]["harm"] == {"C": [1, 2, "out"]}
    press(page, "First blood")
    expect(field(page, "options.to_hits")).to_have_value("1")
    page.goto(f"{url}#/roster")
    page.locator("[type=file]").set_input_files(SAMPLES / "actor.json")
    page.get_by_label("Take theirs").check()
    press(page, "Keep these")
    expect(page.locator(".rows li").first).to_contain_text(re.compile("1 injury.*extraordinary fencing"))
    page.goto(f"{url}#/roster/edit")
    expect(field(page, "skill")).to_be_visible()
    expect(field(page, "fencing")).to_be_hidden()


def test_removing_a_fighter_leaves_the_start_with_whoever_had_it(device, url):
    page = device(f"{url}#/new/melee")
    put(page, "options.first", "2")
    starter = field(page, "fighters.1.name").input_value()
    page.get_by_role("region", name="Seat 1").get_by_role("button", name="Remove").click()
    file = saved(page)
    assert file["fighters"][file["options"]["first"] - 1]["name"] == starter


def test_one_chip_brings_back_the_usual_rules(device, url):
    page = device(f"{url}#/new/falkenstein")
    press(page, "As the post has it")
    put(page, "options.to_hits", "3")
    press(page, "Passado's rulings")
    assert saved(page).get("options", {}).keys() <= {"setting", "first"}
