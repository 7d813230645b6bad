"""What `rival` says of a player, and the test that it must pass first.

Each claim has a running tally (a CUSUM). Its evidence is the log of how much better the habit explains the latest
choices than chance does. Chance is given the benefit of the doubt: at each choice it is as likely as `master` or as
a random pick would be, whichever is the more. A tally that has lost all its evidence starts again.
"""

from collections.abc import Iterator, Mapping
from math import log
from typing import Final, NamedTuple

from passado.core.reading import Memory, Note
from passado.games.feint.bots.rival.hands import Hand, without
from passado.games.feint.bots.rival.plans import ANY, guards
from passado.games.feint.bots.rival.rounds import Round
from passado.games.feint.bots.rival.sides import Lay, Sides

SURE: Final = 6.0  # the evidence for a claim: odds of 400 to 1
MOST: Final = 9.0  # so that two lapses in a row withdraw it
LAPSES: Final = 0.1  # how often a player with the habit departs from it, compared with chance
NEARLY: Final = 0.85

Tallies = Mapping[str, tuple[int, int, float]]


class Deed(NamedTuple):
    always: str
    nearly: str
    counted: str  # given how often, and out of how many


DEEDS: Final = {
    "presses": Deed("You never feint", "You hardly ever feint", "you pressed {} of the last {}"),
    "feints": Deed("You always feint", "You nearly always feint", "{} of the last {}"),
    "shows best": Deed(
        "You always show your best card",
        "You nearly always show your best card",
        "{} of the last {} I studied",
    ),
    "counters best": Deed(
        "You always counter with the best card you have left",
        "You nearly always counter with the best card you have left",
        "{} of the last {} I studied",
    ),
    "counters worst": Deed(
        "You always counter with the worst card you have left",
        "You nearly always counter with the worst card you have left",
        "{} of the last {} I studied",
    ),
}
WHEN_ATTACKING: Final = {
    "": "",
    "red": " behind a red card",
    "not red": " behind a black card",
    "court": " behind a jack or better",
    "not court": " behind a number card",
    "behind": " when you hold fewer cards than I do",
    "not behind": " unless you hold fewer cards than I do",
}
WHEN_PARRYING: Final = {
    "": "",
    "court": " when I show a jack or better",
    "not court": " when I show a number",
}
CLAIMS: Final = {
    "presses": WHEN_ATTACKING,
    "feints": WHEN_ATTACKING,
    "shows best": {"": ""},
    "counters best": WHEN_PARRYING,
    "counters worst": WHEN_PARRYING,
}


def key_of(deed: str, when: str) -> str:
    return f"{deed} if {when}" if when else deed


def applies(when: str, now: Round) -> bool:
    return not when or (when.removeprefix("not ") in now.cues) != when.startswith("not ")


def tallied(tallies: Tallies, sides: Sides, now: Round) -> Tallies:
    later = {**tallies}
    for deed, when, did, chance in trials(sides, now):
        times, out_of, evidence = later.pop(key_of(deed, when), (0, 0, 0))
        evidence += log((1 - LAPSES * (1 - chance)) / chance if did else LAPSES)
        if evidence > 0:
            later[key_of(deed, when)] = times + did, out_of + 1, round(min(evidence, MOST), 2)
    return later


def trials(sides: Sides, now: Round) -> Iterator[tuple[str, str, bool, float]]:
    """Each claim that this round bears on, whether it held, and how likely that was by chance."""
    if now.attacks and now.size > 1:
        cases, thrusts = (sides.foe.usually(it, now.size, now.against) for it in ("cases", "thrusts"))
        presses, feints = map(sum, thrusts[sides.foe.grade(now.telegraph)])
        for when in filter(lambda when: applies(when, now), WHEN_ATTACKING):
            usual = feints / (presses + feints or 1) if "court" in when else sum(cases[3:])
            yield "presses", when, not now.feinted, max(1 - usual, 0.5)
            yield "feints", when, now.feinted, max(usual, 0.5)
    if now.hand.bit_count() == now.size > 2:
        yield from hidden_trials(sides, now, sides.foe.hand(now.hand))


def hidden_trials(sides: Sides, now: Round, hand: Hand) -> Iterator[tuple[str, str, bool, float]]:
    """Those that only a finished record can show."""
    first, second = sides.foe.grade(now.first), sides.foe.grade(now.second)
    if now.attacks:
        usual = sum(lay[0] for lay in sides.foe.attacks(hand, now.against, hand[-1]))
        yield "shows best", "", first == hand[-1], max(usual, hand.count(hand[-1]) / now.size)
        return
    booked = sides.foe.parries(hand, now.against, sides.me.grade(now.telegraph))
    for deed, end in ("counters best", -1), ("counters worst", 0):
        chance = max(counters_with(hand, end, lays) for lays in (booked, guards(ANY, now.size, 0)))
        did = second == without(hand, hand.index(first), hand.index(first))[end]
        yield from ((deed, when, did, chance) for when in WHEN_PARRYING if applies(when, now))


def counters_with(hand: Hand, end: int, lays: tuple[Lay, ...]) -> float:
    return sum(
        chance for chance, first, second, _ in lays if hand[second] == without(hand, first, first)[end]
    )


def claims(tallies: Tallies) -> Iterator[tuple[str, str, Note]]:
    for deed, whens in CLAIMS.items():
        for when, words in whens.items():
            times, out_of, evidence = tallies.get(key_of(deed, when), (0, 0, 0))
            if evidence >= SURE and out_of >= times >= NEARLY * out_of:
                always, nearly, counted = DEEDS[deed]
                yield (
                    deed,
                    when,
                    Note((always if times == out_of else nearly) + words, counted.format(times, out_of)),
                )
                if not when:  # which says all that the narrower claims would
                    break


def notes(memory: Memory) -> list[Note]:
    return [note for *_, note in claims(memory.tallies)]


def paid_off(tallies: Tallies, last: Round) -> list[Note]:
    """The notes that told it how to win this round."""
    if last.attacks:
        deed = ("feints" if last.feinted else "presses") if not last.landed and last.size > 1 else None
    else:
        deed = (
            ("counters worst" if last.feinted else "counters best") if last.is_hit and last.size > 2 else None
        )
    return [note for claimed, when, note in claims(tallies) if claimed == deed and applies(when, last)]
