"""Finds dates in a user's file, however they are written."""

import re
from collections.abc import Iterable
from datetime import date, timedelta

from wordbits.errors import InputError, quoted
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


class DateReader:
    """Is given all of a file's texts, since one date may show the order of the others."""

    def __init__(self, texts: Iterable[str], in_sequence: bool = False) -> None:
        """Dates that are `in_sequence` show their order too, if only one way makes them close."""
        self._matches = {text: _first_match(_FORMS, text) for text in texts}
        unordered = [
            match for match in self._matches.values() if match and "a" in match.groupdict()
        ]
        self._day_first = any(int(match["a"]) > 12 or match["mark"] == "." for match in unordered)
        self._month_first = any(int(match["b"]) > 12 for match in unordered)
        self.guessed_order = ""
        if in_sequence and not (self._day_first or self._month_first):
            firsts, seconds = ({match[part] for match in unordered} for part in "ab")
            if min(len(firsts), len(seconds)) == 1 and len(firsts) + len(seconds) > 3:
                self._day_first, self._month_first = len(seconds) == 1, len(firsts) == 1
                self.guessed_order = "day first" if self._day_first else "month first"

    def split(self, text: str) -> tuple[date | None, str]:
        """The date in one of those texts, if it has one, and the text with a tab in its place."""
        if (match := self._matches[text]) is None:
            yearless = _first_match(_WITHOUT_A_YEAR, text)
            if yearless and re.search(r"\b[a-z]{5}\b", text.replace(yearless[0], " "), re.I):
                raise InputError(f"{_written(yearless)} has no year; write dates as YYYY-MM-DD")
            return None, text
        fields = match.groupdict()
        if "a" in fields:
            if self._day_first == self._month_first:
                doubt = f"{_written(match)} may be day first or month first"
                raise InputError(f"{doubt}; write dates as YYYY-MM-DD")
            order = "dm" if self._day_first else "md"
            fields |= dict(zip(order, match.group("a", "b"), strict=True))
        try:
            return _date(fields), text.replace(match[0], "\t", 1)
        except ValueError:
            raise InputError(f"{_written(match)} is not a date") from None


def split_dates(path: FilePath, rows: list[Row]) -> list[tuple[date | None, Row]]:
    """Each row's date, if it has one, and its other cells."""
    texts = ["\t".join(row.cells) for row in rows]
    reader, split = DateReader(texts), list[tuple[date | None, Row]]()
    for row, text in zip(rows, texts, strict=True):
        try:
            day, rest = reader.split(text)
        except InputError as error:
            raise fault(path, row.line, str(error)) from None
        if day:
            cells = (cell.strip(" :,-–") for cell in rest.split("\t"))
            row = Row(row.line, tuple(filter(None, cells)))
        split.append((day, row))
    return split


def _first_match(forms: list[re.Pattern[str]], text: str) -> re.Match[str] | None:
    return next(filter(None, (form.search(text) for form in forms)), None)


def _written(match: re.Match[str]) -> str:
    return quoted(match[0].replace("\t", " "))


def _date(fields: dict[str, str]) -> date:
    if "serial" in fields:
        return date(1899, 12, 30) + timedelta(days=int(fields["serial"]))
    year, month, day = (fields[name] for name in "ymd")
    number = int(month) if month.isdigit() else _MONTHS.index(month[:3].lower()) + 1
    return date(int(year) + (2000 if len(year) == 2 else 0), number, int(day))
