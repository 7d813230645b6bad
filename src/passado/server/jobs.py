"""The match layer's jobs, with their slow work done off the event loop."""

import asyncio

from passado.match.jobs import Job, T


async def run(job: Job[T]) -> T:
    result: T
    try:
        work = next(job)
        while True:
            work = job.send(await asyncio.to_thread(work))
    except StopIteration as stop:
        result = stop.value
    finally:
        job.close()
    return result
