"""Gathers a finished game from words, a picture or a share, and holds it to its day."""

from dataclasses import replace
from datetime import date

from wordbits.errors import InputError
from wordbits.questions.settings import EngineSettings, GameSettings
from wordbits.reviews import grades
from wordbits.reviews.adversary_games import AdversaryReview, review_adversary
from wordbits.reviews.results import Review
from wordbits.reviews.several import BoardsReview, review_boards


class WrongDayError(InputError):
    """`answer_day` is a day that the last word was the answer of, if there is one."""

    def __init__(self, word: str, day: date | None, other: date | None) -> None:
        advice = f"it was that of {other}" if other else "check the day, or give the answer"
        super().__init__(f"{word.upper()} was not the answer of {day}; {advice}")
        self.answer_day = other and str(other)


def respond(
    game: GameSettings, engine: EngineSettings, words: tuple[str, ...], answer: tuple[str, ...]
) -> Review | AdversaryReview | BoardsReview:
    """A game against the adversary, or on several boards, gets a shorter review."""
    if game.adversary:
        return review_adversary(game.opening, words)
    if game.boards == 1:
        return graded(game, engine, words, " ".join(answer))
    if not answer:
        raise InputError(f"give the {game.boards} answers too, in the boards' order")
    return review_boards(game.states[0], words, answer, engine.player(game))


def graded(
    game: GameSettings, engine: EngineSettings, words: tuple[str, ...], given: str
) -> Review:
    """A game on one board. Its answer is the `given` one, that of its day, or its last word."""
    position, share, spell = game.opening, game.shared, game.word_list.spell
    if not words and share and share.words and all(share.words):
        words = tuple(map(str, share.words))
    answer, known = spell(given) or None, game.answer_of_the_day
    said = list(game.input_remarks)
    if known and answer and answer != known:
        said.append(f"the history has another answer than {answer.upper()} for {game.day}")
    elif known and words and not answer:
        last = spell(words[-1])
        was_lost = not share.patterns[-1].is_win if share else len(words) == position.guesses_left
        if last != known and not was_lost:
            raise WrongDayError(last, game.day, _last_day_of(last, game))
        answer = known
    result = grades.review(position, words, answer, share=share, strategy=engine.optimal)
    other = None
    if position.prior.day and not known:
        if other := _last_day_of(result.answer, game):
            advice = f"if this is that puzzle, add --date {other}"
            said.append(f"{result.answer.upper()} was the answer on {other}; {advice}")
        elif game.past.undated.get(result.answer, date.max) < position.prior.day:
            advice = "if this is an earlier puzzle, give its --date"
            said.append(f"{result.answer.upper()} has been an answer before; {advice}")
    return replace(
        result, remarks=(*result.remarks, *said), answer_day=str(other) if other else None
    )


def _last_day_of(word: str, game: GameSettings) -> date | None:
    return max(game.past.days_of(word, before=date.today()), default=None)
