"""Spreads independent jobs over the cores. Native code releases the GIL, so threads suffice."""

from collections.abc import Callable, Iterator, Sequence
from contextvars import ContextVar
from threading import Event
from typing import TypeVar

from wordbits.engine import backend
from wordbits.engine.problem import KeepGoing

_Job = TypeVar("_Job")
_Result = TypeVar("_Result")

_cancelled: ContextVar[Event | None] = ContextVar("cancelled", default=None)


def check_cancelled() -> bool:
    """Ctrl-C reaches only the main thread, so a long job asks here between its steps."""
    if (event := _cancelled.get()) and event.is_set():
        raise KeyboardInterrupt
    return True


def spread(function: Callable[[_Job], _Result], jobs: Sequence[_Job]) -> Iterator[_Result]:
    """Like map, in order. Each job runs on one thread."""
    if backend.thread_count() == 1 or len(jobs) <= 1:
        yield from map(function, jobs)
        return
    from concurrent.futures import ThreadPoolExecutor

    cancelled = Event()

    def alone(job: _Job) -> _Result:
        _cancelled.set(cancelled)
        with backend.threads(1):
            return function(job)

    executor = ThreadPoolExecutor(backend.thread_count())
    try:
        yield from executor.map(alone, jobs)
    finally:
        cancelled.set()
        executor.shutdown(wait=False, cancel_futures=True)


def run_watched(job: Callable[[KeepGoing], None], copies: int, watch: KeepGoing) -> None:
    """Run copies of a job, while `watch` is called now and then on this thread.

    The job must end soon after the function that it is given says no, as it does once `watch` has.
    """
    if backend.thread_count() == 1:
        job(lambda: check_cancelled() and watch())
        return
    from concurrent.futures import FIRST_EXCEPTION, ThreadPoolExecutor, wait

    ended = Event()
    with ThreadPoolExecutor(copies) as executor:
        try:
            futures = [executor.submit(job, lambda: not ended.is_set()) for _ in range(copies)]
            while wait(futures, 0.05, FIRST_EXCEPTION).not_done and check_cancelled() and watch():
                if any(future.done() and future.exception() for future in futures):
                    break
        finally:
            ended.set()
    for future in futures:
        future.result()
