"""The call that goes to the lab's process."""

from typing import Final, Literal

from fastapi import Request
from pydantic import TypeAdapter

from passado.lab.page.inquiry import Question
from passado.lab.page.replies import Findings
from passado.server.calls import ServerCommand
from passado.server.dependencies import host_of

FINDINGS: Final = TypeAdapter(Findings)


class AskOdds(ServerCommand, Question):
    call: Literal["odds"] = "odds"
    bulky = True
    host: str = ""

    async def run(self, request: Request) -> Findings:
        host = host_of(request)
        if self.solve:  # It takes much memory, and leaves a file on this machine.
            host.service.require_host(self.host)
        return FINDINGS.validate_python(await host.lab.ask(self.model_dump(include={*Question.model_fields})))
