"""What buttons and menus call the moves."""

from passado.core.bits import lowest
from passado.core.card_names import LINES
from passado.core.cards import suit_of
from passado.core.moves import Act, Move
from passado.core.phrases import Phrases, when
from passado.core.spelling import SPELLING
from passado.core.text import counted
from passado.games.falkenstein.rules.state import FightPublic

HINTS: dict[int, Phrases] = {
    Act.STOP_HIT: ("Strike first.", "If that fails, the attack meets your bare skill."),
    Act.RECOVER: ("Spend this turn to take it up again.",),
    Act.DISARM: ("They have only fists until they spend a turn to recover.",),
    Act.SEIZE: ("A contest of physique, at once.", "A held foe can only struggle."),
    Act.KNOCK_DOWN: ("They lose their next turn.",),
    Act.KNOCK_BACK: ("They throw in their hand, and the round ends.",),
    Act.RUN: ("Leave the fight.",),
    Act.REPOSITION: ("End the round and any hold of yours, and test the initiative again.",),
}


def deed(move: Move, foe: str = "") -> str:
    if move.act <= Act.MIDDLE:
        return f"Attack{foe} {LINES[move.act]}"
    if move.act == Act.STOP_HIT:
        return f"Stop hit {LINES[suit_of(lowest(move.cards))]}"
    if move.act == Act.RECOVER:
        return "Recover your weapon"
    word = (SPELLING[move.act][1] or Act(move.act).name).replace("-", " ").capitalize()
    answers_bare = not move.cards and move.act in (Act.DEFEND, Act.RESIST, Act.DODGE)
    return f"{word}{foe}{when(answers_bare, ' with no card')}"


def label(move: Move, foe: str) -> Phrases:
    return (deed(move, foe) + when(move.cards, " with"),)


def hint(public: FightPublic, act: int) -> Phrases:
    side = public.fighters[public.seat]
    if act == Act.SHOOT and side.has_gun:
        how = (
            "Both cut their decks." if public.house.guns_from_deck else "Clubs and jokers count their value."
        )
        return f"{counted(side.shots, 'shot')} left.", how
    return HINTS.get(act, ())
