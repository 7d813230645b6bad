"""Picking and laying cards."""

import json
import re
from dataclasses import asdict
from random import Random

import pytest
from playwright.sync_api import expect

from passado.engine.bots import bot
from passado.engine.duel import Duel
from passado.formats import duel_files
from tests.server.harness import FEINT, FENCING, Match, duel_file
from tests.web.helpers import lay, link, press


def test_every_legal_move_can_be_picked(device, url):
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
    unreachable = """async text => {
        const { optionsFor, pileCards, playableCards } = await import("./page/board/picking.js");
        return JSON.parse(text).flatMap(({ offers, choices }) => choices.filter(choice => {
            const aimed = offers.filter(({ target }) => target === null || target === choice.target);
            const same = other => ["move", "label", "totals"].every(field => `${other[field]}` === `${choice[field]}`);
            const reached = (piling, tappable) => choice.cards.every(card => tappable.includes(card))
                && optionsFor(aimed, choice.cards, piling).some(same);
            const single = choice.cards.length <= Math.max(1, ...aimed.map(({ parts }) => parts.length));
            return !((single && reached(false, playableCards(aimed))) || reached(true, pileCards(aimed)));
        }));
    }"""
    acts = {choice["act"] for snapshot in snapshots for choice in snapshot["choices"]}
    assert acts >= {"feint", "stop-hit", "knock-down", "grapple", "resist", "shoot", "pass"}
    assert device(url).evaluate(unreachable, json.dumps(snapshots)) == []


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
