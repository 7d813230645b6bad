"""Compile a function with Numba, together with every rule and bot that it reaches.

    def rounds_played(start, work, rngs):
        work[0] = start[0]
        state, rng = work[0], rngs[0]
        while not is_over(state.table):
            play(state, ..., None)  # a log of None records nothing
        return state.table.round

    compiled(rounds_played)(records_of(state), records_of(state), seeded_rngs(seed))

Nothing needs a decorator. Each function that is reached is copied: the same code, which sees the
copies of the functions that it names, and integers in place of enums. Compiled code checks no bounds,
and only the outermost function may make or return an array.
"""

import hashlib
import inspect
import pickle
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from copy import deepcopy
from enum import EnumMeta
from functools import cache
from types import CellType, FunctionType, ModuleType
from typing import Any, Final

import numba
import numpy as np
from numba.core.event import Listener, install_listener

from passado.core.events import emit
from passado.lab.jit import primitives, tables
from passado.lab.jit.kernel_cache import KernelCache, own_digest, steps_of
from passado.lab.jit.pipelines import KERNEL, inlined

BODIES: Final = primitives.BODIES | tables.BODIES
LONGEST_TUPLE: Final = 8
TUPLE_SHAPE: Final = ("_fields", "_field_defaults")

Listeners = tuple[tuple[type, Callable[..., None]], ...]

# Kernels share their copies, so that a second one has only its own functions left to compile.
SHARED: Final[dict[tuple[Any, Listeners], Any]] = {}


@cache
def compiled(function: Callable[..., Any], listeners: Listeners = ()) -> Any:
    """The function as machine code, which releases the interpreter's lock and is kept on disk.

    Each listener is a type of event and a `function(log, event)` that `emit` calls for it.
    """
    translator = Translator(function.__module__, listeners)
    body = translator.copy(function)
    digest = translator.digest.hexdigest()[:20]
    body.__qualname__ += digest  # Kernels that are loaded together must differ in their symbols.
    kernel = numba.njit(**KERNEL)(body)
    kernel._cache = KernelCache(digest)
    return kernel


@contextmanager
def on_compiling(announce: Callable[[], None]) -> Iterator[None]:
    """Announce, once, that a kernel was not found on disk."""
    once = cache(announce)

    class Announcer(Listener):  # type: ignore[misc]
        on_start = staticmethod(lambda _: once())
        on_end = staticmethod(lambda _: None)

    with install_listener("numba:compile", Announcer()):
        yield


class Translator:
    """The functions that one kernel reaches, and a digest of all that went into them."""

    def __init__(self, home: str, listeners: Listeners) -> None:
        self.home, self.listeners = home, listeners
        self.made: dict[Any, Any] = {}
        self.digest = hashlib.sha256(own_digest())
        self.made[emit] = self.emitter({kind: self.copy(listener) for kind, listener in listeners})

    def copy(self, function: Any) -> FunctionType:
        code, scope = function.__code__, function.__globals__
        self.digest.update(repr((steps := steps_of(code), function.__defaults__)).encode())
        names = [name for step, name in steps if step in ("LOAD_ATTR", "LOAD_METHOD")]
        outer = [name for step, name in steps if step == "LOAD_GLOBAL"]
        seen = {name: self.translate(scope[name], names) for name in outer if name in scope}
        cells = tuple(
            CellType(self.translate(cell.cell_contents, names)) for cell in function.__closure__ or ()
        )
        return FunctionType(code, scope | seen, function.__name__, function.__defaults__, cells)

    def translate(self, value: Any, names: list[str]) -> Any:
        """What compiled code sees in place of a value. `names` are the attributes that its user mentions."""
        if value is deepcopy:
            return primitives.on_stack
        if inspect.isfunction(value) and self.is_ours(value.__module__):
            self.digest.update(f"{value.__module__}.{value.__qualname__}".encode())
            if value not in self.made:
                body = self.copy(BODIES.get(value, value))
                self.made[value] = SHARED.setdefault((value, self.listeners), inlined(lambda *_: body))
            return self.made[value]
        if isinstance(value, EnumMeta) or (inspect.ismodule(value) and self.is_ours(value.__name__)):
            # Numba folds a module's attributes into constants.
            space = ModuleType(value.__name__)
            vars(space).update(
                {n: self.translate(getattr(value, n), names) for n in names if hasattr(value, n)}
            )
            return space
        if callable(value) or inspect.ismodule(value):
            self.digest.update(repr([getattr(value, name, ()) for name in TUPLE_SHAPE]).encode())
            return value
        constant = int(value) if isinstance(type(value), EnumMeta) else value
        self.digest.update(pickle.dumps(constant))
        # To index a tuple, Numba makes a branch for each item.
        return np.array(constant) if type(constant) is tuple and len(constant) > LONGEST_TUPLE else constant

    def is_ours(self, module: str) -> bool:
        return module in (self.home, "__main__") or module.startswith("passado.")

    def emitter(self, listeners: dict[type, FunctionType]) -> Any:
        self.digest.update(repr([kind.__name__ for kind in listeners]).encode())
        return inlined(lambda log, event: listeners.get(event.instance_class, ignore))


def ignore(log: Any, event: Any) -> None:
    pass
