"""The rules of both games: no input or output, no text and no randomness.

Python runs these functions as they stand, and the lab compiles the very same ones. So they keep to what
Numba understands: integers, enums, named tuples and the fields of dataclasses. Compare enums with `==`.
Seats count from 0 here, and from 1 wherever people see them.
"""
