"""The one service under every front end: a route's name and a plain dict in, a result out.

It needs no web framework, no terminal and no thread, and loads only what a question uses.
"""

from collections.abc import Callable, Mapping
from importlib import import_module
from typing import Any

from wordbits.errors import InputError, quoted

# Each route is the function of that name in one of these modules.
_MODULES = {
    "hints": ("suggest", "words", "explain"),
    "lexicons": ("setup", "spell"),
    "lesson": ("sigmoid", "curve", "race", "third"),
    "games": ("solve", "bench", "compare", "difficulty", "play"),
    "reviews": ("review",),
    "readings": ("read",),
    "journal": ("journal",),
    "proofs": ("openers", "prove", "verify"),
    "stats": ("stats",),
    "stored": ("history", "history_list"),
}
ROUTES = {route: module for module, routes in _MODULES.items() for route in routes}


def answerer(route: str) -> Callable[..., Any]:
    """The function that answers the route from its Settings."""
    if route not in ROUTES:
        raise InputError(f"there is no route {quoted(route)}; choose {', '.join(ROUTES)}")
    return getattr(import_module(f"wordbits.service.{ROUTES[route]}"), route)  # type: ignore[no-any-return]


def ask(route: str, question: Mapping[str, object]) -> Any:
    from wordbits.service.settings import Settings

    return answerer(route)(Settings(question, route))
