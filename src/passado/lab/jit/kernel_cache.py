"""Compiled kernels, kept on disk between runs."""

import os
import shutil
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from pickle import UnpicklingError
from typing import Any

import numba
from platformdirs import user_cache_path


def kept_on_disk(kernel: Any, digest: str) -> Callable[..., Any]:
    """Numba's cache misses edits in other files, so each version of the sources gets its own folder."""
    usual = numba.config.CACHE_DIR
    folder = Path(usual or user_cache_path("passado", appauthor=False)) / digest
    numba.config.CACHE_DIR = os.fspath(folder)
    with suppress(RuntimeError):  # Where nothing is writable, every run compiles.
        kernel.enable_caching()
    numba.config.CACHE_DIR = usual

    def call(*arguments: Any) -> Any:
        try:
            return kernel(*arguments)
        except (EOFError, UnpicklingError, OSError):  # A file was cut short, or the disk is full.
            shutil.rmtree(folder, ignore_errors=True)
            return kernel(*arguments)

    return call
