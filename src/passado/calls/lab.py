"""What the lab page can ask without any duel being played."""

from typing import Literal

from passado.formats.setup import read_setup
from passado.lab.simulation.variables import Variable, variables_of
from passado.match.commands import Command, Fields
from passado.match.jobs import Job, slowly
from passado.match.service import Service


class ReadVariables(Command):
    call: Literal["variables"] = "variables"
    bulky = True
    setup: Fields

    def run(self, _: Service) -> Job[list[Variable]]:
        return slowly(variables_of, read_setup(self.setup))
