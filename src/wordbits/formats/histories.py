"""Reads past answers, dated or not, from a user's file."""

import re
import warnings
from datetime import date, timedelta

from wordbits.errors import quoted
from wordbits.formats.dates import split_dates
from wordbits.formats.headers import without_header
from wordbits.formats.lists import is_number, words_in
from wordbits.formats.rows import Row, rows_of
from wordbits.formats.text import FilePath, fault, read_text
from wordbits.game.calendar import LAUNCH, is_to_come_everywhere, puzzle_day, puzzle_number
from wordbits.game.letters import normalise
from wordbits.priors.history import History, looks_like_answer
from wordbits.words.lexicon import bundled_lexicon

_PUZZLE_NUMBER = re.compile(r"#(\d+)(?:[,.](\d{3}))?\b")


def read_history(path: FilePath, strict: bool = False) -> History:
    """Undated words are taken to have been used by yesterday.

    A word that the game does not allow, or a day that is yet to come, gets a warning; or with
    `strict`, an error.
    """
    doubts: list[tuple[int, str]] = []
    history = _history(path, date.today(), doubts)
    if doubts:
        line, cause = doubts[0]
        others = f" (and {len(doubts) - 1:,} more)" if len(doubts) > 1 else ""
        problem = fault(path, line, cause + others)
        if strict:
            raise problem
        warnings.warn(str(problem), stacklevel=2)
    return history


def _history(path: FilePath, today: date, doubts: list[tuple[int, str]]) -> History:
    lexicon, yesterday = bundled_lexicon("nyt"), today - timedelta(days=1)

    def check(word: str, line: int) -> None:
        if word not in lexicon:
            doubts.append((line, "" if doubts else lexicon.describe_unknown(word)))

    text = _PUZZLE_NUMBER.sub(r"\1\2", read_text(path))  # it is no comment
    split = split_dates(path, rows_of(path, text))
    days = {row: day for day, row in split}
    if not any(days.values()):
        days = _by_number(list(days), today) or days
    if not any(day and _answers(row) for row, day in days.items()):
        words = words_in(path, text, None, normalise)
        for word, line in words.items():
            if not looks_like_answer(word):
                raise fault(path, line, f"{quoted(word)} is not a word of five letters")
            check(word, line)
        return History(undated=dict.fromkeys(words, yesterday))

    dated: dict[date, str] = {}
    undated = {}
    for row in without_header(path, list(days), lambda row: bool(days[row] and _answers(row))):
        day, answers = days[row], _answers(row)
        if len(answers) != 1:
            cells = quoted(" ".join(row.cells))
            raise fault(path, row.line, f"expected one answer of five letters in {cells}")
        check(answers[0], row.line)
        if day and is_to_come_everywhere(day, today):
            doubts.append((row.line, f"{day} is in the future"))
        if day is None and sum(not is_number(cell) for cell in row.cells) > 1:
            raise fault(path, row.line, f"found no date in {quoted(' '.join(row.cells))}")
        if day is None:
            undated[answers[0]] = yesterday
        elif day < LAUNCH:
            raise fault(path, row.line, f"{day} is before the first puzzle, {LAUNCH}")
        elif dated.setdefault(day, answers[0]) != answers[0]:
            raise fault(path, row.line, f"{day} already has the answer {dated[day].upper()}")
    return History(dict(sorted(dated.items())), undated)


def _by_number(rows: list[Row], today: date) -> dict[Row, date | None]:
    """The days that puzzles' numbers give. Rows that are just counted from 1 give none, nor do
    numbers that repeat or are yet to come, such as frequencies."""
    numbered = {row: [x for x in row.cells if re.fullmatch(r"\d,?\d{0,3}", x)] for row in rows}
    body = rows[next((i for i, row in enumerate(rows) if numbered[row]), len(rows)) :]
    words = [word for row in body for word in _answers(row)[:1]]
    if 2 * len(words) <= len(body) or any(len(numbered[row]) != 1 for row in body):
        return {}
    numbers = {row: int(numbered[row][0].replace(",", "")) for row in body}
    distinct = set(numbers.values())
    is_a_count = min(distinct) <= 1 and "cigar" not in _answers(min(body, key=numbers.__getitem__))
    is_dense = max(distinct) - min(distinct) < 2 * len(body) + 30
    if (
        is_a_count
        or not is_dense
        or len(distinct) < len(set(words))
        or max(distinct) > puzzle_number(today) + 1
    ):
        return {}
    first = min(distinct) if min(distinct) <= 1 else 0  # some lists call the first puzzle 1
    return {row: puzzle_day(numbers[row] - first) if row in numbers else None for row in rows}


def _answers(row: Row) -> list[str]:
    """Where several cells look like an answer, those that are allowed words."""
    words = [word for word in map(normalise, row.cells) if looks_like_answer(word)]
    return words if len(words) == 1 else [w for w in words if w in bundled_lexicon("nyt")]
