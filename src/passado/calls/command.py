"""What every command has, and the kinds of access that one can need. Each one's `run` says what it replies."""

from abc import abstractmethod
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, ClassVar, Literal

from pydantic import Base64Bytes, BaseModel, ConfigDict, Field

from passado.calls.bounds import LONGEST_TEXT, check_file
from passado.match.locking import unlocked
from passado.match.match import Match
from passado.match.refusals import RefusedError, too_large
from passado.match.scenes.scene import Scene
from passado.match.seating import Caller
from passado.match.service import Service


@dataclass(frozen=True)
class Addresses:
    """Where an installed table can be reached."""

    urls: list[str]
    public: bool
    shared: bool
    can_share: bool
    can_go_online: bool
    reopened: bool


@dataclass(frozen=True)
class Sender:
    """Who a call comes from, as far as its transport knows."""

    service: Service
    address: str = ""  # whatever tells senders apart
    is_host: bool = False
    is_guest: bool = True  # not the host, at a table that is open to others
    network: Callable[[], Addresses | None] = lambda: None

    @property
    def may_open(self) -> bool:
        return not self.is_guest or self.service.anyone

    def require_host(self) -> None:
        if not self.is_host:
            reason = "Only the host can do this. Open the host's link, which Passado prints when it starts."
            raise RefusedError("wrong-key", reason)

    def require_may_open(self) -> None:
        if not self.may_open:
            raise RefusedError(
                "no-key",
                "This table is open to others, so send its host's key, as the header Authorization: Bearer KEY. "
                "The key is the end of the host's link, which Passado prints when it starts.",
                plain="Only the host can open a duel or a scene at this table, upload a file or use the lab.",
            )


class Body(BaseModel):
    model_config = ConfigDict(extra="forbid", strict=True, str_max_length=4 * LONGEST_TEXT)


class Command(Body):
    bulky: ClassVar[bool] = False  # It may be as large as a file, and counts as one.
    acts: ClassVar[bool] = False  # It changes something, so it must not be done twice.
    slow: ClassVar[bool] = False  # It may take long, so a server runs it in a thread.

    once: str = Field(default="", max_length=64)  # A page sends the same one with each try of one intention.

    def enter(self, sender: Sender) -> object:
        """Checks the sender's access, and returns what `run` is given."""
        return sender.service

    @abstractmethod
    def run(self, entered: Any, /) -> object:
        """The reply."""

    def perform(self, sender: Sender) -> Any:
        if not (self.acts and self.once):
            return self.run(self.enter(sender))
        call = f"{sender.is_host} {self.model_dump_json()}"
        return sender.service.once.do(call, lambda: self.run(self.enter(sender)))


class Standalone(Command):
    """It needs nothing that the table stores, so all of it runs while other calls go on."""

    slow = True

    def perform(self, sender: Sender) -> Any:
        entered = self.enter(sender)
        with unlocked():
            return self.run(entered)


class Opening(Command):
    """It takes the table's disk or much of its time, so a guest needs the host's leave."""

    bulky = slow = True

    def enter(self, sender: Sender) -> object:
        sender.require_may_open()
        return sender


class Upload(Standalone):
    bulky = True
    name: str
    data: Base64Bytes

    def enter(self, sender: Sender) -> object:
        sender.require_may_open()
        if len(self.data) > (most := sender.service.limits.file_bytes):
            raise too_large(most)
        with unlocked():
            check_file(self.data)
        return sender


class ByHost(Command):
    slow = True

    def enter(self, sender: Sender) -> Service:
        sender.require_host()
        return sender.service


class Addressed(Command):
    """To a duel or a scene alike."""

    of: Literal["duel", "scene"]
    id: str

    def find(self, service: Service) -> Match | Scene:
        return (service.matches if self.of == "duel" else service.scenes).find(self.id)


class Keyed(Addressed):
    key: str

    def enter(self, sender: Sender) -> Caller[Match | Scene]:
        return sender.service.admit(self.find(sender.service), self.key)


class InDuel(Keyed):
    of: Literal["duel"] = "duel"


class InScene(Keyed):
    of: Literal["scene"] = "scene"
