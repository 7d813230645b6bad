"""Outcomes in full, and hit points."""

import pytest

from passado import DuelFileError, bot
from passado.core.errors import PassadoError
from passado.engine.bots import untuned_notice
from passado.formats import duel_files
from passado.games.feint.outcomes import READY
from passado.lab.simulation.axes import read_axis
from passado.lab.simulation.matchup import Matchup
from passado.lab.simulation.sweeps import points_of
from passado.lab.simulation.variables import variables_of
from passado.narration.rulebook import rulebook
from tests.helpers import after, refusal, set_up, story

DEAL = "p1 draws 9H 4S KC JD AH; p2 draws 9C 4D QS 10H 2C"
DEAL_3 = f"{DEAL}; p3 draws 3C 3D 3H 3S 5C"
LANDS = "p1 attacks 9H 4S; p2 parries 2C 4D; p1 presses"
LANDS_3 = LANDS.replace("attacks", "attacks p2")


def duel(*fighters, to_hits=None, **outcome):
    return set_up("feint", *fighters, first=1, to_hits=to_hits, telegraph_wins=outcome)


def test_each_who_is_hit_discards_once_and_the_defender_first():
    referee = after(duel(defender=2, attacker=1), DEAL, LANDS)
    assert (referee.view(None).hits, referee.view(None).next) == ((1, 2), 2)
    assert "Bertrand is hit twice, and Anne is hit!" in story(referee)
    assert refusal(referee, "p2 discards QS") and refusal(referee, "p1 discards KC")
    referee.take_all(["p2 discards QS 9C", "p1 discards KC"])
    assert referee.view(None).cards_held == (2, 1)


def test_a_discard_is_of_all_the_cards_where_the_hits_are_more():
    referee = after(
        duel({}, {"injuries": 1}, defender=3), DEAL.replace(" QS", ""), LANDS, "p2 discards 9C 10H"
    )
    assert referee.view(None).cards_held == (3, 0)


def test_hits_stop_when_a_fighter_is_out_and_when_the_duel_is_over():
    view = after(duel(to_hits=2, defender=3, attacker=3, edge=2), DEAL, LANDS).view(None)
    assert (view.hits, view.winners, view.ended) == ((0, 2), (1,), "touches")
    assert not view.fighters[0].conditions


def test_in_a_melee_both_can_go_out():
    view = after(duel({}, {}, {}, to_hits=1, defender=1, attacker=1), DEAL_3, LANDS_3).view(None)
    assert (view.hits, view.winners) == ((1, 1, 0), (3,))


@pytest.mark.parametrize(("leaver", "owing"), [(1, 2), (2, 1)])
def test_a_discard_is_still_owed_when_the_other_yields(leaver, owing):
    referee = after(duel({}, {}, {}, defender=1, attacker=1), DEAL_3, LANDS_3, f"p{leaver} yields")
    assert referee.view(None).next == owing and "discard" in referee.view(None).prompt


@pytest.mark.parametrize(("swap", "totals"), [(False, (13 + 3, 12)), (True, (12 + 2, 13 + 1))])
def test_an_edge_adds_to_a_grant_and_is_spent_in_one_clash(swap, totals):
    referee = after(
        duel(swap=swap, edge=2), DEAL, LANDS, "gm grants p1 +1 luck; p1 draws 3C 3D; p2 draws 5C 5D"
    )
    one, other = (
        ("p2 attacks QS 5C", "p1 parries KC 3C") if swap else ("p1 attacks KC 3C", "p2 parries QS 5C")
    )
    referee.take_all([one, other, f"{one[:2]} presses"])
    assert referee.view(None).clashes[-1] == totals
    assert "gains an edge: +2 on the next clash." in story(referee) and "(an edge" in story(referee)
    assert all(fighter.grant in (0, 2) for fighter in referee.public.fighters)


def test_a_table_that_has_a_word_is_written_as_that_word():
    tables = {"feint_wins": {"Defender": "2", "swap": False}, "feint_ties": {"attacker": 1, "swap": True}}
    setup = set_up("feint", feint_loses={"attacker": 1, "swap": True}, **tables)
    assert setup.as_dict()["options"] == {"feint_wins": {"defender": 2}, "feint_ties": "riposte"}
    assert duel_files.parse(duel_files.render(setup, []).encode(), "")[0] == setup


@pytest.mark.parametrize(
    ("outcome", "cause"),
    [
        ({"defender": 4}, "feint_wins, defender: .4. is too high"),
        ({"edge": -6}, "feint_wins, edge: .-6. is too low"),
        ({"defendr": 1}, 'did you mean "defender"'),
        ("ripost", 'did you mean "riposte"'),
        ({"edge": 3}, "none of the six outcomes ever hits"),
    ],
)
def test_a_bad_outcome_is_refused_with_its_cause(outcome, cause):
    with pytest.raises(DuelFileError, match=cause):
        set_up("feint", telegraph_wins="hold", feint_loses="swap", feint_wins=outcome)


def test_the_rules_card_and_the_prompts_count_the_hits():
    outcomes = READY["Momentum"] | READY["A deadly lunge"] | READY["Both hit on a tie"]
    setup = set_up("feint", first=1, feint_loses={"attacker": 3, "swap": True, "edge": -1}, **outcomes)
    assert rulebook(setup)["The outcome"] == [
        "A higher telegraph hits the defender twice.",
        "A tied attack hits both fighters.",
        "A higher feint hits the defender.",
        "A beaten feint hits the attacker three times.",
        "A beaten telegraph hits nobody.",
        "Where both are hit, the defender is hit first. If that ends the duel, the attacker is spared.",
        "After a tied or beaten attack, the defender takes the offence.",
        "After a higher feint, the attacker has +2 on their next clash.",
        "After a beaten feint, the defender has -1 on their next clash.",
    ]
    referee = after(setup, DEAL, "p1 attacks 9H 4S")
    assert "A higher telegraph hits you twice." in referee.view(2).prompt
    referee.take("p2 parries 2C 4D")
    assert "A beaten feint costs you 3 hits. A tied attack costs you a hit." in referee.view(1).prompt


def test_the_end_says_what_this_duels_hits_cost_in_hit_points():
    fighters = {"hit_points": 9}, {"hit_points": 20, "stamina": 1, "injuries": 1}
    referee = after(duel(*fighters, defender=2), DEAL, LANDS)
    assert "hit point" not in story(referee) + referee.view(None).epilogue
    referee.take("p2 yields")
    view, cost = referee.view(None), "The duel cost Anne 0 of 9 hit points and Bertrand 7 of 20 hit points."
    assert (view.epilogue, view.story[-1].text) == (cost, f"Victory to Anne! {cost}")


def swept(setup, *axes):
    points = points_of(Matchup(setup), [read_axis(text, setup) for text in axes])
    return [([*it.vary.values()], it.matchup.setup.as_dict()["options"].get("feint_wins")) for it in points]


def test_a_sweep_changes_one_part_of_an_outcome_and_keeps_the_others():
    assert swept(set_up("feint"), "options.feint_wins.edge=0..1") == [
        ([0], None),
        ([1], {"defender": 1, "edge": 1}),
    ]
    assert swept(set_up("feint", feint_wins="riposte"), "feint_wins.attacker=0", "feint_wins.defender=1") == [
        ([0, 1], "hit-and-swap")
    ]
    with pytest.raises(PassadoError, match="varied twice"):
        swept(set_up("feint"), "options.feint_wins.edge=1", "options.feint_wins=hold")


def test_the_lab_keeps_the_parts_of_outcomes_and_bonuses_for_its_second_menu():
    variables = variables_of(set_up("feint", {"hit_points": 5}, {}))
    common, rare = ({it.name for it in variables if it.is_rare == wanted} for wanted in (False, True))
    assert {"options.feint_wins.edge", "p1.suit_bonus.hearts", "p2.rank_bonus.Q"} <= rare
    assert "options.feint_wins" in common and len(common) < 25 and "p1.hit_points" not in common


def test_the_ready_outcomes_come_solved_but_for_the_edge():
    assert [untuned_notice(set_up("feint", **each)) is None for each in READY.values()] == [True, True, False]


def test_master_parries_a_telegraph_with_its_edge_counted_in():
    deal = "p1 draws 9H 4S 8C JD AH; p2 draws 9C 4D KS 5H 2C"
    record = deal, LANDS, "p1 draws 3C 3D; p2 draws 2D 3H; p1 attacks 8C 3C"

    def primaries(edge):
        view = after(set_up("feint", first=1, telegraph_wins={"edge": edge}), *record).view(2)
        return {bot("master", seed=seed).choose(view).split()[2] for seed in range(16)}

    assert "9C" in primaries(0) and "9C" not in primaries(3)
