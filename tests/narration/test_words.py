"""Prompts and the rules card, held to what the referee does."""

import re
import unicodedata

import pytest

from passado.games import GAMES
from passado.narration.rulebook import rulebook
from tests.helpers import after, set_up, story

SUITS = {"clubs": "C", "diamonds": "D", "hearts": "H", "spades": "S"}


def card(setup):
    return " ".join(line for lines in rulebook(setup).values() for line in lines)


def test_the_prompt_gives_the_total_that_must_be_met():
    deal = "p1 draws 9H 3S KC JD AH; p2 draws 9C 4D QS 10H 2C; p2 attacks 9C 2C"
    assert after(set_up("feint", {}, {"skill": 1}, first=2), deal).view(1).prompt == (
        "Bertrand telegraphs 9♣, for a total of 10. "
        "Lay two cards: a parry with a total of 10 or more, then a counter in case of a feint."
    )


@pytest.mark.parametrize("options", [{}, {"suit_order": [*SUITS]}])
@pytest.mark.parametrize("tie", ["swap", "hit"])
@pytest.mark.parametrize(
    ("attacker", "defender", "grant"),
    [({"skill": 1}, {}, 0), ({"rank_bonus": {"7": 2}}, {"skill": 1}, 0), ({}, {"modifier": 2}, 2)],
)
def test_a_parry_is_hit_exactly_when_it_falls_short_of_the_prompt(attacker, defender, grant, tie, options):
    setup = set_up("feint", attacker, defender, first=1, telegraph_ties=tie, **options)
    for parry in (
        f"{rank}{suit}" for rank in (6, 7, 8, 9, 10) for suit in "CDHS" if (rank, suit) != (7, "H")
    ):
        deal = f"gm grants p1 {grant}; p1 draws 7H 2C 2D 2H 2S; p2 draws {parry} 3C 3D 3H 3S"
        referee, move = after(setup, deal, "p1 attacks 7H 2C"), f"p2 parries {parry} 3C"
        view = referee.view(2)
        least, level, suits = re.search(r"(\d+) or more(?: \(or (\d+) in (.*)\))?", view.prompt).groups("")
        total = next(choice.total for choice in view.choices if choice.move == move)
        in_suit = any(name in suits for name, letter in SUITS.items() if parry.endswith(letter))
        referee.take_all([move, "p1 presses"])
        assert (referee.view(2).hits == (0, 0)) == (total >= int(least) or (in_suit and total == int(level)))


def test_the_prompts_speak_of_no_card_that_cannot_be_played():
    hands = "p1 draws 9H; p2 draws 9C 4D QS 10H 2C; p1 attacks 9H"
    assert "no feint can follow" in after(set_up("feint", {"injuries": 4}, {}, first=1), hands).view(2).prompt
    lone = after(
        set_up("feint", {}, {"injuries": 4}, first=1),
        "p1 draws 9C 4D QS 10H 2C; p2 draws 9H; p1 attacks QS 2C",
    )
    assert "It needs a total of 12 or more" in lone.view(2).prompt
    lone.take("p2 parries 9H")
    assert "their one card answers either" in lone.view(1).prompt


def test_the_prompt_warns_of_a_tables_own_outcomes():
    deal = "p1 draws 9H 3S KC JD AH; p2 draws 9C 4D QS 10H 2C; p1 attacks 9H 3S"
    prompt = after(set_up("feint", first=1, telegraph_loses="hit"), deal).view(2).prompt
    assert prompt.endswith("A higher attack or a beaten telegraph hits you.")


def test_only_a_gunslinger_is_told_that_a_club_counts_in_a_bid():
    setup = set_up("falkenstein", {}, {"gunslinger": "good"}, fight="gunfight", initiative="perception")
    referee = after(setup, "p1 draws KC 2H 3H 4H; p2 draws KC 2H 3H 4H")
    assert "club" not in referee.view(1).prompt
    referee.take("p1 bids KC")
    assert "a club to gunslinger" in referee.view(2).prompt


@pytest.mark.parametrize(
    ("rules", "options", "words"),
    [
        ("feint", {"to_hits": 1}, "takes 1 hit in this duel"),
        ("falkenstein", {"to_hits": 3}, "takes 3 hits in this duel"),
        ("falkenstein", {"to_hits": 3, "harm": {"A": [1, 2, 3]}}, "takes 3 injuries in this duel"),
        ("falkenstein", {"to_hits": 1, "harm": {"A": [1, 2, 3]}}, "takes 1 injury in this duel"),
        ("falkenstein", {"strict_spades": True}, "you may also play one spade at its value"),
    ],
)
def test_the_card_counts_as_the_referee_does(rules, options, words):
    assert words in card(set_up(rules, **options))


def test_one_preset_puts_every_house_rule_back():
    game = GAMES["falkenstein"]
    changed = set_up(
        "falkenstein", margin=5, joker_value=9, harm={"A": [1, 2, 3]}, fight="gunfight", to_hits=2
    )
    changed = changed.with_options(**game.presets["As the post has it"])
    assert changed.with_options(**game.presets["Passado's rulings"]) == set_up("falkenstein")


def outside_isolates(text):
    return re.sub("[\u2066\u2067][^\u2069]*\u2069", "", text)


def test_right_to_left_text_is_isolated_from_the_sentence_round_it():
    setup = set_up("falkenstein", {"name": "דוד", "weapon": {"name": "سيف"}}, {"name": "Zoë"}, first=1)
    moves = (
        "p1 draws 10D 2H 3H 4H; p2 draws 2D 2C 3C 4C; p1 says מה שלומך? 12 טוב!; gm says דוד asks for a hint."
    )
    referee = after(setup, moves, "gm grants p1 +1 גבוה; p1 attacks upper 10D; p2 defends 2D")
    told = f"{story(referee)} {referee.view(1).prompt}"
    assert not {"R", "AL"} & {*map(unicodedata.bidirectional, outside_isolates(told))}
    assert "\u2067דוד\u2069: “\u2067מה שלומך? 12 טוב!\u2069”" in told
    assert "“\u2066דוד asks for a hint.\u2069”" in told
    assert "Zoë" in outside_isolates(told) and "\u2067" not in "".join(referee.moves)
