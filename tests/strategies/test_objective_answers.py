"""The published and measured answers under each objective, as the commands give them."""

import pytest
from helpers import require_native

from wordbits import Optimal, bench, review, start, suggest, verify
from wordbits.strategies.openings import SAFE_TREE


@pytest.mark.parametrize(
    ("options", "expected"),
    [
        ("--objective within:2", {"guess": "trace", "wins": 150}),
        ("--objective within:2 --guess crate", {"wins": 148}),
        ("--objective within:2 --guess salet", {"wins": 148}),
        ("--objective within:3", {"guess": "trace", "wins": 1388}),
        ("--objective within:3 --guess slate", {"wins": 1387}),
        ("--objective within:3 --guess reast", {"wins": 1385}),
        ("--objective within:3 --guess adieu", {"wins": 1074}),
        ("--objective worst --guess salet", {"worst": 5}),
        ("--objective worst --guess palet --hard", {"worst": 5}),
        ("--guess parse,clint", {"total": 8325, "guess": "parse,clint"}),
        ("--guess adieu,story", {"total": 8902}),
        ("--strict --guess salet", {"total": 8125}),
        ("--strict --guess crane", {"total": 8160}),
        ("--guess crane", {"total": 7930, "worst": 5}),
    ],
)
def test_on_the_original_lists(cli_json, options, expected):
    require_native()
    proof = cli_json(f"prove --lexicon original {options}")
    assert proof.items() >= (expected | {"proven": True}).items()


@pytest.mark.parametrize("opener", ["adieu", "audio", "crane", "salet"])
def test_hard_mode_loses_after_common_openers(cli_json, opener):
    require_native()
    proof = cli_json(f"prove --hard --guess {opener}")
    assert (proof["feasible"], proof["proven"]) == (False, True)


def test_the_bundled_tree_wins_every_allowed_word():
    verdict = verify(SAFE_TREE, start(prior="uniform"))
    assert (verdict.valid, verdict.answers, verdict.worst) == (True, 14_855, 6)


@pytest.mark.parametrize("prior", ["uniform", "editor"])
def test_hints_for_a_sure_win_keep_their_promise(prior):
    require_native()
    position, strategy = start(prior=prior), Optimal(objective="worst")
    hint = suggest(position, strategy)
    assert (hint.suggestions[0].worst, hint.promise[-8:]) == (6, "guess 6.")
    traps = ["fills", "zills", "jakes", "vests", "gests", "gazes", "foxes", "wight", "cooks"]
    assert bench(position, strategy, targets=traps).losses == 0


def test_the_best_partner(cli, cli_json):
    require_native()
    ranked = cli_json("openers --lexicon original --by exact --with parse --top 1")
    assert (ranked["openers"][0]["word"], ranked["proven"]) == ("parse,clint", True)
    status, out, _ = cli("openers --lexicon original --with parse --top 1")
    assert (status, "PARSE " in out, "Proven" in out) == (0, True, True)


def test_a_review_says_what_each_guess_did_for_the_goal(original):
    position, words = original.after("crane", "10100"), ["batch", "patch", "match", "watch"]
    plain = review(position, words)
    aimed = review(position, words, strategy=Optimal(objective="worst"))
    assert [turn.guesses_lost for turn in aimed.turns] == [t.guesses_lost for t in plain.turns]
    assert aimed.turns[1].by_objective.startswith("After PATCH, a win was sure by guess 5;")
    assert not any(turn.by_objective for turn in plain.turns)


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("prove --objective best", "there is no objective 'best'"),
        ("prove --objective within:0", "K from 1 to 100"),
        ("prove crane:00000 moist:00000 --objective within:2", "2 guesses have been made"),
        ("prove --hard --guess adieu,story", "only the first word can be fixed in hard mode"),
        ("suggest --objective worst --strategy entropy", "is for the optimal strategy"),
        ("suggest --strict crane:00000 crate:00000", "strict mode forbids"),
    ],
)
def test_refusals(cli, line, cause):
    status, _, err = cli(line)
    assert (status, cause in " ".join(err.split())) == (2, True), err
