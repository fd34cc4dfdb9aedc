"""The first guess is the slowest to rank and always the same, so it is bundled or cached."""

import hashlib
import json
import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any, TypeVar

from wordbits.positions.boards import Boards
from wordbits.positions.position import Position
from wordbits.store import files
from wordbits.strategies.base import Choice
from wordbits.words.lexicon import bundled_lexicon

BOOK = Path(__file__).with_name("openings.json")  # made by scripts/make_openings.py
BOARDS_BOOK = Path(__file__).with_name("board_openings.json")  # by scripts/make_board_openings.py
SAFE_TREE = Path(__file__).with_name("safe_tree.txt")  # docs/benchmarks.md says how it was made
SAFE_GUESSES = 6  # that tree wins every game within so many
_VERSION = 7  # raise it when a built-in strategy changes its mind
_SECONDS_WORTH_CACHING = 0.2
_Item = TypeVar("_Item")


def book_key(position: Position) -> str:
    """Names a game in the book."""
    rules, prior = position.rules, position.prior.name
    return f"{position.lexicon.digest} {prior} {rules.mode} {rules.max_guesses} {rules.pool}"


def book_choices(position: Position) -> list[Choice]:
    """What a long search found. For a prior that changes by the day, it has only the words."""
    entries = json.loads(BOOK.read_text(encoding="utf-8")).get(book_key(position), [])
    return [Choice(**fields) for fields in entries]


def boards_key(boards: Boards) -> str:
    """Names a game of several boards in their book."""
    return f"{book_key(boards.first)} {len(boards.open)}"


def board_openers(boards: Boards) -> list[Choice]:
    """What a long look found for so many boards."""
    entries = json.loads(BOARDS_BOOK.read_text(encoding="utf-8")).get(boards_key(boards), {})
    return [Choice(word, mean) for word, mean in entries.items()]


def safe_lines(position: Position) -> list[list[int]]:
    """A tree that wins every allowed word of `nyt` within six guesses, if these rules allow it."""
    rules, words = position.rules, position.lexicon.words
    if rules.hard or rules.pool != "all" or words != bundled_lexicon("nyt").words:
        return []
    index = {word: i for i, word in enumerate(words)}
    lines = SAFE_TREE.read_text(encoding="utf-8").split()
    return [[index[word] for word in line.split(",")] for line in lines]


def cached(
    position: Position,
    key: object,
    find: Callable[[], Sequence[Sequence[Any]]],
    make: Callable[..., _Item],
) -> list[_Item]:
    """What `make` makes of each row that `find` gives. Rows that were slow to find are stored."""
    game = repr((book_key(position), key)).encode() + position.prior.weights.tobytes()
    name = f"opening-{_VERSION}-{hashlib.sha256(game).hexdigest()[:32]}.json"
    with suppress(ValueError, TypeError):  # not cached yet, or damaged
        return [make(*row) for row in json.loads(files.read_cache(name) or "")]
    began, rows = time.perf_counter(), find()
    if time.perf_counter() - began > _SECONDS_WORTH_CACHING:
        files.write_cache(name, json.dumps(rows).encode())
    return [make(*row) for row in rows]
