"""Compiled bodies for the few functions that Python does well in one way, and a processor in another."""

from collections.abc import Callable
from typing import Any, Final

import numpy as np
from llvmlite import ir
from numba import types
from numba.core.cgutils import false_bit, get_or_insert_function, true_bit
from numba.extending import intrinsic

from passado.core import bits
from passado.core.chance import below
from passado.lab.jit.rng import FIRST_MIX, SECOND_MIX, STEP

INTEGER: Final = ir.IntType(64)
SLOW_AT_DEPOSITING: Final = ("bdver4", "znver1", "znver2")  # these emulate the instruction
NTH_OF_BYTE: Final = np.array([bits.nth(byte, n) for byte in range(256) for n in range(8)], np.int8)


def instruction(build: Callable[[Any, Any], Any]) -> Any:
    """A function of one integer, given as LLVM code."""

    def typed(_: Any, members: Any) -> Any:
        return types.int64(types.int64), lambda _context, builder, _signature, args: build(builder, args[0])

    return intrinsic(typed)


ones = instruction(lambda builder, members: builder.ctpop(members))
trailing_zeros = instruction(lambda builder, members: builder.cttz(members, false_bit))
leading_zeros = instruction(lambda builder, members: builder.ctlz(members, false_bit))


def count(members: int) -> Any:
    return ones(members)


def lowest(members: int) -> Any:
    return trailing_zeros(members) if members else -1


def highest(members: int) -> Any:
    return 63 - leading_zeros(members)


def nth_by_bytes(members: int, n: int) -> Any:
    """Running counts find the byte without a branch, and a table finds the bit."""
    sums = members - (members >> 1 & 0x5555555555555555)
    sums = (sums & 0x3333333333333333) + (sums >> 2 & 0x3333333333333333)
    sums = (sums + (sums >> 4) & 0x0F0F0F0F0F0F0F0F) * 0x0101010101010101
    shift = ones((n * 0x0101010101010101 | 0x4040404040404040) - sums & 0x4040404040404040) * 8
    return shift + NTH_OF_BYTE[(members >> shift & 255) * 8 + n - (sums << 8 >> shift & 255) & 2047]


def select(_: Any, members: Any, n: Any) -> Any:
    def build(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        _triple, processor, features = context.codegen().magic_tuple()
        if "+bmi2" not in features or processor in SLOW_AT_DEPOSITING:
            return context.compile_internal(builder, nth_by_bytes, signature, args)
        kind = ir.FunctionType(INTEGER, [INTEGER, INTEGER])
        deposit = get_or_insert_function(builder.module, kind, "llvm.x86.bmi.pdep.64")
        return builder.cttz(builder.call(deposit, [builder.shl(INTEGER(1), args[1]), args[0]]), true_bit)

    return types.int64(types.int64, types.int64), build


selected = intrinsic(select)


def nth(members: int, n: int) -> Any:
    return selected(members, n)


def random_below(rng: Any, limit: int) -> Any:
    word = np.uint64
    rng.state += word(STEP)
    mixed = (rng.state ^ rng.state >> word(30)) * word(FIRST_MIX)
    mixed = (mixed ^ mixed >> word(27)) * word(SECOND_MIX)
    return np.int64((mixed >> word(32)) * word(limit) >> word(32))


BODIES: Final[dict[Any, Any]] = {
    bits.count: count,
    bits.lowest: lowest,
    bits.highest: highest,
    bits.nth: nth,
    below: random_below,
}
