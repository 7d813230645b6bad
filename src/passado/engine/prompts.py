"""What the rules ask of a seat, in words. A prompt teaches with it, and a refusal repeats it."""

from collections.abc import Sequence

from passado.core.bits import each, has
from passado.core.card_names import FACES, LINES, SUITS, faces
from passado.core.cards import all_of
from passado.core.moves import NOBODY, Act
from passado.core.state import Phase, Public
from passado.core.text import counted, listing
from passado.formats.notation import SPELLING
from passado.games.falkenstein.rules import legal as fight
from passado.games.falkenstein.rules.blows import line_to_defend
from passado.games.falkenstein.rules.state import FightPublic, Test, opposite
from passado.games.feint.rules import legal as feint
from passado.games.feint.rules.state import FeintPublic
from passado.games.registry import Knowledge

AWAITED = {
    Phase.CUT: "cut for who goes first",
    Phase.REFILL: "refill the hand",
    Phase.GUARD: "draw up to two cards",
    Phase.FLINCH: "discard a card for the hit",
    Phase.SHOT_CUT: "cut for the shot",
    Phase.DODGE_CUT: "cut for the dodge",
    Phase.TURN: "take a turn",
    Phase.PARRY: "parry",
    Phase.COMMIT: "press or feint",
    Phase.BID: "bid for the initiative",
    Phase.DEFENCE: "defend",
    Phase.STOP_HIT: "defend against the stop hit",
    Phase.JOKER: "choose the joker's effect",
    Phase.SEIZE: "grapple",
    Phase.RESIST: "resist the grapple",
    Phase.DODGE: "dodge",
}
AS_CLUBS = "A club or a joker counts its value, and any other card 1."


def awaited(public: Public, names: Sequence[str]) -> str:
    return f"{names[public.seat]} to {AWAITED[Phase(public.phase)]}"


def demand(knowledge: Knowledge, names: Sequence[str]) -> str:
    """What the seat to move must decide, addressed to that seat."""
    public, hand = knowledge.public, knowledge.secrets.hand
    if isinstance(public, FeintPublic):
        return feint_demand(public, hand, names)
    assert isinstance(public, FightPublic)
    if public.phase == Phase.TURN:
        return turn_demand(public, hand, names)
    if public.phase in (Phase.DEFENCE, Phase.STOP_HIT):
        return defence_demand(public, hand, names)
    if public.phase == Phase.BID:
        return bid_demand(public)
    if public.phase == Phase.JOKER:
        return f"Your joker lets you choose: {listing(SPELLING[act][1] for act in each(public.effects))}."
    foe = names[opposite(public, public.seat)]
    if public.phase == Phase.SEIZE:
        return f"Grapple {foe} {one_card(hand, 'physique')}"
    if public.phase == Phase.RESIST:
        return f"{foe} grapples with you. Resist {one_card(hand, 'physique')}"
    return f"{foe} shoots at you, and a tie hits. Dodge {one_card(hand, 'athletics')}"


def one_card(hand: int, ability: str) -> str:
    if not hand:
        return f"with {ability} alone, since your hand is empty."
    return f"with {ability} and one card. {AS_CLUBS}"


def feint_demand(public: FeintPublic, hand: int, names: Sequence[str]) -> str:
    lone = hand.bit_count() == 1
    if public.phase == Phase.COMMIT:
        return (
            "Press your telegraph against the primary parry, or feint against the counter. "
            "A beaten feint costs you a hit."
        )
    if public.phase == Phase.PARRY:
        threat = f"{names[public.attacker]} telegraphs {FACES[public.telegraph]}."
        if lone:
            return f"{threat} Parry with your one card, which answers either attack."
        return f"{threat} Lay two cards: a parry to equal or beat it, then a counter in case of a feint."
    attack = (
        "You are exhausted: attack with your one card as the telegraph."
        if lone
        else "Attack with two cards: a telegraph, face up, then a feint, face down."
    )
    if has(feint.acts(public, hand), Act.PASS):
        return f"{attack} Or pass, and keep your cards for defence."
    return f"{attack} You open the round, so you may not pass." if public.seats > 2 else attack


def bid_demand(public: FightPublic) -> str:
    if public.house.test == Test.PERCEPTION:
        return (
            "Bid one card for the initiative. A diamond adds its value to perception, a club to gunslinger "
            "and a joker to either; any other card adds 1."
        )
    return "Bid one card for the initiative. It adds its value to your skill."


def turn_demand(public: FightPublic, hand: int, names: Sequence[str]) -> str:
    side, acts = public.fighters[public.seat], fight.acts(public, hand)
    if side.down:
        return "You are down, and can only pass, which gets you up."
    if side.held_by != NOBODY:
        return f"{names[side.held_by]} holds you, so you can only grapple to break free, {one_card(hand, 'physique')}"
    if has(acts, Act.SHOOT):
        if public.house.guns_from_deck:
            return "Name whom you shoot at. The cards are cut from the decks."
        return f"Shoot {one_card(hand, 'skill')}"
    if acts & fight.LINES:
        text = (
            "Attack with one card: a diamond goes upper, a heart middle and a club lower. Spades only defend."
        )
    else:
        text = f"With {'only spades' if hand else 'no cards'} you see no opening, so pass."
    others = {Act.RECOVER: "recover your weapon", Act.GRAPPLE: "grapple"}
    instead = [words for act, words in others.items() if has(acts, act)]
    return f"{text} Or {listing(instead)}." if instead else text


def defence_demand(public: FightPublic, hand: int, names: Sequence[str]) -> str:
    line, foe = line_to_defend(public), opposite(public, public.seat)
    how = "stop-hits" if public.phase == Phase.STOP_HIT else "attacks"
    threat = f"{names[foe]} {how} {LINES[line]} with {counted(public.fighters[foe].cards_laid, 'card')}."
    stop_hit = " Or risk a stop hit with a 2 or a 3." if has(fight.acts(public, hand), Act.STOP_HIT) else ""
    return f"{threat} {defence_rule(public, hand)}{stop_hit}"


def defence_rule(public: FightPublic, hand: int) -> str:
    line = line_to_defend(public)
    suit, guards = SUITS[line], listing(faces(fight.terms(public, hand, Act.DEFEND).alone))
    if hand & all_of(line):
        attack = f"{'an' if LINES[line] == 'upper' else 'a'} {LINES[line]} attack"
        return f"You hold a {suit}, so {attack} must be met with one {suit}, one spade or a joker: {guards}."
    if not hand:
        return "Your hand is empty, so defend with skill alone."
    if guards:
        return (
            f"You hold no {suit}, so defend with one spade or joker at its value ({guards}), "
            "or with any number of cards but jokers at 1 each."
        )
    return f"You hold no {suit}, spade or joker, so defend with any number of cards at 1 each."
