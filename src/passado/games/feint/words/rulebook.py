"""The rules that one table plays, in brief, and the mat to lay real cards on."""

from collections.abc import Iterable

from passado.core.game import Rulebook
from passado.core.phrases import touches_rule, when
from passado.core.views import Place
from passado.games.feint.opening import SUITS
from passado.games.feint.options import FeintOptions, FeintSetup
from passado.games.feint.rules.results import hits_attacker, hits_defender, swaps
from passado.games.feint.rules.state import STARTING_HAND, FeintPublic, is_melee
from passado.games.feint.words import story
from passado.games.feint.words.cases import cases_where, sentence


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
            *edges(setup, public),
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
            sentence(cases_where(house, hits_defender), "hits the defender"),
            sentence(cases_where(house, hits_attacker), "hits the attacker"),
            sentence(
                cases_where(house, lambda it: not (hits_defender(it) or hits_attacker(it))), "hits nobody"
            ),
            when(swapping and not is_melee(public), f"After {swapping}, the defender takes the offence."),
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
    ]
    book["Your numbers"] = [
        f"Hand size starts at {STARTING_HAND}, plus your stamina. Add your skill to every card."
    ]
    return book


def card_values(options: FeintOptions) -> str:
    faces = (
        "Jack 11, queen 12, king 13" if options.faces == "ranked" else f"Jack, queen and king {options.faces}"
    )
    ace = {"high": "one more than a king", "level": "the same as a king", "low": "1"}[options.ace]
    return f"{faces}; an ace counts {ace}."


def edges(setup: FeintSetup, public: FeintPublic) -> Iterable[str]:
    for fighter, fencer in zip(setup.fighters, public.fighters, strict=True):
        edges = [f"{fighter.skill:+} to every card"] if fighter.skill else []
        edges += [
            f"{bonus:+} to {suit}" for suit, bonus in zip(SUITS, fencer.suit_bonus, strict=True) if bonus
        ]
        edges += [f"{bonus:+} to each {rank}" for rank, bonus in fighter.rank_bonus.items()]
        yield when(edges, f"{fighter.name} adds {', '.join(edges)}.")


def mat(setup: FeintSetup) -> list[Place]:
    return [
        Place("Telegraph, face up", "In defence: the primary parry, face down"),
        Place("Feint, face down", "In defence: the counter, face down"),
        Place("Discards", "One pile for the table"),
    ]
