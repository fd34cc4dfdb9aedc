"""A one-line progress bar on standard error, shown only for long work in a terminal."""

import os
import shutil
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager

from wordbits import progress

_QUIET_SECONDS = 0.5
_SECONDS_BETWEEN_FRAMES = 0.1
_WIDTH = 20


class _Bar:
    def __init__(self) -> None:
        self.began = self.next_frame = 0.0
        self.done = -1  # below zero between tasks
        self.shown = False

    def __call__(self, task: str, done: int, total: int) -> None:
        now = time.monotonic()
        if done >= total:
            self.clear()
            return
        if not 0 <= self.done <= done:
            self.began, self.next_frame = now, now + _QUIET_SECONDS
        self.done = done
        if now >= self.next_frame:
            self.next_frame, self.shown = now + _SECONDS_BETWEEN_FRAMES, True
            bar = ("█" * (_WIDTH * done // total)).ljust(_WIDTH, "·")
            line = f"{bar} {done / total:4.0%} {now - self.began:.0f} s  {task}"
            sys.stderr.write(f"\r{line[: shutil.get_terminal_size().columns - 1]}\x1b[K")
            sys.stderr.flush()

    def clear(self) -> None:
        if self.shown:
            sys.stderr.write("\r\x1b[K")
            sys.stderr.flush()
        self.done, self.shown = -1, False


_bar = _Bar()
clear_progress = _bar.clear


@contextmanager
def progress_bar() -> Iterator[None]:
    """Within the block, reports of progress are drawn."""
    visible = sys.stderr.isatty() and os.environ.get("TERM") != "dumb"
    try:
        with progress.listening(_bar if visible else None):
            yield
    finally:
        _bar.clear()
