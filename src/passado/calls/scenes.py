"""Calls that open a scene, direct it or look at it."""

from typing import Annotated, Any, Literal

from pydantic import Field

from passado.calls.bounds import Fields, Numbers, Sheet, at_most
from passado.calls.command import InScene, Opening, Sender
from passado.core.setup import CardsHeld
from passado.match.refusals import Limits
from passado.match.scenes.scene import Scene
from passado.match.scenes.views import SceneView, tell, view_of
from passado.match.seating import Caller, Keys

Fighters = Annotated[list[Fields], at_most(Limits.fighters_of_a_scene)]
Sheets = Annotated[list[Sheet], at_most(Limits.fighters_of_a_scene)]


class OpenScene(Opening):
    call: Literal["open-scene"] = "open-scene"
    acts = True
    rules: str
    title: str | None = None
    options: Fields
    fighters: Fighters
    sheets: Sheets = Field(default=[])

    def run(self, sender: Sender) -> Keys:
        fields = self.rules, self.title, self.options, self.fighters, self.sheets
        return sender.service.scenes.open(*fields, by_guest=sender.is_guest)


class AddFighters(InScene):
    call: Literal["add-fighters"] = "add-fighters"
    acts = True
    bulky = True
    fighters: Fighters
    sheets: Sheets = Field(default=[])

    def run(self, caller: Caller[Scene]) -> list[int]:
        return caller.as_gm().add_fighters(self.fighters, self.key, self.sheets)


class SendIn(InScene):
    call: Literal["send-in"] = "send-in"
    acts = True
    number: int
    duel: str
    beside: int | None

    def run(self, caller: Caller[Scene]) -> None:
        caller.as_gm().send_in(self.number, self.duel, self.beside)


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

    def run(self, caller: Caller[Scene]) -> dict[str, Any]:
        return caller.as_gm().set_options(self.options)


class SetHurts(InScene):
    call: Literal["set-hurts"] = "set-hurts"
    acts = True
    number: int
    injuries: int
    wounds_taken: int

    def run(self, caller: Caller[Scene]) -> None:
        caller.as_gm().set_hurts(self.number, self.injuries, self.wounds_taken)


class SetCards(InScene):
    """By the game master, or by that fighter's own player."""

    call: Literal["set-cards"] = "set-cards"
    acts = True
    number: int
    cards: CardsHeld

    def run(self, caller: Caller[Scene]) -> None:
        (caller.at if caller.role == self.number else caller.as_gm()).set_cards(self.number, self.cards)


class PairOff(InScene):
    call: Literal["pair-off"] = "pair-off"
    acts = True
    bulky = True
    duels: Annotated[list[tuple[Numbers, Numbers]], at_most(Limits.fighters_of_a_scene // 2, 1)]
    options: Fields
    fighters: Fighters = Field(default=[])
    sheets: Sheets = Field(default=[])

    def run(self, caller: Caller[Scene]) -> list[int]:
        return caller.as_gm().pair_off(self.duels, self.options, self.fighters, self.key, self.sheets)


class EndScene(InScene):
    call: Literal["end-scene"] = "end-scene"
    acts = True

    def run(self, caller: Caller[Scene]) -> None:
        caller.as_gm().end()


class ReadScene(InScene):
    call: Literal["scene"] = "scene"

    def run(self, caller: Caller[Scene]) -> SceneView:
        return view_of(caller)


class ReadSceneStory(InScene):
    call: Literal["scene-story"] = "scene-story"

    def run(self, caller: Caller[Scene]) -> str:
        return tell(caller.at)
