"""The one reader of users' tables: any usual separator or JSON shape becomes rows."""

import csv
import io
import re
from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence, Set
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from wordbits.errors import InputError
from wordbits.formats.documents import MOST_VALUES, parse_json
from wordbits.formats.text import EntryNumber, FilePath, fault
from wordbits.store.files import write_atomically

MAX_WORDS = 200_000
MOST_HEADER_ROWS = 5
_MOST_ROWS = MAX_WORDS + 10  # room for a header
_COMMENT = re.compile(r"(^|\s)(#|//).*")
_DECLARATION = re.compile(
    r"(?:\s*/\*(?s:.{0,5000}?)\*/)?"
    r"\s*(?:export\s+default|[A-Za-z_][\w .:<>\[\]]{0,80}=)\s*(?=[\[{])"
)
_DECIMAL_COMMA = re.compile(r"[^\s,]+ +[-+]?\d+,\d+([eE][-+]?\d+)?%?")

Columns = Callable[[list[str]], list[int]]  # which to keep, if these cells are a header


class Row(NamedTuple):
    """The filled cells of one line."""

    line: int
    cells: tuple[str, ...]  # never empty


def too_many_words(path: FilePath) -> InputError:
    """The error for a file past the limit."""
    return fault(path, None, f"has more than the limit of {MAX_WORDS:,} words")


def without_comments(text: str) -> str:
    """Blanks the lines that are only a comment or a Markdown fence."""
    return re.sub(r"^[ \t]*(#|//|```).*", "", text, flags=re.MULTILINE)


def without_declaration(text: str) -> str:
    """The value alone, where a program's source gives one: `export const WORDS = [...];`."""
    found = _DECLARATION.match(text)
    if not found:
        return text
    value = re.sub(
        r"(?s)/\*.*?\*/|(?<=[\s,])(//|#)[^\n]*",
        lambda x: "\n" * x[0].count("\n"),
        text[found.end() :],
    )
    return "\n" * found[0].count("\n") + value[: max(map(value.rfind, "]}")) + 1]


def named_columns(*names: Set[str]) -> Columns:
    """One column for each set of names, if a header has them all."""

    def find(cells: list[str]) -> list[int]:
        header = [cell.strip().lower() for cell in cells]
        found = [[i for i, name in enumerate(header) if name in wanted] for wanted in names]
        # A row of equally long cells may be words that happen to include GUESS.
        is_header = len(set(map(len, filter(None, header)))) > 1
        return [at[0] for at in found] if is_header and all(len(at) == 1 for at in found) else []

    return find


def rows_of(
    path: FilePath, text: str, columns: Columns = lambda _: [], gaps: bool = False
) -> list[Row]:
    """The file's rows, without blank lines and comments. Empty cells stay only with `gaps`."""
    text = without_declaration(without_comments(text))
    is_json = text.lstrip().startswith(("[", "{"))
    # Far too many lines are refused by a count, before any is parsed.
    filled_lines = re.finditer(r"^[ \t]*\S", text, re.MULTILINE)
    if not is_json and next(islice(filled_lines, _MOST_ROWS, None), None):
        raise too_many_words(path)
    rows: list[Row] = []
    wanted, cell_count = list[int](), 0
    for line, cells in _json_rows(path, text) if is_json else _text_rows(path, text, columns):
        if len(cells) > _MOST_ROWS or (cell_count := cell_count + len(cells)) > MOST_VALUES:
            raise too_many_words(path)
        if not wanted and len(rows) < MOST_HEADER_ROWS:
            wanted = columns(cells)
        cells = [cells[i] for i in wanted if i < len(cells)] if wanted else cells
        if filled := tuple(filter(None, map(str.strip, cells))):
            rows.append(Row(line, tuple(map(str.strip, cells)) if gaps else filled))
    if not rows:
        raise fault(path, None, "is empty")
    return rows


def _text_rows(path: FilePath, text: str, columns: Columns) -> Iterator[tuple[int, list[str]]]:
    lines = text.split("\n")
    if lines[0].lstrip().lower().startswith("sep="):  # a spreadsheet's note of its separator
        lines[0] = ""
    top = list(islice(filter(None, (_COMMENT.sub("", line).strip() for line in lines)), 200))
    separator, is_table = _separator(top), False
    for count, (number, line) in enumerate(x for x in enumerate(lines, 1) if x[1].strip()):
        if is_table:  # a # in a remark must not hide the cells after it
            cells = [_COMMENT.sub("", cell) for cell in _cells(path, number, line, separator)]
        else:
            cells = _cells(path, number, _COMMENT.sub("", line).strip(" "), separator)
            is_table = separator != " " and count < MOST_HEADER_ROWS and bool(columns(cells))
        yield number, cells


def _cells(path: FilePath, number: int, line: str, separator: str) -> list[str]:
    if '"' not in line and "'" not in line:
        return line.split(None if separator == " " else separator, _MOST_ROWS)
    line = line if separator == "\t" else line.strip()
    try:
        cells = next(csv.reader([line], delimiter=separator, skipinitialspace=True))
    except csv.Error as error:
        raise fault(path, number, str(error)) from None
    return [re.sub(r"^'(.*)'$", r"\1", cell.strip()) for cell in cells]


def _separator(lines: list[str]) -> str:
    """The one that most lines use. A comma comes late, since it may be a decimal point."""

    def used_in(line: str) -> str:
        line = re.sub(r'"[^"]*"', "x", line)
        marks = "" if _DECIMAL_COMMA.fullmatch(line) else "\t;|,"
        return next((mark for mark in marks if mark in line), " " if " " in line else "")

    votes = Counter(filter(None, map(used_in, lines)))
    return votes.most_common(1)[0][0] if votes else " "


def _json_rows(path: FilePath, text: str) -> Iterator[tuple[int, list[str]]]:
    """Lists of values, of lists or of objects; an object's pairs; or one object a line."""
    if re.match(r"\s*\{.*\}[ \t]*\n\s*\{", text):
        text = "[" + re.sub(r"\}[ \t]*(\n\s*)\{", r"},\1{", text) + "]"
    if '"' not in text:  # as Python prints a list
        text = text.replace("'", '"')
    document = parse_json(path, text)
    if isinstance(document, dict):
        inner = [value for value in document.values() if isinstance(value, list | dict)]
        document = inner[0] if len(inner) == 1 else document
    entries = list(map(list, document.items())) if isinstance(document, dict) else document
    assert isinstance(entries, list)
    if len(entries) > _MOST_ROWS:
        raise too_many_words(path)
    keys = list(entries[0]) if entries and isinstance(entries[0], dict) else []
    yield EntryNumber(1), keys
    for number, entry in enumerate(entries, 1):
        if isinstance(entry, dict):
            entry = [entry.get(key) for key in keys]
        cells = entry if isinstance(entry, list) else [entry]
        if any(isinstance(cell, list | dict) for cell in cells):
            raise fault(path, None, f"entry {number} is nested; give one flat list")
        yield EntryNumber(number), ["" if cell is None else str(cell) for cell in cells]


def as_cell(word: str) -> str:
    """The apostrophe keeps a spreadsheet from running a word such as -1+2=1."""
    return f"'{word}" if word.startswith(("=", "+", "-", "@", "'")) else word


def write_rows(path: FilePath, rows: Sequence[Mapping[str, object]]) -> None:
    """As a CSV. The mark at its start makes a spreadsheet read it as UTF-8."""
    writer = csv.writer(text := io.StringIO())
    writer.writerow(rows[0])
    for row in rows:
        writer.writerow(as_cell(x) if isinstance(x, str) else x for x in row.values())
    content = text.getvalue()
    write_atomically(
        Path(path), content.encode("ascii" if content.isascii() else "utf-8-sig", "replace")
    )
