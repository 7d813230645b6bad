import csv
import json
import re
import sys
from base64 import urlsafe_b64encode
from xml.etree import ElementTree

import pytest
from playwright.sync_api import expect

import passado
from passado.lab import solver
from passado.server import lab
from tests.helpers import set_up
from tests.web.helpers import audit, press


@pytest.fixture(scope="module", autouse=True)
def ready_worker():
    """Its kernel is compiled, and it has the usual priority: at the lowest, other tests would starve it."""
    passado.odds("feint", duels=1)
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(lab, "WORKER", (sys.executable, "-c", "from passado.lab.worker import main; main()"))
        yield


def menu(page, name):
    return page.get_by_role("combobox", name=name, exact=True)


def link_to(url, setup):
    return f"{url}#/setup/1/{urlsafe_b64encode(json.dumps({'setup': setup.as_dict()}).encode()).decode()}"


def told(place, words):
    """Waits until a screen reader has been told this."""
    expect(place.locator("[aria-live]").filter(has_text=words)).to_have_count(1)


def saved(page, button):
    with page.expect_download() as download:
        press(page, button)
    return download.value.path()


def test_the_form_shows_the_odds_and_the_lab_gives_its_verdict(url, device):
    page = device(f"{url}#/new/feint", phone=True)
    odds, seat = page.get_by_role("region", name="The odds"), page.get_by_role("region", name="Seat 1")
    expect(odds).to_contain_text(re.compile(r"Anne (4[5-9]|5[0-5])%"))
    seat.get_by_label("Skill").fill("99")
    expect(odds).to_contain_text("too high")
    expect(odds).not_to_contain_text("%")
    told(odds, "too high")
    seat.get_by_label("Name", exact=True).fill("<b>Anne</b>")
    seat.get_by_label("Skill").fill("10")
    expect(odds).to_contain_text(re.compile("<b>Anne</b> (100|>99)%"))
    told(odds, re.compile("<b>Anne</b> wins (100|>99)%"))
    audit(page)

    press(page, "Explore in the lab")
    page.reload()
    expect(page.get_by_role("region", name="Who wins?")).to_contain_text("<b>Anne</b>")
    verdict = page.get_by_role("region", name="Is it a good game?")
    expect(verdict.get_by_role("columnheader")).to_have_text(["Measure", "This duel", "Plain duel"])
    expect(verdict.get_by_text("not tuned")).to_have_count(1)
    told(verdict, "Going first")
    told(verdict, "not tuned")
    expect(page.get_by_role("button", name="Solve")).to_have_count(0)  # It needs the host's key.
    audit(page)
    assert passado.load(saved(page, "Save file")).setup.fighters[0].skill == 10


def test_the_authors_question_is_asked_from_the_home_page_and_ties_rise(url, device):
    page = device(url, phone=True)
    page.locator("a[href='#/lab/feint/options.faces/ties']").click()
    expect(page.locator(".findings li").first).to_contain_text(re.compile(r"Ties: up from .*\(at ranked\)"))
    told(page, "Ties: up from")
    rows = list(csv.DictReader(saved(page, "Download CSV").read_text(encoding="utf-8-sig").splitlines()))
    assert [row["options.faces"] for row in rows] == ["ranked", "11", "10"]
    assert float(rows[0]["ties"]) < float(rows[1]["ties"])
    drawn = [*ElementTree.parse(saved(page, "Download chart")).getroot().itertext()]
    assert {"Ties", "ranked", "Face cards"} <= {*drawn}
    audit(page)

    menu(page, "Show").select_option("rounds")
    expect(page.locator(".chart .title")).to_have_text(["Rounds"])
    page.get_by_label("Values", exact=True).fill("ranked")
    expect(page.locator(".chart, .findings li")).to_have_count(0)


def test_a_heat_map_has_blanks_and_outlasts_a_reload(url, device):
    page = device(f"{url}#/lab/feint/p1.injuries", color_scheme="dark")
    page.get_by_label("Values", exact=True).fill("1..x")
    press(page, "Run")
    expect(page.get_by_role("alert").filter(visible=True)).to_contain_text(
        'Injuries (Anne): "x" is not a whole'
    )
    page.get_by_label("Values", exact=True).fill("0-2")
    page.get_by_text("A second field").click()
    menu(page, "Played by").select_option("bold")
    menu(page, "Also vary").select_option("p1.stamina")
    page.get_by_label("Its values").fill("-3, 0")
    press(page, "Run")
    menu(page, "Show").select_option("wins")
    page.reload()
    expect(page.locator(".heat")).to_have_count(6)
    expect(page.locator(".heat .blank")).to_have_count(1)
    expect(page.get_by_text("Blank at 2, -3: Injuries must be fewer than the hand of 2.")).to_be_visible()
    expect(page.locator(".heat .fair").first).to_be_visible()
    audit(page)

    menu(page, "Duel").select_option("melee")
    expect(page.get_by_text("Blank at 2, -3")).to_have_count(0)


def test_the_host_solves_a_variant_and_is_shown_how_well(server, device):
    short = [{"stamina": -3}] * 2
    solver.solve(
        set_up("feint", *short, feint_ties="hold")
    )  # so that the page does not wait for the compiler
    page = device(server.host_url, phone=True)
    page.wait_for_url("**/#/")
    page.goto(link_to(server.url, set_up("feint", *short, feint_loses="hold")))
    press(page, "Measure it")
    press(page, "Solve")
    verdict = page.get_by_role("region", name="Is it a good game?")
    expect(verdict).to_contain_text("Working out the best play")
    page.reload()
    expect(verdict).to_contain_text(re.compile(r"best response .* wins \d\d\.\d%"))
    expect(verdict).to_contain_text("Going first")
    expect(verdict).not_to_contain_text("not tuned")


def test_all_of_two_long_fields_is_cut_down_with_a_note(url, device):
    page = device(f"{url}#/lab/feint/p1.skill")
    page.get_by_text("A second field").click()
    menu(page, "Also vary").select_option("p2.skill")
    expect(page.get_by_text("Skill (Anne) was tried only from -6 to 5")).to_be_visible()


def test_bars_charts_and_the_chosen_tab_show_in_forced_colours(url, device):
    page = device(f"{url}#/lab", forced_colors="active", color_scheme="dark")
    paper = page.evaluate("getComputedStyle(document.body).backgroundColor")
    stripes = page.locator(".shares span")
    expect(stripes).to_have_count(2)
    assert (
        len({paper, *stripes.evaluate_all("all => all.map((it) => getComputedStyle(it).backgroundColor)")})
        == 3
    )
    press(page, "Try a change")
    expect(page.get_by_role("button", name="Try a change", pressed=True)).to_have_css(
        "outline-style", "solid"
    )
    chart = page.get_by_role("region", name="Chart").get_by_role("img")
    expect(chart).to_have_css("background-color", paper)
    expect(chart.locator("text").first).to_have_css(
        "fill", page.evaluate("getComputedStyle(document.body).color")
    )


def test_the_lab_varies_an_edge_from_under_more_and_a_wide_map_says_that_it_scrolls(device, url):
    page = device(f"{url}#/lab/feint/p1.skill", phone=True)
    expect(menu(page, "Vary").get_by_role("option", name="Feint wins: edge")).to_have_count(0)
    page.get_by_text("A second field").click()
    menu(page, "Played by").select_option("bold")
    menu(page, "Vary").select_option(label="More…")
    menu(page, "More").select_option(label="Telegraph wins: edge")
    menu(page, "Also vary").select_option("p2.skill")
    expect(page.get_by_text("Scroll sideways")).to_be_visible()
    audit(page)
    page.get_by_label("Its values").fill("0,1")
    press(page, "Run")
    menu(page, "Show").select_option("wins")
    expect(page.locator(".heat")).to_have_count(22)
    expect(page.get_by_text("Scroll sideways")).to_have_count(0)
