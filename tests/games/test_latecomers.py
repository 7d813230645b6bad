from tests.helpers import after, refusal, set_up

THREE = {"team": "red"}, {}, {"team": "red", "reserve": True}
DEAL = "p1 draws 9H 4S KC JD AH; p2 draws 9C 4D QS 10H 2C"


def test_a_reserve_takes_no_part_and_shares_no_victory():
    referee = after(set_up("feint", *THREE, first=1), DEAL)
    for line in ("p3 yields", "gm grants p3 +1", "gm ends p3", "gm drops p3"):
        assert "Clio is a reserve" in refusal(referee, line)
    assert "cannot be your target" in refusal(referee, "p1 attacks p3 9H 4S")
    assert "no reserve" in refusal(referee, "gm brings p2")
    referee.take("p2 yields")
    assert referee.view(None).winners == (1,)


def test_a_latecomer_enters_with_the_next_round_and_makes_it_a_melee():
    exchange = "p1 attacks AH 4S; p2 parries 2C 4D; p1 presses; p2 discards QS"
    referee = after(set_up("feint", *THREE, first=1), DEAL, "gm brings p3; gm brings p3", exchange)
    for line in ("p1 draws 2D 3D", "p2 draws 5D 6D", "p3 draws 2H 3H 4H 5H 6H"):
        referee.take(line)
    view = referee.view(1)
    assert (view.initiative, view.prize, view.legal[0].split()[2]) == (1, "lead", "p2")
    assert referee.moves[4] == "p1 attacks AH 4S"
    assert [passage.cue for passage in view.story if "Clio joins" in passage.text][2:] == ["enter", ""]


def test_a_latecomer_waits_for_the_opening_cuts_while_other_rulings_do_not():
    referee = after(set_up("feint", *THREE), "p1 cuts 9H; gm brings p3; gm injures p2")
    view = referee.view(None)
    assert (view.hits, view.waiting, view.fighters[2].reserve) == ((0, 1, 0), ("Clio joins the fight",), True)
    referee.take("p2 cuts KC")
    assert (referee.view(None).initiative, referee.view(None).fighters[2].reserve) == (2, False)


def test_a_latecomer_takes_a_falkenstein_test_that_has_not_begun():
    deal = "p1 draws 2C 3C 4C 5C; p2 draws 2C 3C 4C 5C; p3 draws 2C 3C 4C 5C"
    referee = after(set_up("falkenstein", *THREE), "gm brings p3", deal, "p1 cuts 9H; p2 cuts 8H; p3 cuts KH")
    assert referee.view(None).initiative == 3


def test_an_injury_that_the_end_overtakes_is_still_carried():
    view = after(set_up("feint", first=1), DEAL, "gm injures p1; gm drops p2").view(None)
    assert (view.hits, view.ended) == ((0, 0), "defeat")
    assert [fighter.carries["injuries"] for fighter in view.fighters] == [1, 0]
