"""What can be asked of a duel or a scene, as typed commands. Each one's `run` says what it replies."""

from abc import abstractmethod
from collections.abc import Generator
from dataclasses import dataclass
from typing import Annotated, Any, ClassVar, Literal

from pydantic import BaseModel, ConfigDict, Field

from passado.formats.setup import read_setup
from passado.match.jobs import Job
from passado.match.match import Match
from passado.match.refusals import RefusedError
from passado.match.scenes.scene import Scene
from passado.match.seating import Caller, Claimed, Holder, Keys
from passado.match.service import Service

Fields = dict[str, Any]  # a set-up, a character or options, as typed: their own readers check them
Side = Annotated[list[int], Field(min_length=1)]


class Body(BaseModel):
    model_config = ConfigDict(extra="forbid", strict=True)


class Command(Body):
    bulky: ClassVar[bool] = False  # It may be as large as a file, and counts as one.

    def enter(self, service: Service) -> object:
        """What `run` is given, or a job that finds it."""
        return service

    @abstractmethod
    def run(self, entered: Any, /) -> object:
        """The reply, or a job that makes it."""

    def perform(self, service: Service) -> Job[Any]:
        entered = yield from as_job(self.enter(service))
        return (yield from as_job(self.run(entered)))


def as_job(value: object) -> Job[Any]:
    return (yield from value) if isinstance(value, Generator) else value


class Addressed(Command):
    """To a duel or a scene alike."""

    of: Literal["duel", "scene"]
    id: str

    def find(self, service: Service) -> Job[Match | Scene]:
        return (service.matches if self.of == "duel" else service.scenes).find(self.id)


class Invited(Addressed):
    invite: str

    def enter(self, service: Service) -> Job[Match | Scene]:
        return self.find(service)


class Keyed(Addressed):
    key: str

    def enter(self, service: Service) -> Job[Caller[Match | Scene]]:
        return service.admit(self.find(service), self.key)


class InDuel(Keyed):
    of: Literal["duel"] = "duel"


class InScene(Keyed):
    of: Literal["scene"] = "scene"


@dataclass(frozen=True)
class Invitation:
    title: str
    name: str


@dataclass(frozen=True)
class HintGiven:
    move: str
    text: str


class ReadInvitation(Invited):
    """Say what an invitation is to, without spending it."""

    call: Literal["invitation"] = "invitation"

    def run(self, at: Match | Scene) -> Invitation:
        return Invitation(at.title, at.name(at.invited_seat(self.invite)))


class Claim(Invited):
    call: Literal["claim"] = "claim"

    def run(self, at: Match | Scene) -> Job[Claimed]:
        return at.claim(self.invite)


class ListKeys(Keyed):
    call: Literal["keys"] = "keys"

    def run(self, caller: Caller[Match | Scene]) -> Keys:
        return caller.as_gm().keys_for(self.key)


class Reseat(Keyed):
    call: Literal["reseat"] = "reseat"
    seat: int
    holder: Holder
    bot: str = ""

    def run(self, caller: Caller[Match | Scene]) -> Job[Claimed | None]:
        if isinstance(at := caller.as_gm(), Match):
            at.require_no_scene()
        return at.reseat(self.seat, self.holder, self.bot, self.key)


class Delete(Addressed):
    call: Literal["delete"] = "delete"
    key: str

    def run(self, service: Service) -> Job[None]:
        if isinstance(at := (yield from service.admit(self.find(service), self.key)).as_gm(), Scene):
            yield from at.delete()
        else:
            service.matches.delete(at)


class OpenDuel(Command):
    call: Literal["open-duel"] = "open-duel"
    bulky = True
    setup: Fields
    moves: list[str]

    def run(self, service: Service) -> Job[Keys]:
        return service.matches.open(read_setup(self.setup), self.moves)


class Play(InDuel):
    call: Literal["move"] = "move"
    move: str
    version: int

    def run(self, caller: Caller[Match]) -> None:
        caller.at.play(self.move, caller.role, self.version)


class AskHint(InDuel):
    call: Literal["hint"] = "hint"
    version: int

    def run(self, caller: Caller[Match]) -> Job[HintGiven]:
        hint = yield from caller.at.hint(caller.role, self.version)
        return HintGiven(hint.move, str(hint))


class AllowHints(InDuel):
    call: Literal["allow-hints"] = "allow-hints"
    allowed: bool

    def run(self, caller: Caller[Match]) -> Job[None]:
        return caller.as_gm().allow_hints(self.allowed)


class Undo(InDuel):
    call: Literal["undo"] = "undo"
    version: int

    def run(self, caller: Caller[Match]) -> Job[None]:
        return caller.as_gm().undo(self.version)


class Rematch(Addressed):
    """Replies with the new duel's id."""

    call: Literal["rematch"] = "rematch"
    of: Literal["duel"] = "duel"
    key: str

    def run(self, service: Service) -> Job[str]:
        caller = yield from service.admit(service.matches.find(self.id), self.key)
        if caller.role == "watch":
            raise RefusedError("forbidden", "Spectators cannot call a rematch.")
        return service.matches.rematch(caller.at)


class OpenScene(Command):
    call: Literal["open-scene"] = "open-scene"
    bulky = True
    rules: str
    title: str | None = None
    options: Fields
    fighters: list[Fields]

    def run(self, service: Service) -> Keys:
        return service.scenes.open(self.rules, self.title, self.options, self.fighters)


class AddFighters(InScene):
    call: Literal["add-fighters"] = "add-fighters"
    fighters: list[Fields]

    def run(self, caller: Caller[Scene]) -> None:
        caller.as_gm().add_fighters(self.fighters, self.key)


class SetHurts(InScene):
    call: Literal["set-hurts"] = "set-hurts"
    number: int
    injuries: int
    wounds_taken: int

    def run(self, caller: Caller[Scene]) -> None:
        caller.as_gm().set_hurts(self.number, self.injuries, self.wounds_taken)


class PairOff(InScene):
    call: Literal["pair-off"] = "pair-off"
    duels: list[tuple[Side, Side]] = Field(min_length=1)
    options: Fields

    def run(self, caller: Caller[Scene]) -> None:
        caller.as_gm().pair_off(self.duels, self.options)


class EndScene(InScene):
    call: Literal["end-scene"] = "end-scene"

    def run(self, caller: Caller[Scene]) -> None:
        caller.as_gm().end()
