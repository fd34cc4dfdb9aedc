"""Spreads independent jobs over the cores. Native code releases the GIL, so threads suffice."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from contextvars import ContextVar
from threading import Event
from typing import TypeVar

from wordbits.engine import backend
from wordbits.engine.problem import KeepGoing

_Job = TypeVar("_Job")
_Result = TypeVar("_Result")

_is_wanted: ContextVar[KeepGoing] = ContextVar("is_wanted", default=lambda: True)


def check_cancelled() -> bool:
    """Ctrl-C reaches only the main thread, so a long job asks here between its steps."""
    if not _is_wanted.get()():
        raise KeyboardInterrupt
    return True


@contextmanager
def as_long_as(is_wanted: KeepGoing) -> Iterator[None]:
    """Work within the block ends as if by Ctrl-C, soon after `is_wanted` says no."""
    token = _is_wanted.set(is_wanted)
    try:
        yield
    finally:
        _is_wanted.reset(token)


def spread(function: Callable[[_Job], _Result], jobs: Sequence[_Job]) -> Iterator[_Result]:
    """Like map, in order. Each job runs on one thread."""
    if backend.thread_count() == 1 or len(jobs) <= 1:
        yield from (function(job) for job in jobs if check_cancelled())
        return
    from concurrent.futures import ThreadPoolExecutor

    cancelled, is_wanted = Event(), _is_wanted.get()

    def alone(job: _Job) -> _Result:
        with backend.threads(1), as_long_as(lambda: not cancelled.is_set() and is_wanted()):
            check_cancelled()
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
