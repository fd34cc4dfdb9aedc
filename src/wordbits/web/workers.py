"""Runs searches off the event loop, each within a budget. Refuses at once when too many wait."""

import asyncio
import time
from collections.abc import Awaitable, Callable
from concurrent.futures import ThreadPoolExecutor
from contextvars import Context
from functools import partial
from threading import Event
from typing import TypeVar

from wordbits.engine import backend
from wordbits.engine.workers import as_long_as, check_cancelled
from wordbits.errors import InputError

_Result = TypeVar("_Result")

MOST_WAITING, MOST_SECONDS = 32, 25


class OverloadedError(Exception):
    """Too many requests are waiting."""


class Workers:
    """So many threads, and a bounded queue."""

    def __init__(
        self, count: int, most_waiting: int = MOST_WAITING, seconds: float = MOST_SECONDS
    ) -> None:
        self._executor = ThreadPoolExecutor(count, thread_name_prefix="search")
        self._count, self._most, self._seconds = count, count + most_waiting, seconds
        self._admitted = 0  # touched only on the event loop
        self._is_open = True

    async def run(
        self, job: Callable[[], _Result], leaving: Callable[[], Awaitable[object]] | None = None
    ) -> _Result:
        """`leaving` returns when the client has gone, and the job is then stopped."""
        if self._admitted >= self._most:
            raise OverloadedError
        self._admitted += 1
        abandoned = Event()
        watcher = asyncio.ensure_future(leaving() if leaving else asyncio.Future())
        watcher.add_done_callback(lambda _: abandoned.set())
        try:
            work, loop = partial(self._within_budget, job, abandoned), asyncio.get_running_loop()
            return await loop.run_in_executor(self._executor, Context().run, work)
        finally:
            self._admitted -= 1
            watcher.cancel()

    def _within_budget(self, job: Callable[[], _Result], abandoned: Event) -> _Result:
        deadline = time.monotonic() + self._seconds

        def is_wanted() -> bool:
            return self._is_open and not abandoned.is_set() and time.monotonic() < deadline

        cores = max(1, self._count // max(1, self._admitted))
        try:
            with backend.threads(cores), as_long_as(is_wanted):
                check_cancelled()
                return job()
        except KeyboardInterrupt:
            cause = f"that takes more than the server's {self._seconds:g} seconds"
            raise InputError(f"{cause}; ask for less, or use the terminal") from None

    def close(self) -> None:
        self._is_open = False
        self._executor.shutdown(wait=False, cancel_futures=True)
