"""Gathers a finished game from words, a picture, a share or the journal, and checks its day."""

from dataclasses import replace
from datetime import date
from typing import TYPE_CHECKING

from wordbits.errors import InputError
from wordbits.game.phrases import listed
from wordbits.questions.settings import EngineSettings, GameSettings
from wordbits.reviews import grades
from wordbits.reviews.adversary_games import AdversaryReview, review_adversary
from wordbits.reviews.results import Review
from wordbits.reviews.several import BoardsReview, review_boards

if TYPE_CHECKING:
    from wordbits.formats.journals import Entry


class WrongDayError(InputError):
    """`answer_day` is a day that the last word was the answer of, if there is one."""

    def __init__(self, word: str, day: date | None, other: date | None) -> None:
        advice = f"it was that of {other}" if other else "check the day, or give the answer"
        super().__init__(f"{word.upper()} was not the answer of {day}; {advice}")
        self.answer_day = other and str(other)


def respond(
    game: GameSettings,
    engine: EngineSettings,
    words: tuple[str, ...],
    answer: tuple[str, ...],
    hints: tuple[int, ...],
    assisted: bool,
    client_journal: str | None,
) -> Review | AdversaryReview | BoardsReview:
    """A game against the adversary, or on several boards, gets a shorter review."""
    if game.adversary:
        return review_adversary(game.opening, words)
    if game.boards == 1 and not (words or answer or game.shared):
        entry = _journals_game(game.day, client_journal)
        game, words, answer = as_saved(game, entry), entry.guesses, (entry.answer,)
        hints, assisted = hints or entry.hints, assisted or entry.assisted
    if game.boards == 1:
        return graded(game, engine, words, " ".join(answer), hints, assisted)
    if not answer:
        raise InputError(f"give the {game.boards} answers too, in the boards' order")
    return review_boards(game.states[0], words, answer, engine.player(game))


def _journals_game(day: date | None, client_journal: str | None) -> "Entry":
    from wordbits.formats.journals import open_journal

    with open_journal(client_journal) as games:
        if entry := games.get(str(day or date.today())):
            return entry
    raise InputError(
        f"give the words that were guessed, in order; the journal has no game of {day or 'today'}"
    )


def as_saved(game: GameSettings, entry: "Entry") -> GameSettings:
    """The settings that a journal's game was graded with, apart from any that were given."""
    return replace(
        game,
        lexicon=game.lexicon or entry.lexicon,
        prior=game.prior or entry.prior,
        friends=game.friends or entry.friends,
        hard=game.hard or entry.hard,
        date=date.fromisoformat(entry.date),
        puzzle=None,
    )


def graded(
    game: GameSettings,
    engine: EngineSettings,
    words: tuple[str, ...],
    given: str,
    hints: tuple[int, ...] = (),
    assisted: bool = False,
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
    player = engine.player(game) if assisted else engine.optimal
    result = grades.review(position, words, answer, share, player, hints=hints, assisted=assisted)
    if game.prior_source in ("daily", "editor"):
        result = _on_its_day(result, game)
    return replace(result, remarks=(*result.remarks, *said))


def _on_its_day(result: Review, game: GameSettings) -> Review:
    day, answer = game.day or date.today(), result.answer
    other = None if game.answer_of_the_day else _last_day_of(answer, game)
    result = replace(result, day=str(day), answer_day=str(other) if other else None)
    if game.prior_source == "daily":
        return replace(result, tip=_tip(result, game.public_past.before(day).answers))
    if not other and (game.answer_of_the_day or answer not in game.opening.prior.used):
        return result
    when = f"was the answer on {other}" if other else "has been an answer before"
    remark = f"{answer.upper()} {when}; if this is an earlier puzzle, give its date"
    return replace(result, remarks=(*result.remarks, remark))


def _tip(result: Review, used: frozenset[str]) -> str:
    """Nothing if the answer is a past one too: it may be an old puzzle, or a repeat."""
    tries = (turn.word for turn in result.turns[1:] if not turn.ignored)
    words = [word.upper() for word in tries if word in used]
    if not words or result.answer in used:
        return ""
    were = "had been an answer" if len(words) == 1 else "had been answers"
    advice = "Answers rarely come back, so try other words first. This cost you no skill."
    return f"A tip: {listed(words)} {were} before. {advice}"


def _last_day_of(word: str, game: GameSettings) -> date | None:
    return max(game.past.days_of(word, before=date.today()), default=None)
