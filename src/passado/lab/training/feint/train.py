"""Writes `master`'s book of the feint duel."""

from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile

from passado.games.feint.bots.master.book import BOOK, PARRIES, PLACES, Strategy
from passado.lab.training.feint.encoding import agent_of, bold_weights, weights_of
from passado.lab.training.feint.hands import Array
from passado.lab.training.feint.solver import Agent, new_agent, solve
from passado.lab.training.feint.statistics import statistics_of

SWEEPS = 240
BRIEF_SWEEPS = 80  # enough where the answer need not be exact
SMOOTHING = 0.002
CAUTION = 0.7  # how often a cautious attacker expects `bold`'s parry, whose counter is the best card left
DIRECTNESS = 0.5  # how often a direct attack is simply `bold`'s


def train(seed: int, folder: Path | None, sweeps: int = SWEEPS) -> None:
    master, bold = new_agent(PLACES, seed), agent_of(bold_weights())
    solve(master, master, sweeps, SMOOTHING)
    exact, cautious = weights_of(master, master), cautious_against(bold, seed, min(sweeps, BRIEF_SWEEPS))
    tables = {"parries": exact[PARRIES:], Strategy.EXACT.name: exact[:PARRIES]}
    tables[Strategy.CAUTIOUS.name] = weights_of(cautious, cautious)[:PARRIES]
    for sizes, node in cautious.attacking.items():
        node.average += DIRECTNESS * (bold.attacking[sizes].policy - node.average)
    tables[Strategy.DIRECT.name] = weights_of(cautious, cautious)[:PARRIES]
    with ZipFile((folder or BOOK.parent) / BOOK.name, "w", ZIP_DEFLATED, compresslevel=9) as book:
        for name, table in (tables | statistics_of(master, SMOOTHING)._asdict()).items():
            book.writestr(name, table.tobytes())


def cautious_against(bold: Agent, seed: int, sweeps: int) -> Agent:
    agent = new_agent(PLACES, seed)
    for sizes, node in agent.defending.items():
        node.forced, node.forced_share = bold.defending[sizes].policy, CAUTION
    solve(agent, agent, sweeps, SMOOTHING)
    return agent


def best_response(weights: Array, seed: int, sweeps: int = BRIEF_SWEEPS) -> Array:
    """The weights of a foe who knows these, and sees hand, hits and telegraph."""
    foe, target = new_agent(PLACES, seed), agent_of(weights)
    solve(foe, target, sweeps)
    return weights_of(foe, target)
