"""A ruling that waits for the next round cannot be made twice to no purpose."""

import pytest

from passado import Duel, IllegalMoveError
from tests.helpers import set_up

SETUP = set_up("falkenstein", {"injuries": 1}, {"injuries": 2}, {"reserve": True}, first=1)
DEALT = ["p1 draws 5H 7H 9C", "p2 draws 2D 4D"]


@pytest.mark.parametrize(
    "ruling", ["brings p3", "disarms p2", "floors p2", "favours p2", "heals p1", "sets p2 count 3"]
)
def test_it_is_refused_the_second_time(ruling):
    duel = Duel(SETUP, DEALT)
    duel.play(f"gm {ruling}")
    with pytest.raises(IllegalMoveError, match="made already"):
        duel.play(f"gm {ruling}")
    assert len(duel.view().waiting) == 1


@pytest.mark.parametrize(
    "rulings", [["injures p1"] * 2, ["heals p2"] * 2, ["favours p2", "favours p1", "favours p2"]]
)
def test_one_that_does_more_the_second_time_is_accepted(rulings):
    duel = Duel(SETUP, DEALT)
    for ruling in rulings:
        duel.play(f"gm {ruling}")
    assert len(duel.view().waiting) == len(rulings)


def test_a_record_that_holds_it_twice_opens_and_the_second_lapses():
    moves = [
        "gm brings p3",
        "gm brings p3",
        "p1 attacks lower 9C",
        "p2 defends",
        "p2 attacks upper 4D",
        "p1 defends 5H 7H",
    ]
    duel = Duel(SETUP, [*DEALT, *moves])
    assert not duel.view().fighters[2].reserve
    assert sum("lapses" in passage.text for passage in duel.view().story) == 1
