"""What a reader of some figures should know: each thing once, with what to do about it."""

from collections import Counter
from collections.abc import Sequence

from passado.core.setup import Setup
from passado.lab import solver
from passado.lab.simulation.matchup import GUESSING, UNTUNED, Matchup


def notes_on(matchups: Sequence[Matchup], how_to_solve: str) -> list[str]:
    notes = []
    for note, times in Counter(note for matchup in matchups for note in matchup.notes).items():
        some = f"{times} of these {len(matchups)} set-ups" if times < len(matchups) else "these set-ups"
        if note in (UNTUNED, GUESSING):
            where = note.replace("this set-up", some) if len(matchups) > 1 else note
            these = [it for it in matchups if note in it.notes]
            notes.append(f"{where} {how_to_solve if unsolved(these) else why_unsolvable(these)}")
        else:
            notes.append(note if times == len(matchups) else f"In {some}: {note}")
    return notes


def unsolved(matchups: Sequence[Matchup], for_verdict: bool = False) -> list[Setup]:
    """The set-ups that master would play better for having them solved, or that a verdict could say more of."""
    found: list[Setup] = []
    for matchup in (it for it in matchups if for_verdict or it.is_untuned):
        reach = solver.reach_of(matchup.setup)
        if reach.has_more_to_tell if for_verdict else reach.state == "solvable":
            found.append(matchup.setup)
        elif matchup.is_guessed and (stand_in := solver.stand_in_for(matchup.setup)) not in found:
            found.append(stand_in)
    return found


def why_unsolvable(matchups: Sequence[Matchup]) -> str:
    whys = dict.fromkeys(solver.reach_of(it.setup).why for it in matchups)
    return f"{' '.join(whys)} See whether bold's duels agree.".strip()


def how_well_solved(matchups: Sequence[Matchup]) -> list[str]:
    reaches = [solver.reach_of(it.setup) for it in matchups if "master" in it.bots]
    found = [reach.evaluation for reach in reaches if reach.evaluation]
    if len(matchups) == 1 or not found:
        return found[0].sentences if found else []
    solved = sum(reach.state == "solved" for reach in reaches)
    gain, endless = max(0, *(it.gain for it in found)), sum(it.unfinished >= solver.ENDLESS for it in found)
    return [
        f"Solved: {solved} of {len(matchups)}. The best response found wins at most "
        f"{100 * gain:.1f} points more than solved play does.",
        *[f"In {endless} of them, best play does not always end the duel."] * bool(endless),
    ]
