"""Calls that open a duel or change one."""

from dataclasses import dataclass
from typing import Literal

from pydantic import Field

from passado.calls.bounds import Fields, Moves, OtherKeys, Sheet
from passado.calls.command import Addressed, InDuel, Opening, Sender
from passado.calls.rival import memory_in
from passado.formats.characters import read_character
from passado.formats.setup import read_setup
from passado.match.latecomers import Brought, bring
from passado.match.match import Match
from passado.match.refusals import fighter_at
from passado.match.seating import Caller, Holder, Keys, known_bot
from passado.match.service import Service


@dataclass(frozen=True)
class HintGiven:
    move: str
    text: str


class OpenDuel(Opening):
    call: Literal["open-duel"] = "open-duel"
    acts = True
    setup: Fields
    moves: Moves
    memory: Fields | None = None  # for `rival`

    def run(self, sender: Sender) -> Keys:
        setup = read_setup(self.setup, self.moves)
        return sender.service.matches.open(
            setup,
            self.moves,
            by_guest=sender.is_guest,
            memory=memory_in(self.memory) if self.memory else None,
        )


class Play(InDuel):
    call: Literal["move"] = "move"
    acts = True
    move: str
    version: int

    def run(self, caller: Caller[Match]) -> None:
        caller.at.play(self.move, caller.role, self.version)


class TakeBackSlip(InDuel):
    call: Literal["slip"] = "slip"
    acts = slow = True
    version: int

    def run(self, caller: Caller[Match]) -> None:
        caller.at.take_back_slip(caller.role, self.version)


class AskHint(InDuel):
    call: Literal["hint"] = "hint"
    acts = slow = True
    version: int

    def run(self, caller: Caller[Match]) -> HintGiven:
        hint = caller.at.hint(caller.role, self.version)
        return HintGiven(hint.move, str(hint))


class AllowHints(InDuel):
    call: Literal["allow-hints"] = "allow-hints"
    acts = True
    allowed: bool

    def run(self, caller: Caller[Match]) -> None:
        caller.as_gm().allow_hints(self.allowed)


class TakeBack(Addressed):
    call: Literal["undo"] = "undo"
    acts = slow = True
    of: Literal["duel"] = "duel"
    key: str
    version: int

    def run(self, service: Service) -> None:
        service.undo(service.admit(service.matches.find(self.id), self.key).as_gm(), self.version)


class Rematch(Addressed):
    """Calls it or joins it, and replies with its id."""

    call: Literal["rematch"] = "rematch"
    acts = True
    of: Literal["duel"] = "duel"
    key: str
    also: OtherKeys = Field(default=[])
    memory: Fields | None = None

    def enter(self, sender: Sender) -> Sender:
        return sender

    def run(self, sender: Sender) -> str:
        matches = sender.service.matches
        caller = sender.service.admit(matches.find(self.id), self.key, self.also)
        return matches.rematch(
            caller, by_guest=sender.is_guest, memory=memory_in(self.memory) if self.memory else None
        )


class Bring(Addressed):
    """Sends a character into a running duel, and into its scene if it has one."""

    call: Literal["bring"] = "bring"
    acts = slow = True
    of: Literal["duel"] = "duel"
    key: str
    version: int
    fighter: Fields
    beside: int | None
    holder: Holder
    bot: str = ""
    sheet: Sheet = None

    def run(self, service: Service) -> Brought:
        match = (service.admit(service.matches.find(self.id), self.key)).as_gm()
        bot = known_bot(self.bot) if self.holder == "bot" else None
        with fighter_at("fighter"):
            character = read_character(self.fighter | {"bot": bot})
            how = (match, character, self.beside, self.holder, self.key, self.version)
            if match.state.part_of is None:
                return bring(*how)
            scene = service.scenes.find(match.state.part_of)
            return scene.bring(*how, self.sheet)
