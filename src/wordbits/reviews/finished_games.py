"""Gathers a finished game from words, a picture, a share or the journal, and checks its day."""

from dataclasses import replace
from datetime import date
from functools import reduce
from typing import TYPE_CHECKING

from wordbits.errors import InputError
from wordbits.game.patterns import pattern_of
from wordbits.game.phrases import listed
from wordbits.positions.boards import Boards
from wordbits.positions.position import Position
from wordbits.questions.settings import EngineSettings, GameSettings
from wordbits.reviews import grades
from wordbits.reviews.adversary_games import AdversaryReview, review_adversary
from wordbits.reviews.replays import check_colours
from wordbits.reviews.results import Review
from wordbits.reviews.several import BoardsReview, review_boards

if TYPE_CHECKING:
    from wordbits.formats.journals import Entry
    from wordbits.formats.pictures.readings import Reading

_DAYS_NEAR = 30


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
    if game.boards == 1 and game.reading:
        game.reading.check_count(1)
    if game.adversary:
        return review_adversary(game.opening, words)
    if game.boards == 1 and not (words or answer or game.shared or game.clues):
        entry = _journals_game(game.day, client_journal)
        game, words, answer = as_saved(game, entry), entry.guesses, (entry.answer,)
        hints, assisted = hints or entry.hints, assisted or entry.assisted
    if game.boards == 1:
        return graded(game, engine, words, " ".join(answer), hints, assisted)[1]
    if game.boards_read:
        words, answer = _as_read(game.boards_read, game, words, answer)
    if not answer:
        raise InputError(
            f"give the {game.boards} answers too, in the boards' order; list them after --answer"
        )
    start = Boards.of(game.opening, game.boards)
    return review_boards(start, words, answer, engine.player(game))


def _as_read(
    reading: "Reading", game: GameSettings, words: tuple[str, ...], given: tuple[str, ...]
) -> tuple[tuple[str, ...], tuple[str, ...]]:
    """The guesses, and the answers: a solved board shows its own, so only the others are needed."""
    reading.check_count(game.boards)
    lexicon, boards = game.word_list, [[row.pattern for row in x.clues] for x in reading.boards]
    words = tuple(map(lexicon.word, words or filter(None, (row.word for row in reading.clues))))
    if len(words) != len(reading.clues):
        raise InputError(f"give the {len(reading.clues)} words that were guessed, in order")
    unsolved = [number for number, rows in enumerate(boards, 1) if not rows[-1].is_win]
    if len(given) not in (len(unsolved), len(boards)):
        which = f"board {listed(list(map(str, unsolved)))}" if unsolved else "every board, or none"
        raise InputError(f"give the answer of {which}")
    rest, is_whole = iter(map(lexicon.word, given)), len(given) == len(boards)
    answers = tuple(
        next(rest) if is_whole or not x[-1].is_win else words[len(x) - 1] for x in boards
    )
    for number, (rows, answer) in enumerate(zip(boards, answers, strict=True), 1):
        check_colours(lexicon, words, answer, rows, f" of board {number}")
    return words, answers


def _journals_game(day: date | None, client_journal: str | None) -> "Entry":
    from wordbits.formats.stored_journals import open_journal

    with open_journal(client_journal) as journal:
        entry = journal.games.get(str(day or date.today()))
    if entry and entry.has_words:
        return entry
    if entry:
        raise InputError(f"the journal has only the score of {entry.date}; give its words")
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
) -> tuple[Position, Review]:
    """A game on one board, and the position that it began in. Its answer is the `given` one, that
    of its day, or its last word."""
    share, spell = game.shared, game.word_list.spell
    if not words and share and share.words and all(share.words):
        words = tuple(map(str, share.words))
    answer, said = _answer_of(game, words, spell(given))
    if game.friends is not None and words:
        target = game.word_list.word(answer or words[-1])
        own = tuple(pattern_of(game.word_list.word(word), target) for word in words)
        game = replace(game, own_patterns=own)
    position = reduce(Position.after, game.clues, game.opening)
    player = engine.player(game) if assisted else engine.optimal
    result = grades.review(position, words, answer, share, player, hints=hints, assisted=assisted)
    if game.prior_source in ("daily", "editor") and not game.clues:
        result = _on_its_day(result, game)
    elif game.is_daily_game and not game.clues:
        result = replace(_with_doubt(result, game), day=str(game.day) if game.day else None)
    return position, replace(result, remarks=(*result.remarks, *game.input_remarks, *said))


def _answer_of(
    game: GameSettings, words: tuple[str, ...], given: str
) -> tuple[str | None, list[str]]:
    """With a remark if a source has another. Only the history can refuse a game, since the journal
    may hold the very mistake that is being mended."""
    if not (game.day and words and (known := game.answer_of_the_day)):
        return given or None, []
    is_listed, last = game.day in game.past.dated, game.word_list.spell(words[-1])
    is_full = len(game.clues) + len(words) == (game.max_guesses or 6)
    may_be_lost = not game.shared.patterns[-1].is_win if game.shared else is_full
    if not given and (last == known or may_be_lost):
        is_doubtful = last != known and not is_listed
        cause = f"the answer {known.upper()} is your journal's for {game.day}"
        return known, [f"{cause}; if you won with {last.upper()}, give that"] if is_doubtful else []
    if not given and is_listed:
        raise WrongDayError(last, game.day, _last_day_of(last, game))
    if (answer := given or last) == known:
        return answer, []
    source = "the history" if is_listed else "your journal"
    return given or None, [f"{source} has another answer than {answer.upper()} for {game.day}"]


def _on_its_day(result: Review, game: GameSettings) -> Review:
    day, answer = game.day or date.today(), result.answer
    result = replace(_with_doubt(result, game), day=str(day))
    if game.prior_source == "daily":
        return replace(result, tip=_tip(result, game.past.official.before(day).answers))
    other, is_its_day = result.answer_day, game.past.by_day.get(day) == answer
    if not other and (is_its_day or answer not in game.opening.prior.used):
        return result
    when = f"was the answer on {other}" if other else "has been an answer before"
    remark = f"{answer.upper()} {when}; if this is an earlier puzzle, give its date"
    return replace(result, remarks=(*result.remarks, remark))


def _with_doubt(result: Review, game: GameSettings) -> Review:
    day, answer = game.day or date.today(), result.answer
    if game.past.by_day.get(day) == answer:
        return result
    other = _last_day_of(answer, game)
    doubt = _doubt(game, answer, day, other)
    return replace(result, answer_day=str(other) if other else None, day_doubt=doubt)


def _doubt(game: GameSettings, answer: str, day: date, other: date | None) -> str:
    """Answers come back, so a day that was named is not doubted for one long ago."""
    is_refuted = day < date.today() and day in game.past.dated
    said = [f"The list of past answers has another word for {day}."] if is_refuted else []
    is_numbered = bool(game.shared and game.shared.number is not None)
    is_near = bool(other and (day == date.today() or abs((day - other).days) <= _DAYS_NEAR))
    if other and (is_refuted or (is_near and not is_numbered)):
        listed, own = (
            f"{answer.upper()} was the answer on",
            f"Your journal has {answer.upper()} for",
        )
        said.append(f"{listed if other in game.past.dated else own} {other}.")
    return " ".join(said)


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
    """Today counts too where the player's own journal has it, which gives nothing away."""
    today = date.today()
    days = game.past.days_of(word, before=today)
    return max([*days, today] if game.past.played.get(today) == word else days, default=None)
