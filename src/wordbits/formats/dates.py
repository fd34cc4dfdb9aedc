"""Finds dates in the rows of a user's file, however they are written."""

import re
from datetime import date, timedelta

from wordbits.errors import quoted
from wordbits.formats.rows import Row
from wordbits.formats.text import FilePath, fault

_MONTHS = ["jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec"]
_MONTH = rf"(?P<m>(?:{'|'.join(_MONTHS)})[a-z]*)\.?"
_DAY, _YEAR, _GAP = r"(?P<d>\d\d?)(?:st|nd|rd|th|\.)?", r"(?P<y>\d{4}|\d\d)", r"[-\s,/]+"
_TIME = r"(?:[T\s]\d\d?:\d\d[\d:.+Z-]*(?:\s[AP]M)?)?"
_EITHER_ORDER = rf"(?P<a>\d\d?)(?P<mark>[-/.])(?P<b>\d\d?)[-/.]{_YEAR}"
_FORMS = [
    re.compile(rf"\b{form}{_TIME}\b", re.IGNORECASE)
    for form in (
        r"(?P<y>\d{4})[-/.](?P<m>\d\d?)[-/.](?P<d>\d\d?)",
        r"(?P<y>20\d\d)(?P<m>\d\d)(?P<d>\d\d)",
        _EITHER_ORDER,
        rf"{_MONTH}{_GAP}{_DAY}{_GAP}{_YEAR}",
        rf"{_DAY}{_GAP}{_MONTH}{_GAP}{_YEAR}",
        r"(?P<serial>(?:4[4-9]|5\d)\d{3})",  # a spreadsheet's count of days
    )
]
_NAME = r"(jan|feb)(r?uary)?|mar(ch)?|apr(il)?|may|june?|july?|aug(ust)?"
_NAME += r"|(sept?|oct|nov|dec)([eo]m?ber)?"
_WITHOUT_A_YEAR = [
    re.compile(rf"\b{form}\b", re.IGNORECASE)
    for form in (rf"({_NAME})\.?{_GAP}{_DAY}", rf"{_DAY}{_GAP}({_NAME})", r"\d\d?/\d\d?")
]


def split_dates(path: FilePath, rows: list[Row]) -> list[tuple[date | None, Row]]:
    """Each row's date, if it has one, and its other cells."""
    texts = ["\t".join(row.cells) for row in rows]
    matches = [next(filter(None, (form.search(text) for form in _FORMS)), None) for text in texts]
    unordered = [match for match in matches if match and "a" in match.groupdict()]
    day_first = any(int(match["a"]) > 12 or match["mark"] == "." for match in unordered)
    month_first = any(int(match["b"]) > 12 for match in unordered)
    split: list[tuple[date | None, Row]] = []
    for row, text, match in zip(rows, texts, matches, strict=True):
        if match is None:
            yearless = next(filter(None, (form.search(text) for form in _WITHOUT_A_YEAR)), None)
            if yearless and re.search(r"\b[a-z]{5}\b", text.replace(yearless[0], " "), re.I):
                written = quoted(yearless[0].replace("\t", " "))
                raise fault(path, row.line, f"{written} has no year; write dates as YYYY-MM-DD")
            split.append((None, row))
            continue
        fields, written = match.groupdict(), quoted(match[0].replace("\t", " "))
        if "a" in fields:
            if day_first == month_first:
                cause = f"{written} may be day first or month first; write dates as YYYY-MM-DD"
                raise fault(path, row.line, cause)
            fields |= dict(zip("dm" if day_first else "md", match.group("a", "b"), strict=True))
        rest = text.replace(match[0], "\t", 1).split("\t")
        try:
            cells = tuple(filter(None, (cell.strip(" :,-–") for cell in rest)))
            split.append((_date(fields), Row(row.line, cells)))
        except ValueError:
            raise fault(path, row.line, f"{written} is not a date") from None
    return split


def _date(fields: dict[str, str]) -> date:
    if "serial" in fields:
        return date(1899, 12, 30) + timedelta(days=int(fields["serial"]))
    year, month, day = (fields[name] for name in "ymd")
    number = int(month) if month.isdigit() else _MONTHS.index(month[:3].lower()) + 1
    return date(int(year) + 2000 * (len(year) == 2), number, int(day))
