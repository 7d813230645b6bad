"""Compiled kernels, kept on disk between runs, and the digests that tell when one is out of date."""

import dis
import hashlib
import inspect
import os
import pickle
import sys
from collections.abc import Iterator
from contextlib import suppress
from functools import cache
from pathlib import Path
from types import CodeType
from typing import Any

import numba
from numba.core.caching import NullCache
from numba.core.compiler import CompileResult
from numba.core.serialize import dumps
from platformdirs import user_cache_path


class KernelCache(NullCache):  # type: ignore[misc]
    """Numba's own cache goes by the kernel's file: it misses an edit elsewhere, and heeds a comment there."""

    def __init__(self, digest: str) -> None:
        self.digest = digest

    def path_for(self, signature: Any, codegen: Any) -> Path:
        key = f"{self.digest} {signature} {codegen.magic_tuple()} {numba.__version__} {sys.version}"
        folder = numba.config.CACHE_DIR or user_cache_path("passado", appauthor=False)
        return Path(folder, f"{hashlib.sha256(key.encode()).hexdigest()[:20]}.kernel")

    def load_overload(self, signature: Any, context: Any) -> Any:
        context.refresh()
        try:
            kept = pickle.loads(self.path_for(signature, context.codegen()).read_bytes())
        except (OSError, EOFError, pickle.UnpicklingError):  # It is not there, or was cut short.
            return None
        return CompileResult._rebuild(context, *kept)

    def save_overload(self, signature: Any, result: Any) -> None:
        if result.library.has_dynamic_globals:  # addresses, which hold only in this process
            return
        path = self.path_for(signature, result.codegen)
        draft = path.with_suffix(f".{os.getpid()}")
        with suppress(OSError):  # Where nothing can be written, every run compiles.
            path.parent.mkdir(parents=True, exist_ok=True)
            draft.write_bytes(dumps(result._reduce()))
            draft.replace(path)


@cache
def steps_of(code: CodeType) -> list[tuple[str, Any]]:
    """What some code does, with any code inside it. Comments, docstrings and line numbers are no part of that."""

    def steps() -> Iterator[tuple[str, Any]]:
        yield "parameters", code.co_varnames[: code.co_argcount]
        for step in dis.get_instructions(code):
            operand = code.co_consts[step.arg or 0] if step.opcode in dis.hasconst else step.argval
            yield from steps_of(operand) if inspect.iscode(operand) else [(step.opname, operand)]

    return [*steps()]


@cache
def own_digest() -> bytes:
    """Of this package, which decides what all code is compiled into."""
    sources = sorted(Path(__file__).parent.glob("*.py"))
    steps = [steps_of(compile(path.read_bytes(), path.name, "exec", optimize=2)) for path in sources]
    return hashlib.sha256(repr(steps).encode()).digest()
