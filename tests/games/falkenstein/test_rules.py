import pytest

from tests.helpers import after, refusal, set_up, story


def fight(*fighters, **options):
    return set_up("falkenstein", *fighters, **{"first": 1} | options)


FENCING, SKIRMISH = fight(), fight({}, {}, {})
DEAL = "p1 draws 10D X1 2H 9S; p2 draws 3C 5H JS X2"
DEAL_3 = f"{DEAL}; p3 draws 4C 5C 6C 7D"


def test_the_lines_own_suit_must_be_used_and_a_spade_may_always_defend():
    assert "one diamond or a joker: 10♦ or joker" in refusal(after(FENCING, DEAL), "p1 attacks upper 2H")
    assert "spades never attack" in refusal(after(FENCING, DEAL), "p1 attacks lower 9S")
    assert "may not pass" in refusal(after(FENCING, DEAL), "p1 passes")
    referee = after(FENCING, DEAL, "p1 attacks middle 2H")
    assert refusal(referee, "p2 defends 3C") == (
        "You hold a heart, so a middle attack must be met with one heart, one spade or a joker: 5♥, J♠ or joker."
    )
    referee.take("p2 defends JS")
    assert referee.clashes == [(6, 15)]


def test_a_pile_counts_1_a_card_and_holds_no_joker():
    referee = after(FENCING, DEAL, "p1 attacks lower 10D 2H; p2 defends 3C")
    assert referee.clashes == [(6, 7)]
    referee = after(FENCING, DEAL, "p1 attacks upper 10D")
    assert "but jokers" in refusal(referee, "p2 defends 3C X2")
    referee.take("p2 defends 3C 5H JS")
    assert referee.clashes == [(14, 7)]


def test_a_mob_of_twelve_lists_one_pile_of_each_size():
    hand = "2C 3C 4C 5C 6C 7C 8C 9C 10C JC QC KC AC 4H 2S"
    referee = after(fight({}, {"count": 12}), f"p1 draws 10D 2H 3H 4H; p2 draws {hand}; p1 attacks upper 10D")
    defences = [choice for choice in referee.view(2).choices if choice.act == "defend"]
    assert sorted(len(choice.cards) for choice in defences) == [0, 1, *range(1, 16)]


@pytest.mark.parametrize(("card", "initiative"), [("7D", 1), ("8D", 1), ("10D", 2), ("7S", 2), ("6S", 1)])
def test_what_moves_the_initiative(card, initiative):
    deal = f"p1 draws 7D 2H 3H 4H; p2 draws {card} 2C 3C 4C"
    assert after(FENCING, deal, f"p1 attacks upper 7D; p2 defends {card}").view(None).initiative == initiative


def test_a_stopped_stop_hit_meets_the_follow_through_with_bare_skill():
    referee = after(FENCING, DEAL, "p1 attacks upper 10D; p2 stop-hits 3C")
    assert "never another stop hit" in refusal(referee, "p1 stop-hits 2H")
    referee.take("p1 defends 9S")
    assert (referee.clashes, referee.view(None).hits, referee.view(None).next) == (
        [(7, 13), (14, 4)],
        (0, 1),
        2,
    )


def test_a_stop_hit_takes_the_initiative_only_by_3():
    narrow = after(FENCING, DEAL, "p1 attacks upper 10D; p2 stop-hits 3C; p1 defends 2H").view(None)
    wide = after(FENCING, DEAL, "p1 attacks upper 10D; p2 stop-hits 3C; p1 defends").view(None)
    assert (narrow.hits, narrow.initiative, wide.initiative, narrow.table) == ((1, 0), 1, 2, ())


def test_a_strict_stop_hit_needs_a_hand_without_a_guard():
    referee = after(fight(strict_stop_hit=True), DEAL, "p1 attacks upper 10D")
    assert "no spade" in refusal(referee, "p2 stop-hits 3C")


def test_a_jokers_choice_comes_before_the_follow_through():
    setup = fight({}, {"fisticuffs": "poor"})
    moves = "p1 attacks upper 10D; p2 stop-hits 3C; p1 defends X1"
    assert after(setup, DEAL, moves, "p1 chooses disarm").clashes == [(7, 19), (14, 2)]
    view = after(setup, DEAL, moves, "p1 chooses reposition").view(None)
    assert (view.clashes, view.initiative, view.table, view.round) == (((7, 19),), None, (), 2)


def test_joker_against_joker():
    referee = after(fight({"fencing": "good", "injuries": 1}, {}), DEAL, "p1 attacks lower X1; p2 defends X2")
    assert referee.view(1).legal == ("p1 chooses nothing", "p1 chooses disarm")
    referee.take("p1 chooses disarm")
    assert referee.view(2).legal == ("p2 chooses run", "p2 chooses reposition")
    referee.take("p2 chooses run")
    view = referee.view(None)
    assert (view.hits, view.winners, view.ended) == ((1, 0), (), "flight")


JOKER_HIT = "p1 attacks upper X1; p2 defends"


def test_the_fallen_can_only_pass_and_the_disarmed_may_recover():
    assert after(FENCING, DEAL, JOKER_HIT, "p1 chooses knock-down").view(2).legal == ("p2 passes",)
    referee = after(FENCING, DEAL, JOKER_HIT, "p1 chooses disarm")
    assert referee.view(2).fighters[1].skill == "average fisticuffs 4"
    referee.take("p2 recovers")
    assert referee.view(2).fighters[1].skill == "average fencing 4"


def test_a_knock_back_empties_the_hand_and_ends_the_round():
    view = after(FENCING, DEAL, JOKER_HIT, "p1 chooses knock-back").view(None)
    assert (view.cards_held, view.round) == ((3, 0), 2)


def test_the_held_can_only_grapple_and_escape_changes_nothing_else():
    referee = after(
        fight({"physique": "good"}, {}), DEAL, JOKER_HIT, "p1 chooses grapple; p1 grapples 2H; p2 resists 5H"
    )
    assert {choice.act for choice in referee.view(2).choices} == {"grapple"}
    view = after(referee.setup, *referee.moves, "p2 grapples X2; p1 resists 9S").view(None)
    assert (view.clashes[1:], view.initiative, view.fighters[1].conditions) == (((7, 5), (19, 7)), 1, ())


def test_two_passes_throw_in_both_hands():
    referee = after(FENCING, "p1 draws 2S 3S 4S 5S; p2 draws 2S 3S 4S 5S; p1 passes; p2 passes")
    assert (referee.hands, referee.view(None).initiative) == ([(), ()], 1)


def test_bids_stay_hidden_until_all_are_in_and_a_tie_is_tested_after_the_refill():
    setup = set_up("falkenstein", initiative="hand")
    referee = after(setup, "p1 draws 5C 2H 3H 4H; p2 draws 5D 2C 3C 4C; p1 bids 5C")
    assert [(it.kind, it.face_up, it.face_down) for it in referee.view(2).table] == [("bid", (), ())]
    referee = after(setup, *referee.moves, "p2 bids 5D; p1 draws AS; p2 draws KS; p1 bids 2H; p2 bids 3C")
    assert (referee.view(None).initiative, referee.view(None).next) == (2, 1)


@pytest.mark.parametrize(("gunslinger", "initiative"), [({}, 2), ({"gunslinger": "poor"}, 1)])
def test_gunslinger_counts_only_for_one_who_has_it(gunslinger, initiative):
    setup = set_up("falkenstein", gunslinger, {}, fight="gunfight", initiative="perception")
    referee = after(setup, "p1 draws AC 2H 3H 4H; p2 draws 5D 2C 3C 4C; p1 bids AC; p2 bids 5D")
    assert referee.view(None).initiative == initiative


def test_a_tied_shot_hits():
    view = after(fight(fight="gunfight"), DEAL, "p1 shoots 10D; p2 dodges JS").view(None)
    assert (view.clashes, view.hits) == (((5, 5),), (0, 1))


@pytest.mark.parametrize(("card", "told"), [("7D", "partial hit"), ("8D", "full hit"), ("QD", "high hit")])
def test_degrees_and_wounds(card, told):
    armed = {"weapon": {"name": "Sabre", "wounds": [0, 2, 5], "harm_rank": "c"}}
    deal = f"p1 draws {card} 2H 3H 4H; p2 draws 4D 2C 3C 4C"
    referee = after(fight(armed, armed, damage="wounds"), deal, f"p1 attacks upper {card}; p2 defends 4D")
    assert told in story(referee) and "Sabre, harm rank C" in story(referee)
    view = referee.view(None)
    expected = {"7D": (5, None), "8D": (3, None), "QD": (0, "defeat")}[card]
    assert (view.hits, view.fighters[1].health, view.ended) == ((0, 1), *expected)


def test_grants_add_up_wait_through_tests_and_are_no_part_of_a_cards_worth():
    setup = set_up("falkenstein")
    grants = "gm grants p2 +1 the sun; gm grants p2 +2 the stairs"
    referee = after(setup, grants, "p1 draws 10D 2H 3H 4H; p2 draws 7S 2C 3C 4C; p1 cuts 9H; p2 cuts 8H")
    referee = after(setup, *referee.moves, "p1 attacks upper 10D; p2 defends 7S")
    assert (referee.clashes, referee.view(None).initiative) == ([(14, 14)], 1)
    assert "7♠ + 3 (the sun; the stairs) = 14" in story(referee)


def test_a_ruling_that_became_impossible_lapses():
    setup = fight({"injuries": 1}, {})
    deal = "p1 draws 2S 3S 4S; p2 draws 2S 3S 4S 5S"
    referee = after(setup, deal, "gm heals p1; gm heals p1; p1 passes; p2 passes")
    assert referee.view(None).hits == (0, 0)
    assert "lapses: Anne has no hit to heal" in story(referee)


def test_sets_works_out_the_hand_anew():
    setup = fight({}, {"count": 4, "fencing": "exceptional", "injuries": 2})
    assert after(setup, "gm sets p2 count 1").view(None).fighters[1].hand_size == 4
    assert after(setup, "gm sets p2 count 1; gm sets p2 unarmed true").view(None).fighters[1].hand_size == 2
    assert "too high" in refusal(after(setup, "gm says So."), "gm sets p2 count 13")
    assert "no weapon in hand" in refusal(after(setup, "gm sets p2 unarmed true"), "gm disarms p2")


def test_flooring_a_gunman_at_the_start_of_a_round_costs_his_shot():
    moves = "p1 cuts 3H; p2 cuts AC; p2 cuts 2H; p1 cuts AC; gm floors p1"
    assert after(fight(fight="gunfight", gun_cards="deck"), DEAL, moves).view(1).legal == ("p1 passes",)


def test_in_a_skirmish_the_initiative_moves_only_where_its_holder_takes_part():
    referee = after(SKIRMISH, DEAL_3, "p1 attacks p2 middle 2H; p2 defends 5H")
    assert referee.view(None).initiative == 2
    view = after(
        SKIRMISH, *referee.moves, "p2 attacks p1 lower 3C; p1 defends; p3 attacks p1 upper 7D; p1 defends 10D"
    )
    assert view.view(None).initiative == 2


def test_a_runner_leaves_a_skirmish_with_its_attack_and_the_round_goes_on():
    moves = "p1 attacks p2 upper 10D; p2 stop-hits 3C; p1 defends X1; p1 chooses run"
    view = after(SKIRMISH, DEAL_3, moves).view(None)
    assert (view.over, view.next, view.initiative, len(view.clashes)) == (False, 2, 2, 1)


def test_a_yield_drops_a_pending_choice_and_its_follow_through():
    moves = "p1 attacks p2 upper 10D; p2 stop-hits 3C; p1 defends X1; p2 yields"
    view = after(SKIRMISH, DEAL_3, moves).view(None)
    assert (view.next, view.table, len(view.clashes)) == (3, (), 1)


def test_a_bystanders_yield_leaves_the_exchange_alone():
    view = after(SKIRMISH, DEAL_3, "p1 attacks p2 upper 10D; p3 yields; p2 defends JS").view(None)
    assert view.clashes == ((14, 15),)


def test_the_last_bidders_yield_settles_the_test():
    setup = set_up("falkenstein", {}, {}, {}, initiative="hand")
    view = after(setup, DEAL_3, "p1 bids 2H; p2 bids JS; p3 yields").view(None)
    assert (view.initiative, view.next, view.cards_held) == (2, 1, (3, 3, 0))
