"""Guns among blades, harm tables and the switches."""

import pytest

import passado
from passado.narration.rulebook import rulebook
from tests.games.falkenstein.test_rules import DEAL, fight
from tests.helpers import after, refusal, story

PISTOL = {"marksmanship": "great", "gun": {"name": "Pistol", "shots": 1, "harm_rank": "D"}}
HARM = {"A": [0, 1, 1], "D": [1, 3, "out"]}


def card(setup):
    return " ".join(line for lines in rulebook(setup).values() for line in lines)


def test_a_shot_is_offered_beside_the_attack_until_it_is_spent():
    referee = after(fight({}, PISTOL), DEAL, "p1 attacks middle 2H; p2 defends 5H; gm favours p1")
    view = referee.view(2)
    assert "shoot (1 shot left)" in view.prompt and {"lower", "shoot"} <= {offer.act for offer in view.offers}
    assert passado.bot("bold").choose(view) == "p2 shoots X2"
    for line in (
        "p2 shoots 3C",
        "p1 dodges 9S",
        "p1 draws 2C",
        "p2 draws 2C 4C",
        "p1 attacks lower 2C",
        "p2 defends 2C",
    ):
        referee.take(line)
    assert referee.clashes[1] == (11, 5) and "(Pistol, harm rank D)" in story(referee)
    assert "a shot left" in refusal(referee, "p2 shoots 4C")


def test_a_disarm_takes_the_gun_even_in_fisticuffs_and_only_recovering_brings_it_back():
    setup = fight(PISTOL, {}, fight="fisticuffs")
    assert "no weapon in hand" in refusal(after(setup), "gm disarms p2")
    acts = {offer.act for offer in after(setup, "gm disarms p1", DEAL).view(1).offers}
    assert "recover" in acts and "shoot" not in acts
    assert not after(fight(PISTOL, {}), "gm disarms p1; gm sets p1 unarmed true").view(1).fighters[0].gun


@pytest.mark.parametrize(
    ("striker", "target", "defence", "hits", "told"),
    [
        ({"unarmed": True}, {}, "7D", 0, "(bare hands, harm rank A): a scratch"),
        ({}, {}, "2D", 1, "1 injury"),
        ({"weapon": {"harm_rank": "D"}}, {}, "5D", 3, "3 injuries"),
        ({"weapon": {"harm_rank": "D"}}, {}, "2D", 1, "out. Bertrand can fight no more"),
        ({"weapon": {"harm_rank": "D"}}, {"count": 2}, "2D", 1, "One of them falls"),
    ],
)
def test_a_harm_table_deals_its_injuries(striker, target, defence, hits, told):
    deal = f"p1 draws 10D 2H 3H 4H; p2 draws {defence} 2C 3C 4C {'5C' * bool(target)}"
    referee = after(fight(striker, target, harm=HARM), deal, f"p1 attacks upper 10D; p2 defends {defence}")
    assert referee.view(None).hits == (0, hits) and told in story(referee)


def test_wounds_are_ruled_at_once_and_never_below_none():
    armed = {"weapon": {"wounds": [1, 2, 3]}}
    assert "deal no wounds" in refusal(after(fight(), DEAL), "gm wounds p2 1")
    referee = after(fight(armed, armed, damage="wounds"), DEAL, "gm wounds p2 3")
    assert "not taken that many" in refusal(referee, "gm wounds p2 -4")
    referee.take("gm wounds p2 2")
    assert (referee.view(None).ended, referee.view(None).hits) == ("defeat", (0, 0))


def test_the_switches_change_the_words_with_the_rules():
    setup = fight(strict_spades=True, margin=5, joker_value=7)
    referee = after(setup, DEAL, "p1 attacks middle 2H")
    assert "one heart or a joker: 5♥ or joker" in refusal(referee, "p2 defends JS")
    referee.take("p2 defends X2")
    assert referee.clashes == [(6, 11)] and "by 5 or more" in story(referee)
    assert "joker 7" in card(setup) and "wins by 5" in card(setup) and "by 3" not in card(setup)


def test_bold_keeps_a_joker_that_counts_less_than_its_best_card():
    assert passado.bot("bold").choose(after(fight(joker_value=9), DEAL).view(1)) == "p1 attacks upper 10D"


def test_the_card_says_which_skill_shoots():
    for setup in fight(fight="gunfight"), fight(PISTOL, {}):
        assert "marksmanship and gunslinger" in card(setup)
    assert "marksmanship" not in card(fight())


def test_a_held_fighter_does_not_take_hold_and_a_mob_counts_who_stands():
    referee = after(fight(free_grapple=True), DEAL, "p1 grapples X1; p2 resists 5H; p2 grapples 3C")
    assert "takes hold" not in story(referee)
    assert after(fight({}, {"count": 4, "injuries": 3})).view(None).fighters[1].standing == 1
