"""A call that is sent twice, by a second tap or because its answer was lost, is done once."""

from collections import OrderedDict
from collections.abc import Callable

from passado.match import keys
from passado.match.refusals import RefusedError

REPLIES_KEPT = 5_000


class Once:
    def __init__(self) -> None:
        self._replies: OrderedDict[str, object] = OrderedDict()
        self._under_way: set[str] = set()

    def do(self, call: str, work: Callable[[], object]) -> object:
        """`call` is the whole request, keys included, so a reply goes only to whoever could have had it."""
        if (digest := keys.digest(call)) in self._under_way:
            raise RefusedError("unavailable", "The table is still at work on that.")
        if digest not in self._replies:
            self._under_way.add(digest)
            try:
                self._replies[digest] = work()
            finally:
                self._under_way.remove(digest)
            if len(self._replies) > REPLIES_KEPT:
                self._replies.popitem(last=False)
        return self._replies[digest]
