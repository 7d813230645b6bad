"""The rules that one table plays, in brief, and the mat to lay real cards on."""

from dataclasses import replace

from passado.core.card_names import LINES
from passado.core.cards import Suit
from passado.core.events import Clash
from passado.core.game import Rulebook
from passado.core.phrases import touches_rule, when
from passado.core.state import Rank
from passado.core.views import Place
from passado.games.falkenstein.opening import ABILITIES
from passado.games.falkenstein.options import FalkensteinOptions, FalkensteinSetup
from passado.games.falkenstein.rules.clashes import attacker_wins_ties
from passado.games.falkenstein.rules.sides import full_hand_of
from passado.games.falkenstein.rules.state import Fight, FightHouse, FightPublic
from passado.games.falkenstein.words.prompts import AS_CLUBS

SKILLS = {"fencing": "fencing", "fisticuffs": "fisticuffs", "gunfight": "marksmanship"}
ORDERS = {
    "initiative": "the rest by their totals in the latest test, highest first",
    "seats": "the rest in seat order",
}


def rulebook(setup: FalkensteinSetup, public: FightPublic) -> Rulebook:
    options, skirmish = setup.options, public.seats > 2
    guns = options.fight == "gunfight"
    starter = setup.told_names[options.first - 1] if options.first else None
    others = ORDERS[options.turn_order] if skirmish else "the other"
    book = {
        "A round": [
            "Each side has its own deck of 54, and shuffles discards straight back. "
            f"Jack 11, queen 12, king 13, ace 14, joker {options.joker_value}.",
            "Draw up to your hand size, or discard down to it at random.",
            when(starter, f"{starter} starts with the initiative."),
            when(not (starter and guns), initiative_rule(options, bool(starter))),
            f"The holder of the initiative takes a turn, then {others}.",
            "A turn may be spent on something else, which is no pass and leaves the initiative where it is.",
            when(not guns, "If every turn was a pass, all hands are thrown in."),
        ]
    }
    book |= {} if guns else blow_rules(public.house, skirmish, any(side.has_gun for side in public.fighters))
    if guns or any(side.has_gun for side in public.fighters):
        book["Shooting"] = gun_rules(public.house)
    if options.harm:
        book["Harm: partial, full, high"] = harm_rules(options)
    noun, plural = ("injury", "injuries") if options.harm else ("hit", "hits")
    book["Winning"] = [
        f"Each {noun} lowers hand size by one. At hand size 0 a side is out.",
        touches_rule(public, noun, plural),
        when(
            any(side.count > 1 for side in setup.fighters),
            "A mob has one turn, and loses a member to each hit until one is left.",
        ),
        "A hit is high at twice the defence, full at one and a half times, and otherwise partial.",
        when(options.damage == "wounds", "A hit also deals wounds by its degree. At health 0 a side is out."),
        when(
            options.damage == "wounds" and not guns,
            "Bare hands deal 0/1/2 wounds; with good or great physique 1/2/3; above that 2/3/4.",
        ),
    ]
    book["Your numbers"] = numbers(public, SKILLS[options.fight])
    if any(side.unarmed for side in setup.fighters):
        book["Your numbers"].append("The unarmed use fisticuffs, for their skill and their hand size.")
    return book


def initiative_rule(options: FalkensteinOptions, given: bool) -> str:
    test = {
        "cut": "each side cuts its deck and adds its skill",
        "hand": "each side bids a card from hand, adds its skill, and refills",
        "perception": "each side bids a card, and refills: perception + a diamond, or gunslinger + a club; "
        "a joker serves for either, and other cards add 1",
    }[options.initiative]
    return f"For the initiative{' after a reposition' if given else ''}, {test}. Ties try again."


def gun_rules(house: FightHouse) -> list[str]:
    source = "cuts a card from the deck" if house.guns_from_deck else "plays one card from hand"
    gunfight = house.fight == Fight.GUNFIGHT
    return [
        when(
            not gunfight,
            "With a gun in hand and a shot left, you may shoot in place of attacking or passing.",
        ),
        f"The shooter {source}, and so does the target: "
        "the better of marksmanship and gunslinger + card, against athletics + card.",
        f"{AS_CLUBS} A tie {tie_goes_to(house, Clash.SHOT, 'hits', 'misses')}.",
        when(gunfight, "The initiative stays where it was first won."),
        when(not gunfight, "A hit takes the initiative, and a loaded gun's skill may test for it."),
        when(not gunfight, "A disarm takes the gun too."),
    ]


def harm_rules(options: FalkensteinOptions) -> list[str]:
    rows = "; ".join(f"{rank} {'/'.join(map(str, row))}" for rank, row in sorted(options.harm.items()))
    return [
        f"Injuries by harm rank: {rows}. Any other deals 1.",
        "0 is a scratch, which still counts as landing. Out drops the side at once.",
        "Bare hands are rank A, or B from exceptional physique.",
        "Until one of a mob is left, any result but 0 is one injury.",
    ]


def blow_rules(house: FightHouse, skirmish: bool, guns: bool) -> Rulebook:
    disarm, margin = house.fight == Fight.FENCING or guns, house.margin
    blow = tie_goes_to(house, Clash.BLOW, "attack", "defence")
    grapple = tie_goes_to(house, Clash.GRAPPLE, "grappler", "resister")
    return {
        "Attack and defence": [
            "Call a line and lay cards face down: ♦ upper, ♥ middle, ♣ lower. Spades never attack.",
            "Attack with skill + one card of the line, or a joker. With none of the line, other cards count 1 each.",
            f"Defend with skill + one card of the line{when(not house.strict_spades, ', one spade')} or a joker. "
            f"With none of the line, you may also play {when(house.strict_spades, 'one spade at its value, or ')}"
            "any number of cards but jokers at 1 each.",
            f"The higher attack hits, and the {blow} wins a tie. Pass only if you cannot attack.",
            f"A hit takes the initiative. So does a defence that wins by {margin} or more, or a lone spade that "
            "stops the blow and is worth at least the attack's cards."
            + when(skirmish, " The holder must be one of the two."),
        ],
        "Stop hit": [
            "Instead of defending, attack with a 2 or 3 on its own line"
            f"{when(house.strict_stop_hit, ', if you hold no spade and none of the attacked line')}.",
            f"If it hits, the first attack is lost, and a margin of {margin} or more takes the initiative. "
            "If not, the first attack meets your bare skill.",
        ],
        "Jokers": [
            f"A joker that hits may {when(disarm, 'disarm, ')}grapple, knock down (lose a turn) "
            "or knock back (throw in the hand; the round ends).",
            "A joker in defence may run, or reposition (the round and holds end; test the initiative)."
            f"{when(disarm, f' Winning by {margin} or more, it may disarm.')}",
            f"Joker against joker hurts nobody: {when(disarm, 'the attacker may disarm, and ')}"
            "the defender runs or repositions.",
            when(disarm, "The disarmed have only fisticuffs until they spend a turn to recover."),
        ],
        "Grapples": [
            when(house.free_grapple, "You may grapple in place of attacking or passing."),
            f"Physique + one card each. A club or a joker counts its value, any other 1; the {grapple} wins a tie.",
            "The winning grappler takes the initiative. The held can only defend, and grapple to get free.",
        ],
    }


def tie_goes_to(house: FightHouse, kind: int, attacker: str, defender: str) -> str:
    return attacker if attacker_wins_ties(house, kind) else defender


def numbers(public: FightPublic, skill: str) -> list[str]:
    values = ", ".join(f"{rank.name.lower()} {rank.value}" for rank in Rank)
    hands = {rank.name.lower(): hand_of(public, rank) for rank in Rank}
    least = min(hands.values())
    # Each size is named once, at the lowest rank that has it.
    steps = {size: rank for rank, size in reversed(hands.items()) if size > least}
    better = "".join(f"; {size} from {steps[size]} {skill}" for size in sorted(steps))
    mob = f"A mob of two has {hand_of(public, Rank.AVERAGE, 2)}, and each further member adds one."
    return [f"Ranks count: {values}.", f"Hand size starts at {least}{better}. {mob}"]


def hand_of(public: FightPublic, rank: int, members: int = 1) -> int:
    """Asked of the rules, so that the book cannot disagree with them."""
    side = replace(public.fighters[0], abilities=[rank] * len(ABILITIES), members=members, unarmed=False)
    return full_hand_of(public, side)


def mat(setup: FalkensteinSetup) -> list[Place]:
    if setup.options.fight != "gunfight":
        lines = (Suit.DIAMONDS, Suit.HEARTS, Suit.CLUBS)
        return [
            Place(LINES[suit].title(), "Attack face down, defend face up", suit.name[0]) for suit in lines
        ]
    cut = setup.options.gun_cards == "deck"
    return [
        Place("Your deck", "Shuffle discards straight back"),
        Place("Shot", "Cut, face up" if cut else "Face down, until the dodge is laid", "C"),
        Place("Dodge", "Cut, face up" if cut else "Face up, against the shot", "C"),
    ]
