"""The first guess is the slowest to rank and always the same, so it is bundled or cached."""

import hashlib
import json
import time
from collections.abc import Callable, Sequence
from dataclasses import asdict, replace
from pathlib import Path

from wordbits.search.objective import FEWEST_GUESSES
from wordbits.state.position import Position
from wordbits.store import files
from wordbits.strategies import NAMED
from wordbits.strategies.base import Choice, Strategy
from wordbits.strategies.expected import Expected
from wordbits.strategies.optimal import OPENING_CELLS, Optimal, choices_of

BOOK = Path(__file__).with_name("openings.json")  # made by scripts/make_openings.py
_VERSION = 3  # raise it when a built-in strategy changes its mind
_SECONDS_WORTH_CACHING = 0.2


def ranked(position: Position, strategy: Strategy, top: int) -> Sequence[Choice]:
    """`strategy.rank`, through the book or the cache for a built-in strategy's opening."""
    if position.clues or type(strategy) not in NAMED.values():
        return strategy.rank(position, top)
    if isinstance(strategy, Optimal):
        known = book_choices(position) if strategy.objective == FEWEST_GUESSES else []
        if known and known[0].proven:
            return _lengthened(known, position, top)
        if strategy.seconds is not None:
            return strategy.rank(position, top)
        if known:
            priced = _cached(position, "book", lambda: _priced(known, position, strategy))
            return _lengthened(priced, position, top)
    question = (type(strategy), vars(strategy), top)
    return _cached(position, question, lambda: strategy.rank(position, top))


def book_key(position: Position) -> str:
    rules, prior = position.rules, position.prior.name
    return f"{position.lexicon.digest} {prior} {rules.mode} {rules.max_guesses} {rules.pool}"


def book_choices(position: Position) -> list[Choice]:
    """What a long search found. For a prior that changes by the day, only the words are kept."""
    entries = json.loads(BOOK.read_text(encoding="utf-8")).get(book_key(position), [])
    return [Choice(**fields) for fields in entries]


def _priced(words: list[Choice], position: Position, strategy: Optimal) -> list[Choice]:
    """The book's words, with figures and an order that belong to this position's prior."""
    if (root := strategy.root(position, OPENING_CELLS)) is None:
        return words
    guesses = [root.include(choice.word) for choice in words]
    root.evaluate(guesses, None, 3)
    if position.rules.hard:  # there a narrow search walks into traps, and misjudges the best
        root.evaluate(guesses, 2, 24)
    return choices_of(root, len(words))


def _lengthened(choices: Sequence[Choice], position: Position, top: int) -> list[Choice]:
    """A search found none better than the choices, so no other is estimated to be."""
    listed, least = {choice.word for choice in choices}, choices[-1].expected_guesses or 0
    others = (
        replace(other, expected_guesses=max(least, other.expected_guesses or 0))
        for other in (Expected().rank(position, top) if top > len(choices) else ())
        if other.word not in listed
    )
    return [*choices, *others][:top]


def _cached(
    position: Position, question: object, rank: Callable[[], Sequence[Choice]]
) -> Sequence[Choice]:
    key = repr((book_key(position), question)).encode() + position.prior.weights.tobytes()
    name = f"opening-{_VERSION}-{hashlib.sha256(key).hexdigest()[:32]}.json"
    try:
        return [Choice(**fields) for fields in json.loads(files.read_cache(name) or "")]
    except (ValueError, TypeError):
        pass  # not cached yet, or damaged
    began = time.perf_counter()
    choices = rank()
    if time.perf_counter() - began > _SECONDS_WORTH_CACHING:
        files.write_cache(name, json.dumps(list(map(asdict, choices))).encode())
    return choices
