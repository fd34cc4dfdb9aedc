"""Brings a player's past: a backup, a sheet, the game's saved state, screenshots, or a chat."""

import re
from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from datetime import date
from pathlib import Path

from wordbits import progress
from wordbits.errors import InputError, quoted
from wordbits.formats import chat_exports, saved_states
from wordbits.formats.chat_texts import Message
from wordbits.formats.chats import Score, scores_in, sender_named
from wordbits.formats.journals import (
    FORMAT,
    MOST_GUESSES,
    Entry,
    entry_of,
    parse_journal,
    scored_entry,
)
from wordbits.formats.rows import without_comments
from wordbits.formats.shares import LOST, Share
from wordbits.formats.text import FilePath, cleaned, decode, fault, read_bytes
from wordbits.formats.trackers import is_tracker, tracked_games
from wordbits.game.calendar import is_to_come_everywhere, parse_day, puzzle_day
from wordbits.game.patterns import Pattern, pattern_of
from wordbits.game.phrases import counted, listed
from wordbits.journal.played_games import grid_entry
from wordbits.questions.settings import GameSettings
from wordbits.words.lexicon import bundled_lexicon

# By a file's name, its rows as WORD:PATTERN or a pattern alone; or none, if they are in doubt.
Screenshots = Mapping[str, Sequence[str]]
Found = tuple[list[Entry], list[str]]  # games, and remarks

_DAY_IN_NAME = re.compile(r"(?<!\d)(20\d\d)[-_.]?(\d\d)[-_.]?(\d\d)")
_PICTURES = (".png", ".jpg", ".jpeg", ".webp", ".gif", ".bmp")
_UPLOAD = "that file"
_MOST_NAMED = 3


def imported(
    game: GameSettings,
    paths: Sequence[str],
    text: str | None,
    archive: bytes | None,
    screenshots: Screenshots | None,
) -> tuple[list[Entry], tuple[str, ...], str]:
    """The games in these files or in a client's upload, remarks, and a sentence on any doubt."""
    found, pictures = list[Found](), dict(screenshots or {})
    chats: list[tuple[FilePath, list[Message]]] = []
    sources: list[tuple[FilePath, str | bytes]] = [(_UPLOAD, x) for x in (text, archive) if x]
    with progress.task("Reading", len(files := list(_files(paths)))) as advance:
        for file in files:
            if Path(file).expanduser().is_dir():
                chats.append((file, chat_exports.read_chat(file)))
            elif (rows := _rows_seen(content := read_bytes(file, chat_exports.MOST_BYTES))) is None:
                sources.append((file, content))
            else:
                pictures[file] = rows
            advance(1)
    for name, source in sources:
        if isinstance(source, bytes) and chat_exports.is_archive(source):
            chats.append((name, chat_exports.messages_in_bytes(source, name)))
            continue
        read = cleaned(source) if isinstance(source, str) else decode(source, name, is_long=True)
        if games := _games_in(name, read, game):
            found.append(games)
        else:
            chats.append((name, chat_exports.messages_in(read)))
    if pictures:
        found.append(_pictured_games(pictures, game, is_all=not (found or chats)))
    if chats:
        found.append(_posted_games(chats, game))
    entries = [entry for games, _ in found for entry in games]
    return entries, tuple(x for _, said in found for x in said), _doubt_about(entries, game)


def _files(paths: Sequence[str]) -> Iterable[str]:
    """A folder stands for its pictures, unless it is a chat's export."""
    for path in paths:
        inside = sorted(folder.iterdir()) if (folder := Path(path).expanduser()).is_dir() else []
        pictures = [str(file) for file in inside if file.suffix.lower() in _PICTURES]
        is_export = any(file.suffix in (".json", ".html", ".txt") for file in inside)
        yield from pictures if pictures and not is_export else [path]


def _rows_seen(content: bytes) -> list[str] | None:
    """None if it is no picture."""
    from wordbits.formats.pictures.pixels import NoPictureError
    from wordbits.formats.pictures.readings import read_picture

    try:
        reading = read_picture(content)
    except NoPictureError:
        return None
    except InputError:
        return []
    return [] if reading.doubts else list(map(str, reading.clues))


def _games_in(name: FilePath, text: str, game: GameSettings) -> Found | None:
    """None if the text can only be a chat."""
    start = without_comments(text[:2000]).lstrip(" \n\t'")[:1]
    if not text.strip() or (start == "{" and re.search(rf'"format"\s*:\s*"{FORMAT}"', text)):
        return parse_journal(text, name), []
    if start in ("{", "[") and re.search(rf'[{{,]\s*\\?"{saved_states.KEY}\\?"\s*:', text):
        return saved_states.saved_games(name, text, game.day, game.past.dated)
    return tracked_games(name, text, game.past.dated, game.me) if is_tracker(text) else None


def _posted_games(chats: Sequence[tuple[FilePath, list[Message]]], game: GameSettings) -> Found:
    messages = [message for _, chat in chats for message in chat]
    scores, _ = scores_in(messages)
    if not scores:
        kinds = (
            "a sheet with a date and guesses or a score, the game's saved state, or a screenshot"
        )
        raise fault(chats[0][0], None, f"is not a journal, a chat with results, {kinds}")
    me = sender_named(game.me, (score.sender for score in scores))
    remarks = scores_in(message for message in messages if message.sender == me)[1]
    if not me and any("a second one" in remark for remark in remarks):
        advice = "paste only your own, or use the app's export"
        raise InputError(f"those are several people's results, and it is not said whose; {advice}")
    return [_posted_game(score, game) for score in scores if score.sender == me], remarks


def _posted_game(score: Score, game: GameSettings) -> Entry:
    day, header = puzzle_day(score.number), score.posted.result.header
    with suppress(InputError):  # the score still counts where its rows are damaged
        if share := score.posted.share:
            return _shared_game(day, share, game)
    hard = bool(header and header.is_hard())
    return scored_entry(str(day), None if score.guesses == LOST else score.guesses, hard)


def _shared_game(day: date, share: Share, game: GameSettings) -> Entry:
    """With its words, if they are all there and give its colours."""
    entry, words = grid_entry(day, share), [word for word in share.words if word]
    if len(words) < len(share.patterns):
        return entry
    answer = words[-1] if entry.solved else game.past.dated.get(day, "")
    if answer and tuple(pattern_of(word, answer) for word in words) == share.patterns:
        return entry_of(vars(replace(entry, answer=answer, guesses=tuple(words))))
    return entry if entry.solved else entry_of(vars(replace(entry, guesses=tuple(words))))


def _pictured_games(pictures: Screenshots, game: GameSettings, is_all: bool) -> Found:
    entries, left_out = [], dict[str, list[str]]()
    for name, rows in pictures.items():
        try:
            entries.append(
                _pictured_game(name, rows, game, game.day if len(pictures) == 1 else None)
            )
        except InputError as error:
            left_out.setdefault(str(error), []).append(quoted(Path(name).name, 60))
    remarks = []
    for cause, names in left_out.items():
        some = listed(names, _MOST_NAMED)
        remarks.append(f"left out {counted(len(names), 'picture')} ({some}): {cause}")
    if is_all and not entries:
        raise InputError("; ".join(remarks))
    return entries, remarks


def _pictured_game(name: str, rows: Sequence[str], game: GameSettings, given: date | None) -> Entry:
    if not rows:
        raise InputError("no board could be read for sure; review such a picture by itself")
    words, _, colours = zip(*(row.rpartition(":") for row in rows), strict=True)
    share = Share(None, game.hard, tuple(map(Pattern, colours)), words)
    if not share.patterns[-1].is_win and len(rows) < MOST_GUESSES:
        raise InputError("the game is not over")
    if not (day := given or _day_of(name, words[-1] if share.patterns[-1].is_win else "", game)):
        raise InputError(
            "the file's name has no date, and the day of that answer is not known here; "
            "fetch the past answers first, or save this game by itself with its day"
        )
    return _shared_game(day, share, game)


def _day_of(name: str, answer: str, game: GameSettings) -> date | None:
    """The day on which that was the answer, or else the one in the file's name. A picture may be
    taken some days after its game."""
    named = None
    with suppress(InputError):
        named = (
            parse_day("-".join(x.groups())) if (x := _DAY_IN_NAME.search(Path(name).name)) else None
        )
    days = [day for day, word in game.past.dated.items() if word == answer]
    if not named:
        return days[0] if len(days) == 1 else None
    earlier = max((day for day in days if (named - day).days >= -1), default=None)
    is_its_own = earlier and ((named - earlier).days <= 7 or named in game.past.dated)
    return earlier if is_its_own else named


def _doubt_about(entries: list[Entry], game: GameSettings) -> str:
    """Such games are imported, since another device's clock or word list may differ from ours."""
    today, allowed, doubts = date.today(), bundled_lexicon("nyt"), []
    for entry in entries:
        day, answer = date.fromisoformat(entry.date), entry.answer
        if is_to_come_everywhere(day, today):
            doubts.append((day, "that day has not come yet"))
        elif answer.isalpha() and answer not in allowed:
            doubts.append((day, f"{answer.upper()} is not in the word list"))
        elif answer.isalpha() and day < today and game.past.dated.get(day, answer) != answer:
            doubts.append((day, f"the list of past answers has another word than {answer.upper()}"))
    if not doubts:
        return ""
    others = f", and {len(doubts) - 1:,} more" if len(doubts) > 1 else ""
    return f" Check the game of {doubts[0][0]}{others}: {doubts[0][1]}."
