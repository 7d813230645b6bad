"""What both games stand on: cards, moves, events, the shared state, and what a `Game` must offer.

Python runs the rules and the bots as they stand, and the lab compiles the very same functions. So those keep to
what Numba understands: integers, enums compared with `==`, named tuples and the fields of dataclasses.
Seats count from 0 here, and from 1 wherever people see them.
"""
