"""The `master` bot of the Falkenstein fight: it judges each move by its lore, and mixes among the best."""

from copy import deepcopy
from math import exp
from pathlib import Path
from random import Random
from statistics import fmean
from typing import Final

from passado.bots.bold import best_bid
from passado.bots.chance import below
from passado.bots.master.fight_lore import Lore, chance_of, judge, move_rows, onlooker_rows, read_lore
from passado.bots.master.fight_scene import Scene, scene_of
from passado.bots.master.fight_ways import NO_WAY, count_ways, moves_of, way
from passado.rules.bits import bit, count, each, has, lowest, nth
from passado.rules.cards import NO_CARD
from passado.rules.endings import leave
from passado.rules.falkenstein import legal
from passado.rules.falkenstein.grapples import end_holds
from passado.rules.falkenstein.state import Fight, FightTable
from passado.rules.moves import NOBODY, Act, Move, Seat
from passado.rules.table import Out, Phase, Secrets, ask, foes_of, is_over
from passado.rules.turns import next_round

HEAT: Final = 0.02  # a move that is worse by this much, in the log of the odds, is played e times less often
DOUBT: Final = 0.2
DECK_DOUBT: Final = 0.5  # where every shot is luck, the lore sees least
GRAIN: Final = 1 << 24  # how finely the dice decide between moves
TUNED_SIDES: Final = 4
TUNED_MOB: Final = 6


def master_fight(table: FightTable, mine: Secrets, rng: Random, lore: Lore) -> Move:
    return ponder(table, mine, rng, lore, HEAT)[0]


def ponder(table: FightTable, mine: Secrets, rng: Random, lore: Lore, heat: float) -> tuple[Move, float]:
    """A move, drawn by its appeal, and the log of the odds that such a draw can expect."""
    chosen, appeals, hopes = Move(Act.PASS, NOBODY, 0, NO_CARD), 0.0, 0.0
    scene = scene_of(table, table.seat)
    acts = legal.acts(table, mine.hand) & ~bit(Act.RUN)  # who runs cannot win
    while acts:
        act = lowest(acts)
        terms = legal.terms(table, mine.hand, act)
        for aim in range(max(1, count(terms.targets))):
            target = nth(terms.targets, aim) if terms.targets else NOBODY
            for number in range(count_ways(act, terms)):
                move = Move(act, target, way(act, terms, number), NO_CARD)
                if move.cards == NO_WAY:
                    continue
                odds = odds_after(table, mine, lore, scene, move)
                appeal = appeal_of(odds, heat)
                appeals, hopes = appeals + appeal, hopes + appeal * odds
                if below(rng, GRAIN) * appeals <= appeal * GRAIN:  # a fair draw in one pass, with no list
                    chosen = move
        acts &= acts - 1
    return chosen, hopes / appeals


def odds_after(table: FightTable, mine: Secrets, lore: Lore, scene: Scene, move: Move) -> float:
    return judge(lore, scene.school, move_rows(table, mine, scene, move)) - doubt(table, mine, scene, move)


def doubt(table: FightTable, mine: Secrets, scene: Scene, move: Move) -> float:
    """How much more a move must promise if it spares the weakest foe, or saves a card that no shot will need.

    Either costs too little at a time for the lore to see clearly, and a good deal over a duel.
    """
    is_free = table.fighters[table.seat].held_by == NOBODY
    strays = is_free and move.target != NOBODY and move.target != scene.foe
    if table.house.fight != Fight.GUNFIGHT or not table.house.guns_from_deck:
        return DOUBT * strays
    return DECK_DOUBT * (strays or (move.act == Act.BID and move.cards != best_bid(table, mine.hand)))


def appeal_of(odds: float, heat: float) -> float:
    return exp(max(-650.0, min(odds / heat, 650.0)))


def fight_lore(table: FightTable) -> Lore:
    """The lore that ships. One array serves every set-up."""
    return read_lore(Path(__file__).parent)


def fight_is_tuned(table: FightTable) -> bool:
    """Larger crowds are rare in training, so there master plays by what it learned in smaller ones."""
    return table.seats <= TUNED_SIDES and all(side.members <= TUNED_MOB for side in table.fighters)


def appraise_fight(table: FightTable, mine: Secrets) -> list[tuple[Move, float, float]]:
    """Each legal move, how often master plays it, and the team's chance of winning after it."""
    lore, scene, moves = fight_lore(table), scene_of(table, table.seat), moves_of(table, mine.hand)
    stands = [move for move in moves if move.act != Act.RUN]
    odds = {move: odds_after(table, mine, lore, scene, move) for move in stands}
    appeals = sum(appeal_of(one, HEAT) for one in odds.values())
    return [
        (move, appeal_of(odds[move], HEAT) / appeals, chance_of(odds[move]))
        if move in odds
        else (move, 0.0, chance_after_running(table))
        for move in moves
    ]


def chance_after_running(table: FightTable) -> float:
    """What is left to any allies, as if a new round began without the runner."""
    after = deepcopy(table)
    next_round(after)
    ask(after, lowest(foes_of(after, table.seat)), Phase.REFILL)
    end_holds(after, table.seat)
    leave(after, table.seat, Out.FLIGHT, [])
    return fight_chances(after)[table.seat]


def fight_chances(table: FightTable) -> list[float]:
    """Each seat's chance of winning, as an onlooker would put it. Allies share theirs."""
    if is_over(table):
        return [float(has(table.winners, seat)) for seat in range(table.seats)]
    teams = [side.allies & table.standing for side in table.fighters[: table.seats]]
    hopes = {team: fmean(hope_of(table, seat) for seat in each(team)) for team in teams if team}
    return [hopes.get(team, 0.0) / sum(hopes.values()) for team in teams]


def hope_of(table: FightTable, seat: Seat) -> float:
    scene = scene_of(table, seat)
    return chance_of(judge(fight_lore(table), scene.school, onlooker_rows(scene)))
