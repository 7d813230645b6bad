"""What the lab page can ask without any duel being played."""

from typing import Literal

from passado.calls.bounds import Fields
from passado.calls.command import Opening, Sender, Standalone
from passado.formats.setup import read_setup
from passado.lab.simulation.variables import Variable, variables_of


class ReadVariables(Standalone, Opening):
    call: Literal["variables"] = "variables"
    setup: Fields

    def run(self, _: Sender) -> list[Variable]:
        return variables_of(read_setup(self.setup))
