from dataclasses import replace

from passado.engine.bots import untuned_notice
from passado.games import GAMES
from tests.helpers import set_up


def test_master_is_untuned_for_an_option_that_it_does_not_say_it_was_trained_on(monkeypatch):
    game, setup = GAMES["falkenstein"], set_up("falkenstein", free_grapple=True)
    assert untuned_notice(setup) is None
    master = replace(game.bots.master, trained_on=game.bots.master.trained_on - {"free_grapple"})
    monkeypatch.setitem(GAMES, game.name, replace(game, bots=replace(game.bots, master=master)))
    assert "not tuned" in untuned_notice(setup)
    assert untuned_notice(set_up("falkenstein")) is None
