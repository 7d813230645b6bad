"""The one way in for a page's calls, with the same keys and limits whatever carries them."""

import operator
from collections.abc import Generator
from functools import reduce
from types import ModuleType
from typing import Annotated, Any, TypeVar, get_args, get_origin, get_type_hints

from pydantic import Field, TypeAdapter, ValidationError
from pydantic_core import ErrorDetails

from passado.calls import backup, forms, hosting, lab, learning, reading
from passado.core.errors import PassadoError
from passado.match import commands
from passado.match.commands import Command
from passado.match.jobs import finish
from passado.match.refusals import RefusedError, refusal_of, too_large
from passado.match.service import Service

T = TypeVar("T")


class Calls:
    """The commands, told apart by their field `call`. A host may add modules of its own."""

    def __init__(self, *more: ModuleType) -> None:
        modules = (commands, reading, forms, hosting, learning, lab, backup, *more)
        found = (each for module in modules for each in vars(module).values() if isinstance(each, type))
        requests = [each for each in found if issubclass(each, Command) and "call" in each.model_fields]
        self.replies = {request: reply_type(request) for request in requests}
        union: Any = reduce(operator.or_, requests)
        self._adapter = TypeAdapter[Command](Annotated[union, Field(discriminator="call")])

    def read(self, service: Service, data: bytes | str, sender: str) -> Command:
        """`sender` is whatever tells callers apart, such as an address."""
        limits = service.limits
        if len(data) > largest_call(service):
            raise too_large(limits.file_bytes)
        if large := len(data) > limits.message_bytes:
            service.file_rate.spend(sender)
        command = parse(self._adapter, data)
        if large and not command.bulky:
            raise too_large(limits.message_bytes)
        if command.bulky and not large:
            service.file_rate.spend(sender)
        return command

    def answer(self, service: Service, data: bytes | str, sender: str = "") -> object:
        """The reply or a `Refusal`, for a host that has no thread to do slow work in."""
        try:
            return finish(self.read(service, data, sender).perform(service))
        except PassadoError as error:
            return refusal_of(error)


def reply_type(request: type[Command]) -> Any:
    reply = get_type_hints(request.run)["return"]
    return get_args(reply)[-1] if get_origin(reply) is Generator else reply


def largest_call(service: Service) -> int:
    """A file in base 64, with a message around it."""
    return service.limits.file_bytes * 4 // 3 + service.limits.message_bytes


def parse(shape: TypeAdapter[T], data: bytes | str) -> T:
    try:
        return shape.validate_json(data)
    except ValidationError as error:
        faults = error.errors()
        reason = "; ".join(f"{'.'.join(map(str, it['loc'])) or 'body'}: {it['msg']}" for it in faults)
        field = faults[0]["loc"][1:]  # after the call's name
        raise RefusedError("invalid", reason, plain=in_plain_words(faults[0]), field=field) from error


def in_plain_words(fault: ErrorDetails) -> str:
    field = next((part for part in reversed(fault["loc"]) if isinstance(part, str)), None)
    if field in ("id", "key", "invite", "host"):
        return "This link is not whole. Copy all of it, or ask for it again."
    about = f" (“{field.replace('_', ' ')}”)" if field else ""
    return f"The table could not make sense of that{about}. Check it, or reload the page."
