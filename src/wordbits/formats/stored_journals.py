"""Opens a journal wherever it is kept: in the user's data folder, or in a client's text."""

import json
import re
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from typing import NamedTuple

from wordbits.errors import DamagedError, InputError
from wordbits.formats.journals import VERSION, Games, entry_of, parse_journal
from wordbits.store.files import locked
from wordbits.store.journal import is_sound, journal_path, journal_rows, set_aside


@dataclass
class OpenJournal:
    """The games, and texts that are kept beside them."""

    games: Games
    notes: dict[str, str]


@contextmanager
def open_journal(
    text: str | None = None, notes: Mapping[str, str | None] | None = None, *, write: bool = False
) -> Iterator[OpenJournal]:
    """A client's text and notes, or else what is stored, which `write` saves again."""
    if text is not None:
        games = {entry.date: entry for entry in (parse_journal(text) if text else ())}
        yield OpenJournal(games, {name: note for name, note in (notes or {}).items() if note})
        return
    advice = "Importing a backup sets it aside"
    try:
        with journal_rows(write=write) as stored:
            journal = OpenJournal(_games_in(stored.rows), stored.notes)
            before = dict(journal.games)
            yield journal
            for day in before.keys() - journal.games.keys():
                del stored.rows[day]
            for day, entry in journal.games.items():
                if entry is not before.get(day):
                    stored.rows[day] = entry.answer, entry.text
    except DamagedError as error:
        raise DamagedError(f"{error}. {advice}") from None


def _games_in(rows: Mapping[str, tuple[str, str]]) -> Games:
    try:
        games = {day: entry_of(json.loads(game)) for day, (_, game) in rows.items()}
        if any(day != entry.date for day, entry in games.items()):
            raise InputError("a game is filed under another day than its own")
    except (ValueError, TypeError, RecursionError) as error:
        cause = f"cannot be used ({error}); it was left as it is"
        raise DamagedError(f"{journal_path()} {cause}") from None
    return games


class Rescue(NamedTuple):
    """What could be read from a damaged journal, and the name that its file now has."""

    games: Games
    name: str = ""


def rescue(text: str | None) -> Rescue | None:
    """None if the journal is whole. A stored one is set aside; a client keeps its own `text`."""
    if text is not None:
        return _rescue_text(text)
    if not _is_damaged():
        return None
    with locked(journal_path()):
        if not _is_damaged():  # another run was quicker
            return None
        name, texts = set_aside()
    return Rescue(_readable(texts), str(name))


def _is_damaged() -> bool:
    with suppress(DamagedError), open_journal():
        return not is_sound()
    return True


def _rescue_text(text: str) -> Rescue | None:
    try:
        with open_journal(text):
            return None
    except InputError:
        if (version := re.search(r'"version": (\d{1,9})', text)) and int(version[1]) > VERSION:
            raise  # it is only newer than this release
    return Rescue(_readable(line.removesuffix(",") for line in text.split("\n")))


def _readable(texts: Iterable[str]) -> Games:
    games = {}
    for text in texts:
        with suppress(ValueError, RecursionError):
            entry = entry_of(json.loads(text))
            games[entry.date] = entry
    return games
