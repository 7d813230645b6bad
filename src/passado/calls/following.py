"""Subscriptions: a `Snapshot`, a `SceneView` or a `TableView` at once, and again after every change."""

from collections.abc import Callable
from contextlib import AbstractContextManager
from dataclasses import dataclass, replace
from functools import partial
from typing import Literal

from pydantic import Field

from passado.calls.bounds import OtherKeys
from passado.calls.command import Body, Sender
from passado.calls.table import table_view
from passado.match.listeners import Listener
from passado.match.match import Match
from passado.match.scenes.scene import Scene
from passado.match.scenes.views import view_of
from passado.match.seating import Caller
from passado.match.service import Service
from passado.match.views import Snapshot, snapshot_of, story_of
from passado.narration.story import Passage


@dataclass(frozen=True)
class Subscription:
    """A transport sends `news()` at once, and whenever `watching` calls its listener. None is no news."""

    watching: Callable[[Listener], AbstractContextManager[None]]
    news: Callable[[], object]
    id: str = ""  # of the duel or scene
    by_guest: bool = False  # It counts against the guests' half of the sockets.


def subscription(service: Service, caller: Caller[Match | Scene], news: Callable[[], object]) -> Subscription:
    watching = partial(caller.watching, most=service.limits.viewers_with_one_key)
    return Subscription(watching, news, caller.at.id, caller.at.state.by_guest or caller.role == "watch")


def when_changed(view: Callable[[], object]) -> Callable[[], object]:
    """A view that came a second time would tell that something secret had changed."""
    last = None

    def news() -> object:
        nonlocal last
        last, before = view(), last
        return None if last == before else last

    return news


class Follow(Body):
    of: Literal["duel", "scene", "table"]
    id: str
    key: str
    curtain: bool = False  # Behind it, a seat's key sees only what a spectator does.
    also: OtherKeys = Field(default=[])

    def subscribe(self, sender: Sender) -> Subscription:
        service = sender.service
        if self.of == "table":
            sender.require_host()
            return Subscription(service.store.listening, lambda: table_view(sender))
        if self.of == "scene":
            in_scene = service.admit(service.scenes.find(self.id), self.key, self.also)
            return subscription(service, in_scene, when_changed(lambda: view_of(in_scene)))
        in_duel = service.admit(service.matches.find(self.id), self.key, self.also)
        return subscription(service, in_duel, Snapshots(service, in_duel, self.curtain))


class Snapshots:
    """One viewer's snapshots. Each carries only the part of the story that the viewer does not have yet."""

    def __init__(self, service: Service, caller: Caller[Match], curtain: bool) -> None:
        self._service, self._caller, self._curtain = service, caller, curtain
        self._told: list[Passage] = []

    def __call__(self) -> Snapshot:
        caller = self._caller
        match, seat = caller.at, caller.seat
        view = match.view(None if self._curtain else seat)
        if view.over:  # The page sets this as a headline, and has the instructions apart.
            view = replace(view, prompt=match.view(None).prompt)
        story = story_of(view, match.state.notices)
        # An undo takes passages away.
        known = min(len(story), len(self._told))
        while story[:known] != self._told[:known]:
            known //= 2
        self._told = story
        return snapshot_of(view, match, story, known, caller.held, self._service.links(caller))
