"""SQLite files for what users keep. Transactions make a kill or a second process harmless."""

import sqlite3
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager
from pathlib import Path

from wordbits.errors import WordbitsError

_SECONDS_TO_WAIT_FOR_A_LOCK = 30


@contextmanager
def transaction(path: Path, schema: Sequence[str], *, write: bool) -> Iterator[sqlite3.Connection]:
    """Open the file at the current format version, and commit if the block ends well.

    `schema[i]` is the SQL that takes a file from version i to version i + 1.
    """
    path.parent.mkdir(parents=True, exist_ok=True)
    try:
        with closing(
            sqlite3.connect(path, _SECONDS_TO_WAIT_FOR_A_LOCK, isolation_level=None)
        ) as db:
            db.execute("BEGIN IMMEDIATE" if write or _version(db) < len(schema) else "BEGIN")
            if (version := _version(db)) > len(schema):
                raise WordbitsError(f"{path} was written by a later release; upgrade wordbits")
            for number, step in enumerate(schema[version:], version + 1):
                for statement in step.split(";"):
                    db.execute(statement)
                db.execute(f"PRAGMA user_version = {number}")
            yield db
            db.execute("COMMIT")
    except sqlite3.Error as error:
        raise WordbitsError(f"{path} cannot be used ({error}); it was left as it is") from None


def _version(db: sqlite3.Connection) -> int:
    return int(db.execute("PRAGMA user_version").fetchone()[0])
