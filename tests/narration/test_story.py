"""The words are held to the rules: what the story says of a clash is what the state says."""

import re

import pytest

from passado.engine.referee import Referee
from tests.engine.test_properties import SEEDS, record
from tests.helpers import after, set_up

# Read as a player would, with no help from the tables of phrases.
IS_HIT = r"(\w+) (?:runs onto the point and )?is hit"
FAILURE = r"too late|in vain|tries to|is slow to|wide open|no guard"
TAKES_THE_LEAD = r"(\w+) (?:has|takes|seizes|steps in and takes) the \w+\.$|gives (\w+) the|passes to (\w+)"


def steps(seed):
    """For each move: the view before it, the view after it, and what was told of it."""
    setup, moves = record(seed)
    referee = Referee(setup)
    for move in moves:
        before = referee.view(None)
        referee.take(move)
        view = referee.view(None)
        yield before, view, view.story[len(before.story) :]


@pytest.mark.parametrize("seed", SEEDS)
def test_the_story_says_who_is_hit_and_who_has_the_initiative(seed):
    for before, view, told in steps(seed):
        clashes, names = [it for it in told if it.clash], [fighter.name for fighter in view.fighters]
        if not clashes or any(passage.kind == "ruling" for passage in told):
            continue
        hit = [seat for seat, hits in enumerate(view.hits, 1) if hits > before.hits[seat - 1]]
        said = [name for passage in clashes for name in re.findall(IS_HIT, passage.clash.sentence)]
        hurt = [side.seat for it in clashes for side in (it.clash.defence, it.clash.attack) if side.hits]
        assert said == [names[seat - 1] for seat in hurt]
        for clash in (passage.clash for passage in clashes):
            failed = clash.outcome == "landed" or clash.defence.hits > 0
            assert bool(re.search(FAILURE, clash.sentence)) == failed, clash.sentence
        assert sorted(hurt) == hit
        for seat in hit:
            falls = f"{names[seat - 1]}'s hand falls to {view.fighters[seat - 1].hand_size}."
            assert any(passage.text.endswith(falls) for passage in told)
        holders = [
            "".join(re.search(TAKES_THE_LEAD, it.text).groups("")) for it in told if it.kind == "initiative"
        ]
        if not view.over:
            assert (holders or [names[before.initiative - 1]])[-1] == names[view.initiative - 1]


def test_the_attacker_drives_the_other_across_the_setting():
    moves = (
        "p1 draws 9H 4S KC JD AH; p2 draws 9C 4D QS 10H 2C; p1 attacks AH 4S; p2 parries 2C 4D; p1 presses"
    )
    more = "p2 discards QS; p1 draws 2D 3D; p2 draws 5D 6D; p1 attacks KC 2D; p2 parries 5D 6D; p1 presses"
    view = after(set_up("feint", first=1, setting="deck"), moves, more).view(None)
    scenery = [passage.text for passage in view.story if passage.kind == "scenery"]
    assert [passage.ground for passage in view.story if passage.clash] == [2, 3] and view.ground == 3
    assert len(scenery) == 2 and "deck" in scenery[0] and "rail" in scenery[1]
