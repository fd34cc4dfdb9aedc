"""Gathers a finished game from words, a picture or a share, and holds it to its day."""

from dataclasses import replace
from datetime import date

from wordbits.analysis.review import grades
from wordbits.analysis.review.several import BoardsReview, review_boards
from wordbits.errors import InputError
from wordbits.play.adversary_review import AdversaryReview, review_adversary
from wordbits.service.settings import Settings


class WrongDayError(InputError):
    """`answer_day` is a day that the last word was the answer of, if there is one."""

    def __init__(self, word: str, day: date | None, other: date | None) -> None:
        advice = f"it was that of {other}" if other else "check the day, or give the answer"
        super().__init__(f"{word.upper()} was not the answer of {day}; {advice}")
        self.answer_day = other and str(other)


def review(settings: Settings) -> grades.Review | AdversaryReview | BoardsReview:
    """Grade a finished game. One against the adversary, or on several boards, gets less."""
    if settings.adversary:
        return review_adversary(settings.position, settings.words)
    if settings.boards > 1:
        if not settings.answer:
            raise InputError(f"give the {settings.boards} answers too, in the boards' order")
        return review_boards(settings.states[0], settings.words, settings.answer, settings.player)
    return graded(settings, settings.words)


def graded(settings: Settings, words: tuple[str, ...]) -> grades.Review:
    position, share, spell = settings.position, settings.shared, settings.word_list.spell
    if not words and share and share.words and all(share.words):
        words = tuple(map(str, share.words))
    answer, known = spell(" ".join(settings.answer)) or None, settings.answer_of_the_day
    said = list(settings.remarks)
    if known and answer and answer != known:
        said.append(f"the history has another answer than {answer.upper()} for {settings.day}")
    elif known and words and not answer:
        last = spell(words[-1])
        was_lost = not share.patterns[-1].is_win if share else len(words) == position.guesses_left
        if last != known and not was_lost:
            raise WrongDayError(last, settings.day, _last_day_of(last, settings))
        answer = known
    result = grades.review(position, words, answer, share=share, strategy=settings.optimal)
    other = None
    if position.prior.day and not known:
        if other := _last_day_of(result.answer, settings):
            advice = f"if this is that puzzle, add --date {other}"
            said.append(f"{result.answer.upper()} was the answer on {other}; {advice}")
        elif settings.past.undated.get(result.answer, date.max) < position.prior.day:
            advice = "if this is an earlier puzzle, give its --date"
            said.append(f"{result.answer.upper()} has been an answer before; {advice}")
    return replace(
        result, remarks=(*result.remarks, *said), answer_day=str(other) if other else None
    )


def _last_day_of(word: str, settings: Settings) -> date | None:
    return max(settings.past.days_of(word, before=date.today()), default=None)
