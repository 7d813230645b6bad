"""An outcome as a set-up holds it: a word, or a table of who is hit, whether roles swap, and an edge."""

from collections.abc import Callable
from typing import Annotated, Any, Final

from pydantic import BeforeValidator, ConfigDict, model_serializer

from passado.core.fields import AS_NUMBER, Flag, Section, between, described, one_of, rare
from passado.games.feint.rules.results import MOST_HITS, NAMED, packed, unpacked

OUTCOMES: Final = [
    f"{attack}_{way}" for attack in ("telegraph", "feint") for way in ("wins", "ties", "loses")
]
WORDS: Final = {word: unpacked(result) for word, result in NAMED.items()}
READY: Final[dict[str, Any]] = {
    "A deadly lunge": {"telegraph_wins": {"defender": 2}},
    "Both hit on a tie": {
        name: {"defender": 1, "attacker": 1, "swap": True} for name in ("telegraph_ties", "feint_ties")
    },
    "Momentum": {name: {"defender": 1, "edge": 2} for name in ("telegraph_wins", "feint_wins")},
}
FOR_FORMS: Final[dict[str, Any]] = {"words": WORDS, "ready": READY}

Hits = Annotated[int, between(0, MOST_HITS), AS_NUMBER]
read_word = one_of(*NAMED, also=dict.fromkeys(["hit and swap", "hit_and_swap"], "hit-and-swap"))


class Outcome(Section):
    model_config = ConfigDict(json_schema_extra=FOR_FORMS)

    defender: Hits = described("Hits on the defender", "These are taken first.", default=0)
    attacker: Hits = described("Hits on the attacker", "Unless the duel is over by then.", default=0)
    swap: Flag = described("Roles swap", "The defender takes the offence.", default=False)
    edge: Annotated[int, between(-5, 5), AS_NUMBER] = described(
        "Edge",
        "An edge is added to the next clash of the defender if roles swap, and else of the attacker.",
        default=0,
    )

    @property
    def result(self) -> int:
        return packed(self.defender, self.attacker, self.swap, self.edge)

    @model_serializer(mode="wrap")
    def _as_word_or_table(self, as_table: Callable[["Outcome"], Any]) -> Any:
        """One that has a word is written as that word."""
        return next((word for word, result in NAMED.items() if result == self.result), None) or as_table(self)


def as_table(given: object) -> object:
    return given if isinstance(given, dict | Outcome) else WORDS[str(read_word(given))]


OutcomeField = Annotated[Outcome, BeforeValidator(as_table)]


def outcome(title: str, word: str) -> Any:
    about = "Who is hit, whether roles swap, and any edge on the next clash."
    return rare(title, about, Outcome.model_validate(WORDS[word]), rare_parts=True)
