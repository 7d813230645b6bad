import passado
from passado.engine.duel import Duel
from passado.engine.rival import UNREAD
from passado.lab.page.inquiry import NO_RIVAL, Inquiry, Question
from passado.lab.page.runtime import Runtime
from passado.lab.simulation.matchup import seated
from tests.helpers import set_up


def test_the_lab_plays_the_rival_itself_and_a_seed_repeats_it(monkeypatch):
    monkeypatch.setattr("passado.lab.simulation.runners.has_numba", lambda: False)
    one, again, master = (
        passado.odds(Duel(set_up("feint")), bots=(bot, "bold"), duels=4, seed=1)
        for bot in ("rival", "rival", "master")
    )
    assert one.per_clash == again.per_clash != master.per_clash and one.bots[0] == "rival"


def test_the_lab_says_where_the_rival_plays_as_master():
    assert UNREAD in seated(set_up("falkenstein"), [], "rival").notes
    assert UNREAD not in seated(set_up("feint"), [], "rival").notes


def test_the_labs_page_says_that_master_plays_in_its_place():
    for fighter, vary in ({"bot": "rival"}, []), ({}, ["p1.bot=rival,bold"]):
        question = Question(setup=set_up("feint", fighter, {}).as_dict(), vary=vary)
        assert NO_RIVAL in Inquiry(question, Runtime()).advance().notes
