"""How Numba compiles a kernel, and the functions that are only parts of one.

Left alone, Numba optimises every function together with all that it calls, and makes machine code of it. The rules
are hundreds of small functions, many calls deep, so here only the kernel gets that treatment.
"""

from collections.abc import Callable
from typing import Any, Final

from llvmlite import binding as llvm
from numba.core.codegen import JITCodeLibrary
from numba.core.compiler import Compiler
from numba.extending import overload


class Library(JITCodeLibrary):  # type: ignore[misc]
    def _optimize_functions(self, module: Any) -> None:
        module.data_layout = self.codegen._data_layout


class KernelLibrary(Library):
    def _optimize_final_module(self) -> None:
        """Level 3 takes longer, and makes the rules larger and no quicker."""
        passes, builder = self.codegen._module_pass_manager(opt=2)
        passes.run(self._final_module, builder)


class PartLibrary(Library):
    """LLVM code that waits to be linked into a kernel."""

    def _optimize_final_module(self) -> None:
        """Just enough to take out what its calls cost, which is most of the code."""
        passes = llvm.create_new_module_pass_manager()
        passes.add_always_inliner_pass()
        passes.add_sroa_pass()
        passes.add_instruction_combine_pass()
        passes.add_simplify_cfg_pass()
        passes.run(self._final_module, self.codegen._pass_builder())

    def _finalize_final_module(self) -> None:
        self._finalized = True


class KernelCompiler(Compiler):  # type: ignore[misc]
    def compile_extra(self, function: Any) -> Any:
        self.state.library = KernelLibrary(self.state.targetctx.codegen(), function.__qualname__)
        self.state.library.enable_object_caching()
        return super().compile_extra(function)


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


BOTH: Final = {"error_model": "numpy", "no_cfunc_wrapper": True}
KERNEL: Final = BOTH | {"pipeline_class": KernelCompiler, "nogil": True}
# Counting references (NRT) to the arrays that are handed down would cost more than most rules do.
PART: Final = BOTH | {"pipeline_class": PartCompiler, "forceinline": True, "_nrt": False}


def inlined(body_for: Callable[..., Any]) -> Any:
    """A name that compiled code can call. `body_for` is given the types of the arguments."""

    def name(*_: Any) -> None:
        raise TypeError("only compiled code can call this")

    overload(name, jit_options=PART, strict=False)(body_for)
    return name
