"""The journal's file: one row for each day."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from wordbits.store import files

_SCHEMA = ["CREATE TABLE journal (day TEXT PRIMARY KEY, answer TEXT NOT NULL, game TEXT NOT NULL)"]

Rows = dict[str, tuple[str, str]]  # by day: the answer, and the whole game as JSON


def journal_path() -> Path:
    """Where it is stored."""
    return files.folder("data") / "journal.sqlite"


@contextmanager
def journal_rows(*, write: bool = False) -> Iterator[Rows]:
    """What the block leaves in the dict is stored, all of it or none."""
    if not (write or journal_path().exists()):
        yield {}
        return
    from wordbits.store.database import transaction

    with transaction(journal_path(), _SCHEMA, write=write) as db:
        before = {day: (answer, game) for day, answer, game in db.execute("SELECT * FROM journal")}
        yield (rows := dict(before))
        for day in before.keys() - rows.keys():
            db.execute("DELETE FROM journal WHERE day = ?", [day])
        for day, row in rows.items() - before.items():
            db.execute("REPLACE INTO journal VALUES (?, ?, ?)", [day, *row])
