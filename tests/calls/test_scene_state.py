"""A scene keeps its state straight: who is conscious, who is fighting, and who can begin."""

from random import Random

import pytest

from tests.helpers import random_interruption

SABRE = {"name": "Sabre", "wounds": [1, 2, 3]}
ARMED = [{"name": name, "weapon": SABRE} for name in ("Anne", "Bertrand")]


def rule(scene, number, injuries, wounds_taken=0):
    scene.ask("set-hurts", number=number, injuries=injuries, wounds_taken=wounds_taken)
    return scene.conditions()[number - 1]


def test_a_dropped_hero_wakes_only_when_healed(table):
    scene = table.scene([ARMED[0] | {"injuries": 1}, ARMED[1]], damage="wounds")
    scene.fight([1], [2]).play("gm drops p1")
    assert rule(scene, 1, 2) == "unconscious, 2 injuries"
    assert rule(scene, 1, 2) == "unconscious, 2 injuries"
    assert rule(scene, 1, 1, 1) == "unconscious, 1 injury, 1 wound"
    assert rule(scene, 1, 1) == "1 injury"


def test_someone_who_was_dropped_with_no_hurt_to_heal_can_be_ruled_unhurt(table):
    scene = table.scene()
    scene.fight([1], [3]).play("gm drops p1")
    assert [each["hurt"] for each in scene.view().fighters] == [True, True, False, False]
    assert rule(scene, 1, 0) == "unhurt"


@pytest.mark.parametrize(
    ("first_round", "second_round"),
    [
        (["gm sets p1 health 12"], ["gm wounds p1 6"]),
        (["gm sets p1 fencing exceptional", *["gm injures p1"] * 4], []),
    ],
)
def test_a_fighter_who_stood_only_by_a_ruling_falls_with_it(table, first_round, second_round):
    scene = table.scene(ARMED, damage="wounds", first=1)
    duel = scene.fight([1], [2])
    duel.play(*first_round)
    duel.play_until(lambda view: view.round == 2)
    duel.play(*second_round, "gm ends")
    assert duel.view().fighters[0]["out"] is None
    assert scene.view().fighters[0]["unconscious"]


@pytest.mark.parametrize("options", [{"fight": "fisticuffs"}, {"damage": "wounds"}])
def test_whoever_new_house_rules_keep_out_is_named(table, options):
    scene = table.scene([{"name": "Anne", "fencing": "good", "injuries": 4}, ARMED[1]])
    scene.ask("set-options", options=options)
    assert "Anne" in scene.refusal("pair-off", duels=[[[1], [2]]], options=options).error


def test_who_starts_is_for_one_duel_and_never_the_scenes(table):
    scene = table.scene(first=2, margin=4)
    assert scene.view().options == {"margin": 4}
    assert scene.ask("set-options", options={"first": 3, "margin": "5"}) == {"margin": 5}
    scene.ask("pair-off", duels=[[[1, 2], [3]]], options={"first": 3, "setting": "deck"})
    assert (scene.duel().view().initiative, scene.view().options) == (3, {"setting": "deck"})


def test_a_scene_that_was_saved_with_who_starts_is_restored(table):
    scene = table.scene()
    (entry,) = table.ask("back-up", host=table.host, duels=[], scenes=[scene.id])["entries"]
    entry["scene"]["options"]["first"] = 3
    scene.ask("delete")
    table.ask("restore", host=table.host, entries=[entry])
    assert scene.view().options == {}


def random_options(rng, rules):
    if rules == "feint":
        return {"to_hits": rng.choice([None, 1, 3])}
    return {"fight": rng.choice(["fencing", "fisticuffs"]), "damage": rng.choice(["injuries", "wounds"])}


def random_fighter(rng, number):
    return {
        "name": f"No. {number}",
        "team": "heroes" if number % 3 else "foes",
        "bot": "random" if number % 3 == 0 else None,
        "fencing": rng.choice(["poor", "good", "exceptional"]),
        "stamina": rng.randrange(5),
        "count": rng.choice([1, 1, 3]),
        "injuries": rng.randrange(4),
        "weapon": SABRE,
    }


def do_something(rng, scene):
    """It may well be refused."""
    table, seen = scene.table, scene.view()
    number, deed = rng.randint(1, len(seen.fighters)), rng.random()
    running = [place for place, duel in enumerate(seen.duels) if duel["live"]]
    if deed < 0.1:
        table.answer("set-options", **scene.at(), options=random_options(rng, seen.rules))
    elif deed < 0.3 or not running:
        hurts = {"injuries": rng.randrange(6), "wounds_taken": rng.choice([0, 0, 3, 6])}
        table.answer("set-hurts", **scene.at(), number=number, **hurts)
    else:
        meddle(rng, scene, scene.duel(rng.choice(running)), number)


def meddle(rng, scene, duel, number):
    table, seen, deed = scene.table, duel.view(), rng.random()
    if deed < 0.3:
        table.answer("send-in", **scene.at(), number=number, duel=duel.id, beside=rng.choice([1, 2, None]))
        if rng.random() < 0.5:
            table.answer("undo", **duel.at(), version=duel.view().version)
    elif deed < 0.6:
        table.answer(
            "move", **duel.at(), move=random_interruption(rng, len(seen.fighters)), version=seen.version
        )
    elif deed < 0.8:
        duel.play_until(lambda view: view.round > seen.round)
    else:
        table.answer("move", **duel.at(), move=rng.choice(["gm ends", "gm drops p1"]), version=seen.version)


def is_no_better(before, after):
    return all(
        after["character"].get(it, 0) >= before["character"].get(it, 0) for it in ("injuries", "wounds_taken")
    )


@pytest.mark.parametrize("seed", range(12))
def test_any_evening_stays_straight(table, seed):
    rng, rules = Random(seed), ("feint", "falkenstein", "falkenstein")[seed % 3]
    scene = table.scene([random_fighter(rng, number) for number in range(1, 8)], rules=rules)
    for _ in range(40):
        before = scene.view()
        do_something(rng, scene)
        seen = scene.view()
        for was, now in zip(before.fighters, seen.fighters, strict=True):
            if was["unconscious"] and now["hurt"] and is_no_better(was, now):
                assert now["unconscious"]
        at_a_duel = [
            fighter["name"]
            for duel in seen.duels
            for fighter in (duel["live"] or {}).get("fighters", ())
            if not fighter["reserve"] or fighter["joining"]
        ]
        assert sorted(at_a_duel) == [each["name"] for each in seen.fighters if each["fighting"]]
        free = [each["number"] for each in seen.fighters if not (each["fighting"] or each["unconscious"])]
        if len(free) > 2 and rng.random() < 0.4:
            one, *others = rng.sample(free, rng.choice([2, 3]))
            table.answer("pair-off", **scene.at(), duels=[[[one], others]], options=seen.options)
    assert seen.duels
