"""Makes an entry of a game that the player has just given."""

from dataclasses import replace
from datetime import date

from wordbits.errors import InputError
from wordbits.formats.journals import GRADING, MOST_GUESSES, Entry, entry_of, scored_entry
from wordbits.formats.shares import Share
from wordbits.journal.grading import with_grades
from wordbits.positions.given_words import words_of
from wordbits.questions.settings import EngineSettings, GameSettings
from wordbits.reviews.finished_games import graded


class WhichDayError(InputError):
    """No day was given, and the answer is that of `answer_day`. It may also have come back."""

    def __init__(self, doubt: str, answer_day: str) -> None:
        advice = f"add --date {answer_day}, or --date today if it has come back"
        super().__init__(f"{doubt.removesuffix('.')}, so nothing was saved; {advice}")
        self.doubt, self.answer_day = doubt, answer_day


def played_game(
    game: GameSettings,
    engine: EngineSettings,
    words: tuple[str, ...],
    answer: str,
    hints: tuple[int, ...],
    assisted: bool,
) -> tuple[Entry, tuple[str, ...]]:
    """With its grades, and remarks. A shared result with no words gives its score alone."""
    if (day := game.day or date.today()) > date.today():
        raise InputError(f"{day} has not come yet, so nothing was saved")
    if game.reading and game.reading.doubts:
        raise InputError("some tiles of the picture are in doubt; type the words to save this game")
    if game.max_guesses or not game.is_daily_game:
        raise InputError("the journal is for the daily puzzle, under its own rules and words")
    if not words and (share := game.shared) and not (share.words and all(share.words)):
        return grid_entry(day, replace(share, hard=share.hard or game.hard)), game.input_remarks
    # What the journal holds for the day may be the very mistake that is being mended.
    others = {other: word for other, word in game.past.played.items() if other != day}
    game = replace(game, history=replace(game.past, played=others), played=None)
    position, review = graded(
        game, engine, tuple(words_of(" ".join(words))), answer, hints, assisted
    )
    if not review.solved and len(review.turns) < review.max_guesses:
        raise InputError("that game is not over, so it was not saved")
    if not game.day and review.answer_day:
        raise WhichDayError(review.day_doubt, review.answer_day)
    levels, friends = tuple(turn.hint for turn in review.turns), position.prior.friends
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
    return with_grades(
        entry_of(vars(entry) | {"grading": GRADING}), position, review
    ), review.remarks


def grid_entry(day: date, share: Share) -> Entry:
    """A game of which only the colours are known."""
    rows, is_won = share.patterns, share.patterns[-1].is_win
    if len(rows[0]) != 5 or len(rows) > MOST_GUESSES:
        raise InputError("that is not a result of the daily puzzle")
    if not is_won and len(rows) < MOST_GUESSES:
        raise InputError("that game is not over, so it was not saved")
    return replace(scored_entry(str(day), len(rows) if is_won else None, share.hard), grid=rows)
