from passado.engine.rival import UNREAD
from tests.calls.harness import Place
from tests.cli.test_rival import PARRIED
from tests.games.feint.test_rival import SAMPLE

FIGHTERS = [{"name": "Anne"}, {"name": "Vesper", "bot": "rival"}]
SETUP = {"rules": "feint", "options": {"first": 1}, "fighters": FIGHTERS}
REMARK = "You never feint: you pressed 23 of the last 23."


def opened(table, **fields):
    return Place(table, "duel", table.ask("open-duel", setup=SETUP, moves=PARRIED, **fields), seated=True)


def said_after_a_press(duel):
    duel.play("p1 presses")
    match = duel.table.service.matches.find(duel.id)
    while match.bot_to_move:
        match.play_bot()
    return [it["words"] for it in duel.view().story if it["kind"] == "says"]


def test_it_remarks_once_from_the_memory_that_it_was_sent_even_after_a_restart(table):
    known, unknown = opened(table, memory=SAMPLE), opened(table)
    table.restart()
    assert said_after_a_press(known) == [REMARK] and said_after_a_press(unknown) == []


def test_only_a_finished_duel_is_studied_and_the_table_then_keeps_no_memory(table):
    duel = opened(table, memory=SAMPLE)
    assert duel.refusal("rival-study", 1, memory=SAMPLE, seat=2).kind == "conflict"
    duel.play("p1 presses", "p1 yields")
    memory = duel.ask("rival-study", 1, memory=SAMPLE, seat=1)
    notes = table.ask("rival-notes", memory=memory)
    assert (notes["wins"], notes["losses"], notes["notes"][0]) == (2, 4, REMARK)
    assert table.store.load(duel.id).state.memory is None
    rematch = duel.ask("rematch", 1, memory=memory)
    assert table.store.load(rematch).state.memory.losses == 4


def test_a_damaged_or_oversized_memory_opens_no_duel(table):
    for memory in {"wins": "many"}, {"habits": dict.fromkeys(map(str, range(2000)), 0)}:
        assert table.refusal("open-duel", setup=SETUP, moves=[], memory=memory).kind == "invalid"
    assert table.store.count() == 0


def test_it_says_once_that_a_ruling_has_put_the_duel_out_of_its_reach(table):
    duel = opened(table)
    assert UNREAD not in duel.story()
    duel.play("gm sets p1 skill 7")
    said_after_a_press(duel)
    duel.play_until(lambda view: view.round > 3)
    assert duel.story().count(UNREAD) == 1
