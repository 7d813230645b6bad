"""Compiled bodies for `core.tables`. The sums work on all of a row's units at once."""

from typing import Any, Final

from llvmlite import ir
from numba import types
from numba.core import cgutils
from numba.extending import intrinsic, models, register_model

from passado.core import tables
from passado.core.tables import UNITS

INTEGER: Final = ir.IntType(32)
SUMS: Final = ir.VectorType(INTEGER, UNITS)
LANES: Final = ir.VectorType(INTEGER, 8)
NARROW_ROWS: Final = 16  # So many are added in 16 bits. A test checks that no position can overflow them.


class Sums(types.Type):  # type: ignore[misc]
    """A number for each unit."""


register_model(Sums)(lambda manager, kind: models.PrimitiveModel(manager, kind, SUMS))


def in_pairs(add: Any, terms: list[Any]) -> Any:
    """Their sum, in which few additions wait for another."""
    half = len(terms) // 2
    return add(in_pairs(add, terms[:half]), in_pairs(add, terms[half:])) if half else terms[0]


def settled(builder: Any, sums: Any) -> Any:
    """Else LLVM puts the additions off until they are needed, and meanwhile copies every row to the stack."""
    place = cgutils.alloca_once_value(builder, sums)
    builder.asm(ir.FunctionType(ir.VoidType(), [place.type]), "", "r,~{memory}", [place], side_effect=True)
    return builder.load(place)


def add_rows(_: Any, table: Any, rows: Any, width: Any) -> Any:
    def build(context: Any, builder: Any, _signature: Any, args: Any) -> Any:
        first = context.make_array(table)(context, builder, args[0]).data
        row_type = ir.VectorType(context.get_data_type(table.dtype), UNITS).as_pointer()
        is_training = isinstance(table.dtype, types.Float)
        add, widen = (builder.fadd, builder.fptosi) if is_training else (builder.add, builder.sext)

        def total(places: list[Any]) -> Any:
            if len(places) > NARROW_ROWS:
                return builder.add(total(places[: len(places) // 2]), total(places[len(places) // 2 :]))
            loaded = [builder.load(builder.bitcast(place, row_type), align=2) for place in places]
            return widen(in_pairs(add, loaded), SUMS)

        numbers = cgutils.unpack_tuple(builder, args[1])
        return settled(builder, total([builder.gep(first, [builder.mul(it, args[2])]) for it in numbers]))

    return Sums("Sums")(table, rows, types.int64), build


def count_units(_: Any, parts: Any) -> Any:
    def build(_context: Any, builder: Any, _signature: Any, args: Any) -> Any:
        sums = in_pairs(builder.add, cgutils.unpack_tuple(builder, args[0]))
        active = builder.select(builder.icmp_signed(">", sums, SUMS(None)), sums, SUMS(None))
        eights = [
            builder.shuffle_vector(active, active, LANES([*range(n, n + 8)])) for n in range(0, UNITS, 8)
        ]
        signed = builder.mul(in_pairs(builder.add, eights), LANES([1, -1] * 4))
        kind, name = ir.FunctionType(INTEGER, [LANES]), "llvm.vector.reduce.add.v8i32"
        return builder.call(cgutils.get_or_insert_function(builder.module, kind, name), [signed])

    return types.int32(parts), build


def fetch_early(_: Any, table: Any, place: Any) -> Any:
    def build(context: Any, builder: Any, _signature: Any, args: Any) -> None:
        address = builder.gep(context.make_array(table)(context, builder, args[0]).data, [args[1]])
        kind = ir.FunctionType(ir.VoidType(), [address.type, *[INTEGER] * 3])
        fetch = cgutils.get_or_insert_function(builder.module, kind, "llvm.prefetch.p0")
        builder.call(fetch, [address, INTEGER(0), INTEGER(3), INTEGER(1)])  # to read, to keep close, and data

    return types.void(table, types.int64), build


added, counted, fetched = intrinsic(add_rows), intrinsic(count_units), intrinsic(fetch_early)


def add_up(weights: Any, network: int, rows: Any) -> Any:
    return added(weights[network], rows, UNITS)


def balance(parts: Any) -> Any:
    return counted(parts)


def prefetch(table: Any, place: int) -> None:
    fetched(table, place)


BODIES: Final[dict[Any, Any]] = {tables.add_up: add_up, tables.balance: balance, tables.prefetch: prefetch}
