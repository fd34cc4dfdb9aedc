"""The native search's shortcuts, on puzzles that are small enough for a plain count."""

import math
import random

import numpy as np
import pytest
from brute_force import brute_force
from helpers import require_native

from wordbits import Lexicon, start
from wordbits.engine import backend, reference
from wordbits.engine.problem import LOST, NO_LIMIT, STOP
from wordbits.engine.search import open_search
from wordbits.search.objective import FEWEST_GUESSES, NEVER_LOSE, Objective, objective_named
from wordbits.search.problems import problem_of


def clashing_puzzle(seed):
    """Few of its guesses tell much, so that floors are loose and the search must branch."""
    generator = random.Random(seed)
    ends = generator.choices(["aa", "ab", "ba", "cb"], k=26)
    words = sorted({generator.choice("abcdefghi") + end for end in ends})
    scale = [[1], [1, 2, 3], [1, 5, 300]][seed % 3]
    weights = {word: generator.choice(scale) for word in generator.sample(words, 14)}
    rules = {"hard": seed % 4 == 1, "strict": seed % 8 == 1, "max_guesses": 3 + seed // 3 % 4}
    return start(lexicon=Lexicon(words), prior=weights, **rules), weights


@pytest.fixture
def low_thresholds():
    require_native()
    backend.native().lower_thresholds(True)
    yield
    backend.native().lower_thresholds(False)


@pytest.mark.parametrize("penalty", [1, FEWEST_GUESSES.penalty, LOST, STOP])
def test_sub_views_and_ceilings_match_brute_force(low_thresholds, penalty):
    reached = np.zeros((3, 2), dtype=int)  # for each kind of weights
    for seed in range(72):
        position, weights = clashing_puzzle(seed)
        words, rules = position.lexicon.words, position.rules
        costs = brute_force(words, weights, rules, math.inf if penalty == LOST else penalty)
        before = backend.native().shortcuts_taken()
        search = open_search(problem_of(position, Objective(penalty)), 1 if seed % 2 else 1 << 20)
        for guess, word in enumerate(words):
            assert min(search.cost(guess, LOST, 0, NO_LIMIT, 2), LOST) == min(costs[word], LOST)
        reached[seed % 3] += np.subtract(backend.native().shortcuts_taken(), before)[:2]
    assert reached.all(), reached


@pytest.mark.parametrize("penalty", [FEWEST_GUESSES.penalty, LOST])
def test_the_usual_thresholds_are_reached_and_change_no_cost(low_thresholds, penalty):
    """Against a search with the thresholds that brute force has checked."""
    position = start("mummy:00000", "crook:00000", prior="frequency", max_guesses=7)
    problem, costs = problem_of(position, Objective(penalty)), []
    for lowered in (True, False):
        backend.native().lower_thresholds(lowered)
        before, search = backend.native().shortcuts_taken(), open_search(problem, 1 << 24)
        guesses = position.lexicon.indices(["slate", "paste", "sight"]).tolist()
        costs.append([search.cost(guess, LOST, 0, NO_LIMIT, 2) for guess in guesses])
        assert np.subtract(backend.native().shortcuts_taken(), before)[:2].all()
    assert costs[0] == costs[1]


def crowded_puzzle(seed):
    """Four guesses lose a few of its words, and many guesses leave the same ones together."""
    generator = random.Random(seed)
    ends = generator.choices(["aa", "aa", "aa", "ab"], k=30)
    words = sorted({generator.choice("cdefghijklmnop") + end for end in ends})
    words += ["".join(generator.sample("cdefghijklmnop", 2)) + "z" for _ in range(2)]
    words += ["xyz", "zzy", "yxx"]
    scale = [[1], [1, 2, 3]][seed % 2]
    weights = {word: generator.choice(scale) for word in generator.sample(words[:-5], 13)}
    rules = {"hard": seed % 3 > 0, "strict": seed % 6 == 1, "max_guesses": 4 + seed // 12 % 2}
    return start(lexicon=Lexicon(set(words)), prior=weights, **rules), weights


def scattered_puzzle(seed):
    """Several parts lose words, so the guess with the lowest floor is often not the best."""
    generator = random.Random(seed)
    ends = generator.choices(["aa", "bb", "ab", "ba"], k=30)
    words = sorted({generator.choice("cdefghijklmn") + end for end in ends})
    weights = {word: generator.choice([1, 1, 2, 5]) for word in words}
    probes = ["".join(generator.sample("abcdefghijklmn", 3)) for _ in range(4)]
    return start(lexicon=Lexicon({*words, *probes, "xyz"}), prior=weights, max_guesses=4), weights


@pytest.mark.parametrize("puzzle", [crowded_puzzle, scattered_puzzle])
def test_costly_traps_match_brute_force(low_thresholds, puzzle):
    """Every guess is asked in one search, so that it meets the traps that the others left."""
    before = backend.native().shortcuts_taken()[2]
    for seed in range(30):
        position, weights = puzzle(seed)
        words, rules = position.lexicon.words, position.rules
        lost = brute_force(words, weights, rules, 1, turn=0)
        aim = objective_named(f"within:{rules.max_guesses}", NEVER_LOSE)
        search = open_search(problem_of(position, aim), 1 << 20)
        for beta in range(1, max(lost.values()) + 2):
            for guess, word in enumerate(words):
                found = search.cost(guess, beta, 0, NO_LIMIT, 1)
                assert min(lost[word], beta) <= found <= lost[word]
    assert backend.native().shortcuts_taken()[2] > before


@pytest.mark.parametrize("name", [x for x in backend.available() if x != "python"])
@pytest.mark.parametrize("length", [4, 5, 8, 11])
def test_pairing_near_neighbours_finds_each_parts_lowest_floor(name, length, monkeypatch):
    """There are guesses for several chunks, and most words repeat a letter."""
    monkeypatch.setenv("WORDBITS_ENGINE", name)
    generator, stem = random.Random(length), "abcdabcdabc"[: max(0, length - 5)]
    spelt = (generator.choices("aabbcdefghij", k=length - len(stem)) for _ in range(1500))
    words = sorted({"".join(letters) + stem for letters in spelt})
    position = start(lexicon=Lexicon(words, generator.sample(words, 400)), max_guesses=9)
    problem = problem_of(position, NEVER_LOSE)
    search, candidates = open_search(problem, 1 << 20), problem.candidates
    codes = reference.patterns(problem.letters, problem.letters[candidates])
    backend.native().shortcuts_taken()
    for guess in generator.sample(range(len(words)), 12):
        expected, others = len(candidates), candidates != guess
        for code in set(codes[guess, others]):
            part = codes[guess] == code
            won_soon = reference.first_in_part(codes[:, part]).sum(axis=1)
            won_soon[candidates[part]] += 1
            expected += 3 * part.sum() - won_soon.max()
        assert search.floor(guess) == expected
    assert backend.native().shortcuts_taken()[3]


def test_threads_share_one_limit_on_work(original):
    require_native()
    problem, guess = problem_of(original, NEVER_LOSE), original.lexicon.index("mummy")
    whole = open_search(problem, 1 << 26)
    view_work, cost = whole.work, whole.cost(guess, LOST, 0, NO_LIMIT, 1)
    limit, search = (whole.work - view_work) // 3, open_search(problem, 1 << 26)
    assert search.cost(guess, LOST, 0, limit, 4) is None
    assert limit < search.work - view_work < 1.2 * limit
    assert search.cost(guess, LOST, 0, NO_LIMIT, 4) == cost
