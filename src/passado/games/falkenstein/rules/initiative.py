"""The three tests for the initiative, and how a clash moves it."""

from passado.core.bits import bit, has, is_single, lowest
from passado.core.cards import JOKERS, PACK, Cards, Suit, has_unnamed
from passado.core.events import Log, Tested, Total, emit, sum_of
from passado.core.initiative import hand_initiative, judge_test
from passado.core.moves import NOBODY, Seat
from passado.core.showing import must_show
from passado.core.state import Trait, lay, pick_up
from passado.games.falkenstein.rules.sides import as_suit, can_shoot, gun_skill_of, skill_of, worth_of
from passado.games.falkenstein.rules.state import FightPublic, FightState, Side, Test


def trial(public: FightPublic, seat: Seat, trait: int, cards: Cards, at_value: Cards) -> Total:
    """A test is no clash, so a grant waits."""
    return Total(
        seat,
        trait,
        public.fighters[seat].abilities[trait],
        cards,
        worth_of(public.house, cards, at_value),
        0,
        0,
    )


def quickest_skill(public: FightPublic, side: Side) -> int:
    skill, with_gun = skill_of(public, side), gun_skill_of(side)
    return with_gun if can_shoot(side) and side.abilities[with_gun] > side.abilities[skill] else skill


def initiative_total(public: FightPublic, seat: Seat, cards: Cards) -> Total:
    side = public.fighters[seat]
    if public.house.test != Test.PERCEPTION:
        return trial(public, seat, quickest_skill(public, side), cards, PACK | JOKERS)
    noticed = trial(public, seat, Trait.PERCEPTION, cards, as_suit(Suit.DIAMONDS))
    drawn = trial(public, seat, Trait.GUNSLINGER, cards, as_suit(Suit.CLUBS))
    return drawn if drawn.base and sum_of(drawn) > sum_of(noticed) else noticed


def cut_for_initiative(public: FightPublic, cards: Cards, log: Log) -> None:
    public.fighters[public.seat].cut = lowest(cards)
    public.tested |= bit(public.seat)
    score(public, public.seat, cards, log)


def bid(state: FightState, cards: Cards) -> None:
    public = state.public
    lay(public.fighters[public.seat], state.secrets[public.seat], cards)
    public.tested |= bit(public.seat)


def score(public: FightPublic, seat: Seat, cards: Cards, log: Log) -> None:
    total = initiative_total(public, seat, cards)
    public.fighters[seat].score = sum_of(total)
    if public.house.by_initiative and not public.tied:
        public.fighters[seat].priority = sum_of(total)
    emit(log, Tested(total))


def is_bid_wanted(state: FightState, log: Log) -> bool:
    """A lone contender wins without showing."""
    for seat in range(state.public.seats):
        if not is_single(state.public.contenders) and must_show(seat, state.secrets[seat].laid, log):
            return True
    return False


def settle_test(state: FightState, log: Log) -> None:
    """Turn up any bids, and judge."""
    public = state.public
    for seat in range(public.seats):
        cards = pick_up(public.fighters[seat], state.secrets[seat])
        if cards and has(public.tested, seat) and not has_unnamed(cards):
            score(public, seat, cards, log)
    judge_test(public, log)
    public.tied = public.initiative == NOBODY


def win_initiative(public: FightPublic, seat: Seat, cause: int, log: Log) -> None:
    """An exchange can move the initiative only if its holder takes part."""
    if public.initiative == public.attacker or public.initiative == public.target:
        hand_initiative(public, seat, cause, log)
