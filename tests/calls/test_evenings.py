"""What a scene carries from duel to duel, how a fight begins, and how it answers a form."""

from random import Random

import pytest

from passado.formats import duel_files
from passado.match.refusals import RefusedError
from passado.match.store import Store
from tests.helpers import random_interruption, random_setup
from tests.server.harness import PARTY

HARM = {"A": [0, 1, 2], "C": [2, 3, "out"]}
SABRE = {"name": "Sabre", "wounds": [1, 2, 3]}


@pytest.mark.parametrize("rules", ["feint", "falkenstein"])
@pytest.mark.parametrize("ending", ["p1 yields", "gm drops p1", "gm ends", "the scene ends"])
def test_a_ruling_in_the_last_round_is_carried(table, rules, ending):
    scene = table.scene([{"name": "Anne"}, {"name": "Bertrand", "injuries": 2}], rules=rules, first=1)
    duel = scene.fight([1], [2])
    duel.play("gm injures p1", "gm injures p1", "gm heals p2")
    if ending == "the scene ends":
        scene.ask("end-scene")
    else:
        duel.play(ending)
    table.restart()
    assert scene.conditions() == ["unconscious, " * ("drops" in ending) + "2 injuries", "1 injury"]
    assert [each["carries"]["injuries"] for each in duel.view().fighters] == [2, 1]


def test_a_last_injury_knocks_out_by_the_rules_that_the_duel_had(table):
    scene = table.scene(first=1)
    duel = scene.fight([1], [2])
    scene.ask("set-options", options={"damage": "wounds"})  # for which nobody has a weapon
    duel.play("gm injures p2", "p1 yields")
    assert scene.conditions()[1] == "unconscious, 4 injuries"


def test_who_starts_a_skirmish_does_not_stand_in_the_way_of_healing(table):
    scene = table.scene()
    scene.ask("pair-off", duels=[[[1, 3], [4]]], options={"first": 3})
    scene.ask("set-hurts", number=2, injuries=0, wounds_taken=0)
    assert scene.conditions()[1] == "unhurt"


def test_a_scene_can_be_looked_at_while_its_hurts_cannot_be_stored(table, monkeypatch):
    def full(*_):
        raise RefusedError("not-saved", "full")

    scene = table.scene()
    duel = scene.fight([1], [2])
    with monkeypatch.context() as patched:
        patched.setattr(Store, "save_scene", full)
        duel.play("p2 yields")
        assert scene.view().duels[0]["live"]["over"]
    assert "Anne" in scene.view().duels[0]["outcome"]


@pytest.mark.parametrize("seed", range(25))
def test_any_duel_leaves_a_scene_that_can_be_stored_and_played_on(table, seed):
    rng = Random(seed)
    setup = random_setup(rng).as_dict()
    options, numbers = setup["options"] | {"first": 1}, range(1, len(setup["fighters"]) + 1)
    scene = table.scene([it | {"bot": "random"} for it in setup["fighters"]], rules=setup["rules"], **options)
    duel = scene.fight([1], [2])
    for number in numbers[2:]:
        scene.ask("send-in", number=number, duel=duel.id, beside=rng.choice([1, 2, None]))
    for _ in range(6):
        version = duel.view().version + rng.randrange(8)
        version = duel.play_until(lambda view, later=version: view.version >= later).version
        table.answer("move", **duel.at(), move=random_interruption(rng, len(numbers)), version=version)
    table.answer("move", **duel.at(), move="gm ends", version=duel.view().version)
    seen = scene.view()
    table.restart()
    assert scene.view() == seen and seen.duels[0]["outcome"]
    for number in (each["number"] for each in seen.fighters if not each["unconscious"]):
        scene.ask("add-fighters", fighters=[{"name": f"Foe {number}", "bot": "bold"} | armed(setup)])
        scene.fight([number], [len(scene.view().fighters)])


def armed(setup):
    return {"weapon": SABRE} if setup["rules"] == "falkenstein" else {}


def test_house_rules_go_with_a_scene_into_every_duel_and_onto_its_card(table):
    scene = table.scene(harm=HARM)
    house = {"harm": HARM | {"B": [1, 1, 1]}, "margin": 4, "setting": "docks"}
    scene.ask("set-options", options=house)
    table.restart()
    assert scene.view(1).options == house
    for _ in range(2):
        (duel := scene.fight([1], [3])).play("gm ends")
        assert duel_files.parse(duel.ask("record").encode(), "")[0].as_dict()["options"] == house
    assert "A 0/1/2; B 1/1/1; C 2/3/out" in str(table.ask("rules-card", setup=scene.view(1).card))
    refusal = scene.refusal("set-options", options=house | {"damage": "wounds"})
    assert (refusal.field, scene.view().options) == (("options", "harm"), house)


def test_a_scenes_card_has_the_rules_chosen_last_and_all_that_its_fighters_bring(table):
    def card(who="gm"):
        return str(table.ask("rules-card", setup=scene.view(who).card))

    scene = table.scene(PARTY[:2])
    assert "last team standing" not in card() and "Shooting" not in card()
    crowd = [{"name": f"Thug {number}"} for number in range(8)]
    scene.ask("add-fighters", fighters=[*crowd, {"name": "Gang", "count": 4}, {"name": "Moll", "gun": {}}])
    scene.ask("pair-off", duels=[[[1], [2]]], options={"initiative": "hand", "first": 2})
    assert all(words in card() for words in ("last team standing", "Shooting", "A mob has", "bids a card"))
    assert "last team standing" in card("watch") and "gun" not in str(scene.view(1).card)


def test_newcomers_enter_with_their_fight_or_not_at_all(table):
    scene, foes = table.scene(PARTY[:2]), [{"name": "Gang", "count": 3, "bot": "bold"}, {"name": "Baron"}]
    assert (
        scene.refusal("pair-off", duels=[[[1], [-1]], [[1], [-2]]], options={}, fighters=foes).kind
        == "conflict"
    )
    assert scene.refusal("pair-off", duels=[[[1], [-1]]], options={"margin": 99}, fighters=foes).field == (
        "options",
        "margin",
    )
    assert (len(scene.view().fighters), scene.view().duels) == (2, [])
    sheets = [None, {"name": "Baron"}]
    assert scene.ask(
        "pair-off", duels=[[[1], [-2]], [[2], [-1]]], options={}, fighters=foes, sheets=sheets
    ) == [3, 4]
    seen = scene.view()
    assert [duel["title"] for duel in seen.duels] == ["Anne against Baron", "Bertrand against Gang"]
    assert [each["sheet"] for each in seen.fighters[2:]] == sheets
    scene.claim(seen.fighters[3]["invite"])
    assert scene.duel(0).view(2).hand


def test_one_fight_is_in_one_place_which_changes_only_between_fights(table):
    def settings():
        return {duel["live"]["setting"] for duel in scene.view().duels if duel["live"]}

    scene = table.scene([{"name": f"No. {number}"} for number in range(1, 13)])
    scene.ask("pair-off", duels=[[[one], [one + 1]] for one in range(1, 10, 2)], options={})
    (first,) = settings()
    other = "deck" if first == "tavern" else "tavern"
    scene.ask("pair-off", duels=[[[11], [12]]], options={"setting": other})
    assert settings() == {first} == {scene.view().options["setting"]}
    for place in range(6):
        scene.duel(place).play("gm ends")
    scene.ask("set-options", options={"setting": other})
    scene.fight([1], [3])
    assert settings() == {other}


@pytest.mark.parametrize(
    ("second", "words", "field"),
    [
        (
            {"name": "Moll"},
            "Hits deal wounds here, so fill in the wounds of Moll's weapon.",
            ("weapon", "wounds"),
        ),
        ({"name": "anne", "weapon": SABRE}, "Two fighters have the name", ("name",)),
        ({"name": "Moll", "health": 99}, "the most is 30", ("health",)),
        ({}, "This must be filled in.", ("name",)),
    ],
)
def test_a_scenes_forms_are_answered_beside_the_field(table, second, words, field):
    anne, others = {"name": "Anne", "weapon": SABRE}, [{"name": it, "weapon": SABRE} for it in ("Bob", "Cy")]
    opening = table.refusal(
        "open-scene", rules="falkenstein", options={"damage": "wounds"}, fighters=[anne, second]
    )
    adding = table.scene(others, damage="wounds").refusal("add-fighters", fighters=[anne, second])
    beginning = table.scene(others).refusal(
        "pair-off", duels=[[[-1], [-2]]], options={"damage": "wounds"}, fighters=[anne, second]
    )
    for refusal in (opening, adding, beginning):
        assert words in refusal.error and "=" not in refusal.error
        assert refusal.field == ("fighters", 1, *field)


def test_other_refusals_are_in_the_pages_words_too(table):
    scene = table.scene([{"name": "Anne", "fencing": "good", "injuries": 4}, *PARTY[1:]])
    assert scene.refusal("set-hurts", number=1, injuries=99, wounds_taken=0).field == ("injuries",)
    assert scene.refusal("set-hurts", number=1, injuries=None, wounds_taken=0).field == ("injuries",)
    assert "Anne" in scene.refusal("pair-off", duels=[[[1], [3]]], options={"fight": "gunfight"}).error
    assert scene.refusal("scene", "").error.startswith("This browser has no key to that scene.")
    assert table.refusal("claim", of="scene", id=scene.id).error.startswith("This link is not whole.")
