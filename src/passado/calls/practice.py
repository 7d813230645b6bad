"""Calls that help a player to get better: trying a decision again, and what a duel's mistakes came to."""

from dataclasses import dataclass
from random import Random
from typing import Literal

from passado.analysis.practice import ChoiceVerdict, given_away, verdict
from passado.analysis.redealing import dealt_afresh
from passado.analysis.review import MOST_DECISIONS
from passado.calls.command import Addressed, InDuel, Opening, Sender
from passado.engine.duel import decisions
from passado.match.challenges import lone_player
from passado.match.locking import unlocked
from passado.match.match import Match
from passado.match.refusals import RefusedError
from passado.match.seating import Caller, Keys
from passado.match.state import Retry


@dataclass(frozen=True)
class Retried:
    keys: Keys
    rules: str
    seat: int


@dataclass(frozen=True)
class Measured:
    rules: str
    cost: float | None  # None for a duel that says nothing of how its player does against the computer


class TryAgain(Opening, Addressed):
    """Opens a new duel, just before a decision of a finished one. The computer plays all the other seats."""

    call: Literal["try-again"] = "try-again"
    acts = True
    of: Literal["duel"] = "duel"
    key: str
    move: int  # counting from 1, as a review does

    def run(self, sender: Sender) -> Retried:
        matches, place = sender.service.matches, self.move - 1
        duel = sender.service.admit(matches.find(self.id), self.key).at.finished()
        seats = dict(decisions(duel))
        if duel.setup.real_seats:
            raise RefusedError(
                "conflict", "A duel with real cards cannot be tried again: those hands are not known."
            )
        if (seat := seats.get(place, 0)) < 1 or len(seats) > MOST_DECISIONS:
            raise RefusedError("not-found", "The review has no such decision.")
        bots = {it: duel.setup.bots.get(it, "master") for it in range(1, len(duel.setup.fighters) + 1)}
        setup = duel.setup.with_bots(bots | {seat: None}).model_copy(update={"title": "A second try"})
        with unlocked():
            moves = dealt_afresh(setup, duel.moves[:place], Random())
        retry = Retry(of=self.id, move=self.move, first_try=duel.moves[place])
        return Retried(matches.open_retry(setup, moves, retry, by_guest=sender.is_guest), setup.rules, seat)


class ReadVerdict(InDuel):
    """It speaks of the player's cards, so it is for the key of that seat."""

    call: Literal["verdict"] = "verdict"
    slow = True

    def run(self, caller: Caller[Match]) -> ChoiceVerdict | None:
        duel, retry = caller.at.duel, caller.at.state.retry
        if not (retry and retry.first_try.startswith(f"p{caller.seat} ")):
            raise RefusedError("forbidden", "Only a player who is trying a decision again gets a verdict.")
        with unlocked():
            return verdict(duel.setup, duel.moves, retry.move - 1, retry.first_try)


class MeasureDuel(InDuel):
    call: Literal["given-away"] = "given-away"
    slow = True

    def run(self, caller: Caller[Match]) -> Measured:
        match, duel, seat = caller.at, caller.at.finished(), caller.seat
        was_played = all((at in match.by_bots) != (by == seat) for at, by in decisions(duel))
        if not (seat and seat == lone_player(duel.setup) and was_played) or match.state.retry:
            return Measured(duel.setup.rules, None)
        with unlocked():
            return Measured(duel.setup.rules, given_away(duel.setup, duel.moves, seat))
