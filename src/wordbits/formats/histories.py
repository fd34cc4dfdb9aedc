"""Reads past answers, dated or not, from a user's file."""

from datetime import date, timedelta

from wordbits.errors import quoted
from wordbits.formats.dates import split_dates
from wordbits.formats.lists import without_header, words_in
from wordbits.formats.rows import Row, rows_of
from wordbits.formats.text import FilePath, fault, read_text
from wordbits.game.calendar import LAUNCH
from wordbits.game.letters import normalise
from wordbits.priors.history import History, looks_like_answer
from wordbits.words.lexicon import bundled_lexicon


def read_history(path: FilePath) -> History:
    """Undated words are taken to have been used by yesterday."""
    yesterday = date.today() - timedelta(days=1)
    text = read_text(path)
    split = split_dates(path, rows_of(path, text))
    days = {row: day for day, row in split}
    if not any(day and _answers(row) for row, day in days.items()):
        words = words_in(path, text, None, normalise)
        for word, line in words.items():
            if not looks_like_answer(word):
                raise fault(path, line, f"{quoted(word)} is not a word of five letters")
        return History(undated=dict.fromkeys(words, yesterday))

    dated: dict[date, str] = {}
    undated = {}
    for row in without_header(path, list(days), lambda row: bool(days[row] and _answers(row))):
        day, answers = days[row], _answers(row)
        if len(answers) != 1:
            cells = quoted(" ".join(row.cells))
            raise fault(path, row.line, f"expected one answer of five letters in {cells}")
        if day is None and len(row.cells) > 1:
            raise fault(path, row.line, f"found no date in {quoted(' '.join(row.cells))}")
        if day is None:
            undated[answers[0]] = yesterday
        elif day < LAUNCH:
            raise fault(path, row.line, f"{day} is before the first puzzle, {LAUNCH}")
        elif dated.setdefault(day, answers[0]) != answers[0]:
            raise fault(path, row.line, f"{day} already has the answer {dated[day].upper()}")
    return History(dict(sorted(dated.items())), undated)


def _answers(row: Row) -> list[str]:
    """Where several cells look like an answer, those that are allowed words."""
    words = [word for word in map(normalise, row.cells) if looks_like_answer(word)]
    return words if len(words) == 1 else [w for w in words if w in bundled_lexicon("nyt")]
