"""What the Falkenstein fight asks of a side. A prompt teaches with it, and a refusal repeats it."""

from passado.core.bits import each, has
from passado.core.card_names import LINES, SUITS, faces
from passado.core.cards import all_of
from passado.core.events import Clash
from passado.core.game import Knowledge
from passado.core.moves import NOBODY, Act
from passado.core.phrases import when
from passado.core.spelling import SPELLING
from passado.core.state import Phase, Trait, is_crowd
from passado.core.text import counted, listing
from passado.games.falkenstein.rules import legal
from passado.games.falkenstein.rules.blows import line_to_defend
from passado.games.falkenstein.rules.clashes import attacker_wins_ties
from passado.games.falkenstein.rules.sides import gun_skill_of
from passado.games.falkenstein.rules.state import Fight, FightPublic, Test, opposite

AS_CLUBS = "A club or a joker counts its value, and any other card 1."


def prompt(known: Knowledge) -> str:
    public, hand = known.public, known.secrets.hand
    if public.phase == Phase.TURN:
        return turn_prompt(known)
    if public.phase in (Phase.DEFENCE, Phase.STOP_HIT):
        return defence_prompt(known)
    if public.phase == Phase.BID:
        return bid_prompt(public)
    if public.phase == Phase.JOKER:
        return f"Your joker lets you choose: {listing(SPELLING[act][1] for act in each(known.acts))}."
    foe = known.names[opposite(public, public.seat)]
    if public.phase == Phase.SEIZE:
        return f"Grapple {foe} {one_card(hand, 'physique')}"
    if public.phase == Phase.RESIST:
        kind = Clash.GRAPPLE if public.fighters[public.attacker].held_by == NOBODY else Clash.ESCAPE
        tie = when(attacker_wins_ties(public.house, kind), ", and wins a tie")
        deed = "grapples with you" if kind == Clash.GRAPPLE else "struggles to break free"
        return f"{foe} {deed}{tie}. Resist {one_card(hand, 'physique')}"
    tie = when(attacker_wins_ties(public.house, Clash.SHOT), ", and a tie hits")
    return f"{foe} shoots at you{tie}. Dodge {one_card(hand, 'athletics')}"


def one_card(hand: int, ability: str) -> str:
    if not hand:
        return f"with {ability} alone, since your hand is empty."
    return f"with {ability} and one card. {AS_CLUBS}"


def bid_prompt(public: FightPublic) -> str:
    if public.house.test == Test.PERCEPTION and not public.fighters[public.seat].abilities[Trait.GUNSLINGER]:
        return "Bid one card for the initiative. A diamond or a joker adds its value to perception, and any other 1."
    if public.house.test == Test.PERCEPTION:
        return (
            "Bid one card for the initiative. A diamond adds its value to perception, a club to gunslinger "
            "and a joker to either; any other card adds 1."
        )
    return "Bid one card for the initiative. It adds its value to your skill."


def turn_prompt(known: Knowledge) -> str:
    public, hand, acts = known.public, known.secrets.hand, known.acts
    side = public.fighters[public.seat]
    if side.down:
        return "You are down, and can only pass, which gets you up."
    if side.held_by != NOBODY:
        holder = known.names[side.held_by]
        return f"{holder} holds you, so you can only grapple to break free, {one_card(hand, 'physique')}"
    if public.house.fight == Fight.GUNFIGHT:
        if public.house.guns_from_deck:
            deed = "Name whom you shoot at" if is_crowd(public) else "Take your shot"
            return f"{deed}. The cards are cut from the decks."
        return f"Shoot {one_card(hand, Trait(gun_skill_of(side)).name.lower())}"
    if acts & legal.LINES:
        text = (
            "Attack with one card: a diamond goes upper, a heart middle and a club lower. Spades only defend."
        )
    else:
        text = f"With {'only spades' if hand else 'no cards'} you see no opening, so pass."
    return f"{text} {other_acts(known)}".strip()


def other_acts(known: Knowledge) -> str:
    side = known.public.fighters[known.public.seat]
    others = {
        Act.SHOOT: f"shoot ({counted(side.shots, 'shot')} left)",
        Act.RECOVER: "recover your weapon",
        Act.GRAPPLE: "grapple",
    }
    instead = [words for act, words in others.items() if has(known.acts, act)]
    return when(instead, f"Or {listing(instead)}.")


def threat(known: Knowledge) -> str:
    public = known.public
    line, foe = line_to_defend(public), opposite(public, public.seat)
    how = "stop-hits" if public.phase == Phase.STOP_HIT else "attacks"
    return f"{known.names[foe]} {how} {LINES[line]} with {counted(public.fighters[foe].cards_laid, 'card')}."


def defence_prompt(known: Knowledge) -> str:
    stop_hit = " Or risk a stop hit with a 2 or a 3." if has(known.acts, Act.STOP_HIT) else ""
    return f"{threat(known)} {defence_rule(known)}{stop_hit}"


def defence_rule(known: Knowledge) -> str:
    line, hand = line_to_defend(known.public), known.secrets.hand
    suit, guards = SUITS[line], listing(faces(known.terms(Act.DEFEND).alone))
    if hand & all_of(line):
        attack = f"{'an' if LINES[line] == 'upper' else 'a'} {LINES[line]} attack"
        spade = when(not known.public.house.strict_spades, ", one spade")
        return f"You hold a {suit}, so {attack} must be met with one {suit}{spade} or a joker: {guards}."
    if not hand:
        return "Your hand is empty, so defend with skill alone."
    if guards:
        return (
            f"You hold no {suit}, so defend with one spade or joker at its value ({guards}), "
            "or with any number of cards but jokers at 1 each."
        )
    return f"You hold no {suit}, spade or joker, so defend with any number of cards at 1 each."
