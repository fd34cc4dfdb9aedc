"""The past answers that the user has imported or fetched."""

from datetime import date
from pathlib import Path

from wordbits import storage
from wordbits.errors import InputError
from wordbits.game.letters import shout
from wordbits.words.history import History, bundled_history

_SCHEMA = [
    """CREATE TABLE dated (day TEXT PRIMARY KEY, word TEXT NOT NULL) WITHOUT ROWID;
       CREATE TABLE undated (word TEXT PRIMARY KEY, through TEXT NOT NULL) WITHOUT ROWID"""
]


def history_path() -> Path:
    return storage.data_folder() / "history.sqlite"


def load_history() -> History:
    """The bundled answers and the stored ones."""
    if not history_path().exists():
        return bundled_history()
    from wordbits.database import transaction

    with transaction(history_path(), _SCHEMA, write=False) as db:
        dated = {date.fromisoformat(day): word for day, word in db.execute("SELECT * FROM dated")}
        undated = {w: date.fromisoformat(day) for w, day in db.execute("SELECT * FROM undated")}
    return bundled_history() | History(dated, undated)


def store_history(history: History, *, replace: bool = False) -> None:
    """Add all of it, or none of it if a day already has another answer."""
    from wordbits.database import transaction

    with transaction(history_path(), _SCHEMA, write=True) as db:
        for day, word in history.dated.items():
            stored = db.execute("SELECT word FROM dated WHERE day = ?", [str(day)]).fetchone()
            if stored and stored[0] != word and not replace:
                raise InputError(
                    f"{day} is stored as {shout(stored[0])}, not {shout(word)}; "
                    "nothing was added (--replace overwrites it)"
                )
            db.execute("REPLACE INTO dated VALUES (?, ?)", [str(day), word])
        db.executemany(
            "INSERT INTO undated VALUES (?1, ?2) "
            "ON CONFLICT (word) DO UPDATE SET through = min(through, ?2)",
            [(word, str(through)) for word, through in history.undated.items()],
        )
