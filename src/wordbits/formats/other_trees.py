"""Other solvers' nested trees, in the form of our own."""

from typing import Any

from wordbits.errors import InputError
from wordbits.game.patterns import Pattern

_ROOTS, _GUESSES = ("tree", "root"), ("guess", "word")
_BRANCHES = ("next", "map", "children", "branches")


def own_form(document: Any) -> dict[str, Any] | None:
    """{"guess": word, "next": {pattern: subtree}}, or None if the form is not known.

    A leaf may be a bare word, and patterns may be written in any of the usual ways.
    """
    try:
        return _node(next((document[key] for key in _ROOTS if key in document), document))
    except (InputError, TypeError, AttributeError, ValueError):
        return None


def _node(given: Any) -> dict[str, Any]:
    if isinstance(given, str):
        return {"guess": given}
    (guess,) = (given[key] for key in _GUESSES if key in given)
    (branches,) = [value for value in given.values() if isinstance(value, dict | list)] or [{}]
    if not isinstance(guess, str) or (branches and not given.keys() & _BRANCHES):
        raise ValueError
    following = {Pattern(key): branch for key, branch in dict(branches).items()}
    if len(set(map(len, following))) > 1:  # numbered in some way of its own
        raise ValueError
    return {"guess": guess, "next": {k: _node(v) for k, v in following.items() if not k.is_win}}
