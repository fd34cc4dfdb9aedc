import pytest
from brute_force import brute_force, puzzles
from helpers import random_game
from hypothesis import given
from hypothesis import strategies as st

from wordbits import review
from wordbits.search.objective import FEWEST_GUESSES

PENALTY = FEWEST_GUESSES.penalty


def true_costs(position, weights):
    """Of each legal guess, by brute force."""
    weights = {word: weights[word] for word in position.candidates}
    rules, left = position.rules, position.guesses_left
    costs = brute_force(position.legal_guesses, weights, rules, PENALTY, left)
    return {guess: cost / sum(weights.values()) for guess, cost in costs.items()}


@given(puzzles().filter(lambda p: p[0].rules.pool == "all"), st.randoms(use_true_random=True))
def test_grades_match_brute_force(engine, puzzle, generator):
    (position, weights), answer = puzzle, generator.choice(list(puzzle[1]))
    result = review(position, random_game(position, answer, generator), answer)
    costs = true_costs(position, weights)
    assert (result.proven, result.par) == (True, pytest.approx(min(costs.values())))
    for turn in result.turns:
        best, played = min(costs.values()), costs[turn.word]
        position = position.after(turn.word, turn.pattern)
        costs = {answer: 0} if position.solved else true_costs(position, weights)
        then = min(costs.values()) + PENALTY * (not position.solved and not position.guesses_left)
        assert turn.guesses_lost == pytest.approx(played - best, abs=1e-9)
        assert turn.guesses_gained == pytest.approx(played - 1 - then, abs=1e-9)
        assert turn.choice_cost > 0 or played - best < 0.51
        if not (result.expected.risk or any(one.by_choice.risk for one in result.turns)):
            assert turn.choice_cost == pytest.approx(played - best, abs=0.005)
    assert result.still_to_go == pytest.approx(then)
