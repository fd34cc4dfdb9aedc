"""Where wordbits keeps its files, and how it writes them safely."""

import os
import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from wordbits.errors import WordbitsError


def cache_folder() -> Path:
    """For what can be computed again."""
    if home := os.environ.get("WORDBITS_HOME"):
        return Path(home) / "cache"
    import platformdirs

    return platformdirs.user_cache_path("wordbits")


def data_folder() -> Path:
    """For what the user would miss."""
    if home := os.environ.get("WORDBITS_HOME"):
        return Path(home)
    import platformdirs

    return platformdirs.user_data_path("wordbits")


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
    """Keep a second process from the file, where the system can. A kill frees the lock."""
    if sys.platform == "win32":  # there, an open file cannot be replaced anyway
        yield
        return
    import fcntl

    marker = path.with_name(f".{path.name}.lock")
    with marker.open("a") as file:
        try:
            fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except BlockingIOError:
            raise WordbitsError(f"another run is writing {path}") from None
        try:
            yield
        finally:
            marker.unlink(missing_ok=True)


def read_cache(name: str) -> bytes | None:
    try:
        return (cache_folder() / name).read_bytes()
    except OSError:
        return None


def write_cache(name: str, content: bytes) -> None:
    # A home that cannot be written costs time on the next run, nothing more.
    with suppress(OSError):
        cache_folder().mkdir(parents=True, exist_ok=True)
        write_atomically(cache_folder() / name, content)
