"""Sharing a duel against the computer, and the duel of the day."""

import json
from pathlib import Path

import pytest

from passado.analysis.ladder import ladder_of
from passado.formats import challenge_links
from passado.games import GAMES
from tests.calls.harness import Place

SAMPLE = json.loads((Path(__file__).parents[1] / "samples/challenge-link-1.json").read_text(encoding="utf-8"))
AGAINST_BOT = [{"name": "Anne"}, {"name": "Bertrand", "bot": "master"}]
WEDNESDAY = "2026-12-30"


def to_the_end(duel):
    return duel.play_until(lambda _: False)


def record_of(duel):
    return [move for move in duel.table.service.matches.find(duel.id).duel.moves if " says " not in move]


def parts_of(link):
    return dict(zip(("version", "data", "permit"), link.split("/"), strict=False))


def accepted(table, call, **fields):
    return Place(table, "duel", table.ask(call, **fields)["keys"], seated=True)


def shared_by(duel):
    to_the_end(duel)
    return duel.ask("share-duel", 1)


def solo(table):
    return table.duel((), fighters=AGAINST_BOT)


@pytest.mark.parametrize("rules", GAMES)
def test_a_friend_who_makes_the_same_moves_gets_the_same_duel_across_a_restart(new_table, rules):
    here, there, rung = new_table(), new_table(), ladder_of(GAMES[rules])[3]
    own = Place(
        here, "duel", here.ask("open-duel", setup=rung.setup.as_dict(), moves=rung.moves), seated=True
    )
    link = parts_of((shared := shared_by(own))["link"])
    assert there.ask("read-challenge", **link)["to_beat"] == shared["result"]

    friend = accepted(there, "open-challenge", **link)
    assert not friend.play_until(lambda view: view.round == 2).over
    friend.play("p1 says Is that all?")
    there.restart()
    ending = to_the_end(friend)
    assert record_of(friend) == record_of(own)
    assert ending.challenge["against_friend"] == f"You matched your friend's result: {shared['result']}."
    assert friend.ask("share-duel", 1)["link"] == shared["link"]
    assert (own.view().rung, ending.rung, friend.rematch(1).view().rung) == (4, None, None)


def test_rival_plays_a_challenge_with_no_memory_and_so_the_same_for_each_friend(new_table):
    here, there = new_table(), new_table()
    link = parts_of(
        shared_by(here.duel((), fighters=[{"name": "Anne"}, {"name": "B", "bot": "rival"}]))["link"]
    )
    assert there.refusal("open-challenge", **link, memory={}).kind == "invalid"
    one, other = (accepted(table, "open-challenge", **link) for table in (here, there))
    other.play_until(lambda view: view.round == 3)
    there.restart()
    assert shared_by(one) | {"permit": ""} == shared_by(other) | {"permit": ""}
    assert record_of(one) == record_of(other)


@pytest.mark.parametrize("sample", SAMPLE, ids=lambda sample: sample["card"]["rules"])
def test_a_link_of_version_1_opens_the_duel_that_it_did(table, sample):
    link = parts_of(sample["link"])
    card = table.ask("read-challenge", **link)
    assert {field: card[field] for field in sample["card"]} == sample["card"]
    friend = accepted(table, "open-challenge", **link)
    match = table.service.matches.find(friend.id)
    while not match.duel.over:
        match.play_bot() if match.bot_to_move else friend.play(sample["record"][len(match.duel.moves)])
    assert match.duel.moves == sample["record"]


def test_a_link_that_is_cut_or_changed_anywhere_says_so(table):
    version, data = SAMPLE[0]["link"].split("/")
    assert data[-1].isalnum()
    cut = [data[:length] for length in range(len(data))] + [data[1:]]
    changed = [data[:at] + "xy"[sign == "x"] + data[at + 1 :] for at, sign in enumerate(data)]
    forged = [text + challenge_links.check_of(text) for text in ("", "é", "AAAA")]
    for wrong in [*cut, *changed, *forged, challenge_links.pack({"setup": {}, "seed": "A B"})]:
        assert table.refusal("read-challenge", version=version, data=wrong).error == challenge_links.NOT_WHOLE
    assert table.refusal("open-challenge", version="", data=data).error == challenge_links.NOT_WHOLE
    assert "newer Passado" in table.refusal("open-challenge", version="2", data=data).error


def test_a_duel_between_people_takes_no_seed(table):
    setup = {"rules": "feint", "fighters": [{"name": "Anne"}, {"name": "Bertrand"}]}
    data = challenge_links.pack({"setup": setup, "seed": "known"})
    assert "takes no seed" in table.refusal("open-challenge", version="1", data=data).error
    assert table.refusal("open-duel", setup=setup, moves=[], seed="known").kind == "invalid"
    assert table.service.matches.find(table.duel(()).id).state.seed is None


def test_a_challenge_takes_no_change_of_player_no_undo_and_no_ruling(table):
    duel = accepted(table, "open-daily", rules="feint", day=WEDNESDAY)
    version = duel.play_until(lambda view: view.round == 2).version
    latecomer = {"fighter": {"name": "Claire"}, "beside": None, "holder": "guest"}
    refusals = [
        *(duel.refusal("reseat", seat=seat, holder=holder) for seat in (1, 2) for holder in ("gm", "guest")),
        duel.refusal("reseat", seat=1, holder="bot", bot="master"),
        duel.refusal("undo", version=version),
        duel.refusal("move", move="gm injures p2", version=version),
        duel.refusal("bring", version=version, **latecomer),
    ]
    assert all("A challenge is the same duel for everyone" in refusal.error for refusal in refusals)
    assert duel.view().version == version

    to_the_end(duel)
    duel.ask("reseat", seat=2, holder="guest")
    rematch = table.service.matches.find(duel.rematch("gm").id)
    assert (rematch.state.seed, rematch.state.challenge) == (None, None)


@pytest.mark.parametrize(
    "change",
    [
        lambda duel: duel.undo(),
        lambda duel: duel.play("gm grants p1 +2"),
        lambda duel: [duel.ask("reseat", seat=2, holder=it, bot="master") for it in ("guest", "bot")],
    ],
    ids=["undo", "ruling", "seat"],
)
def test_a_duel_that_a_friend_could_not_repeat_shares_its_lines_alone(table, change):
    (duel := solo(table)).play_until(lambda view: view.round == 2)
    change(duel)
    shared = shared_by(duel)
    assert (shared["link"], shared["seed"], len(shared["lines"])) == (None, None, 3)


def test_the_seed_is_secret_until_the_end_and_a_rematch_has_another(table):
    seed = table.service.matches.find((duel := solo(table)).id).state.seed
    assert duel.refusal("share-duel", 1).kind == "conflict"
    assert seed not in repr([duel.view(who) for who in (1, "gm")])
    assert shared_by(duel)["seed"] == seed
    assert duel.refusal("share-duel", "watch").kind == "forbidden"
    assert shared_by(duel.rematch(1))["seed"] not in (seed, None)


def test_the_lines_tell_who_won_each_exchange_and_the_hints(table):
    duel = accepted(table, "open-daily", rules="feint", day=WEDNESDAY)
    duel.ask("hint", 1, version=duel.play_until(lambda view: view.next == 1).version)
    heading, outcome, marks = shared_by(duel)["lines"]
    ending = duel.view()
    taken, dealt = (fighter["hits"] for fighter in ending.fighters)
    assert heading == "Passado: The feint duel of 30 December 2026"
    assert outcome.startswith(f"I {'beat' if ending.winners == [1] else 'lost to'} Sergeant Stolz in ")
    assert outcome.endswith(f" to {taken}, with 1 hint.")
    clashes = sum(passage["kind"] == "clash" for passage in ending.story)
    assert (marks.count("🟩"), marks.count("❌"), len(marks)) == (dealt, taken, clashes)


def test_a_guest_opens_only_what_this_table_has_shared(table):
    shared, table.is_open = shared_by(solo(table)), True
    link = parts_of(shared["link"])
    for call in ("read-challenge", "open-challenge"):
        assert table.refusal(call, **link).kind == "forbidden"
        assert table.refusal(call, **parts_of(SAMPLE[0]["link"]), permit=shared["permit"]).kind == "forbidden"
    friend = accepted(table, "open-challenge", **link, permit=shared["permit"])
    assert table.service.matches.find(friend.id).state.by_guest
    assert table.refusal("open-daily", rules="feint", day=WEDNESDAY).kind == "no-key"


def test_the_duel_of_the_day_is_the_same_at_every_table(new_table):
    def opening(table, rules, day):
        return record_of(accepted(table, "open-daily", rules=rules, day=day))

    here, there = new_table(), new_table()
    days = [(rules, day) for rules in GAMES for day in (WEDNESDAY, "2027-01-06")]
    openings = [opening(here, *each) for each in days]
    assert openings == [opening(there, *each) for each in days]
    assert len({*map(tuple, openings)}) == len(days)
    assert here.refusal("open-daily", rules="feint", day="2026-02-30").kind == "invalid"
