"""What the worker asks of Python. Text goes in and text comes out, and the worker has the timers."""

from contextlib import ExitStack
from dataclasses import dataclass, field
from pathlib import Path

from pydantic import TypeAdapter
from pydantic_core import to_json

from passado.calls.command import Sender
from passado.calls.entry import Calls, parse
from passado.calls.following import Follow, Subscription
from passado.core.errors import PassadoError
from passado.match.match import Match
from passado.match.refusals import Limits, Rate, refusal_of, too_large
from passado.match.service import Service
from passado.match.store import Store

CALLS = Calls()
FOLLOW = TypeAdapter(Follow)
HOST = ""  # The sender of this browser's own tabs. A guest is known by the id of their connection.


@dataclass
class Viewer:
    subscription: Subscription
    changed: bool = True
    leaving: ExitStack = field(default_factory=ExitStack)

    def notice(self) -> None:
        self.changed = True


class Table:
    def __init__(self, folder: str) -> None:
        limits = Limits()
        self._bots_due: dict[str, Match] = {}
        self._viewers: dict[str, Viewer] = {}
        self._rate = Rate(limits.requests_a_second, "requests")
        self.service = Service(Store(Path(folder), limits), limits, self._note_bot)

    def ask(self, text: str, sender: str) -> str:
        try:
            return as_text(CALLS.answer(self._admit(sender), text.encode(errors="replace")))
        except PassadoError as error:
            return as_text(refusal_of(error))

    def follow(self, name: str, text: str, sender: str) -> str | None:
        """Have `news` tell of a duel, a scene or the table under that name. Returns the refusal, if there is one."""
        limits, data = self.service.limits, text.encode(errors="replace")
        self.unfollow(name)
        try:
            if len(data) > limits.message_bytes:
                raise too_large(limits.message_bytes)
            viewer = Viewer(parse(FOLLOW, data).subscribe(self._admit(sender)))
            viewer.leaving.enter_context(viewer.subscription.watching(viewer.notice))
        except PassadoError as error:
            return as_text(refusal_of(error))
        self._viewers[name] = viewer
        return None

    def unfollow(self, name: str) -> None:
        if viewer := self._viewers.pop(name, None):
            viewer.leaving.close()

    def news(self) -> list[tuple[str, str]]:
        """What to send to each viewer who has not seen the latest change."""
        news = []
        while name := next((name for name, viewer in self._viewers.items() if viewer.changed), None):
            viewer = self._viewers[name]
            viewer.changed = False
            try:
                message = viewer.subscription.news()
            except PassadoError as error:
                message = refusal_of(error)
                self.unfollow(name)  # which is news to the others
            if message is not None:
                news.append((name, as_text(message)))
        return news

    def bots_due(self) -> list[tuple[str, float]]:
        """The duels that wait for `play_bot`, each with the seconds to pause before it."""
        watched = {viewer.subscription.id for viewer in self._viewers.values()}
        return [(id, match.bot_pause if id in watched else 0) for id, match in self._bots_due.items()]

    def play_bot(self, id: str) -> None:
        match = self._bots_due.pop(id)
        try:
            match.play_bot()
        except BaseException:
            self._note_bot(match)  # so that it can be tried again
            raise

    def _admit(self, sender: str) -> Sender:
        """Whoever uses this browser is the host, whatever key their page has."""
        self._rate.spend(sender)
        return Sender(self.service, sender, is_host=sender == HOST, is_guest=sender != HOST)

    def _note_bot(self, match: Match) -> None:
        self._bots_due[match.id] = match


def as_text(message: object) -> str:
    return to_json(message).decode()
