"""The first guess is the slowest to rank and always the same, so it is cached."""

import hashlib
import json
import time
from collections.abc import Sequence
from dataclasses import asdict

from wordbits import storage
from wordbits.position import Position
from wordbits.strategies import NAMED
from wordbits.strategies.base import Choice, Strategy

_VERSION = 1  # raise it when a built-in strategy changes its mind
_SECONDS_WORTH_CACHING = 0.2


def ranked(position: Position, strategy: Strategy, top: int) -> Sequence[Choice]:
    """`strategy.rank`, through the cache for a built-in strategy's opening."""
    if position.clues or type(strategy) not in NAMED.values():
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


def _cache_name(position: Position, strategy: Strategy, top: int) -> str:
    question = (position.lexicon.digest, position.rules, type(strategy), vars(strategy), top)
    digest = hashlib.sha256(repr(question).encode() + position.prior.weights.tobytes())
    return f"opening-{_VERSION}-{digest.hexdigest()[:32]}.json"
