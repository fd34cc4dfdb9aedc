"""SQLite files for what users keep. Transactions make a kill or a second process harmless."""

import sqlite3
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager
from pathlib import Path

from wordbits.errors import DamagedError, WordbitsError

_SECONDS_TO_WAIT_FOR_A_LOCK = 30
_DAMAGE = ("SQLITE_NOTADB", "SQLITE_CORRUPT", "SQLITE_ERROR")  # the last is a missing table


@contextmanager
def transaction(
    path: Path, schema: Sequence[str], *, write: bool, migrate: bool = True
) -> Iterator[sqlite3.Connection]:
    """Open the file at the current format version, and commit if the block ends well.

    `schema[i]` is the SQL that takes a file from version i to version i + 1. Without `migrate`, an
    older file is read as it is.
    """
    path.parent.mkdir(parents=True, exist_ok=True)
    try:
        with closing(
            sqlite3.connect(path, _SECONDS_TO_WAIT_FOR_A_LOCK, isolation_level=None)
        ) as db:
            steps = schema if migrate else schema[:1]
            db.execute("BEGIN IMMEDIATE" if write or _version(db) < len(steps) else "BEGIN")
            if (version := _version(db)) > len(schema):
                raise WordbitsError(f"{path} was written by a later release; upgrade wordbits")
            for number, step in enumerate(steps[version:], version + 1):
                for statement in step.split(";"):
                    db.execute(statement)
                db.execute(f"PRAGMA user_version = {number}")
            yield db
            db.execute("COMMIT")
    except sqlite3.Error as error:
        is_damaged = getattr(error, "sqlite_errorname", "").startswith(_DAMAGE)
        kind = DamagedError if is_damaged else WordbitsError
        raise kind(f"{path} cannot be used ({error}); it was left as it is") from None


def _version(db: sqlite3.Connection) -> int:
    return int(db.execute("PRAGMA user_version").fetchone()[0])
