"""Benches, comparisons, a player's own word, and how hard an answer is."""

import csv
import random
import statistics

import numpy as np
import pytest
from brute_force import brute_force, puzzles
from helpers import require_native
from hypothesis import given
from hypothesis import strategies as st

import wordbits as w
from wordbits.engine.backend import threads

AFTER = "raise:02000 --lexicon original"
ATCH = ["batch", "catch", "hatch", "latch", "match", "patch", "watch"]


@given(puzzles(), st.randoms(use_true_random=True))
def test_a_proven_tree_benches_at_its_proven_mean(puzzle, generator):
    lexicon = puzzle[0].lexicon
    weighed = generator.sample(lexicon.words, 1 + len(lexicon) // 2)  # not the answer list
    for prior in ("answers", "uniform", {word: generator.random() + 0.01 for word in weighed}):
        position = w.start(lexicon=lexicon, prior=prior, hard=puzzle[0].rules.hard)
        if (proof := w.prove(position)).feasible:
            assert w.bench(position, proof.tree).weighted_mean == pytest.approx(proof.mean)


def test_a_bench_leads_with_the_mean_that_the_prior_expects(cli, cli_json, tmp_path):
    (tmp_path / "words").write_text(" ".join(ATCH))
    (tmp_path / "prior").write_text("\n".join(f"{x} {3 ** (6 - i)}" for i, x in enumerate(ATCH)))
    game = ["--answers", tmp_path / "words", "--prior", tmp_path / "prior"]
    result, proof = cli_json("bench", *game), cli_json("prove --max-guesses 7", *game)
    assert (result["mean"], result["weighted_mean"]) == (4, pytest.approx(proof["mean"]))
    assert (result["lost"], result["hardest"][0]) == (["watch"], {"answer": "watch", "guesses": 7})
    _, out, err = cli("bench", *game)
    assert out.index("Weighted by the prior: mean 1.49") < out.index("All alike")
    assert "7 listed answers" in out
    assert "all but rules out" in err


def test_a_row_for_each_game_and_each_day(cli_json, tmp_path):
    out, days = tmp_path / "games.csv", tmp_path / "days"
    total = cli_json(f"bench {AFTER} --out", out)["total"]
    assert sum(int(row["guesses"]) for row in csv.DictReader(out.open())) == total == 252
    days.write_text("2025-01-01 crane\n2025-01-02 kappa\n2025-01-03 crane")
    cli_json("bench --lexicon original --replay", days, "--out", out)
    rows = [(row["day"][-1], row["line"][-5:]) for row in csv.DictReader(out.open())]
    assert rows == [("1", "crane"), ("2", "kappa"), ("3", "crane")]


@pytest.mark.parametrize("says_so", [True, False])
def test_a_random_strategys_error_bar_fits_its_spread(original, says_so, recwarn):
    position, runs = original.after("raise:02000"), []
    for seed in range(20):

        def anything(now, generator=random.Random(seed)):  # noqa: B008
            return generator.choice(now.candidates)

        anything.random = says_so
        with threads(1):  # until it is found out, threads would draw from it in any order
            runs.append(w.bench(position, anything))
    spread = statistics.stdev(run.mean for run in runs)
    assert 1 / 1.5 < spread / statistics.mean(run.standard_error for run in runs) < 1.5
    assert all(run.random and run.opening is None for run in runs)
    assert any("random = True" in str(one.message) for one in recwarn) != says_so


def test_two_openers_side_by_side(cli_json, tmp_path):
    require_native()
    result = cli_json("compare salet crane --lexicon original --time 5 --plot", tmp_path / "p.png")
    first, second = result["entries"]
    assert (first["total"], second["total"], first["difference"]) == (7920, 7930, 0)
    assert second["difference"] == pytest.approx(10 / 2315)
    assert (tmp_path / "p.png").stat().st_size > 5000


def test_the_standard_error_is_of_the_paired_games(original):
    result = w.compare(original.after("raise:02000"), ["entropy", "batch", "entropy"])
    a, b, _ = ([len(line) for line in one.lines.values()] for one in result.benches)
    error = statistics.stdev(np.subtract(b, a).tolist()) / 91**0.5
    assert [one.standard_error for one in result.entries] == [0, pytest.approx(error), 0]
    assert np.ptp(result.widest[0].guesses) == abs(np.subtract(b, a)).max()


@given(puzzles(), st.randoms(use_true_random=True))
def test_my_word_gets_its_true_cost_and_rank(puzzle, generator):
    position, weights = puzzle
    costs = brute_force(position.lexicon.words, weights, position.rules, 100)
    word = generator.choice(sorted(costs))
    (asked,) = w.suggest(position, top=1, guess=word).asked
    cost = asked.expected_guesses + 100 * asked.loss_probability
    assert cost == pytest.approx(costs[word] / sum(weights.values()))
    assert (asked.rank, asked.rank_exact) == (
        1 + sum(x < costs[word] for x in costs.values()),
        True,
    )


@pytest.mark.parametrize("more", ["", "--strategy entropy", "--objective within:3"])
def test_several_words_are_rated(cli_json, more):
    hint = cli_json(f"suggest {AFTER} {more} --guess batch --guess mamma")
    assert [one["word"] for one in hint["asked"]] == ["batch", "mamma"]
    assert 10 < hint["asked"][0]["rank"] < hint["asked"][1]["rank"]


def test_traps_are_hard(cli_json):
    found = {x: cli_json(f"difficulty {x} --lexicon original") for x in ("watch", "foyer", "crane")}
    assert min(found["watch"]["percentile"], found["foyer"]["percentile"]) > 50
    assert found["crane"]["percentile"] < 50
    assert (found["watch"]["family"], found["foyer"]["shape"]) == (ATCH, "-o-er")


def test_a_days_difficulty(cli, cli_json, home, tmp_path):
    (tmp_path / "days").write_text("2025-01-01 watch")
    cli_json("history import", tmp_path / "days")
    assert cli_json("difficulty --date 2025-01-01")["word"] == "watch"
    assert "2025-01-02 is not in the history" in cli("difficulty --date 2025-01-02")[2]


def test_a_refusal_says_what_would_do(cli, cli_json, tmp_path):
    (tmp_path / "words").write_text(" ".join(ATCH))
    _, out, err = cli("prove --max-guesses 3 --answers", tmp_path / "words")
    assert "7 guesses would do" in out
    assert "only the 7 words of --answers could be guessed" in err
    assert cli_json(f"prove {AFTER} --max-guesses 2")["enough"] == 5


def test_several_boards_add_up(cli, cli_json):
    game = "review --boards 2 --lexicon original --strategy entropy crane moist kappa watch"
    result = cli_json(f"{game} --answer kappa --answer watch")
    assert result["par"] + result["guesses_lost"] - result["guesses_gained"] == pytest.approx(4)
    assert (result["solved"], result["proven"]) == (True, False)
    assert "give the 2 answers" in cli(game)[2]


def test_solve_takes_clues(cli_json):
    assert cli_json(f"solve watch {AFTER}")["guesses"][0]["word"] == "cyton"


class Words:
    def rank(self, position, top):
        return position.candidates


@pytest.mark.parametrize("strategy", [lambda p: p.candidates[0].upper(), Words(), Words().rank])
def test_any_clear_strategy_plays(original, strategy):
    position = original.after("raise", [0, 2, 0, 0, 0])
    assert w.suggest(position, strategy, 3).best == "bacon"
    assert w.review(position, ["badly"], strategy=strategy).engine[0].word == "bacon"
    assert w.review(position, "badly", strategy="entropy").answer == "badly"


@pytest.mark.parametrize(
    ("strategy", "cause"),
    [
        (Words, "is a class"),
        (7, "not int"),
        (lambda: "crane", "must take a position"),
        (lambda position: None, "gave None"),
        (lambda position: [], "gave no guess"),
    ],
)
def test_an_unclear_strategy_gets_its_cause(original, strategy, cause):
    with pytest.raises(w.InputError, match=cause):
        w.solve(original, "crane", strategy)
