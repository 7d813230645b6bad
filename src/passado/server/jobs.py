"""The match layer's jobs, with their slow work done off the event loop."""

import asyncio
import gc
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import Any

from passado.engine.duel import LONG_RECORD
from passado.match.jobs import Job, Replay, T

# Long records take turns, since each busy thread makes the loop wait longer for the interpreter's lock.
_for_long_records = ThreadPoolExecutor(1)
_under_way: dict[Replay, asyncio.Future[Any]] = {}


async def run(job: Job[T]) -> T:
    result: T
    try:
        work = next(job)
        while True:
            try:
                done = await _do(work)
            except Exception as error:
                work = job.throw(error)
            else:
                work = job.send(done)
    except StopIteration as stop:
        result = stop.value
    finally:
        job.close()  # at once, if the request was cancelled
    return result


async def _do(work: Callable[[], Any]) -> Any:
    if not isinstance(work, Replay):
        return await asyncio.to_thread(work)
    if work not in _under_way:
        threads = _for_long_records if work.moves >= LONG_RECORD else None
        if threads:
            put_off_full_collection()
        _under_way[work] = asyncio.get_running_loop().run_in_executor(threads, work)
        _under_way[work].add_done_callback(lambda _: _under_way.pop(work))
    return await asyncio.shield(_under_way[work])


def put_off_full_collection() -> None:
    """A long record makes enough objects to call for one, in which it would be walked whole for no garbage.

    Freezing sets the collector's counts back to nothing.
    """
    gc.freeze()
    gc.unfreeze()
