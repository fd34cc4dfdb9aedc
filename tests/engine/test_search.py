"""The search against a brute-force solver that knows only the rules."""

import math
import random

import pytest
from brute_force import brute_force, puzzles
from helpers import require_native, word_lists
from hypothesis import given, settings
from hypothesis import strategies as st

from wordbits import Lexicon, openers, prove, start, suggest, threads
from wordbits.engine import backend
from wordbits.engine.problem import LOST, NO_LIMIT
from wordbits.engine.search import open_search
from wordbits.engine.workers import spread
from wordbits.search.objective import FEWEST_GUESSES, NEVER_LOSE
from wordbits.search.problems import problem_of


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
    costs = brute_force(position.lexicon.words, weights, position.rules, FEWEST_GUESSES.penalty)
    hint = suggest(position, top=3)
    assert hint.proven
    assert costs[hint.best] == min(costs.values())
    for row in hint.suggestions:
        cost = row.expected_guesses + FEWEST_GUESSES.penalty * row.loss_probability
        assert row.exact
        assert cost == pytest.approx(costs[row.word] / sum(weights.values()))


@given(puzzles(), st.randoms(use_true_random=True))
def test_the_familiar_pool_matches_brute_force(engine, puzzle, generator):
    words, rules = puzzle[0].lexicon.words, puzzle[0].rules
    known, weights = generator.sample(words, 1 + len(words) // 3), puzzle[1]
    limits = {"hard": rules.hard, "max_guesses": rules.max_guesses, "pool": "familiar"}
    position = start(lexicon=Lexicon(words, known), prior=weights, **limits)
    costs = brute_force(words, weights, position.rules, math.inf, familiar=known)
    assert (prove(position).total or math.inf) == min(costs.values())
    costs = brute_force(words, weights, position.rules, FEWEST_GUESSES.penalty, familiar=known)
    assert costs[suggest(position).best] == min(costs.values())


def real_puzzle(seed):
    """Too large for brute force, and large enough for label sets and teams."""
    generator = random.Random(seed)
    words = start("until:00000", prior="uniform").candidates
    guesses = generator.sample(words, 700)
    scale = [1] if seed % 2 else [1, 5, 300]
    weights = {word: generator.choice(scale) for word in guesses[: generator.randint(30, 70)]}
    return start(lexicon=Lexicon(guesses), prior=weights, hard=seed % 4 > 1, max_guesses=4)


@pytest.mark.parametrize("seed", range(8))
def test_native_engines_match_the_twin_on_real_words(seed, monkeypatch):
    require_native()
    problem, results = (
        problem_of(real_puzzle(seed), FEWEST_GUESSES if seed < 4 else NEVER_LOSE),
        set(),
    )
    for name in backend.available():
        monkeypatch.setenv("WORDBITS_ENGINE", name)
        for thread_count in (1,) if name == "python" else (1, 2):
            search = open_search(problem, 1 << 20)
            guesses = problem.pool[:2].tolist()
            results.add(tuple(search.cost(g, LOST, 0, NO_LIMIT, thread_count) for g in guesses))
    assert len(results) == 1


@settings(max_examples=25)
@given(word_lists((5, 8), (2, 700), ("abcde", "abcdefghijklmnop")), st.booleans())
def test_floors_match_the_twin(engine, words, weighted):
    prior = {word: 1 + weighted * (i % 7) for i, word in enumerate(words)}
    problem = problem_of(start(lexicon=Lexicon(words), prior=prior), NEVER_LOSE)
    found = dict(zip(*open_search(problem, 1 << 20).contenders(), strict=True))
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("WORDBITS_ENGINE", "python")
        expected = dict(zip(*open_search(problem, 1 << 20).contenders(), strict=True))
    assert found == expected


def long_puzzle(seed):
    """Some guesses have more than 255 parts, and some families are split by few guesses."""
    generator, length = random.Random(seed), 7 + seed % 3
    words = ["".join(generator.choices("abcdefghijkl", k=length)) for _ in range(500)]
    families = [chr(0x4E00 + i) + words[i // 4][1:] for i in range(24)]
    # The lightest parts are those that go without a label.
    prior = {word: generator.randint(9, 20) for word in words[6:]} | dict.fromkeys(families, 1)
    position = start(lexicon=Lexicon(prior), prior=prior, hard=seed % 3 == 0, max_guesses=3)
    assert max(len(position.partition(word)) for word in words[6:30]) > 255
    return position


@pytest.mark.parametrize("seed", range(6))
def test_long_words_with_more_parts_than_labels_match_the_twin(seed, monkeypatch):
    require_native()
    problem, costs = problem_of(long_puzzle(seed), FEWEST_GUESSES), {}
    for name in backend.available():
        monkeypatch.setenv("WORDBITS_ENGINE", name)
        search = open_search(problem, 1 << 24)
        guesses, floors = search.contenders()
        guesses = guesses[: 1 if name == "python" else 60]
        narrow = [search.cost(guess, LOST, 1, NO_LIMIT, 1) for guess in guesses]
        costs[name] = search.cost(guesses[0], LOST, 0, NO_LIMIT, 1)
        assert costs[name] <= narrow[0]
        assert all(floor <= cost < LOST for floor, cost in zip(floors, narrow, strict=False))
    assert len(set(costs.values())) == 1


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
    problem = problem_of(start(lexicon=lexicon, prior=prior, hard=hard), NEVER_LOSE)
    seasoned = open_search(problem, 1)
    list(spread(seasoned.floor, range(2000)))
    for guess in lexicon.indices(probes).tolist():
        assert seasoned.floor(guess) == open_search(problem, 1).floor(guess)


@pytest.mark.parametrize("name", backend.available()[:-1])
def test_the_node_count_is_the_searchs_fingerprint(name, original, monkeypatch):
    monkeypatch.setenv("WORDBITS_ENGINE", name)
    with threads(1):
        assert prove(original, "crane").nodes == 13120
