"""The calls that need a real server: its place on the network, and the lab's process."""

from abc import abstractmethod
from dataclasses import dataclass
from typing import Annotated, Literal
from urllib.parse import urlsplit

from fastapi import Request
from pydantic import Field, TypeAdapter

from passado.match.commands import Command, Fields
from passado.match.refusals import RefusedError
from passado.server.dependencies import host_of
from passado.server.guards import is_this_machine
from passado.server.network import is_loopback


@dataclass(frozen=True)
class Addresses:
    urls: list[str]
    public: bool
    shared: bool
    can_share: bool


@dataclass(frozen=True)
class Axis:
    name: str
    size: int


@dataclass(frozen=True)
class TeamOdds:
    name: str
    chance: float
    interval: tuple[float, float]


@dataclass(frozen=True)
class Point:
    values: list[str]
    teams: list[TeamOdds]
    duels: int
    mean_rounds: float
    bots: list[str]
    undecided: float


@dataclass(frozen=True)
class Sweep:
    axes: list[Axis]
    points: list[Point]
    notes: list[str]


class ServerCommand(Command):
    """Its `run` is given the HTTP request, and is awaited."""

    @abstractmethod
    async def run(self, request: Request, /) -> object: ...


class ReadNetwork(ServerCommand):
    call: Literal["network"] = "network"

    async def run(self, request: Request) -> Addresses:
        network, here = host_of(request).network, is_this_machine(request)
        public = network.public_url is not None
        # A guest has an address that works, and no business with this machine's others.
        urls = network.guest_urls() if here or public else []
        return Addresses(urls, public, network.shared, here and not (network.shared or public))


class Share(ServerCommand):
    call: Literal["share"] = "share"

    async def run(self, request: Request) -> None:
        network, page = host_of(request).network, urlsplit(request.headers.get("origin", "")).hostname
        if network.public_url or not (is_this_machine(request) and is_loopback(page)):
            reason = "Only a browser on the table's own computer can open it to the network."
            raise RefusedError("forbidden", reason)
        if not network.shared:
            await network.open()


class AskOdds(ServerCommand):
    call: Literal["odds"] = "odds"
    bulky = True
    setup: Fields
    moves: list[str]
    vary: Annotated[list[Annotated[str, Field(max_length=200)]], Field(max_length=2)]

    async def run(self, request: Request) -> Sweep:
        answer = await host_of(request).lab.ask(self.model_dump(exclude={"call"}))
        return TypeAdapter(Sweep).validate_python(answer)
