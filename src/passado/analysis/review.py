"""A duel gone over afterwards: how the chances swung, and what was luck and what was a mistake."""

from collections.abc import Collection, Sequence
from copy import copy
from dataclasses import dataclass
from typing import Final

from passado.analysis.summary import NotedHabit, Swing, Watcher, tell_turn, turning_point
from passado.core.bits import each, has, lowest
from passado.core.errors import PassadoError
from passado.core.events import Clashed, Ended, Ruled
from passado.core.game import Appraisal, Knowledge
from passado.core.moves import Act, Move
from passado.core.percent import estimate
from passado.core.phrases import when
from passado.core.setup import Setup
from passado.engine.duel import is_decision
from passado.engine.referee import Referee, replay
from passado.formats.lines import CheckedMove, Line, RulingLine, SomethingElse, Yield
from passado.narration.story import Entry, party

MOST_DECISIONS: Final = 1000
SOUND: Final = 0.05  # a move that `master` makes this often is part of its mix, and no mistake
SLIGHT: Final = 0.005  # the estimates are no finer than this
UNSEEN: Final = "{} held real cards. No decision can be judged without its hand, so theirs all count as luck."

Chances = tuple[float, ...]  # by seat, judged from what everyone could see


@dataclass(frozen=True)
class Moment:
    move: int  # how many moves had been made
    round: int
    chances: Chances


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
    """How a seat's chance came to change: by `luck` + `gifts` - `mistakes` + `rulings`."""

    name: str
    mistakes: float  # its team's
    gifts: float  # its foes' mistakes
    luck: float  # the rest: cards and guesses
    rulings: float  # and yields and flights, where the duel went on
    entered: bool
    shares: dict[str, float]  # those parts under headings, scaled down where their sizes add up to over 1


@dataclass(frozen=True)
class Team:
    """Allies win together, so one graph serves them all."""

    seat: int  # its first
    name: str


@dataclass(frozen=True)
class Review:
    summary: tuple[str, ...]  # the turning point, and then whoever left or ended the duel
    turned_at: int | None  # the move that settled the turning point's clash
    habits: tuple[NotedHabit, ...]
    teams: tuple[Team, ...]
    moments: tuple[Moment, ...]
    mistakes: tuple[Mistake, ...]  # costliest first
    no_mistakes: str  # what to say where there is none
    unseen: str  # whose decisions could not be judged, if anyone's
    names: tuple[str, ...]
    accounts: tuple[Account, ...]


def review(setup: Setup, moves: Sequence[str], by_bots: Collection[int] | None = None) -> Review:
    """Habits and mistakes are those of people, unless none played.

    `by_bots` has the places in `moves` of the computer's decisions. Without it, the set-up says whose they are.
    """
    entries = replay(setup, moves).entries
    decisions = sum(is_decision(entry.line) for entry in entries)
    if not 0 < decisions <= MOST_DECISIONS:
        raise PassadoError(
            f"a review needs a record of 1 to {MOST_DECISIONS:,} decisions, and this has {decisions:,}"
        )
    seats = {
        at: it.line.seat + 1
        for at, it in enumerate(entries)
        if isinstance(it.line, CheckedMove) and is_decision(it.line)
    }
    by_people = {
        at for at, seat in seats.items() if (seat not in setup.bots if by_bots is None else at not in by_bots)
    }
    reviewer = Reviewer(setup, by_people or seats)
    for entry in entries:
        if not steps_outside(entry.line):
            reviewer.follow(entry)
        elif reviewer.interrupt(entry):
            break
    return reviewer.review()


def steps_outside(line: Line) -> bool:
    """Rulings, yields, flights and turns spent on something else are neither luck nor mistakes."""
    return isinstance(line, RulingLine | SomethingElse | Yield) or (
        isinstance(line, CheckedMove) and line.move.act == Act.RUN
    )


def chances_at(referee: Referee) -> Chances:
    return tuple(referee.game.bots.master.chances(referee.public))


class Reviewer:
    """Goes through one record, in order."""

    def __init__(self, setup: Setup, studied: Collection[int]) -> None:
        self.referee, self.watcher = Referee(setup), Watcher()
        self.public, self.names = self.referee.public, setup.told_names
        self.real = self.referee.real.seats
        self.studied = studied  # the places of the decisions to draw lessons from
        self.moments = [Moment(0, 1, self.chances())]
        self.mistakes: list[Mistake] = []
        self.swings: list[Swing] = []
        self.exits: list[str] = []
        self.ruled = [0.0] * len(self.names)

    def chances(self) -> Chances:
        return chances_at(self.referee)

    def mark(self, round_: int, chances: Chances | None = None) -> None:
        self.moments.append(Moment(len(self.referee.moves), round_, chances or self.chances()))

    def follow(self, entry: Entry) -> None:
        if isinstance(entry.line, CheckedMove) and is_decision(entry.line) and not entry.line.real:
            known = self.referee.knowledge(entry.line.seat)
            appraisal = known.appraise()
            if len(self.referee.moves) in self.studied:
                self.watcher.watch(known, entry.line.move, appraisal)
            self.mistakes += judge(self.referee, entry.line.move, appraisal)
        round_, unruled = self.public.round, self.without_rulings(entry)
        self.referee.enter(entry.line)
        if clashes := [event for event in entry.events if isinstance(event, Clashed)]:
            self.mark(round_, unruled)
            before, after = self.moments[-2:]
            self.swings.append(Swing(after.move, round_, clashes[-1], before.chances, after.chances))
        if unruled:
            self.blame_rulings(unruled, round_)

    def without_rulings(self, entry: Entry) -> Chances | None:
        """Where a move ends a round and rulings were waiting for that: the chances if none had been."""
        if not any(isinstance(event, Ruled) for event in entry.events):
            return None
        twin = copy(self.referee)
        twin.public.waiting_count = 0
        twin.enter(entry.line)
        return chances_at(twin)

    def blame_rulings(self, before: Chances, round_: int) -> None:
        if (after := self.chances()) != before:
            self.ruled = [it + new - old for it, new, old in zip(self.ruled, after, before, strict=True)]
            self.mark(round_)

    def interrupt(self, entry: Entry) -> bool:
        """Whether this ends the duel, in which case the graph stops short of it."""
        line, before, round_ = entry.line, self.chances(), self.public.round
        ends = any(isinstance(event, Ended) for event in entry.events)
        if isinstance(line, CheckedMove | Yield):
            left = (
                f"{self.names[line.seat]} {'yielded' if isinstance(line, Yield) else 'ran'} in round {round_}"
            )
            self.exits.append(f"{left}, with a chance of about {estimate(before[line.seat])}.")
        elif ends:
            self.exits.append(f"The game master's ruling ended the duel in round {round_}.")
        if not ends:
            self.referee.enter(line)
            self.blame_rulings(before, round_)
        return ends

    def review(self) -> Review:
        if len(self.moments) == 1 or self.chances() != self.moments[-1].chances:
            self.mark(self.public.round)
        entered = self.public.entered
        parties = dict.fromkeys(self.public.fighters[seat].allies & entered for seat in each(entered))
        teams = [Team(lowest(seats) + 1, party(self.names, seats)) for seats in parties]
        leader = max(teams, key=lambda team: self.moments[-1].chances[team.seat - 1])
        turn = turning_point(self.swings, leader.seat - 1)
        habits = self.watcher.habits()
        mistakes = [it for it in self.mistakes if it.move - 1 in self.studied]
        return Review(
            summary=(tell_turn(turn, self.swings, leader.seat - 1, self.names, leader.name), *self.exits),
            turned_at=turn.move if turn else None,
            habits=habits,
            teams=tuple(teams),
            moments=tuple(self.moments),
            mistakes=tuple(sorted(mistakes, key=lambda it: -it.cost)),
            no_mistakes=when(not mistakes, self.praise(bool(habits))),
            unseen=when(self.real, UNSEEN.format(party(self.names, self.real))),
            names=tuple(self.referee.names),
            accounts=tuple(self.account(seat, len(teams)) for seat in range(self.public.seats)),
        )

    def praise(self, has_habits: bool) -> str:
        if not self.public.entered & ~self.real:
            return "No decision could be judged."
        if self.real and not has_habits:
            return "No mistake was found among the decisions that could be judged."
        if has_habits:
            return "Each decision was sound by itself. The fault lay in the habit."
        return f"{'Only the computer made' if self.mistakes else 'Nobody made'} a mistake."

    def account(self, seat: int, teams: int) -> Account:
        team, ruled = self.public.fighters[seat].allies, self.ruled[seat]
        own = sum(mistake.cost for mistake in self.mistakes if has(team, mistake.seat - 1))
        # What one team throws away is shared among all the others.
        gifts = (sum(mistake.cost for mistake in self.mistakes) - own) / (teams - 1)
        luck = self.moments[-1].chances[seat] - self.moments[0].chances[seat] + own - gifts - ruled
        parts = {"Luck": luck, "Own mistakes": -own, "Foes' mistakes": gifts}
        parts |= {"Rulings and exits": ruled} if any(self.ruled) else {}
        # Over a long duel each part can add up to more than a whole win, which would read as nonsense.
        whole = max(sum(map(abs, parts.values())), 1)
        shares = {heading: part / whole for heading, part in parts.items()}
        return Account(self.names[seat], own, gifts, luck, ruled, has(self.public.entered, seat), shares)


def judge(referee: Referee, played: Move, appraisal: Appraisal) -> list[Mistake]:
    """The mistake in this decision, if there is one. What came of it plays no part."""
    seat = referee.public.seat
    knowledge = referee.knowledge(seat)
    better, _, best = max((it for it in appraisal if it[1] > 0), key=lambda it: it[2])
    # A pile that is not listed is judged as the listed pile of its size.
    _, chance, win = max(appraisal, key=lambda it: likeness(it[0], played))
    if chance >= SOUND or best - win < SLIGHT:
        return []
    words = knowledge.label(played), knowledge.label(better), why_better(knowledge, played, better)
    return [Mistake(len(referee.moves) + 1, referee.public.round, seat + 1, *words, best - win)]


def why_better(knowledge: Knowledge, played: Move, better: Move) -> str:
    words = knowledge.game.words
    reason = words.reason(knowledge, better)
    if words.contrast and reason == words.reason(knowledge, played):
        return f"{reason} {words.contrast(knowledge, played, better)}".strip()
    return reason


def likeness(move: Move, played: Move) -> tuple[bool, bool, bool, int]:
    same_size = move.cards.bit_count() == played.cards.bit_count()
    return move == played, move[:2] == played[:2], same_size, -move.cards
