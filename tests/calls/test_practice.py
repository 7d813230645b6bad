"""Trying a decision again, and what a duel's mistakes came to."""

import pytest

from passado.analysis.ladder import ladder_of
from passado.games import GAMES
from tests.calls.harness import Place


def lost_on_the_ladder(table, rules="feint"):
    rung = ladder_of(GAMES[rules])[1]
    duel = Place(table, "duel", table.ask("open-duel", setup=rung.setup.as_dict(), moves=rung.moves), True)
    duel.play_until(lambda _: False)
    return duel


def tried_again(duel, move):
    return Place(duel.table, "duel", duel.ask("try-again", move=move)["keys"], seated=True)


@pytest.mark.parametrize("rules", GAMES)
def test_a_second_try_begins_at_the_decision_and_judges_the_new_choice(table, rules):
    duel = lost_on_the_ladder(table, rules)
    mistake = duel.ask("review")["mistakes"][0]
    move, cost = mistake["move"], f"{100 * mistake['cost']:.1f} points"
    wiser, stubborn = tried_again(duel, move), tried_again(duel, move)
    view = wiser.view(1)
    assert view.hand == duel.ask("replay", step=move - 1)["hands"][0]
    assert (view.next, view.rung, view.retry) == (1, None, {"of": duel.id, "move": move, "chosen": False})
    assert wiser.ask("verdict", 1) is None
    assert "no decision to take back" in wiser.refusal("undo", version=view.version).error

    wiser.play(wiser.ask("hint", 1, version=view.version)["move"])
    table.restart()
    verdict = wiser.ask("verdict", 1)
    assert (verdict["heading"], wiser.view().retry["chosen"]) == ("A sound choice", True)
    assert cost in verdict["sentences"][1]
    assert wiser.refusal("verdict", "watch").kind == "forbidden"

    stubborn.play(table.service.matches.find(duel.id).duel.moves[move - 1])
    verdict = stubborn.ask("verdict", 1)
    assert (verdict["heading"], cost in verdict["sentences"][0]) == ("The same choice", True)

    assert wiser.play_until(lambda _: False).rung is None
    assert (wiser.ask("standing")["rung"], wiser.ask("given-away", 1)["cost"]) == (None, None)


def test_only_a_decision_of_a_finished_duel_is_tried_again(table):
    assert table.duel().refusal("try-again", move=3).kind == "conflict"
    duel = lost_on_the_ladder(table)
    assert {duel.refusal("try-again", move=move).kind for move in (-1, 0, 1, 2, 10**6)} == {"not-found"}
    table.is_open = True
    assert duel.refusal("try-again", move=3).kind == "no-key"


def test_what_was_given_away_is_the_sum_of_the_reviews_mistakes(table):
    duel = lost_on_the_ladder(table)
    mistakes = duel.ask("review")["mistakes"]
    assert mistakes
    assert duel.ask("given-away", 1) == {
        "rules": "feint",
        "cost": pytest.approx(sum(it["cost"] for it in mistakes)),
    }


def test_a_duel_that_was_given_up_or_fought_between_people_is_not_measured(table):
    yielded = table.duel((), fighters=[{"name": "Anne"}, {"name": "Bertrand", "bot": "bold"}])
    yielded.play("p1 yields")
    (between_people := table.duel()).play_until(lambda _: False)
    assert [duel.ask("given-away", 1)["cost"] for duel in (yielded, between_people)] == [None, None]
