"""Word lists, from the rows of a user's file."""

import re
import warnings
from collections import Counter
from collections.abc import Callable

from wordbits.errors import InputError, quoted
from wordbits.formats.headers import HEADINGS, WORD_HEADINGS, without_header
from wordbits.formats.rows import MAX_WORDS, Row, named_columns, rows_of, too_many_words
from wordbits.formats.text import FilePath, fault, read_text
from wordbits.game.letters import is_spellable, normalise, size_of
from wordbits.words.lexicon import Lexicon

Spell = Callable[[str], str]

_WORDS_FOR_A_STRAY = 8  # with more entries that are no words, the file is not a list
_BULLET = re.compile(
    r"^[ \t]*([-*•–] +|[(#]?\d+[.):][ \t]*|#\d+[ \t]+)(?=[^\W\d]{2})", re.MULTILINE
)
_NUMBER = re.compile(r"[-+−]?(\d[\d.,．，' \u202f]*|[.,]\d+)([eE][-+]?\d+)? ?[%％]?")


def without_bullets(text: str) -> str:
    """Drops what a list's lines are marked or numbered with: `- `, `1.`, `1) `, `(1) `, `#1 `."""
    return _BULLET.sub("", text)


def is_number(cell: str) -> bool:
    """Whether it is one in any usual notation."""
    return bool(_NUMBER.fullmatch(cell))


def read_words(
    path: FilePath, length: int | None = None, spell: Spell = normalise
) -> dict[str, int]:
    """As `words_in`, from a file."""
    return words_in(path, read_text(path), length, spell)


def words_in(path: FilePath, text: str, length: int | None, spell: Spell) -> dict[str, int]:
    """Each word, in order, with its line. With `length`, words of other lengths are left out."""
    rows = rows_of(path, without_bullets(text), named_columns(WORD_HEADINGS))
    # Numbers beside words are row numbers or counts; on their own they are the words.
    numbered = not all(is_number(cell) for cell in rows[-1].cells)

    def words_of(row: Row) -> list[str]:
        return [spell(cell) for cell in row.cells if not (numbered and is_number(cell))]

    sample = [words_of(row) for row in rows[:1000]]
    sampled = [word for words in sample for word in words]
    lengths = Counter(map(size_of, [x for x in sampled if x not in HEADINGS] or sampled))
    usual = length or max(lengths, key=lambda size: lengths[size], default=0)
    one_a_line = len(sample[-1]) == 1 and 2 * sum(len(x) == 1 for x in sample) >= len(sample)

    def is_data(row: Row) -> bool:
        words = words_of(row)
        if len(words) == 1 and words[0] in HEADINGS:
            if len(rows) == 1:
                return words[0] not in WORD_HEADINGS - {"guess"}
            # GUESS and WORDS are playable too: they are headings only when in the plural.
            return len(words[0]) == usual and not words[0].endswith(("words", "es", "ers"))
        fits = all(is_spellable(word) and (length or size_of(word) == usual) for word in words)
        return bool(words) and fits and (len(words) == 1 or not one_a_line)

    found: dict[str, int] = {}
    strays: list[InputError] = []
    for row in without_header(path, rows, is_data):
        for word in words_of(row):
            if length and size_of(word) != length:
                continue
            if not is_spellable(word):
                strays.append(fault(path, row.line, f"{quoted(word)} is not a word"))
                continue
            if size_of(word) != usual:
                cause = f"{quoted(word)} has {size_of(word)} letters, but most words have {usual}"
                raise fault(path, row.line, f"{cause}; mend it, or choose a length with --length")
            found.setdefault(word, row.line)
        if len(found) > MAX_WORDS:
            raise too_many_words(path)
    if len(strays) * _WORDS_FOR_A_STRAY > len(found):
        raise strays[0]
    if strays:
        others = f", with {len(strays) - 1:,} more like it" if len(strays) > 1 else ""
        warnings.warn(f"{strays[0]}, and is left out{others}", stacklevel=2)
    if not found:
        raise fault(path, None, f"has no words of {length} letters" if length else "has no words")
    return found


def read_targets(path: FilePath, lexicon: Lexicon) -> list[str]:
    """A list of words that must all be allowed."""
    found = read_words(path, spell=lexicon.spell)
    for word, line in found.items():
        try:
            lexicon.allowed_word(word)
        except InputError as error:
            raise fault(path, line, str(error)) from None
    return list(found)
