"""The past answers that the user has imported or fetched."""

from datetime import date
from pathlib import Path

from wordbits.errors import InputError
from wordbits.priors.history import History, bundled_history
from wordbits.store import files

_SCHEMA = [
    """CREATE TABLE dated (day TEXT PRIMARY KEY, word TEXT NOT NULL) WITHOUT ROWID;
       CREATE TABLE undated (word TEXT PRIMARY KEY, through TEXT NOT NULL) WITHOUT ROWID"""
]


def history_path() -> Path:
    return files.folder("data") / "history.sqlite"


def load_history() -> History:
    """The bundled answers and the stored ones."""
    if not history_path().exists():
        return bundled_history()
    from wordbits.store.database import transaction

    with transaction(history_path(), _SCHEMA, write=False) as db:
        dated = {date.fromisoformat(day): word for day, word in db.execute("SELECT * FROM dated")}
        undated = {w: date.fromisoformat(day) for w, day in db.execute("SELECT * FROM undated")}
    return bundled_history() | History(dated, undated)


def store_history(history: History, *, replace: bool = False) -> None:
    """Add all of it, or none of it if a day already has another answer."""
    from wordbits.store.database import transaction

    with transaction(history_path(), _SCHEMA, write=True) as db:
        for day, word in history.dated.items():
            stored = db.execute("SELECT word FROM dated WHERE day = ?", [str(day)]).fetchone()
            if stored and stored[0] != word and not replace:
                raise InputError(
                    f"{day} is stored as {stored[0].upper()}, not {word.upper()}; "
                    "nothing was added (--replace overwrites it)"
                )
            db.execute("REPLACE INTO dated VALUES (?, ?)", [str(day), word])
        db.executemany(
            "INSERT INTO undated VALUES (?1, ?2) "
            "ON CONFLICT (word) DO UPDATE SET through = min(through, ?2)",
            [(word, str(through)) for word, through in history.undated.items()],
        )
