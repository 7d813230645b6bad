"""`master` in the Falkenstein fight, which rates each move with a small neural network."""

from passado.games.falkenstein.bots.master.play import appraise, chances, choose, is_tuned, weights_for

TRAINED_ON = frozenset(
    {"fight", "initiative", "damage", "strict_stop_hit", "free_grapple", "gun_cards"}
    | {"fencing", "fisticuffs", "marksmanship", "gunslinger", "athletics", "physique", "perception"}
    | {"count", "unarmed", "health", "wounds_taken", "weapon", "gun"}
    | {"strict_spades", "margin", "joker_value", "harm", "turn_order"}
)

__all__ = ["TRAINED_ON", "appraise", "chances", "choose", "is_tuned", "weights_for"]
