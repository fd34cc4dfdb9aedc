"""What a journal's games add up to."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from datetime import date

from wordbits.formats.journals import UNKNOWN, Entry
from wordbits.game.calendar import is_to_come_everywhere
from wordbits.game.phrases import counted, share_of
from wordbits.hosting.records import Record
from wordbits.journal.habits import Habit, habits_of


@dataclass(frozen=True)
class Tally:
    """Some games, summed up."""

    games: int
    wins: int
    mean: float | None  # guesses in the games won
    skill: float | None
    luck: float | None


@dataclass(frozen=True)
class Group(Tally):
    """The games of one opener, or of one month."""

    name: str  # a month is YYYY-MM


@dataclass(frozen=True)
class Score(Tally):
    """With streaks: in a journal, of days in a row up to today or yesterday."""

    streak: int
    best_streak: int
    histogram: Mapping[int, int]  # of the games won

    @property
    def line(self) -> str:
        games = f"{counted(self.games, 'game')}, {share_of(self.wins, self.games)} won"
        return f"{games}. Streak {self.streak}, best {self.best_streak}."


@dataclass(frozen=True)
class Trends(Score):
    """All that a journal adds up to."""

    months: tuple[Group, ...]  # oldest first
    openers: tuple[Group, ...]  # the most played first
    habits: tuple[Habit, ...]  # the costliest first
    records: tuple[Entry, ...]  # oldest first
    outdated: int  # the games whose grades have yet to be worked out again, and are left out
    ungraded: int  # those, and imported ones that have none yet


def _mean(values: Iterable[int | None]) -> float | None:
    known = [value for value in values if value is not None]
    return sum(known) / len(known) if known else None


def trends(games: Iterable[Entry], today: date) -> Trends:
    """A streak runs over days, so a missed day ends it."""
    stored = sorted(games, key=lambda entry: entry.date)
    entries = [entry.ungraded if entry.is_outdated else entry for entry in stored]
    days = ((date.fromisoformat(entry.date), entry.solved) for entry in entries)
    # A wrong date must not make or break the streak.
    runs = streaks((x for x in days if not is_to_come_everywhere(x[0], today)), today)
    opened = [entry for entry in entries if entry.guesses[0] != UNKNOWN]
    openers = _groups(opened, lambda entry: entry.guesses[0])
    return Trends(
        **vars(score_of(entries, *runs)),
        months=tuple(_groups(entries, lambda entry: entry.date[:7])),
        openers=tuple(sorted(openers, key=lambda group: -group.games)),
        habits=habits_of([entry for entry in entries if entry.skill is not None]),
        records=tuple(entries),
        outdated=sum(entry.is_outdated for entry in stored),
        ungraded=sum(entry.lacks_grades for entry in stored),
    )


def streaks(days: Iterable[tuple[date, bool]], today: date) -> tuple[int, int]:
    """The wins on days in a row, up to today or yesterday, and at best. The days are in order."""
    streak = best = last = 0
    for day, is_won in days:
        streak = streak if day.toordinal() == last + 1 else 0
        streak, last = streak + 1 if is_won else 0, day.toordinal()
        best = max(best, streak)
    return streak if last >= today.toordinal() - 1 else 0, best


def score_of(games: Sequence[Entry | Record], streak: int, best_streak: int) -> Score:
    """Of real games or of practice."""
    wins = dict(sorted(Counter(len(game.guesses) for game in games if game.solved).items()))
    return Score(**vars(_tally(games)), streak=streak, best_streak=best_streak, histogram=wins)


def _tally(entries: Sequence[Entry | Record]) -> Tally:
    scores = [len(entry.guesses) for entry in entries if entry.solved]
    skill, luck = _mean(one.skill for one in entries), _mean(one.luck for one in entries)
    return Tally(len(entries), len(scores), _mean(scores), skill, luck)


def _groups(entries: Sequence[Entry], name_of: Callable[[Entry], str]) -> list[Group]:
    groups = defaultdict(list)
    for entry in entries:
        groups[name_of(entry)].append(entry)
    return [Group(**vars(_tally(group)), name=name) for name, group in groups.items()]
