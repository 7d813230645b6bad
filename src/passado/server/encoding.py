"""JSON, as the server sends it."""

from collections.abc import Callable
from functools import cache
from typing import Any

from pydantic import TypeAdapter
from pydantic_core import to_json
from starlette.responses import Response

adapter_of: Callable[[type], TypeAdapter[Any]] = cache(TypeAdapter)


def as_json(value: object, status: int = 200) -> Response:
    return Response(to_json(value), status, media_type="application/json")


def as_text(message: object) -> str:
    """For what is sent after every move. Going by its type takes half as long as looking at each value."""
    return adapter_of(type(message)).dump_json(message).decode()
