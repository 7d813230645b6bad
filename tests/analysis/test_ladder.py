from copy import copy
from random import Random

import pytest

import passado
from passado.analysis.ladder import ladder_of, rung_of
from passado.core.setup import STYLES
from passado.engine.duel import Duel
from passado.formats import duel_files
from passado.games import GAMES
from passado.match import USUAL_FOE
from tests.engine.test_properties import SEEDS, record
from tests.helpers import after, set_up

RUNGS = {f"{name} {rung.number}": rung for name, game in GAMES.items() for rung in ladder_of(game)}


def is_bluff(view, move):
    """A feint; or a blow with one card that makes at least 3 less than another would have."""
    choice = next((it for it in view.choices if it.move == move), None)
    blows = [it for it in view.choices if it.act in ("upper", "middle", "lower") and len(it.cards) == 1]
    if choice in blows:
        return choice.total <= max(it.total for it in blows) - 3
    return move == "p2 feints"


def moves_of_the_foe(setup, foe, duels):
    for seed in range(duels):
        duel = Duel(setup, rng=Random(seed))
        bots = {1: passado.bot("bold"), 2: passado.bot(foe, seed=seed)}
        while not duel.over:
            view = duel.view(duel.next)
            move = bots[view.seat].choose(view)
            if view.seat == 2:
                yield view, move
            duel.play(move)


@pytest.mark.parametrize("rung", RUNGS.values(), ids=RUNGS)
def test_all_but_the_first_opponent_bluff(rung):
    moves = moves_of_the_foe(rung.setup, rung.setup.bots[2], duels=10)
    bluffs = sum(is_bluff(view, move) for view, move in moves)
    assert bluffs >= 3 if rung.number > 1 else bluffs == 0


@pytest.mark.parametrize("rules", GAMES)
def test_the_usual_foe_bluffs(rules):
    setup, _ = duel_files.read(rules)
    assert any(is_bluff(view, move) for view, move in moves_of_the_foe(setup, USUAL_FOE, duels=3))


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_a_ladder_has_each_style_once_and_a_saved_rung_is_known_again(game):
    last = ["rival"] if game.bots.rival else []
    assert [rung.setup.bots[2] for rung in ladder_of(game)] == [*STYLES, *last]
    for rung in ladder_of(game):
        setup, _ = duel_files.parse(duel_files.render(rung.setup, rung.moves).encode(), "saved")
        assert rung_of(setup) is rung


@pytest.mark.parametrize("seed", SEEDS[:30])
def test_every_style_makes_a_legal_move_in_any_duel(seed):
    setup, moves = record(seed)
    for stop in range(0, len(moves), 19):
        duel = Duel(setup, moves[:stop], Random(seed))
        for style in () if duel.over else STYLES:
            twin = copy(duel)
            twin.play(passado.bot(style, seed=seed).choose(duel.view(duel.next)))
            assert len(twin.moves) > len(duel.moves)


def test_a_foe_who_feints_when_behind_hides_a_good_card_only_then():
    for mine, theirs, hides_well in ((1, 0, True), (1, 1, False)):
        setup = set_up("feint", {"injuries": theirs, "stamina": theirs}, {"injuries": mine}, first=2)
        view = after(setup, "p1 draws 2C 3C 4C 5C 6C; p2 draws 2H 9H KH AH").view(2)
        *_, shown, hidden = passado.bot("proud", seed=1).choose(view).split()
        rest = [card for card in ("2H", "9H", "KH", "AH") if card != shown]
        assert hidden == rest[-1 if hides_well else 0]


def test_a_rung_is_still_itself_without_hints_but_not_under_other_rules():
    rung = RUNGS["feint 2"]
    assert rung_of(rung.setup.with_options(hints=False)) is rung
    assert rung_of(rung.setup.with_options(to_hits=20)) is None
