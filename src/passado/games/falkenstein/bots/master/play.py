"""How `master` plays the Falkenstein fight: it evaluates each move, and mixes among the best."""

from copy import deepcopy
from math import exp
from random import Random
from typing import Final

from passado.core.bits import bit, count, each, has, is_single, lowest, nth
from passado.core.cards import NO_CARD
from passado.core.chance import below
from passado.core.endings import leave
from passado.core.moves import NOBODY, Act, Move, Seat
from passado.core.state import Out, Phase, Secrets, ask, foes_of, is_over
from passado.core.tables import Sums, add_up
from passado.core.turns import next_round
from passado.games.falkenstein.bots.bold import best_bid, plain_move
from passado.games.falkenstein.bots.master.candidates import REPEATED, candidate, count_candidates, moves_of
from passado.games.falkenstein.bots.master.network import (
    POSITION,
    PUBLIC_POSITION,
    Weights,
    chance_of,
    evaluate,
    move_rows,
    position_rows,
    read_weights,
)
from passado.games.falkenstein.bots.master.position_features import Position, position_of
from passado.games.falkenstein.rules import legal
from passado.games.falkenstein.rules.grapples import end_holds
from passado.games.falkenstein.rules.state import Fight, FightPublic

TEMPERATURE: Final = 0.02  # a move whose log-odds are this much worse is played e times less often
PENALTY: Final = 0.2
GUN_PENALTY: Final = 0.2  # a side with a gun among blades is rare in training
DECK_PENALTY: Final = 0.5  # where every shot is luck, the network sees least
RESOLUTION: Final = 1 << 24  # of the random draw between moves
TUNED_SIDES: Final = 4
TUNED_MOB: Final = 6


def choose(public: FightPublic, mine: Secrets, rng: Random, weights: Weights) -> Move:
    acts = legal.acts(public, mine.hand)
    if is_single(acts):
        act = lowest(acts)
        terms = legal.terms(public, mine.hand, act)
        if not terms.targets and count_candidates(act, terms) == 1:
            below(rng, RESOLUTION)  # as `sample_move` would, so that this short cut changes no seeded duel
            return Move(act, NOBODY, candidate(act, terms, 0), NO_CARD)
    return sample_move(public, mine, rng, weights, TEMPERATURE)[0]


def sample_move(
    public: FightPublic, mine: Secrets, rng: Random, weights: Weights, temperature: float
) -> tuple[Move, float]:
    """A move, drawn by softmax, and the log of the odds that such a draw can expect."""
    chosen, total, weighted = Move(Act.PASS, NOBODY, 0, NO_CARD), 0.0, 0.0
    position = position_of(public, public.seat)
    seen = add_up(weights, position.network, position_rows(position, POSITION))
    acts = legal.acts(public, mine.hand) & ~bit(Act.RUN)  # who runs cannot win
    while acts:
        act = lowest(acts)
        terms = legal.terms(public, mine.hand, act)
        for aim in range(max(1, count(terms.targets))):
            target = nth(terms.targets, aim) if terms.targets else NOBODY
            for number in range(count_candidates(act, terms)):
                move = Move(act, target, candidate(act, terms, number), NO_CARD)
                if move.cards == REPEATED:
                    continue
                odds = odds_after(public, mine, weights, position, seen, move)
                term = softmax_term(odds, temperature)
                total, weighted = total + term, weighted + term * odds
                # A fair draw in one pass.
                chosen = either(below(rng, RESOLUTION) * total <= term * RESOLUTION, move, chosen)
        acts &= acts - 1
    return chosen, weighted / total


def either(is_new: bool, new: Move, old: Move) -> Move:
    """By arithmetic: a processor cannot foresee this branch, and would wait for the network each time."""
    return Move(
        old.act + is_new * (new.act - old.act),
        old.target + is_new * (new.target - old.target),
        old.cards + is_new * (new.cards - old.cards),
        NO_CARD,
    )


def odds_after(
    public: FightPublic, mine: Secrets, weights: Weights, position: Position, seen: Sums, move: Move
) -> float:
    """`seen` is the sum of the position's rows."""
    cost = penalty(public, mine, position, move)
    done = add_up(weights, position.network, move_rows(public, mine, position, move))
    return evaluate((seen, done)) - cost


def penalty(public: FightPublic, mine: Secrets, position: Position, move: Move) -> float:
    """How much more a move must promise if it spares the weakest foe, holds fire or hoards a card.

    Each costs too little at a time for the network to see clearly, and a good deal over a duel.
    """
    side = public.fighters[public.seat]
    strays = side.held_by == NOBODY and move.target != NOBODY and move.target != position.foe
    if public.house.fight != Fight.GUNFIGHT or not public.house.guns_from_deck:
        return PENALTY * strays + GUN_PENALTY * (side.has_gun and departs_from_bold(public, mine, move))
    return DECK_PENALTY * (strays or (move.act == Act.BID and move.cards != best_bid(public, mine.hand)))


def departs_from_bold(public: FightPublic, mine: Secrets, move: Move) -> bool:
    plain = plain_move(public, mine)
    return move.act != plain.act or move.cards != plain.cards


def softmax_term(odds: float, temperature: float) -> float:
    return exp(max(-650.0, min(odds * (1 / temperature), 650.0)))


def weights_for(public: FightPublic) -> Weights:
    """The same weights serve every set-up."""
    return read_weights()


def is_tuned(public: FightPublic) -> bool:
    """Larger crowds are rare in training, so there master plays by what it learned in smaller ones."""
    return public.seats <= TUNED_SIDES and all(side.members <= TUNED_MOB for side in public.fighters)


def appraise(public: FightPublic, mine: Secrets) -> list[tuple[Move, float, float]]:
    """Each legal move, how often master plays it, and the team's chance of winning after it."""
    position, moves = position_of(public, public.seat), moves_of(public, mine.hand)
    stands = [move for move in moves if move.act != Act.RUN]
    seen = add_up(read_weights(), position.network, position_rows(position, POSITION))
    odds = {move: odds_after(public, mine, read_weights(), position, seen, move) for move in stands}
    total = sum(softmax_term(one, TEMPERATURE) for one in odds.values())
    return [
        (move, softmax_term(odds[move], TEMPERATURE) / total, chance_of(odds[move]))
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
    """Each seat's chance of winning, judged from the public state alone. Allies share theirs."""
    if is_over(public):
        return [float(has(public.winners, seat)) for seat in range(public.seats)]
    teams = [side.allies & public.standing for side in public.fighters[: public.seats]]
    means = {team: sum(public_chance(public, s) for s in each(team)) / count(team) for team in teams if team}
    return [means.get(team, 0.0) / sum(means.values()) for team in teams]


def public_chance(public: FightPublic, seat: Seat) -> float:
    position = position_of(public, seat)
    seen = add_up(read_weights(), position.network, position_rows(position, PUBLIC_POSITION))
    return chance_of(evaluate((seen,)))
