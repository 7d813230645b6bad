"""Compiled bodies for the few functions that Python does well in one way, and a processor in another."""

import platform
from collections.abc import Callable
from typing import Any, Final

import numpy as np
from llvmlite import binding, ir
from numba import config, types
from numba.core import cgutils
from numba.extending import intrinsic

from passado.core import bits
from passado.core.chance import below
from passado.core.showing import must_show
from passado.lab.jit.rng import FIRST_MIX, SECOND_MIX, STEP

INTEGER: Final = ir.IntType(64)
FLAG: Final = ir.IntType(1)
SLOW_AT_DEPOSITING: Final = ("bdver4", "znver1", "znver2")  # these emulate the instruction
NTH_OF_BYTE: Final = np.array([bits.nth(byte, n) for byte in range(256) for n in range(8)], np.int8)


def instruction(build: Callable[[Any, Any], Any]) -> Any:
    """A function of one integer, given as LLVM code."""

    def typed(_: Any, members: Any) -> Any:
        return types.int64(types.int64), lambda _context, builder, _signature, args: build(builder, args[0])

    return intrinsic(typed)


ones = instruction(lambda builder, members: builder.ctpop(members))
trailing_zeros = instruction(lambda builder, members: builder.cttz(members, FLAG(0)))
leading_zeros = instruction(lambda builder, members: builder.ctlz(members, FLAG(0)))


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


def deposits_quickly() -> bool:
    """Whether the processor has an instruction that finds the nth bit, and Numba is compiling for it."""
    if platform.machine() not in ("x86_64", "AMD64") or config.CPU_NAME or config.CPU_FEATURES is not None:
        return False
    return (
        bool(binding.get_host_cpu_features()["bmi2"])
        and binding.get_host_cpu_name() not in SLOW_AT_DEPOSITING
    )


def select(_: Any, members: Any, n: Any) -> Any:
    def build(_context: Any, builder: Any, _signature: Any, args: Any) -> Any:
        kind = ir.FunctionType(INTEGER, [INTEGER, INTEGER])
        deposit = builder.module.declare_intrinsic("llvm.x86.bmi.pdep.64", fnty=kind)
        return builder.cttz(builder.call(deposit, [builder.shl(INTEGER(1), args[1]), args[0]]), FLAG(1))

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


def copy_to_stack(_: Any, record: Any) -> Any:
    """The copy lasts until its function returns. Nothing else points at it, so its fields can stay in registers."""

    def build(context: Any, builder: Any, _signature: Any, args: Any) -> Any:
        with builder.goto_entry_block():  # Numba's own helper would clear it, a byte at a time.
            place = builder.alloca(INTEGER, (record.size + 7) // 8)
        place.align = 64
        cgutils.raw_memcpy(builder, place, args[0], INTEGER(record.size), 1)
        return builder.bitcast(place, context.get_value_type(record))

    return record(record), build


on_stack = intrinsic(copy_to_stack)


def never_shown(_seat: int, _cards: int, _log: Any) -> bool:
    """The lab deals every card."""
    return False


BODIES: Final[dict[Any, Any]] = {
    bits.count: count,
    bits.lowest: lowest,
    bits.highest: highest,
    bits.nth: nth if deposits_quickly() else nth_by_bytes,
    below: random_below,
    must_show: never_shown,
}
