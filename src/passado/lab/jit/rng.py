"""SplitMix64, a generator that gives the same numbers in Python and in compiled code."""

from collections.abc import Iterator
from random import Random
from typing import Any, Final

import numpy as np

from passado.lab.jit.records import Records

STEP: Final = 0x9E3779B97F4A7C15
FIRST_MIX: Final = 0xBF58476D1CE4E5B9
SECOND_MIX: Final = 0x94D049BB133111EB
WORD: Final = (1 << 64) - 1
DRAWS_A_DUEL: Final = 10_000_019  # far more than any duel needs
GENERATOR: Final = np.dtype([("state", np.uint64)])


def stream(*seeds: int) -> int:
    """Where the generator starts. Different seeds, even neighbours, give unrelated numbers."""
    entropy = [2 * abs(seed) + (seed < 0) for seed in seeds]
    return int(np.random.SeedSequence(entropy).generate_state(1, np.uint64)[0])


def seeded_rngs(*seeds: int) -> Records:
    """An array of one generator: compiled code passes its first record to `below`."""
    return np.array([(stream(*seeds),)], GENERATOR)


def rngs_for(seed: int, duels: range) -> Records:
    """A generator for each duel by its number, so that it does not matter how a run is shared out."""
    numbers = np.arange(duels.start, duels.stop, dtype=np.uint64)
    return (numbers * np.uint64(STEP * DRAWS_A_DUEL & WORD) + np.uint64(stream(seed))).view(GENERATOR)


class SplitMix(Random):
    """The same generator for uncompiled code."""

    def __init__(self, *seeds: int) -> None:
        self.state = stream(*seeds)

    def randrange(self, limit: int, *_: Any) -> int:
        self.state = mixed = self.state + STEP & WORD
        mixed = (mixed ^ mixed >> 30) * FIRST_MIX & WORD
        mixed = (mixed ^ mixed >> 27) * SECOND_MIX & WORD
        return (mixed >> 32) * limit >> 32


def python_rngs(generators: Records) -> Iterator[SplitMix]:
    """Each generator in turn, for uncompiled code."""
    rng = SplitMix()
    for state in generators["state"].tolist():
        rng.state = state
        yield rng
