from copy import deepcopy
from random import Random
from statistics import fmean

import pytest

from passado.core.bits import count, has
from passado.core.cards import JOKERS, PACK
from passado.core.chance import deal, some_of
from passado.core.legal import legal_moves
from passado.core.moves import Act, fits_cards, fits_target
from passado.core.state import Phase, is_deal, is_over
from passado.engine.referee import replay
from passado.formats.setup import read_setup
from passado.games.falkenstein import GAME
from passado.games.falkenstein.bots.bold import bold
from passado.games.falkenstein.bots.master import (
    appraise,
    chances,
    choose,
    is_tuned,
    weights_for,
)
from passado.games.falkenstein.bots.master.move_features import act_features, kept_features
from passado.games.falkenstein.bots.master.network import STRIDE, WEIGHTS_FILE
from passado.games.falkenstein.bots.master.position_features import position_of
from passado.games.falkenstein.bots.novice import novice
from passado.games.falkenstein.bots.random import random
from passado.games.falkenstein.rules import legal
from passado.games.falkenstein.rules.rounds import due, play
from passado.lab.training.falkenstein.setups import any_opening

GOOD = {"fencing": "good"}


def setup_of(*fighters, **options):
    named = [fighter | {"name": f"Side {seat}"} for seat, fighter in enumerate(fighters)]
    return read_setup({"rules": "falkenstein", "options": options, "fighters": named})


def master_policy(public, mine, rng):
    return choose(public, mine, rng, weights_for(public))


def moments(state, policies, rng):
    """Play a duel out, pausing before each move."""
    public = state.public
    while not is_over(public):
        yield state
        mine = state.secrets[public.seat]
        play(
            state, deal(rng, due(state)) if is_deal(public) else policies[public.seat](public, mine, rng), []
        )


def share_of_wins(policy, foe, duels):
    rng, setup, wins = Random(1), setup_of(GOOD, GOOD), 0
    for duel in range(duels):
        *_, state = moments(GAME.open(setup), [foe, policy] if duel % 2 else [policy, foe], rng)
        wins += has(state.public.winners, duel % 2)
    return wins / duels


def is_legal(public, hand, move):
    terms = legal.terms(public, hand, move.act)
    allowed = has(legal.acts(public, hand), move.act)
    return allowed and fits_target(terms, move.target) and fits_cards(terms, move.cards)


def knowledge_after(setup, *moves):
    referee = replay(setup, moves)
    return referee.public, referee.state.secrets[referee.public.seat]


def moves_open(public, mine):
    return legal_moves(legal.acts(public, mine.hand), lambda act: legal.terms(public, mine.hand, act))


@pytest.fixture(scope="module")
def positions():
    """Decisions from random play over many set-ups, with all of the rare phases kept."""
    rng, found = Random(7), []
    for _ in range(120):
        for state in moments(any_opening(rng), [random] * 6, rng):
            common = state.public.phase in (Phase.TURN, Phase.DEFENCE, Phase.DODGE)
            if not is_deal(state.public) and rng.random() < (0.04 if common else 0.2):
                found.append(deepcopy(state))
    decisions = {
        Phase.TURN,
        *range(Phase.BID, Phase.SHOW),
    }  # Only real cards are shown, and no bot has those.
    assert {state.public.phase for state in found} == decisions
    return [(state.public, state.secrets[state.public.seat]) for state in found]


@pytest.mark.parametrize("policy", [master_policy, novice])
def test_every_move_is_legal_and_none_runs(policy, positions):
    rng = Random(1)
    for public, mine in positions:
        move = policy(public, mine, rng)
        assert is_legal(public, mine.hand, move) and move.act != Act.RUN


def test_the_appraisal_covers_every_choice_once_with_shares_that_add_up(positions):
    for public, mine in positions:
        moves, shares, chances = zip(*appraise(public, mine), strict=True)
        assert len(set(moves)) == len(moves)
        assert set(moves) >= set(moves_open(public, mine))
        assert all(is_legal(public, mine.hand, move) for move in moves)
        assert sum(shares) == pytest.approx(1)
        assert all(0 <= chance <= 1 for chance in chances)


def test_every_feature_stays_in_its_block(positions):
    """Compiled code checks no bounds."""
    for public, mine in positions:
        for move in moves_open(public, mine):
            position = position_of(public, public.seat)
            features = (
                position.strength
                + position.round
                + act_features(public, mine, position.foe, move)
                + kept_features(public, mine.hand)
            )
            assert 0 <= min(features) <= max(features) < STRIDE


def test_master_mixes_as_often_as_the_appraisal_says(positions):
    public, mine = min(positions[:100], key=lambda known: abs(0.5 - max(s for _, s, _ in appraise(*known))))
    rng = Random(1)
    played = [master_policy(public, mine, rng) for _ in range(200)]
    assert len(set(played)) > 1
    for move, share, _ in appraise(public, mine):
        assert played.count(move) / len(played) == pytest.approx(share, abs=0.1)


def test_a_mob_of_twelve_has_few_moves_to_weigh():
    hand = "2C 3C 4C 5C 6C 7C 8H 9H 10H JH QH 2S 3S 4S 5S"
    opening = "p1 draws 2D 3D 4D 5D", f"p2 draws {hand}", "p1 attacks upper 5D"
    public, mine = knowledge_after(setup_of({}, {"count": 12}, first=1), *opening)
    assert count(mine.hand) < len(appraise(public, mine)) < 3 * count(mine.hand)


def test_master_stops_a_blow_that_would_end_the_duel():
    opening = "p1 draws 9D 3D 4C 5C 6C", "p2 draws AD 2D 4H 5H 6H", "p1 attacks upper 9D"
    public, mine = knowledge_after(setup_of(GOOD, GOOD, first=1, to_hits=1), *opening)
    best = max(appraise(public, mine), key=lambda line: line[1])
    assert (best[0].act, best[0].cards) == (Act.DEFEND, 1 << mine.hand.bit_length() - 1)
    assert best[1] > 0.95


def test_running_loses_a_duel_but_leaves_an_ally_a_chance():
    hands = "p1 draws 9D 3D 4C 5C 6C", "p2 draws joker 2D 4H 5H 6H"
    duel = setup_of(GOOD, GOOD, first=1)
    skirmish = setup_of(GOOD, GOOD | {"team": "us"}, GOOD | {"team": "us"}, first=1)
    alone = knowledge_after(duel, *hands, "p1 attacks upper 9D", "p2 defends joker")
    backed = knowledge_after(
        skirmish, *hands, "p3 draws 2C 3C 4C 5C 6C", "p1 attacks p2 upper 9D", "p2 defends joker"
    )
    flights = [
        chance for known in (alone, backed) for move, _, chance in appraise(*known) if move.act == Act.RUN
    ]
    assert flights == [0, pytest.approx(0.5, abs=0.1)]


def test_cards_that_a_seat_never_saw_change_nothing():
    rng = Random(3)
    for state in moments(GAME.open(setup_of(GOOD, GOOD)), [master_policy] * 2, rng):
        if not is_deal(state.public):
            other, seat = deepcopy(state), state.public.seat
            theirs = other.secrets[1 - seat]
            theirs.hand = some_of(rng, PACK | JOKERS, count(theirs.hand))
            theirs.laid = some_of(rng, (PACK | JOKERS) & ~theirs.hand, count(theirs.laid))
            views = [(each.public, each.secrets[seat]) for each in (state, other)]
            assert appraise(*views[0]) == appraise(*views[1])
            assert master_policy(*views[0], Random(1)) == master_policy(*views[1], Random(1))


def test_the_teams_chances_add_up_at_every_moment_and_end_as_the_result():
    rng = Random(5)
    for _ in range(6):
        for state in moments(any_opening(rng), [bold] * 6, rng):
            teams = [side.allies for side in state.public.fighters]
            by_team = set(zip(teams, chances(state.public), strict=True))
            assert len(by_team) == len(set(teams))
            assert sum(chance for _, chance in by_team) == pytest.approx(1)
        assert chances(state.public) == [has(state.public.winners, seat) for seat in range(len(teams))]


def test_the_public_network_favours_skill_health_and_numbers():
    def first_seat(*fighters):
        return chances(GAME.open(setup_of(*fighters)).public)[0]

    assert first_seat(GOOD, GOOD) == pytest.approx(0.5, abs=0.02)
    assert first_seat({"fencing": "great"}, GOOD) > 0.6
    assert first_seat(GOOD | {"injuries": 2}, GOOD) < 0.3
    assert first_seat(GOOD | {"team": "us"}, GOOD, GOOD | {"team": "us"}) > 0.8


def test_the_coach_is_right_about_who_is_ahead():
    rng, setup, results = Random(2), setup_of(GOOD, GOOD), []
    for _ in range(25):
        hopes = []
        for state in moments(GAME.open(setup), [master_policy] * 2, rng):
            public = state.public
            if public.phase == Phase.TURN and public.round % 3 == 0:
                appraisal = appraise(public, state.secrets[public.seat])
                hopes.append((public.seat, sum(share * chance for _, share, chance in appraisal)))
        results += [(expected, has(public.winners, seat)) for seat, expected in hopes if expected > 0.5]
    said, won = map(fmean, zip(*results, strict=True))
    assert said > 0.65 and won == pytest.approx(said, abs=0.15)


def test_master_beats_bold():
    assert share_of_wins(master_policy, bold, 80) > 0.57


def test_novice_loses_to_bold_and_beats_random():
    assert share_of_wins(novice, bold, 400) < 0.43
    assert share_of_wins(novice, random, 400) > 0.53


def test_master_admits_to_large_crowds():
    assert is_tuned(GAME.open(setup_of(GOOD, {"count": 4})).public)
    assert not is_tuned(GAME.open(setup_of(GOOD, {"count": 12})).public)
    assert not is_tuned(GAME.open(setup_of(*[GOOD] * 6)).public)


def test_the_weights_are_a_small_download():
    assert WEIGHTS_FILE.stat().st_size <= 500_000
