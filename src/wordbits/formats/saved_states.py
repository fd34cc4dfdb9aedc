"""What the game itself keeps in a browser's storage: the board of a day, as JSON."""

import json
from collections.abc import Iterator, Mapping
from contextlib import suppress
from datetime import date
from typing import Any

from wordbits.errors import InputError
from wordbits.formats.documents import parse_json, unquoted
from wordbits.formats.journals import MOST_GUESSES, Entry, entry_of
from wordbits.formats.rows import without_comments
from wordbits.formats.text import FilePath, fault
from wordbits.game.calendar import parse_day, puzzle_day

KEY = "boardState"
_DEEPEST = 8


def saved_games(
    path: FilePath, text: str, day: date | None, answers: Mapping[date, str]
) -> tuple[list[Entry], list[str]]:
    """The finished games, and remarks. The `day` is for a state that names none, and `answers` has
    the past ones, for a lost game whose state lacks its own."""
    states = list(
        _states(parse_json(path, without_comments(text).strip().strip("'")), {}, _DEEPEST)
    )
    try:
        entries = list(filter(None, (_entry(state, day, answers) for state in states)))
    except NoDayError:
        raise
    except InputError as error:
        raise fault(path, None, str(error)) from None
    if not entries:
        raise fault(path, None, "has no finished game")
    return entries, ["left out a game that is not over"] if len(entries) < len(states) else []


def _states(value: Any, around: dict[str, Any], depth: int) -> Iterator[dict[str, Any]]:
    """Each board, with what stands around it. Later versions of the game nest it ever deeper."""
    if isinstance(value, str) and KEY in value:  # a browser's storage holds JSON as text
        with suppress(ValueError, RecursionError):
            value = json.loads(value)
    if isinstance(value, dict):
        for inner in (value.get("settings"), value, value.get("timestamps")):
            around = around | inner if isinstance(inner, dict) else around
        if KEY in value:
            yield around
            return
        value = list(value.values())
    for inner in value if isinstance(value, list) and depth else ():
        yield from _states(inner, around, depth - 1)


def _entry(state: dict[str, Any], given: date | None, answers: Mapping[date, str]) -> Entry | None:
    if not isinstance(state[KEY], list):
        raise InputError(f"its {KEY} is not a list of words")
    words = [str(word).strip().lower() for word in state[KEY] if word]
    status = str(state.get("gameStatus") or state.get("status") or "").strip().upper()
    answer = str(state.get("solution") or "").strip().lower()
    is_won = bool(words) and (words[-1] == answer or (status == "WIN" and not answer))
    if not is_won and (len(words) < MOST_GUESSES or status == "IN_PROGRESS"):
        return None
    day = _day(state, given)
    if not answer:
        listed = answers.get(day, "")
        answer = words[-1] if is_won else "" if listed in words else listed
    return entry_of(
        {"date": day, "answer": answer, "guesses": words, "hard": state.get("hardMode")}
    )


def _day(state: dict[str, Any], given: date | None) -> date:
    own = None
    if written := next(
        filter(None, map(state.get, ("puzzleDate", "printDate", "print_date"))), None
    ):
        own = parse_day(str(written)[:10])
    elif type(number := unquoted(state.get("dayOffset"))) is int:
        own = puzzle_day(number)
    if own and given and own != given:
        raise InputError(f"its game is of {own}, not {given}")
    if day := own or given:
        return day
    times = map(state.get, ("lastPlayedTs", "lastPlayed", "lastCompletedTs", "lastCompleted"))
    with suppress(StopIteration, TypeError, ValueError, OverflowError, OSError):
        return parse_day(date.fromtimestamp(unquoted(next(filter(None, times))) / 1000))
    raise NoDayError


class NoDayError(InputError):
    """The game's day must be given."""

    def __init__(self) -> None:
        super().__init__("that game does not say which day it is of; give the day with --date")
        self.needs_day = True
