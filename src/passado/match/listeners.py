"""Those who are told when something has changed."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager

Listener = Callable[[], object]


class Observable:
    def __init__(self) -> None:
        self.listeners: list[Listener] = []

    def tell_listeners(self) -> None:
        for listener in [*self.listeners]:
            listener()

    @contextmanager
    def listening(self, listener: Listener) -> Iterator[None]:
        self.listeners.append(listener)
        try:
            yield
        finally:
            self.listeners.remove(listener)
