"""The search of several boards, beside a solver that knows only the rules."""

import random
from collections import defaultdict
from functools import cache
from itertools import product
from math import prod

import pytest
from brute_force import pattern
from helpers import require_native

from wordbits import Boards, Lexicon, start
from wordbits.engine.problem import CAN_LOSE, FULL_WIDTH, NO_LIMIT
from wordbits.search.joint import JointRoot
from wordbits.search.objective import NEVER_LOSE, Objective


def brute_force(words, weights, sets, left, penalty):
    """The cost of each first guess, over every combination of the answers."""

    def cost(guess, sets, left):
        outcomes = defaultdict(float)
        for answers in product(*sets):
            following = (
                tuple(word for word in one if pattern(guess, word) == pattern(guess, answer))
                for one, answer in zip(sets, answers, strict=True)
                if answer != guess
            )
            outcomes[tuple(sorted(following))] += prod(map(weights.get, answers))
        costs = (
            weight * (best(after, max(left - 1, 0)) + (penalty if left == 1 else 0))
            for after, weight in outcomes.items()
            if after
        )
        return 1 + sum(costs) / sum(outcomes.values())

    @cache
    def best(sets, left):
        def is_useful(guess):
            return any(guess in x or len({pattern(guess, w) for w in x}) > 1 for x in sets)

        return min(cost(guess, sets, left) for guess in words if is_useful(guess))

    return {guess: cost(guess, sets, left) for guess in words}


def puzzle(seed):
    generator = random.Random(seed)
    count, alphabet = 2 + seed % 3, generator.choice(["abc", "abcdef", "aaabcdefgh"])
    words = sorted({"".join(generator.choices(alphabet, k=3)) for _ in range(22)})
    has_clue = generator.random() < 0.6
    answers = generator.sample(words, min(len(words), (16 if has_clue else 11) - 2 * count))
    scale = generator.choice([[1], [1], [1, 2, 7]])
    weights = {word: generator.choice(scale) for word in answers}
    limit = count + has_clue + generator.choice([-1, 0, 1, 1, 2, 2, 9])
    lexicon = Lexicon(words, answers)
    boards = Boards.of(start(lexicon=lexicon, prior=weights, max_guesses=limit), count)
    if has_clue:
        guess, hidden = (
            generator.choice(sorted(set(words) - set(answers)) or words),
            generator.choices(answers, k=count),
        )
        boards = boards.after(guess, boards.colours(guess, tuple(hidden)))
    return boards, weights


@pytest.mark.parametrize("batch", range(3))
def test_the_search_equals_brute_force(engine, batch):
    for seed in range(30 * batch, 30 * batch + 30):
        boards, weights = puzzle(seed)
        if boards.solved:
            continue
        words, left = boards.first.lexicon.words, boards.first.guesses_left
        sets = tuple(board.candidates for board in boards.open)
        for objective in (Objective(3), NEVER_LOSE):
            penalty = 10**12 if objective == NEVER_LOSE else objective.penalty
            expected = brute_force(words, weights, sets, left, penalty)
            root = JointRoot(boards, objective, 1 << 20)
            narrow, best = (root.find((), width, NO_LIMIT) for width in (1, FULL_WIDTH))
            assert best.is_exact
            assert narrow.cost >= best.cost - 1e-9
            assert (
                not narrow.is_exact
                or narrow.cost == pytest.approx(best.cost)
                or best.cost > CAN_LOSE
            )
            least = min(min(expected.values()), CAN_LOSE)
            assert min(best.cost, CAN_LOSE) == pytest.approx(least, abs=1e-9), seed
            for guess, word in enumerate(words):
                found = root.find([guess], FULL_WIDTH, NO_LIMIT)
                assert min(found.cost, CAN_LOSE) == pytest.approx(min(expected[word], CAN_LOSE))
            if best.cost < CAN_LOSE:
                for found in (best, narrow) if narrow.cost < CAN_LOSE else (best,):
                    one = root.valuation(found)
                    cost = one.expected_guesses + (penalty * one.loss_probability if left else 0)
                    assert cost == pytest.approx(found.cost), seed


@pytest.mark.parametrize("seed", range(4))
def test_the_native_search_matches_its_twin_on_real_words(seed, original, monkeypatch):
    require_native()
    generator = random.Random(seed)
    answers = generator.sample(original.candidates, 150)
    lexicon = Lexicon(generator.sample(original.legal_guesses, 300), answers)
    boards = Boards.of(start(lexicon=lexicon), 2)
    guess = generator.choice(lexicon.words)
    boards = boards.after(guess, boards.colours(guess, tuple(generator.choices(answers, k=2))))
    native = JointRoot(boards, Objective(100), 1 << 22).find((), FULL_WIDTH, NO_LIMIT)
    monkeypatch.setenv("WORDBITS_ENGINE", "python")
    twin = JointRoot(boards, Objective(100), 1 << 22).find((), FULL_WIDTH, NO_LIMIT)
    assert native.cost == pytest.approx(twin.cost, abs=1e-9)
