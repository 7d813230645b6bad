"""Real cards: what is asked for, what is refused, and what is said to do with them."""

import pytest

import passado
from passado.analysis.review import review
from passado.core.errors import DuelFileError, PassadoError
from passado.engine.duel import Duel
from passado.formats.characters import read_character
from passado.lab.simulation.matchup import seated
from tests.helpers import after, refusal, set_up, story

REAL = {"cards": "real"}
FIGHT = set_up("falkenstein", REAL | {"fencing": "great"}, REAL | {"fencing": "good"}, first=1)
FEINT = set_up("feint", REAL, REAL, first=1)
MIXED = set_up("falkenstein", REAL, {}, first=1)
BIDS = set_up("falkenstein", REAL, REAL, REAL, initiative="hand")
DRAWN = "p2 draws 3C 2H 9H JS"


def told_to(referee):
    return {each.seat: each.text for each in referee.view(None).instructions}


def test_a_clash_waits_for_each_card_the_attackers_first():
    referee = after(FIGHT, "p1 attacks upper ?; p2 defends ?")
    assert (referee.view(None).next, referee.view(None).cards_held) == (1, (4, 4))
    referee.take("p1 shows 10d")
    view = referee.view(None)
    assert [(it.kind, it.count, it.face_up) for it in view.table] == [
        ("attack", 1, ("10D",)),
        ("defence", 1, ()),
    ]
    assert (view.next, view.clashes) == (2, ())
    referee.take_all(["gm grants p2 +1 a lantern", "p2 shows JS"])
    assert referee.clashes == [(18, 18)]


def test_a_pile_is_never_shown():
    referee = after(FIGHT, "p1 attacks lower ? ? ?; p2 defends ? ?")
    assert referee.clashes == [(11, 8)]
    assert "3 cards at 1 each" in story(referee) and "?" not in story(referee)


def test_an_attack_met_by_a_stop_hit_is_shown_only_if_it_follows_through():
    begun = "p1 attacks upper ?; p2 stop-hits 3C"
    assert after(set_up("falkenstein", REAL, REAL, first=1), begun, "p1 defends").view(None).turn == 2
    referee = after(FIGHT, begun, "p1 defends ?; p1 shows KC")
    assert (referee.clashes, referee.view(1).offers[0].naming.title) == ([(9, 21)], "Your upper attack")
    referee.take("p1 shows 4D")
    assert referee.clashes[1] == (12, 6)


def test_a_yield_before_the_last_card_is_shown_voids_the_exchange_and_spends_the_defence():
    referee = after(
        set_up("falkenstein", REAL, REAL, REAL, first=1), "p1 attacks p2 upper ?; p2 defends ?; p1 yields"
    )
    assert (referee.clashes, referee.view(None).cards_held, referee.view(None).turn) == ([], (0, 3, 4), 2)


def test_bids_are_shown_in_seat_order_and_an_ignored_one_never():
    referee = after(BIDS, "p1 bids ?; p2 bids ?; p3 yields")
    assert referee.view(None).next == 1
    assert {it.kind for it in referee.view(None).table} == {"bid"}
    referee = after(BIDS, "p1 bids ?; p2 bids ?; p3 bids ?; p1 shows 5C; p2 yields; p3 shows 9C")
    assert referee.view(None).initiative == 3


def test_a_lone_contender_shows_nothing():
    referee = after(BIDS, "p1 bids 9C; p2 bids 9D; p3 bids 2C; p1 bids ?; p2 bids ?; p2 yields")
    assert (referee.view(None).turn, "?" in story(referee)) == (1, False)


def test_only_the_compared_cards_of_a_feint_duel_are_shown():
    referee = after(
        set_up("feint", REAL, REAL, first=1, show_unused=True), "p1 attacks 9H ?; p2 parries ? ?; p1 feints"
    )
    assert referee.view(1).prompt == "Turn up your feint, and name it."
    referee.take_all(["p1 shows KS", "p2 shows 4D"])
    assert (referee.clashes, referee.view(None).cards_held) == ([(13, 4)], (5, 4))
    assert "Anne feints." in story(referee) and "unused" not in story(referee)


def test_the_two_decks_of_a_feint_duel_do_not_bear_on_each_other():
    setup = set_up("feint", REAL, {}, REAL)
    assert "cut from the real deck already" in refusal(after(setup, "p1 cuts 9H; p2 cuts 9H"), "p3 cuts 9H")
    assert after(setup, "p1 cuts KH; p2 cuts 9H; p3 cuts 9H").view(None).initiative == 1
    duel = "p2 draws 9H 2C 3C 4C 5C; p1 attacks 9H KD; p2 parries 9H 2C; p1 presses; p2 draws KD AS"
    assert after(set_up("feint", REAL, {}, first=1), duel).clashes == [(9, 9)]


def test_a_real_draw_begins_no_round_so_a_ruling_still_applies_at_once():
    referee = after(FIGHT, "gm injures p1")
    assert (referee.view(None).waiting, referee.view(None).cards_held) == ((), (4, 5))


def test_a_real_cut_is_a_decision_that_can_be_undone():
    duel = Duel(set_up("falkenstein", {}, REAL))
    assert (duel.next, len(duel.view(2).legal)) == (2, 54)
    duel.play("p2 cuts joker")
    assert duel.undo() == "p2 cuts X1"


def test_a_real_shooter_may_open_with_the_cut():
    setup = set_up("falkenstein", REAL, REAL, first=1, fight="gunfight", gun_cards="deck")
    assert (
        after(setup, "p1 cuts KC; p2 cuts 2C").clashes
        == after(setup, "p1 shoots; p1 cuts KC; p2 cuts 2C").clashes
    )


@pytest.mark.parametrize(
    ("setup", "record", "move", "reason"),
    [
        (FIGHT, "", "p1 attacks upper 10S", "Spades never attack"),
        (FIGHT, "", "p1 attacks upper 10D ?", "takes one diamond or joker"),
        (FIGHT, "", "p1 attacks upper joker 5C", "takes one diamond or joker"),
        (FIGHT, "", "p1 attacks upper 5C 5C", "named twice"),
        (FIGHT, "", "p1 attacks upper ? ? ? ? ? ?", "You hold 5 cards"),
        (FIGHT, "", "p1 attacks upper", "takes one diamond"),
        (FIGHT, "", "p1 draws 5C", "draws and discards are no moves"),
        (FIGHT, "", "p1 shows 5C", "not open"),
        (FIGHT, "p1 attacks upper ?", "p2 stop-hits 7C", "2 or 3"),
        (FIGHT, "p1 attacks upper ?", "p2 stop-hits ?", "must be named"),
        (FIGHT, "p1 attacks upper ?; p2 defends ?", "p1 shows 4S", "That cannot be 4♠"),
        (FIGHT, "p1 attacks upper ?; p2 defends ?", "p1 shows ?", "Name one card"),
        (FIGHT, "p1 attacks upper ?; p2 defends ?", "p2 shows 4S", "Anne to show a card"),
        (FIGHT, "p1 attacks upper ?; p2 defends ?", "p1 acts", "Only a turn"),
        (FEINT, "", "p1 attacks ? ?", "telegraph must be named"),
        (FEINT, "", "p1 attacks 9H", "2 cards"),
        (FEINT, "", "p1 attacks joker ?", "no joker"),
        (FEINT, "p1 attacks 9H ?; p2 parries ? ?; p1 feints", "p1 shows 9H", "only one"),
        (MIXED, f"{DRAWN}; p1 attacks upper ?", "p2 defends ?", "cards are dealt"),
    ],
)
def test_what_no_hand_could_allow_is_refused_and_changes_nothing(setup, record, move, reason):
    referee = after(setup, *filter(None, [record]))
    before = referee.open_view()
    assert reason in refusal(referee, move)
    assert referee.open_view() == before


def test_legal_moves_leave_unnamed_what_they_may():
    legal = after(MIXED, DRAWN).view(1).legal
    assert legal[:4] == tuple(f"p1 attacks upper{' ?' * size}" for size in range(1, 5))
    assert (len(legal), legal[-1]) == (13, "p1 passes")
    defences = after(FIGHT, "p1 attacks upper ?").view(2).legal
    assert (defences[:2], len(defences), defences[-1]) == (
        ("p2 defends", "p2 defends ?"),
        12,
        "p2 stop-hits 3H",
    )
    assert len(after(FEINT).view(1).legal) == 52
    assert after(FEINT, "p1 attacks 9H ?").view(2).legal == ("p2 parries ? ?",)


def test_an_offer_to_name_a_card_has_the_suits_that_count_and_each_total():
    referee = after(FIGHT, "p1 attacks middle ?; p2 defends ?")
    [offer] = referee.view(1).offers
    totals = {choice.cards[0]: choice.total for choice in offer.choices}
    assert (offer.naming.suits, len(totals), totals["QH"], totals["QC"], totals["X1"]) == (
        ("H",),
        41,
        20,
        9,
        23,
    )
    referee.take("p1 shows QH")
    assert referee.view(2).offers[0].naming.suits == ("H", "S")
    assert after(FEINT).view(1).offers[0].naming.suits == ()


def test_the_fight_says_what_to_do_with_the_cards():
    referee = after(set_up("falkenstein", REAL | {"fencing": "great"}, REAL, first=1))
    assert told_to(referee) == {
        1: "Keep your Fortune hand, and draw up to 5.",
        2: "Keep your Fortune hand of 4.",
    }
    assert referee.view(2).prompt == "Keep your Fortune hand of 4. Waiting for Anne to take a turn."
    referee.take("p1 attacks upper ?")
    assert [(it.seat, it.fresh) for it in referee.view(None).instructions] == [(2, False)]
    assert "A stop hit is open" in referee.view(2).prompt
    referee.take_all(["p2 defends", "p1 shows joker", "p1 chooses knock-back"])
    assert told_to(referee)[2] == "Throw in your hand. Shuffle your spent cards back in, and draw up to 3."
    referee.take("p2 yields")
    assert all("go back to a Fortune hand of four" in referee.view(seat).prompt for seat in (1, 2))


def test_the_feint_duel_says_what_to_do_with_the_cards():
    referee = after(FEINT, "p1 attacks KH ?; p2 parries ? ?; p1 presses; p2 shows 2C")
    assert told_to(referee) == {1: "Draw up to 5.", 2: "Discard one at random, which leaves 2. Draw up to 4."}


def test_a_side_that_is_down_hears_why_it_has_no_stop_hit():
    assert "down or held may not stop-hit" in after(FIGHT, "gm floors p2; p1 attacks upper ?").view(2).prompt


def test_no_bot_holds_real_cards():
    with pytest.raises(DuelFileError, match="Bertrand holds real cards"):
        set_up("feint", {}, REAL | {"bot": "bold"})
    with pytest.raises(PassadoError, match="real cards"):
        passado.bot("bold").choose(Duel(FEINT).view(1))
    hero = {"name": "Anne"} | REAL
    assert read_character(hero).as_fighter("feint", {}) == hero
    assert read_character(hero | {"bot": "bold"}).as_fighter("feint", {}) == {"name": "Anne", "bot": "bold"}


def test_the_lab_deals_a_set_up_and_refuses_a_record():
    assert seated(FEINT, [], "bold").setup == set_up("feint", {"bot": "bold"}, {"bot": "bold"}, first=1)
    for bots in (None, "bold"):
        with pytest.raises(PassadoError, match="record with real cards"):
            seated(FEINT, ["p1 attacks 9H ?"], bots)


def test_the_review_has_its_graph_and_says_what_it_could_not_judge():
    moves = after(MIXED, DRAWN, "p1 attacks upper ?; p2 defends 2H; p1 shows KD").moves
    found = review(MIXED, moves)
    assert found.moments[-1].chances[0] > found.moments[0].chances[0]
    assert "Anne" in found.unseen and {it.seat for it in found.mistakes} <= {2}
    assert review(FIGHT, ["p1 attacks upper ?"]).no_mistakes == "No decision could be judged."


def test_how_to_keep_the_deck_is_left_out_of_a_brief_instruction():
    first = after(FEINT, "gm says On guard!").view(None).instructions[0]
    assert first.text.startswith("Draw 5 cards. Spent cards go to a discard pile")
    assert first.brief == "Draw 5 cards."


def test_a_task_that_is_heard_again_says_so_and_a_turn_spent_otherwise_clears_it():
    referee = after(FIGHT, "p1 passes; p2 passes")
    assert told_to(referee)[2].startswith("Throw in your hand.")
    referee.take("p1 acts")
    assert [*told_to(referee)] == [2]
    assert referee.view(2).prompt.startswith("If you have not yet: Throw in your hand.")


def test_the_telegraph_stays_first_when_a_lower_feint_is_shown():
    referee = after(FEINT, "p1 attacks KD ?; p2 parries ? ?; p1 feints; p1 shows 7C")
    assert referee.view(None).table[0].face_up == ("KD", "7C")
