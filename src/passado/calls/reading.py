"""Calls that look at a duel or a scene and change nothing."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Literal

from pydantic import Field

from passado.analysis.review import Review, review
from passado.calls.forms import RulesCard, card_of
from passado.core.setup import Setup
from passado.engine.bots import untuned_notice
from passado.engine.referee import replay
from passado.engine.view import View
from passado.formats import duel_files
from passado.match import markdown
from passado.match.commands import InDuel, InScene, Keyed, OtherKeys
from passado.match.jobs import Job, replaying, slowly
from passado.match.match import Match
from passado.match.refusals import RefusedError
from passado.match.scenes.scene import Scene
from passado.match.scenes.views import SceneView, tell, view_of
from passado.match.seating import Caller
from passado.match.service import Service
from passado.match.state import Role
from passado.match.views import Snapshot, snapshot_of, story_of, too_early_to_send
from passado.narration.story import Passage


@dataclass(frozen=True)
class Standing:
    role: Role
    over: bool
    next: int | None
    round: int
    title: str
    rules: str
    fighters: list[str]
    bots: list[str | None]
    winners: tuple[int, ...]
    outcome: str | None
    part_of: str | None


@dataclass(frozen=True)
class Frame(Snapshot):
    hands: list[tuple[str, ...]]
    steps: int


@dataclass(frozen=True)
class Reviewed(Review):
    title: str
    notice: str | None


class Follow(Keyed):
    """Subscribes to a `Snapshot` or a `SceneView` after every change. It is no call, and has no reply."""

    curtain: bool = False  # Behind it, a seat's key sees only what a spectator does.
    also: OtherKeys = Field(default=[])

    def enter(self, service: Service) -> Job[Caller[Match | Scene]]:
        return service.admit(self.find(service), self.key, self.also)

    def run(self, caller: Caller[Match | Scene]) -> "Subscription":
        if isinstance(at := caller.at, Scene):
            return Subscription(caller, lambda: view_of(Caller(at, self.key, self.also)))
        return Subscription(caller, Snapshots(Caller(at, self.key, self.also), self.curtain))


@dataclass(frozen=True)
class Subscription:
    """The host sends `news()` at once, and again whenever `caller.watching` tells it of a change. None is no news."""

    caller: Caller[Match | Scene]
    news: Callable[[], object]


class Snapshots:
    """One viewer's snapshots. Each carries only the part of the story that the viewer does not have yet."""

    def __init__(self, caller: Caller[Match], curtain: bool) -> None:
        self._caller, self._curtain = caller, curtain
        self._told: list[Passage] = []
        self._omitted: int | None = None

    def __call__(self) -> Snapshot:
        match, seat = self._caller.at, self._caller.seat
        view = match.view(None if self._curtain else seat)
        if self._omitted is None or self._omitted >= len(view.story):
            self._omitted = too_early_to_send(view)
        story = story_of(view, match.state.notices, self._omitted)
        # An undo takes passages away.
        known = min(len(story), len(self._told))
        while story[:known] != self._told[:known]:
            known //= 2
        self._told = story
        return snapshot_of(view, match, story, known, self._omitted, self._caller.held)


class ReadStanding(InDuel):
    call: Literal["standing"] = "standing"

    def run(self, caller: Caller[Match]) -> Standing:
        view, setup = caller.at.view(None), caller.at.duel.setup
        return Standing(
            role=caller.role,
            over=view.over,
            next=view.next,
            round=view.round,
            title=setup.heading,
            rules=setup.rules,
            fighters=setup.names,
            bots=[fighter.bot for fighter in setup.fighters],
            winners=view.winners,
            outcome=view.prompt if view.over else None,
            part_of=caller.at.state.part_of,
        )


class ReadRules(InDuel):
    call: Literal["rules"] = "rules"

    def run(self, caller: Caller[Match]) -> RulesCard:
        return card_of(caller.at.duel.setup)


class ReadRecord(InDuel):
    """The duel file."""

    call: Literal["record"] = "record"

    def run(self, caller: Caller[Match]) -> Job[str]:
        duel = caller.at.finished()
        return slowly(duel_files.render, duel.setup, duel.moves)


class ReadFrame(InDuel):
    call: Literal["replay"] = "replay"
    step: int

    def run(self, caller: Caller[Match]) -> Job[Frame]:
        duel = caller.at.finished()
        if not 0 <= self.step <= (steps := len(duel.moves)):
            raise RefusedError("not-found", f"This duel has {steps} moves.")
        view, hands = yield from replaying(duel.moves, laid_open, duel.setup, duel.moves[: self.step])
        omitted = too_early_to_send(view)
        snapshot = snapshot_of(view, caller.at, [*view.story[omitted:]], omitted=omitted)
        return Frame(**vars(snapshot), hands=hands, steps=steps)


def laid_open(setup: Setup, moves: Sequence[str]) -> tuple[View, list[tuple[str, ...]]]:
    referee = replay(setup, moves)
    return referee.open_view(), referee.hands


class ReadReview(InDuel):
    call: Literal["review"] = "review"

    def run(self, caller: Caller[Match]) -> Job[Reviewed]:
        duel = caller.at.finished()
        found = yield from replaying(duel.moves, review, duel.setup, duel.moves)
        return Reviewed(**vars(found), title=duel.setup.heading, notice=untuned_notice(duel.setup))


class ReadStory(InDuel):
    """Markdown, in pieces that each fit a chat message."""

    call: Literal["story"] = "story"

    def run(self, caller: Caller[Match]) -> Job[list[str]]:
        passages = story_of(caller.at.finished().view(), caller.at.state.notices)
        return slowly(markdown.pieces, caller.at.title, passages)


class ReadScene(InScene):
    call: Literal["scene"] = "scene"

    def run(self, caller: Caller[Scene]) -> SceneView:
        return view_of(caller)


class ReadSceneStory(InScene):
    call: Literal["scene-story"] = "scene-story"

    def run(self, caller: Caller[Scene]) -> Job[str]:
        return tell(caller.at)
