"""What the feint duel says to a seat with real cards."""

from passado.core.cards import Card
from passado.core.game import Knowledge, RealWords
from passado.core.moves import Act, Move
from passado.core.phrases import when
from passado.core.state import Phase
from passado.core.text import counted
from passado.games.feint.words import prompts
from passado.games.feint.words.labels import parts


def first_hand(size: int) -> str:
    return f"Draw {counted(size, 'card')}."


def prompt(known: Knowledge) -> str:
    if known.public.phase == Phase.CUT:
        return "Cut the deck, name the card, and put it back. The highest goes first."
    has_feint = known.public.phase == Phase.TURN and known.terms(Act.ATTACK).most > 1
    return prompts.prompt(known) + when(has_feint, " Name only the telegraph.")


def card_rule(known: Knowledge, act: int) -> str:
    number = known.terms(act).most
    takes = f"That takes {counted(number, 'card') if number else 'no card'} here"
    return takes + (", and the telegraph must be named." if act == Act.ATTACK else ".")


def wanted(lot: Move, card: Card) -> tuple[str, str]:
    return [*parts(lot.act)][card != lot.first].lower(), ""


WORDS = RealWords(
    first_hand=first_hand,
    upkeep="Spent cards go to a discard pile, to be shuffled when the deck runs out.",
    refill="Draw up to {}.".format,
    prompt=prompt,
    card_rule=card_rule,
    wanted=wanted,
)
