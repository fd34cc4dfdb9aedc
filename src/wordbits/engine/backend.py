"""Which engine runs, and on how many threads."""

import os
import sys
import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cache
from importlib import import_module
from typing import Any

from wordbits.errors import InputError, quoted

PYTHON = "python"
MOST_THREADS = 1024

_threads: ContextVar[int | None] = ContextVar("threads", default=None)


@cache
def native() -> Any:
    """The compiled module, or None where there is none."""
    try:
        return import_module(
            f"wordbits.engine.{'wasm' if sys.platform == 'emscripten' else '_native'}"
        )
    except ImportError:
        return None


@cache
def available() -> tuple[str, ...]:
    """The engines that can run here, fastest first."""
    return (*native().instruction_sets(), PYTHON) if native() else (PYTHON,)


def current() -> str:
    """The engine that WORDBITS_ENGINE names, or else the fastest."""
    forced = os.environ.get("WORDBITS_ENGINE")
    if not forced:
        return _fastest()
    if forced not in available():
        choices = ", ".join(available())
        raise InputError(f"WORDBITS_ENGINE is {quoted(forced)}; this machine can run {choices}")
    return forced


@cache
def _fastest() -> str:
    if not native():
        warnings.warn(
            f"running on the slower NumPy engine, since {_why_not_native()}", stacklevel=2
        )
    return available()[0]


def _why_not_native() -> str:
    from importlib.resources import files
    from shutil import which

    again = "and then install wordbits again"
    try:
        import_module("wordbits.engine._native")
    except ModuleNotFoundError:
        pass
    except ImportError as error:
        return f"the native one does not load ({error})"
    if (note := files("wordbits.engine") / "why_not_native.txt").is_file():
        return f"{note.read_text(encoding='utf-8')}; mend that, {again}"
    if compiler := next(filter(None, map(which, ("c++", "g++", "clang++", "cl"))), None):
        return f"the native one was not built; there is {compiler}, and 'pip install -v' shows why"
    return f"no C++ compiler was found; install one, {again}"


def thread_count() -> int:
    """What `threads` has set, or else the cores that this process may use."""
    if chosen := _threads.get():
        return chosen
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


@contextmanager
def threads(count: int | None) -> Iterator[None]:
    """Within the block, use this many threads; None means all cores."""
    if count is not None and not 1 <= count <= MOST_THREADS:
        raise InputError(f"the number of threads must be 1 to {MOST_THREADS}, not {count}")
    token = _threads.set(count)
    try:
        yield
    finally:
        _threads.reset(token)
