"""Where wordbits keeps its files, and how it writes them safely."""

import os
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Literal

from wordbits.errors import WordbitsError


def folder(kind: Literal["data", "cache"]) -> Path:
    """Data is what the user would miss; the cache can be computed again."""
    if home := os.environ.get("WORDBITS_HOME"):
        return Path(home, "cache" if kind == "cache" else "")
    from platformdirs import user_cache_path, user_data_path

    return user_cache_path("wordbits") if kind == "cache" else user_data_path("wordbits")


def write_atomically(path: Path, content: bytes) -> None:
    """Whatever happens, `path` holds either its old content or all of the new."""
    draft = path.with_name(f".{path.name}.{os.getpid()}.{threading.get_ident()}")
    try:
        with draft.open("wb") as file:
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)
    except OSError as error:
        raise OSError(error.errno, error.strerror, str(path)) from None
    finally:
        with suppress(OSError):
            draft.unlink()


@contextmanager
def locked(path: Path) -> Iterator[None]:
    """Keep a second process from the file. A kill frees the lock."""
    from filelock import FileLock, Timeout

    try:
        with FileLock(path.with_name(f".{path.name}.lock"), blocking=False):
            yield
    except Timeout:
        raise WordbitsError(f"another run is writing {path}") from None


def read_cache(name: str) -> bytes | None:
    """None if it is not there."""
    try:
        return (folder("cache") / name).read_bytes()
    except OSError:
        return None


def write_cache(name: str, content: bytes) -> None:
    """Store it if that is possible."""
    # A home that cannot be written costs time on the next run, nothing more.
    with suppress(OSError):
        folder("cache").mkdir(parents=True, exist_ok=True)
        write_atomically(folder("cache") / name, content)
