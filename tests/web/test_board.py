"""Picking and laying cards."""

import json
import re
from dataclasses import asdict
from pathlib import Path
from random import Random
from subprocess import check_output

import pytest
from playwright.sync_api import expect

from passado.engine.bots import bot
from passado.engine.duel import Duel
from passado.formats import duel_files
from tests.server.harness import FEINT, FENCING, Match, duel_file
from tests.web.helpers import lay, link, open_panel, press, seated

ROOT = Path(__file__).parents[2]


def test_every_legal_move_can_be_picked():
    """Positions from random duels of every example go through the page's own picking."""
    snapshots = []
    for name in duel_files.example_names():
        setup, _ = duel_files.read(name)
        for seed in range(3):
            duel, player = Duel(setup, rng=Random(seed)), bot("random", seed=seed)
            while not duel.over and len(duel.moves) < 120:
                view = duel.view(duel.next)
                snapshots.append(
                    {"offers": [*map(asdict, view.offers)], "choices": [*map(asdict, view.choices)]}
                )
                duel.play(player.choose(view))
    unreachable = """
        import { readFileSync } from "node:fs";
        import { optionsFor, pileCards, playableCards } from "./page/widgets/board/options.ts";
        const missed = JSON.parse(readFileSync(0)).flatMap(({ offers, choices }) => choices.filter(choice => {
            const aimed = offers.filter(({ target }) => target === null || target === choice.target);
            const same = other => ["move", "label", "totals"].every(field => `${other[field]}` === `${choice[field]}`);
            const reached = (piling, tappable) => choice.cards.every(card => tappable.includes(card))
                && optionsFor(aimed, choice.cards, piling).some(same);
            const single = choice.cards.length <= Math.max(1, ...aimed.map(({ parts }) => parts.length));
            return !((single && reached(false, playableCards(aimed))) || reached(true, pileCards(aimed)));
        }));
        console.log(JSON.stringify(missed));
    """
    acts = {choice["act"] for snapshot in snapshots for choice in snapshot["choices"]}
    assert acts >= {"feint", "stop-hit", "knock-down", "grapple", "resist", "shoot", "pass"}
    bundle = [ROOT / "node_modules/.bin/esbuild", "--bundle", "--platform=node", "--loader:.css=empty"]
    script = check_output(bundle, input=unreachable, cwd=ROOT, encoding="utf-8")
    assert json.loads(check_output(["node", "-e", script], input=json.dumps(snapshots).encode())) == []


def test_a_pile_a_joker_and_a_grapple_behind_a_curtain(device, url):
    page = device(f"{url}#/new", phone=True)
    file = duel_file("falkenstein", FENCING).encode()
    page.locator("[type=file]").set_input_files({"name": "a.toml", "mimeType": "text/plain", "buffer": file})
    expect(page.get_by_text("its record of 2 moves")).to_be_visible()
    page.get_by_label("Played by").last.select_option("here")
    press(page, "Start the duel")

    def take_the_device(name):
        expect(page.locator(".prompt")).to_have_text(f"Pass the device to {name}.")
        expect(page.locator(".hand, .own-down")).to_have_count(0)
        expect(page.locator(".story")).not_to_contain_text(re.compile(r"draws \w+[♣♦♥♠]"))
        press(page, f"Show the cards of {name}")

    take_the_device("Anne")
    page.locator("#card-X1").click()
    expect(page.locator(".choice", has_text="upper").locator(".total")).to_contain_text("21")
    lay(page, "", "upper")
    take_the_device("Bertrand")
    press(page, "Build a pile")
    expect(page.locator(".tip")).to_contain_text("every card counts just 1")
    lay(page, "8C 9C", "Defend with 8♣ 9♣")  # a pile, which no listed choice names
    take_the_device("Anne")
    lay(page, "", "Grapple")
    lay(page, "4H", "Grapple")
    take_the_device("Bertrand")
    lay(page, "3C", "Resist")
    expect(page.locator(".clash .total")).to_have_text(["5", "7"])


@pytest.mark.parametrize(("motion", "animation"), [("reduce", "none"), ("no-preference", "turn")])
def test_cards_turn_over_unless_motion_is_reduced(device, url, motion, animation):
    match = Match(url, duel_file(moves=[*FEINT, "p1 attacks 9H 4S", "p2 parries 10C 5D"]))
    page = device(link(match, "watch"), reduced_motion=motion)
    expect(page.locator(".laid .pile")).to_have_count(2)
    match.play("p1 presses")
    expect(page.locator(".turning").first).to_have_css("animation-name", animation)


def test_what_is_shown_by_colour_shows_in_forced_colours_too(device, url):
    match = Match(url, duel_file(moves=FEINT))
    page = seated(device, match, "gm", "p1", forced_colors="active")
    page.locator("#card-9H").tap()

    def styles(selector, name):
        return page.locator(selector).evaluate_all(
            "(all, name) => all.map(it => getComputedStyle(it)[name])", name
        )

    ink = styles("#plate-1", "color")
    assert styles("#plate-1 .hand-size i", "backgroundColor") == ink * 5
    assert styles(".nameplate", "borderTopWidth") == ["4px", "1px"]
    assert styles(".hand button", "outlineStyle").count("solid") == 1
    open_panel(page, "Rulings")
    assert styles(".tabs button", "outlineStyle") == ["none", "none", "solid"]
