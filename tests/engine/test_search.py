"""The search against a brute-force solver that knows only the rules."""

import math
import random
from collections import defaultdict
from functools import cache

import pytest
from helpers import require_native, word_lists
from hypothesis import given, settings
from hypothesis import strategies as st

from wordbits import Clue, Lexicon, openers, pattern_of, prove, start, suggest, threads
from wordbits.engine import backend
from wordbits.engine.problem import LOST, NO_LIMIT
from wordbits.engine.search import open_search
from wordbits.engine.workers import spread
from wordbits.game.rules import hard_mode_fault
from wordbits.strategies.optimal import PENALTY
from wordbits.strategies.problems import problem_of

pattern = cache(pattern_of)


def brute_force(words, weights, rules, penalty):
    """The cost of each first guess."""

    @cache
    def best(candidates, legal, left):
        pool = candidates if rules.pool == "candidates" else legal
        useful = (
            g for g in pool if g in candidates or len({pattern(g, c) for c in candidates}) > 1
        )
        return min(cost(guess, candidates, legal, left) for guess in useful)

    def cost(guess, candidates, legal, left):
        parts = defaultdict(list)
        for word in candidates:
            if word != guess:
                parts[pattern(guess, word)].append(word)
        total = sum(weights[word] for word in candidates)
        for colours, part in parts.items():
            clues = [Clue(guess, colours)] if rules.hard else []
            allowed = tuple(word for word in legal if not hard_mode_fault(word, clues))
            total += best(tuple(part), allowed, max(left - 1, 0))
            if left == 1:
                total += penalty * sum(weights[word] for word in part)
        return total

    pool = weights if rules.pool == "candidates" else words
    return {guess: cost(guess, tuple(weights), tuple(words), rules.max_guesses) for guess in pool}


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


@pytest.mark.parametrize("thread_count", [1, 2])
@given(puzzles(), st.sampled_from([1, 1 << 20]))
def test_proofs_match_brute_force(engine, thread_count, puzzle, memory):
    position, weights = puzzle
    costs = brute_force(position.lexicon.words, weights, position.rules, math.inf)
    possible = sorted(cost for cost in costs.values() if cost < math.inf)
    guess = min(costs)
    with threads(thread_count):
        best, forced = prove(position, memory=memory), prove(position, guess, memory=memory)
        top = openers(position, "exact", top=4, memory=memory).openers
    assert (best.proven, best.feasible) == (True, bool(possible))
    assert best.total == best.lower_bound == min(possible, default=None)
    assert (forced.total or math.inf) == costs[guess]
    assert [row.score for row in top] == [costs[row.word] for row in top] == possible[:4]


@given(puzzles())
def test_hints_match_brute_force_when_games_may_be_lost(engine, puzzle):
    position, weights = puzzle
    costs = brute_force(position.lexicon.words, weights, position.rules, PENALTY)
    hint = suggest(position, top=3)
    assert hint.proven
    assert costs[hint.best] == min(costs.values())
    for row in hint.suggestions:
        cost = row.expected_guesses + PENALTY * row.loss_probability
        assert row.exact
        assert cost == pytest.approx(costs[row.word] / sum(weights.values()))


def real_puzzle(seed):
    """Too large for brute force, and large enough for views, label sets and teams."""
    generator = random.Random(seed)
    words = start("until:00000", prior="uniform").candidates
    guesses = generator.sample(words, 700)
    scale = [1] if seed % 2 else [1, 5, 300]
    weights = {word: generator.choice(scale) for word in guesses[: generator.randint(30, 70)]}
    return start(lexicon=Lexicon(guesses), prior=weights, hard=seed % 4 > 1, max_guesses=4)


@pytest.mark.parametrize("seed", range(8))
def test_native_engines_match_the_twin_on_real_words(seed, monkeypatch):
    require_native()
    problem, results = problem_of(real_puzzle(seed), PENALTY if seed < 4 else LOST), set()
    for name in backend.available():
        monkeypatch.setenv("WORDBITS_ENGINE", name)
        for thread_count in (1,) if name == "python" else (1, 2):
            search = open_search(problem, 1 << 20)
            guesses = problem.pool[:2].tolist()
            results.add(tuple(search.cost(g, LOST, 0, NO_LIMIT, thread_count) for g in guesses))
    assert len(results) == 1


@settings(max_examples=25)
@given(word_lists((5, 8), (2, 700), ("abcde", "abcdefghijklmnop")), st.booleans())
def test_floors_match_the_twin_and_are_never_higher(engine, words, weighted):
    prior = {word: 1 + weighted * (i % 7) for i, word in enumerate(words)}
    problem = problem_of(start(lexicon=Lexicon(words), prior=prior), LOST)
    found = dict(zip(*open_search(problem, 1 << 20).contenders(), strict=True))
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("WORDBITS_ENGINE", "python")
        expected = dict(zip(*open_search(problem, 1 << 20).contenders(), strict=True))
    assert all(found[guess] <= floor for guess, floor in expected.items())
    # Only a guess with more parts than there are labels may get a lower floor.
    assert found == expected or (len(words[0]) > 5 and len(words) > 254)


@pytest.mark.parametrize("weighted", [False, True])
@pytest.mark.parametrize("hard", [False, True])
def test_what_a_long_search_has_learnt_leaves_floors_as_they_were(weighted, hard):
    """After this many openers a view has ceilings, which a fresh one has not."""
    require_native()
    generator = random.Random(0)
    guesses = generator.sample(start().lexicon.words, 14_000)
    prior = {word: 1 + weighted * generator.randrange(9) for word in guesses[:300]}
    # Their parts are whole traits, where a ceiling has no slack to hide a fault.
    probes = [letter * 5 for letter in "aeiorstln"] + [f"{letter}qqqq" for letter in "bcpst"]
    lexicon = Lexicon(guesses + probes)
    problem = problem_of(start(lexicon=lexicon, prior=prior, hard=hard), LOST)
    seasoned = open_search(problem, 1)
    list(spread(seasoned.floor, range(2000)))
    for guess in lexicon.indices(probes).tolist():
        assert seasoned.floor(guess) == open_search(problem, 1).floor(guess)


@pytest.mark.parametrize("name", backend.available()[:-1])
def test_the_node_count_is_the_searchs_fingerprint(name, original, monkeypatch):
    monkeypatch.setenv("WORDBITS_ENGINE", name)
    with threads(1):
        assert prove(original, "crane").nodes == 8237
