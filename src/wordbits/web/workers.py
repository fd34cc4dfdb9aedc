"""Runs searches off the event loop, and refuses at once when too many are waiting."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextvars import Context
from typing import TypeVar

from wordbits.engine import backend

_Result = TypeVar("_Result")

MOST_WAITING = 32


class OverloadedError(Exception):
    pass


class Workers:
    def __init__(self, count: int, most_waiting: int = MOST_WAITING) -> None:
        self._executor = ThreadPoolExecutor(count, thread_name_prefix="search")
        self._count, self._most = count, count + most_waiting
        self._admitted = 0  # touched only on the event loop

    async def run(self, job: Callable[[], _Result]) -> _Result:
        if self._admitted >= self._most:
            raise OverloadedError
        self._admitted += 1
        try:
            loop = asyncio.get_running_loop()
            return await loop.run_in_executor(self._executor, Context().run, self._share_cores, job)
        finally:
            self._admitted -= 1

    def _share_cores(self, job: Callable[[], _Result]) -> _Result:
        with backend.threads(max(1, self._count // max(1, self._admitted))):
            return job()

    def close(self) -> None:
        self._executor.shutdown(wait=False, cancel_futures=True)
