"""A proof that is stopped still gives a tree, a bound and the gap."""

import math
from itertools import count

import pytest
from brute_force import brute_force, puzzles
from hypothesis import given, settings
from hypothesis import strategies as st

from wordbits import InputError, Lexicon, prove, start, threads, verify
from wordbits.search.root import Root


@settings(max_examples=40)
@given(puzzles(), st.sampled_from(["mean", "worst", "within:2"]), st.integers(0, 12), st.booleans())
def test_wherever_it_stops_its_figures_are_real_and_its_bounds_sound(
    engine, tmp_path_factory, puzzle, goal, tries, fixed
):
    position, weights = puzzle
    guess = position.candidates[0] if fixed else None
    best, calls, attempt = prove(position, guess, objective=goal), count(), Root._try
    with pytest.MonkeyPatch.context() as patch, threads(1):
        patch.setattr(Root, "_try", lambda *given: next(calls) < tries and attempt(*given))
        proof = prove(position, guess, objective=goal)
    if proof.proven:
        assert proof.feasible == best.feasible
        figure = {"mean": "total", "worst": "worst", "within:2": "win_probability"}[goal]
        assert getattr(proof, figure) == getattr(best, figure)
        return
    assert proof.total == sum(weights[word] * len(line) for word, line in proof.lines.items())
    assert (proof.gap is None) == (proof.feasible is None)
    if goal == "mean" and proof.feasible:
        assert proof.total - proof.gap == proof.lower_bound <= best.total <= proof.total
    if goal != "within:2":
        proof.tree.save(file := tmp_path_factory.getbasetemp() / "stopped.json")
        assert verify(file, position).valid == (proof.feasible is True)
    costs = brute_force(position.lexicon.words, weights, position.rules, math.inf)
    assert proof.lower_bound <= (costs[guess] if fixed else min(costs.values()))
    if goal == "worst":
        assert proof.least_worst <= (best.worst or math.inf)
    if goal == "within:2":
        assert proof.win_probability <= best.win_probability <= proof.most_win_probability + 1e-12


def test_the_tree_so_far_is_written_and_the_gap_is_shown(cli, cli_json, tmp_path):
    status, out, _ = cli("prove --lexicon original --give-up 0.001 --tree", tmp_path / "t.json")
    total = cli_json("verify --lexicon original", tmp_path / "t.json")["total"]
    assert (status, f"total {total}" in out) == (1, True)
    assert f"No total is below 6794 (mean 2.9348), so the gap is {total - 6794} guesses" in out


def test_a_quick_strategy_that_loses_games_says_so(cli):
    status, out, _ = cli("prove --lexicon original --hard --give-up 0.001")
    assert (status, "No strategy that wins every game" in out, "gap" in out) == (1, True, False)
    assert "by passing the limit of 6 guesses" in out


@pytest.mark.parametrize("goal", ["mean", "worst"])
def test_a_bound_after_a_fixed_opener_is_not_said_of_every_strategy(cli, goal):
    out = cli(f"prove --lexicon original --guess fuzzy --give-up 1e-6 --objective {goal}")[1]
    assert ("play so far after FUZZY" in out, "After FUZZY, no " in out) == (True, True)


def test_a_quick_strategy_that_meets_the_bound_is_proven():
    proof = prove(start("crane:22200", lexicon="original"), give_up=1e-9)
    assert (proof.proven, proof.total) == (True, prove(proof.position).total)


@pytest.mark.parametrize("goal", ["mean", "worst", "within:5"])
@pytest.mark.parametrize("guess", [None, "adieu"])
def test_no_step_goes_on_searching_once_time_is_up(goal, guess):
    """The only nodes are those of the quick strategy's tree."""
    with threads(1):
        proof = prove(start(prior="answers"), guess, give_up=1e-6, objective=goal)
    assert (proof.proven, len(proof.lines), proof.nodes < 4000) == (False, 3158, True)


def test_the_limit_on_a_position_follows_the_memory(monkeypatch):
    monkeypatch.setattr("wordbits.search.problems.MOST_CELLS", 10)
    position = start(lexicon=Lexicon(["bat", "cat", "hat", "mat"]))
    with pytest.raises(InputError, match="has 16; allow it 1 MB of memory"):
        prove(position, memory=15)
    assert prove(position, memory=16).total == 10


@pytest.mark.parametrize(("length", "total"), [(5, 374), (6, 544)])
def test_the_small_nerdles(cli_json, length, total):
    assert cli_json(f"prove --game nerdle --length {length}")["total"] == total


def test_a_stopped_proof_of_wins_says_that_it_has_no_bound(cli):
    out = cli("prove --lexicon original --objective within:4 --give-up 0.001")[1]
    assert "There is no bound yet" in out


def test_a_tree_that_loses_games_after_a_clue_says_so(cli, tmp_path):
    asked = "prove --lexicon original fuzzy:00000 --objective within:3 --max-guesses 4 --tree"
    out = cli(asked, tmp_path / "t.json")[1]
    position = start("fuzzy:00000", lexicon="original", max_guesses=4)
    lengths = [len(line) for line in prove(position, objective="within:3").lines.values()]
    lost = sum(length > 3 for length in lengths)
    assert f"the longest game takes {1 + max(lengths)}." in out
    assert f"It loses {lost} games" in out
    assert f"loses {lost} games" in verify(tmp_path / "t.json").remarks[0]
