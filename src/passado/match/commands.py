"""What can be asked of a duel or a scene, as typed commands. Each one's `run` says what it replies."""

from abc import abstractmethod
from dataclasses import dataclass
from typing import Annotated, Any, ClassVar, Literal

from pydantic import BaseModel, ConfigDict, Field

from passado.formats.characters import read_character
from passado.formats.setup import read_setup
from passado.match.jobs import Job, as_job
from passado.match.latecomers import Brought, bring
from passado.match.match import Match
from passado.match.refusals import fighter_at
from passado.match.scenes.scene import Scene, Sheet
from passado.match.seating import Caller, Claimed, Holder, Keys, known_bot
from passado.match.service import Service

Fields = dict[str, Any]  # a set-up, a character or options, as typed: their own readers check them
OtherKeys = Annotated[list[str], Field(max_length=50)]  # of the seats that the same device holds
Side = Annotated[list[int], Field(min_length=1)]


class Body(BaseModel):
    model_config = ConfigDict(extra="forbid", strict=True)


class Command(Body):
    bulky: ClassVar[bool] = False  # It may be as large as a file, and counts as one.
    acts: ClassVar[bool] = False  # It changes something, so it must not be done twice.

    once: str = Field(default="", max_length=64)  # A page sends the same one with each try of one intention.

    def enter(self, service: Service) -> object:
        """What `run` is given, or a job that finds it."""
        return service

    @abstractmethod
    def run(self, entered: Any, /) -> object:
        """The reply, or a job that makes it."""

    def perform(self, service: Service) -> Job[Any]:
        job = self._steps(service)
        return service.once.do(self.model_dump_json(), job) if self.acts and self.once else job

    def _steps(self, service: Service) -> Job[Any]:
        entered = yield from as_job(self.enter(service))
        return (yield from as_job(self.run(entered)))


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
        return Invitation(at.title, at.name(at.invited_seat(self.invite, again=True)))


class Claim(Invited):
    call: Literal["claim"] = "claim"
    acts = True

    def run(self, at: Match | Scene) -> Job[Claimed]:
        return at.claim(self.invite, again=True)


class ListKeys(Keyed):
    call: Literal["keys"] = "keys"

    def run(self, caller: Caller[Match | Scene]) -> Keys:
        return caller.as_gm().keys_for(self.key)


class Reseat(Keyed):
    call: Literal["reseat"] = "reseat"
    acts = True
    seat: int
    holder: Holder
    bot: str = ""

    def run(self, caller: Caller[Match | Scene]) -> Job[Claimed | None]:
        if isinstance(at := caller.as_gm(), Match):
            at.require_no_scene()
        return at.reseat(self.seat, self.holder, self.bot, self.key)


class Delete(Addressed):
    call: Literal["delete"] = "delete"
    acts = True
    key: str

    def run(self, service: Service) -> Job[None]:
        if isinstance(at := (yield from service.admit(self.find(service), self.key)).as_gm(), Scene):
            service.scenes.delete(at.id)
        else:
            service.matches.delete(at)


class OpenDuel(Command):
    call: Literal["open-duel"] = "open-duel"
    acts = True
    bulky = True
    setup: Fields
    moves: list[str]

    def run(self, service: Service) -> Job[Keys]:
        return service.matches.open(read_setup(self.setup), self.moves)


class Play(InDuel):
    call: Literal["move"] = "move"
    acts = True
    move: str
    version: int

    def run(self, caller: Caller[Match]) -> None:
        caller.at.play(self.move, caller.role, self.version)


class AskHint(InDuel):
    call: Literal["hint"] = "hint"
    acts = True
    version: int

    def run(self, caller: Caller[Match]) -> Job[HintGiven]:
        hint = yield from caller.at.hint(caller.role, self.version)
        return HintGiven(hint.move, str(hint))


class AllowHints(InDuel):
    call: Literal["allow-hints"] = "allow-hints"
    acts = True
    allowed: bool

    def run(self, caller: Caller[Match]) -> Job[None]:
        return caller.as_gm().allow_hints(self.allowed)


class Undo(InDuel):
    call: Literal["undo"] = "undo"
    acts = True
    version: int

    def run(self, caller: Caller[Match]) -> Job[None]:
        return caller.as_gm().undo(self.version)


class Rematch(Addressed):
    """Calls it or joins it, and replies with its id."""

    call: Literal["rematch"] = "rematch"
    acts = True
    of: Literal["duel"] = "duel"
    key: str
    also: OtherKeys = []

    def run(self, service: Service) -> Job[str]:
        caller = yield from service.admit(service.matches.find(self.id), self.key, self.also)
        return (yield from service.matches.rematch(caller))


class Bring(Addressed):
    """Sends a character into a running duel, and into its scene if it has one."""

    call: Literal["bring"] = "bring"
    acts = True
    of: Literal["duel"] = "duel"
    key: str
    version: int
    fighter: Fields
    beside: int | None
    holder: Holder
    bot: str = ""
    sheet: Sheet = None

    def run(self, service: Service) -> Job[Brought]:
        match = (yield from service.admit(service.matches.find(self.id), self.key)).as_gm()
        bot = known_bot(self.bot) if self.holder == "bot" else None
        with fighter_at("fighter"):
            character = read_character(self.fighter | {"bot": bot})
            how = (match, character, self.beside, self.holder, self.key, self.version)
            if match.state.part_of is None:
                return (yield from bring(*how))
            scene = yield from service.scenes.find(match.state.part_of)
            return (yield from scene.bring(*how, self.sheet))


class OpenScene(Command):
    call: Literal["open-scene"] = "open-scene"
    acts = True
    bulky = True
    rules: str
    title: str | None = None
    options: Fields
    fighters: list[Fields]
    sheets: list[Sheet] = []

    def run(self, service: Service) -> Keys:
        return service.scenes.open(self.rules, self.title, self.options, self.fighters, self.sheets)


class AddFighters(InScene):
    call: Literal["add-fighters"] = "add-fighters"
    acts = True
    bulky = True
    fighters: list[Fields]
    sheets: list[Sheet] = []

    def run(self, caller: Caller[Scene]) -> None:
        caller.as_gm().add_fighters(self.fighters, self.key, self.sheets)


class SendIn(InScene):
    call: Literal["send-in"] = "send-in"
    acts = True
    number: int
    duel: str
    beside: int | None

    def run(self, caller: Caller[Scene]) -> Job[None]:
        return caller.as_gm().send_in(self.number, self.duel, self.beside)


class SetSheet(InScene):
    call: Literal["set-sheet"] = "set-sheet"
    acts = True
    number: int
    sheet: Sheet

    def run(self, caller: Caller[Scene]) -> None:
        caller.as_gm().set_sheet(self.number, self.sheet)


class SetOptions(InScene):
    call: Literal["set-options"] = "set-options"
    acts = True
    options: Fields

    def run(self, caller: Caller[Scene]) -> None:
        caller.as_gm().set_options(self.options)


class SetHurts(InScene):
    call: Literal["set-hurts"] = "set-hurts"
    acts = True
    number: int
    injuries: int
    wounds_taken: int

    def run(self, caller: Caller[Scene]) -> None:
        caller.as_gm().set_hurts(self.number, self.injuries, self.wounds_taken)


class PairOff(InScene):
    call: Literal["pair-off"] = "pair-off"
    acts = True
    duels: list[tuple[Side, Side]] = Field(min_length=1)
    options: Fields

    def run(self, caller: Caller[Scene]) -> None:
        caller.as_gm().pair_off(self.duels, self.options)


class EndScene(InScene):
    call: Literal["end-scene"] = "end-scene"
    acts = True

    def run(self, caller: Caller[Scene]) -> None:
        caller.as_gm().end()
