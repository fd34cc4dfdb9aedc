"""Where wordbits keeps its files, and how it writes them safely."""

import os
import threading
from contextlib import suppress
from pathlib import Path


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
