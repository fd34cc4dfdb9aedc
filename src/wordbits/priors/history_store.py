"""The past answers that the user has imported or fetched."""

import warnings
from datetime import date
from pathlib import Path
from typing import TYPE_CHECKING

from wordbits.errors import InputError, WordbitsError, quoted
from wordbits.priors.history import History, bundled_history, looks_like_answer
from wordbits.store import files
from wordbits.store.journal import journal_path, journal_rows

if TYPE_CHECKING:
    from sqlite3 import Connection

_SCHEMA = [
    """CREATE TABLE dated (day TEXT PRIMARY KEY, word TEXT NOT NULL) WITHOUT ROWID;
       CREATE TABLE undated (word TEXT PRIMARY KEY, through TEXT NOT NULL) WITHOUT ROWID"""
]


def history_path() -> Path:
    """Where they are stored."""
    return files.folder("data") / "history.sqlite"


def load_history() -> History:
    """The bundled answers, the stored ones, and apart from them those of the journal's games."""
    return bundled_history() | stored_history() | History(played=_played())


def _played() -> dict[date, str]:
    """A damaged journal stops no hint."""
    try:
        with journal_rows() as stored:
            answers = {stored_day(day, journal_path()): x for day, (x, _) in stored.rows.items()}
    except WordbitsError:
        warnings.warn("your journal cannot be read; 'wordbits journal list' says why", stacklevel=2)
        return {}
    return {day: word for day, word in answers.items() if looks_like_answer(str(word))}


def stored_history() -> History:
    """Without the bundled answers and the journal's."""
    if not history_path().exists():
        return History()
    from wordbits.store.database import transaction

    with transaction(history_path(), _SCHEMA, write=False) as db:
        return _history_in(db)


def _history_in(db: "Connection") -> History:
    path = history_path()
    dated = {stored_day(day, path): word for day, word in db.execute("SELECT * FROM dated")}
    undated = {word: stored_day(day, path) for word, day in db.execute("SELECT * FROM undated")}
    return History(dated, undated)


def stored_day(day: str, path: Path) -> date:
    """A date from a database, which is named if that is damaged."""
    try:
        return date.fromisoformat(day)
    except (ValueError, TypeError):
        cause = f"{quoted(str(day))} is no date"
        raise WordbitsError(f"{path} cannot be used ({cause}); it was left as it is") from None


def store_history(history: History, *, replace: bool = False) -> None:
    """Add all of it, or none of it if a day already has another answer."""
    from wordbits.store.database import transaction

    with transaction(history_path(), _SCHEMA, write=True) as db:
        stored = _history_in(db).dated
        for day, word in history.dated.items():
            if stored.get(day, word) != word and not replace:
                raise InputError(
                    f"{day} is stored as {stored[day].upper()}, not {word.upper()}; "
                    "nothing was added (--replace overwrites it)"
                )
            db.execute("REPLACE INTO dated VALUES (?, ?)", [str(day), word])
        db.executemany(
            "INSERT INTO undated VALUES (?1, ?2) "
            "ON CONFLICT (word) DO UPDATE SET through = min(through, ?2)",
            [(word, str(through)) for word, through in history.undated.items()],
        )
