"""What the Falkenstein fight says to a side with real cards. It cannot see the hand, so it gives the whole rule."""

from passado.core.bits import has
from passado.core.card_names import LINES, SUITS
from passado.core.cards import Card
from passado.core.game import Knowledge, RealWords
from passado.core.moves import Act, Move
from passado.core.phrases import when
from passado.core.state import Phase
from passado.core.text import counted
from passado.games.falkenstein.rules import legal
from passado.games.falkenstein.rules.blows import line_to_defend
from passado.games.falkenstein.rules.state import FightPublic
from passado.games.falkenstein.words import prompts
from passado.games.falkenstein.words.refusals import why_no_stop_hit

FORTUNE_HAND = 4
CUTS = {
    Phase.CUT: ("the initiative", "It adds its value to your skill."),
    Phase.SHOT_CUT: ("the shot", prompts.AS_CLUBS),
    Phase.DODGE_CUT: ("the dodge", prompts.AS_CLUBS),
}
NOUNS: dict[int, tuple[str, str]] = {
    Act.DEFEND: ("defence", "A joker lets you choose an effect, even if you are hit."),
    Act.BID: ("bid", ""),
    Act.GRAPPLE: ("grapple", prompts.AS_CLUBS),
    Act.RESIST: ("resistance", prompts.AS_CLUBS),
    Act.SHOOT: ("shot", prompts.AS_CLUBS),
    Act.DODGE: ("dodge", prompts.AS_CLUBS),
}


def first_hand(size: int) -> str:
    if size == FORTUNE_HAND:
        return f"Keep your Fortune hand of {size}."
    if size > FORTUNE_HAND:
        return f"Keep your Fortune hand, and draw up to {size}."
    return f"Keep your Fortune hand, but discard at random down to {size}."


def prompt(known: Knowledge) -> str:
    public = known.public
    if public.phase in CUTS:
        purpose, worth = CUTS[public.phase]
        return f"Cut your deck for {purpose}, name the card, and put it back. {worth}"
    if legal.is_defending(public) and known.secrets.hand:
        return f"{prompts.threat(known)} {defence_rule(public)} {stop_hit_note(known)}".strip()
    if known.acts & legal.LINES:
        return (
            "Lay a card face down, and call its line: a diamond upper, a heart middle, a club lower, a joker any. "
            f"Without the line's suit, a pile counts 1 each. With only spades, pass. {prompts.other_acts(known)}"
        ).strip()
    return prompts.prompt(known)


def defence_rule(public: FightPublic) -> str:
    suit = SUITS[line_to_defend(public)]
    if public.house.strict_spades:
        return (
            f"Lay one {suit} or joker. With no {suit}, one spade will do, or a pile with no joker at 1 each."
        )
    return f"Lay one {suit}, spade or joker. With no {suit}, a pile with no joker will do, at 1 each."


def stop_hit_note(known: Knowledge) -> str:
    public = known.public
    if not has(known.acts, Act.STOP_HIT):
        return (
            "No stop hit is open against a stop hit."
            if public.phase == Phase.STOP_HIT
            else why_no_stop_hit(public)
        )
    strict = when(public.house.strict_stop_hit, f", if you hold no spade and no {SUITS[public.line]}")
    return f"A stop hit is open, with any 2 or 3 but a spade{strict}."


def card_rule(known: Knowledge, act: int) -> str:
    if act == Act.DEFEND:
        return defence_rule(known.public)
    if act == Act.STOP_HIT:
        return f"{why_no_stop_hit(known.public)} It must be named, since its suit is its line."
    if act <= Act.MIDDLE:
        return (
            f"The {LINES[act]} line takes one {SUITS[act]} or joker or, from a hand with no {SUITS[act]}, "
            "cards of the other two lines at 1 each. Spades never attack."
        )
    number = known.terms(act).most
    return f"That takes {counted(number, 'card') if number else 'no card'} here."


def wanted(lot: Move, card: Card) -> tuple[str, str]:
    if lot.act <= Act.MIDDLE:
        return f"{LINES[lot.act]} attack", "A joker lets you choose an effect if it lands, or meets a joker."
    return NOUNS[lot.act]


WORDS = RealWords(
    first_hand=first_hand,
    refill="Shuffle your spent cards back in, and draw up to {}.".format,
    closing="Shuffle your spent cards back in, and go back to a Fortune hand of four.",
    prompt=prompt,
    card_rule=card_rule,
    wanted=wanted,
)
