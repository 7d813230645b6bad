import re

import pytest

import passado
from passado.analysis import coach
from passado.core.events import Clash
from passado.engine.duel import Duel
from passado.games.falkenstein.rules import clashes
from tests.engine.test_properties import SEEDS, record, twins
from tests.helpers import after, set_up


def test_unseen_cards_change_neither_advice_nor_a_bots_move():
    pairs = [
        (referee.view(viewer), twin.view(viewer))
        for seed in SEEDS[:60]
        for referee, twin, viewer in twins(seed)
    ]
    pairs = [(view, other) for view, other in pairs if view.legal]
    assert len(pairs) > 40
    for view, other in pairs:
        assert (coach.advise(view), coach.hint(view)) == (coach.advise(other), coach.hint(other))
        for name in ("novice", "bold", "master", "random"):
            assert passado.bot(name, seed=1).choose(view) == passado.bot(name, seed=1).choose(other)


@pytest.mark.parametrize("seed", SEEDS[:20])
def test_every_hint_is_legal_and_has_a_reason(seed):
    setup, moves = record(seed)
    for stop in range(0, len(moves), 12):
        duel = Duel(setup, moves[:stop])
        if not duel.over:
            hint = coach.hint(duel.view(duel.next))
            duel.play(hint.move)
            assert hint.reason.endswith(".") and 0 <= hint.win_chance <= 1


FEINT_DEAL = "p1 draws 9H 3S KC JD AH; p2 draws 9C 4D QS 10H 2C"
FIGHT_DEAL = "p1 draws 10D 5H X1 4H; p2 draws JS 3C QD 8C"


@pytest.mark.parametrize(
    ("before", "move", "reason"),
    [
        (FEINT_DEAL, "p1 attacks AH 3S", "Threaten with your best"),
        (FEINT_DEAL, "p1 attacks 9H AH", "hide the stronger"),
        (FEINT_DEAL, "p1 attacks JD 3S", "keep your best card"),
        (f"{FEINT_DEAL}; p1 attacks 9H 3S", "p2 parries 9C 2C", "cannot hurt you: only a feint could"),
        (f"{FEINT_DEAL}; p1 attacks 9H 3S", "p2 parries 4D QS", "Leave the telegraph open"),
        (f"{FEINT_DEAL}; p1 attacks AH 3S", "p2 parries 2C QS", "Nothing you hold saves you"),
        (f"{FEINT_DEAL}; p1 attacks AH 3S; p2 parries 2C QS", "p1 presses", "costs you no blood"),
        (FIGHT_DEAL, "p1 attacks upper 10D", "cards worth 10 on this line"),
        (FIGHT_DEAL, "p1 attacks upper X1", "worth 15 on this line"),
        (FIGHT_DEAL, "p1 attacks lower 4H 5H", "cards worth 2"),
        (f"{FIGHT_DEAL}; p1 attacks upper 10D", "p2 defends JS", "up to 11, and a spade"),
        (f"{FIGHT_DEAL}; p1 attacks upper 10D", "p2 defends QD", "up to 12."),
        (f"{FIGHT_DEAL}; p1 attacks lower 4H 5H", "p2 defends 3C", "this stops it"),
    ],
)
def test_a_reason_is_true_of_its_move(before, move, reason):
    referee = after(set_up("feint" if before.startswith(FEINT_DEAL) else "falkenstein", first=1), before)
    assert reason in reason_for(referee, move)


SHOOTER = {"marksmanship": "great", "gun": {"name": "Pistol", "shots": 1}}
SHOWN = f"{FEINT_DEAL}; p1 attacks 9H 3S"
PARRIED = f"{SHOWN}; p2 parries 9C 2C"
PILED = "p1 draws 10D 5H 2D 4H 6H; p2 draws JS 3C QD 8C; p1 attacks lower 4H 5H"


@pytest.mark.parametrize(
    ("fighter", "options", "before", "move", "reason"),
    [
        ({}, {"telegraph_wins": "hold"}, FEINT_DEAL, "p1 attacks AH 3S", "match it or lose the clash"),
        ({}, {"telegraph_ties": "hit"}, FEINT_DEAL, "p1 attacks AH 3S", "must beat it or be hit"),
        ({}, {}, FIGHT_DEAL, "p1 attacks upper X1", "or a joker of their own"),
        ({}, {"telegraph_wins": "swap"}, PARRIED, "p1 presses", "a higher telegraph does not hit"),
        ({}, {"feint_wins": "hold"}, PARRIED, "p1 feints", "a higher feint does not hit"),
        ({}, {"telegraph_loses": "riposte"}, PARRIED, "p1 presses", "has its risks"),
        ({}, {"telegraph_ties": "hit"}, SHOWN, "p2 parries 9C 2C", "Leave the telegraph open"),
        ({}, {"feint_wins": "swap"}, SHOWN, "p2 parries 9C 2C", "cannot hurt you."),
        ({"modifier": 2}, {}, SHOWN, "p2 parries 9C 2C", "Leave the telegraph open"),
        ({}, {"joker_value": 9}, FIGHT_DEAL, "p1 attacks upper X1", "worth 9 on this line"),
        ({}, {}, f"{FIGHT_DEAL}; gm grants p2 +10", "p1 attacks upper 10D", "bare skill stops it"),
        ({}, {}, f"{FIGHT_DEAL}; p1 attacks upper 10D", "p2 stop-hits 3C", "lost. They need cards worth 3"),
        ({"fencing": "great"}, {}, PILED, "p2 defends 3C", "cannot stop it"),
        (SHOOTER, {}, FIGHT_DEAL, "p1 shoots X1", "a club or a joker worth 20"),
        (SHOOTER, {}, FIGHT_DEAL, "p1 shoots 4H", "a club or a joker worth 6"),
        (SHOOTER, {"gun_cards": "deck"}, FIGHT_DEAL, "p1 shoots", "No parry or stop hit can answer a shot."),
        (SHOOTER, {}, f"{FIGHT_DEAL}; p1 shoots 4H", "p2 dodges 8C", "counts in full here, and makes 12"),
        (SHOOTER, {}, f"{FIGHT_DEAL}; p1 shoots 4H", "p2 dodges JS", "counts for little"),
    ],
)
def test_a_reason_is_true_under_the_tables_own_rules(fighter, options, before, move, reason):
    rules = "feint" if before.startswith(FEINT_DEAL) else "falkenstein"
    referee = after(set_up(rules, fighter, {}, first=1, **options), before)
    assert reason in reason_for(referee, move)


def reason_for(referee, move):
    line = referee.check(referee.notation.read(move))
    return referee.game.words.reason(referee.knowledge(line.seat), line.move)


def lands(setup, *records):
    return next(it.clash for it in after(setup, *records).view(None).story if it.clash).outcome == "landed"


@pytest.fixture(params=[(), (Clash.BLOW,), (Clash.STOP_HIT,), (Clash.SHOT,)], ids=str)
def any_rule_for_ties(request, monkeypatch):
    """A house rule that gives the attacker the ties of one kind of clash, or of none."""
    monkeypatch.setattr(clashes, "attacker_wins_ties", lambda _, kind: kind in request.param)


@pytest.mark.usefixtures("any_rule_for_ties")
@pytest.mark.parametrize("skill", ["poor", "average"])
@pytest.mark.parametrize(
    ("lead_up", "move", "answer"),
    [
        ("p1 draws 7D 2H 3H 4H; p2 draws {}D 2C 3C 4S", "p1 attacks upper 7D", "p2 defends {}D"),
        ("p1 draws 7C 2H 3H 4H; p2 draws {}C 2D 3D 4S", "p1 shoots 7C", "p2 dodges {}C"),
        (
            "p1 draws {}D 2H 3H 4H; p2 draws 3D 2C 3C 4S; p1 attacks middle 4H",
            "p2 stop-hits 3D",
            "p1 defends {}D",
        ),
    ],
)
def test_the_card_that_a_foe_is_said_to_need_stops_it_and_one_less_does_not(lead_up, move, answer, skill):
    setup = set_up("falkenstein", {"fencing": skill, "marksmanship": skill, "gun": {}}, {}, first=1)
    need = int(re.search(r"worth (\d+)", reason_for(after(setup, lead_up.format(10)), move))[1])
    assert not lands(setup, lead_up.format(need), move, answer.format(need))
    assert lands(setup, lead_up.format(need - 1), move, answer.format(need - 1))


@pytest.mark.usefixtures("any_rule_for_ties")
@pytest.mark.parametrize(
    ("lead_up", "move", "grant"),
    [
        ("p1 draws {0}D 2H 3H 4H; p2 draws 7D 2C 3C 4S; p1 attacks upper {0}D", "p2 defends 7D", "p1 -1"),
        (
            "p1 draws 7D 2H 3H 4H; p2 draws {0}D 8C 9C 4S; p1 attacks middle 4H; p2 stop-hits {0}D",
            "p1 defends 7D",
            "p2 +4",
        ),
    ],
)
def test_a_guard_stops_the_card_that_it_is_said_to_and_not_one_more(lead_up, move, grant):
    setup, grant = set_up("falkenstein", first=1), f"gm grants {grant}"
    if "stop-hits" in lead_up:  # it is a 2 or a 3, so the boundary has to be moved there
        grant += ";gm grants p2 +1" * (not clashes.attacker_wins_ties(None, Clash.STOP_HIT))
    most = int(re.search(r"up to (\d+)", reason_for(after(setup, grant, lead_up.format(3)), move))[1])
    assert not lands(setup, grant, lead_up.format(most), move)
    assert lands(setup, grant, lead_up.format(most + 1), move)


@pytest.mark.usefixtures("any_rule_for_ties")
@pytest.mark.parametrize("grant", [0, 1, 2])
def test_a_pile_is_said_to_be_stopped_exactly_when_it_is(grant):
    setup, lead_up = (
        set_up("falkenstein", first=1),
        f"{FIGHT_DEAL}; gm grants p1 {grant}; p1 attacks lower 4H 5H",
    )
    said = "this stops it" in reason_for(after(setup, lead_up), "p2 defends 3C")
    assert said != lands(setup, lead_up, "p2 defends 3C")


@pytest.mark.usefixtures("any_rule_for_ties")
@pytest.mark.parametrize("grant", [9, 10, 11])
def test_bare_skill_is_said_to_be_enough_exactly_when_it_is(grant):
    setup = set_up("falkenstein", first=1)
    lead_up = f"p1 draws 10D 5H X1 4H; p2 draws 2C 3C 4C 8C; gm grants p2 5; gm grants p2 {grant - 5}"
    said = "bare skill stops it" in reason_for(after(setup, lead_up), "p1 attacks upper 10D")
    assert said != lands(setup, lead_up, "p1 attacks upper 10D; p2 defends")


@pytest.mark.parametrize("tie", ["swap", "hit"])
@pytest.mark.parametrize("parry", ["8C", "9C", "10C"])
def test_a_parry_is_said_to_be_safe_exactly_when_it_is(parry, tie):
    setup = set_up("feint", first=1, telegraph_ties=tie)
    lead_up, move = (
        "p1 draws 9H 3S KC JD AH; p2 draws 8C 9C 10C 4D 2C; p1 attacks 9H 3S",
        f"p2 parries {parry} 2C",
    )
    said = "cannot hurt you" in reason_for(after(setup, lead_up), move)
    assert said == (after(setup, lead_up, move, "p1 presses").view(None).hits == (0, 0))


@pytest.mark.parametrize(
    ("setup", "deal", "rough"),
    [
        (set_up("feint", first=1), FEINT_DEAL, False),
        (set_up("feint", first=1, feint_loses="hold", telegraph_ties="hit"), FEINT_DEAL, True),
        (set_up("falkenstein", first=1), FIGHT_DEAL, False),
        (set_up("falkenstein", {}, {"count": 7}, first=1), f"{FIGHT_DEAL} 2C 4C 5C 6C 7C 9C", True),
    ],
)
def test_a_hint_from_an_untuned_master_says_that_it_is_rough(setup, deal, rough):
    assert ("only a rough guide" in str(coach.hint(after(setup, deal).view(1)))) == rough


@pytest.mark.parametrize("rules", ["feint", "falkenstein"])
def test_no_hint_of_a_plain_duel_is_rough(rules):
    duel = passado.load(rules, seed=3)
    while not duel.over:
        hint = coach.hint(duel.view(duel.next))
        assert "rough" not in hint.reason
        duel.play(hint.move)


def test_a_hint_gives_the_reason_of_the_move_that_it_names():
    view = after(set_up("feint", first=1), FEINT_DEAL, "p1 attacks AH 3S").view(2)
    assert coach.hint(view).reason.startswith("Nothing you hold saves you from the telegraph")
