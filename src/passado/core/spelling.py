"""What each act is called in a record."""

from passado.core.card_names import LINES
from passado.core.moves import Act

EFFECTS = {
    "nothing": Act.NOTHING,
    "disarm": Act.DISARM,
    "grapple": Act.SEIZE,
    "knock-down": Act.KNOCK_DOWN,
    "knock-back": Act.KNOCK_BACK,
    "run": Act.RUN,
    "reposition": Act.REPOSITION,
}
VERBS = {
    "cuts": Act.CUT,
    "draws": Act.DRAW,
    "discards": Act.DISCARD,
    "attacks": Act.ATTACK,
    "parries": Act.PARRY,
    "presses": Act.PRESS,
    "feints": Act.FEINT,
    "passes": Act.PASS,
    "defends": Act.DEFEND,
    "stop-hits": Act.STOP_HIT,
    "bids": Act.BID,
    "grapples": Act.GRAPPLE,
    "resists": Act.RESIST,
    "recovers": Act.RECOVER,
    "shoots": Act.SHOOT,
    "dodges": Act.DODGE,
    "shows": Act.SHOW,
}
# The verb of each act, and the word that goes with it.
SPELLING: dict[int, tuple[str, str]] = (
    {act: (verb, "") for verb, act in VERBS.items()}
    | {act: ("chooses", effect) for effect, act in EFFECTS.items()}
    | {suit: ("attacks", line) for suit, line in enumerate(LINES)}
)
