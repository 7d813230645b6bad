"""Cards as they are written in files, typed by people and shown in the story."""

from passado.core.bits import each
from passado.core.cards import UNNAMED, Card, Cards
from passado.core.fields import CARD_RANKS

UNKNOWN = ["?"] * 15  # the largest hand
CODES = [rank + suit for rank in CARD_RANKS for suit in "CDHS"] + ["X1", "X2", *UNKNOWN]
FACES = [rank + suit for rank in CARD_RANKS for suit in "♣♦♥♠"] + ["joker", "joker", *UNKNOWN]
SUITS = ("club", "diamond", "heart", "spade")
LINES = ("lower", "upper", "middle")  # by suit
ANY_JOKER = -2

_SYMBOLS = str.maketrans("♣♦♥♠♧♢♡♤", "CDHSCDHS", "\ufe0e\ufe0f")
_CARDS = {code: card for card, code in enumerate(CODES[: UNNAMED + 1])}
_CARDS |= {f"T{suit}": _CARDS[f"10{suit}"] for suit in "CDHS"} | {"JOKER": ANY_JOKER, "🃏": ANY_JOKER}


def read_card(word: str) -> Card | None:
    """The card that a word names: `ANY_JOKER` for "joker", and None for no card."""
    return _CARDS.get(word.upper().translate(_SYMBOLS))


def codes(cards: Cards) -> tuple[str, ...]:
    return tuple(CODES[card] for card in each(cards))


def faces(cards: Cards) -> list[str]:
    return [FACES[card] for card in each(cards)]


def shown(cards: Cards) -> str:
    return " ".join(faces(cards))


def face_of(code: str) -> str:
    return FACES[_CARDS[code]]
