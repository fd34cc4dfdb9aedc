"""The journal's file: a row for each day, and notes such as the changes that can be undone."""

from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from itertools import count
from pathlib import Path
from typing import NamedTuple

from wordbits.store import files

_SCHEMA = [
    "CREATE TABLE journal (day TEXT PRIMARY KEY, answer TEXT NOT NULL, game TEXT NOT NULL)",
    "CREATE TABLE notes (name TEXT PRIMARY KEY, text TEXT NOT NULL)",
]
_MOST_ROW_IDS = 40_000  # each change of a game takes a new one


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
        if not write:
            return
        for day in rows.keys() - now.rows.keys():
            db.execute("DELETE FROM journal WHERE day = ?", [day])
        for day, row in now.rows.items() - rows.items():
            db.execute("REPLACE INTO journal VALUES (?, ?, ?)", [day, *row])
        for note in now.notes.items() - notes.items():
            db.execute("REPLACE INTO notes VALUES (?, ?)", note)


def is_sound() -> bool:
    """Whether every page of the file is whole. Reading the games shows only some of them."""
    if not journal_path().exists():
        return True
    from wordbits.store.database import transaction

    with transaction(journal_path(), _SCHEMA, write=False, migrate=False) as db:
        return bool(db.execute("PRAGMA integrity_check").fetchone()[0] == "ok")


def set_aside() -> tuple[Path, list[str]]:
    """Give the file another name, so that a new one can begin. Returns that name, and the games
    that can still be read from it one by one."""
    import sqlite3

    games = []
    with closing(sqlite3.connect(journal_path())) as db:
        for row in range(_MOST_ROW_IDS):
            with suppress(sqlite3.Error):
                games += db.execute("SELECT game FROM journal WHERE rowid = ?", [row]).fetchall()
    names = (journal_path().with_name(f"journal-damaged-{number}.sqlite") for number in count(1))
    name = next(name for name in names if not name.exists())
    return journal_path().rename(name), [str(game) for (game,) in games]
