"""Writes the books that `master` ships with."""

from pathlib import Path
from typing import Any, Final

from passado.core.setup import Setup
from passado.formats.setup import read_setup
from passado.games.feint.bots.master import storage
from passado.games.feint.bots.master.book import PARRIES
from passado.games.feint.bots.master.tuning import Attacks
from passado.games.feint.bots.master.variants import plain
from passado.games.feint.outcomes import READY
from passado.lab.solver.feint.cfr import iterate, new_agents
from passado.lab.solver.feint.encoding import bold_table, policy_in, tables_of
from passado.lab.solver.feint.solve import ITERATIONS, solution_for, variant_in, with_bluffing

DEFAULT_ITERATIONS: Final = 160  # for the duel that is played most
CAUTION: Final = (
    0.7  # how often a cautious attacker expects `bold`'s parry, whose counter is the best card left
)
DIRECTNESS: Final = 0.5  # how often a direct attack is simply `bold`'s


def duel(skill: int = 0, **options: Any) -> Setup:
    fighters = [{"name": "Anne", "skill": skill}, {"name": "Bertrand"}]
    return read_setup({"rules": "feint", "options": options, "fighters": fighters})


def shipped() -> list[Setup]:
    """The post's own variants, the form's ready outcomes, and those that `tuning.py` adapts from."""
    # A low ace changes nothing by itself, and with faces of 10 it comes to a level ace with faces of 11.
    cards = [duel(faces=faces, ace=ace) for faces in (11, 10) for ace in ("high", "level")]
    cards.append(duel(faces=11, ace="low"))
    outcomes = [
        {"feint_loses": "swap"},
        {"feint_ties": "riposte"},
        READY["A deadly lunge"],
        READY["Both hit on a tie"],
    ]
    return [*cards, duel(ace="level"), duel(1), duel(2), *(duel(0, **each) for each in outcomes)]


def train(seed: int, folder: Path | None) -> None:
    """The solver is deterministic, so the seed changes nothing here."""
    home = folder or storage.DEFAULT_BOOK.parent
    write_default(home)
    for setup in shipped():
        write_variant(home, setup)


def solved(setup: Setup, iterations: int = ITERATIONS) -> storage.Solution:
    return with_bluffing(setup, solution_for(setup, lambda: None, iterations), lambda: None)


def write_default(home: Path) -> None:
    solution = solved(duel(), DEFAULT_ITERATIONS)
    storage.write(home / storage.DEFAULT_BOOK.name, plain(), solution, **other_attacks())


def write_variant(home: Path, setup: Setup) -> None:
    variant = variant_in(setup).in_order
    storage.write(home / storage.SHIPPED.name / storage.name_of(variant), variant, solved(setup))


def other_attacks(iterations: int = ITERATIONS) -> dict[str, bytes]:
    variant, bold = plain(), bold_table(plain(), 0)
    (agent,) = new_agents(variant)
    for (attacks, _, foe), node in agent.items():
        if not attacks:
            learned = node.policies[0]._replace(share=1 - CAUTION)
            node.policies = [learned, policy_in(bold, node, foe)._replace(share=CAUTION)]
    for _ in iterate(variant, [agent], iterations):
        pass
    cautious = tables_of(variant, [agent])
    for (attacks, _, foe), node in agent.items():
        if attacks:
            average = node.policies[0].average
            own, bolds = node.chances_in(average), node.chances_in(policy_in(bold, node, foe).average)
            average[:] = own + DIRECTNESS * (bolds - own)
    tables = {Attacks.CAUTIOUS: cautious, Attacks.DIRECT: tables_of(variant, [agent])}
    return {attacks.value: table[0, :PARRIES].tobytes() for attacks, table in tables.items()}
