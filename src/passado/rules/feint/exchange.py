"""One exchange: the attack, the parry, the choice and the clash."""

from passado.rules.bits import bit, lowest
from passado.rules.cards import NO_CARD, NO_SUIT, Card, rank_of, suit_of
from passado.rules.endings import fate_of
from passado.rules.events import Cause, Clash, Clashed, Hit, Log, Outcome, Showed, Total, emit, sum_of
from passado.rules.feint.deck import discard_laid, go_out, guard_size
from passado.rules.feint.state import FeintSecrets, FeintState, FeintTable
from passado.rules.initiative import hand_initiative
from passado.rules.moves import Move, Seat
from passado.rules.table import Out, Phase, Trait, ask, hand_size, lay


def attack(state: FeintState, move: Move) -> None:
    table = state.table
    lay_pair(state, move)
    table.telegraph, table.target = move.first, move.target
    table.attacks += 1
    target = table.fighters[move.target]
    ask(table, move.target, Phase.GUARD if target.cards_held < guard_size(target) else Phase.PARRY)


def parry(state: FeintState, move: Move) -> None:
    lay_pair(state, move)
    ask(state.table, state.table.attacker, Phase.COMMIT)


def lay_pair(state: FeintState, move: Move) -> None:
    seat = state.table.seat
    lay(state.table.fighters[seat], state.secrets[seat], move.cards)
    state.secrets[seat].first = move.first


def is_exhausted(table: FeintTable) -> bool:
    """An attacker who laid one card has no feint to choose."""
    return table.fighters[table.attacker].cards_laid == 1


def card_for(secrets: FeintSecrets, feinted: bool) -> Card:
    """The laid card that gets compared. A lone card serves for either attack."""
    second = secrets.laid & ~bit(secrets.first)
    return lowest(second) if feinted and second else secrets.first


def total_of(table: FeintTable, seat: Seat, card: Card) -> Total:
    fencer = table.fighters[seat]
    worth = table.house.values[rank_of(card)]
    bonus = fencer.suit_bonus[suit_of(card)] + fencer.rank_bonus[rank_of(card)]
    return Total(seat, Trait.SKILL, fencer.skill, bit(card), worth, bonus, fencer.grant)


def strength_of(table: FeintTable, seat: Seat, card: Card) -> int:
    """A number to compare cards by: the total first, then the suit where suits break ties."""
    return sum_of(total_of(table, seat, card)) * 4 + table.house.suit_strength[suit_of(card)]


def clash(state: FeintState, feinted: bool, log: Log) -> None:
    table = state.table
    attacker, target = table.attacker, table.target
    thrust, answer = card_for(state.secrets[attacker], feinted), card_for(state.secrets[target], feinted)
    edge = strength_of(table, attacker, thrust) - strength_of(table, target, answer)
    outcome = Outcome.LANDED if edge > 0 else Outcome.BEATEN if edge < 0 else Outcome.TIED
    kind = Clash.FEINT if feinted else Clash.TELEGRAPH
    totals = total_of(table, attacker, thrust), total_of(table, target, answer)
    emit(log, Clashed(kind, NO_SUIT, totals[0], totals[1], outcome))
    turn_up(state, attacker, thrust, log)
    turn_up(state, target, answer, log)
    clear_exchange(state)
    # In a duel for two every attack opens its round, so this is also the swap of roles.
    if edge <= 0 and table.attacks == 1:
        hand_initiative(table, target, Cause.PARRY, log)
    if edge > 0 or (edge < 0 and feinted):
        hit(state, target if edge > 0 else attacker, log)


def turn_up(state: FeintState, seat: Seat, card: Card, log: Log) -> None:
    table = state.table
    table.fighters[seat].grant = 0
    table.shown |= bit(card)
    if table.house.show_unused:
        unused = state.secrets[seat].laid & ~bit(card) & ~bit(table.telegraph)
        if unused:
            table.shown |= unused
            emit(log, Showed(seat, unused))


def clear_exchange(state: FeintState) -> None:
    table = state.table
    discard_laid(state, table.attacker)
    discard_laid(state, table.target)
    table.shown |= bit(table.telegraph)
    table.telegraph = NO_CARD
    table.phase = Phase.TURN_OVER


def hit(state: FeintState, seat: Seat, log: Log) -> None:
    fighter = state.table.fighters[seat]
    fighter.hits += 1
    emit(log, Hit(seat, hand_size(fighter)))
    fate = fate_of(state.table, seat)
    if fate != Out.NO:
        go_out(state, seat, fate, log)
    elif fighter.cards_held:
        ask(state.table, seat, Phase.FLINCH)
