"""Sorts the guesses that a player loses by their cause."""

from collections import defaultdict

from wordbits.positions.position import Position
from wordbits.reviews.results import Review, Turn

ADVICE = {
    "opener": "Your opener tells less than it could. One with five common letters saves guesses.",
    "ignoring": "You play words that the clues have ruled out, when you could go for the win.",
    "probing": "When you test letters, you test ones that tell little about the words left.",
    "long shots": "You try words that fit but are unlikely: rare ones, plurals and the like.",
    "hoping": "You try words that fit one by one, when one test word would sort them out.",
    "splitting": "Among the words that fit, you pick ones that split the rest badly.",
}


def habits_in(position: Position, review: Review) -> dict[str, float]:
    """The guesses that each habit cost in a game that began at the position."""
    costs: dict[str, float] = defaultdict(float)
    for turn in review.turns:
        if turn.choice_cost:
            costs[_habit(position, turn)] += turn.choice_cost
        position = position.after(turn.word, turn.pattern)
    return {habit: round(cost, 6) for habit, cost in costs.items()}


def _habit(position: Position, turn: Turn) -> str:
    if not position.clues:
        return "opener"
    likely = position.spell(position.likely_ids)
    better_could_win = (turn.everyday or turn.best) in likely
    if turn.ignored:
        return "ignoring" if better_could_win else "probing"
    if turn.word not in likely:
        return "long shots"
    return "splitting" if better_could_win or len(likely) > 12 else "hoping"
