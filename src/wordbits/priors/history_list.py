"""The public list that holds every past answer in one file."""

import json
import os
from datetime import date

from wordbits.errors import InputError
from wordbits.game.calendar import LAUNCH
from wordbits.priors.history import looks_like_answer

_ADDRESS = (
    "https://raw.githubusercontent.com/willray73-sys/wordle-words/main/public/used_dated.json"
)


def list_address() -> str | None:
    """A user who has named only another day endpoint wants no other host asked."""
    usual = None if os.environ.get("WORDBITS_HISTORY_URL") else _ADDRESS
    return os.environ.get("WORDBITS_HISTORY_LIST_URL") or usual


def listed_answers(text: str | bytes) -> dict[date, str]:
    """Those before today. The list's own numbers are not the puzzles', so only its dates count."""
    try:
        pairs = [
            (date.fromisoformat(x["date"]), x["word"].lower()) for x in json.loads(text)["results"]
        ]
    except (ValueError, KeyError, TypeError, AttributeError, RecursionError):
        raise InputError("the reply was not the list of past answers") from None
    today = date.today()
    return {
        day: word
        for day, word in sorted(pairs)
        if LAUNCH <= day < today and looks_like_answer(word)
    }
