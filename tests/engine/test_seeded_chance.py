"""The chance that follows from a challenge's seed."""

from collections import Counter
from hashlib import sha256

import pytest

from passado.core.card_names import CODES
from passado.engine.bots import bot
from passado.engine.duel import Duel
from passado.engine.seeds import NamedRandom
from passado.formats import duel_files


def number(name):
    return int(sha256(name.encode()).hexdigest(), 16)


def drawn(duel, seat):
    return [card for move in duel.moves if move.startswith(f"p{seat} draws") for card in move.split()[2:]]


def opened(example, seed):
    return Duel(duel_files.read(example)[0].with_options(first=1), seed=seed)


def test_picks_follow_from_sha_256_alone():
    rng = NamedRandom("a name")
    assert [rng.randrange(1000) for _ in range(3)] == [number(f"a name {n}") % 1000 for n in range(3)]
    hand = [CODES[number(f"golden p2 draws {place} 0") % 54] for place in range(5)]
    assert {*hand} <= {*drawn(opened("falkenstein", "golden"), 2)}


def test_every_card_is_dealt_as_often():
    cards = Counter(card for seed in range(520) for card in drawn(opened("feint", str(seed)), 2))
    chi_squared = sum((times - 50) ** 2 / 50 for times in cards.values())
    assert (len(cards), chi_squared < 88) == (52, True)  # which one fair pack in 1,000 exceeds


@pytest.mark.parametrize("example", ["feint", "falkenstein"])
def test_a_friend_who_plays_otherwise_draws_mostly_the_same_cards(example):
    def first_cards(seed, name):
        duel, player = opened(example, str(seed)), bot(name, seed=seed)
        while not duel.over and len(drawn(duel, 1)) < 15:
            duel.play(player.choose(duel.view(duel.next)))
        return {*drawn(duel, 1)[:15]}

    pairs = [(first_cards(seed, "bold"), first_cards(seed, "novice")) for seed in range(10)]
    shared = sum(len(one & other) for one, other in pairs) / sum(min(map(len, pair)) for pair in pairs)
    assert shared > 0.9
