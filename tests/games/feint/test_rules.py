import pytest

from tests.helpers import after, refusal, set_up, story

DUEL = set_up("feint", first=1)
MELEE = set_up("feint", {}, {}, {}, first=1)
DEAL = "p1 draws 9H 4S KC JD AH; p2 draws 9C 4D QS 10H 2C"
DEAL_3 = f"{DEAL}; p3 draws 3C 3D 3H 3S 5C"


@pytest.mark.parametrize(
    ("parry", "choice", "hits", "offence"),
    [
        ("2C QS", "presses", (0, 1), 1),
        ("9C 2C", "presses", (0, 0), 2),
        ("QS 2C", "presses", (0, 0), 2),
        ("QS 2C", "feints", (0, 1), 1),
        ("2C 4D", "feints", (0, 0), 2),
        ("2C QS", "feints", (1, 0), 2),
    ],
)
def test_the_table_of_outcomes(parry, choice, hits, offence):
    view = after(DUEL, DEAL, f"p1 attacks 9H 4S; p2 parries {parry}; p1 {choice}").view(None)
    assert (view.hits, view.initiative) == (hits, offence)


@pytest.mark.parametrize(
    ("options", "fighter", "card", "total"),
    [
        ({}, {}, "AH", 14),
        ({"faces": 10}, {}, "AH", 11),
        ({"faces": 11, "ace": "level"}, {}, "AH", 11),
        ({"ace": "low"}, {}, "AH", 1),
        ({"faces": 11}, {}, "KC", 11),
        ({}, {"skill": -2, "suit_bonus": {"hearts": 3}, "rank_bonus": {"A": 4}}, "AH", 19),
    ],
)
def test_what_a_card_counts(options, fighter, card, total):
    setup = set_up("feint", fighter, {}, first=1, **options)
    assert after(setup, DEAL, f"p1 attacks {card} 4S; p2 parries 2C 4D; p1 presses").clashes == [(total, 2)]


def test_a_win_by_suit_is_a_full_win():
    setup = set_up("feint", first=1, suit_order=["diamonds", "spades", "hearts", "clubs"])
    assert after(setup, DEAL, "p1 attacks 9H 4S; p2 parries 9C 4D; p1 presses").view(None).hits == (0, 1)
    assert after(setup, DEAL, "p1 attacks 9H 4S; p2 parries 9C 4D; p1 feints").view(None).hits == (1, 0)


def test_cuts_ignore_bonuses_and_go_back_after_a_tie():
    referee = after(set_up("feint", {"skill": 5}, {}, faces=10), "p1 cuts KH")
    assert "does not hold K♥" in refusal(referee, "p2 cuts KH")
    referee = after(referee.setup, "p1 cuts KH; p2 cuts 10S; p1 cuts 9S; p2 cuts KH")
    assert referee.view(None).initiative == 2


@pytest.mark.parametrize("show", [False, True])
def test_unused_cards_stay_unseen_unless_the_table_shows_them(show):
    referee = after(
        set_up("feint", first=1, show_unused=show), DEAL, "p1 attacks 9H 4S; p2 parries QS 2C; p1 presses"
    )
    told = " ".join(passage.text for passage in referee.view(None).story)
    assert ("4♠" in told, "2♣" in told) == (show, show)


def test_an_exhausted_attacker_makes_no_choice_and_faces_two_cards():
    referee = after(
        set_up("feint", {"injuries": 4}, {}, first=1), "p1 draws 9H; p2 draws 2C 3C 4C 5C 6C; p1 attacks 9H"
    )
    assert "2 cards" in refusal(referee, "p2 parries 2C")
    referee.take("p2 parries 2C 6C")
    assert referee.clashes == [(9, 2)]


def test_the_opener_of_a_melee_may_not_pass_and_only_that_attack_moves_the_lead():
    assert "may not pass" in refusal(after(MELEE, DEAL_3), "p1 passes")
    opening = "p1 attacks p2 9H 4S; p2 parries QS 2C; p1 presses"
    referee = after(MELEE, DEAL_3, opening, "p2 attacks p1 4D 9C; p1 parries KC JD; p2 presses")
    assert (referee.view(None).initiative, referee.view(None).next) == (2, 3)
    referee.take("p3 attacks p1 3C 3D")
    assert "draws 1 card" in refusal(referee, "p1 parries AH")


def test_a_yield_voids_the_exchange_and_the_lead_stays():
    view = after(MELEE, DEAL_3, "p1 attacks p2 9H 4S; p2 parries QS 2C; p2 yields").view(3)
    assert (view.initiative, view.next, view.clashes, view.table) == (1, 3, (), ())
    assert "p3 passes" in view.legal


def test_the_next_fighter_opens_when_the_lead_yields_first():
    view = after(MELEE, DEAL_3, "p1 yields").view(2)
    assert (view.initiative, view.next) == (2, 2)
    assert "p2 passes" not in view.legal


def test_an_owed_discard_outlives_the_attackers_yield():
    referee = after(
        MELEE, DEAL_3, "p1 attacks p2 9H 4S; p2 parries 2C QS; p1 presses; p1 yields; p2 discards 9C"
    )
    assert referee.hands[1] == ("4D", "10H")


def test_a_lone_contender_wins_the_cut():
    referee = after(set_up("feint", {}, {}, {}), "p1 cuts 9H; p2 cuts 9S; p3 cuts 2C; p1 cuts AS; p1 yields")
    assert (referee.view(None).initiative, referee.view(None).next) == (2, 2)


def test_rulings_apply_at_once_during_the_opening_cuts():
    view = after(set_up("feint"), "p1 cuts AH; gm injures p1; gm favours p2").view(None)
    assert (view.hits, view.initiative, view.next, view.table) == ((1, 0), 2, 1, ())


def test_a_ruling_waits_for_the_next_round_and_an_excess_is_discarded():
    referee = after(DUEL, DEAL, "gm injures p1; gm injures p1; gm injures p1; gm sets p2 skill 3")
    assert (referee.view(None).hits, len(referee.view(None).waiting)) == ((0, 0), 4)
    moves = "p1 attacks 9H 4S; p2 parries QS 2C; p1 presses; p1 discards KC; p2 draws 5C 6C"
    referee = after(DUEL, *referee.moves, moves)
    assert (referee.view(None).hits, referee.clashes, referee.view(None).fighters[1].skill) == (
        (3, 0),
        [(9, 12)],
        "skill 3",
    )


def test_the_feint_duel_refuses_the_other_games_rulings():
    for ruling in ("disarms p1", "floors p1", "sets p1 count 3"):
        assert "other game" in refusal(after(DUEL, DEAL), f"gm {ruling}")


def test_the_whole_team_wins_its_fallen_included():
    setup = set_up("feint", {"team": "Red"}, {}, {"team": "red"})
    referee = after(setup, "p1 yields; p2 yields")
    assert (referee.view(None).winners, referee.view(None).ended) == ((1, 3), "yield")
    assert "Victory to Anne and Clio" in story(referee)
    assert "over" in refusal(referee, "gm injures p3")
    referee.take("p2 says Well fought.")


def test_first_blood_counts_neither_old_injuries_nor_their_healing():
    setup = set_up("feint", {}, {"injuries": 2}, first=1, to_hits=1)
    view = after(setup, "gm heals p2; gm injures p2").view(None)
    assert (view.hits, view.ended) == ((0, 2), "touches")


@pytest.mark.parametrize(
    ("outcome", "hits", "offence", "told"),
    [
        ("hit", (0, 1), 1, "Bertrand is hit"),
        ("hit-and-swap", (0, 1), 2, "Bertrand is hit"),
        ("hold", (0, 0), 1, "no blood is drawn"),
        ("riposte", (1, 0), 2, "Anne runs onto the point"),
    ],
)
def test_an_outcome_of_the_tables_own(outcome, hits, offence, told):
    referee = after(set_up("feint", first=1, feint_ties=outcome), DEAL, "p1 attacks 9H 4S; p2 parries 2C 4D")
    assert ("A tied or beaten feint costs you" in referee.view(1).prompt) == (outcome == "riposte")
    referee.take("p1 feints")
    assert (referee.view(None).hits, referee.view(None).initiative) == (hits, offence) and told in story(
        referee
    )


@pytest.mark.parametrize(
    ("modifier", "by_suit"), [(1, (0, 0, 0, 1)), (6, (1, 1, 2, 2)), (-3, (0, -1, -1, -1))]
)
def test_a_modifier_goes_round_the_suits_from_spades(modifier, by_suit):
    assert after(set_up("feint", {"modifier": modifier}, {})).public.fighters[0].suit_bonus == by_suit
