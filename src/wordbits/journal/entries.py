"""The journal of real games: in the user's data folder, or in a text that a client stores."""

import dataclasses
from dataclasses import dataclass, field
from datetime import date, timedelta
from pathlib import Path

from wordbits.display.blocks import Table, View
from wordbits.errors import InputError
from wordbits.formats.journals import (
    Entry,
    Games,
    entry_of,
    journal_text,
    open_journal,
    parse_journal,
)
from wordbits.formats.text import cleaned, read_text
from wordbits.game.calendar import is_to_come_everywhere, parse_day
from wordbits.game.letters import Upper
from wordbits.game.phrases import counted
from wordbits.journal.grading import regrade, regrade_stored, with_grades
from wordbits.journal.trends import Trends, trends
from wordbits.positions.given_words import words_of
from wordbits.priors.history import History
from wordbits.questions.settings import EngineSettings, GameSettings
from wordbits.reviews.finished_games import graded
from wordbits.store.files import refuse_database, write_atomically
from wordbits.store.journal import journal_path
from wordbits.words.lexicon import bundled_lexicon

_USAGE = "write 'journal add WORD…', 'list', 'remove DATE', 'export FILE' or 'import FILE'"
_CLIENTS_BATCH = 5  # games to regrade in one request, so that no other waits long


@dataclass(frozen=True)
class Journal(Trends):
    """The games, after whatever was asked for."""

    message: str  # what was done
    remarks: tuple[str, ...]
    client_journal: str | None = field(metadata={"json": "kept"})  # its new text, if it changed

    def view(self, upper: Upper, top: int | None = None) -> View:
        if self.message:
            yield self.message
        elif self.games:
            rows = []
            for x in self.records[-(top or 0) :]:
                score = f"{len(x.guesses) if x.solved else 'X'}{'*' if x.hard else ''}"
                words = " ".join(x.guesses) + (", with hints" if any(x.hints) else "")
                rows.append((x.date, upper(x.answer), score, x.skill, x.luck, words))
            yield from (Table(["day", "answer", ">score", ">skill", ">luck", "guesses"], rows), "")
        yield self.line if self.games else "No games yet; 'wordbits journal add WORD…' saves one."


def respond(
    game: GameSettings,
    engine: EngineSettings,
    task: str,
    operands: tuple[str, ...],
    answer: tuple[str, ...],
    replace: bool,
    hints: tuple[int, ...],
    assisted: bool,
    client_journal: str | None,
    text: str | None,
) -> Journal:
    """Add, remove or import games, if asked to, and sum them up."""
    remarks, is_clients = tuple[str, ...](), client_journal is not None
    if is_clients and (task == "export" or (task == "import" and text is None)):
        raise InputError("a client can name no file; an import needs the file's text")
    if task == "add":
        entry, remarks = _played(
            game, engine, " ".join(operands), " ".join(answer), hints, assisted
        )
    elif task == "import" and text is not None:
        incoming = parse_journal(cleaned(text), "that file")
    elif task == "import":
        incoming = parse_journal(read_text(path := _only(operands)), path)
    with open_journal(client_journal, write=task not in ("list", "export")) as games:
        if task == "add":
            message = _add(games, entry, replace)
        elif task == "import":
            message = _merge(games, incoming, replace) + _doubt_about(incoming)
        elif task == "remove":
            message = _remove(games, str(parse_day(_only(operands))))
        else:
            message = _export(games, _only(operands), replace) if task == "export" else ""
    is_regraded = False
    if task in ("list", "import") and is_clients:
        is_regraded = regrade(games, game, _CLIENTS_BATCH)
    elif task in ("list", "import"):
        remarks = regrade_stored(games, game)
    changed = journal_text(games.values()) if is_clients and (message or is_regraded) else None
    return Journal(
        **vars(trends(games.values(), date.today())),
        message=message,
        remarks=remarks,
        client_journal=changed,
    )


def _only(operands: tuple[str, ...]) -> str:
    if len(operands) != 1:
        raise InputError(_USAGE)
    return operands[0]


def _played(
    game: GameSettings,
    engine: EngineSettings,
    words: str,
    answer: str,
    hints: tuple[int, ...],
    assisted: bool,
) -> tuple[Entry, tuple[str, ...]]:
    today = date.today()
    if (day := game.day or today) > today:
        raise InputError(f"{day} has not come yet, so nothing was saved")
    if game.reading and game.reading.doubts:
        raise InputError("some tiles of the picture are in doubt; type the words to save this game")
    if game.max_guesses or not game.is_daily_game:
        raise InputError("the journal is for the daily puzzle, under its own rules and words")
    game = _without_own_game(game, day)
    review = graded(game, engine, tuple(words_of(words)), answer, hints, assisted)
    if not review.solved and len(review.turns) < review.max_guesses:
        raise InputError("that game is not over, so it was not saved")
    if not game.day and review.answer_day == str(today - timedelta(days=1)):
        raise InputError(f"{review.answer.upper()} was yesterday's answer; add --date yesterday")
    levels, friends = tuple(turn.hint for turn in review.turns), game.opening.prior.friends
    entry = Entry(
        str(day),
        review.answer,
        tuple(turn.word for turn in review.turns),
        review.hard,
        hints=levels if any(levels) or assisted else (),
        assisted=assisted,
        lexicon=None if game.word_list.name == "nyt" else game.word_list.name,
        prior=None if game.prior_source == "daily" else game.prior_source,
        friends=friends.text if friends else None,
    )
    return entry_of(vars(with_grades(entry, game.opening, review))), review.remarks


def _without_own_game(game: GameSettings, day: date) -> GameSettings:
    """What the journal holds for the day may be the very mistake that is being mended."""
    if day in game.public_past.dated or day not in game.past.dated:
        return game
    others = {other: word for other, word in game.past.dated.items() if other != day}
    return dataclasses.replace(game, history=History(others, game.past.undated))


def _doubt_about(entries: list[Entry]) -> str:
    """Such games are imported, since another device's clock or word list may differ from ours."""
    today, allowed, doubts = date.today(), bundled_lexicon("nyt"), []
    for entry in entries:
        if is_to_come_everywhere(date.fromisoformat(entry.date), today):
            doubts.append((entry.date, "that day has not come yet"))
        elif entry.answer not in allowed:
            doubts.append((entry.date, f"{entry.answer.upper()} is not in the word list"))
    if not doubts:
        return ""
    day, cause = doubts[0]
    others = f", and {len(doubts) - 1:,} more" if len(doubts) > 1 else ""
    return f" Check the game of {day}{others}: {cause}."


def _is_same(one: Entry, other: Entry) -> bool:
    return (one.answer, one.guesses, one.hard) == (other.answer, other.guesses, other.hard)


def _add(games: Games, entry: Entry, replace: bool) -> str:
    if (old := games.get(entry.date)) and not replace:
        if _is_same(old, entry):
            return f"That game of {entry.date} is already in the journal."
        raise InputError(f"{entry.date} already has another game; --replace overwrites it")
    games[entry.date] = entry
    score = f"solved in {len(entry.guesses)}" if entry.solved else "not solved"
    return f"Saved {entry.date}: {score}, skill {entry.skill}, luck {entry.luck}."


def _merge(games: Games, entries: list[Entry], replace: bool) -> str:
    before = len(games)
    differing = [one for one in entries if not _is_same(games.setdefault(one.date, one), one)]
    message = f"Added {counted(len(games) - before, 'game')}."
    if differing and replace:
        games |= {entry.date: entry for entry in differing}
        return f"{message} Replaced {counted(len(differing), 'game')}."
    if differing:
        days = counted(len(differing), "day")
        return f"{message} The file differs on {days}, from {differing[0].date}; yours are kept."
    return message


def _remove(games: Games, day: str) -> str:
    if not (entry := games.pop(day, None)):
        raise InputError(f"the journal has no game of {day}")
    return f"Removed the game of {day}: {' '.join(entry.guesses)}."


def _export(games: Games, path: str, replace: bool) -> str:
    if (file := Path(path).expanduser()).resolve() == journal_path().resolve():
        raise InputError("that is the journal itself; name another file")
    refuse_database(file)
    if not replace and file.is_file() and file.stat().st_size and (loss := _loss(games, file)):
        raise InputError(f"{path} {loss}, so nothing was written; --replace overwrites it")
    write_atomically(file, journal_text(games.values()).encode())
    return f"Wrote {counted(len(games), 'game')}."


def _loss(games: Games, file: Path) -> str:
    """What an export over this file would destroy."""
    try:
        held = parse_journal(read_text(file))
    except InputError:
        return "is not a journal that can be read"
    lost = [one for one in held if not (one.date in games and _is_same(games[one.date], one))]
    if not lost:
        return ""
    return f"has {counted(len(lost), 'game')} that your journal lacks, from {lost[0].date}"
