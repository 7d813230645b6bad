"""The fields that a screen shows without reading a sentence."""

from copy import copy
from itertools import product

import pytest

from passado import IllegalMoveError
from passado.core.state import is_over
from passado.engine.referee import Referee
from tests.helpers import ABILITIES, RANKS, after, random_record, set_up

DEALT = "p1 draws 5H 7H 9C 2S; p2 draws 2D 4D 6H 8H"


def test_a_choice_has_a_name_and_a_deed_without_its_cards_or_foe():
    setup = set_up("falkenstein", {"gun": {"shots": 2}}, {"name": "Man with a scar"}, {}, first=1)
    view = after(setup, DEALT, "p3 draws 2C 3C 4C 5C").view(1)
    choices = {choice.move: choice for choice in view.choices}
    attack, shot = choices["p1 attacks p2 middle 7H"], choices["p1 shoots p2 9C"]
    assert attack.label == "Attack Man with a scar middle with 7♥"
    assert (attack.name, attack.deed, attack.short_hint) == ("Middle", "Attack middle", "")
    assert (shot.name, shot.deed, shot.short_hint) == ("Shoot", "Shoot", "2 shots left.")
    assert {(it.pile.name, it.pile.deed) for it in view.offers if it.pile} == {("Upper", "Attack upper")}
    assert not any(offer.concedes for offer in view.offers)


def test_a_lone_spade_is_offered_though_it_makes_no_pile():
    setup = set_up("falkenstein", {}, {"injuries": 3}, first=1)
    (offer,) = after(setup, "p1 draws 5H 7H 9C 2S; p2 draws 9S; p1 attacks lower 9C").view(2).offers
    assert [choice.deed for choice in offer.choices] == ["Defend", "Defend with no card"]
    assert offer.pile.totals == {}


def test_a_pass_concedes():
    view = after(set_up("falkenstein", first=1), "p1 draws 2S 3S 4S 5S; p2 draws 2D 4D 6H 8H").view(1)
    assert [(offer.act, offer.concedes) for offer in view.offers] == [("pass", True)]


def test_a_passage_has_the_words_spoken_and_the_line_threatened():
    referee = after(set_up("falkenstein", first=1), DEALT, "p1 attacks middle 7H; p2 says Ha: “no”")
    threat, speech = referee.view(None).story[-2:]
    assert (threat.line, threat.words) == ("middle", "")
    assert (speech.text, speech.words) == ("Bertrand: “Ha: “no””", "Ha: “no”")


@pytest.mark.parametrize(
    ("rulings", "standing", "fact"),
    [
        ("gm says Ready", 4, "mob of 4"),
        ("gm injures p2", 3, "3 of 4 standing"),
        (";".join(["gm injures p2"] * 7), 0, "mob of 4"),
        ("gm drops p2", 0, "mob of 4"),
        ("gm injures p2; p2 yields", 3, "mob of 4"),
    ],
)
def test_a_beaten_mob_is_not_said_to_be_standing(rulings, standing, fact):
    mob = after(set_up("falkenstein", {}, {"count": 4}, first=1), rulings).view(None).fighters[1]
    assert (mob.standing, mob.facts) == (standing, ("average fencing 4", fact))


def test_a_reserve_who_has_been_brought_in_is_joining():
    referee = after(
        set_up("falkenstein", {}, {}, {"reserve": True}, {"reserve": True}, first=1), DEALT, "gm brings p3"
    )
    assert [fighter.joining for fighter in referee.view(None).fighters] == [False, False, True, False]


def every_ruling(who):
    settings = [
        *product(ABILITIES, RANKS),
        *product(["count"], range(1, 13)),
        *product(["health"], range(1, 31)),
    ]
    settings += [("unarmed", "true"), ("unarmed", "false"), ("skill", -10)]
    yield from (
        f"{verb} {who}"
        for verb in ("drops", "withdraws", "ends", "injures", "heals", "favours", "disarms", "floors")
    )
    yield from (f"sets {who} {field} {value}" for field, value in settings)
    yield from (f"wounds {who} {wounds}" for wounds in range(1, 31))


def puts_out(referee, ruling, seat):
    trial = copy(referee)
    try:
        trial.take(f"gm {ruling}")
    except IllegalMoveError:
        return False
    return is_over(trial.public) or bool(trial.public.fighters[seat].out)


def test_the_fatal_rulings_are_exactly_those_that_put_a_fighter_out():
    verbs = set()
    for seed in range(40):
        setup, moves = random_record(seed)
        referee, tried = Referee(setup), set()
        for move in moves:
            referee.take(move)
            if referee.public.round_begun or referee.public.waiting_count:
                continue  # a ruling would wait
            for seat, fighter in enumerate(referee.view(None).fighters):
                if (seat, fighter.hits) in tried or not fighter.hits:
                    continue
                tried.add((seat, fighter.hits))
                who = f"p{seat + 1}"
                wounds = [f"wounds {who} {it}" for it in range(fighter.fatal_wounds or 31, 31)]
                fatal = {it for it in every_ruling(who) if puts_out(referee, it, seat)}
                assert {*fighter.fatal_rulings, *wounds} - {"ends"} == fatal
                verbs |= {it.split()[0] for it in fatal}
    assert verbs == {"drops", "ends", "injures", "sets", "withdraws", "wounds"}


@pytest.mark.parametrize("rules", ["feint", "falkenstein"])
def test_waiting_rulings_count_towards_a_fatal_one(rules):
    referee = after(set_up(rules, first=1, to_hits=2), "p1 draws 5H 7H 9C 2S" + " 3S" * (rules == "feint"))
    assert "injures p2" not in referee.view(None).fighters[1].fatal_rulings
    referee.take("gm injures p2")
    assert "injures p2" in referee.view(None).fighters[1].fatal_rulings
