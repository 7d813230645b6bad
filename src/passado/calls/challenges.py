"""Calls that share a duel against the computer, and that open a shared one or the duel of the day."""

from dataclasses import dataclass
from datetime import date
from typing import Literal

from passado.calls.bounds import small
from passado.calls.command import Addressed, Command, Opening, Sender, Standalone
from passado.calls.learning import game_called
from passado.core.errors import PassadoError
from passado.core.looks import Look, look_of
from passado.core.setup import Setting, Setup
from passado.formats import challenge_links
from passado.formats.setup import read_setup
from passado.games import game_of
from passado.match import keys, results
from passado.match.challenges import Offered, duel_of_the_day, lone_player
from passado.match.refusals import RefusedError
from passado.match.seating import Keys
from passado.match.service import Service
from passado.match.state import Challenge


@dataclass(frozen=True)
class Shared:
    lines: list[str]
    result: str
    seed: str | None  # None where the duel cannot be dealt again
    link: str | None  # the parts of its address
    permit: str  # one more part, which lets a guest of this table open it


@dataclass(frozen=True)
class ChallengeCard:
    rules: str
    heading: str
    title: str
    setting: Setting
    looks: list[Look]
    player: str
    foes: list[str]
    to_beat: str | None
    seed: str


@dataclass(frozen=True)
class Accepted:
    keys: Keys
    rules: str
    seat: int
    seed: str
    day: date | None


class ShareDuel(Addressed):
    """The seed leaves the table here alone, once the duel is over."""

    call: Literal["share-duel"] = "share-duel"
    of: Literal["duel"] = "duel"
    key: str

    def run(self, service: Service) -> Shared:
        caller = service.admit(service.matches.find(self.id), self.key)
        duel, state = caller.at.finished(), caller.at.state
        if (seat := caller.seat) is None or seat != lone_player(duel.setup):
            raise RefusedError("forbidden", "Only the player of a duel against the computer can share it.")
        result = results.result_of(duel, seat, state.hints_taken)
        day = state.challenge.day if state.challenge else None
        data = None
        if state.seed:
            offered = Offered(setup=duel.setup.as_dict(), seed=state.seed, day=day, to_beat=result)
            data = challenge_links.pack(offered.model_dump(mode="json", exclude_none=True))
        return Shared(
            results.lines_of(duel, seat, result, day),
            results.in_words(result),
            state.seed,
            data and f"{challenge_links.VERSION}/{data}",
            keys.permit(service.host_key, data or ""),
        )


class WithLink(Command):
    version: str
    data: str
    permit: str = ""

    def enter(self, sender: Sender) -> Sender:
        """A guest may open what this table has shared, and no other."""
        own = keys.permit(sender.service.host_key, self.data)
        if sender.may_open or keys.digest(self.permit) == keys.digest(own):
            return sender
        reason = "This link has been cut or changed, or was not shared from this table. Ask for it again."
        raise RefusedError("forbidden", reason)

    def read(self) -> Offered:
        json = challenge_links.unpack(self.version, self.data)
        try:
            offered = Offered.model_validate_json(json)
            small(offered.setup)
        except ValueError:
            raise PassadoError(challenge_links.NOT_WHOLE) from None
        return offered


class ReadChallenge(WithLink, Standalone):
    call: Literal["read-challenge"] = "read-challenge"

    def run(self, _: Sender) -> ChallengeCard:
        setup, seat = seated(offered := self.read())
        teams = setup.teams
        foes = [at for at in range(setup.starters) if teams[at] != teams[seat - 1]]
        return ChallengeCard(
            rules=setup.rules,
            heading=results.heading_of(game_of(setup).title, offered.day),
            title=setup.heading,
            setting=setup.setting,
            looks=[look_of(setup.names[at], setup.fighters[at].look, at) for at in (seat - 1, foes[0])],
            player=setup.names[seat - 1],
            foes=[setup.names[at] for at in foes],
            to_beat=results.in_words(offered.to_beat) if offered.to_beat else None,
            seed=offered.seed,
        )


class OpenChallenge(WithLink):
    call: Literal["open-challenge"] = "open-challenge"
    acts = bulky = slow = True

    def run(self, sender: Sender) -> Accepted:
        return accept(sender, self.read())


class OpenDuelOfTheDay(Opening):
    """The day is the player's own, wherever the table is."""

    call: Literal["open-daily"] = "open-daily"
    acts = True
    rules: str
    day: date

    def run(self, sender: Sender) -> Accepted:
        return accept(sender, duel_of_the_day(game_called(self.rules), self.day))


def seated(offered: Offered) -> tuple[Setup, int]:
    setup = read_setup(offered.setup)
    if (seat := lone_player(setup)) is None:
        reason = "A challenge is for one player against the computer. A duel between people takes no seed."
        raise RefusedError("invalid", reason)
    return setup, seat


def accept(sender: Sender, offered: Offered) -> Accepted:
    (setup, seat), challenge = seated(offered), Challenge(day=offered.day, to_beat=offered.to_beat)
    opened = sender.service.matches.open_challenge(setup, offered.seed, challenge, by_guest=sender.is_guest)
    return Accepted(opened, setup.rules, seat, offered.seed, offered.day)
