"""What a journal's games add up to."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from datetime import date

from wordbits.formats.journals import Entry
from wordbits.game.calendar import is_to_come_everywhere
from wordbits.play.habits import ADVICE


@dataclass(frozen=True)
class Tally:
    games: int
    wins: int
    mean: float | None  # guesses in the games won
    skill: float | None
    luck: float | None


@dataclass(frozen=True)
class Group(Tally):
    name: str  # an opener, or a month as YYYY-MM


@dataclass(frozen=True)
class Habit:
    name: str
    cost: float  # guesses a game, by the reviews' estimates
    games: int  # in which it cost any
    advice: str


@dataclass(frozen=True)
class Trends(Tally):
    streak: int  # days in a row, up to today or yesterday
    best_streak: int
    histogram: Mapping[int, int]  # of the games won
    months: tuple[Group, ...]  # oldest first
    openers: tuple[Group, ...]  # the most played first
    habits: tuple[Habit, ...]  # the costliest first
    records: tuple[Entry, ...]  # oldest first


def mean_of(values: Iterable[int | None]) -> float | None:
    known = [value for value in values if value is not None]
    return sum(known) / len(known) if known else None


def trends(games: Iterable[Entry], today: date) -> Trends:
    entries = sorted(games, key=lambda entry: entry.date)
    streak = best_streak = last = 0
    for entry in entries:
        if is_to_come_everywhere(played := date.fromisoformat(entry.date), today):
            break  # a wrong date must not make or break the streak
        day = played.toordinal()
        streak, last = (1 + streak * (day == last + 1)) * entry.solved, day
        best_streak = max(best_streak, streak)
    scores = Counter(len(entry.guesses) for entry in entries if entry.solved)
    openers = _groups(entries, lambda entry: entry.guesses[0])
    return Trends(
        **vars(_tally(entries)),
        streak=streak * (last >= today.toordinal() - 1),
        best_streak=best_streak,
        histogram=dict(sorted(scores.items())),
        months=tuple(_groups(entries, lambda entry: entry.date[:7])),
        openers=tuple(sorted(openers, key=lambda group: -group.games)),
        habits=_habits([entry for entry in entries if entry.skill is not None]),
        records=tuple(entries),
    )


def _tally(entries: Sequence[Entry]) -> Tally:
    scores = [len(entry.guesses) for entry in entries if entry.solved]
    skill, luck = mean_of(one.skill for one in entries), mean_of(one.luck for one in entries)
    return Tally(len(entries), len(scores), mean_of(scores), skill, luck)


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
