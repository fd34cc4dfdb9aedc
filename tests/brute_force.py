"""A solver that knows only the rules, and small puzzles for it."""

from collections import defaultdict
from functools import cache

from helpers import word_lists
from hypothesis import strategies as st

from wordbits import Clue, Lexicon, pattern_of, start

pattern = cache(pattern_of)


def brute_force(words, weights, rules, penalty, left=None, familiar=()):
    """The cost of each first guess, with so many guesses `left`."""
    left = rules.max_guesses if left is None else left

    def pool_of(candidates, legal):
        free = {"all": legal, "familiar": familiar, "candidates": ()}[rules.pool]
        return [word for word in legal if word in candidates or word in free]

    @cache
    def best(candidates, legal, left):
        useful = (
            g
            for g in pool_of(candidates, legal)
            if g in candidates or len({pattern(g, c) for c in candidates}) > 1
        )
        return min(cost(guess, candidates, legal, left) for guess in useful)

    def cost(guess, candidates, legal, left):
        parts = defaultdict(list)
        for word in candidates:
            if word != guess:
                parts[pattern(guess, word)].append(word)
        total = sum(weights[word] for word in candidates)
        for colours, part in parts.items():
            clues = [Clue(guess, colours)]
            allowed = tuple(word for word in legal if not rules.objection(word, clues))
            total += best(tuple(part), allowed, max(left - 1, 0))
            if left == 1:
                total += penalty * sum(weights[word] for word in part)
        return total

    pool = pool_of(weights, words)
    return {guess: cost(guess, tuple(weights), tuple(words), left) for guess in pool}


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
    return start(lexicon=Lexicon(words, answers), prior=weights, **rules), weights
