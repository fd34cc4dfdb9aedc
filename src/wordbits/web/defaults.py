"""How a page's question meets the settings that its server or its site was given."""

from typing import Any

from wordbits import service

_TABLE_SIZE = "64MB"  # for each search


def with_defaults(name: str, given: dict[str, Any], defaults: dict[str, Any]) -> dict[str, Any]:
    """What was given goes before the defaults that the question takes."""
    question = service.question_named(name)
    if given.keys() & {"lexicon", "lang", "length"} or given.get("game", "wordle") != "wordle":
        # A default prior is of the default words.
        defaults = defaults | {"lexicon": None, "prior": None}
    taken = {key: defaults[key] for key in defaults.keys() & service.options_of(question).keys()}
    return {"memory": _TABLE_SIZE, **taken, **question.web_defaults, **given}
