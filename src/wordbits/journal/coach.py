"""What a player does wrong: each habit with its cost, its trend and its worst examples."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from datetime import date
from functools import reduce

import numpy as np

from wordbits.display.blocks import Note, Strong, Table, Tiles, Tip, View
from wordbits.formats.journals import Entry, Mistake
from wordbits.game.calendar import check_period
from wordbits.game.clues import Clue
from wordbits.game.letters import Upper
from wordbits.game.patterns import pattern_of
from wordbits.game.phrases import counted, ordinal
from wordbits.game.sampling import standard_error
from wordbits.journal.grading import graded_journal, usual_settings
from wordbits.journal.habits import Habit, costs_of, habits_of
from wordbits.journal.opener_advice import OpenerAdvice, opener_advice
from wordbits.positions.position import Position
from wordbits.questions.settings import EngineSettings, GameSettings
from wordbits.reviews import commentary
from wordbits.reviews.finished_games import as_saved
from wordbits.words.lexicon import Floats

_EXAMPLES, _MOST_GAMES = 3, 365
_RECENT, _LEAST_FOR_A_TREND = 20, 30  # games
_SURE = 2  # standard errors


@dataclass(frozen=True)
class Example:
    """One of the player's own costly guesses."""

    date: str
    turn: int  # from 1
    played: str
    better: str
    saving: float  # the guesses that the better word saves on average
    reason: str
    clues: tuple[Clue, ...]  # before it
    hard: bool
    summary: str


@dataclass(frozen=True)
class CoachedHabit(Habit):
    """With its trend: "better", "worse", "steady", or None where the games are too few."""

    trend: str | None
    earlier_cost: float | None  # in the first half of the games
    recent_cost: float | None
    summary: str
    examples: tuple[Example, ...]  # the costliest, and then the costliest at its main turn


@dataclass(frozen=True)
class Coaching:
    """All that the coach has to say."""

    games: int  # with grades
    summary: tuple[str, ...]
    habits: tuple[CoachedHabit, ...]  # the costliest first
    opener: OpenerAdvice
    ungraded: int  # for a client, which asks again with `kept` until there are none
    remarks: tuple[str, ...]
    client_journal: str | None = field(metadata={"json": "kept"})

    def view(self, upper: Upper, top: int | None = None) -> View:
        yield from (Strong(self.summary[0]), *self.summary[1:])
        habits = [habit for habit in self.habits if habit.name != "opener"]
        patterns = [habit for habit in habits if habit.is_pattern]
        # Until there is a pattern, the costliest turns are still worth a look.
        shown = patterns or [habit for habit in habits if habit.examples][:1]
        for habit in shown:
            yield from ("", Strong(habit.title), habit.summary)
            yield from [habit.advice] if habit.is_pattern else []
            for one in habit.examples[: top or 2]:
                rows = [Tiles(clue.word, clue.pattern) for clue in one.clues]
                yield from ("", Table([""] * 2, [("", row) for row in rows]))
                yield Table([""] * 2, [("", f"{one.summary} {one.reason}")])
        if others := [habit for habit in habits if habit not in shown and habit.cost >= 0.005]:
            rest = [(x.title, f"{x.games:,}", f"{x.cost:.2f}") for x in others]
            yield from ("", Table(["too rare or too small to be a habit", ">games", ">cost"], rest))
        yield from ("", Strong("Your first word"), *self.opener.sentences, "")
        yield Note(
            "Costs are estimates of the guesses lost on average, whatever the luck of the day."
        )
        yield Tip("'wordbits drill' lets you practise such positions.")


def respond(
    game: GameSettings,
    _: EngineSettings,
    first: date | None,
    last: date | None,
    client_journal: str | None,
) -> Coaching:
    """With no `first` day, of the latest year's worth of games. Any that lack grades get them."""
    check_period(first, last)

    def choose(games: list[Entry]) -> list[Entry]:
        inside = [x for x in games if str(first or x.date) <= x.date <= str(last or x.date)]
        return ([x for x in inside if x.has_words] or inside)[0 if first else -_MOST_GAMES :]

    _games, entries, remarks, kept = graded_journal(game, client_journal, choose)
    graded = [x for x in entries if x.skill is not None and not x.lacks_grades]
    usual = usual_settings(game)
    habits = tuple(_coached(habit, graded, usual) for habit in habits_of(graded))
    ungraded = sum(entry.lacks_grades for entry in entries)
    summary = _summary(graded, habits) if graded else _nothing(entries, bool(first or last))
    return Coaching(
        len(graded), summary, habits, opener_advice(graded, usual), ungraded, remarks, kept
    )


def clues_before(entry: Entry, mistake: Mistake) -> list[str]:
    """As WORD:PATTERN."""
    return [f"{x}:{pattern_of(x, entry.answer)}" for x in entry.guesses[: mistake.turn - 1]]


def position_of(entry: Entry, mistake: Mistake, usual: GameSettings) -> Position:
    """Where the mistake was made."""
    return reduce(Position.after, clues_before(entry, mistake), as_saved(usual, entry).opening)


def gain(position: Position, better: str, saving: float) -> str:
    """What the better word does. On the last guess there are no guesses to save."""
    does = f"saves about {saving:.1f} guesses" if position.guesses_left > 1 else "is the better try"
    return f"{better.upper()} {does}."


def _nothing(entries: Sequence[Entry], has_period: bool) -> tuple[str, ...]:
    if any(entry.lacks_grades for entry in entries):
        return ("Your games are being graded.",)
    if entries:
        return ("The coach needs the words that you played, and these games have none to grade.",)
    where = "in that period" if has_period else "yet"
    return (
        f"Your journal has no games {where}.",
        "Save or import some, and your habits will show.",
    )


def _summary(graded: Sequence[Entry], habits: Sequence[CoachedHabit]) -> tuple[str, ...]:
    choices = np.array([sum(entry.habits.values()) for entry in graded])
    luck = np.array([entry.luck_cost or 0.0 for entry in graded])
    span = f"{graded[0].date} to {graded[-1].date}" if graded[1:] else graded[0].date
    said = [f"Your choices cost about {choices.mean():.2f} guesses a game."]
    said.append(f"That is against the best play, in {counted(len(graded), 'game')} ({span}).")
    effect = f"{'cost' if luck.mean() > 0 else 'saved'} about {abs(luck.mean()):.2f} guesses a game"
    if len(graded) < _RECENT:
        said.append(f"Luck {effect}. Over so few games, it often does as much as skill.")
    elif abs(luck.mean()) < max(0.005, _SURE * standard_error(luck, of_one=np.inf)):
        said.append("Your luck has evened out.")
    else:
        said.append(f"Luck {effect}.")
    said += _form(choices, luck)
    if not any(habit.is_pattern for habit in habits):
        cause = "Save more games, and one may." if len(graded) < _RECENT else "Well played."
        said.append(f"No habit stands out. {cause}")
    return tuple(said)


def _form(choices: Floats, luck: Floats) -> list[str]:
    """Whether a recent run of good or bad games was the player's doing."""
    if len(choices) < 2 * _RECENT:
        return []
    by_choice, is_real = _change(choices[:-_RECENT], choices[-_RECENT:])
    by_luck = _change(luck[:-_RECENT], luck[-_RECENT:])[0]
    if is_real:
        way = "worse" if by_choice > 0 else "better"
        return [
            f"In your last {_RECENT} games you chose {way} than before, by {abs(by_choice):.2f}."
        ]
    if abs(by_luck) < 0.2 or abs(by_choice + by_luck) < 0.2 or by_luck * (by_choice + by_luck) < 0:
        return []
    run = f"Your last {_RECENT} games went {'worse' if by_luck > 0 else 'better'} than usual"
    return [f"{run}, but that was luck: you chose about as well as ever."]


def _change(earlier: Floats, recent: Floats) -> tuple[float, bool]:
    """In the mean, and whether it is beyond chance. Costs are mostly zero and now and then large,
    so a calm spell's own spread would make it look surer than it is."""
    change, spread = float(recent.mean() - earlier.mean()), np.r_[earlier, recent].std(ddof=1)
    error = spread * np.sqrt(1 / len(earlier) + 1 / len(recent))
    return change, bool(abs(change) > max(0.015, _SURE * error))


def _coached(habit: Habit, graded: Sequence[Entry], usual: GameSettings) -> CoachedHabit:
    costs, trend, before, since = costs_of(habit.name, graded), None, None, None
    said = (
        f"It costs about {habit.cost:.2f} guesses a game, and played a part in {habit.games:,} of "
    )
    said += f"{counted(len(graded), 'game')}."
    if not habit.is_pattern:
        said = f"This showed in {counted(habit.games, 'game')}, which is no pattern yet."
    elif len(graded) >= _LEAST_FOR_A_TREND:
        earlier, recent = costs[: (half := len(costs) // 2)], costs[half:]
        change, is_real = _change(earlier, recent)
        trend = "steady" if not is_real else "worse" if change > 0 else "better"
        before, since = float(earlier.mean()), float(recent.mean())
        halves = f"{before:.2f} before {graded[half].date}, and {since:.2f} since"
        said += f" It is getting {trend}: {halves}." if is_real else " It has not clearly changed."
    mistakes = [(x, one) for x in graded for one in x.mistakes if one.habit == habit.name]
    if (turn := _main_turn([one for _, one in mistakes])) and habit.is_pattern:
        said += f" The worst of it is mostly at your {ordinal(turn)} guess."
    examples = _examples(mistakes, turn, usual)
    return CoachedHabit(
        **vars(habit),
        trend=trend,
        earlier_cost=before,
        recent_cost=since,
        summary=said,
        examples=examples,
    )


def _main_turn(mistakes: Sequence[Mistake]) -> int | None:
    """The later guess at which over half of their cost arises, if there is one."""
    costs = np.bincount([0, *(x.turn for x in mistakes)], [0, *(x.saving for x in mistakes)])
    return int(costs.argmax()) if costs.argmax() > 1 and 2 * costs.max() > costs.sum() else None


def _examples(
    mistakes: Sequence[tuple[Entry, Mistake]], main_turn: int | None, usual: GameSettings
) -> tuple[Example, ...]:
    # The same words in the same position are one example, from the latest day.
    distinct = {(x.guesses[: one.turn], one.better): (x, one) for x, one in mistakes}
    worst = sorted(distinct.values(), key=lambda pair: -pair[1].saving)
    typical = [pair for pair in worst if pair[1].turn == main_turn][:1]
    chosen = worst[:1] + [x for x in typical if x is not worst[0]]
    chosen += [x for x in worst[1:_EXAMPLES] if x not in chosen]
    examples = []
    for entry, mistake in chosen[:_EXAMPLES]:
        position, played = position_of(entry, mistake, usual), entry.guesses[mistake.turn - 1]
        turn, better, saving = mistake.turn, mistake.better, mistake.saving
        reason = commentary.reason(position, played, better, saving)
        said = (
            f"On {entry.date} your {ordinal(turn)} guess was {played.upper()}. "
            f"{gain(position, better, saving)}"
        )
        examples.append(
            Example(
                entry.date, turn, played, better, saving, reason, position.clues, entry.hard, said
            )
        )
    return tuple(examples)
