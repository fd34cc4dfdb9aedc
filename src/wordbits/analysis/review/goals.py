"""What a guess did for a player who wants a guarantee, or a win by some turn."""

from wordbits.engine.problem import FULL_WIDTH, Goal
from wordbits.game.phrases import chance
from wordbits.search.rounds import price
from wordbits.state.position import Position
from wordbits.strategies.optimal import Optimal, choice_of


def goal_remark(position: Position, guess: str, strategy: Optimal) -> str:
    """Empty where there was nothing to choose, or the position is too large to search."""
    objective, shout = strategy.at(position).objective, position.lexicon.shout
    if objective.goal == Goal.MEAN or len(position.candidate_ids) < 2:
        return ""
    if not (root := strategy.search(position, extra=None if guess in position.lexicon else guess)):
        return ""
    played = root.include(guess)
    price(root, [played], FULL_WIDTH if root.settled else 3)
    solution, (leader,) = root.solutions[played], root.best(1)
    mine, best = choice_of(root, solution), choice_of(root, leader)
    doubt = " (estimated)" * (not (root.settled and root.is_exact(solution)))
    if mine.worst and best.worst:
        turn = len(position.clues)
        fact = f"After {shout(guess)}, a win was sure by guess {turn + mine.worst}"
        rival = f"after {shout(best.word)}, by guess {turn + best.worst}"
    else:
        odds, best_odds = (chance(one.within_probability or 0) for one in (mine, best))
        fact = f"After {shout(guess)}, the chance of a win by guess {objective.within} was {odds}"
        rival = f"after {shout(best.word)}, {best_odds}"
    return f"{fact}; {'no word does better' if solution.cost == leader.cost else rival}{doubt}."
