"""Saving, moving, removing, merging and exporting games. Each says what it did, and what went."""

import dataclasses
from datetime import date
from pathlib import Path

from wordbits.errors import InputError
from wordbits.formats.journals import Entry, Games, journal_text, parse_journal
from wordbits.formats.text import read_text
from wordbits.game.patterns import pattern_of
from wordbits.game.phrases import counted, listed
from wordbits.journal.undo import Steps
from wordbits.store.files import refuse_database, write_atomically
from wordbits.store.journal import journal_path

_MOST_NAMED = 3
_REPLACES = "It replaces"


def combined(old: Entry, new: Entry) -> Entry | None:
    """All that the two say of one game. None if they are different games."""
    if old.has_words and new.has_words:
        is_same = (old.answer, old.guesses, old.hard) == (new.answer, new.guesses, new.hard)
        return old if is_same else None
    pairs = list(zip((old.answer, *old.guesses), (new.answer, *new.guesses), strict=False))
    if old.score != new.score or any(a != b for a, b in pairs if a.isalpha() and b.isalpha()):
        return None
    answer, *guesses = (b if b.isalpha() else a for a, b in pairs)
    fuller, grid = new if new.has_words else old, old.grid or new.grid
    both = dataclasses.replace(fuller, answer=answer, guesses=tuple(guesses), grid=())
    colours = tuple(pattern_of(word, answer) for word in guesses) if both.has_words else new.grid
    if both.score != old.score or (grid and colours and grid != colours):
        return None
    if not both.has_words:
        return dataclasses.replace(both, hard=old.hard or new.hard, grid=grid)
    if (old.hard or new.hard) and not both.hard:  # a score's silence on the mode says nothing
        return dataclasses.replace(both.ungraded, hard=True, grading=1)
    return both


def _in_full(entry: Entry) -> str:
    words = ", ".join(word.upper() for word in entry.guesses) if entry.has_words else "no words"
    return f"{entry.gist} ({words}{'; hard mode' if entry.hard else ''})"


def _some_days(entries: list[Entry]) -> str:
    return listed([f"{entry.date} ({entry.gist})" for entry in entries], _MOST_NAMED)


def _placed(old: Entry | None, new: Entry, replace: bool) -> tuple[Entry, str]:
    """What the day will hold, and a sentence on what it held."""
    if old is None:
        return new, ""
    both = combined(old, new)
    if both and old.has_words and new.has_words:
        return new, ""
    if both and not replace and (both.hard == new.hard or not new.has_words):
        return both, " That day had only its score." if new.has_words else ""
    if not replace:
        cause = f"{old.date} already has another game, {_in_full(old)}"
        raise InputError(f"{cause}; --replace overwrites it, and that can be undone")
    return new, f" {_REPLACES} {_in_full(old)}."


def add(games: Games, steps: Steps, entry: Entry, replace: bool) -> str:
    """A game's words are added to the same game without them."""
    old = games.get(entry.date)
    if old and (old == entry or (combined(old, entry) == old and not replace)):
        return f"That game of {entry.date} is already in the journal."
    entry, gone = _placed(old, entry, replace)
    label = f"saving {entry.gist} for {entry.date}"
    if old and _REPLACES in gone:
        label = f"replacing {old.gist} with {entry.gist} on {entry.date}"
    steps.change(label, {entry.date: entry})
    score = f"solved in {entry.score}" if entry.solved else "not solved"
    grades = (
        f", skill {entry.skill}, luck {entry.luck}" if entry.has_words else ", without its words"
    )
    return f"Saved {entry.date}: {score}{grades}.{gone}"


def _game_of(games: Games, day: date) -> Entry:
    if not (entry := games.get(str(day))):
        raise InputError(f"the journal has no game of {day}")
    return entry


def remove(games: Games, steps: Steps, day: date) -> str:
    """Of one day."""
    entry = _game_of(games, day)
    steps.change(f"removing {entry.gist} from {day}", {entry.date: None})
    return f"Removed the game of {day}: {_in_full(entry)}."


def move(games: Games, steps: Steps, source: date, target: date, replace: bool) -> str:
    """For a game that was saved under the wrong day."""
    if target > date.today():
        raise InputError(f"{target} has not come yet, so nothing was moved")
    entry = _game_of(games, source)
    if source == target:
        return f"That game is already under {target}."
    moved = dataclasses.replace(entry, date=str(target))
    moved, gone = _placed(games.get(moved.date), moved, replace)
    what = f"{entry.gist} from {source} to {target}"
    steps.change(f"moving {what}", {entry.date: None, moved.date: moved})
    return f"Moved {what}.{gone}"


def merge(games: Games, steps: Steps, entries: list[Entry], replace: bool) -> str:
    """Where a day has two different games, the journal's stays unless `replace` is set."""
    incoming, twice = dict[str, Entry](), list[Entry]()
    for entry in entries:
        first = incoming.setdefault(entry.date, entry)
        if both := combined(first, entry):
            incoming[entry.date] = both
        else:
            twice.append(entry)
    changes, differing = dict[str, Entry](), list[Entry]()
    for day, entry in incoming.items():
        if not (both := combined(games[day], entry) if day in games else entry):
            differing.append(games[day])
        if (kept := both or (entry if replace else games[day])) != games.get(day):
            changes[day] = kept
    new = changes.keys() - games.keys()
    completed = changes.keys() - new - {old.date for old in differing}
    said = [f"Added {counted(len(new), 'game')}."]
    if wordless := sum(not changes[day].has_words for day in new):
        some = (
            "it" if len(new) == 1 else "them" if wordless == len(new) else f"{wordless:,} of them"
        )
        said.append(
            f"Only the score is known for {some}, which counts for your streak and your mean."
        )
    if completed:
        said.append(f"Filled in what was missing from {counted(len(completed), 'game')}.")
    if differing and replace:
        said.append(f"Replaced {counted(len(differing), 'game')}: {_some_days(differing)}.")
    elif differing:
        said.append(f"The file differs from your games of {_some_days(differing)}; yours are kept.")
    if twice:
        said.append(f"It has a second game for {_some_days(twice)}, which is left out.")
    steps.change(f"importing {counted(len(changes), 'game')}", changes)
    return " ".join(said)


def export(games: Games, path: str, replace: bool) -> str:
    """Refuses where games, or another kind of file, would be lost."""
    if (file := Path(path).expanduser()).resolve() == journal_path().resolve():
        raise InputError("that is the journal itself; name another file")
    refuse_database(file)
    if not replace and file.is_file() and file.stat().st_size and (loss := _loss(games, file)):
        raise InputError(f"{path} {loss}, so nothing was written; --replace overwrites it")
    write_atomically(file, journal_text(games.values()).encode())
    form = "" if file.suffix.lower() == ".json" else ", as JSON"
    return f"Wrote {counted(len(games), 'game')}{form}."


def _loss(games: Games, file: Path) -> str:
    try:
        held = parse_journal(read_text(file))
    except InputError:
        return "is not a journal that can be read"
    lost = [x for x in held if x.date not in games or combined(games[x.date], x) != games[x.date]]
    if not lost:
        return ""
    return f"has {counted(len(lost), 'game')} that your journal lacks, from {lost[0].date}"
