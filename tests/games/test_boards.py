"""Proofs, openings and reviews of several boards."""

import random
from itertools import product

import pytest
from helpers import require_native

from wordbits import Boards, Lexicon, prove, solve_boards, start
from wordbits.proofs.several import lower_bound

DORDLE = "--game dordle"


def small_game(original, seed, count, answers):
    generator = random.Random(seed)
    guesses = generator.sample(original.legal_guesses, 30)
    lexicon = Lexicon(guesses, generator.sample(original.candidates, answers))
    return Boards.of(start(lexicon=lexicon), count)


@pytest.mark.parametrize(("count", "answers"), [(2, 12), (3, 5), (4, 3)])
def test_a_proofs_total_is_what_the_hints_take_over_every_combination(original, count, answers):
    boards = small_game(original, count, count, answers)
    games = product(boards.first.candidates, repeat=count)
    proof = prove(boards)
    assert proof.proven
    assert proof.total == sum(len(solve_boards(boards, hidden).guesses) for hidden in games)
    assert proof.mean == pytest.approx(proof.total / answers**count)


@pytest.mark.parametrize("seed", range(6))
def test_the_lower_bound_is_just_below_the_optimum(original, seed):
    require_native()
    boards = small_game(original, seed, 2 + seed % 2, 40)
    assert -1e-9 < prove(boards).mean - lower_bound(boards, 60) < 0.5


def test_a_stopped_proof_gives_both_bounds(cli):
    require_native()
    status, out, _ = cli(f"prove crane:00000,00100 {DORDLE} --give-up 1")
    assert (status, "No mean is below" in out, "Proven" in out) == (1, True, False)


def test_a_tree_is_for_one_board(cli, tmp_path):
    line = f"prove crane:00100,22000 sloth:11000,00100 {DORDLE} --tree"
    assert "a tree is for one board" in cli(line, tmp_path / "tree.json")[2]


def test_hints_give_up_a_fraction_of_a_guess_to_keep_within_the_limit(cli_json):
    clues = f"salet:00010,00011 mucky:11000,00002 {DORDLE}"
    free, tight = (cli_json(f"suggest {clues} --max-guesses {n}")["suggestions"] for n in (20, 5))
    rated = cli_json(f"suggest {clues} --max-guesses 5 --guess", free[0]["word"])["asked"][0]
    assert tight[0]["loss_probability"] < rated["loss_probability"]
    assert tight[0]["expected_guesses"] > free[0]["expected_guesses"]


@pytest.mark.parametrize("size", [2, 3])
def test_fixed_openings_are_ranked(cli_json, tmp_path, original, size):
    (words := tmp_path / "words.txt").write_text("\n".join(original.candidates[::12]))
    ranking = cli_json(f"openers --game quordle --words {size} --top 4 --answers", words)
    means = [one["mean"] for one in ranking["openers"]]
    assert (means, ranking["proven"]) == (sorted(means), False)
    openings = {frozenset(one["word"].split(",")) for one in ranking["openers"]}
    assert list(map(len, openings)) == [size] * 4


def test_a_reviews_account_adds_up(cli_json):
    review = cli_json(f"review crane moist pound vivid --answer pound,vivid {DORDLE}")
    assert review["par"] + review["guesses_lost"] - review["guesses_gained"] == pytest.approx(4)
    assert [turn["proven"] for turn in review["turns"]][2:] == [True, True]


def test_a_game_past_its_limit_is_said_to_be_lost(cli):
    line = f"suggest {DORDLE} --max-guesses 2 crane:22222,00100 macaw:02010"
    assert "the game is lost" in cli(line)[1]
    assert "Solved in 3, which is past the limit of 2." in cli(line, "kappa:22222")[1]
