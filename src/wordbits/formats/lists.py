"""Word lists and weighted lists, from the rows of a user's file."""

import math
import re
import unicodedata
import warnings
from collections import Counter
from collections.abc import Callable

from wordbits.errors import InputError, quoted
from wordbits.formats.rows import MAX_WORDS, MOST_HEADER_ROWS, Row, rows_of, too_many_words
from wordbits.formats.text import FilePath, fault, place, read_text
from wordbits.game.letters import is_spellable, normalise, size_of
from wordbits.priors.prior import Prior, custom_prior
from wordbits.words.lexicon import Lexicon

Spell = Callable[[str], str]

_WORD_HEADINGS = frozenset(
    {"word", "words", "answer", "answers", "guess", "guesses", "solution", "solutions"}
    | {"target", "targets", "wordlist"}
)
_WEIGHT_HEADINGS = frozenset({"weight", "frequency", "freq", "probability", "prior", "count"})
_HEADINGS = _WORD_HEADINGS | _WEIGHT_HEADINGS | {"date"}
_BULLET = re.compile(
    r"^[ \t]*([-*•–] +|[(#]?\d+[.):][ \t]*|#\d+[ \t]+)(?=[^\W\d]{2})", re.MULTILINE
)
_NUMBER = re.compile(r"[-+−]?(\d[\d.,．，' \u202f]*|[.,]\d+)([eE][-+]?\d+)? ?[%％]?")
_RULE = re.compile(r":?[-=–—]+:?")


def without_bullets(text: str) -> str:
    """Drops what a list's lines are marked or numbered with: `- `, `1.`, `1) `, `(1) `, `#1 `."""
    return _BULLET.sub("", text)


def is_number(cell: str) -> bool:
    return bool(_NUMBER.fullmatch(cell))


def without_header(path: FilePath, rows: list[Row], is_data: Callable[[Row], bool]) -> list[Row]:
    """Drop the title and heading rows at the top. One that might be a slip gets a warning."""
    top = rows[: MOST_HEADER_ROWS + 1]
    start = next((count for count, row in enumerate(top) if is_data(row)), None)
    if start is None:
        start = int(all(normalise(cell) in _HEADINGS for cell in rows[0].cells))
    headings = [i for i in range(start) if any(normalise(x) in _HEADINGS for x in rows[i].cells)]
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


def read_words(
    path: FilePath, length: int | None = None, spell: Spell = normalise
) -> dict[str, int]:
    return words_in(path, read_text(path), length, spell)


def words_in(path: FilePath, text: str, length: int | None, spell: Spell) -> dict[str, int]:
    """Each word, in order, with its line. With `length`, words of other lengths are left out."""
    rows = rows_of(path, without_bullets(text), [_WORD_HEADINGS])
    # Numbers beside words are row numbers or counts; on their own they are the words.
    numbered = not all(is_number(cell) for cell in rows[-1].cells)

    def words_of(row: Row) -> list[str]:
        return [spell(cell) for cell in row.cells if not (numbered and is_number(cell))]

    sample = [words_of(row) for row in rows[:1000]]
    lengths = Counter(size_of(word) for words in sample for word in words)
    usual = length or max(lengths, key=lambda size: lengths[size], default=0)
    one_a_line = len(sample[-1]) == 1 and 2 * sum(len(x) == 1 for x in sample) >= len(sample)

    def is_data(row: Row) -> bool:
        words = words_of(row)
        if len(words) == 1 and words[0] in _HEADINGS:
            if len(rows) == 1:
                return words[0] not in _WORD_HEADINGS - {"guess"}
            # GUESS and WORDS are playable too: they are headings only when in the plural.
            return len(words[0]) == usual and not words[0].endswith(("words", "es", "ers"))
        fits = all(is_spellable(word) and (length or size_of(word) == usual) for word in words)
        return bool(words) and fits and (len(words) == 1 or not one_a_line)

    found: dict[str, int] = {}
    for row in without_header(path, rows, is_data):
        for word in words_of(row):
            if length and size_of(word) != length:
                continue
            if not is_spellable(word):
                raise fault(path, row.line, f"{quoted(word)} is not a word")
            if size_of(word) != usual:
                cause = f"{quoted(word)} has {size_of(word)} letters, but most words have {usual}"
                raise fault(path, row.line, f"{cause}; mend it, or choose a length with --length")
            found.setdefault(word, row.line)
        if len(found) > MAX_WORDS:
            raise too_many_words(path)
    if not found:
        raise fault(path, None, f"has no words of {length} letters" if length else "has no words")
    return found


def read_weights(path: FilePath, spell: Spell = normalise) -> dict[str, tuple[float, int]]:
    """Each word with its weight and its line. In a plain list of words, all weigh 1."""
    text = without_bullets(read_text(path))
    rows = rows_of(path, text, [_WORD_HEADINGS, _WEIGHT_HEADINGS])
    first, *others = map(normalise, rows[0].cells)
    names_weights = first in _WORD_HEADINGS and len(others) == 1 and others[0] in _WEIGHT_HEADINGS
    if not (names_weights or any(is_number(cell) for row in rows for cell in row.cells)):
        return {word: (1.0, line) for word, line in words_in(path, text, None, spell).items()}

    def is_data(row: Row) -> bool:
        return sum(not is_number(cell) for cell in row.cells) == 1 < len(row.cells)

    rows = [
        row if "".join(row.cells).isascii() else Row(row.line, tuple(map(_narrowed, row.cells)))
        for row in without_header(path, rows, is_data)
    ]
    point = _decimal_point([cell for row in rows for cell in row.cells if is_number(cell)])
    # Where every weight has a dot and three digits, both readings give the same ratios.
    if point is None and all(any("." in x and is_number(x) for x in row.cells) for row in rows):
        point = "."
    found: dict[str, tuple[float, int]] = {}
    for row in rows:
        # A number before both the word and its weight only numbers the row.
        cells = row.cells[1:] if len(row.cells) == 3 and row.cells[0].isdigit() else row.cells
        if len(cells) != 2 or not is_data(row):
            text = quoted(" ".join(row.cells))
            raise fault(path, row.line, f"expected one word and one weight, not {text}")
        word, number = sorted(cells, key=is_number)
        word, weight = spell(word), _weight(path, row.line, number, point)
        earlier, line = found.setdefault(word, (weight, row.line))
        if earlier != weight:
            raise fault(path, row.line, f"{quoted(word)} has another weight at {place(line)}")
        if len(found) > MAX_WORDS:
            raise too_many_words(path)
    weights = [weight for weight, _ in found.values()]
    if (
        len(found) > 2
        and list(found)[-1] == "total"
        and math.isclose(weights[-1], sum(weights[:-1]))
    ):
        line = found.pop("total")[1]
        warnings.warn(str(fault(path, line, "took TOTAL for the sum of the rest")), stacklevel=2)
    return found


def _narrowed(cell: str) -> str:
    """East Asian keyboards type numbers in wide signs."""
    return unicodedata.normalize("NFKC", cell) if is_number(cell) else cell


def _decimal_point(numbers: list[str]) -> str | None:
    """The file's decimal mark, or None where every mark might only group thousands."""
    for number in numbers:
        marks = re.findall("[.,]", number)
        if len(marks) > 1 and len(set(marks)) == 1:
            return "," if marks[0] == "." else "."
        if marks and not re.fullmatch(r"[1-9]\d{0,2}[.,]\d{3}", number):
            return str(marks[-1])
    return None


def _weight(path: FilePath, line: int, number: str, point: str | None) -> float:
    if point is None and re.search("[.,]", number):
        advice = "drop the mark if it is thousands, or add a 0 at the end if not"
        raise fault(path, line, f"{quoted(number)} may be thousands or decimals; {advice}")
    plain = re.sub(r"[.,](?=\d{3}(\D|$))", lambda m: m[0] * (m[0] == point), number)
    plain = re.sub("[' %]", "", plain).replace(",", ".").replace("−", "-")
    try:
        weight = float(plain) / (100 if number.endswith("%") else 1)
    except ValueError:
        raise fault(path, line, f"{quoted(number)} is not a number") from None
    if weight < 0 or not math.isfinite(weight):
        raise fault(path, line, f"the weight {quoted(number)} is negative or too large")
    return weight


def read_targets(path: FilePath, lexicon: Lexicon) -> list[str]:
    """A list of words that must all be allowed."""
    found = read_words(path, spell=lexicon.spell)
    for word, line in found.items():
        try:
            lexicon.allowed_word(word)
        except InputError as error:
            raise fault(path, line, str(error)) from None
    return list(found)


def read_prior(path: FilePath, lexicon: Lexicon) -> Prior:
    entries = read_weights(path, lexicon.spell)
    known = {word: weight for word, (weight, _) in entries.items() if word in lexicon}
    if not any(known.values()):
        raise fault(path, None, f"gives no word of the {lexicon.name} list a weight above zero")
    if unknown := [word for word in entries if word not in known]:
        others = f", and {len(unknown) - 1:,} more" if len(unknown) > 1 else ""
        cause = f"left out {quoted(unknown[0])}{others}: not in the {lexicon.name} word list"
        warnings.warn(str(fault(path, entries[unknown[0]][1], cause)), stacklevel=2)
    return custom_prior(lexicon, known)
