"""From a typed move to one that the rules accept, or to the reason why they do not."""

from collections.abc import Sequence

from passado.core.bits import bit, count, each, has, lowest
from passado.core.card_names import ANY_JOKER, CODES, LINES, SUITS, faces, shown
from passado.core.cards import JOKERS, NO_CARD, Cards, all_of
from passado.core.errors import IllegalMoveError
from passado.core.moves import NOBODY, Act, Deal, Move, Terms, fits_cards, fits_deal, fits_target
from passado.core.rulings import Objection
from passado.core.state import Phase, Public, Ruling
from passado.core.text import counted, listing
from passado.engine.prompts import awaited, defence_rule, demand
from passado.formats.lines import ParsedMove
from passado.formats.notation import SPELLING
from passado.games.falkenstein.rules.state import FightPublic
from passado.games.feint.rules.state import FeintPublic
from passado.games.registry import Knowledge, game_of

OBJECTIONS = {
    Objection.OUT: "{name} is out of the duel",
    Objection.UNHURT: "{name} has no hit to heal",
    Objection.OTHER_GAME: "that ruling belongs to the other game",
    Objection.NOT_FENCING: "only in a fencing fight can a side be disarmed or unarmed",
    Objection.EMPTY_HANDED: "{name} has no weapon in hand to lose",
    Objection.NO_WEAPON: "{name} has no weapon with wounds to take up",
}
NOT_NOW = {
    Act.DISARM: "A joker disarms only a fencer with a weapon in hand, when it lands or stops a blow by 3.",
    Act.SEIZE: "A joker's grapple needs a blow that landed on a side not already held.",
    Act.RECOVER: "Only a disarmed side recovers, on a turn when it is neither down nor held.",
}


def check_ruling(public: Public, ruling: Ruling, names: Sequence[str]) -> None:
    if objection := game_of(public).objection(public, ruling):
        reason = OBJECTIONS[Objection(objection)].format(name=names[ruling.seat])
        raise IllegalMoveError(f"The ruling is refused: {reason}.")


def check_turn(public: Public, play: ParsedMove, names: Sequence[str]) -> None:
    if not has(public.standing, play.seat):
        raise IllegalMoveError(f"{names[play.seat]} is out of the duel. It is for {awaited(public, names)}.")
    if play.seat != public.seat:
        raise IllegalMoveError(f"It is not {names[play.seat]}'s move: it is for {awaited(public, names)}.")


def cards_of(play: ParsedMove, available: Cards) -> Cards:
    """The cards as a set, where "joker" is whichever one is available."""
    cards = 0
    for card in sorted(play.cards, reverse=True):
        if card == ANY_JOKER:
            card = lowest(JOKERS & available & ~cards or JOKERS & ~cards or JOKERS)
        if has(cards, card):
            raise IllegalMoveError(f"{CODES[card]} is named twice, and there is only one.")
        cards |= bit(card)
    return cards


def checked_deal(public: Public, due: Deal, play: ParsedMove, names: Sequence[str]) -> Move:
    name, verb = names[public.seat], SPELLING[due.act][0]
    owed = counted(count(due.certain) + due.picks, "card")
    if play.act != due.act:
        raise IllegalMoveError(f"It is for {awaited(public, names)}: {name} {verb} {owed} here.")
    cards = cards_of(play, due.pool)
    if fits_deal(due, cards):
        return Move(due.act, NOBODY, cards)
    if count(cards) != count(due.certain) + due.picks:
        raise IllegalMoveError(f"{name} {verb} {owed} here, not {count(cards)}.")
    if stray := cards & ~due.certain & ~due.pool:
        place = f"{name}'s hand" if due.act == Act.DISCARD else "the deck"
        raise IllegalMoveError(f"{name} {verb} from {place}, which does not hold {listing(faces(stray))}.")
    raise IllegalMoveError(f"The deck runs out, so this draw must take all of it: {shown(due.certain)}.")


def checked_decision(knowledge: Knowledge, play: ParsedMove, names: Sequence[str]) -> Move:
    """Judged from the seat's own knowledge, so that no refusal can give away a hidden card."""
    public, hand = knowledge.public, knowledge.secrets.hand
    game = game_of(public)
    if not has(game.acts(public, hand), play.act):
        raise IllegalMoveError(f"{why_not(public, play.act)} {demand(knowledge, names)}")
    terms = game.terms(public, hand, play.act)
    target = checked_target(public, terms, play, names)
    cards = cards_of(play, hand)
    if cards & ~hand:
        held = f"Your hand is {shown(hand)}." if hand else "Your hand is empty."
        raise IllegalMoveError(f"You do not hold {listing(faces(cards & ~hand))}. {held}")
    if not fits_cards(terms, cards):
        raise IllegalMoveError(card_rule(knowledge, play.act, terms, names))
    return Move(play.act, target, cards, play.cards[0] if play.act in (Act.ATTACK, Act.PARRY) else NO_CARD)


def checked_target(public: Public, terms: Terms, play: ParsedMove, names: Sequence[str]) -> int:
    target = lowest(terms.targets) if play.target == NOBODY and public.seats == 2 else play.target
    if not fits_target(terms, target):
        foes = listing(f"p{seat + 1} ({names[seat]})" for seat in each(terms.targets))
        fault = "Name your target" if target == NOBODY else f"{names[target]} cannot be your target"
        raise IllegalMoveError(f"{fault}. This move can be aimed at {foes}.")
    return target


def why_not(public: Public, act: int) -> str:
    if isinstance(public, FightPublic):
        if act == Act.ATTACK and public.phase == Phase.TURN:
            return "An attack calls its line: upper, middle or lower."
        if act == Act.PASS and public.phase == Phase.TURN:
            return "A side that can act may not pass."
        if act == Act.STOP_HIT:
            return why_no_stop_hit(public)
        if act == Act.GRAPPLE and public.phase == Phase.TURN:
            return "A grapple needs a joker or the free_grapple option, and a foe who is not already held."
        if act in NOT_NOW:
            return NOT_NOW[Act(act)]
    if isinstance(public, FeintPublic) and act <= Act.MIDDLE:
        return "The feint duel has no lines of attack."
    return f'"{" ".join(SPELLING[act]).strip()}" is not open to you now.'


def why_no_stop_hit(public: FightPublic) -> str:
    side = public.fighters[public.seat]
    if public.phase != Phase.DEFENCE:
        return "A stop hit answers an attack, and never another stop hit."
    if side.down or side.held_by != NOBODY:
        return "A fighter who is down or held may not stop-hit."
    strict = (
        ", and a hand with no spade and none of the attacked line" if public.house.strict_stop_hit else ""
    )
    return f"A stop hit needs a 2 or 3 of diamonds, hearts or clubs{strict}."


def card_rule(knowledge: Knowledge, act: int, terms: Terms, names: Sequence[str]) -> str:
    public, hand = knowledge.public, knowledge.secrets.hand
    if isinstance(public, FightPublic) and act == Act.DEFEND:
        return defence_rule(public, hand)
    if act <= Act.MIDDLE:
        return attack_rule(act, hand, terms)
    if act == Act.STOP_HIT:
        return f"A stop hit is one 2 or 3 of diamonds, hearts or clubs: {listing(faces(terms.together))}."
    number = counted(terms.most, "card") if terms.most else "no card"
    return f'"{SPELLING[act][0]}" takes {number} here. {demand(knowledge, names)}'


def attack_rule(line: int, hand: Cards, terms: Terms) -> str:
    suit, alone = SUITS[line], listing(faces(terms.alone))
    if hand & all_of(line):
        return f"You hold a {suit}, so the {LINES[line]} line takes one {suit} or a joker: {alone}."
    ways = ["a joker alone"] if terms.alone else []
    ways += [f"one or more of {shown(terms.together)} at 1 each"] if terms.together else []
    return f"You hold no {suit} and spades never attack, so the {LINES[line]} line takes {listing(ways)}."
