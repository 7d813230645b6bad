"""Calls that have slow work in them, such as replaying a long record.

A job is a generator. It yields each piece of slow work as a function that touches nothing shared, and is sent
the result, or the error. A server runs those in a thread; other hosts call `finish`. So another job can come
between two steps only at a `yield`, and there are no locks: no `yield` parts the last check of a change from
storing it.
"""

from collections.abc import Callable, Generator, Sized
from dataclasses import dataclass
from functools import partial
from typing import Any, ParamSpec, TypeVar

T = TypeVar("T")
P = ParamSpec("P")

Job = Generator[Callable[[], Any], Any, T]


def slowly(work: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> Job[T]:
    result: T = yield partial(work, *args, **kwargs)
    return result


@dataclass(eq=False)
class Replay:
    """Work on a whole record. Jobs that yield the same one at the same time may be sent one result."""

    work: Callable[[], Any]
    moves: int

    def __call__(self) -> Any:
        return self.work()


def replaying(moves: Sized, work: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> Job[T]:
    """Like `slowly`, for work that grows with these moves."""
    result: T = yield Replay(partial(work, *args, **kwargs), len(moves))
    return result


def pause() -> Job[None]:
    """Let others have a turn, in the midst of work that cannot leave the store's thread."""
    return slowly(lambda: None)


def as_job(value: object) -> Job[Any]:
    """For what may be a job, or already its result."""
    return (yield from value) if isinstance(value, Generator) else value


def finish(job: Job[T]) -> T:
    """Do a job here and now."""
    result: T
    try:
        work = next(job)
        while True:
            try:
                done = work()
            except Exception as error:
                work = job.throw(error)
            else:
                work = job.send(done)
    except StopIteration as stop:
        result = stop.value
    return result
