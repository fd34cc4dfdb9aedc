"""The public list that holds every past answer in one file."""

import json
import os
from datetime import date
from typing import Any

from wordbits.errors import InputError
from wordbits.game.calendar import LAUNCH
from wordbits.words.lexicon import bundled_lexicon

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
        rows = list(json.loads(text)["results"])
    except (ValueError, KeyError, TypeError, RecursionError):
        rows = []
    if not (pairs := sorted(filter(None, map(_day_and_word, rows)))):
        raise InputError("the reply was not the list of past answers")
    today = date.today()
    return {day: word for day, word in pairs if LAUNCH <= day < today and is_allowed_answer(word)}


def is_allowed_answer(word: str) -> bool:
    """Whether the game would take it as a guess, as it does every answer."""
    return word in bundled_lexicon("nyt")


def _day_and_word(row: Any) -> tuple[date, str] | None:
    """None for a damaged row, whose day can then be fetched by itself."""
    try:
        return date.fromisoformat(row["date"]), row["word"].lower()
    except (ValueError, KeyError, TypeError, AttributeError):
        return None
