"""The titles and headings above a table."""

import re
import warnings
from collections.abc import Callable

from wordbits.errors import quoted
from wordbits.formats.rows import MOST_HEADER_ROWS, Row
from wordbits.formats.text import FilePath, fault
from wordbits.game.letters import normalise

WORD_HEADINGS = frozenset(
    {"word", "words", "answer", "answers", "guess", "guesses", "solution", "solutions"}
    | {"target", "targets", "wordlist"}
)
WEIGHT_HEADINGS = frozenset({"weight", "frequency", "freq", "probability", "prior", "count"})
HEADINGS = WORD_HEADINGS | WEIGHT_HEADINGS | {"date"}
_RULE = re.compile(r":?[-=–—]+:?")


def without_header(path: FilePath, rows: list[Row], is_data: Callable[[Row], bool]) -> list[Row]:
    """Drop the title and heading rows at the top. One that might be a slip gets a warning."""
    top = rows[: MOST_HEADER_ROWS + 1]
    start = next((count for count, row in enumerate(top) if is_data(row)), None)
    if start is None:
        start = int(all(normalise(cell) in HEADINGS for cell in rows[0].cells))
    headings = [i for i in range(start) if any(normalise(x) in HEADINGS for x in rows[i].cells)]
    if headings:
        start = headings[-1] + 1  # whatever follows the heading must be data
    for title in () if headings else rows[:start]:
        text = quoted(" ".join(title.cells))
        warnings.warn(str(fault(path, title.line, f"took {text} for a title")), stacklevel=2)
    if 0 < start < len(rows) and all(map(_RULE.fullmatch, rows[start].cells)):
        start += 1  # the header's underline
    if start == len(rows):
        raise fault(path, None, "has nothing below its header")
    return rows[start:]
