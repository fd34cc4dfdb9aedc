"""The finished games that are kept, and their statistics."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path

from wordbits.play.hosting import HostedGame
from wordbits.store import files
from wordbits.store.database import transaction

_SCHEMA = [
    """CREATE TABLE games (
         id INTEGER PRIMARY KEY, finished TEXT NOT NULL, lexicon TEXT NOT NULL,
         hard INTEGER NOT NULL, max_guesses INTEGER NOT NULL, answer TEXT NOT NULL,
         guesses TEXT NOT NULL, hints INTEGER NOT NULL, skill INTEGER, luck INTEGER)"""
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


def keep_game(game: HostedGame, hints: int) -> int:
    """Returns the game's number, for `keep_grades`."""
    (position,), now = (
        game.boards.positions,
        datetime.now().astimezone().isoformat(timespec="seconds"),
    )
    terms = (position.lexicon.name, position.rules.hard, position.rules.max_guesses, *game.answers)
    with transaction(_path(), _SCHEMA, write=True) as db:
        insert = "INSERT INTO games VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, NULL, NULL)"
        return (
            db.execute(insert, (now, *terms, " ".join(game.boards.guesses), hints)).lastrowid or 0
        )


def keep_grades(number: int, skill: int, luck: int) -> None:
    with transaction(_path(), _SCHEMA, write=True) as db:
        db.execute("UPDATE games SET skill = ?, luck = ? WHERE id = ?", (skill, luck, number))


def _records() -> list[Record]:
    if not _path().exists():
        return []
    with transaction(_path(), _SCHEMA, write=False) as db:
        query = "SELECT finished, answer, guesses, hints, skill, luck FROM games ORDER BY id"
        return [
            Record(finished, answer, tuple(line.split()), line.split()[-1] == answer, *rest)
            for finished, answer, line, *rest in db.execute(query)
        ]


def stats() -> Stats:
    records, streak, best_streak = _records(), 0, 0
    for record in records:
        streak = streak + 1 if record.solved else 0
        best_streak = max(best_streak, streak)
    scores = [len(record.guesses) for record in records if record.solved]
    return Stats(
        games=len(records),
        wins=len(scores),
        streak=streak,
        best_streak=best_streak,
        mean=_mean(scores),
        skill=_mean([record.skill for record in records if record.skill is not None]),
        luck=_mean([record.luck for record in records if record.luck is not None]),
        histogram=dict(sorted(Counter(scores).items())),
        records=tuple(records),
    )


def _mean(values: list[int]) -> float | None:
    return sum(values) / len(values) if values else None
