"""Calls that only an installed table answers, since they need its sockets or the lab's process."""

from abc import abstractmethod
from typing import Any, Literal, Protocol

from pydantic import Field, TypeAdapter

from passado.calls.bounds import Fields, Moves
from passado.calls.command import Command, Sender
from passado.lab.page.inquiry import Question
from passado.lab.page.replies import Findings

FINDINGS = TypeAdapter(Findings)


class Machine(Protocol):
    async def share(self) -> None: ...

    async def go_online(self) -> None: ...

    async def ask_lab(self, question: dict[str, Any], by_guest: bool) -> dict[str, Any]: ...


class OnMachine(Command):
    """The server awaits its `run` itself, and takes no lock."""

    @abstractmethod
    async def run(self, entered: tuple[Sender, Machine], /) -> object: ...


class Share(OnMachine):
    call: Literal["share"] = "share"

    async def run(self, entered: tuple[Sender, Machine]) -> None:
        sender, machine = entered
        sender.require_host()
        await machine.share()


class GoOnline(OnMachine):
    call: Literal["go-online"] = "go-online"

    async def run(self, entered: tuple[Sender, Machine]) -> None:
        sender, machine = entered
        sender.require_host()
        await machine.go_online()


class AskOdds(OnMachine, Question):
    call: Literal["odds"] = "odds"
    bulky = True
    setup: Fields
    moves: Moves = Field(default=[])

    async def run(self, entered: tuple[Sender, Machine]) -> Findings:
        sender, machine = entered
        sender.require_may_open()
        if self.solve:  # It takes much memory, and leaves a file on this machine.
            sender.require_host()
        question = self.model_dump(include={*Question.model_fields}) | {"may_solve": sender.is_host}
        return FINDINGS.validate_python(await machine.ask_lab(question, sender.is_guest))
