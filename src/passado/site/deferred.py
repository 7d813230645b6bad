"""Large data, such as what `master` has learnt, is an empty file until the worker has fetched it.

Python cannot wait for a download. So a call is stopped as it is about to open such a file, and is made again once
the file is there. A call must therefore read these files before it changes anything.
"""

import sys
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import Any


class NotFetched(BaseException):
    """It is no `Exception`, so that nothing takes it for a damaged file or a faulty bot."""


def defer(paths: Iterable[str]) -> None:
    deferred = frozenset(paths)

    def check(event: str, arguments: tuple[Any, ...]) -> None:
        if event == "open" and (path := str(arguments[0])) in deferred and not Path(path).stat().st_size:
            raise NotFetched(path)

    sys.addaudithook(check)


def attempt(function: Callable[..., object], *arguments: object) -> tuple[object, str]:
    """Its result, or else the file that it needs first."""
    try:
        return function(*arguments), ""
    except NotFetched as error:
        return None, str(error)
