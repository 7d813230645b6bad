"""The page's one way into the lab: JSON in and JSON out, with no threads, NumPy or Numba of its own.

A reply takes a moment. The page repeats its question until the reply is `done`, which works over any transport.
"""

from time import monotonic
from typing import Final

from pydantic import ValidationError
from pydantic_core import to_json

from passado.core.errors import DuelFileError, PassadoError
from passado.lab.page.inquiry import TOO_LONG, Inquiry, Question
from passado.lab.page.replies import Findings
from passado.lab.page.runtime import Runtime

MOST_BYTES: Final = 100_000
MOST_OPEN: Final = 8
FORGOTTEN_SECONDS: Final = 20  # Old figures must not be added to: master may have solved the set-up since.


class Questions:
    """Those that are still being answered."""

    def __init__(self, runtime: Runtime) -> None:
        self._runtime = runtime
        self._open: dict[str, tuple[Inquiry, float]] = {}

    def answer(self, text: str) -> str:
        """`Findings`, or a refusal with its `error` and `kind`."""
        if len(text) > MOST_BYTES:
            return refusal(TOO_LONG, "too-large")
        try:
            return to_json(self._advance(Question.model_validate_json(text))).decode()
        except ValidationError as error:
            return refusal(error.errors()[0]["msg"])
        except PassadoError as error:
            return refusal(error.plain if isinstance(error, DuelFileError) else str(error))

    def _advance(self, question: Question) -> Findings:
        inquiry, asked = self._open.pop(key := question.model_dump_json(), (None, 0))
        if not inquiry or monotonic() - asked > FORGOTTEN_SECONDS:
            inquiry = Inquiry(question, self._runtime)
        findings = inquiry.advance()
        if findings.done < 1:
            self._open = dict([*self._open.items(), (key, (inquiry, monotonic()))][-MOST_OPEN:])
        return findings


def refusal(error: str, kind: str = "invalid") -> str:
    return to_json({"error": error, "kind": kind}).decode()


answer: Final = Questions(Runtime()).answer
