"""Small duels from a few words, and random ones for the property tests."""

from random import Random

from passado import IllegalMoveError, bot
from passado.core.errors import DuelFileError
from passado.engine.duel import Duel
from passado.engine.referee import replay
from passado.formats.setup import read_setup
from passado.games.feint.outcomes import OUTCOMES, WORDS

NAMES = ["Anne", "Bertrand", "Clio", "Dario", "Elke", "Fritz"]
RANKS = ["poor", "average", "good", "great", "exceptional", "extraordinary"]
ABILITIES = ["fencing", "fisticuffs", "marksmanship", "gunslinger", "athletics", "physique", "perception"]


def set_up(rules, *fighters, **options):
    named = [{"name": name} | fields for name, fields in zip(NAMES, fighters or [{}, {}], strict=False)]
    return read_setup({"rules": rules, "options": options, "fighters": named})


def after(setup, *records):
    """The referee after these moves, which are parted by semicolons."""
    return replay(setup, [move for record in records for move in record.split(";")])


def refusal(referee, move):
    try:
        referee.take(move)
    except IllegalMoveError as error:
        return str(error)
    raise AssertionError(f"{move} was accepted")


def story(referee):
    return " ".join(passage.text for passage in referee.open_view().story)


def some(rng, chance, **choices):
    return {field: rng.choice(values) for field, values in choices.items() if rng.random() < chance}


def random_setup(rng):
    """Any game, option and fighter field can come up."""
    while True:
        seats = rng.choice([2, 2, 3, 4, 6])
        rules, options, fighter = rng.choice([feint_parts, fight_parts, fight_parts])(rng)
        options |= some(rng, 0.4, first=range(1, seats + 1), to_hits=range(1, 5), setting=["deck", "stair"])
        fighters = [
            fighter() | some(rng, 0.3, team=["red", "blue"], injuries=range(3), look=[{"hat": "cap"}])
            for _ in range(seats)
        ]
        for fighter in fighters[rng.choice([2, 3, 6, 6]) :]:
            fighter["reserve"] = True
        try:
            return set_up(rules, *fighters, **options)
        except DuelFileError:
            continue


def random_outcome(rng):
    return some(rng, 0.6, defender=range(4), attacker=range(4), swap=[True], edge=range(-5, 6))


def feint_parts(rng):
    order = rng.sample(["clubs", "diamonds", "hearts", "spades"], 4)
    options = some(rng, 0.5, faces=[10, 11], ace=["level", "low"], suit_order=[order], show_unused=[True])
    outcomes = {name: [rng.choice([*WORDS]), random_outcome(rng)] for name in OUTCOMES}
    options |= some(rng, rng.choice([0, 0.5]), **outcomes)
    bonuses = {
        "modifier": range(-8, 9),
        "hit_points": [1, 30],
        "suit_bonus": [{"hearts": 2}, {"clubs": -3}],
        "rank_bonus": [{"7": 3, "Q": -1}],
    }
    return "feint", options, lambda: some(rng, 0.4, skill=range(-3, 4), stamina=range(-3, 6), **bonuses)


def fight_parts(rng):
    fight = rng.choice(["fencing", "fencing", "fisticuffs", "gunfight"])
    tests = ["hand", "perception"] if fight == "gunfight" else ["hand"]
    flags = {"strict_stop_hit": [True], "free_grapple": [True], "gun_cards": ["deck"], "damage": ["wounds"]}
    options = {"fight": fight} | some(rng, 0.45, initiative=tests, **flags)
    options |= some(rng, 0.3, strict_spades=[True], margin=range(1, 16), joker_value=range(1, 31))
    options |= some(rng, 0.3, turn_order=["seats"])
    if "damage" not in options and rng.random() < 0.5:
        options["harm"] = {rank: rng.choices([0, 1, 2, 9, "out"], [3, 3, 3, 1, 1], k=3) for rank in "ABC"}

    def fighter():
        fields = some(rng, 0.5, **dict.fromkeys(ABILITIES, RANKS))
        fields |= some(rng, 0.2, count=range(2, 13), health=range(3, 20), wounds_taken=range(3))
        fields |= some(rng, 0.2 * (fight == "fencing"), unarmed=[True])
        gun = {
            "name": "Pistol",
            "shots": rng.randint(1, 3),
            "wounds": [2, 3, 4],
            "harm_rank": rng.choice("BD"),
        }
        fields |= some(rng, 0.35, gun=[gun])
        return fields | {"weapon": {"name": "Steel", "wounds": [1, 2, 3], "harm_rank": "C"}}

    return "falkenstein", options, fighter


def random_interruption(rng, seats):
    """A ruling, a yield, a remark or something else for a turn, which may well not be legal."""
    who = f"p{rng.randint(1, seats)}"
    sets = [f"count {rng.randint(1, 6)}", f"health {rng.randint(1, 9)}", f"skill {rng.randint(-3, 3)}"]
    sets += [f"unarmed {rng.choice(['true', 'false'])}", f"{rng.choice(ABILITIES)} {rng.choice(RANKS)}"]
    lines = [f"gm {verb} {who}" for verb in ("injures", "heals", "favours", "disarms", "floors")] * 2
    lines += [f"gm sets {who} {what}" for what in sets] + [
        f"gm grants {who} {rng.randint(-10, 10)} a stunt"
    ] * 3
    lines += [f"gm brings p{rng.randint(min(3, seats), seats)}"] * 8
    lines += [f"gm drops {who}", f"gm withdraws {who}"]
    lines += [f"gm skips {who}", f"{who} acts", f"{who} acts bars the door"] * 3
    lines += [f"gm wounds {who} {rng.randint(-2, 4)}"] * 2
    lines += [f"{who} yields", f"{who} yields", f'{who} says "Ha!" \\ ♦', "gm says The mast falls."]
    return rng.choice([f"gm ends {who}", "gm ends"] if rng.random() < 0.02 else lines)


def random_record(seed, decisions=60):
    """The set-up and the moves of a duel of random moves, with interruptions before deals and decisions alike."""
    rng = Random(seed)
    setup = random_setup(rng)
    duel, player = Duel(setup, rng=rng), bot("random", seed=seed)
    for _ in range(decisions):
        if duel.over:
            break
        before = len(duel.moves)
        duel.play(player.choose(duel.view(duel.next)))
        if rng.random() < 0.15:
            kept = duel.moves[: rng.randint(before, len(duel.moves))]
            try:
                duel = Duel(setup, [*kept, random_interruption(rng, len(setup.fighters))], rng)
            except DuelFileError:
                continue
    return setup, duel.moves
