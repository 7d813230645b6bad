"""One exchange: the attack, the parry, the choice and the clash."""

from passado.core.bits import bit, has, lowest
from passado.core.cards import NO_CARD, NO_SUIT, PACK, Card, rank_of, suit_of
from passado.core.endings import fate_of, lives_of
from passado.core.events import Cause, Clash, Clashed, Decider, GainedEdge, Hit, Log, Total, emit, sum_of
from passado.core.initiative import hand_initiative
from passado.core.moves import Move, Seat
from passado.core.showing import must_show
from passado.core.state import Out, Phase, Trait, ask, foes_of, hand_size, is_over, lay
from passado.games.feint.rules.deck import discard_laid, go_out, guard_size
from passado.games.feint.rules.events import Showed
from passado.games.feint.rules.results import edge_of, hits_attacker, hits_defender, result_of, swaps
from passado.games.feint.rules.state import FeintHouse, FeintPublic, FeintSecrets, FeintState


def attack(state: FeintState, move: Move) -> None:
    public = state.public
    lay_pair(state, move)
    public.telegraph, public.target = move.first, move.target
    public.attacks += 1
    target = public.fighters[move.target]
    ask(public, move.target, Phase.GUARD if target.cards_held < guard_size(target) else Phase.PARRY)


def parry(state: FeintState, move: Move) -> None:
    lay_pair(state, move)
    ask(state.public, state.public.attacker, Phase.COMMIT)


def lay_pair(state: FeintState, move: Move) -> None:
    seat = state.public.seat
    lay(state.public.fighters[seat], state.secrets[seat], move.cards)
    state.secrets[seat].first = move.first


def is_exhausted(public: FeintPublic) -> bool:
    """An attacker who laid one card has no feint to choose."""
    return public.fighters[public.attacker].cards_laid == 1


def card_for(secrets: FeintSecrets, feinted: bool) -> Card:
    """The laid card that gets compared. A lone card serves for either attack."""
    second = secrets.laid & ~bit(secrets.first)
    return lowest(second) if feinted and second else secrets.first


def total_of(public: FeintPublic, seat: Seat, card: Card) -> Total:
    fencer = public.fighters[seat]
    worth = public.house.values[rank_of(card)]
    bonus = fencer.suit_bonus[suit_of(card)] + fencer.rank_bonus[rank_of(card)]
    return Total(seat, Trait.SKILL, fencer.skill, bit(card), worth, bonus, fencer.grant)


def strength_of(public: FeintPublic, seat: Seat, card: Card) -> int:
    return strength(public.house, sum_of(total_of(public, seat, card)), suit_of(card))


def strength(house: FeintHouse, total: int, suit: int) -> int:
    """A number to compare cards by: the total first, then the suit where suits break ties."""
    return total * 4 + house.suit_strength[suit]


def clash(state: FeintState, feinted: bool, log: Log) -> None:
    public = state.public
    attacker, target = public.attacker, public.target
    thrust, answer = card_for(state.secrets[attacker], feinted), card_for(state.secrets[target], feinted)
    if must_show(attacker, bit(thrust), log) or must_show(target, bit(answer), log):
        return
    margin = strength_of(public, attacker, thrust) - strength_of(public, target, answer)
    result = result_of(public.house, feinted, margin)
    dealt, taken = hits_of(public, attacker, target, result)
    kind = Clash.FEINT if feinted else Clash.TELEGRAPH
    one, other = total_of(public, attacker, thrust), total_of(public, target, answer)
    decider = Decider.TIE if margin == 0 else Decider.SUIT if sum_of(one) == sum_of(other) else Decider.TOTALS
    emit(log, Clashed(kind, NO_SUIT, one, other, margin > 0, decider, dealt, taken, attacker))
    turn_up(state, attacker, thrust, log)
    turn_up(state, target, answer, log)
    clear_exchange(state)
    # In a duel for two every attack opens its round, so this is also the swap of roles.
    if swaps(result) and public.attacks == 1:
        hand_initiative(public, target, Cause.RULE if margin > 0 else Cause.PARRY, log)
    if dealt:
        hit(state, target, dealt, log)
    if taken:
        hit(state, attacker, taken, log)
    if edge_of(result):
        give_edge(public, target if swaps(result) else attacker, edge_of(result), log)


def hits_of(public: FeintPublic, attacker: Seat, target: Seat, result: int) -> tuple[int, int]:
    """On the defender and on the attacker. Nobody takes one once out, or once the duel is over."""
    dealt, taken = hits_defender(result), hits_attacker(result)
    if dealt + taken <= 1:
        return dealt, taken
    lives = lives_of(public, public.fighters[target])
    if dealt >= lives and foes_of(public, attacker) == bit(target):
        return lives, 0
    return min(dealt, lives), min(taken, lives_of(public, public.fighters[attacker]))


def give_edge(public: FeintPublic, seat: Seat, edge: int, log: Log) -> None:
    if has(public.standing, seat) and not is_over(public):
        public.fighters[seat].grant += edge
        emit(log, GainedEdge(seat, edge))


def turn_up(state: FeintState, seat: Seat, card: Card, log: Log) -> None:
    public = state.public
    public.fighters[seat].grant = 0
    public.shown |= bit(card)
    if public.house.show_unused:
        seen = bit(card) | bit(public.telegraph if seat == public.attacker else card)
        unused = state.secrets[seat].laid & PACK & ~seen
        if unused:
            public.shown |= unused
            emit(log, Showed(seat, unused))


def clear_exchange(state: FeintState) -> None:
    public = state.public
    discard_laid(state, public.attacker)
    discard_laid(state, public.target)
    public.shown |= bit(public.telegraph)
    public.telegraph = NO_CARD
    public.phase = Phase.TURN_OVER


def hit(state: FeintState, seat: Seat, hits: int, log: Log) -> None:
    fighter = state.public.fighters[seat]
    fighter.hits += hits
    emit(log, Hit(seat, hand_size(fighter), False))
    fate = fate_of(state.public, seat)
    if fate != Out.NO:
        go_out(state, seat, fate, log)
    else:
        fighter.discards_owed = min(hits, fighter.cards_held)
        if state.public.phase != Phase.FLINCH:  # The defender discards first.
            ask_for_discard(state.public, seat)


def ask_for_discard(public: FeintPublic, seat: Seat) -> bool:
    """Ask this fighter, if they owe one."""
    owes = public.fighters[seat].discards_owed > 0
    if owes:
        ask(public, seat, Phase.FLINCH)
    return owes
