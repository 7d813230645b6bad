"""A duel gone over afterwards: how the chances swung, and what was luck and what was a mistake."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Final

from passado.core.bits import each, lowest
from passado.core.errors import PassadoError
from passado.core.events import Clashed, Ended
from passado.core.moves import Move
from passado.core.setup import Setup
from passado.engine.duel import is_decision
from passado.engine.referee import Referee, replay
from passado.engine.story import party
from passado.formats.lines import CheckedMove

MOST_DECISIONS: Final = 1000
SOUND: Final = 0.05  # a move that `master` makes this often is part of its mix, and no mistake
SLIGHT: Final = 0.005  # the estimates are no finer than this


@dataclass(frozen=True)
class Moment:
    move: int  # how many moves had been made
    round: int
    chances: tuple[float, ...]  # by seat, judged from what everyone could see


@dataclass(frozen=True)
class Mistake:
    move: int
    round: int
    seat: int
    played: str
    better: str
    reason: str
    cost: float  # in chance of winning, judged from what the seat knew


@dataclass(frozen=True)
class Account:
    """How a seat's chance came to change: by `luck` + `gifts` - `mistakes`."""

    name: str
    mistakes: float  # its team's
    gifts: float  # its foes' mistakes
    luck: float  # the rest: cards, guesses and rulings


@dataclass(frozen=True)
class Team:
    """Allies win together, so one graph serves them all."""

    seat: int  # its first
    name: str


@dataclass(frozen=True)
class Review:
    teams: tuple[Team, ...]
    moments: tuple[Moment, ...]
    mistakes: tuple[Mistake, ...]  # costliest first
    accounts: tuple[Account, ...]


def review(setup: Setup, moves: Sequence[str]) -> Review:
    entries = replay(setup, moves).entries
    decisions = sum(is_decision(entry.line) for entry in entries)
    if not 0 < decisions <= MOST_DECISIONS:
        raise PassadoError(
            f"a review needs a record of 1 to {MOST_DECISIONS:,} decisions, and this has {decisions:,}"
        )
    referee = Referee(setup)
    moments, mistakes = [moment(referee)], []
    for entry in entries:
        if isinstance(entry.line, CheckedMove) and is_decision(entry.line):
            mistakes += judge(referee, entry.line.move)
        round_ = referee.public.round
        # A yield or a ruling that ends the duel is neither luck nor a mistake, so the graph stops short of it.
        if isinstance(entry.line, CheckedMove) or not any(isinstance(event, Ended) for event in entry.events):
            referee.enter(entry.line)
        if entry is entries[-1] or any(isinstance(event, Clashed) for event in entry.events):
            moments.append(Moment(len(referee.moves), round_, moment(referee).chances))
    accounts = (account(referee, seat, moments, mistakes) for seat in range(referee.public.seats))
    return Review(
        teams(referee), tuple(moments), tuple(sorted(mistakes, key=lambda it: -it.cost)), tuple(accounts)
    )


def teams(referee: Referee) -> tuple[Team, ...]:
    parties = dict.fromkeys(fighter.allies for fighter in referee.public.fighters)
    return tuple(Team(lowest(seats) + 1, party(referee.names, seats)) for seats in parties)


def moment(referee: Referee) -> Moment:
    return Moment(
        len(referee.moves), referee.public.round, tuple(referee.game.bots.master.chances(referee.public))
    )


def judge(referee: Referee, played: Move) -> list[Mistake]:
    """The mistake in this decision, if there is one. What came of it plays no part."""
    seat = referee.public.seat
    knowledge = referee.knowledge(seat)
    appraisal = knowledge.appraise()
    better, _, best = max((it for it in appraisal if it[1] > 0), key=lambda it: it[2])
    # A pile that is not listed is judged as the listed pile of its size.
    _, chance, win = max(appraisal, key=lambda it: likeness(it[0], played))
    if chance >= SOUND or best - win < SLIGHT:
        return []
    words = knowledge.label(played), knowledge.label(better), referee.game.words.reason(knowledge, better)
    return [Mistake(len(referee.moves) + 1, referee.public.round, seat + 1, *words, best - win)]


def likeness(move: Move, played: Move) -> tuple[bool, bool, bool, int]:
    same_size = move.cards.bit_count() == played.cards.bit_count()
    return move == played, move[:2] == played[:2], same_size, -move.cards


def account(referee: Referee, seat: int, moments: list[Moment], mistakes: list[Mistake]) -> Account:
    team = each(referee.public.fighters[seat].allies)
    own = sum(mistake.cost for mistake in mistakes if mistake.seat - 1 in team)
    # What one team throws away is shared among all the others.
    gifts = (sum(mistake.cost for mistake in mistakes) - own) / (len(set(referee.setup.teams)) - 1)
    swing = moments[-1].chances[seat] - moments[0].chances[seat]
    return Account(referee.names[seat], own, gifts, swing + own - gifts)
