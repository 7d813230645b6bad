"""A server runs one call at a time, under one lock, so a call never sees another half done.

Slow work steps out of that lock with `unlocked`. It must touch nothing that is shared, and whatever was checked
before it must be checked again after it. Where there are no threads there is no lock, and `unlocked` does nothing.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from typing import Protocol


class Lock(Protocol):
    def acquire(self) -> bool: ...

    def release(self) -> None: ...


_held: ContextVar[Lock | None] = ContextVar("held", default=None)


@contextmanager
def locked(lock: Lock) -> Iterator[None]:
    lock.acquire()
    _held.set(lock)
    try:
        yield
    finally:
        _held.set(None)
        lock.release()


@contextmanager
def unlocked() -> Iterator[None]:
    if lock := _held.get():
        _held.set(None)
        lock.release()
    try:
        yield
    finally:
        if lock:
            lock.acquire()
            _held.set(lock)
