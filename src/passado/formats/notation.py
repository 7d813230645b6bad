"""The lines of a record: reading them as people type them, and writing the clean form."""

import re
from collections.abc import Iterator, Sequence
from typing import Final

from passado.core.card_names import CODES, LINES, read_card
from passado.core.cards import Card
from passado.core.errors import MalformedMoveError
from passado.core.legal import in_order
from passado.core.moves import NOBODY, Act, Move, Seat
from passado.core.spelling import EFFECTS, SPELLING, VERBS
from passado.core.state import Public, Ruling, RulingKind, is_crowd
from passado.core.text import advice, quote, tidy
from passado.formats.lines import (
    GM,
    CheckedMove,
    Line,
    ParsedLine,
    ParsedMove,
    RulingLine,
    Saying,
    SomethingElse,
    Yield,
)
from passado.formats.rulings import LONGEST_SAYING, RULINGS, nothing_more, read_terms, spoken, write_ruling

LONGEST_LINE: Final = 2000

AIMED = (Act.ATTACK, Act.GRAPPLE, Act.SHOOT)
FIGHTERS_VERBS = [*VERBS, "chooses", "acts", "yields", "says"]


class Notation:
    """Reads and writes the lines of a duel between these fighters."""

    def __init__(self, names: Sequence[str], public: Public) -> None:
        self.public = public  # Moves name their targets only once there is a crowd.
        self.seats = {f"p{seat + 1}": seat for seat in range(len(names))}
        named = [(name.casefold().split(), seat) for seat, name in enumerate(names)]
        self.names = sorted(named, key=lambda pair: -len(pair[0]))

    def read(self, text: str, speaker: Seat | None = None) -> ParsedLine:
        """Given a `speaker`, a line may begin with its verb."""
        words = tidy(text).split()
        if not words:
            raise MalformedMoveError("the move is empty")
        if sum(map(len, words)) > LONGEST_LINE:
            raise MalformedMoveError(
                f"the move is too long: even `says` takes only {LONGEST_SAYING} characters"
            )
        readings = [(GM, words[1:])] if words[0].casefold() == "gm" else []
        readings += self._fighters_at(words)
        readings += [] if speaker is None else [(speaker, words)]
        for seat, rest in readings:
            if rest and (verb := hyphenated(rest[0])) in verbs_of(seat):
                return self._read_rest(seat, verb, rest[1:])
        if not readings:
            raise self._nobody(words, "gm")
        seat, rest = readings[0]
        if not rest:
            raise MalformedMoveError(f"{quote(text)} does not say what they do")
        if hyphenated(rest[0]) in verbs_of(NOBODY if seat == GM else GM):
            owner = "a fighter, such as p1," if seat == GM else "the game master, gm,"
            raise MalformedMoveError(f"only {owner} {hyphenated(rest[0])}")
        raise MalformedMoveError(f"{quote(rest[0])} is not a move: {advice(rest[0], verbs_of(seat))}")

    def _fighters_at(self, words: list[str]) -> Iterator[tuple[Seat, list[str]]]:
        """Each fighter whom these words could begin with, and the words left over."""
        folded = [word.casefold() for word in words]
        if folded and folded[0] in self.seats:
            yield self.seats[folded[0]], words[1:]
        for name, seat in self.names:
            if folded[: len(name)] == name:
                yield seat, words[len(name) :]

    def _nobody(self, words: list[str], *also: str) -> MalformedMoveError:
        known = [*self.seats, *also, *(" ".join(name) for name, _ in self.names)]
        if not words:
            return MalformedMoveError(f"a fighter must be named: {advice('', self.seats)}")
        return MalformedMoveError(f"{quote(words[0])} is nobody in this duel: {advice(words[0], known)}")

    def _read_rest(self, seat: Seat, verb: str, words: list[str]) -> ParsedLine:
        if verb == "says":
            return Saying(seat, spoken(words, "says"))
        if seat == GM:
            return self._read_ruling(RULINGS[verb], words)
        if verb == "acts":
            return SomethingElse(seat, spoken(words, "acts") if words else "")
        if verb == "yields":
            nothing_more(words)
            return Yield(seat)
        if verb == "chooses":
            effect = hyphenated("-".join(words))
            if effect not in EFFECTS:
                raise MalformedMoveError(f"{quote(effect)} is no joker's effect: {advice(effect, EFFECTS)}")
            return ParsedMove(seat, EFFECTS[effect], NOBODY, ())
        return self._read_play(seat, VERBS[verb], words)

    def _read_play(self, seat: Seat, act: int, words: list[str]) -> ParsedMove:
        # A name can look like a line or a card, so each reading is tried, the clean form's first.
        aimed = list(self._fighters_at(words)) if act in AIMED else []
        readings = [*aimed, (NOBODY, words)] if is_crowd(self.public) else [(NOBODY, words), *aimed]
        errors = {}
        for target, rest in readings:
            line = rest[0].casefold() if act == Act.ATTACK and rest else ""
            try:
                if line in LINES:
                    return ParsedMove(seat, LINES.index(line), target, read_cards(rest[1:]))
                return ParsedMove(seat, act, target, read_cards(rest))
            except MalformedMoveError as error:
                errors[len(rest)] = error
        raise errors[min(errors)]

    def _read_ruling(self, kind: RulingKind, words: list[str]) -> RulingLine:
        if kind == RulingKind.ENDS and not words:
            return RulingLine(Ruling(kind))
        error = self._nobody(words)
        for seat, rest in self._fighters_at(words):
            try:
                return read_terms(kind, seat, rest)
            except MalformedMoveError as refusal:
                error = refusal
        raise error

    def write(self, line: Line) -> str:
        match line:
            case CheckedMove(seat, move):
                return write_move(seat, move, self.public)
            case Saying(seat, words):
                return f"{'gm' if seat == GM else f'p{seat + 1}'} says {words}"
            case SomethingElse(seat, words):
                return f"p{seat + 1} acts {words}".rstrip()
            case Yield(seat):
                return f"p{seat + 1} yields"
        return f"gm {write_ruling(line.ruling)} {line.reason}".rstrip()


def write_move(seat: Seat, move: Move, public: Public) -> str:
    verb, word = SPELLING[move.act]
    target = f"p{move.target + 1}" if move.target != NOBODY and is_crowd(public) else ""
    cards = (CODES[card] for card in in_order(move.cards, move.first))
    return " ".join(filter(None, [f"p{seat + 1}", verb, target, word, *cards]))


def verbs_of(seat: Seat) -> list[str]:
    return [*RULINGS, "says"] if seat == GM else FIGHTERS_VERBS


def hyphenated(word: str) -> str:
    return re.sub("[_‐‑–]", "-", word.casefold()).replace("favors", "favours")


def read_cards(words: list[str]) -> tuple[Card, ...]:
    cards = []
    for word in " ".join(words).replace(",", " ").split():
        if (card := read_card(word)) is None:
            lines = ", and the lines are upper, middle and lower" if word.isalpha() and len(word) > 2 else ""
            raise MalformedMoveError(
                f"{quote(word)} is not a card: write them like 7C, 10D, QH or joker{lines}"
            )
        cards.append(card)
    return tuple(cards)
