"""The rules that one table plays, in brief. The terminal's `rules` and the printed card both show these."""

from collections.abc import Iterable
from typing import get_args

from passado.core.fields import RankName
from passado.core.text import counted
from passado.formats.opening import opening_state
from passado.formats.setup import (
    FalkensteinOptions,
    FalkensteinSetup,
    FeintOptions,
    FeintSetup,
    Setup,
    read_setup,
    stand_ins,
)
from passado.games.falkenstein.rules.state import Rank

Rulebook = dict[str, list[str]]  # the sentences under each heading

SKILLS = {"fencing": "fencing", "fisticuffs": "fisticuffs", "gunfight": "marksmanship"}


def rulebook(setup: Setup) -> Rulebook:
    book = feint_rules(setup) if isinstance(setup, FeintSetup) else falkenstein_rules(setup)
    if hits := setup.options.to_hits:
        book["Winning"].append(f"A fighter who takes {counted(hits, 'hit')} in this duel is out.")
    if len(setup.fighters) > 2:
        book["Winning"].append("The last team standing wins.")
    book["Winning"].append("Anyone may yield at any time.")
    book["Your numbers"] = numbers(setup)
    return {heading: [line for line in lines if line] for heading, lines in book.items()}


def when(condition: object, sentence: str) -> str:
    return sentence if condition else ""


def feint_rules(setup: FeintSetup) -> Rulebook:
    options, melee = setup.options, len(setup.fighters) > 2
    prize = "lead" if melee else "offence"
    starter = (
        f"{setup.fighters[options.first - 1].name} starts with" if options.first else "The highest cut takes"
    )
    book = {
        "Cards": [
            f"One deck of 52. {card_values(options)}",
            when(
                options.suit_order,
                f"Equal totals go to the better suit: {', '.join(options.suit_order or ())}.",
            ),
            *feint_edges(setup),
            f"{starter} the {prize}. Each round, draw up to your hand size.",
        ],
        "The exchange": [
            "The attacker lays a telegraph face up and a feint face down.",
            "The defender lays a primary parry and a counter, both face down.",
            "The attacker presses (telegraph against parry) or feints (feint against counter).",
            "With one card, an attacker has no feint, and a defender's card answers either attack.",
            f"All four cards are discarded{', face up' if options.show_unused else '; the unused stay unseen'}.",
        ],
        "The outcome": [
            "A higher attack hits the defender.",
            "A beaten feint hits the attacker. A tie, or a beaten telegraph, hits nobody.",
            when(not melee, "Whenever the attack fails, the defender takes the offence."),
        ],
    }
    if melee:
        book["The melee"] = [
            "From the lead, in seat order, each fighter with a card attacks a foe or passes. The lead may not pass.",
            "One hand serves the whole round. A target with fewer than two cards draws up to two.",
            "If the round's first attack fails, its target takes the lead.",
        ]
    book["Winning"] = [
        "A hit lowers your hand size by one and costs a random card. At hand size 0 you are out."
    ]
    return book


def card_values(options: FeintOptions) -> str:
    faces = (
        "Jack 11, queen 12, king 13" if options.faces == "ranked" else f"Jack, queen and king {options.faces}"
    )
    ace = {"high": "one more than a king", "level": "the same as a king", "low": "1"}[options.ace]
    return f"{faces}; an ace counts {ace}."


def feint_edges(setup: FeintSetup) -> Iterable[str]:
    for fighter in setup.fighters:
        edges = [f"{fighter.skill:+} to every card"] if fighter.skill else []
        edges += [f"{bonus:+} to {suit}" for suit, bonus in fighter.suit_bonus.items()]
        edges += [f"{bonus:+} to each {rank}" for rank, bonus in fighter.rank_bonus.items()]
        yield when(edges, f"{fighter.name} adds {', '.join(edges)}.")


def falkenstein_rules(setup: FalkensteinSetup) -> Rulebook:
    options, skirmish = setup.options, len(setup.fighters) > 2
    guns = options.fight == "gunfight"
    starter = setup.fighters[options.first - 1].name if options.first else None
    book = {
        "A round": [
            "Each side has its own deck of 54, and shuffles discards straight back. "
            "Jack 11, queen 12, king 13, ace 14, joker 15.",
            "Draw up to your hand size, or discard down to it at random.",
            when(starter, f"{starter} starts with the initiative."),
            when(not (starter and guns), initiative_rule(options, bool(starter))),
            f"The holder of the initiative takes a turn, then {'the rest in seat order' if skirmish else 'the other'}.",
            when(not guns, "If every turn was a pass, all hands are thrown in."),
        ]
    }
    book |= gun_rules(options) if guns else blow_rules(options, skirmish)
    book["Winning"] = [
        "Each hit lowers hand size by one. At hand size 0 a side is out.",
        when(
            any(side.count > 1 for side in setup.fighters),
            "A mob has one turn, and one more card for each member.",
        ),
        "A hit is high at twice the defence, full at one and a half times, and otherwise partial.",
        when(options.damage == "wounds", "A hit also deals wounds by its degree. At health 0 a side is out."),
        when(
            options.damage == "wounds" and not guns,
            "Bare hands deal 0/1/2 wounds; with good or great physique 1/2/3; above that 2/3/4.",
        ),
    ]
    return book


def initiative_rule(options: FalkensteinOptions, given: bool) -> str:
    test = {
        "cut": "each side cuts its deck and adds its skill",
        "hand": "each side bids a card from hand, adds its skill, and refills",
        "perception": "each side bids a card, and refills: perception + a diamond, or gunslinger + a club; "
        "a joker serves for either, and other cards add 1",
    }[options.initiative]
    return f"For the initiative{' after a reposition' if given else ''}, {test}. Ties try again."


def gun_rules(options: FalkensteinOptions) -> Rulebook:
    source = "cuts a card from the deck" if options.gun_cards == "deck" else "plays one card from hand"
    return {
        "Shooting": [
            f"The shooter {source}, and so does the target: skill + card against athletics + card.",
            "A club or a joker counts its value, and any other card 1. A tie hits.",
            "The initiative stays where it was first won.",
        ]
    }


def blow_rules(options: FalkensteinOptions, skirmish: bool) -> Rulebook:
    disarm = options.fight == "fencing"
    return {
        "Attack and defence": [
            "Call a line and lay cards face down: ♦ upper, ♥ middle, ♣ lower. Spades never attack.",
            "Attack with skill + one card of the line, or a joker. With none of the line: other cards at 1 each.",
            "Defend with skill + one card of the line, one spade or a joker. "
            "With none of the line: any number of other cards, but no joker, at 1 each.",
            "The higher attack hits, and the defence wins a tie. Pass only if you cannot attack.",
            "A hit takes the initiative. So does a defence that wins by 3, or a lone spade that stops the blow and "
            f"is worth the attack's cards.{when(skirmish, ' The holder must be one of the two.')}",
        ],
        "Stop hit": [
            "Instead of defending, attack with a 2 or 3 on its own line"
            f"{when(options.strict_stop_hit, ', if you hold no spade and none of the attacked line')}.",
            "If it hits, the first attack is lost, and a margin of 3 takes the initiative. "
            "If not, the first attack meets your bare skill.",
        ],
        "Jokers": [
            f"A joker that hits may {when(disarm, 'disarm, ')}grapple, knock down (lose a turn) "
            "or knock back (throw in the hand; the round ends).",
            "A joker in defence may run, or reposition (the round and holds end; test the initiative)."
            f"{when(disarm, ' Winning by 3, it may disarm.')}",
            f"Joker against joker hurts nobody: {when(disarm, 'the attacker may disarm, and ')}"
            "the defender runs or repositions.",
            when(disarm, "The disarmed fight with fisticuffs until they spend a turn to recover."),
        ],
        "Grapples": [
            when(options.free_grapple, "You may grapple in place of attacking or passing."),
            "Physique + one card each. A club or a joker counts its value, any other 1; the resister wins a tie.",
            "The winning grappler takes the initiative. The held can only defend, and grapple to get free.",
        ],
    }


def numbers(setup: Setup) -> list[str]:
    if isinstance(setup, FeintSetup):
        return [f"Hand size starts at {hand_of(setup)}, plus your stamina. Add your skill to every card."]
    ranks, skill = get_args(RankName), SKILLS[setup.options.fight]
    values = ", ".join(f"{rank} {Rank[rank.upper()].value}" for rank in ranks)
    hands = {rank: hand_of(setup, **{skill: rank}) for rank in ranks}
    least = min(hands.values())
    # Each size is named once, at the lowest rank that has it.
    steps = {size: rank for rank, size in reversed(hands.items()) if size > least}
    better = "".join(f"; {size} from {steps[size]} {skill}" for size in sorted(steps))
    mob = f"A mob of two has {hand_of(setup, count=2)}, and each further member adds one."
    return [f"Ranks count: {values}.", f"Hand size starts at {least}{better}. {mob}"]


def hand_of(setup: Setup, **fields: object) -> int:
    """Asked of the rules, so that the book cannot disagree with them."""
    one, other = stand_ins(setup.rules)
    options = setup.as_dict()["options"] | {"first": None}
    trial = read_setup({"rules": setup.rules, "options": options, "fighters": [one | fields, other]})
    return opening_state(trial).public.fighters[0].full_hand
