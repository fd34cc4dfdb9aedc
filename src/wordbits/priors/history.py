"""Past answers, and what was known of them on a given day."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import date
from functools import cache

from wordbits.game.calendar import LAUNCH
from wordbits.words.lexicon import bundled_words

BUNDLED_THROUGH = date(2025, 9, 29)
_RECENT = 365


@dataclass(frozen=True)
class History:
    """Past answers. `a | b` joins two, and `b` decides a day that both have."""

    dated: Mapping[date, str] = field(default_factory=dict)
    # Words known to have been used, each with the last day on which that could have been.
    undated: Mapping[str, date] = field(default_factory=dict)
    # What the player's own journal says. It may be under a wrong day, so `dated` comes first.
    played: Mapping[date, str] = field(default_factory=dict)

    def __or__(self, other: "History") -> "History":
        undated = dict(self.undated)
        for word, day in other.undated.items():
            undated[word] = min(day, undated.get(word, day))
        return History({**self.dated, **other.dated}, undated, {**self.played, **other.played})

    @property
    def by_day(self) -> dict[date, str]:
        """The dated answers, and the journal's for the days that those lack."""
        return {**self.played, **self.dated}

    @property
    def official(self) -> "History":
        """Without the journal's."""
        return History(self.dated, self.undated)

    def before(self, day: date) -> "Known":
        """Only what cannot be that day's answer, or a later one."""
        dated = {past: word for past, word in sorted(self.by_day.items()) if past < day}
        last_use = {word: past for past, word in dated.items()}
        first_use = {word: past for past, word in reversed(dated.items())}
        # A word that was dated only later was used twice, and still fills a day of its own.
        unplaced = [w for w, end in self.undated.items() if end < first_use.get(w, day)]
        days = map(date.fromordinal, range(LAUNCH.toordinal(), day.toordinal()))
        blank, filled = [past for past in days if past not in dated], len(unplaced)
        seen = set(unplaced)
        recent = [
            (w, w in seen or first_use[w] < past) for past, w in list(dated.items())[-_RECENT:]
        ]
        undated = [word for word in unplaced if word not in last_use]
        # Undated lists are taken to run from the first puzzle on.
        return Known(day, last_use, undated, blank[:filled], blank[filled:], recent)

    def days_of(self, word: str, before: date) -> list[date]:
        """The days on which the word was the answer, in order."""
        return sorted(day for day, answer in self.by_day.items() if answer == word and day < before)


@dataclass(frozen=True)
class Known:
    """A history as it stood on one day."""

    day: date
    last_use: dict[str, date]
    undated: list[str]
    undated_days: list[date]  # the days that those words are taken to fill
    missing_days: list[date]  # whose answers are not known at all
    recent: list[tuple[str, bool]]  # the last dated answers, each with whether it was a repeat

    @property
    def through(self) -> date | None:
        """The last day with an answer."""
        return max([*self.last_use.values(), *self.undated_days], default=None)

    @property
    def answers(self) -> frozenset[str]:
        return frozenset([*self.last_use, *self.undated])


@cache
def bundled_history() -> History:
    """The undated answers that come with the package."""
    return History(undated=dict.fromkeys(bundled_words("past-answers"), BUNDLED_THROUGH))


def looks_like_answer(word: str) -> bool:
    """Whether it has five letters from A to Z."""
    return len(word) == 5 and word.isascii() and word.isalpha()
