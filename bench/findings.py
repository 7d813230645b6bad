"""Make findings.md and its charts anew, in the folder given. Every figure and every verdict is measured."""

import sys
import textwrap
from pathlib import Path
from random import Random
from typing import Any

from bench.helpers import set_up, solving_apart
from passado.core.bits import bit, has, highest
from passado.core.cards import NO_CARD
from passado.core.moves import NOBODY, Act, Move
from passado.games.falkenstein import GAME as FALKENSTEIN
from passado.games.falkenstein.bots.bold import bold
from passado.games.falkenstein.bots.master.play import choose
from passado.games.falkenstein.rules import legal
from passado.lab import solver
from passado.lab.jit.rng import rngs_for
from passado.lab.reports.charts import chart, curves, wins_of
from passado.lab.reports.figures import Odds, odds_of
from passado.lab.simulation.axes import read_axis
from passado.lab.simulation.lineups import lineup_of
from passado.lab.simulation.matchup import Matchup, seated
from passado.lab.simulation.runners import compiled_runner
from passado.lab.simulation.runs import Effort, measure
from passado.lab.simulation.sweeps import PointOdds, points_of, spelt

DUELS, SEED = 40_000, 1
BOTS = ("master", "bold")
UNTUNED = "†"
GOOD = {"fencing": "good"}


def matchup(rules: str, bot: Any, one: Any = (), other: Any = (), **options: Any) -> Matchup:
    return seated(set_up(rules, options, [dict(one), dict(other)]), [], bot)


def played(duel: Matchup) -> Odds:
    """Whatever can be solved is solved before `master` plays it."""
    if "master" in duel.bots and solver.reach_of(duel.setup).state == "solvable":
        solver.solve(duel.setup)
    return measure(duel, Effort(duels=DUELS, seed=SEED))


def sweep(vary: str, bot: str, rules: str = "feint", one: Any = (), other: Any = ()) -> list[PointOdds]:
    base = matchup(rules, bot, one, other)
    return [
        PointOdds(*point, played(point.matchup)) for point in points_of(base, [read_axis(vary, base.setup)])
    ]


def first_wins(odds: Odds) -> str:
    return f"{odds.chances[0]:.1%}{UNTUNED * bool(odds.notes)}"


def wins(result: PointOdds) -> str:
    return first_wins(result.odds)


def value(result: PointOdds) -> str:
    return spelt(*result.vary.values())


def compare(odds: Odds, above: str, level: str, below: str) -> str:
    """Set the first fighter's chance against that of the second, who has the rest of the decided duels."""
    (low, high), even = odds.intervals[0], (1 - odds.undecided) / 2
    return above if low > even else below if high < even else level


def table(*rows: list[str]) -> str:
    heading, *body = (f"| {' | '.join(row)} |" for row in rows)
    return "\n".join([heading, "|" + "---|" * len(rows[0]), *body])


def sweeps_table(heading: str, sweeps: dict[str, list[PointOdds]]) -> str:
    first = next(iter(sweeps.values()))
    return table([heading, *map(value, first)], *([name, *map(wins, row)] for name, row in sweeps.items()))


def picture(docs: Path, name: str, title: str, label: str, sweeps: dict[str, list[PointOdds]]) -> str:
    with chart(docs / "images" / f"findings-{name}.svg", title) as plot:
        plot.set(xlabel=label, ylabel="chance of winning")
        across = [*map(value, next(iter(sweeps.values())))]
        curves(plot, across, {name: wins_of(results) for name, results in sweeps.items()})
    return f"![{title}](images/findings-{name}.svg)"


def going_first() -> list[str]:
    bots, first = (*BOTS, "random"), "options.first=1"
    feint = [sweep(first, bot)[0] for bot in bots]
    fencing = [sweep(first, bot, "falkenstein", GOOD, GOOD)[0] for bot in bots]
    helps = [compare(row[0].odds, "helps", "makes no difference", "hurts") for row in (feint, fencing)]
    return [
        "## Does going first matter?",
        f"Between two `master` bots it {helps[0]} in the feint duel, where the first attacker wins "
        f"**{wins(feint[0])}**. It {helps[1]} in Falkenstein fencing, where the first to hold the initiative "
        f"wins **{wins(fencing[0])}**.",
        table(
            ["The first fighter wins", *(f"`{bot}`" for bot in bots)],
            ["Feint duel", *map(wins, feint)],
            ["Falkenstein fencing, good against good", *map(wins, fencing)],
        ),
        f"Between `random` bots, {fencing[-1].odds.no_winner / DUELS:.0%} of the fencing fights have no winner, "
        "because a fighter runs.",
    ]


def skill_and_stamina(docs: Path) -> list[str]:
    feint = {f"{it}, {bot}": sweep(f"p1.{it}=-3..3", bot) for it in ("skill", "stamina") for bot in BOTS}
    fencing = {bot: sweep("p1.fencing", bot, "falkenstein", GOOD, GOOD) for bot in BOTS}
    at = {(name, value(it)): wins(it) for name, row in (feint | fencing).items() for it in row}
    return [
        "## What are skill and stamina worth?",
        f"In the feint duel, between two `master` bots, one point of `skill` turns an even fight into "
        f"**{at['skill, master', '1']}**, and one card of `stamina` turns it into "
        f"**{at['stamina, master', '1']}**.",
        picture(docs, "skill", "The feint duel, against a fighter with neither", "points or cards", feint),
        sweeps_table("Points or cards", feint),
        f"In Falkenstein fencing a great fencer beats a good one **{at['master', 'great']}** of the time, and "
        f"an average one beats a good one **{at['master', 'average']}** of the time. The average fencer also "
        "holds one card fewer.",
        picture(docs, "ranks", "Falkenstein fencing, against a good fencer", "fencing", fencing),
        sweeps_table("Fencing", fencing),
    ]


def thugs(docs: Path) -> list[str]:
    mobs = {bot: sweep("p2.count", bot, "falkenstein", {"fencing": "great"}) for bot in BOTS}
    even = {bot: min(row, key=lambda it: abs(it.odds.chances[0] - 0.5)) for bot, row in mobs.items()}
    return [
        "## How many thugs equal a great fencer?",
        f"**{value(even['master'])}** average thugs, as one mob, when `master` plays both sides: the fencer then "
        f"wins {wins(even['master'])}. With `bold` on both sides it is {value(even['bold'])}.",
        picture(docs, "thugs", "A great fencer against a mob of average thugs", "thugs", mobs),
        sweeps_table("Thugs", mobs),
    ]


MASTER, NO_STOP_HITS, BOLD, CORNERED_BOLD, EAGER_BOLD = range(5)


def stop_hitters(bot: int, public: Any, mine: Any, rng: Random, weights: Any) -> Move:
    """The two bots, and each with another habit in stop hits."""
    if bot <= NO_STOP_HITS:
        move = choose(public, mine, rng, weights)
        if bot == MASTER or move.act != Act.STOP_HIT:
            return move
    move = bold(public, mine, rng)
    tempted = bot == EAGER_BOLD or (bot == CORNERED_BOLD and move.cards == 0)
    if tempted and has(legal.acts(public, mine.hand), Act.STOP_HIT):
        terms = legal.terms(public, mine.hand, Act.STOP_HIT)
        return Move(Act.STOP_HIT, NOBODY, bit(highest(terms.alone | terms.together)), NO_CARD)
    return move


def habits(*bots: int) -> Odds:
    duel = matchup("falkenstein", "master", GOOD, GOOD)
    runner = compiled_runner(duel, lineup_of(duel)._replace(choose=stop_hitters, bots=[*bots]))
    return odds_of(runner.play(rngs_for(SEED, range(DUELS))), 0, duel.bots, [])


def stop_hit() -> list[str]:
    trials = {
        "`master`, against a `master` that defends as `bold` does in place of each stop hit": (
            MASTER,
            NO_STOP_HITS,
        ),
        "`bold` that stop-hits when it has no card to defend with, against `bold`": (CORNERED_BOLD, BOLD),
        "`bold` that stop-hits whenever it may, against `bold`": (EAGER_BOLD, BOLD),
    }
    found = {name: habits(*bots) for name, bots in trials.items()}
    master = next(iter(found.values()))
    return [
        "## Is the stop hit ever worth playing?",
        f"**{compare(master, 'Yes', 'It makes no difference', 'No')}.** Between two `master` bots, "
        f"{habits(MASTER, MASTER).per_clash['stop_hits']:.0%} of the clashes are stop hits. Each row below is a "
        "fight between good fencers who differ in nothing but their stop hits.",
        table(
            ["Fighters", "The first wins"], *([name, f"{it.chances[0]:.1%}"] for name, it in found.items())
        ),
    ]


def flat_faces() -> list[str]:
    found = {bot: sweep("options.faces", bot) for bot in (*BOTS, "random")}
    rates = ("ties", "reversals_without_damage")
    ranked, _, flat = (result.odds for result in found["master"])
    trends = [
        f"{rate.replace('_', ' ')} {'rise' if flat.per_clash[rate] > ranked.per_clash[rate] else 'fall'} from "
        f"{ranked.per_clash[rate]:.1%} to {flat.per_clash[rate]:.1%}"
        for rate in rates
    ]
    right = [it.odds.per_clash[rate] > ranked.per_clash[rate] for it in found["master"][1:] for rate in rates]
    return [
        "## Do flat face cards bring more ties, and more reversals without damage?",
        f"The feint duel's author expected so. **{'Yes' if all(right) else 'In part' if any(right) else 'No'}.** "
        f"Between two `master` bots, with `faces = 10`, {trends[0]} of the clashes, and {trends[1]}.",
        table(
            ["Bots", "`faces`", "Ties", "Reversals without damage", "Rounds"],
            *(
                [
                    f"`{bot}`",
                    value(it) + UNTUNED * bool(it.odds.notes),
                    *(f"{it.odds.per_clash[rate]:.1%}" for rate in rates),
                    f"{it.odds.mean_rounds:.1f}",
                ]
                for bot, row in found.items()
                for it in row
            ),
        ),
    ]


OUTCOMES = {
    "the default": {},
    "free feints": {"feint_loses": "swap"},
    "a tied feint hurts": {"feint_ties": "riposte"},
    "a beaten telegraph hurts": {"telegraph_loses": "riposte"},
}


def outcomes() -> list[str]:
    found = {name: solver.solve(set_up("feint", options)) for name, options in OUTCOMES.items()}
    usual, free, tied, _ = (it.feints for it in found.values())
    return [
        "## What if a feint is free, or a tied one hurts?",
        f"Given the choice, best play feints **{usual:.0%}** of the time. Where a beaten feint only passes the "
        f"offence it feints **{free:.0%}** of the time, and where a tied feint costs a hit too, **{tied:.0%}**.",
        table(
            ["Outcomes", "Option", "Feints", "Rounds"],
            *(
                [
                    name,
                    "".join(f'`{key} = "{result}"`' for key, result in OUTCOMES[name].items()),
                    f"{it.feints:.0%}",
                    f"{it.mean_rounds:.1f}",
                ]
                for name, it in found.items()
            ),
        ),
    ]


def modifier() -> list[str]:
    found = {f"`{bot}`": sweep("p1.modifier=0..4", bot) for bot in BOTS}
    _, one, *_, four = found["`master`"]
    return [
        "## What is a point of `modifier` worth?",
        f"Between two `master` bots it turns an even feint duel into **{wins(one)}**. Four points are one of "
        f"`skill`, and make it {wins(four)}.",
        sweeps_table("`modifier`", found),
    ]


def pistol() -> list[str]:
    shot = GOOD | {"marksmanship": "good", "gun": {"name": "Pistol"}}
    armed = {"A pistol and a sabre": shot, "A pistol alone": shot | {"unarmed": True}}
    found = {
        name: sweep("p1.gun.shots=1,2,6", "master", "falkenstein", fields, GOOD)
        for name, fields in armed.items()
    }
    both, alone = found.values()
    return [
        "## Does a pistol beat a sabre?",
        f"Two good fencers meet, of average athletics, and one is a good shot. With one shot and no blade, that one "
        f"wins **{wins(alone[0])}**, and with six shots **{wins(alone[-1])}**. With one shot and a sabre as well, it "
        f"is **{wins(both[0])}**. `master` plays both.",
        sweeps_table("Shots", found),
    ]


def to_the_letter() -> list[str]:
    *_, letter = FALKENSTEIN.presets.values()
    great, shots = {"fencing": "great"}, ({"marksmanship": "great"}, {"marksmanship": "good"})
    readings = {"Our rulings": {}} | {
        f"`{name}` alone": {name: True} for name, it in letter.items() if it is True
    }
    readings["The post to the letter"] = letter
    fencing = {
        name: played(matchup("falkenstein", "master", great, GOOD, **it)) for name, it in readings.items()
    }
    guns = [played(matchup("falkenstein", "master", *shots, fight="gunfight", **it)) for it in ({}, letter)]
    ours, *_, theirs = fencing.values()
    return [
        "## How does the post to the letter differ from our rulings?",
        f"A great fencer beats a good one **{first_wins(ours)}** of the time by our rulings, and "
        f"**{first_wins(theirs)}** by the post to the letter. In a gunfight a great shot beats a good one "
        f"{first_wins(guns[0])} of the time with cards from the hand, and {first_wins(guns[1])} with the post's "
        "cards from the deck. `master` plays both sides.",
        table(
            ["Great against good", "The great fencer wins", "Rounds", "Stop hits, of all clashes"],
            *(
                [name, first_wins(it), f"{it.mean_rounds:.1f}", f"{it.per_clash['stop_hits']:.0%}"]
                for name, it in fencing.items()
            ),
        ),
    ]


def page(docs: Path) -> str:
    margin = 196 * (0.25 / DUELS) ** 0.5
    blocks = [
        "# Findings",
        f"What [the odds lab](odds.md) says about the two games. Each figure rests on {DUELS:,} duels or more, so "
        f"a chance is good to ±{margin:.1f} points. Both sides play the bot that is named. `make findings` makes "
        "this page anew, from `bench/findings.py`.",
        f"In the feint duel `master` plays the [solved](solving.md) game. {UNTUNED} marks a set-up that is out of the "
        "solver's reach, or in Falkenstein one that `master` was not trained on. It adapts there, so better play may "
        "move the figure.",
    ]
    blocks += [*going_first(), *skill_and_stamina(docs), *modifier(), *flat_faces(), *outcomes()]
    blocks += [*thugs(docs), *stop_hit(), *pistol(), *to_the_letter()]
    return "\n\n".join(it if it[0] in "#|!" else textwrap.fill(it, 120) for it in blocks) + "\n"


if __name__ == "__main__":
    folder = Path(sys.argv[1])
    (folder / "images").mkdir(parents=True, exist_ok=True)
    with solving_apart():
        (folder / "findings.md").write_text(page(folder), encoding="utf-8")
