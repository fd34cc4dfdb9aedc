"""A solver that knows only the rules, and small puzzles for it."""

from collections import defaultdict
from functools import cache

from helpers import word_lists
from hypothesis import strategies as st

from wordbits import Clue, Lexicon, pattern_of, start
from wordbits.engine.problem import STOP

pattern = cache(pattern_of)


def brute_force(words, weights, rules, penalty, left=None, familiar=(), turn=1, before=()):
    """The cost of each guess that follows those `before`, with so many guesses `left` in all.

    A guess costs `turn` and a loss `penalty`, both for each unit of weight. With the penalty
    STOP, a lost game ends, and counts as one guess more than the limit.
    """
    left = rules.max_guesses if left is None else left

    def pool_of(candidates, legal):
        if rules.pool != "familiar":
            return legal if rules.pool == "all" else candidates
        most = max(map(weights.get, candidates))
        likely = [word for word in candidates if 100 * weights[word] >= most]
        return [word for word in legal if word in likely or word in familiar]

    @cache
    def allowed_by(clue):
        return frozenset(word for word in words if not rules.objection(word, [clue]))

    @cache
    def best(candidates, legal, left):
        useful = (
            g
            for g in pool_of(candidates, legal)
            if g in candidates or len({pattern(g, c) for c in candidates}) > 1
        )
        return min(cost(guess, candidates, legal, left) for guess in useful)

    def cost(guess, candidates, legal, left, then=()):
        parts = defaultdict(list)
        for word in candidates:
            if word != guess:
                parts[pattern(guess, word)].append(word)
        total = turn * sum(weights[word] for word in candidates)
        if left == 1 and penalty == STOP:
            return total + sum(weights[word] for word in candidates if word != guess)
        for colours, part in parts.items():
            allowed = legal & allowed_by(Clue(guess, colours)) if rules.hard else legal
            state = (tuple(part), allowed, max(left - 1, 0))
            total += cost(then[0], *state, then[1:]) if then else best(*state)
            if left == 1:
                total += penalty * sum(weights[word] for word in part)
        return total

    def opening(first, *then):
        return cost(first, tuple(weights), frozenset(words), left, then)

    return {guess: opening(*before, guess) for guess in pool_of(weights, words)}


@st.composite
def puzzles(draw):
    words = draw(word_lists((3, 6), (8, 30), ("ab", "abc", "abcdef", "aaaaabcdefgh")))
    generator = draw(st.randoms(use_true_random=True))
    answers = generator.sample(words, min(len(words), generator.randint(1, 20)))
    scale = generator.choice([[1], [1], [1, 2, 3], [1, 1, 1000]])
    weights = {word: generator.choice(scale) for word in sorted(answers)}
    if len(set(weights.values())) == 1:
        weights = dict.fromkeys(weights, 1)
    rules = {
        "hard": generator.random() < 0.5,
        "max_guesses": generator.choice([1, 2, 3, 3, 4, 6]),
        "pool": generator.choice(["all", "all", "all", "candidates"]),
    }
    rules["strict"] = rules["hard"] and generator.random() < 0.5
    return start(lexicon=Lexicon(words, answers), prior=weights, **rules), weights
