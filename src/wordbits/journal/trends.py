"""What a journal's games add up to."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from datetime import date

from wordbits.formats.journals import Entry
from wordbits.game.calendar import is_to_come_everywhere
from wordbits.game.phrases import counted
from wordbits.hosting.records import Record
from wordbits.journal.habits import ADVICE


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
class Habit:
    """One way of losing guesses."""

    name: str
    cost: float  # guesses a game, by the reviews' estimates
    games: int  # in which it cost any
    advice: str


@dataclass(frozen=True)
class Score(Tally):
    """With streaks: in a journal, of days in a row up to today or yesterday."""

    streak: int
    best_streak: int
    histogram: Mapping[int, int]  # of the games won

    @property
    def line(self) -> str:
        games = f"{counted(self.games, 'game')}, {self.wins / self.games:.0%} won"
        return f"{games}. Streak {self.streak}, best {self.best_streak}."


@dataclass(frozen=True)
class Trends(Score):
    """All that a journal adds up to."""

    months: tuple[Group, ...]  # oldest first
    openers: tuple[Group, ...]  # the most played first
    habits: tuple[Habit, ...]  # the costliest first
    records: tuple[Entry, ...]  # oldest first
    outdated: int  # the games whose grades have yet to be worked out again, and are left out


def _mean(values: Iterable[int | None]) -> float | None:
    known = [value for value in values if value is not None]
    return sum(known) / len(known) if known else None


def trends(games: Iterable[Entry], today: date) -> Trends:
    """A streak runs over days, so a missed day ends it."""
    stored = sorted(games, key=lambda entry: entry.date)
    entries = [entry.ungraded if entry.is_outdated else entry for entry in stored]
    streak = best_streak = last = 0
    for entry in entries:
        if is_to_come_everywhere(played := date.fromisoformat(entry.date), today):
            break  # a wrong date must not make or break the streak
        day = played.toordinal()
        streak = streak if day == last + 1 else 0
        streak, last = streak + 1 if entry.solved else 0, day
        best_streak = max(best_streak, streak)
    openers = _groups(entries, lambda entry: entry.guesses[0])
    return Trends(
        **vars(score_of(entries, streak if last >= today.toordinal() - 1 else 0, best_streak)),
        months=tuple(_groups(entries, lambda entry: entry.date[:7])),
        openers=tuple(sorted(openers, key=lambda group: -group.games)),
        habits=_habits([entry for entry in entries if entry.skill is not None]),
        records=tuple(entries),
        outdated=sum(entry.is_outdated for entry in stored),
    )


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


def _habits(graded: Sequence[Entry]) -> tuple[Habit, ...]:
    habits = []
    for name, advice in ADVICE.items():
        if costs := [entry.habits[name] for entry in graded if entry.habits.get(name)]:
            habits.append(Habit(name, sum(costs) / len(graded), len(costs), advice))
    return tuple(sorted(habits, key=lambda habit: -habit.cost))
