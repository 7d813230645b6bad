"""A verdict on a set-up, played to the end in one go."""

from passado.core.setup import Setup
from passado.lab.reports.verdict import Verdict, verdict_of
from passado.lab.simulation.runs import Effort, tally_of
from passado.lab.simulation.trials import compared, trials_of


def verdict_on(setup: Setup, effort: Effort) -> Verdict:
    """`master` plays it, beside the default rules. The trials share the effort, as a sweep's points do."""
    setups = compared(setup)
    trials = [trial for each in setups.values() for trial in trials_of(each)]
    return verdict_of([*setups], [tally_of(trial, effort.shared_by(len(trials))) for trial in trials])
