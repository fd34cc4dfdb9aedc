"""Puts grades on stored games, where they have none or are on an older scale."""

from collections.abc import Callable, Iterable
from contextlib import suppress
from dataclasses import replace
from typing import NamedTuple

from wordbits import progress
from wordbits.engine.workers import spread
from wordbits.errors import InputError, WordbitsError
from wordbits.formats.journals import GRADING, Entry, Games, journal_text
from wordbits.formats.stored_journals import open_journal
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

_TASK = "Grading your games"
_SAVED_AT_ONCE = 20  # so that Ctrl-C loses little
_CLIENTS_BATCH = 5  # games to grade in one request, so that no other waits long


class Graded(NamedTuple):
    """A journal's games in order, those that were chosen, and a client's new text if it changed."""

    games: list[Entry]
    chosen: list[Entry]
    remarks: tuple[str, ...]
    text: str | None


def with_grades(entry: Entry, position: Position, review: Review) -> Entry:
    """The `position` is the one that the game began in."""
    habits, mistakes = habits_in(position, review)
    return replace(
        entry,
        skill=review.skill,
        luck=review.luck,
        luck_cost=round(review.account.luck, 3),
        habits=habits,
        mistakes=() if entry.friends else mistakes,  # those grids are needed to see the reason
        grading=GRADING,
    )


def grade_some(games: Games, game: GameSettings, among: Iterable[str] | None = None) -> bool:
    """For a client: a few of the games that lack grades, the latest first. Says if any did."""
    days = _lacking(games, among)[:_CLIENTS_BATCH]
    games |= _graded(games, days, game)
    return bool(days)


def grade_stored(
    games: Games, game: GameSettings, among: Iterable[str] | None = None
) -> tuple[str, ...]:
    """Those of these days that lack grades. By default the outdated ones, and others if they are
    few. The store is locked only to save a batch, if it can be. Returns any remark."""
    days = _lacking(games, among)
    outdated = [day for day in days if games[day].is_outdated]
    if among is None and len(days) > len(outdated) + _SAVED_AT_ONCE:
        days = outdated
    with progress.task(_TASK, len(days)) as advance:
        for done in range(0, len(days), _SAVED_AT_ONCE):
            graded = _graded(games, days[done : done + _SAVED_AT_ONCE], game)
            with suppress(WordbitsError, OSError), open_journal(write=True) as stored:
                stored.games |= {x: graded[x] for x in graded if stored.games.get(x) == games[x]}
            games |= graded
            advance(len(graded))
    remark = f"grading has become fairer, so {counted(len(outdated), 'game')} got new grades"
    return (remark,) if outdated else ()


def graded_journal(
    game: GameSettings, client_journal: str | None, choose: Callable[[list[Entry]], list[Entry]]
) -> Graded:
    """Grades those that are chosen from the games in order, as far as those two functions do."""
    with open_journal(client_journal) as journal:
        games = journal.games
    days = [entry.date for entry in choose([games[day] for day in sorted(games)])]
    remarks = grade_stored(games, game, days) if client_journal is None else ()
    is_changed = client_journal is not None and grade_some(games, game, days)
    text = journal_text(games.values()) if is_changed else None
    return Graded(
        [games[day] for day in sorted(games)], [games[day] for day in days], remarks, text
    )


def _lacking(games: Games, among: Iterable[str] | None) -> list[str]:
    return sorted(x for x in (games if among is None else among) if games[x].lacks_grades)[::-1]


def _graded(games: Games, days: list[str], game: GameSettings) -> Games:
    usual = usual_settings(game)
    return dict(zip(days, spread(lambda day: _regraded(games[day], usual), days), strict=True))


def usual_settings(game: GameSettings) -> GameSettings:
    """Those that `as_saved` starts from, with what is known of past answers."""
    return settings_of({"history": game.history, "answered": game.answered}, "daily")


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
