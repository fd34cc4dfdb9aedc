"""How a page's question meets the settings that its server or its site was given."""

from typing import Any

_TABLE_SIZE = "64MB"  # for each search


def with_defaults(question: dict[str, Any], defaults: dict[str, Any]) -> dict[str, Any]:
    if question.keys() & {"lexicon", "lang", "length"}:  # a default prior is of the default words
        defaults = defaults | {"lexicon": None, "prior": None}
    return {"memory": _TABLE_SIZE} | defaults | question
