"""The finished games of `play`, and their statistics."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path

from wordbits.play.hosting import HostedGame
from wordbits.play.trends import mean_of
from wordbits.store import files
from wordbits.store.database import transaction

_SCHEMA = [
    """CREATE TABLE games (
         id INTEGER PRIMARY KEY, finished TEXT NOT NULL, lexicon TEXT NOT NULL,
         hard INTEGER NOT NULL, max_guesses INTEGER NOT NULL, answer TEXT NOT NULL,
         guesses TEXT NOT NULL, hints INTEGER NOT NULL, skill INTEGER, luck INTEGER)""",
    "ALTER TABLE games ADD COLUMN chosen INTEGER NOT NULL DEFAULT 0",
]


@dataclass(frozen=True)
class Record:
    finished: str  # local time, ISO 8601
    answer: str
    guesses: tuple[str, ...]
    solved: bool
    hints: int
    skill: int | None  # None if the review was interrupted
    luck: int | None
    chosen: bool  # whether the player gave the answer; such a game is no part of a streak


@dataclass(frozen=True)
class Stats:
    games: int
    wins: int
    streak: int
    best_streak: int
    mean: float | None  # guesses in the games won
    skill: float | None
    luck: float | None
    histogram: Mapping[int, int]  # of the games won
    records: tuple[Record, ...]  # oldest first


def _path() -> Path:
    return files.folder("data") / "games.sqlite"


def keep_game(game: HostedGame, hints: int, chosen: bool) -> int:
    """Returns the game's number, for `keep_grades`."""
    (position,), now = (
        game.boards.positions,
        datetime.now().astimezone().isoformat(timespec="seconds"),
    )
    terms = (position.lexicon.name, position.rules.hard, position.rules.max_guesses, *game.answers)
    with transaction(_path(), _SCHEMA, write=True) as db:
        insert = "INSERT INTO games VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, NULL, NULL, ?)"
        return (
            db.execute(
                insert, (now, *terms, " ".join(game.boards.guesses), hints, chosen)
            ).lastrowid
            or 0
        )


def keep_grades(number: int, skill: int, luck: int) -> None:
    with transaction(_path(), _SCHEMA, write=True) as db:
        db.execute("UPDATE games SET skill = ?, luck = ? WHERE id = ?", (skill, luck, number))


def _records() -> list[Record]:
    if not _path().exists():
        return []
    with transaction(_path(), _SCHEMA, write=False) as db:
        query = (
            "SELECT finished, answer, guesses, hints, skill, luck, chosen FROM games ORDER BY id"
        )
        return [
            Record(
                finished,
                answer,
                tuple(line.split()),
                line.split()[-1] == answer,
                hints,
                skill,
                luck,
                bool(chosen),
            )
            for finished, answer, line, hints, skill, luck, chosen in db.execute(query)
        ]


def stats() -> Stats:
    records, streak, best_streak = _records(), 0, 0
    for record in (record for record in records if not record.chosen):
        streak = streak + 1 if record.solved else 0
        best_streak = max(best_streak, streak)
    scores = [len(record.guesses) for record in records if record.solved]
    return Stats(
        games=len(records),
        wins=len(scores),
        streak=streak,
        best_streak=best_streak,
        mean=mean_of(scores),
        skill=mean_of(record.skill for record in records),
        luck=mean_of(record.luck for record in records),
        histogram=dict(sorted(Counter(scores).items())),
        records=tuple(records),
    )
