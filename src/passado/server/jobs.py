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
_under_way: dict[Replay, tuple[asyncio.Future[Any], asyncio.Lock]] = {}
SECONDS_BETWEEN_VIEWERS = 0.02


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
    if work in _under_way:
        return await _join(work)
    threads = _for_long_records if work.moves >= LONG_RECORD else None
    if threads:
        put_off_full_collection()
    future = asyncio.get_running_loop().run_in_executor(threads, work)
    future.add_done_callback(lambda _: _under_way.pop(work))
    _under_way[work] = future, asyncio.Lock()
    return await asyncio.shield(future)


async def _join(work: Replay) -> Any:
    """Those who share a long replay go on one at a time, or their views would all be built in one step."""
    future, turn = _under_way[work]
    result = await asyncio.shield(future)
    if work.moves >= LONG_RECORD:
        async with turn:
            await asyncio.sleep(SECONDS_BETWEEN_VIEWERS)
    return result


def put_off_full_collection() -> None:
    """A long record makes enough objects to call for one, in which it would be walked whole for no garbage.

    Freezing sets the collector's counts back to nothing.
    """
    gc.freeze()
    gc.unfreeze()
