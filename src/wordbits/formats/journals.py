"""A journal of real games, as it is stored and as the file that moves it between devices."""

import json
import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from typing import Any

from wordbits.errors import InputError, quoted
from wordbits.formats.dates import DateReader
from wordbits.formats.documents import check_version, parse_json, unquoted
from wordbits.formats.rows import without_comments
from wordbits.formats.text import FilePath, fault
from wordbits.game.calendar import parse_day
from wordbits.game.help import WORD_GIVEN
from wordbits.priors.history import looks_like_answer
from wordbits.priors.prior import NAMED
from wordbits.words.lexicon import BUNDLED

FORMAT, VERSION = "wordbits-journal", 2  # version 1 is still written where every word is known
UNKNOWN = "?????"  # stands for a word that a score or a grid does not give
MOST_GUESSES = 6
_PLAIN_DAY = re.compile(r"\d{4}-\d\d-\d\d")
_OPTIONAL = ("hints", "assisted", "lexicon", "prior", "friends", "mistakes", "grid")
GRADING = 2  # raise it when the scale changes, and stored grades are worked out again


@dataclass(frozen=True)
class Mistake:
    """A guess that an everyday word would have clearly beaten."""

    turn: int  # from 1
    habit: str
    better: str
    saving: float  # guesses, on average


@dataclass(frozen=True)
class Entry:
    """One day's game. If it was lost and its answer is not known, that is empty."""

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
    luck_cost: float | None = None  # guesses; below zero is good
    mistakes: tuple[Mistake, ...] = ()
    grid: tuple[str, ...] = ()  # the colours, where words are missing

    @property
    def has_words(self) -> bool:
        """Whether it can be reviewed."""
        return bool(self.answer) and UNKNOWN not in (self.answer, *self.guesses)

    @property
    def score(self) -> str:
        """As a shared result has it: the guesses, or X."""
        return str(len(self.guesses)) if self.solved else "X"

    @property
    def gist(self) -> str:
        """Such as "WOMEN in 3"."""
        if self.answer in ("", UNKNOWN):
            return f"a win in {self.score}" if self.solved else "a lost game"
        return self.answer.upper() + (f" in {self.score}" if self.solved else " missed")

    @property
    def lacks_grades(self) -> bool:
        """Whether they are missing or outdated, and could be worked out."""
        is_partial = self.skill is not None and self.luck_cost is None
        return self.has_words and (self.grading < GRADING or is_partial)

    @property
    def solved(self) -> bool:
        return self.guesses[-1] == self.answer

    @property
    def is_outdated(self) -> bool:
        """Whether it has grades on an older scale."""
        return self.grading < GRADING and (self.skill, self.luck) != (None, None)

    @property
    def ungraded(self) -> "Entry":
        return replace(self, skill=None, luck=None, habits={}, luck_cost=None, mistakes=())

    @property
    def text(self) -> str:
        unused = {name for name in _OPTIONAL if not vars(self)[name]}
        unused |= {"luck_cost"} if self.luck_cost is None else set()
        kept = {name: x for name, x in vars(self).items() if name not in unused}
        return json.dumps(kept, default=vars)


Games = dict[str, Entry]  # by day


def scored_entry(day: str, guesses: int | None, hard: bool = False, answer: str = "") -> Entry:
    """A game of which only the score is known: so many guesses, or None for a loss."""
    if guesses is None:
        return Entry(day, answer, (UNKNOWN,) * MOST_GUESSES, hard)
    return Entry(day, answer or UNKNOWN, (*[UNKNOWN] * (guesses - 1), answer or UNKNOWN), hard)


def entry_of(game: Any, dates: DateReader | None = None) -> Entry:
    """One game, checked. Without `dates`, its day must be written YYYY-MM-DD."""
    if not isinstance(game, dict):
        raise InputError("it is not a game")
    if missing := [name for name in ("date", "answer", "guesses") if game.get(name) is None]:
        raise InputError(f"it has no {missing[0]}")
    if not isinstance(game["guesses"], list | tuple):
        raise _wrong("guesses", game["guesses"], "a list of words")
    answer = "" if game["answer"] == "" else _word(game["answer"])
    guesses = tuple(map(_word, game["guesses"]))
    is_over = guesses[-1:] == (answer,) or len(guesses) == MOST_GUESSES
    if not is_over or len(guesses) > MOST_GUESSES or answer in set(guesses[:-1]) - {UNKNOWN}:
        raise InputError(f"a game ends with its answer, or after {MOST_GUESSES} guesses")
    if (hard := unquoted(game.get("hard"))) not in (True, False, None):
        raise _wrong("hard", hard, "true or false")
    day, habits = _day(str(game["date"]), dates), _habits(game.get("habits") or {})
    grades = _grade(game, "skill"), _grade(game, "luck"), habits
    entry = Entry(day, answer, guesses, bool(hard), *grades)
    if not entry.has_words:
        return replace(entry.ungraded, grid=_grid(game.get("grid") or (), len(guesses)))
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
        luck_cost=_guesses("luck_cost", game.get("luck_cost")),
        mistakes=_mistakes(game.get("mistakes") or (), len(guesses)),
    )


def _wrong(name: str, value: object, wanted: str) -> InputError:
    return InputError(f"its {name} must be {wanted}, not {quoted(str(value))}")


def _word(value: object) -> str:
    word = value.strip().lower() if isinstance(value, str) else ""
    if not (looks_like_answer(word) or word == UNKNOWN):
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


def _grid(grid: object, turns: int) -> tuple[str, ...]:
    rows = tuple(map(str, grid)) if isinstance(grid, list | tuple) else ("",)
    if len(rows) not in (0, turns) or any(len(row) != 5 or row.strip("012") for row in rows):
        raise _wrong("grid", grid, 'a pattern such as "02010" for each guess')
    return rows


def _guesses(name: str, value: object) -> float | None:
    if (number := unquoted(value)) is None or (type(number) in (int, float) and abs(number) < 1e6):
        return number  # type: ignore[no-any-return]
    raise _wrong(name, value, "a number of guesses")


def _mistakes(mistakes: Any, turns: int) -> tuple[Mistake, ...]:
    try:
        return tuple(
            Mistake(
                range(1, turns + 1).index(unquoted(one["turn"])) + 1,
                str(one["habit"]),
                _word(one["better"]),
                _guesses("saving", one["saving"]) or 0,
            )
            for one in mistakes
        )
    except (KeyError, TypeError, ValueError):
        raise _wrong("mistakes", mistakes, "as they were exported, or left out") from None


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
        raise fault(path, None, "is not a journal that wordbits exported")
    check_version(path, document, VERSION)
    if not isinstance(games := document.get("games"), list):
        raise fault(path, None, "has no list of games")
    days = [str(game.get("date")) for game in games if isinstance(game, dict)]
    dates = None if all(map(_PLAIN_DAY.fullmatch, days)) else DateReader(days)
    entries = []
    for number, game in enumerate(games, 1):
        try:
            entries.append(entry_of(game, dates))
        except InputError as error:
            raise InputError(f"game {number} of the journal: {error}") from None
    return entries


def journal_text(entries: Iterable[Entry]) -> str:
    """One game a line, oldest first."""
    ordered = sorted(entries, key=lambda entry: entry.date)
    games = ",\n".join(entry.text for entry in ordered)
    version = 1 if all(entry.has_words for entry in ordered) else VERSION
    return f'{{"format": "{FORMAT}", "version": {version}, "games": [\n{games}\n]}}\n'
