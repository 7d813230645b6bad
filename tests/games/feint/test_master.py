"""Master and novice in the feint duel: legal, mixed, sound and honest about their chances."""

from collections import Counter
from contextlib import suppress
from random import Random
from statistics import fmean

import pytest

import passado
from passado.core.bits import bit, each, has
from passado.core.chance import deal
from passado.core.errors import DuelFileError
from passado.core.moves import Act, Move, fits_cards, fits_target
from passado.core.state import is_deal, is_over
from passado.games.feint import GAME
from passado.games.feint.bots.bold import bold
from passado.games.feint.bots.master import (
    appraise,
    chances,
    choose,
    is_tuned,
    lookup,
    weights_for,
)
from passado.games.feint.bots.novice import novice
from passado.games.feint.bots.random import random
from passado.games.feint.rules import legal
from passado.games.feint.rules.deck import due
from passado.games.feint.rules.rounds import play
from tests import helpers
from tests.helpers import feint_parts, set_up, some

RED, BLUE = {"team": "red"}, {"team": "blue"}


def master(public, mine, rng):
    return choose(public, mine, rng, weights_for(public))


def opening(*fighters, **options):
    return GAME.open(set_up("feint", *fighters, **options))


def any_opening(rng):
    while True:
        _, options, fighter = feint_parts(rng)
        fighters = [fighter() | some(rng, 0.3, team=["red", "blue"], injuries=range(3)) for _ in range(6)]
        for fighter in fighters[rng.choice([2, 3, 6]) :]:
            fighter["reserve"] = True
        with suppress(DuelFileError):
            return opening(*fighters[: rng.choice([2, 2, 3, 6])], **options, **some(rng, 0.3, to_hits=[1, 3]))


def decisions(state, bots, rng):
    """Play a duel out, stopping before each decision."""
    public = state.public
    while not is_over(public):
        if is_deal(public):
            play(state, deal(rng, due(state)), [])
        else:
            yield public, state.secrets[public.seat]
            play(state, bots[public.seat](public, state.secrets[public.seat], rng), [])


def cards(text):
    return sum(bit("23456789TJQKA".index(rank) * 4 + "CDHS".index(suit)) for rank, suit in text.split())


def dealt(state, *hands):
    for hand in hands:
        play(state, Move(Act.DRAW, cards=cards(hand)), [])
    return state


def is_legal(public, mine, move):
    terms = legal.terms(public, mine.hand, move.act)
    allowed = has(legal.acts(public, mine.hand), move.act) and fits_target(terms, move.target)
    return allowed and fits_cards(terms, move.cards) and (not move.cards or has(move.cards, move.first))


@pytest.mark.parametrize("seed", range(16))
def test_moves_are_legal_and_appraised_in_any_set_up(seed):
    rng = Random(seed)
    state = any_opening(rng)
    # Random play leads master to pairs that it would never have laid.
    for public, mine in decisions(state, [random] * 6, rng):
        public.fighters[public.seat].grant = rng.choice([0, 0, 0, -10, 3])
        appraisal = appraise(public, mine)
        habits = {move: habit for move, habit, _ in appraisal}
        assert len(habits) == len(appraisal) and all(is_legal(public, mine, move) for move in habits)
        assert sum(habits.values()) == 1 and all(0 <= chance <= 1 for _, _, chance in appraisal)
        assert habits[master(public, mine, rng)] > 0
        assert novice(public, mine, rng) in habits and random(public, mine, rng) in habits
        teams = {public.fighters[seat].allies: chances(public)[seat] for seat in each(public.entered)}
        assert sum(teams.values()) == pytest.approx(1)
    assert chances(state.public) == [has(state.public.winners, seat) for seat in range(state.public.seats)]


def test_master_fights_on_when_a_latecomer_enters():
    referee = helpers.after(set_up("feint", RED, BLUE, RED | {"reserve": True}, first=1), "gm brings p3")
    assert chances(opening(RED, BLUE, RED | {"reserve": True}).public) == pytest.approx([0.5, 0.5, 0])
    for public, mine in decisions(referee.state, [master] * 3, Random(1)):
        assert appraise(public, mine) and chances(public)[0] == chances(public)[2]


def test_the_short_cuts_change_no_move(monkeypatch):
    def moves():
        rng = Random(4)
        states = [opening(), opening({"stamina": 2}, {}), opening({}, {}, {})]
        for state in states + [any_opening(rng) for _ in range(20)]:
            for public, mine in decisions(state, [master] * 6, rng):
                public.fighters[public.seat].grant = rng.choice([0, 0, 0, 2])
                yield master(public, mine, rng)

    with_short_cuts = list(moves())
    monkeypatch.setattr(lookup, "goes_by_rank", lambda *_: False)
    assert list(moves()) == with_short_cuts


def test_master_mixes_as_its_appraisal_says():
    rng, mixed, feints = Random(1), [], []
    for _ in range(12):
        for public, mine in decisions(opening(), [master, master], rng):
            habits = {move: habit for move, habit, _ in appraise(public, mine) if habit}
            mixed.append(len(habits) > 1)
            if Move(Act.FEINT) in habits or Move(Act.PRESS) in habits:
                feints.append(habits.get(Move(Act.FEINT), 0))
            if len(habits) > 3:
                made = Counter(master(public, mine, rng) for _ in range(150))
                assert {move: made[move] / 150 for move in habits} == pytest.approx(habits, abs=0.17)
    assert fmean(mixed) > 0.1
    assert 0.25 < fmean(feints) < 0.5


def test_no_high_telegraph_gives_away_the_choice():
    rng, feints = Random(2), {rank: [] for rank in range(13)}
    for _ in range(120):
        for public, mine in decisions(opening(), [master, master], rng):
            if mine.laid:
                feints[mine.first // 4].append(master(public, mine, rng).act == Act.FEINT)
    assert all(0.03 < fmean(feints[rank]) < 0.8 for rank in range(7, 12))


def test_master_presses_the_cheapest_card_that_cannot_be_parried():
    state = dealt(opening({"skill": 3}, {}, first=1), "2C 5D 9H KS AS", "3C 4C 6C 7C 8C")
    move = master(state.public, state.secrets[0], Random(1))
    assert (bit(move.first), move.cards) == (cards("KS"), cards("KS 2C"))
    play(state, move, [])
    play(state, bold(state.public, state.secrets[1], Random(1)), [])
    assert master(state.public, state.secrets[0], Random(1)).act == Act.PRESS


def test_master_attacks_the_foe_nearest_to_falling():
    state = opening(RED, BLUE, RED | {"injuries": 4}, BLUE | {"injuries": 2}, first=1)
    public, mine = next(decisions(state, [], Random(1)))
    assert master(public, mine, Random(1)).target == 3


def test_the_last_parry_is_appraised_as_life_or_death():
    state = dealt(opening({"injuries": 4}, {"injuries": 3}, first=1, to_hits=1), "9C", "2D TD")
    play(state, master(state.public, state.secrets[0], Random(1)), [])
    chances = {bit(move.first): chance for move, _, chance in appraise(state.public, state.secrets[1])}
    assert chances[cards("2D")] == 0 and chances[cards("TD")] > 0.6


def test_a_better_hand_is_appraised_higher():
    def best(hand):
        state = dealt(opening(first=1), hand, "3S 4S 6S 7S 8S")
        return max(chance for _, _, chance in appraise(state.public, state.secrets[0]))

    assert best("2C 3C 4D 5D 6H") < chances(opening(first=1).public)[0] < best("2C QC KD AD AH")


@pytest.mark.parametrize("others", [[{}], [BLUE, RED, BLUE]], ids=["duel", "melee"])
@pytest.mark.parametrize(
    ("fields", "better"), [({"skill": 1}, True), ({"stamina": 2}, True), ({"injuries": 1}, False)]
)
def test_chances_follow_the_fighters(others, fields, better):
    assert chances(opening(RED, *others).public)[0] == pytest.approx(0.5)
    chance = chances(opening(RED | fields, *others).public)[0]
    assert chance > 0.55 if better else chance < 0.45


def test_master_knows_what_it_was_tuned_for():
    tuned = [opening(), opening({"injuries": 2}, {}), opening({"skill": 1}, {"skill": 1}), opening(ace="low")]
    tuned += [
        opening(faces=faces, ace=ace) for faces in ("ranked", 11, 10) for ace in ("high", "level", "low")
    ]
    tuned += [opening({"skill": skill}, {}) for skill in (-2, -1, 1, 2)] + [opening({"modifier": 4}, {})]
    assert all(is_tuned(state.public) for state in tuned)
    others = [opening(to_hits=3), opening({"skill": 3}, {}), opening({"stamina": 1}, {})]
    others += [opening({}, {}, {}), opening({"suit_bonus": {"hearts": 1}}, {}), opening({"modifier": 1}, {})]
    others += [opening(telegraph_loses="riposte"), opening({"skill": 1}, {}, faces=10)]
    assert not any(is_tuned(state.public) for state in others)


def test_either_seat_finds_its_own_side_of_an_unequal_book():
    def habits(seat, *fighters):
        hands = ["2C 5D 9H JS KS", "3C 4C 6C 7C 8C"][:: -1 if seat else 1]
        state = dealt(opening(*fighters, first=seat + 1), *hands)
        return [
            (move.cards, move.first, *rest) for move, *rest in appraise(state.public, state.secrets[seat])
        ]

    strong, weak = habits(0, {"skill": 2}, {}), habits(0, {}, {"skill": 2})
    for mirrored, same in (habits(1, {}, {"skill": 2}), strong), (habits(1, {"skill": 2}, {}), weak):
        assert mirrored == [pytest.approx(row) for row in same]
    assert max(row[-1] for row in strong) > 0.9 and max(row[-1] for row in weak) < 0.15


def test_a_ruling_that_will_change_the_duel_takes_master_off_its_book():
    setup = set_up("feint", {}, {}, {"reserve": True}, first=1)
    dealing = "p1 draws 2C 5D 9H JS KS; "
    assert is_tuned(helpers.after(setup, dealing + "gm favours p2").public)
    assert not is_tuned(helpers.after(setup, dealing + "gm brings p3").public)


def test_with_a_grant_master_plays_its_cards_as_the_higher_ones_they_count_for():
    def habits(hand, grant):
        state = dealt(opening(first=1), hand, "2S 3S 4S 5S 6S")
        state.public.fighters[0].grant = grant
        return [habit for _, habit, _ in appraise(state.public, state.secrets[0])]

    assert habits("2C 3C 5D 9H JH", 3) == habits("5C 6C 8D QH AH", 0) != habits("2C 3C 5D 9H JH", 0)


def feint_share(state_of):
    rng = Random(5)
    choices = [
        master(public, mine, rng).act == Act.FEINT
        for _ in range(60)
        for public, mine in decisions(state_of(), [master] * 3, rng)
        if mine.laid
    ]
    return fmean(choices)


@pytest.mark.parametrize("fighters", [[{}, {}], [{"modifier": 1}, {}]], ids=["solved", "adapted"])
def test_master_feints_more_when_a_beaten_feint_is_free(fighters):
    free = feint_share(lambda: opening(*fighters, feint_loses="swap"))
    assert free > feint_share(lambda: opening(*fighters)) + 0.1


def test_master_never_presses_where_no_telegraph_can_hit():
    assert feint_share(lambda: opening(telegraph_wins="riposte", telegraph_loses="riposte")) > 0.95


@pytest.mark.parametrize(
    ("winner", "loser", "least"),
    [
        (master, random, 0.8),
        (master, novice, 0.65),
        (bold, novice, 0.65),
        (novice, random, 0.58),
    ],
)
def test_the_bots_stand_in_order(winner, loser, least):
    rng, wins = Random(3), []
    for _ in range(200):
        state = opening()
        list(decisions(state, [winner, loser], rng))
        wins.append(has(state.public.winners, 0))
    assert fmean(wins) > least


def test_with_more_skill_and_a_small_hand_master_does_not_gamble():
    setup = helpers.set_up("feint", {"skill": 3, "injuries": 3}, {}, first=2)
    view = helpers.after(setup, "p1 draws 3C QD; p2 draws 2H 4H 6H 8H KH; p2 attacks 8H 2H").view(1)
    assert {passado.bot("master", seed=seed).choose(view) for seed in range(30)} == {"p1 parries QD 3C"}
