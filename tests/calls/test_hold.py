"""The game master stops a duel, or all of a scene's."""

from tests.server.harness import PARTY


def test_on_hold_only_talk_and_rulings_go_on_even_after_a_restart(table):
    duel = table.duel()
    before, move = duel.view(1), table.service.matches.find(duel.id).view(1).legal[0]
    assert {duel.refusal("hold", who, on_hold=True).kind for who in (1, "watch")} == {"forbidden"}
    duel.ask("hold", on_hold=True)
    table.restart()
    duel.play("p2 says Parley!", "gm grants p1 +1")
    duel.undo()
    for seen in map(duel.view, (1, 2, "gm", "watch")):
        assert (seen.on_hold, seen.offers, "on hold" in seen.prompt) == (True, [], True)
    version = duel.view().version
    refusals = [duel.refusal("move", 1, move=it, version=version) for it in (move, "yields")]
    assert {it.kind for it in (*refusals, duel.refusal("hint", 1, version=version))} == {"conflict"}
    duel.ask("hold", on_hold=False)
    assert (duel.view(1).hand, duel.view(1).offers) == (before.hand, before.offers)
    duel.play(move)


def test_the_computer_drops_the_move_that_it_was_thinking_about_and_goes_on_afterwards(table, monkeypatch):
    def think(_, view):
        duel.ask("hold", on_hold=True)
        return view.legal[0]

    duel = table.duel(fighters=[{"name": "Anne", "bot": "bold"}, {"name": "Bertrand"}])
    match, woken = table.service.matches.find(duel.id), []
    with monkeypatch.context() as patched:
        patched.setattr("passado.match.match.move_of", think)
        match.play_bot()
    assert (match.duel.next, match.bot_to_move) == (1, None)
    match.on_bot_turn = woken.append
    match.hold(False)
    assert (woken, match.bot_to_move) == ([match], 1)


def test_a_scene_holds_all_its_duels_and_each_can_go_on_alone(table):
    scene = table.scene(PARTY)
    scene.ask("pair-off", duels=[[[1], [2]], [[3], [4]]], options={})
    scene.ask("hold", on_hold=True)
    scene.duel(0).ask("hold", on_hold=False)
    table.restart()
    assert [duel["live"]["on_hold"] for duel in scene.view("watch").duels] == [False, True]


def test_a_hold_ends_with_its_duel(table):
    duel = table.duel()
    duel.ask("hold", on_hold=True)
    duel.play("gm ends")
    duel.ask("hold", on_hold=True)
    assert not duel.view().on_hold and not duel.rematch(1).view().on_hold
