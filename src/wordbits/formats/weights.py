"""Weighted lists, from the rows of a user's file."""

import math
import re
import unicodedata
import warnings

from wordbits.errors import InputError, quoted
from wordbits.formats.headers import WEIGHT_HEADINGS, WORD_HEADINGS, without_header
from wordbits.formats.lists import Spell, is_number, without_bullets, words_in
from wordbits.formats.rows import MAX_WORDS, Row, named_columns, rows_of, too_many_words
from wordbits.formats.text import FilePath, fault, place, read_text
from wordbits.game.letters import normalise
from wordbits.priors.prior import Prior, custom_prior
from wordbits.words.lexicon import Lexicon


def read_weights(path: FilePath, spell: Spell = normalise) -> dict[str, tuple[float, int]]:
    """Each word with its weight and its line. In a plain list of words, all weigh 1."""
    text = without_bullets(read_text(path))
    rows = rows_of(path, text, named_columns(WORD_HEADINGS, WEIGHT_HEADINGS))
    first, *others = map(normalise, rows[0].cells)
    names_weights = first in WORD_HEADINGS and len(others) == 1 and others[0] in WEIGHT_HEADINGS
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
    # A sum whose label stood in a column that was left out.
    unlabelled = rows.pop() if len(rows) > 2 and _is_bare_number(rows[-1]) else None
    found: dict[str, tuple[float, int]] = {}
    for row in rows:
        # A number before both the word and its weight only numbers the row.
        cells = row.cells[1:] if len(row.cells) == 3 and row.cells[0].isdigit() else row.cells
        if len(cells) != 2 or not is_data(row):
            raise _not_a_pair(path, row)
        word, number = sorted(cells, key=is_number)
        word, weight = spell(word), _weight(path, row.line, number, point)
        earlier, line = found.setdefault(word, (weight, row.line))
        if earlier != weight:
            raise fault(path, row.line, f"{quoted(word)} has another weight at {place(line)}")
        if len(found) > MAX_WORDS:
            raise too_many_words(path)
    weights = [weight for weight, _ in found.values()]
    if unlabelled:
        line, (number,) = unlabelled
        if not math.isclose(_weight(path, line, number, point), sum(weights)):
            raise _not_a_pair(path, unlabelled)
    elif (
        len(found) > 2
        and list(found)[-1] == "total"
        and math.isclose(weights[-1], sum(weights[:-1]))
    ):
        line = found.pop("total")[1]
        warnings.warn(str(fault(path, line, "took TOTAL for the sum of the rest")), stacklevel=2)
    return found


def _is_bare_number(row: Row) -> bool:
    return len(row.cells) == 1 and is_number(row.cells[0])


def _not_a_pair(path: FilePath, row: Row) -> InputError:
    cause = f"expected one word and one weight, not {quoted(' '.join(row.cells))}"
    return fault(path, row.line, cause)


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
    plain = re.sub(r"[.,](?=\d{3}(\D|$))", lambda m: point if m[0] == point else "", number)
    plain = re.sub("[' %]", "", plain).replace(",", ".").replace("−", "-")
    try:
        weight = float(plain) / (100 if number.endswith("%") else 1)
    except ValueError:
        raise fault(path, line, f"{quoted(number)} is not a number") from None
    if weight < 0 or not math.isfinite(weight):
        raise fault(path, line, f"the weight {quoted(number)} is negative or too large")
    return weight


def read_prior(path: FilePath, lexicon: Lexicon) -> Prior:
    """Words that the lexicon lacks are left out, with a warning."""
    entries = read_weights(path, lexicon.spell)
    known = {word: weight for word, (weight, _) in entries.items() if word in lexicon}
    if not any(known.values()):
        raise fault(path, None, f"gives no word of the {lexicon.name} list a weight above zero")
    if unknown := [word for word in entries if word not in known]:
        others = f", and {len(unknown) - 1:,} more" if len(unknown) > 1 else ""
        cause = f"left out {quoted(unknown[0])}{others}: not in the {lexicon.name} word list"
        warnings.warn(str(fault(path, entries[unknown[0]][1], cause)), stacklevel=2)
    return custom_prior(lexicon, known)
