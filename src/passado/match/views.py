"""One viewer's snapshot of a duel. Cards come from the seat's view alone, never from the duel."""

from bisect import insort
from collections.abc import Iterable
from dataclasses import dataclass
from datetime import date

from passado.core.setup import Setting
from passado.core.views import FighterView
from passado.engine.choices import Offer
from passado.engine.duel import decisions
from passado.engine.real_hands import Instruction
from passado.engine.view import LaidCards, View
from passado.match.challenges import lone_player
from passado.match.match import Match
from passado.match.results import compared, result_of
from passado.match.seating import Links
from passado.match.state import Notice
from passado.narration.story import Passage


@dataclass(frozen=True, kw_only=True)
class SeatView(FighterView):
    seat: int
    cards_held: int
    bot: str | None
    bot_now: str | None  # differs where a seat has changed hands since the end
    open: bool
    away: bool


@dataclass(frozen=True)
class SharedView:
    """The fields of a `View` that are sent as they are."""

    seat: int | None
    round: int
    over: bool
    winners: tuple[int, ...]
    next: int | None
    turn: int | None
    up_next: int | None
    initiative: int | None
    prize: str
    setting: Setting
    ground: int
    has_lines: bool
    epilogue: str
    prompt: str
    instructions: tuple[Instruction, ...]
    hand: tuple[str, ...]
    offers: tuple[Offer, ...]
    table: tuple[LaidCards, ...]
    waiting: tuple[str, ...]


@dataclass(frozen=True)
class ChallengeView:
    day: date | None  # of a duel of the day
    against_friend: str | None  # how the result compares, once there is one


@dataclass(frozen=True)
class RetryView:
    of: str
    move: int
    chosen: bool


@dataclass(frozen=True)
class Snapshot(SharedView):
    version: int
    on_hold: bool
    slip: int | None  # the seat that may take back the last move
    rematch: str | None
    part_of: str | None
    rung: int | None  # of its game's ladder
    challenge: ChallengeView | None  # It takes no undo, ruling or change of player.
    retry: RetryView | None
    lone_player: int | None  # the seat of the one person who faces the computer
    rules: str
    title: str
    hints: bool
    fighters: list[SeatView]
    held: list[int]  # the seats that the viewer's keys open
    story: list[Passage]
    story_from: int  # how many passages come before these, which the viewer has already
    links: Links | None  # for a game master


def story_of(view: View, notices: Iterable[Notice]) -> list[Passage]:
    story = [*view.story]
    for notice in notices:
        insort(story, Passage(notice.after, "notice", notice.text), key=lambda passage: passage.move)
    return story


def snapshot_of(
    view: View,
    match: Match,
    story: list[Passage],
    story_from: int = 0,
    held: Iterable[int] = (),
    links: Links | None = None,
) -> Snapshot:
    setup, state = match.duel.setup, match.state
    return Snapshot(
        **{name: getattr(view, name) for name in SharedView.__dataclass_fields__},
        version=state.version,
        on_hold=state.on_hold,
        slip=match.slip,
        rematch=state.rematch,
        part_of=state.part_of,
        rung=match.rung,
        challenge=challenge_view(match),
        retry=retry_view(match),
        lone_player=lone_player(setup),
        rules=setup.rules,
        title=setup.heading,
        hints=setup.options.hints,
        fighters=[seat_view(view, match, seat) for seat in range(1, len(view.fighters) + 1)],
        held=[*held],
        story=story[story_from:],
        story_from=story_from,
        links=links,
    )


def challenge_view(match: Match) -> ChallengeView | None:
    duel, challenge = match.duel, match.state.challenge
    if not (challenge and challenge.to_beat and duel.over and (seat := lone_player(duel.setup))):
        return ChallengeView(challenge.day, None) if challenge else None
    own = result_of(duel, seat, match.state.hints_taken)
    return ChallengeView(challenge.day, compared(own, challenge.to_beat))


def retry_view(match: Match) -> RetryView | None:
    if not (retry := match.state.retry):
        return None
    latest = next((place for place, _ in decisions(match.duel)), -1)
    return RetryView(retry.of, retry.move, latest >= retry.move - 1)


def seat_view(view: View, match: Match, seat: int) -> SeatView:
    return SeatView(
        **vars(view.fighters[seat - 1]),
        seat=seat,
        cards_held=view.cards_held[seat - 1],
        bot=match.duel.setup.bots.get(seat),
        bot_now=match.bots_now[seat],
        open=match.seats[seat - 1].open,
        away=match.is_away(seat),
    )
