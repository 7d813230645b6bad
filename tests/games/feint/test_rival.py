import json
import re
from copy import copy
from functools import cache
from pathlib import Path
from random import Random

import pytest

import passado
from passado.analysis.coach import advise
from passado.core.card_names import CODES
from passado.core.errors import PassadoError
from passado.core.reading import Memory, read_memory
from passado.engine import rival as engine
from passado.engine.bots import house_bot, notice_on_bots
from passado.engine.choices import line_of
from passado.engine.duel import Duel
from passado.games.feint.bots.rival import habits, reading, rounds, sides
from tests.helpers import after, set_up

SAMPLE = json.loads((Path(__file__).parents[2] / "samples/rival-1.json").read_text())
OF_BOLD = read_memory(SAMPLE, "")
PLAIN = set_up("feint")


def fought(one, other, seed, setup=PLAIN):
    duel = Duel(setup, rng=Random(seed))
    while duel.next:
        duel.play((one, other)[duel.next - 1].choose(duel.view(duel.next)))
    return duel


@cache
def record_of(name, seed):
    """That bot has seat 2."""
    return fought(passado.bot("master", seed=-seed - 1), passado.bot(name, seed=seed), seed)


def having_studied(name, duels, rival=None):
    rival = rival or passado.bot("rival", seed=1)
    for seed in range(duels):
        rival.study(record_of(name, seed), 2)
    return rival


def chances(view, memory):
    known = view._knowledge
    return {line_of(known, move): it for move, it in engine.chances_of(view, known, memory).items()}


def decisions(duel):
    """The record up to each of seat 1's decisions, as far as the first shuffle."""
    dealt = 0
    for place, move in enumerate(duel.moves):
        dealt += len(move.split()) - 2 if " draws " in move else 0
        if dealt <= 52 and re.match("p1 (attacks|parries|presses|feints)", move):
            yield duel.moves[:place]


def twin_of(moves, rng):
    """The same duel, with all the cards that seat 1 never saw in other places."""
    view = Duel(PLAIN, moves).view(1)
    seen = {
        card for move in moves if move.startswith("p1 draws") or " cuts " in move for card in move.split()
    }
    seen |= {move.split()[2] for move in moves if " attacks " in move}
    seen |= {
        card for it in view.story if it.clash for card in (*it.clash.attack.cards, *it.clash.defence.cards)
    }
    hidden = [card for card in CODES[:52] if card not in seen]
    other = dict(zip(hidden, rng.sample(hidden, len(hidden)), strict=True))
    return [" ".join(other.get(word, word) for word in move.split()) for move in moves]


def test_hidden_cards_change_none_of_its_moves_or_words():
    remarks = differing = 0
    for seed in range(3):
        for moves in decisions(record_of("bold", seed)):
            twin = twin_of(moves, Random(seed))
            answers = []
            for view in Duel(PLAIN, moves).view(1), Duel(PLAIN, twin).view(1):
                rival = house_bot("rival", Random(seed), OF_BOLD)
                answers.append(
                    (view._knowledge, chances(view, OF_BOLD), rival.choose(view), rival.remark(view))
                )
            assert answers[0] == answers[1]
            remarks, differing = remarks + bool(answers[0][-1]), differing + (twin != moves)
    assert remarks >= 3 and differing >= 30


@pytest.mark.parametrize("name", ["master", "random"])
def test_it_claims_a_habit_of_a_player_who_has_none_in_fewer_than_one_duel_in_twenty(name):
    rival, claimed, duels = passado.bot("rival"), 0, 120
    reader = record_of(name, 0)._referee.game.bots.rival
    for seed in range(duels):
        duel = record_of(name, seed)
        opening, past = duel._referee.game.open(PLAIN).public, duel._referee.past({0})
        opening.seat = 0
        ends = [place + 1 for place, it in enumerate(past) if it.events]
        remarked = any(reader.remarks(opening, past[:end], rival._memory) for end in ends)
        rival.study(duel, 2)
        claimed += remarked or bool(rival.notes)
    assert claimed < duels / 20


@pytest.mark.parametrize(
    ("name", "found"),
    [
        ("showy", ["You always feint"]),
        ("drilled", ["You always counter with the worst card you have left"]),
        ("mannered", ["You never feint behind a black card", "You always feint behind a red card"]),
    ],
)
def test_it_finds_a_habit_and_no_other(name, found):
    assert [note.split(":")[0] for note in having_studied(name, 10).notes] == found


def test_its_counts_are_those_of_the_records():
    presses = sum(record_of("bold", seed).moves.count("p2 presses") for seed in range(5))
    assert (
        having_studied("bold", 5).notes[0] == f"You never feint: you pressed {presses} of the last {presses}."
    )


def trap_chance(memory):
    """Of keeping the ace for the counter, where only the ace can hold the telegraph."""
    view = after(
        set_up("feint", first=2), "p1 draws 2C 3C 4C 5C AC; p2 draws 2H 3H 4H QH KH; p2 attacks QH 2H"
    ).view(1)
    return sum(it for move, it in chances(view, memory).items() if move.endswith("AC"))


def test_it_leans_on_a_habit_and_lets_go_when_the_habit_does():
    rival = house_bot("rival", memory=OF_BOLD)
    assert trap_chance(rival._memory) < 0.05
    having_studied("showy", 2, rival)
    assert trap_chance(rival._memory) > 0.95
    assert not any("never feint" in note for note in rival.notes)


def test_it_learns_within_a_duel():
    setup = set_up("feint", first=2)
    moves = "p1 draws 2C 3C 4C 5C 6C; p2 draws 7H 8H 9H KH AH; p2 attacks 7H KH; p1 parries 2C 3C; p2 feints"
    moves += "; p1 discards 4C; p1 draws 2D 3D; p2 draws 7S QS; p2 attacks 7S QS; p1 parries 2D 3D; p2 feints"
    known = (
        after(setup, f"{moves}; p1 discards 5C; p1 draws 4D 5D; p2 draws 2S 3S; p2 attacks 8H AH")
        .view(1)
        ._knowledge
    )
    *past, now = rounds.rounds_in(known.past, 1)
    before, later = (reading.reading_of(sides.sides_of(known.public, 1), Memory(), it) for it in ([], past))
    weights = [habits.FOLLOWING.weights(it.habits.following, now.cues) for it in (before, later)]
    plan = habits.FOLLOWING.plans.index("feint best")
    assert weights[1][plan] > 2 * weights[0][plan]


def test_it_counts_the_cards():
    moves = "p1 draws AC AD AH 2C 3C; p2 draws AS 4H 5H 6H 7H; p1 attacks AC 2C; p2 parries AS 4H; p1 presses"
    known = (
        after(set_up("feint", first=1), f"{moves}; p1 draws 2D 3D; p2 draws 8H 9H; p2 attacks 9H 5H")
        .view(1)
        ._knowledge
    )
    *past, now = rounds.rounds_in(known.past, 1)
    weights = reading.hands_in(now, reading.reading_of(sides.sides_of(known.public, 1), Memory(), past))
    held = {hand[-1] for hand, weight in zip(reading.hands_of(5), weights, strict=True) if weight}
    assert max(held) == 11  # a king, since it has seen every ace


def test_it_stays_mixed():
    views = [
        Duel(PLAIN, moves).view(1) for seed in range(3) for moves in decisions(record_of("master", seed))
    ]
    likeliest = [max(advise(view, "rival").moves.values()) for view in views]
    assert sum(chance < 0.9 for chance in likeliest) > len(likeliest) / 5


@pytest.mark.parametrize(
    "options", [{"faces": 10}, {"faces": 11}, {"show_unused": True}, {"feint_loses": "swap"}], ids=str
)
def test_it_reads_a_variant_that_has_a_book_from_either_seat(options):
    setup, rival = set_up("feint", **options), passado.bot("rival", seed=1)
    assert engine.unread_notice(setup) is None
    rival.study(fought(rival, rival, 1, setup), 1)
    assert rival._memory.habits


UNREAD = {
    "the other game": set_up("falkenstein"),
    "a melee": set_up("feint", {}, {}, {}),
    "suits": set_up("feint", suit_order=["spades", "hearts", "diamonds", "clubs"]),
    "a table of outcomes": set_up("feint", feint_wins={"defender": 2}),
}


@pytest.mark.parametrize("setup", UNREAD.values(), ids=UNREAD)
def test_where_it_cannot_read_it_plays_as_master_and_says_so(setup):
    assert engine.UNREAD in notice_on_bots(setup.with_bots({2: "rival"}))
    duel, rival, master = (
        Duel(setup, rng=Random(1)),
        passado.bot("rival", seed=1),
        passado.bot("master", seed=1),
    )
    for _ in range(6):
        view = duel.view(duel.next)
        move = rival.choose(view)
        assert move == master.choose(view) and rival.remark(view) is None
        duel.play(move)


def test_it_cannot_read_real_cards_and_learns_nothing_from_them():
    setup, rival = set_up("feint", {"cards": "real"}, {"bot": "rival"}, first=2), passado.bot("rival", seed=1)
    duel = Duel(setup, rng=Random(1))
    duel.play(rival.choose(duel.view(2)))
    duel.play("p1 yields")
    rival.study(duel, 1)
    assert engine.UNREAD in notice_on_bots(setup) and rival._memory == Memory(losses=1)


def test_it_goes_on_through_rulings_and_turns_spent_on_something_else():
    rival, rng = passado.bot("rival", seed=1), Random(1)
    for seed in range(3):
        duel = Duel(PLAIN, rng=Random(seed))
        while duel.next:
            seat, twin = duel.next, copy(duel)
            extra = rng.choice(
                ["gm injures p1", "gm heals p2", "gm grants p1 +2", f"p{seat} acts", *[""] * 12]
            )
            try:
                twin.play(extra)
                duel = twin
            except passado.IllegalMoveError:
                duel.play(rival.choose(duel.view(seat)))
        rival.study(duel, 1)
    assert rival._memory.wins + rival._memory.losses == 3


def test_it_refuses_a_duel_that_is_not_over_and_a_seat_that_is_not_there():
    rival = passado.bot("rival")
    with pytest.raises(PassadoError, match="not over"):
        rival.study(passado.load("feint"), 1)
    with pytest.raises(PassadoError, match="no seat 3"):
        rival.study(record_of("bold", 0), 3)
    assert rival._memory == Memory()


def test_a_memory_of_format_1_opens_whole():
    assert OF_BOLD.model_dump(mode="json") == SAMPLE
    assert house_bot("rival", memory=OF_BOLD).notes[0] == "You never feint: you pressed 22 of the last 22."


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ({"format": 2}, "format"),
        ({"wins": -1}, "damaged"),
        ({"habits": {"shows: best": float("nan")}}, "damaged"),
        ({"habits": dict.fromkeys(map(str, range(101)), 0)}, "damaged"),
        ([], "damaged"),
    ],
)
def test_a_bad_memory_is_refused(fields, cause):
    with pytest.raises(PassadoError, match=cause):
        read_memory(fields, "")
