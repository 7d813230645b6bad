"""The one way in for a page's calls, with the same keys and limits whatever carries them."""

import operator
from functools import reduce
from types import ModuleType
from typing import Annotated, Any, TypeVar, get_type_hints

from pydantic import Field, TypeAdapter, ValidationError
from pydantic_core import ErrorDetails

from passado.calls import (
    backup,
    catalogue,
    challenges,
    characters,
    duels,
    hosting,
    lab,
    learning,
    practice,
    reading,
    rival,
    scenes,
    seats,
    setups,
    table,
)
from passado.calls.bounds import check_parts
from passado.calls.command import Command, Sender
from passado.core.errors import PassadoError
from passado.match.refusals import Kind, RefusedError, refusal_of, too_large

T = TypeVar("T")

MODULES = (
    backup,
    catalogue,
    challenges,
    characters,
    duels,
    hosting,
    lab,
    learning,
    practice,
    reading,
    rival,
    scenes,
    seats,
    setups,
    table,
)
MOST_FAULTS = 20


class Calls:
    """The commands, told apart by their field `call`. A transport may add modules."""

    def __init__(self, *more: ModuleType) -> None:
        found = (
            each for module in (*MODULES, *more) for each in vars(module).values() if isinstance(each, type)
        )
        requests = [each for each in found if issubclass(each, Command) and "call" in each.model_fields]
        self.replies = {request: get_type_hints(request.run)["return"] for request in requests}
        union: Any = reduce(operator.or_, requests)
        self._adapter = TypeAdapter[Command](Annotated[union, Field(discriminator="call")])

    def read(self, sender: Sender, data: bytes) -> Command:
        service = sender.service
        check_size(sender, len(data))
        if large := len(data) > service.limits.message_bytes:
            service.file_rate.spend(sender.address)
            check_parts(data)
        command = parse(self._adapter, data)
        if large and not command.bulky:
            raise too_large(service.limits.message_bytes)
        if command.bulky and not large:
            service.file_rate.spend(sender.address)
        return command

    def answer(self, sender: Sender, data: bytes) -> object:
        """The reply or a `Refusal`, for a transport that has no threads."""
        try:
            return self.read(sender, data).perform(sender)
        except PassadoError as error:
            return refusal_of(error)


def check_size(sender: Sender, size: int) -> None:
    """The largest call is a file in base 64, with a message around it."""
    limits = sender.service.limits
    if size > limits.guest_bytes:
        sender.require_may_open()
    if size > limits.file_bytes * 4 // 3 + limits.message_bytes:
        raise too_large(limits.file_bytes)


def parse(shape: TypeAdapter[T], data: bytes | str) -> T:
    try:
        return shape.validate_json(data)
    except ValidationError as error:
        if error.error_count() > MOST_FAULTS:  # To word each would take long.
            raise RefusedError(
                "invalid", f"That has {error.error_count():,} wrong or unknown fields."
            ) from None
        faults = error.errors(include_input=False)
        reason = "; ".join(f"{'.'.join(map(str, it['loc'])) or 'body'}: {it['msg']}"[:200] for it in faults)
        field = faults[0]["loc"][1:]  # after the call's name
        kind: Kind = "too-large" if faults[0]["type"] == "string_too_long" else "invalid"
        raise RefusedError(kind, reason, plain=in_plain_words(faults[0]), field=field) from None


def in_plain_words(fault: ErrorDetails) -> str:
    field = next(
        (part[:40].replace("_", " ") for part in reversed(fault["loc"]) if isinstance(part, str)), None
    )
    if field in ("id", "key", "invite"):
        return "This link is not whole. Copy all of it, or ask for it again."
    if fault["type"] == "too_long":
        return f"That has too many {field}: the limit is {fault['ctx']['max_length']:,}."
    about = f" (“{field}”)" if field else ""
    return f"The table could not make sense of that{about}. Check it, or reload the page."
