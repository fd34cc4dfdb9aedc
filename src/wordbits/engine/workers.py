"""Spreads independent jobs over the cores. Native code releases the GIL, so threads suffice."""

from collections.abc import Callable, Iterator, Sequence
from contextvars import ContextVar
from threading import Event
from typing import TypeVar

from wordbits.engine import backend

_Job = TypeVar("_Job")
_Result = TypeVar("_Result")

_cancelled: ContextVar[Event | None] = ContextVar("cancelled", default=None)


def check_cancelled() -> None:
    """Ctrl-C reaches only the main thread, so a long job asks here between its steps."""
    if (event := _cancelled.get()) and event.is_set():
        raise KeyboardInterrupt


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

    pool = ThreadPoolExecutor(backend.thread_count())
    try:
        yield from pool.map(alone, jobs)
    finally:
        cancelled.set()
        pool.shutdown(wait=False, cancel_futures=True)


def run_watched(
    job: Callable[[], None],
    copies: int,
    keep_going: Callable[[], bool],
    stop: Callable[[bool], None],
) -> None:
    """Run copies of a job while this thread stays free to report, and to take Ctrl-C.

    `stop(True)` must make the jobs end soon.
    """
    from concurrent.futures import FIRST_EXCEPTION, ThreadPoolExecutor, wait

    try:
        with ThreadPoolExecutor(copies) as pool:
            try:
                futures = [pool.submit(job) for _ in range(copies)]
                while wait(futures, 0.05, FIRST_EXCEPTION).not_done and keep_going():
                    check_cancelled()
                    if any(future.done() and future.exception() for future in futures):
                        break
            finally:
                stop(True)
    finally:
        stop(False)
    for future in futures:
        future.result()
