"""The journal's file: a row for each day, and notes such as the changes that can be undone."""

from collections.abc import Iterator
from contextlib import contextmanager
from itertools import count
from pathlib import Path
from typing import NamedTuple

from wordbits.store import files

_SCHEMA = [
    "CREATE TABLE journal (day TEXT PRIMARY KEY, answer TEXT NOT NULL, game TEXT NOT NULL)",
    "CREATE TABLE notes (name TEXT PRIMARY KEY, text TEXT NOT NULL)",
]


class Stored(NamedTuple):
    """What the file holds."""

    rows: dict[str, tuple[str, str]]  # by day: the answer, and the whole game as JSON
    notes: dict[str, str]


def journal_path() -> Path:
    """Where it is stored."""
    return files.folder("data") / "journal.sqlite"


@contextmanager
def journal_rows(*, write: bool = False) -> Iterator[Stored]:
    """What the block leaves in the dicts is stored, all of it or none."""
    if not (write or journal_path().exists()):
        yield Stored({}, {})
        return
    from wordbits.store.database import transaction

    with transaction(journal_path(), _SCHEMA, write=write, migrate=write) as db:
        rows = {day: (answer, game) for day, answer, game in db.execute("SELECT * FROM journal")}
        has_notes = db.execute("PRAGMA user_version").fetchone()[0] > 1
        notes = dict(db.execute("SELECT * FROM notes")) if has_notes else {}
        yield (now := Stored(dict(rows), dict(notes)))
        for day in rows.keys() - now.rows.keys():
            db.execute("DELETE FROM journal WHERE day = ?", [day])
        for day, row in now.rows.items() - rows.items():
            db.execute("REPLACE INTO journal VALUES (?, ?, ?)", [day, *row])
        for note in now.notes.items() - notes.items():
            db.execute("REPLACE INTO notes VALUES (?, ?)", note)


def set_aside() -> Path:
    """Give the file another name, which is returned, so that a new one can begin."""
    names = (journal_path().with_name(f"journal-damaged-{number}.sqlite") for number in count(1))
    return journal_path().rename(next(name for name in names if not name.exists()))
