"""Compiled kernels, kept on disk between runs."""

import os
from contextlib import suppress
from pathlib import Path
from typing import Any

import numba
from platformdirs import user_cache_path


def keep_on_disk(kernel: Any, digest: str) -> None:
    """Numba's cache misses edits in other files, so each version of the sources gets its own folder."""
    usual = numba.config.CACHE_DIR
    numba.config.CACHE_DIR = os.fspath(Path(usual or user_cache_path("passado", appauthor=False)) / digest)
    with suppress(RuntimeError):  # Where nothing is writable, every run compiles.
        kernel.enable_caching()
    numba.config.CACHE_DIR = usual
