"""From a typed move to one that the rules accept, or to the reason why they do not."""

from collections.abc import Sequence
from copy import deepcopy

from passado.core.bits import bit, count, each, has, lowest
from passado.core.card_names import ANY_JOKER, CODES, faces, shown
from passado.core.cards import JOKERS, NO_CARD, UNNAMED, Cards
from passado.core.errors import IllegalMoveError
from passado.core.game import Game, Knowledge
from passado.core.moves import NOBODY, Act, Deal, Move, Seat, Terms, fits_cards, fits_deal, fits_target
from passado.core.phrases import OBJECTIONS, awaited
from passado.core.rulings import COMMON_RULINGS, Objection
from passado.core.spelling import SPELLING
from passado.core.state import Public, Ruling, RulingKind, Trait, is_crowd
from passado.core.text import counted, listing
from passado.core.turns import turn_to_open
from passado.formats.lines import Line, ParsedMove, RulingLine, SomethingElse


def check_ruling(game: Game, public: Public, ruling: Ruling, names: Sequence[str]) -> None:
    is_foreign = ruling.kind == RulingKind.SETS and Trait(ruling.trait).name.lower() not in game.settable
    if is_foreign or ruling.kind not in COMMON_RULINGS + game.own_rulings:
        raise IllegalMoveError("The ruling is refused: that ruling belongs to the other game.")
    if objection := game.rules.objection(public, ruling):
        reason = OBJECTIONS[Objection(objection)].format(name=names[ruling.seat])
        raise IllegalMoveError(f"The ruling is refused: {reason}.")


def check_not_repeated(game: Game, public: Public, line: Line) -> None:
    """Refuse a ruling that waits already, and could do no more the second time. A record may hold one."""
    if not (isinstance(line, RulingLine) and line.ruling in public.waiting[: public.waiting_count]):
        return
    once = game.rules.after_waiting(public)
    twice = deepcopy(once)
    if not game.rules.objection(once, line.ruling):
        game.rules.enforce(twice, line.ruling)
    if twice == once:
        raise IllegalMoveError(
            "The ruling is refused: it has been made already, and takes effect next round."
        )


def check_entered(public: Public, seat: Seat, names: Sequence[str]) -> None:
    if not has(public.entered, seat):
        raise IllegalMoveError(f"{OBJECTIONS[Objection.IN_RESERVE].format(name=names[seat])}.")


def check_turn(public: Public, play: ParsedMove | SomethingElse, names: Sequence[str]) -> None:
    if not has(public.standing, play.seat):
        raise IllegalMoveError(f"{names[play.seat]} is out of the duel. It is for {awaited(public, names)}.")
    if play.seat != public.seat:
        raise IllegalMoveError(f"It is not {names[play.seat]}'s move: it is for {awaited(public, names)}.")
    if isinstance(play, SomethingElse) and play.seat != turn_to_open(public):
        raise IllegalMoveError(
            f"Only a turn can be spent on something else. It is for {awaited(public, names)}."
        )


def check_kind_of_cards(play: ParsedMove, is_real: bool, name: str) -> None:
    if is_real and play.act in (Act.DRAW, Act.DISCARD):
        raise IllegalMoveError(
            f"{name} holds real cards, whose draws and discards are no moves: leave this out."
        )
    if not is_real and (play.act == Act.SHOW or UNNAMED in play.cards):
        raise IllegalMoveError(
            f'{name}\'s cards are dealt. Only a seat with cards = "real" writes ? or shows.'
        )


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


def checked_decision(known: Knowledge, play: ParsedMove) -> Move:
    """Judged from the seat's own knowledge, so that no refusal can give away a hidden card."""
    words, hand = known.game.words, known.secrets.hand
    if not has(known.acts, play.act):
        raise not_open(known, play.act)
    terms = known.terms(play.act)
    target = checked_target(known.public, terms, play, known.names)
    cards = cards_of(play, hand)
    if cards & ~hand:
        held = f"Your hand is {shown(hand)}." if hand else "Your hand is empty."
        raise IllegalMoveError(f"You do not hold {listing(faces(cards & ~hand))}. {held}")
    if not fits_cards(terms, cards):
        number = counted(terms.most, "card") if terms.most else "no card"
        rule = words.card_rule and words.card_rule(known, play.act)
        raise IllegalMoveError(rule or f'"{SPELLING[play.act][0]}" takes {number} here. {known.prompt}')
    return Move(play.act, target, cards, play.cards[0] if terms.ordered else NO_CARD)


def not_open(known: Knowledge, act: int) -> IllegalMoveError:
    closed = f'"{" ".join(SPELLING[act]).strip()}" is not open to you now.'
    return IllegalMoveError(f"{known.game.words.why_not(known.public, act) or closed} {known.prompt}")


def checked_target(public: Public, terms: Terms, play: ParsedMove, names: Sequence[str]) -> int:
    target = lowest(terms.targets) if play.target == NOBODY and not is_crowd(public) else play.target
    if not fits_target(terms, target):
        foes = listing(f"p{seat + 1} ({names[seat]})" for seat in each(terms.targets))
        fault = "Name your target" if target == NOBODY else f"{names[target]} cannot be your target"
        raise IllegalMoveError(f"{fault}. This move can be aimed at {foes}.")
    return target
