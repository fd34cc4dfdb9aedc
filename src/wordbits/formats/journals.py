"""A journal of real games, as the file that moves it between devices."""

import json
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from typing import Any

from wordbits.errors import InputError, quoted
from wordbits.formats.rows import parse_json
from wordbits.game.calendar import parse_day
from wordbits.priors.history import looks_like_answer

FORMAT, VERSION = "wordbits-journal", 1
MOST_GUESSES = 6


@dataclass(frozen=True)
class Entry:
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


def entry_of(game: Any) -> Entry:
    """One game of the file, checked."""
    try:
        answer, guesses = game["answer"].lower(), tuple(map(str.lower, game["guesses"]))
        day, habits = str(parse_day(game["date"])), dict(game.get("habits") or {})
        hard, skill, luck = game.get("hard", False), game.get("skill"), game.get("luck")
    except KeyError as error:
        raise InputError(f"it has no {error}") from None
    except (TypeError, AttributeError, ValueError) as error:
        raise InputError(
            str(error) if isinstance(error, InputError) else "it is not a game"
        ) from None
    for word in (answer, *guesses):
        if not looks_like_answer(word):
            raise InputError(f"{quoted(word)} is not a word of five letters")
    is_over = guesses[-1:] == (answer,) or len(guesses) == MOST_GUESSES
    if not is_over or len(guesses) > MOST_GUESSES or answer in guesses[:-1]:
        raise InputError(f"a game ends with its answer, or after {MOST_GUESSES} guesses")
    grades = all(x is None or (type(x) is int and 0 <= x <= 99) for x in (skill, luck))
    costs = all(type(x) in (int, float) and 0 <= x < 1e6 for x in habits.values())
    if not (grades and costs and type(hard) is bool):
        raise InputError("its hard, skill, luck or habits is out of range")
    return Entry(day, answer, guesses, hard, skill, luck, habits)


def parse_journal(text: str) -> list[Entry]:
    try:
        document: Any = parse_json("journal", text)
        name, version, games = document["format"], document["version"], list(document["games"])
    except (ValueError, KeyError, TypeError):
        name = None
    if name != FORMAT:
        raise InputError("that is not a whole journal, as 'journal export' writes it")
    if version != VERSION:
        raise InputError("that journal is from a later release; upgrade wordbits")
    entries = []
    for number, game in enumerate(games, 1):
        try:
            entries.append(entry_of(game))
        except InputError as error:
            raise InputError(f"game {number} of the journal: {error}") from None
    return entries


def journal_text(entries: Iterable[Entry]) -> str:
    """One game a line, oldest first."""
    games = ",\n".join(entry.text for entry in sorted(entries, key=lambda entry: entry.date))
    return f'{{"format": "{FORMAT}", "version": {VERSION}, "games": [\n{games}\n]}}\n'
