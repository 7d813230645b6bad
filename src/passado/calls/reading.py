"""Calls that look at a duel and change nothing."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from passado.analysis.review import Review, review
from passado.calls.command import InDuel
from passado.calls.setups import RulesCard, card_of
from passado.core.setup import Setup
from passado.core.text import counted
from passado.engine.bots import untuned_notice
from passado.engine.referee import replay
from passado.engine.view import View
from passado.formats import duel_files
from passado.match import markdown
from passado.match.locking import unlocked
from passado.match.match import Match
from passado.match.refusals import RefusedError
from passado.match.seating import Caller
from passado.match.state import Role
from passado.match.views import Snapshot, snapshot_of, story_of


@dataclass(frozen=True)
class Standing:
    role: Role
    over: bool
    on_hold: bool
    next: int | None
    round: int
    title: str
    rules: str
    fighters: list[str]
    bots: list[str | None]
    winners: tuple[int, ...]
    outcome: str | None
    part_of: str | None
    rung: int | None


@dataclass(frozen=True)
class Frame(Snapshot):
    hands: list[tuple[str, ...]]
    steps: int


@dataclass(frozen=True)
class Reviewed(Review):
    title: str
    notice: str | None


class ReadStanding(InDuel):
    call: Literal["standing"] = "standing"

    def run(self, caller: Caller[Match]) -> Standing:
        view, setup = caller.at.view(None), caller.at.duel.setup
        return Standing(
            role=caller.role,
            over=view.over,
            on_hold=caller.at.state.on_hold,
            next=view.next,
            round=view.round,
            title=setup.heading,
            rules=setup.rules,
            fighters=setup.names,
            bots=[fighter.bot for fighter in setup.fighters],
            winners=view.winners,
            outcome=view.prompt if view.over else None,
            part_of=caller.at.state.part_of,
            rung=caller.at.rung,
        )


class ReadRules(InDuel):
    call: Literal["rules"] = "rules"

    def run(self, caller: Caller[Match]) -> RulesCard:
        return card_of(caller.at.duel.setup)


class ReadRecord(InDuel):
    """The duel file."""

    call: Literal["record"] = "record"
    slow = True

    def run(self, caller: Caller[Match]) -> str:
        duel = caller.at.finished()
        with unlocked():
            return duel_files.render(duel.setup, duel.moves)


class ReadFrame(InDuel):
    call: Literal["replay"] = "replay"
    slow = True
    step: int

    def run(self, caller: Caller[Match]) -> Frame:
        duel = caller.at.finished()
        if not 0 <= self.step <= (steps := len(duel.moves)):
            raise RefusedError("not-found", f"This duel has {counted(steps, 'move')}.")
        with unlocked():
            view, hands = laid_open(duel.setup, duel.moves[: self.step])
        snapshot = snapshot_of(view, caller.at, [*view.story])
        return Frame(**vars(snapshot), hands=hands, steps=steps)


def laid_open(setup: Setup, moves: Sequence[str]) -> tuple[View, list[tuple[str, ...]]]:
    referee = replay(setup, moves)
    return referee.open_view(), referee.hands


class ReadReview(InDuel):
    call: Literal["review"] = "review"
    slow = True

    def run(self, caller: Caller[Match]) -> Reviewed:
        duel = caller.at.finished()
        with unlocked():
            found = review(duel.setup, duel.moves, caller.at.by_bots)
        return Reviewed(**vars(found), title=duel.setup.heading, notice=untuned_notice(duel.setup))


class ReadStory(InDuel):
    """Markdown, in pieces that each fit a chat message."""

    call: Literal["story"] = "story"
    slow = True

    def run(self, caller: Caller[Match]) -> list[str]:
        passages = story_of(caller.at.finished().view(), caller.at.state.notices)
        title = caller.at.title
        with unlocked():
            return markdown.pieces(title, passages)
