"""Stores the finished games of `play`."""

from dataclasses import dataclass
from datetime import datetime
from pathlib import Path
from typing import NamedTuple

from wordbits.formats.journals import GRADING
from wordbits.hosting.hosted_game import HostedGame
from wordbits.store import files
from wordbits.store.database import transaction
from wordbits.words.lexicon import BUNDLED

_SCHEMA = [
    """CREATE TABLE games (
         id INTEGER PRIMARY KEY, finished TEXT NOT NULL, lexicon TEXT NOT NULL,
         hard INTEGER NOT NULL, max_guesses INTEGER NOT NULL, answer TEXT NOT NULL,
         guesses TEXT NOT NULL, hints INTEGER NOT NULL, skill INTEGER, luck INTEGER)""",
    "ALTER TABLE games ADD COLUMN chosen INTEGER NOT NULL DEFAULT 0",
    "ALTER TABLE games ADD COLUMN grading INTEGER NOT NULL DEFAULT 1",
]


@dataclass(frozen=True)
class Record:
    """A practice game."""

    finished: str  # local time, ISO 8601
    answer: str
    guesses: tuple[str, ...]
    solved: bool
    hints: int
    skill: int | None  # None if the review was interrupted
    luck: int | None
    chosen: bool  # whether the player gave the answer; such a game is no part of a streak


class Outdated(NamedTuple):
    """What it takes to grade a game again."""

    number: int
    lexicon: str
    hard: bool
    max_guesses: int
    answer: str
    guesses: list[str]


def _path() -> Path:
    return files.folder("data") / "games.sqlite"


def save_game(game: HostedGame, hints: int, chosen: bool) -> int:
    """Returns the game's number, for `save_grades`."""
    position, now = game.boards.first, datetime.now().astimezone().isoformat(timespec="seconds")
    terms = (position.lexicon.name, position.rules.hard, position.rules.max_guesses, *game.answers)
    row = (now, *terms, " ".join(game.boards.guesses), hints, chosen)
    with transaction(_path(), _SCHEMA, write=True) as db:
        insert = "INSERT INTO games VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, NULL, NULL, ?, 1)"
        return db.execute(insert, row).lastrowid or 0


def save_grades(number: int, skill: int, luck: int) -> None:
    """Add them to a game that is already stored."""
    with transaction(_path(), _SCHEMA, write=True) as db:
        update = "UPDATE games SET skill = ?, luck = ?, grading = ? WHERE id = ?"
        db.execute(update, (skill, luck, GRADING, number))


def outdated_games() -> list[Outdated]:
    """Those on a bundled list whose grades are on an older scale."""
    if not _path().exists():
        return []
    query = """SELECT id, lexicon, hard, max_guesses, answer, guesses FROM games
               WHERE grading < ? AND skill IS NOT NULL AND lexicon IN (?, ?)"""
    with transaction(_path(), _SCHEMA, write=False) as db:
        rows = db.execute(query, (GRADING, *BUNDLED))
        return [Outdated(*row)._replace(guesses=row[-1].split()) for row in rows]


def load_games() -> list[Record]:
    """The oldest first."""
    if not _path().exists():
        return []
    query = "SELECT finished, answer, guesses, hints, skill, luck, chosen FROM games ORDER BY id"
    with transaction(_path(), _SCHEMA, write=False) as db:
        return [_record(*row) for row in db.execute(query)]


def _record(
    time: str, answer: str, line: str, hints: int, skill: int, luck: int, chosen: int
) -> Record:
    words = tuple(line.split())
    return Record(time, answer, words, words[-1] == answer, hints, skill, luck, bool(chosen))
