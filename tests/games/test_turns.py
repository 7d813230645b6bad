"""Turns that are not attacks, and the order of turns."""

import pytest

from passado.analysis.review import review
from passado.engine.duel import Duel
from passado.formats import duel_files
from passado.narration.rulebook import rulebook
from tests.helpers import after, refusal, set_up, story

FEINT = "p1 draws 9H 4S 2C KD 7C; p2 draws 10C 5D 3H QS 8D"
HANDS = [f"p{seat} draws 2S 3S 9C 10D" for seat in range(1, 5)]
TWO, FOUR = "; ".join(HANDS[:2]), "; ".join(HANDS)


def cuts(*cards):
    return "; ".join(f"p{seat} cuts {card}" for seat, card in enumerate(cards, 1))


def turns(referee, number):
    """Who has the next few turns, if each is skipped. The board must say so a turn ahead."""
    seats = [referee.view(None).turn]
    for _ in range(number - 1):
        foretold = referee.view(None).up_next
        referee.take(f"gm skips p{seats[-1]}")
        seats.append(referee.view(None).turn)
        assert seats[-1] == foretold
    return seats


def skirmish(*records, **options):
    return after(set_up("falkenstein", {}, {}, {}, {}, **options), FOUR, *records)


def test_something_else_gives_up_the_offence_and_the_next_round_draws_nothing():
    referee = after(set_up("feint", first=1), FEINT, "Anne ACTS  bars the door")
    view = referee.view(2)
    assert (view.round, view.initiative, view.turn, view.cards_held, view.up_next) == (2, 2, 2, (5, 5), None)
    assert referee.moves[-1] == "p1 acts bars the door"
    assert not any("acts" in move for move in view.legal)
    referee.take_all(["gm grants p2 +1", "gm skips p2"])
    assert "Anne does something else: “bars the door” The offence passes to Bertrand." in story(referee)
    assert "Round 2 By the game master's ruling, Bertrand's turn goes by." in story(referee)


def test_a_melee_whose_opener_does_something_else_has_no_opening_attack():
    referee = after(set_up("feint", {}, {}, {}, first=1), FEINT, "p3 draws 2D 3D 4D 6D 7D; p1 acts")
    assert "p2 passes" in referee.view(2).legal
    referee.take_all(["p2 attacks p3 3H 5D", "p3 parries 7D 6D", "p2 presses"])
    assert referee.view(None).initiative == 1


def test_it_gets_a_side_up_and_is_no_pass():
    referee = after(set_up("falkenstein", first=1), "gm floors p1; gm floors p2", TWO, "p1 acts; p2 passes")
    view = referee.view(1)
    assert (view.round, view.turn, view.cards_held, view.fighters[0].down) == (2, 1, (4, 4), False)


def test_only_a_turn_can_be_spent_or_skipped():
    referee = after(set_up("falkenstein", first=1), TWO)
    assert "not Bertrand's move" in refusal(referee, "p2 acts")
    assert "at most 500" in refusal(referee, "p1 acts " + "x" * 501)
    referee.take("p1 attacks upper 10D")
    assert "Only a turn" in refusal(referee, "p2 acts")
    assert "Bertrand is not about to take a turn" in refusal(referee, "gm skips p2")


@pytest.mark.parametrize(
    ("rules", "record"),
    [("feint", f"{FEINT}; p1 attacks 9H 4S"), ("falkenstein", f"{TWO}; p1 attacks upper 10D")],
)
def test_nobody_wins_when_the_last_foe_is_let_go(rules, record):
    view = after(set_up(rules, first=1), record, "gm withdraws p2").view(None)
    assert (view.over, view.winners, view.ended, view.hits) == (True, (), "flight", (0, 0))


def test_it_can_be_taken_back_and_a_review_finds_no_fault_with_it():
    duel = Duel(set_up("feint", first=1), [*FEINT.split(";"), "p1 acts stalls", "gm skips p2"])
    assert review(duel.setup, duel.moves).mistakes == ()
    assert (duel.undo(), duel.undo(), duel.next) == ("gm skips p2", "p1 acts stalls", 1)


def test_a_gunfight_from_the_deck_waits_for_each_shot_which_a_record_may_leave_out():
    setup = set_up("falkenstein", fight="gunfight", gun_cards="deck", first=1)
    duel = Duel(setup)
    assert (duel.view(1).legal, duel.view().clashes) == (("p1 shoots",), ())
    duel.play("p1 shoots")
    assert (duel.view(2).legal, len(duel.view().clashes)) == (("p2 shoots",), 1)
    short = after(setup, *(move for move in duel.moves if move != "p1 shoots"))
    assert short.state == after(setup, *duel.moves).state
    assert "not open" in refusal(after(setup, "gm floors p1", TWO), "p1 cuts 9C")


@pytest.mark.parametrize(("order", "seats"), [("initiative", [2, 4, 1, 3, 2]), ("seats", [2, 3, 4, 1, 2])])
def test_a_skirmish_goes_in_its_order_and_the_rules_card_says_which(order, seats):
    referee = skirmish(cuts("9H", "AH", "3H", "9D"), turn_order=order)
    assert turns(referee, 5) == seats
    assert ("in seat order" in " ".join(rulebook(referee.setup)["A round"])) == (order == "seats")


def test_testing_again_settles_only_who_holds_the_initiative():
    assert turns(skirmish(cuts("KH", "QH", "KD", "2H"), "p1 cuts 2C; p3 cuts 3C"), 4) == [3, 1, 2, 4]


def test_the_order_is_fixed_by_the_first_turn_and_not_before():
    test = cuts("AH", "5H", "KH", "5D")
    assert turns(skirmish(test, "p1 yields"), 3) == [3, 4, 2]
    assert turns(skirmish(test, "p1 acts; p1 yields"), 3) == [3, 2, 4]


def test_a_file_names_its_order_and_a_record_that_does_not_went_by_seats():
    def order_in(text):
        return duel_files.parse(text.encode(), "file")[0].options.turn_order

    setup, line = set_up("falkenstein", {}, {}, {}), 'turn_order = "initiative"\n'
    played, unplayed = duel_files.render(setup, HANDS[:1]), duel_files.render(setup, [])
    assert line in played and line in unplayed
    assert [order_in(it) for it in (played, played.replace(line, ""))] == ["initiative", "seats"]
    assert order_in(unplayed.replace(line, "")) == "initiative"
    assert "turn_order" not in duel_files.render(set_up("falkenstein"), HANDS[:1])
