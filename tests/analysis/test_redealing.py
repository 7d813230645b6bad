from collections import Counter
from random import Random

import pytest

import passado
from passado.analysis.redealing import dealt_afresh
from passado.core.card_names import CODES
from passado.engine.duel import decisions
from passado.engine.referee import replay
from passado.formats import duel_files


def against_bots(setup, seat, name="master"):
    return setup.with_bots({it: None if it == seat else name for it in range(1, len(setup.fighters) + 1)})


def feint(moves, foe="master"):
    return against_bots(duel_files.read("feint")[0].with_options(first=2), 1, foe), moves


@pytest.mark.parametrize("example", ["feint", "falkenstein", "melee", "mob", "gunfight", "brawl"])
def test_the_player_has_seen_just_the_same_and_the_foes_hold_other_cards(example):
    duel, player, rng = passado.load(example, seed=4), passado.bot("novice", seed=4), Random(4)
    while not duel.over and len(duel.moves) < 120:
        duel.play(player.choose(duel.view(duel.next)))
    kept = held = 0
    for place, seat in [*decisions(duel)][:: len(duel.moves) // 8][:4]:
        setup, moves = against_bots(duel.setup, seat, "bold"), duel.moves[:place]
        before, after = replay(setup, moves), replay(setup, dealt_afresh(setup, moves, rng))
        assert after.view(seat) == before.view(seat)
        assert after.knowledge(seat - 1).secrets == before.knowledge(seat - 1).secrets
        foes = [
            pair for other, pair in enumerate(zip(before.hands, after.hands, strict=True), 1) if other != seat
        ]
        kept += sum(len({*old} & {*new}) for old, new in foes)
        held += sum(len(old) for old, _ in foes)
    assert kept < held * 0.6


def test_any_card_that_the_player_has_not_seen_may_be_in_the_foes_hand():
    moves = ["p1 draws 2C 3C 4C 5C 6C", "p2 draws AS KS QS JS 10S", "p2 attacks AS KS", "p1 parries 2C 3C"]
    setup, moves = feint([*moves, "p2 presses", "p1 discards 4C", "p1 draws 7C 8C", "p2 draws 9S 8S"])
    setup, rng = setup.with_bots({1: "master", 2: None}), Random(1)
    hands = Counter(
        card for _ in range(100) for card in replay(setup, dealt_afresh(setup, moves, rng)).hands[0]
    )
    seen = {"AS", "KS", "QS", "JS", "10S", "9S", "8S", "2C"}
    assert {*hands} == {*CODES[:52]} - seen
    assert max(hands.values()) < 22  # 9 on average


def test_a_card_that_lies_face_down_is_one_that_the_foe_would_choose():
    setup, moves = feint(["p1 draws 2C 3C 4C 5C 6C", "p2 draws QS 2D 3D 4D 5D", "p2 attacks QS 2D"], "bold")
    rng = Random(2)
    for _ in range(5):
        *dealt, attack = dealt_afresh(setup, moves, rng)
        assert attack == passado.bot("bold").choose(replay(setup, dealt).view(2))
        assert attack.startswith("p2 attacks QS")
