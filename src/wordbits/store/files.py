"""Where wordbits keeps its files, and how it writes them safely."""

import os
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Literal

from wordbits.errors import InputError, WordbitsError, quoted

_SQLITE = b"SQLite format 3"


def folder(kind: Literal["data", "cache"]) -> Path:
    """Data is what the user would miss; the cache can be computed again."""
    if home := os.environ.get("WORDBITS_HOME"):
        return Path(home, "cache" if kind == "cache" else "")
    from platformdirs import user_cache_path, user_data_path

    return user_cache_path("wordbits") if kind == "cache" else user_data_path("wordbits")


def write_atomically(path: Path, content: bytes) -> None:
    """Whatever happens, `path` holds either its old content or all of the new.

    A link is followed, and an existing file keeps its mode.
    """
    if path.exists() and not path.is_file():  # a device or a pipe; a folder raises the right error
        path.write_bytes(content)
        return
    target = Path(os.path.realpath(path))
    draft = target.with_name(f".{target.name}.{os.getpid()}.{threading.get_ident()}")
    try:
        with draft.open("wb") as file:
            with suppress(OSError):  # there is no old file, or its disk has no modes
                draft.chmod(target.stat().st_mode)
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(target)
    except OSError as error:
        raise OSError(error.errno, error.strerror, str(path)) from None
    finally:
        with suppress(OSError):
            draft.unlink()


def check_output(path: Path) -> None:
    """Refuse a file that a user names as output before the work is done, not after."""
    if not path.parent.is_dir():
        raise InputError(f"there is no folder {quoted(str(path.parent), 200)} to write in")
    if path.is_dir():
        raise InputError(f"{quoted(str(path), 200)} is a folder; name a file")
    is_device = path.exists() and not path.is_file()
    if not (is_device or os.access(path.resolve().parent, os.W_OK)):
        raise InputError(f"{quoted(str(path), 200)} is in a folder that cannot be written to")
    refuse_database(path)
    if b'"wordbits-journal"' in first_bytes(path, 200):
        raise InputError(f"{path} is a journal, and was left as it is; name another file")


def refuse_database(path: Path) -> None:
    """For a file that a user names as output: ours hold games, and none is ever what was meant."""
    if first_bytes(path, len(_SQLITE)) == _SQLITE:
        raise InputError(f"{path} is a database, and was left as it is; name another file")


def first_bytes(path: Path, count: int) -> bytes:
    """None of them where there is no plain file."""
    if not path.is_file():
        return b""
    with path.open("rb") as file:
        return file.read(count)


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
