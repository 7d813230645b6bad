"""Compiled kernels, kept on disk between runs."""

import os
from contextlib import suppress
from pathlib import Path
from typing import Any

import numba
from numba.core.caching import FunctionCache
from numba.core.runtime import rtsys
from platformdirs import user_cache_path


class KernelCache(FunctionCache):  # type: ignore[misc]
    def load_overload(self, signature: Any, context: Any) -> Any:
        """Numba would first import its whole compiler, a third of a short run. A kernel needs only its runtime."""
        rtsys.initialize(context)
        with suppress(OSError):  # What cannot be read is compiled anew.
            return self._load_overload(signature, context)


def keep_on_disk(kernel: Any, digest: str) -> None:
    """Numba's cache misses edits in other files, so each version of the sources gets its own folder."""
    usual = numba.config.CACHE_DIR
    numba.config.CACHE_DIR = os.fspath(Path(usual or user_cache_path("passado", appauthor=False)) / digest)
    with suppress(RuntimeError):  # Where nothing is writable, every run compiles.
        kernel._cache = KernelCache(kernel.py_func)
    numba.config.CACHE_DIR = usual
