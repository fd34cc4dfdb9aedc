"""The published and independently measured figures for the `original` lexicon."""

import math

import numpy as np
import pytest

from wordbits import bench, explain, openers, solve, start
from wordbits.strategies.cost_curve import guesses_needed


def to_three_decimals(value):
    return pytest.approx(value, abs=0.0005)


@pytest.fixture(scope="module")
def uniform():
    return start(lexicon="original", prior="uniform")


@pytest.mark.parametrize(
    ("word", "bits", "grey"), [("weary", 4.9021, 0.142), ("slate", 5.8712, 0.067)]
)
def test_bits_and_the_chance_of_all_grey(uniform, word, bits, grey):
    result = explain(uniform, word)
    assert result.bits == to_three_decimals(bits)
    chances = {part.pattern: part.probability for part in result.patterns}
    assert chances["00000"] == to_three_decimals(grey)


def test_words_left_after_weary(uniform):
    assert len(uniform.after("weary:20100").candidates) == 58


@pytest.mark.parametrize(
    ("prior", "by", "best"),
    [
        ("uniform", "entropy", {"tares": 6.1941, "lares": 6.1499}),
        ("answers", "entropy", {"soare": 5.8860, "roate": 5.8828, "raise": 5.8779}),
        ("answers", "two-step", {"slane": 10.0360, "slate": 10.0336, "salet": 10.0166}),
    ],
)
def test_best_openers(prior, by, best):
    rows = openers(start(lexicon="original", prior=prior), by, top=len(best)).openers
    assert [row.word for row in rows] == list(best)
    assert [row.score for row in rows] == to_three_decimals(list(best.values()))


def test_one_guess_cannot_give_all_the_bits(original):
    assert original.bits_left == to_three_decimals(11.1768)
    assert openers(original).openers[0].score < math.log2(243)


def test_unlikely_words_add_little_uncertainty(original):
    weights = dict(zip(original.candidates, [0.001] * 12 + [0.247] * 4, strict=False))
    assert start(lexicon="original", prior=weights).bits_left == to_three_decimals(2.113)


def test_the_classic_bot():
    position = start(lexicon="original", pool="candidates")
    game = solve(position, "kappa", "entropy")
    steps = [(step.word, step.candidates) for step in game.guesses]
    assert steps == [("raise", 91), ("tangy", 11), ("macaw", 1), ("kappa", 1)]
    result = bench(position, "entropy")
    assert (result.mean, result.losses) == (to_three_decimals(3.599), 11)


@pytest.mark.parametrize(
    ("strategy", "prior", "opener", "first", "most"),
    [
        ("entropy", "answers", None, "soare", 3.4635 + 0.015),
        ("entropy", "uniform", None, "tares", 4.120 + 0.015),
        ("expected", "frequency", "tares", "tares", 3.616 + 0.015),
        ("expected", "frequency", "crane", "crane", 3.607 + 0.015),
        ("expected", "answers", "crane", "crane", 3.438 + 0.015),
        ("expected", "answers", "salet", "salet", 3.433 + 0.015),
        ("lookahead", "answers", "crane", "crane", 3.435),
    ],
)
def test_each_bots_mean(strategy, prior, opener, first, most):
    position = start(lexicon="original", prior=prior)
    result = bench(position, strategy, opener, position.lexicon.answers)
    assert (result.games, result.lines["kappa"][0]) == (2315, first)
    assert 7920 / 2315 <= result.mean <= most


def test_the_cost_curve():
    none, one = guesses_needed(np.array([0.0, 1.0]))
    assert none == 1
    assert 1.4 < one < 1.6
