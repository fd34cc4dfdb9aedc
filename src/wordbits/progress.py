"""How long work tells a front end where it stands."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar

Listener = Callable[[str, int, int], None]

_listener: ContextVar[Listener | None] = ContextVar("listener", default=None)


def report(task: str, done: int, total: int) -> None:
    """Tell this thread's listener, if it has one."""
    if listener := _listener.get():
        listener(task, done, total)


@contextmanager
def listening(listener: Listener | None) -> Iterator[None]:
    """Send this thread's reports to `listener`, or to nobody."""
    token = _listener.set(listener)
    try:
        yield
    finally:
        _listener.reset(token)


@contextmanager
def task(name: str, total: int) -> Iterator[Callable[[int], None]]:
    """Yield a function that counts finished steps. Work inside the task reports nothing itself."""
    listener, done = _listener.get(), 0

    def advance(steps: int) -> None:
        nonlocal done
        done += steps
        if listener:
            listener(name, done, total)

    with listening(None):
        yield advance
