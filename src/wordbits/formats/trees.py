"""Trees: a strategy written out for every answer."""

import json
import re
from collections.abc import Callable, Iterable, Sequence
from pathlib import Path
from typing import Any

from wordbits.errors import InputError, quoted
from wordbits.formats.headers import without_header
from wordbits.formats.indented_trees import indented
from wordbits.formats.rows import MOST_HEADER_ROWS, Row, as_cell, rows_of
from wordbits.formats.text import FilePath
from wordbits.formats.tree_pages import tree_page
from wordbits.game.letters import size_of
from wordbits.game.lines import Line, Lines, branches_of
from wordbits.positions.position import Position
from wordbits.store import files

FORMAT, VERSION = "wordbits-tree", 1
_KINDS_BY_SUFFIX = {".json": "json", ".html": "html", ".htm": "html"}
_TURN_HEADING = re.compile(r"(?:guess|turn)[ _]?(\d{1,3})", re.IGNORECASE)


def write_tree(
    path: FilePath,
    position: Position,
    lines: Lines,
    kind: str | None = None,
    objective: str = "mean",
) -> None:
    """The `kind` is json, text, indented or html. By default the name decides."""
    kind = kind or _KINDS_BY_SUFFIX.get(Path(path).suffix.lower(), "text")
    if kind == "json":
        text = json.dumps(_document(position, lines, objective), ensure_ascii=False) + "\n"
    elif kind == "text":
        text = "".join(",".join(map(as_cell, line)) + "\n" for line in lines.values())
    elif kind == "indented":
        text = indented(lines.values())
    elif kind == "html":
        text = tree_page(position, lines)
    else:
        raise InputError(f"a tree is json, text, indented or html, not {quoted(kind)}")
    files.write_atomically(Path(path), text.encode())


def tree_rows(path: FilePath, text: str, spell: Callable[[str], str], length: int) -> list[Row]:
    """The rows of a text tree. In a sheet, headings such as `guess 1` give the columns' order."""
    rows = rows_of(path, text, _turn_columns)
    for count, row in enumerate(rows[:MOST_HEADER_ROWS], 1):
        if _turn_columns(row.cells):
            return rows[count:]
    return without_header(path, rows, lambda row: size_of(spell(row.cells[0])) == length)


def _turn_columns(cells: Sequence[str]) -> list[int]:
    headings = (_TURN_HEADING.fullmatch(cell.strip()) for cell in cells)
    turns = sorted((int(match[1]), i) for i, match in enumerate(headings) if match)
    return [i for _, i in turns] if len(turns) > 1 else []


def _document(position: Position, lines: Lines, objective: str) -> dict[str, Any]:
    rules = position.rules
    # A tree with neither `strict` nor an objective opens in every release; `prior` is passed over.
    return {
        "format": FORMAT,
        "version": VERSION,
        "lexicon": {"name": position.lexicon.name, "digest": position.lexicon.digest},
        "rules": {"hard": rules.hard, "max_guesses": rules.max_guesses, "pool": rules.pool}
        | ({"strict": True} if rules.strict else {}),
        **({} if objective == "mean" else {"objective": objective}),
        "clues": list(map(str, position.clues)),
        **_prior(position, lines),
        "tree": nested(lines.values()),
    }


def _prior(position: Position, lines: Lines) -> dict[str, Any]:
    """The weights, for a tree of just the candidates of some other prior than `answers`."""
    if position.prior.name == "answers" or lines.keys() != set(position.candidates):
        return {}
    weights = position.prior.weights[position.candidate_ids].tolist()
    named = {
        "name": position.prior.name,
        "weights": dict(zip(position.candidates, weights, strict=True)),
    }
    return {"prior": named}


def nested(lines: Iterable[Line]) -> dict[str, Any]:
    """{"guess": word, "next": {pattern: subtree}}; a leaf has no "next"."""
    listed = list(lines)
    following = {pattern: nested(rests) for pattern, rests in sorted(branches_of(listed).items())}
    return {"guess": listed[0][0]} | ({"next": following} if following else {})
