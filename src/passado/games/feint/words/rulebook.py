"""The rules that one table plays, in brief, and the mat to lay real cards on."""

from collections.abc import Iterable

from passado.core.game import Rulebook
from passado.core.phrases import times, touches_rule, when
from passado.core.views import Place
from passado.games.feint.opening import SUITS
from passado.games.feint.options import FeintOptions, FeintSetup
from passado.games.feint.rules.results import edge_of, hits_attacker, hits_defender, swaps
from passado.games.feint.rules.state import STARTING_HAND, FeintHouse, FeintPublic, is_melee
from passado.games.feint.words import story
from passado.games.feint.words.cases import cases_by, cases_where, sentence


def rulebook(setup: FeintSetup, public: FeintPublic) -> Rulebook:
    options, house, melee = setup.options, public.house, public.seats > 2
    prize, swapping = story.prize(is_melee(public)), cases_where(house, swaps)
    starter = (
        f"{setup.told_names[options.first - 1]} starts with" if options.first else "The highest cut takes"
    )
    book = {
        "Cards": [
            f"One deck of 52. {card_values(options)}",
            when(
                options.suit_order,
                f"Equal totals go to the better suit: {', '.join(options.suit_order or ())}.",
            ),
            *bonuses(setup, public),
            f"{starter} the {prize}. Each round, draw up to your hand size.",
        ],
        "The exchange": [
            "The attacker lays a telegraph face up and a feint face down.",
            "The defender lays a primary parry and a counter, both face down.",
            "The attacker presses (telegraph against parry) or feints (feint against counter).",
            "With one card, an attacker has no feint, and a defender's card answers either attack.",
            f"All four cards are discarded{', face up' if options.show_unused else '; the unused stay unseen'}.",
            "You may do something else in place of attacking"
            + (
                ", even as the lead, who then keeps it."
                if is_melee(public)
                else ", which gives up the offence."
            ),
        ],
        "The outcome": [
            *hit_rules(house),
            when(swapping and not is_melee(public), f"After {swapping}, the defender takes the offence."),
            *edge_rules(house),
        ],
    }
    if melee:
        book["The melee"] = [
            "From the lead, in seat order, each fighter with a card attacks a foe or passes. The lead may not pass.",
            "One hand serves the whole round. A target with fewer than two cards draws up to two, "
            "or to hand size if that is less.",
            when(swapping, f"If the round opens with {swapping}, its target takes the lead."),
        ]
    book["Winning"] = [
        "A hit lowers your hand size by one and costs a random card. At hand size 0 you are out.",
        touches_rule(public),
        when(
            any(fighter.hit_points for fighter in setup.fighters),
            "Afterwards, each hit costs your hit points divided by your starting hand. Round the total up.",
        ),
    ]
    book["Your numbers"] = [
        f"Hand size starts at {STARTING_HAND}, plus your stamina. Add your skill to every card."
    ]
    return book


def hit_rules(house: FeintHouse) -> Iterable[str]:
    for (dealt, taken), cases in cases_by(house, lambda it: (hits_defender(it), hits_attacker(it))):
        once = when(dealt and taken and dealt != taken, " once")
        hurt = [f"the {who}{times(n, once)}" for who, n in (("defender", dealt), ("attacker", taken)) if n]
        whom = f"both fighters{times(dealt)}" if dealt == taken > 0 else " and ".join(hurt)
        yield sentence(cases, f"hits {whom or 'nobody'}")
    if any(hits_defender(it) and hits_attacker(it) for it in house.results):
        yield "Where both are hit, the defender is hit first. If that ends the duel, the attacker is spared."


def edge_rules(house: FeintHouse) -> Iterable[str]:
    for (edge, swap), cases in cases_by(house, lambda it: (edge_of(it), swaps(it))):
        who = "defender" if swap else "attacker"
        yield when(edge, f"After {cases}, the {who} has {edge:+} on their next clash.")


def card_values(options: FeintOptions) -> str:
    faces = (
        "Jack 11, queen 12, king 13" if options.faces == "ranked" else f"Jack, queen and king {options.faces}"
    )
    ace = {"high": "one more than a king", "level": "the same as a king", "low": "1"}[options.ace]
    return f"{faces}; an ace counts {ace}."


def bonuses(setup: FeintSetup, public: FeintPublic) -> Iterable[str]:
    for fighter, fencer in zip(setup.fighters, public.fighters, strict=True):
        added = [f"{fighter.skill:+} to every card"] if fighter.skill else []
        added += [
            f"{bonus:+} to {suit}" for suit, bonus in zip(SUITS, fencer.suit_bonus, strict=True) if bonus
        ]
        added += [f"{bonus:+} to each {rank}" for rank, bonus in fighter.rank_bonus.items()]
        yield when(added, f"{fighter.name} adds {', '.join(added)}.")


def mat(setup: FeintSetup) -> list[Place]:
    return [
        Place("Telegraph, face up", "In defence: the primary parry, face down"),
        Place("Feint, face down", "In defence: the counter, face down"),
        Place("Discards", "One pile for the table"),
    ]
