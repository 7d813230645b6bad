"""The rounds of a duel for two, from what one seat has witnessed."""

from collections.abc import Iterator
from typing import Final, NamedTuple

from passado.core.bits import bit, has, lowest
from passado.core.cards import NO_CARD, Card, Cards, Suit, all_of
from passado.core.events import Clash, Clashed
from passado.core.moves import Act, Move, Seat
from passado.core.reading import Past
from passado.games.feint.bots.habits import COURT
from passado.games.feint.bots.master.book import PLACES
from passado.games.feint.rules.events import Reshuffled, Showed

RED: Final = all_of(Suit.DIAMONDS) | all_of(Suit.HEARTS)
CUES: Final = ("red", "court", "behind")


class Round(NamedTuple):
    """What is known of the foe's part in one round."""

    attacks: bool
    size: int  # of the foe's hand
    against: int  # the size of the other
    telegraph: Card
    seen: Cards  # since the last shuffle, and before this round's attack
    is_shuffled: bool  # since the round before
    hand: Cards = 0  # only from a finished record
    first: Card = NO_CARD  # the cards that the foe laid, where they are known
    second: Card = NO_CARD
    feinted: bool = False
    landed: bool = False
    is_hit: bool = False

    @property
    def cues(self) -> tuple[str, ...]:
        """What everyone can see, and a habit may go by."""
        there = has(RED, self.telegraph), has(COURT, self.telegraph), self.size < self.against
        return tuple(cue for cue, is_there in zip(CUES, there, strict=True) if is_there)


def face_up(move: Move) -> Cards:
    return bit(move.first) if move.act == Act.ATTACK else 0


def rounds_in(past: Past, foe: Seat) -> Iterator[Round]:
    """Those that came to a clash, and last the one that is under way. Before its attack, the reader is to make it."""
    hands, sizes, laid, seen, is_shuffled = [0, 0], [0, 0], 0, 0, False
    now = None
    for seat, move, size, events in past:
        if move.act == Act.DRAW:
            if any(isinstance(event, Reshuffled) for event in events):
                seen, is_shuffled = hands[1 - foe], True
            hands[seat], sizes[seat], seen = hands[seat] | move.cards, sizes[seat] + size, seen | move.cards
        elif move.act != Act.CUT:
            if move.act == Act.ATTACK:
                now = Round(
                    seat == foe, sizes[foe], sizes[1 - foe], move.first, seen, is_shuffled, hands[foe]
                )
            if seat == foe and move.act in (Act.ATTACK, Act.PARRY):
                laid = move.cards
            hands[seat], sizes[seat] = hands[seat] & ~move.cards, sizes[seat] - size
        if now and events and (clash := next((it for it in events if isinstance(it, Clashed)), None)):
            shown = sum(event.cards for event in events if isinstance(event, Showed) and event.seat == foe)
            compared = (clash.attack if now.attacks else clash.defence).cards
            if max(now.size, now.against) <= PLACES:  # A ruling can make a hand larger for a while.
                yield ended(now, clash, compared, laid | shown | compared)
            seen, is_shuffled, now = seen | bit(now.telegraph) | compared | shown, False, None
    yield now or Round(False, sizes[foe], sizes[1 - foe], NO_CARD, seen, is_shuffled)


def ended(now: Round, clash: Clashed, compared: Cards, known: Cards) -> Round:
    feinted, unused = clash.kind == Clash.FEINT, known & ~compared
    cards = lowest(compared), lowest(unused if now.size > 1 else compared)
    first, second = cards[::-1] if feinted else cards
    is_hit = (clash.attacker_hits if now.attacks else clash.defender_hits) > 0
    return now._replace(first=first, second=second, feinted=feinted, landed=clash.won, is_hit=is_hit)
