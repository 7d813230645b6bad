import re

import pytest

import passado
from passado.analysis import coach
from passado.core.events import Clash, Clashed, Decider
from passado.core.moves import Act
from passado.engine.duel import Duel, is_decision
from passado.engine.referee import Referee
from passado.formats.lines import CheckedMove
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
    line = referee.check(referee.notation.read(move))
    assert reason in referee.game.words.reason(referee.knowledge(line.seat), line.move)


SHOOTER = {"marksmanship": "great", "gun": {"name": "Pistol", "shots": 1}}
SHOWN = f"{FEINT_DEAL}; p1 attacks 9H 3S"
PARRIED = f"{SHOWN}; p2 parries 9C 2C"
PILED = "p1 draws 10D 5H 2D 4H 6H; p2 draws JS 3C QD 8C; p1 attacks lower 4H 5H"


@pytest.mark.parametrize(
    ("fighter", "options", "before", "move", "reason"),
    [
        ({}, {"telegraph_wins": "hold"}, FEINT_DEAL, "p1 attacks AH 3S", "match it or lose the clash"),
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
    line = referee.check(referee.notation.read(move))
    assert reason in referee.game.words.reason(referee.knowledge(line.seat), line.move)


PROMISE = re.compile(r"They need.* worth (\d+)|stops any card up to (\d+)|(cannot hurt you)")


def promises_and_clashes(setup, moves):
    referee, promise = Referee(setup), None
    for move in moves:
        line = referee.check(referee.notation.read(move))
        if not isinstance(line, CheckedMove):
            promise = None  # a ruling or a yield changes the terms
        elif is_decision(line):
            found = PROMISE.search(referee.game.words.reason(referee.knowledge(line.seat), line.move))
            promise = found or (None if line.move.act == Act.STOP_HIT else promise)
        referee.enter(line)
        for clash in referee.entries[-1].events:
            if isinstance(clash, Clashed):
                if promise and clash.decider != Decider.JOKERS:
                    yield promise, clash
                promise = None


def test_what_a_reason_promises_comes_true_in_the_next_clash():
    pairs = [pair for seed in SEEDS[:60] for pair in promises_and_clashes(*record(seed))]
    for promise, clash in pairs:
        need, stops, safe = promise.groups()
        assert not need or clash.won == (clash.defence.worth < int(need))
        assert not stops or clash.won == (clash.attack.worth > int(stops))
        assert not safe or clash.kind == Clash.FEINT or clash.hurt != clash.defence.seat
    assert {promise.lastindex for promise, _ in pairs} == {1, 2, 3}


def test_a_hint_gives_the_reason_of_the_move_that_it_names():
    view = after(set_up("feint", first=1), FEINT_DEAL, "p1 attacks AH 3S").view(2)
    assert coach.hint(view).reason.startswith("Nothing you hold saves you from the telegraph")
