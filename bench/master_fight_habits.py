"""What master does in a Falkenstein fight, good against good: the figures behind docs/strategy.md.

Run as `python -m bench.master_fight_habits`.
"""

import argparse
from collections import defaultdict
from random import Random
from statistics import fmean

from bench.helpers import masters_moves
from passado.core.bits import count, each, highest
from passado.core.cards import JOKERS, Suit, all_of, value_of
from passado.core.moves import Act
from passado.core.state import Phase
from passado.formats import duel_files
from passado.games.falkenstein import GAME
from passado.games.falkenstein.rules import legal
from passado.games.falkenstein.rules.blows import stop_hit_cards


def attack_habits(public, hand, move):
    cards = hand & ~all_of(Suit.SPADES)
    if count(cards) < 2:
        return
    best = value_of(highest(cards))
    holding = "a joker" if cards & JOKERS else "a jack to an ace" if best > 10 else "nothing above a ten"
    yield f"attacks holding {holding}: with its best card", move.cards == 1 << highest(cards)
    yield f"attacks holding {holding}: with a pile", count(move.cards) > 1


def defence_habits(public, hand, move):
    terms, can_stop = legal.terms(public, hand, Act.DEFEND), stop_hit_cards(public, hand)
    guard = value_of(highest(terms.alone)) if terms.alone else 0
    if public.fighters[public.attacker].cards_laid > 1:
        if count(terms.alone) > 1:
            yield (
                "meets a pile, with guards to choose from: its best",
                move.cards == 1 << highest(terms.alone),
            )
        return
    holding = "a jack or better" if guard > 10 else "a 7 to a 10" if guard > 6 else "a 6 or less, or none"
    if can_stop:
        yield f"could stop-hit, and its best guard is {holding}: does", move.act == Act.STOP_HIT
    if move.act != Act.DEFEND:
        return
    if count(terms.alone) > 1:
        yield (
            f"has guards to choose from, the best {holding}: plays it",
            move.cards == 1 << highest(terms.alone),
        )
    if guard <= 6 and terms.together:
        for name, values in (
            ("2 to 7", range(2, 8)),
            ("8 to 10", range(8, 11)),
            ("jack to ace", range(11, 15)),
        ):
            for card in each(terms.together):
                if value_of(card) in values:
                    yield f"has no good guard, and may pile: sheds each {name}", move.cards >> card & 1


def joker_habits(public, hand, move):
    for effect in each(public.effects):
        role = "lands" if public.effects & 1 << Act.KNOCK_DOWN else "otherwise plays"
        yield f"{role} a joker, and may choose {Act(effect).name}: does", move.act == effect


HABITS = {Phase.TURN: attack_habits, Phase.DEFENCE: defence_habits, Phase.JOKER: joker_habits}


def watch(setup, rng):
    state = GAME.open(setup)
    public = state.public
    for mine, move in masters_moves(setup, state, rng):
        if public.phase == Phase.TURN and public.fighters[public.seat].disarmed:
            if not public.fighters[public.seat].down:
                yield "is disarmed: recovers", move.act == Act.RECOVER
        elif public.phase in HABITS and move.act not in (Act.PASS, Act.GRAPPLE):
            yield from HABITS[public.phase](public, mine.hand, move)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--duels", type=int, default=600)
    setup, rng, seen = duel_files.read("falkenstein")[0], Random(1), defaultdict(list)
    for _ in range(parser.parse_args().duels):
        for habit, shown in watch(setup, rng):
            seen[habit].append(shown)
    for habit, times in sorted(seen.items()):
        print(f"{fmean(times):4.0%} of {len(times):5,}  master {habit}")


if __name__ == "__main__":
    main()
