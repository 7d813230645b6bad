"""How `master` plays a variant by the default book, written out as tables of that variant."""

import numpy as np

from passado.core.state import Phase
from passado.games.feint.bots.master import storage
from passado.games.feint.bots.master.book import RANKS, TABLE, TABLES, Method, heading
from passado.games.feint.bots.master.lookup import plain_grade
from passado.games.feint.bots.master.tuning import Tuning, attacks_for, weights_in
from passado.games.feint.bots.master.variants import Variant, plain
from passado.games.feint.rules.state import FeintPublic
from passado.lab.solver.feint.encoding import parts_of
from passado.lab.solver.feint.hands import Array, hands_of, index_of, numbers_of


def default_tables(public: FeintPublic, variant: Variant) -> bytes | None:
    """In the order of the variant's book. It changes the phase of `public`."""
    if not (default := storage.find(plain())):
        return None
    weights = weights_in(Tuning(default.book, (heading(Method.ADAPTED),), attacks_for(public)))
    seats = map(variant.tables.index, sorted({*variant.tables}))
    return b"".join(translated(np.asarray(weights)[TABLES:], public, variant, seat) for seat in seats)


def translated(default: Array, public: FeintPublic, variant: Variant, seat: int) -> bytes:
    def plain_grades(owner: int, phase: Phase) -> Array:
        """What each of a fighter's grades stands for in the default book."""
        public.phase, grades = phase, variant.sides[owner].grades
        by_grade = {grades[rank]: plain_grade(public, owner, rank * 4, 1 - seat) for rank in range(RANKS)}
        return np.array([by_grade[grade] for grade in sorted(by_grade)])

    table, threats = np.zeros(TABLE, np.uint8), plain_grades(1 - seat, Phase.PARRY)
    for ours, theirs, phase in zip(
        parts_of(table), parts_of(default), (Phase.TURN, Phase.PARRY), strict=True
    ):
        grades = plain_grades(seat, phase)
        for size in variant.sides[seat].sizes:
            rows = theirs[numbers_of(RANKS, size)][index_of(grades[hands_of(len(grades), size)])]
            rows = rows[:, :, threats] if phase == Phase.PARRY else rows
            ours[numbers_of(len(grades), size), :, : rows.shape[2]] = rows
    return table.tobytes()
