"""The CSV of an opener run. A row is appended as each opener is finished, so a run can resume."""

import csv
import hashlib
import io
import os
import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

from wordbits.engine.problem import LOST
from wordbits.errors import quoted
from wordbits.formats.rows import as_cell
from wordbits.formats.text import decode, fault, read_bytes
from wordbits.game.letters import as_written
from wordbits.positions.position import Position
from wordbits.search.problems import integer_weights
from wordbits.store import files

COLUMNS = ["word", "total", "mean", "at_least", "format", "game"]
FORMAT = "wordbits-openers-1"
_NO_STRATEGY = "inf"


class Total(NamedTuple):
    """What is known of one opener."""

    cost: int  # LOST where no strategy exists
    exact: bool  # or else, only a lower bound


class RunFile:
    """The file of one game's run."""

    def __init__(self, path: Path, position: Position) -> None:
        weights = integer_weights(position)
        self._path, self._lexicon, self._weight = path, position.lexicon, int(weights.sum())
        digest = hashlib.sha256(position.lexicon.digest.encode())
        digest.update(
            position.candidate_ids.astype("<u4").tobytes() + weights.astype("<u4").tobytes()
        )
        digest.update(" ".join(map(str, position.clues)).encode())
        rules = position.rules
        self._game = f"{rules.mode}/{rules.max_guesses}/{rules.pool}/{digest.hexdigest()[:16]}"
        # What the user has added is kept: columns, titles, and rows above and below the openers.
        self._own_columns: list[str] = []
        self._own_cells: dict[str, list[str]] = {}
        self._titles: list[list[str]] = []
        self._above: list[list[str]] = []
        self._below: list[list[str]] = []

    def is_begun(self) -> bool:
        """Whether the file has rows of this game."""
        return self._game.encode() in read_bytes(self._path)

    @contextmanager
    def resume(self) -> Iterator[tuple[dict[str, Total], Callable[[str, Total], None]]]:
        """The totals so far, and a function that adds one. In the end the file is sorted."""
        with files.locked(self._path):
            totals = self._read() if self._path.exists() else {}
            self._write(totals)
            with self._path.open("ab", buffering=0) as file:

                def add(word: str, total: Total) -> None:
                    file.write(_csv([self._row(word, total)]))
                    totals[word] = total

                try:
                    yield totals, add
                finally:
                    os.fsync(file.fileno())
            self._write(totals)

    def _write(self, totals: dict[str, Total]) -> None:
        ranked = sorted(totals, key=lambda word: (totals[word].cost, not totals[word].exact, word))
        top = [*self._titles, COLUMNS + self._own_columns, *self._above]
        rows = [self._row(word, totals[word]) for word in ranked]
        files.write_atomically(self._path, _csv(top + rows + self._below))

    def _row(self, word: str, total: Total) -> list[str]:
        if total.cost >= LOST or not total.exact:
            figures = ["", "", _NO_STRATEGY if total.cost >= LOST else str(total.cost)]
        else:
            figures = [str(total.cost), f"{total.cost / self._weight:.6f}", str(total.cost)]
        return [
            as_cell(as_written(word)),
            *figures,
            FORMAT,
            self._game,
            *self._own_cells.get(word, ()),
        ]

    def _read(self) -> dict[str, Total]:
        rows = _rows_of(self._path, decode(self._whole_lines(), self._path))
        if not rows:
            return {}
        at = next((line for line, row in rows.items() if set(_names(row)) >= set(COLUMNS)), None)
        if at is None:
            cause = f"is not the header of an opener run ({','.join(COLUMNS)}); name another file"
            raise fault(self._path, next(iter(rows)), cause)
        self._titles = [row for line, row in rows.items() if line < at]
        width = max(len(row) for line, row in rows.items() if line >= at)
        table = {line: row + [""] * (width - len(row)) for line, row in rows.items() if line >= at}
        ours = list(map(_names(table[at]).index, COLUMNS))
        own = [i for i in range(width) if i not in ours and any(row[i] for row in table.values())]
        header, totals = table.pop(at), dict[str, Total]()
        self._own_columns = [header[i] for i in own]
        for line, row in table.items():
            cells, own_cells = [row[i] for i in ours], [row[i] for i in own]
            if any(cells[-2:]):  # a format or a game, which only an opener's row has
                word, total = self._parse(line, cells)
                totals[word], self._own_cells[word] = total, own_cells
            else:
                (self._below if totals else self._above).append(cells + own_cells)
        return totals

    def _whole_lines(self) -> bytes:
        """The file, less the start of a row whose writing was cut short."""
        content = read_bytes(self._path)
        before, _, last_line = content.rpartition(b"\n")
        word, *cells = last_line.split(b",", 4)
        tail, written = f"{FORMAT},{self._game}".encode(), b"".join(cells[3:])
        is_cut = (
            ",".join(COLUMNS).encode() in before
            and tail[:-1].startswith(written)
            and any(as_cell(as_written(x)).encode().startswith(word) for x in self._lexicon.words)
        )
        return before if is_cut else content

    def _parse(self, line: int, row: list[str]) -> tuple[str, Total]:
        word, total, _, at_least, version, game = row
        total, at_least = total.removesuffix(".0"), at_least.removesuffix(".0")
        if version.startswith(FORMAT[:-1]) and version != FORMAT:
            raise fault(self._path, line, "has a format that this release does not know; upgrade")
        if version == FORMAT and game != self._game:
            cause = f"was made with other lists or rules ({quoted(game)}, not {self._game!r})"
            raise fault(self._path, line, f"{cause}; name another file")
        word = self._lexicon.spell(word.removeprefix("'"))
        if version != FORMAT:
            damage = f"its format is {quoted(version)}, not {FORMAT!r}"
        elif word not in self._lexicon:
            damage = f"{quoted(word)} is not in the word list"
        elif at_least == _NO_STRATEGY:
            return word, Total(LOST, exact=True)
        elif not (at_least.isdecimal() and len(at_least) < 18):
            damage = f"at_least is {quoted(at_least)}, not a whole number"
        elif total not in ("", at_least):
            damage = f"the total {quoted(total)} is not that of at_least, {at_least}"
        else:
            return word, Total(int(at_least), bool(total))
        raise fault(self._path, line, f"{damage}; delete the line, and it will be done again")


def _rows_of(path: Path, text: str) -> dict[int, list[str]]:
    """The rows that hold something, by line. Comments are rows too, so that they are kept."""
    text = re.sub(r"(?im)^(```\w*|sep=.)$", "", text)
    reader = csv.reader(io.StringIO(text), delimiter=_separator(text))
    try:
        rows = [(reader.line_num, [cell.strip() for cell in row]) for row in reader]
    except csv.Error as error:
        raise fault(path, reader.line_num, str(error)) from None
    return {line: row for line, row in rows if any(row)}


def _separator(text: str) -> str:
    """That of the header, since rows may have decimal commas."""
    header = re.search(r"(?im)^(?=.*\bformat\b).*\bat[ _-]least\b.*", text)
    return max(",;\t", key=(header[0] if header else "").count)


def _names(row: list[str]) -> list[str]:
    return [re.sub("[ -]", "_", cell.lower()) for cell in row]


def _csv(rows: list[list[str]]) -> bytes:
    text = io.StringIO()
    csv.writer(text, lineterminator="\n").writerows(rows)
    return text.getvalue().encode()
