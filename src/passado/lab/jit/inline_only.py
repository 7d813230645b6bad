"""A way to compile that is several times quicker for functions that will only ever be inlined.

Left alone, Numba optimises each function and makes machine code of it, callees included, so a rule that is
ten calls deep is compiled ten times. This leaves both jobs to the kernel that it ends up in.
"""

from typing import Any

from numba.core.codegen import JITCodeLibrary
from numba.core.compiler import Compiler


class InlineOnlyLibrary(JITCodeLibrary):  # type: ignore[misc]
    def _optimize_final_module(self) -> None:
        pass

    def _finalize_final_module(self) -> None:
        self._finalized = True
        self._shared_module = self._get_module_for_linking().clone()
        for function in self._final_module.functions:
            if not function.is_declaration:
                function.linkage = "available_externally"  # LLVM makes no code for these
        super()._finalize_final_module()


class InlineOnlyCompiler(Compiler):  # type: ignore[misc]
    def __init__(self, typing: Any, target: Any, library: Any, *rest: Any) -> None:
        super().__init__(typing, target, InlineOnlyLibrary(target.codegen(), "inline_only"), *rest)
