"""A journal of real games, as it is stored and as the file that moves it between devices."""

import json
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from typing import Any

from wordbits.errors import InputError, WordbitsError, quoted
from wordbits.formats.dates import DateReader
from wordbits.formats.documents import check_version, parse_json, unquoted
from wordbits.formats.rows import without_comments
from wordbits.formats.text import FilePath, fault
from wordbits.game.calendar import parse_day
from wordbits.game.help import WORD_GIVEN
from wordbits.priors.history import looks_like_answer
from wordbits.priors.prior import NAMED
from wordbits.store.journal import journal_path, journal_rows
from wordbits.words.lexicon import BUNDLED

FORMAT, VERSION = "wordbits-journal", 1
MOST_GUESSES = 6
_OPTIONAL = ("hints", "assisted", "lexicon", "prior", "friends")
GRADING = 2  # raise it when the scale changes, and stored grades are worked out again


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
    grading: int = 1  # the scale of those three
    hints: tuple[int, ...] = ()  # the level of help at each turn, if there was any
    assisted: bool = False  # whether those were Assist's
    # What it was graded with, where that is not the usual.
    lexicon: str | None = None
    prior: str | None = None
    friends: str | None = None

    @property
    def solved(self) -> bool:
        return self.guesses[-1] == self.answer

    @property
    def is_outdated(self) -> bool:
        """Whether it has grades on an older scale."""
        return self.grading < GRADING and (self.skill, self.luck) != (None, None)

    @property
    def ungraded(self) -> "Entry":
        return replace(self, skill=None, luck=None, habits={})

    @property
    def text(self) -> str:
        unused = {name for name in _OPTIONAL if not vars(self)[name]}
        return json.dumps({name: x for name, x in vars(self).items() if name not in unused})


Games = dict[str, Entry]  # by day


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
    grades = _grade(game, "skill"), _grade(game, "luck"), habits
    entry = Entry(day, answer, guesses, bool(hard), *grades)
    if (grading := unquoted(game.get("grading"))) not in range(2, 100):
        return entry  # the other keys are not ours
    if not isinstance(friends := game.get("friends") or None, str | None):
        raise _wrong("friends", friends, "their grids, as text")
    return replace(
        entry,
        grading=grading,
        hints=_hints(game.get("hints") or (), len(guesses)),
        assisted=unquoted(game.get("assisted")) is True,
        lexicon=_one_of(game, "lexicon", BUNDLED),
        prior=_one_of(game, "prior", (*NAMED, "editor")),
        friends=friends,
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


def _one_of(game: dict[str, Any], name: str, choices: tuple[str, ...]) -> str | None:
    if (value := game.get(name) or None) in (None, *choices):
        return value
    raise _wrong(name, value, " or ".join(choices))


def _hints(hints: object, turns: int) -> tuple[int, ...]:
    levels = tuple(map(unquoted, hints)) if isinstance(hints, list | tuple) else (None,)
    if len(levels) > turns or not all(type(x) is int and 0 <= x <= WORD_GIVEN for x in levels):
        raise _wrong("hints", hints, f"a level from 0 to {WORD_GIVEN} for each guess")
    return levels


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


@contextmanager
def open_journal(text: str | None = None, *, write: bool = False) -> Iterator[Games]:
    """The games in a client's text, or else the stored ones, which `write` saves again."""
    if text is not None:
        yield {entry.date: entry for entry in (parse_journal(text) if text else ())}
        return
    with journal_rows(write=write) as rows:
        try:
            games = {day: entry_of(json.loads(game)) for day, (_, game) in rows.items()}
        except (ValueError, TypeError) as error:
            cause = f"cannot be used ({error}); it was left as it is"
            raise WordbitsError(f"{journal_path()} {cause}") from None
        yield games
        if write:
            rows.clear()
            rows |= {day: (entry.answer, entry.text) for day, entry in games.items()}
