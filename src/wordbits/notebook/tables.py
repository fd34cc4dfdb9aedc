"""The rows of each tabular result, as flat dicts."""

from typing import Any

import wordbits as api
from wordbits.analysis.benches import game_rows
from wordbits.analysis.games import BoardsGame


def rows(value: Any) -> list[dict[str, Any]]:
    match value:
        case api.Hint():
            return _flat(value.suggestions)
        case api.Explanation():
            return _flat(value.patterns)
        case api.Game() | BoardsGame():
            return _flat(value.guesses)
        case api.Bench():
            return game_rows(value.played)
        case api.Openers():
            return _flat(value.openers)
        case api.Comparison():
            lists = ("label", "histogram", "lost", "hardest")
            entries = api.as_json(value.entries)
            return [{name: one[name] for name in one if name not in lists} for one in entries]
        case api.Tree():
            lines = api.as_json(value.lines).items()
            return [
                {"answer": x, "guesses": len(line), "line": " ".join(line)} for x, line in lines
            ]
        case _:
            return _flat(value.turns)


def _flat(items: object) -> list[dict[str, Any]]:
    """An inner object's fields become columns of their own."""
    flat: list[dict[str, Any]] = []
    for item in api.as_json(items):
        flat.append({})
        for name, field in item.items():
            is_inner = isinstance(field, dict)
            flat[-1] |= {f"{name}_{x}": field[x] for x in field} if is_inner else {name: field}
    return flat
