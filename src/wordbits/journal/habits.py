"""Sorts the guesses that a player loses by their cause, and tells a habit from a few bad games."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from wordbits.formats.journals import Entry, Mistake
from wordbits.game.help import LETTER_GIVEN
from wordbits.game.sampling import standard_error
from wordbits.positions.position import Position
from wordbits.reviews.commentary import FEW, is_about_winning
from wordbits.reviews.results import Review, Turn
from wordbits.reviews.scale import NOTABLE
from wordbits.words.lexicon import MASK, Floats

_LEAST_GAMES = 5  # in which a habit has clearly cost something
_HANDFUL = 4  # likely words, among which one that fits is the obvious try
_LEAST_COST = 0.01  # guesses a game

# Each has a title, and advice.
HABITS = {
    "opener": (
        "A weak first word",
        "Start with five different common letters. Yours tells less than it could.",
    ),
    "ignoring": (
        "Words that cannot be the answer",
        "Check your word against every clue. You play words that are already ruled out, where "
        "one that fits tells as much and might win.",
    ),
    "probing": (
        "Test words that tell little",
        "Choose a test word for the words that are left. Yours tend to try letters that few of "
        "them have, or that all of them share.",
    ),
    "long shots": (
        "Unlikely answers",
        "Try the ordinary word first. Rare words, plurals and past tenses may fit, but are seldom "
        "the answer.",
    ),
    "hoping": (
        "Trying look-alikes one by one",
        "When several words differ by a letter or two, test those letters in one word, even if it "
        "cannot win.",
    ),
    "splitting": (
        "Words that fit, but rule out little",
        "Among the words that fit, choose one with new, common letters. Yours tend to leave more "
        "words, or ones that are hard to tell apart.",
    ),
}


@dataclass(frozen=True)
class Habit:
    """One way of losing guesses."""

    name: str
    cost: float  # guesses a game, by the reviews' estimates
    games: int  # in which it cost any
    advice: str
    title: str
    is_pattern: bool  # whether it is too common to put down to a few games


def habits_in(position: Position, review: Review) -> tuple[dict[str, float], tuple[Mistake, ...]]:
    """The guesses that each habit cost in a game that began at the position, and its mistakes."""
    costs, mistakes, had_letter = defaultdict[str, float](float), [], False
    for number, turn in enumerate(review.turns, 1):
        had_letter |= turn.hint >= LETTER_GIVEN  # which the position here does not have
        if turn.choice_cost:
            costs[habit := _habit(position, turn)] += turn.choice_cost
            better = turn.everyday or MASK
            if turn.everyday_cost >= NOTABLE and MASK not in better and not had_letter:
                mistakes.append(Mistake(number, habit, better, round(turn.everyday_cost, 3)))
        position = position.after(turn.word, turn.pattern)
    return {habit: round(cost, 6) for habit, cost in costs.items()}, tuple(mistakes)


def _habit(position: Position, turn: Turn) -> str:
    """It follows the reason that the review gives."""
    if not position.clues:
        return "opener"
    better, gap = turn.everyday or turn.best, turn.everyday_cost or turn.choice_cost
    if MASK in better or is_about_winning(position, turn.word, better, gap):
        is_far_likelier = position.chance_of(better) > 2 * position.chance_of(turn.word)
        return "ignoring" if turn.ignored else "long shots" if is_far_likelier else "splitting"
    likely = position.spell(position.likely_ids)
    if turn.ignored:
        return "ignoring" if better in likely and len(likely) <= _HANDFUL else "probing"
    return "hoping" if better not in likely and 2 < len(likely) <= FEW else "splitting"


def costs_of(name: str, graded: Sequence[Entry]) -> Floats:
    """What the habit cost in each game."""
    return np.array([entry.habits.get(name, 0.0) for entry in graded])


def habits_of(graded: Sequence[Entry]) -> tuple[Habit, ...]:
    """The costliest first."""
    habits = []
    for name, (title, advice) in HABITS.items():
        if (costs := costs_of(name, graded)).any():
            cost, games = float(costs.mean()), int((costs > 0).sum())
            is_common = int((costs >= NOTABLE).sum()) >= _LEAST_GAMES
            is_pattern = (
                is_common and cost - 2 * standard_error(costs, of_one=np.inf) >= _LEAST_COST
            )
            habits.append(Habit(name, cost, games, advice, title, is_pattern))
    return tuple(sorted(habits, key=lambda habit: -habit.cost))
