"""What routes ask for: the hall, the caller, a body of bounded size."""

from dataclasses import dataclass
from typing import Annotated, TypeVar

from fastapi import Depends, Request
from pydantic import BaseModel, ConfigDict, ValidationError
from starlette.requests import HTTPConnection

from passado.server.guards import address_of
from passado.server.hall import Hall
from passado.server.reach import Reach
from passado.server.refusals import RefusedError
from passado.server.room import Room
from passado.server.sitting import Role


def hall_of(connection: HTTPConnection) -> Hall:
    hall: Hall = connection.app.state.hall
    return hall


def reach_of(connection: HTTPConnection) -> Reach:
    reach: Reach = connection.app.state.reach
    return reach


@dataclass(frozen=True)
class Caller:
    room: Room
    key: str

    @property
    def role(self) -> Role:
        """Looked up each time, because a key can die while a request or a socket is open."""
        return self.room.role_of(self.key)

    @property
    def seat(self) -> int | None:
        return role if isinstance(role := self.role, int) else None


async def admit(hall: Hall, id: str, key: str) -> Caller:
    room = await hall.find(id)
    room.role_of(key)
    hall.key_rate.spend(key)
    return Caller(room, key)


async def _anyone(request: Request, id: str) -> Caller:
    scheme, _, key = request.headers.get("authorization", "").partition(" ")
    if scheme.lower() != "bearer" or not key.strip():
        await hall_of(request).find(id)
        raise RefusedError(401, "Send a key, as the header Authorization: Bearer KEY.")
    return await admit(hall_of(request), id, key.strip())


Anyone = Annotated[Caller, Depends(_anyone)]


async def _game_master(caller: Anyone) -> Caller:
    if caller.role != "gm":
        raise RefusedError(403, "Only the game master can do this.")
    return caller


async def _afterwards(caller: Anyone) -> Caller:
    if not caller.room.duel.over:
        raise RefusedError(409, "The duel is not over yet, and until then its cards stay hidden.")
    return caller


GameMaster = Annotated[Caller, Depends(_game_master)]
Afterwards = Annotated[Caller, Depends(_afterwards)]


class Body(BaseModel):
    model_config = ConfigDict(extra="forbid", strict=True)


B = TypeVar("B", bound=Body)


def parse(shape: type[B], data: bytes | str) -> B:
    try:
        return shape.model_validate_json(data)
    except ValidationError as error:
        faults = (f"{'.'.join(map(str, fault['loc'])) or 'body'}: {fault['msg']}" for fault in error.errors())
        raise RefusedError(422, "; ".join(faults)) from error


async def read_json(request: Request, shape: type[B]) -> B:
    return parse(shape, await _read(request, hall_of(request).limits.message_bytes))


async def read_file(request: Request) -> bytes:
    hall = hall_of(request)
    hall.file_rate.spend(address_of(request))
    return await _read(request, hall.limits.file_bytes)


async def _read(request: Request, most: int) -> bytes:
    data = bytearray()
    async for chunk in request.stream():
        data += chunk
        if len(data) > most:
            size = f"{most >> 20} MB" if most >> 20 else f"{most >> 10} kB"
            raise RefusedError(413, f"That is too large: the limit is {size}.")
    return bytes(data)
