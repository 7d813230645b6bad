"""Functions that are compiled only as parts of a kernel.

Left alone, Numba optimises every function together with all that it calls, and makes machine code of it. The rules
are hundreds of small functions, many calls deep, so here only the kernel gets that treatment.
"""

from collections.abc import Callable
from typing import Any, Final

from numba.core.codegen import JITCodeLibrary
from numba.core.compiler import Compiler
from numba.extending import overload


class PartLibrary(JITCodeLibrary):  # type: ignore[misc]
    """LLVM code that waits to be linked into a kernel."""

    def _optimize_final_module(self) -> None:
        pass

    def _finalize_final_module(self) -> None:
        self._finalized = True


class PartCompiler(Compiler):  # type: ignore[misc]
    def compile_extra(self, function: Any) -> Any:
        context = self.state.targetctx
        self.state.library = PartLibrary(context.codegen(), function.__qualname__)
        self.state.flags.no_compile = True
        result = super().compile_extra(function)
        # Numba knows a compiled function by its entry point, which can be any built-in that no other has.
        result = result._replace(entry_point=[result].copy)
        context.insert_user_function(result.entry_point, result.fndesc, [result.library])
        return result


OPTIONS: Final = {
    "pipeline_class": PartCompiler,
    "forceinline": True,
    "error_model": "numpy",
    "_nrt": False,  # Counting references to the arrays that are handed down would cost more than most rules do.
}


def inlined(body_for: Callable[..., Any]) -> Any:
    """A name that compiled code can call. `body_for` is given the types of the arguments."""

    def name(*_: Any) -> None:
        raise TypeError("only compiled code can call this")

    overload(name, jit_options=OPTIONS, strict=False)(body_for)
    return name
