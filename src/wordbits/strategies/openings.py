"""The first guess is the slowest to rank and always the same, so it is bundled or cached."""

import hashlib
import json
import time
from collections.abc import Sequence
from dataclasses import asdict
from pathlib import Path

from wordbits import storage
from wordbits.position import Position
from wordbits.strategies import NAMED
from wordbits.strategies.base import Choice, Strategy
from wordbits.strategies.expected import Expected
from wordbits.strategies.optimal import Optimal

BOOK = Path(__file__).with_name("openings.json")  # made by scripts/make_openings.py
_VERSION = 1  # raise it when a built-in strategy changes its mind
_SECONDS_WORTH_CACHING = 0.2


def ranked(position: Position, strategy: Strategy, top: int) -> Sequence[Choice]:
    """`strategy.rank`, through the cache for a built-in strategy's opening."""
    if position.clues or type(strategy) not in NAMED.values():
        return strategy.rank(position, top)
    if isinstance(strategy, Optimal):
        known = book_choices(position)
        if known and (strategy.seconds is None or known[0].proven):
            return _lengthened(known, position, top)
        if strategy.seconds is not None:
            return strategy.rank(position, top)
    name = _cache_name(position, strategy, top)
    try:
        return [Choice(**fields) for fields in json.loads(storage.read_cache(name) or "")]
    except (ValueError, TypeError):
        pass  # not cached yet, or damaged
    began = time.perf_counter()
    choices = strategy.rank(position, top)
    if time.perf_counter() - began > _SECONDS_WORTH_CACHING:
        storage.write_cache(name, json.dumps(list(map(asdict, choices))).encode())
    return choices


def book_key(position: Position) -> str:
    rules = position.rules
    mode = "hard" if rules.hard else "normal"
    return (
        f"{position.lexicon.digest} {position.prior.name} {mode} {rules.max_guesses} {rules.pool}"
    )


def book_choices(position: Position) -> list[Choice]:
    """What a long search found for this opening, if the package has it."""
    entries = json.loads(BOOK.read_text(encoding="utf-8")).get(book_key(position), [])
    return [Choice(**fields) for fields in entries]


def _lengthened(choices: list[Choice], position: Position, top: int) -> list[Choice]:
    if top <= len(choices):
        return choices[:top]
    listed = {choice.word for choice in choices}
    others = [choice for choice in Expected().rank(position, top) if choice.word not in listed]
    return (choices + others)[:top]


def _cache_name(position: Position, strategy: Strategy, top: int) -> str:
    question = (position.lexicon.digest, position.rules, type(strategy), vars(strategy), top)
    digest = hashlib.sha256(repr(question).encode() + position.prior.weights.tobytes())
    return f"opening-{_VERSION}-{digest.hexdigest()[:32]}.json"
