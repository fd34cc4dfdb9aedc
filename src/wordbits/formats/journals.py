"""A journal of real games, as the file that moves it between devices."""

import json
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from typing import Any

from wordbits.errors import InputError, quoted
from wordbits.formats.dates import DateReader
from wordbits.formats.documents import check_version, parse_json, unquoted
from wordbits.formats.rows import without_comments
from wordbits.formats.text import FilePath, fault
from wordbits.game.calendar import parse_day
from wordbits.priors.history import looks_like_answer

FORMAT, VERSION = "wordbits-journal", 1
MOST_GUESSES = 6


@dataclass(frozen=True)
class Entry:
    """One day's game."""

    date: str
    answer: str
    guesses: tuple[str, ...]
    hard: bool = False
    skill: int | None = None
    luck: int | None = None
    habits: Mapping[str, float] = field(default_factory=dict)  # the guesses that each cost

    @property
    def solved(self) -> bool:
        return self.guesses[-1] == self.answer

    @property
    def text(self) -> str:
        return json.dumps(vars(self))


def entry_of(game: Any, dates: DateReader | None = None) -> Entry:
    """One game, checked. Without `dates`, its day must be written YYYY-MM-DD."""
    if not isinstance(game, dict):
        raise InputError("it is not a game")
    if missing := [name for name in ("date", "answer", "guesses") if game.get(name) is None]:
        raise InputError(f"it has no {missing[0]}")
    if not isinstance(game["guesses"], list | tuple):
        raise _wrong("guesses", game["guesses"], "a list of words")
    answer, guesses = _word(game["answer"]), tuple(map(_word, game["guesses"]))
    is_over = guesses[-1:] == (answer,) or len(guesses) == MOST_GUESSES
    if not is_over or len(guesses) > MOST_GUESSES or answer in guesses[:-1]:
        raise InputError(f"a game ends with its answer, or after {MOST_GUESSES} guesses")
    if (hard := unquoted(game.get("hard"))) not in (True, False, None):
        raise _wrong("hard", hard, "true or false")
    day, habits = _day(str(game["date"]), dates), _habits(game.get("habits") or {})
    return Entry(
        day, answer, guesses, bool(hard), _grade(game, "skill"), _grade(game, "luck"), habits
    )


def _wrong(name: str, value: object, wanted: str) -> InputError:
    return InputError(f"its {name} must be {wanted}, not {quoted(str(value))}")


def _word(value: object) -> str:
    if not (isinstance(value, str) and looks_like_answer(word := value.strip().lower())):
        raise InputError(f"{quoted(str(value))} is not a word of five letters")
    return word


def _day(text: str, dates: DateReader | None) -> str:
    if dates is None:
        return str(parse_day(text))
    day, rest = dates.split(text)
    if day is None or rest.strip():
        raise _wrong("date", text, "a day, such as 2026-04-25")
    return str(parse_day(day))


def _grade(game: dict[str, Any], name: str) -> int | None:
    grade = unquoted(game.get(name))
    if grade is None or (type(grade) is int and 0 <= grade <= 99):
        return grade
    raise _wrong(name, grade, "a whole number from 0 to 99, or null")


def _habits(habits: object) -> dict[str, float]:
    if not isinstance(habits, dict):
        raise _wrong("habits", habits, "names with their costs")
    costs = {name: unquoted(cost) for name, cost in habits.items() if cost is not None}
    for name, cost in costs.items():
        if type(cost) not in (int, float) or not 0 <= cost < 1e6:
            raise _wrong(f"habit {quoted(name)}", cost, "a number of guesses")
    return {name: float(cost) for name, cost in costs.items()}


def parse_journal(text: str, path: FilePath = "the journal") -> list[Entry]:
    """`path` names the text in messages."""
    text = without_comments(text)
    document = parse_json(path, text) if text.lstrip()[:1] in ("{", "") else {}
    if document.get("format") != FORMAT:
        raise fault(path, None, "is not a journal, as 'journal export' writes it")
    check_version(path, document, VERSION)
    if not isinstance(games := document.get("games"), list):
        raise fault(path, None, "has no list of games")
    dates = DateReader(str(game.get("date")) for game in games if isinstance(game, dict))
    entries = []
    for number, game in enumerate(games, 1):
        try:
            entries.append(entry_of(game, dates))
        except InputError as error:
            raise InputError(f"game {number} of the journal: {error}") from None
    return entries


def journal_text(entries: Iterable[Entry]) -> str:
    """One game a line, oldest first."""
    games = ",\n".join(entry.text for entry in sorted(entries, key=lambda entry: entry.date))
    return f'{{"format": "{FORMAT}", "version": {VERSION}, "games": [\n{games}\n]}}\n'
