"""The CSV of an opener run. A row is appended as each opener is finished, so a run can resume."""

import csv
import hashlib
import io
import os
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

from wordbits.engine.problem import LOST
from wordbits.errors import quoted
from wordbits.formats.rows import as_cell
from wordbits.formats.text import decode, fault, read_bytes
from wordbits.game.letters import as_written
from wordbits.search.problems import integer_weights
from wordbits.state.position import Position
from wordbits.store import files

COLUMNS = ["word", "total", "mean", "at_least", "format", "game"]
FORMAT = "wordbits-openers-1"
_NO_STRATEGY = "inf"


class Total(NamedTuple):
    cost: int  # LOST where no strategy exists
    exact: bool  # or else, only a lower bound


class RunFile:
    def __init__(self, path: Path, position: Position) -> None:
        weights = integer_weights(position.prior.weights[position.candidate_ids])
        self._path, self._lexicon, self._weight = path, position.lexicon, int(weights.sum())
        digest = hashlib.sha256(position.lexicon.digest.encode())
        digest.update(
            position.candidate_ids.astype("<u4").tobytes() + weights.astype("<u4").tobytes()
        )
        digest.update(" ".join(map(str, position.clues)).encode())
        rules = position.rules
        self._game = f"{rules.mode}/{rules.max_guesses}/{rules.pool}/{digest.hexdigest()[:16]}"
        self._own_columns: list[str] = []  # which the user has added, and which are kept
        self._own_cells: dict[str, list[str]] = {}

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
        rows = [COLUMNS + self._own_columns, *(self._row(word, totals[word]) for word in ranked)]
        files.write_atomically(self._path, _csv(rows))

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
        content = self._path.read_bytes()
        # A write that was cut short leaves a last line without its end.
        last_line = content.rpartition(b"\n")[2]
        if content.startswith(",".join(COLUMNS).encode()) and self._game.encode() not in last_line:
            content = content.removesuffix(last_line)
        lines = decode(content, self._path).split("\n")
        separator = max(",;\t", key=lines[0].count)
        rows = [[cell.strip() for cell in row] for row in csv.reader(lines, delimiter=separator)]
        if not any(map(any, rows)):
            return {}
        names = [cell.lower() for cell in rows[0]]
        if not set(names) >= set(COLUMNS):
            raise fault(self._path, 1, "is not the header of an opener run; name another file")
        width = max(map(len, rows))
        header, *rows = (row + [""] * (width - len(row)) for row in rows)
        ours = list(map(names.index, COLUMNS))
        own = [i for i in range(width) if i not in ours and any(row[i] for row in [header, *rows])]
        self._own_columns, totals = [header[i] for i in own], {}
        for line, row in enumerate(rows, 2):
            if any(row):
                word, total = self._parse(line, [row[i] for i in ours])
                totals[word], self._own_cells[word] = total, [row[i] for i in own]
        return totals

    def _parse(self, line: int, row: list[str]) -> tuple[str, Total]:
        word, total, _, at_least, version, game = row
        total, at_least = total.removesuffix(".0"), at_least.removesuffix(".0")
        if version.startswith(FORMAT[:-1]) and version != FORMAT:
            raise fault(self._path, line, "has a format that this release does not know; upgrade")
        if version == FORMAT and game != self._game:
            cause = f"was made with other lists or rules ({quoted(game)}, not {self._game!r})"
            raise fault(self._path, line, f"{cause}; name another file")
        word = self._lexicon.spell(word.removeprefix("'"))
        is_number = at_least.isdecimal() and len(at_least) < 18 and total in ("", at_least)
        if (
            version != FORMAT
            or word not in self._lexicon
            or not (is_number or at_least == _NO_STRATEGY)
        ):
            raise fault(self._path, line, "is damaged; delete the line, and it will be done again")
        return word, Total(int(at_least), bool(total)) if is_number else Total(LOST, exact=True)


def _csv(rows: list[list[str]]) -> bytes:
    text = io.StringIO()
    csv.writer(text, lineterminator="\n").writerows(rows)
    return text.getvalue().encode()
