"""Puts grades on stored games, and works out again those that are on an older scale."""

from contextlib import suppress
from dataclasses import replace

from wordbits import progress
from wordbits.engine.workers import spread
from wordbits.errors import InputError, WordbitsError
from wordbits.formats.journals import GRADING, Entry, Games, open_journal
from wordbits.game.phrases import counted
from wordbits.hosting import records
from wordbits.journal.habits import habits_in
from wordbits.positions.position import Position
from wordbits.questions.settings import GameSettings, settings_of
from wordbits.reviews.finished_games import as_saved
from wordbits.reviews.grades import grades_alone
from wordbits.reviews.replays import replayed
from wordbits.reviews.results import Review
from wordbits.strategies.optimal import Optimal

_TASK = "Grading your games again"
_SAVED_AT_ONCE = 20  # so that Ctrl-C loses little


def with_grades(entry: Entry, position: Position, review: Review) -> Entry:
    """The `position` is the one that the game began in."""
    habits = habits_in(position, review)
    return replace(entry, skill=review.skill, luck=review.luck, habits=habits, grading=GRADING)


def regrade(games: Games, game: GameSettings, most: int) -> bool:
    """Of so many outdated games, the latest first. Returns whether there were any."""
    outdated = sorted((x for x in games.values() if x.is_outdated), key=lambda x: x.date)[-most:]
    usual = settings_of({"history": game.history, "answered": game.answered}, "daily")
    games |= {x.date: x for x in spread(lambda one: _regraded(one, usual), outdated)}
    return bool(outdated)


def regrade_stored(games: Games, game: GameSettings) -> tuple[str, ...]:
    """All of them, with a remark. The store is locked only to save a batch, if it can be."""
    count = sum(one.is_outdated for one in games.values())
    with progress.task(_TASK, count) as advance:
        for done in range(0, count, _SAVED_AT_ONCE):
            before = dict(games)
            regrade(games, game, _SAVED_AT_ONCE)
            with suppress(WordbitsError, OSError), open_journal(write=True) as stored:
                stored |= {day: games[day] for day in before if stored.get(day) == before[day]}
            advance(min(_SAVED_AT_ONCE, count - done))
    remark = f"grading has become fairer, so {counted(count, 'game')} got new grades"
    return (remark,) if count else ()


def _regraded(entry: Entry, usual: GameSettings) -> Entry:
    try:
        position = as_saved(usual, entry).opening
        adviser = Optimal() if entry.assisted else None
        game = replayed(position, entry.guesses, entry.answer, None, entry.hints, adviser)
        review = grades_alone(game)
    except InputError:  # such as an answer outside our list: the game stays, without grades
        return replace(entry.ungraded, grading=GRADING)
    return with_grades(entry, position, review)


def regrade_practice() -> None:
    """Only games on the bundled lists can be replayed. The others keep their grades."""

    def graded(one: records.Outdated) -> Review | None:
        terms = {"lexicon": one.lexicon, "hard": one.hard, "max_guesses": one.max_guesses}
        with suppress(InputError):
            position = settings_of(terms, "answers").opening
            return grades_alone(replayed(position, one.guesses, one.answer))
        return None

    outdated = records.outdated_games()
    with progress.task(_TASK, len(outdated)) as advance, suppress(WordbitsError, OSError):
        for one, review in zip(outdated, spread(graded, outdated), strict=True):
            if review:
                records.save_grades(one.number, review.skill, review.luck)
            advance(1)
