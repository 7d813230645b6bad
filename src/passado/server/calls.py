"""The calls that need a real server, and its place on the network."""

from abc import abstractmethod
from dataclasses import dataclass
from typing import Literal

from fastapi import Request

from passado.match.commands import Command
from passado.server.dependencies import host_of
from passado.server.guards import is_this_machine


@dataclass(frozen=True)
class Addresses:
    urls: list[str]
    public: bool
    shared: bool
    can_share: bool
    can_go_online: bool
    reopened: bool


class ServerCommand(Command):
    """Its `run` is given the HTTP request, and is awaited."""

    @abstractmethod
    async def run(self, request: Request, /) -> object: ...


class ReadNetwork(ServerCommand):
    call: Literal["network"] = "network"
    host: str = ""

    async def run(self, request: Request) -> Addresses:
        network, is_host = host_of(request).network, host_of(request).service.is_host(self.host)
        public = network.public_url is not None
        return Addresses(
            # A guest has an address that works, and no business with this machine's others.
            urls=network.guest_urls() if is_host or public or is_this_machine(request) else [],
            public=public,
            shared=network.shared,
            can_share=is_host and not (network.shared or public),
            can_go_online=is_host and not public,
            reopened=network.reopened,
        )


class Share(ServerCommand):
    call: Literal["share"] = "share"
    host: str

    async def run(self, request: Request) -> None:
        host_of(request).service.require_host(self.host)
        await host_of(request).network.open()


class GoOnline(ServerCommand):
    call: Literal["go-online"] = "go-online"
    host: str

    async def run(self, request: Request) -> None:
        host_of(request).service.require_host(self.host)
        await host_of(request).tunnel.open()
