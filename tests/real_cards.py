"""Records with real cards, for the property tests."""

from random import Random

from passado import IllegalMoveError, bot
from passado.core.card_names import CODES
from passado.core.legal import in_order
from passado.core.moves import Act
from passado.engine.duel import Duel
from passado.formats.setup import read_setup
from tests import helpers


def with_real(setup, seats):
    data = setup.as_dict()
    for seat in seats:
        data["fighters"][seat - 1]["cards"] = "real"
    return read_setup(data)


def dealt_duel(rng, decisions=80):
    setup = helpers.random_setup(rng)
    duel, player = Duel(setup, rng=rng), bot("random", seed=rng.getrandbits(32))
    for _ in range(decisions):
        if not duel.over:
            duel.play(player.choose(duel.view(duel.next)))
    return duel._referee


def rewritten(dealt, seats, rng, hiding=0.7):
    """The record with these seats' cards real, as the rules describe it. No referee of real cards is asked."""
    moves, unnamed = [], {}  # by seat and card: whether it was last laid as `?`
    for text, entry in zip(dealt.moves, dealt.entries, strict=True):
        seat, move = entry.line.seat, entry.line.move
        cards = in_order(move.cards, move.first)
        if seat + 1 not in seats:
            moves.append(text)
        elif move.act not in (Act.DRAW, Act.DISCARD):
            named = cards if move.act in (Act.CUT, Act.STOP_HIT) else cards[: move.act == Act.ATTACK]
            unnamed |= {(seat, card): card not in named and rng.random() < hiding for card in cards}
            hidden = [CODES[card] for card in cards if unnamed[seat, card]]
            moves.append(" ".join("?" if word in hidden else word for word in text.split()))
        moves += [f"p{it[0] + 1} shows {CODES[it[1]]}" for it in compared(entry.events) if unnamed.get(it)]
    return with_real(dealt.setup, seats), moves


def compared(events):
    """The seat and the card of each lone card in a test or a clash, the attacker's first."""
    totals = (getattr(event, name, None) for event in events for name in ("total", "attack", "defence"))
    return [(it.seat, it.cards.bit_length() - 1) for it in totals if it and it.cards.bit_count() == 1]


def random_real_duel(seed, decisions=70):
    """Some seats are real, and play any listed move. Rulings and yields come anywhere, also before a `shows`."""
    rng = Random(seed)
    setup = helpers.random_setup(rng)
    seats = range(1, len(setup.fighters) + 1)
    duel = Duel(with_real(setup, rng.sample(seats, rng.randint(1, len(seats)))), rng=rng)
    player = bot(rng.choice(["random", "bold", "novice", "master"]), seed=seed)
    for _ in range(decisions):
        if duel.over:
            break
        view = duel.view(duel.next)
        if rng.random() < 0.12:
            try:
                duel.play(helpers.random_interruption(rng, len(seats)))
            except IllegalMoveError:
                continue
        elif view.fighters[view.seat - 1].real:
            offer = rng.choice(view.offers)
            duel.play(rng.choice(offer.choices[: None if offer.naming else 3]).move)
        else:
            duel.play(player.choose(view))
    return duel
