"""Each objective, fixed openings and ties against brute force, under every rule."""

import math
import random
from dataclasses import replace

import pytest
from brute_force import brute_force, puzzles
from helpers import require_native
from hypothesis import given, settings
from hypothesis import strategies as st

from wordbits import Lexicon, Optimal, bench, openers, opening_pairs, prove, start, threads
from wordbits.engine import backend
from wordbits.game.rules import Rules

quick = settings(max_examples=40)


@pytest.fixture(scope="module", params=dict.fromkeys([backend.available()[0], "python"]))
def engine(request):
    """The native engines differ only in their kernels, which test_search.py tries in turn."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("WORDBITS_ENGINE", request.param)
        yield


def losses(position, weights, left, before=()):
    words, rules = position.lexicon.words, position.rules
    return brute_force(words, weights, rules, 1, left, turn=0, before=before)


def worst_cases(position, weights, before=()):
    limits = range(position.rules.max_guesses, 0, -1)
    lost = {limit: losses(position, weights, limit, before) for limit in limits}
    return {guess: limit for limit in limits for guess in lost[limit] if not lost[limit][guess]}


def weight_won(lines, weights, within):
    return sum(weights[word] for word, line in lines.items() if len(line) <= within)


@quick
@given(puzzles(), st.sampled_from([1, 1 << 20]))
def test_the_worst_case(engine, puzzle, memory):
    position, weights = puzzle
    worst = worst_cases(position, weights)
    proof = prove(position, objective="worst", memory=memory)
    assert (proof.proven, proof.worst) == (True, min(worst.values(), default=None))
    top = openers(position, "exact", objective="worst", top=4, memory=memory).openers
    assert [row.score for row in top] == [worst[row.word] for row in top]
    assert [row.score for row in top] == sorted(worst.values())[:4]
    if worst:
        assert bench(position, Optimal(objective="worst")).worst == proof.worst


@quick
@given(puzzles(), st.integers(1, 4), st.sampled_from([1, 1 << 20]))
def test_wins_within(engine, puzzle, within, memory):
    position, weights = puzzle
    turns, whole = min(within, position.rules.max_guesses), sum(weights.values())
    won = {guess: whole - lost for guess, lost in losses(position, weights, turns).items()}
    objective = f"within:{within}"
    for guess in (None, min(won)):
        proof = prove(position, guess, objective=objective, memory=memory)
        most = won[guess] if guess else max(won.values())
        assert proof.proven
        assert weight_won(proof.lines, weights, turns) == most
        assert proof.win_probability == pytest.approx(most / whole)
    top = openers(position, "exact", objective=objective, top=3, memory=memory).openers
    assert [row.score for row in top] == sorted(won.values(), reverse=True)[:3]
    played = bench(position, Optimal(objective=objective)).lines
    assert weight_won(played, weights, turns) == max(won.values())


def with_free_guesses(position):
    return replace(position, rules=Rules(limit=max(3, position.rules.max_guesses)))


@settings(max_examples=20)
@given(puzzles(), st.randoms(use_true_random=True))
def test_fixed_openings(engine, puzzle, generator):
    position, weights = with_free_guesses(puzzle[0]), puzzle[1]
    words = position.lexicon.words
    *before, last = opening = generator.choices(words, k=generator.randint(2, 3))
    totals = brute_force(words, weights, position.rules, math.inf, before=before)
    assert (prove(position, opening).total or math.inf) == totals[last]
    worst = worst_cases(position, weights, before).get(last)
    assert prove(position, opening, objective="worst").worst == worst
    lines = prove(position, opening, objective="within:3").lines
    lost = losses(position, weights, 3, before)[last]
    assert weight_won(lines, weights, 3) == sum(weights.values()) - lost


@settings(max_examples=12)
@given(puzzles().filter(lambda puzzle: len(puzzle[0].lexicon) < 15))
def test_the_best_pairs(engine, puzzle):
    position, weights = with_free_guesses(puzzle[0]), puzzle[1]
    words = position.lexicon.words
    totals = {a: brute_force(words, weights, position.rules, math.inf, before=[a]) for a in words}

    def best(costs):
        return sorted(cost for cost in costs if cost < math.inf)[:3]

    found = opening_pairs(position, "exact", top=3, exhaustive=True)
    either_order = (min(totals[a][b], totals[b][a]) for a in words for b in words if a < b)
    assert found.proven
    assert [row.score for row in found.openers] == best(either_order)
    for row in found.openers:
        first, second = row.word.split(",")
        assert row.score == totals[first][second]
    partners = opening_pairs(position, "exact", partner=words[0], top=3).openers
    assert [row.score for row in partners] == best(totals[words[0]][b] for b in words[1:])


@quick
@given(puzzles())
def test_a_tie_goes_to_the_shorter_worst_case(engine, puzzle):
    position, weights = puzzle
    proof = prove(position)
    if proof.feasible and proof.worst > 1:
        words, rules = position.lexicon.words, position.rules
        shorter = brute_force(words, weights, rules, math.inf, proof.worst - 1)
        assert min(shorter.values()) > proof.total


def crowded_puzzle(seed):
    """Real families, which make traps, with few guesses to split them."""
    generator = random.Random(seed)
    clue = generator.choice(["fills:00222", "share:00202", "eater:00022", "makes:02002"])
    family = start(clue, prior="uniform").candidates
    answers = generator.sample(family, min(len(family), generator.randint(13, 19)))
    guesses = {*answers, *generator.sample(start().lexicon.words, generator.choice([4, 14]))}
    weights = {word: generator.choice([1, 1 + seed % 2 * 6]) for word in answers}
    mode = [{}, {"hard": True}, {"strict": True}][seed % 3]
    return start(lexicon=Lexicon(guesses), prior=weights, max_guesses=4 + seed % 4 // 2, **mode)


@pytest.mark.parametrize("seed", range(12))
def test_traps_and_families_change_no_answer(seed, monkeypatch):
    """The twin has neither."""
    require_native()
    position, answers = crowded_puzzle(seed), []
    for name in (backend.available()[0], "python"):
        monkeypatch.setenv("WORDBITS_ENGINE", name)
        by_mean, by_worst = prove(position), prove(position, objective="worst")
        within = prove(position, objective="within:3")
        answers.append((by_mean.total, by_mean.worst, by_worst.worst, within.win_probability))
    assert answers[0] == answers[1]


@pytest.mark.parametrize("objective", ["mean", "worst", "within:4"])
def test_the_tree_is_the_same_on_any_threads_and_table(objective):
    require_native()
    position, trees = start("raise:00000", lexicon="original"), []
    for count, memory in [(1, 1 << 26), (2, 1 << 26), (5, 1 << 14)]:
        with threads(count):
            trees.append(prove(position, objective=objective, memory=memory).lines)
    assert trees[0] == trees[1] == trees[2]
