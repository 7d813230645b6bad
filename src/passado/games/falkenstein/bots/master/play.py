"""The `master` bot of the Falkenstein fight: it judges each move by its lore, and mixes among the best."""

from copy import deepcopy
from math import exp
from pathlib import Path
from random import Random
from statistics import fmean
from typing import Final

from passado.core.bits import bit, count, each, has, lowest, nth
from passado.core.cards import NO_CARD
from passado.core.chance import below
from passado.core.endings import leave
from passado.core.moves import NOBODY, Act, Move, Seat
from passado.core.state import Out, Phase, Secrets, ask, foes_of, is_over
from passado.core.turns import next_round
from passado.games.falkenstein.bots.bold import best_bid
from passado.games.falkenstein.bots.master.candidates import NO_WAY, count_ways, moves_of, way
from passado.games.falkenstein.bots.master.network import (
    Lore,
    chance_of,
    judge,
    move_rows,
    onlooker_rows,
    read_lore,
)
from passado.games.falkenstein.bots.master.position_features import Scene, scene_of
from passado.games.falkenstein.rules import legal
from passado.games.falkenstein.rules.grapples import end_holds
from passado.games.falkenstein.rules.state import Fight, FightPublic

HEAT: Final = 0.02  # a move that is worse by this much, in the log of the odds, is played e times less often
DOUBT: Final = 0.2
DECK_DOUBT: Final = 0.5  # where every shot is luck, the lore sees least
GRAIN: Final = 1 << 24  # how finely the dice decide between moves
TUNED_SIDES: Final = 4
TUNED_MOB: Final = 6


def choose(public: FightPublic, mine: Secrets, rng: Random, lore: Lore) -> Move:
    return ponder(public, mine, rng, lore, HEAT)[0]


def ponder(public: FightPublic, mine: Secrets, rng: Random, lore: Lore, heat: float) -> tuple[Move, float]:
    """A move, drawn by its appeal, and the log of the odds that such a draw can expect."""
    chosen, appeals, hopes = Move(Act.PASS, NOBODY, 0, NO_CARD), 0.0, 0.0
    scene = scene_of(public, public.seat)
    acts = legal.acts(public, mine.hand) & ~bit(Act.RUN)  # who runs cannot win
    while acts:
        act = lowest(acts)
        terms = legal.terms(public, mine.hand, act)
        for aim in range(max(1, count(terms.targets))):
            target = nth(terms.targets, aim) if terms.targets else NOBODY
            for number in range(count_ways(act, terms)):
                move = Move(act, target, way(act, terms, number), NO_CARD)
                if move.cards == NO_WAY:
                    continue
                odds = odds_after(public, mine, lore, scene, move)
                appeal = appeal_of(odds, heat)
                appeals, hopes = appeals + appeal, hopes + appeal * odds
                if below(rng, GRAIN) * appeals <= appeal * GRAIN:  # a fair draw in one pass, with no list
                    chosen = move
        acts &= acts - 1
    return chosen, hopes / appeals


def odds_after(public: FightPublic, mine: Secrets, lore: Lore, scene: Scene, move: Move) -> float:
    return judge(lore, scene.school, move_rows(public, mine, scene, move)) - doubt(public, mine, scene, move)


def doubt(public: FightPublic, mine: Secrets, scene: Scene, move: Move) -> float:
    """How much more a move must promise if it spares the weakest foe, or saves a card that no shot will need.

    Either costs too little at a time for the lore to see clearly, and a good deal over a duel.
    """
    is_free = public.fighters[public.seat].held_by == NOBODY
    strays = is_free and move.target != NOBODY and move.target != scene.foe
    if public.house.fight != Fight.GUNFIGHT or not public.house.guns_from_deck:
        return DOUBT * strays
    return DECK_DOUBT * (strays or (move.act == Act.BID and move.cards != best_bid(public, mine.hand)))


def appeal_of(odds: float, heat: float) -> float:
    return exp(max(-650.0, min(odds / heat, 650.0)))


def weights_for(public: FightPublic) -> Lore:
    """The lore that ships. One array serves every set-up."""
    return read_lore(Path(__file__).parent)


def is_tuned(public: FightPublic) -> bool:
    """Larger crowds are rare in training, so there master plays by what it learned in smaller ones."""
    return public.seats <= TUNED_SIDES and all(side.members <= TUNED_MOB for side in public.fighters)


def appraise(public: FightPublic, mine: Secrets) -> list[tuple[Move, float, float]]:
    """Each legal move, how often master plays it, and the team's chance of winning after it."""
    lore, scene, moves = weights_for(public), scene_of(public, public.seat), moves_of(public, mine.hand)
    stands = [move for move in moves if move.act != Act.RUN]
    odds = {move: odds_after(public, mine, lore, scene, move) for move in stands}
    appeals = sum(appeal_of(one, HEAT) for one in odds.values())
    return [
        (move, appeal_of(odds[move], HEAT) / appeals, chance_of(odds[move]))
        if move in odds
        else (move, 0.0, chance_after_running(public))
        for move in moves
    ]


def chance_after_running(public: FightPublic) -> float:
    """What is left to any allies, as if a new round began without the runner."""
    after = deepcopy(public)
    next_round(after)
    ask(after, lowest(foes_of(after, public.seat)), Phase.REFILL)
    end_holds(after, public.seat)
    leave(after, public.seat, Out.FLIGHT, [])
    return chances(after)[public.seat]


def chances(public: FightPublic) -> list[float]:
    """Each seat's chance of winning, as an onlooker would put it. Allies share theirs."""
    if is_over(public):
        return [float(has(public.winners, seat)) for seat in range(public.seats)]
    teams = [side.allies & public.standing for side in public.fighters[: public.seats]]
    hopes = {team: fmean(hope_of(public, seat) for seat in each(team)) for team in teams if team}
    return [hopes.get(team, 0.0) / sum(hopes.values()) for team in teams]


def hope_of(public: FightPublic, seat: Seat) -> float:
    scene = scene_of(public, seat)
    return chance_of(judge(weights_for(public), scene.school, onlooker_rows(scene)))
