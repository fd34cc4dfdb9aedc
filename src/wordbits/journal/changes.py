"""Saving, moving, removing, merging and exporting games. Each says what it did, and what went."""

import dataclasses
from datetime import date
from pathlib import Path

from wordbits.errors import InputError
from wordbits.formats.journals import UNKNOWN, Entry, Games, journal_text, parse_journal
from wordbits.formats.text import read_text
from wordbits.game.phrases import counted, listed
from wordbits.journal.undo import Steps
from wordbits.store.files import refuse_database, write_atomically
from wordbits.store.journal import journal_path

_MOST_NAMED = 3


def is_within(part: Entry, whole: Entry) -> bool:
    """Whether it is the same game, and says nothing that the other does not."""
    if part.has_words:
        return (part.answer, part.guesses, part.hard) == (whole.answer, whole.guesses, whole.hard)
    words = zip((part.answer, *part.guesses), (whole.answer, *whole.guesses), strict=False)
    return part.score == whole.score and all(a in (b, UNKNOWN, "") for a, b in words)


def _in_full(entry: Entry) -> str:
    words = ", ".join(word.upper() for word in entry.guesses) if entry.has_words else "no words"
    return f"{entry.gist} ({words}{'; hard mode' if entry.hard else ''})"


def _some_days(entries: list[Entry]) -> str:
    days = [f"{entry.date} ({entry.gist})" for entry in entries[:_MOST_NAMED]]
    more = len(entries) - len(days)
    return listed([*days, f"{more:,} more"] if more else days)


def _refuse_taken(old: Entry | None, new: Entry, replace: bool) -> str:
    """Returns a sentence on the game that will go, if one will."""
    if not old or is_within(old, new):
        return " That day had only its score." if old and not old.has_words else ""
    if not replace:
        cause = f"{old.date} already has another game, {_in_full(old)}"
        raise InputError(f"{cause}; --replace overwrites it, and that can be undone")
    return f" It replaces {_in_full(old)}."


def add(games: Games, steps: Steps, entry: Entry, replace: bool) -> str:
    """A game with its words takes the place of the same game without them."""
    old = games.get(entry.date)
    if old and is_within(entry, old) and not (replace and entry.has_words):
        return f"That game of {entry.date} is already in the journal."
    gone = _refuse_taken(old, entry, replace)
    label = f"saving {entry.gist} for {entry.date}"
    if old and not is_within(old, entry):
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
    gone = _refuse_taken(games.get(moved.date), moved, replace)
    what = f"{entry.gist} from {source} to {target}"
    steps.change(f"moving {what}", {entry.date: None, moved.date: moved})
    return f"Moved {what}.{gone}"


def merge(games: Games, steps: Steps, entries: list[Entry], replace: bool) -> str:
    """Where a day has two different games, the journal's stays unless `replace` is set."""
    changes, differing = dict[str, Entry](), list[Entry]()
    for entry in entries:
        old = changes.get(entry.date) or games.get(entry.date)
        if old and is_within(entry, old):
            continue
        if old and not is_within(old, entry):
            differing.append(old)
            if not replace:
                continue
        changes[entry.date] = entry
    new = changes.keys() - games.keys()
    completed = changes.keys() - new - {old.date for old in differing if replace}
    said = [f"Added {counted(len(new), 'game')}."]
    if wordless := sum(not changes[day].has_words for day in new):
        some = (
            "it" if len(new) == 1 else "them" if wordless == len(new) else f"{wordless:,} of them"
        )
        said.append(
            f"Only the score is known for {some}, which counts for your streak and your mean."
        )
    if completed:
        said.append(f"Filled in the words of {counted(len(completed), 'game')}.")
    if differing and replace:
        said.append(f"Replaced {counted(len(differing), 'game')}: {_some_days(differing)}.")
    elif differing:
        said.append(f"The file has another game for {_some_days(differing)}; yours are kept.")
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
    return f"Wrote {counted(len(games), 'game')}."


def _loss(games: Games, file: Path) -> str:
    try:
        held = parse_journal(read_text(file))
    except InputError:
        return "is not a journal that can be read"
    lost = [one for one in held if not (one.date in games and is_within(one, games[one.date]))]
    if not lost:
        return ""
    return f"has {counted(len(lost), 'game')} that your journal lacks, from {lost[0].date}"
