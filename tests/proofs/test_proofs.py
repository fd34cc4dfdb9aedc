import json
import signal
import subprocess
import sys

import pytest
from helpers import require_native, terminal_env

from wordbits import (
    ProofInterrupted,
    WordbitsError,
    bench,
    openers,
    progress,
    prove,
    start,
    suggest,
    threads,
)
from wordbits.engine import backend
from wordbits.search.objective import FEWEST_GUESSES
from wordbits.search.root import Root
from wordbits.search.rounds import WORK, spend_work
from wordbits.strategies.optimal import Optimal


@pytest.fixture(autouse=True)
def _native():
    require_native()


ORIGINAL = {"salet": 7920, "reast": 7923, "crate": 7926, "trace": 7926}
ORIGINAL |= {"slate": 7928, "crane": 7930, "soare": 7997, "raise": 8014}


@pytest.mark.parametrize(
    ("lexicon", "rules", "totals"),
    [
        ("original", {}, ORIGINAL),
        ("original", {"hard": True}, {"salet": 8122, "least": 8127, "reast": 8134, "crane": 8155}),
        ("original", {"max_guesses": 5}, {"salet": 7920}),
        ("original", {"max_guesses": 5, "hard": True}, {"palet": 8206, "salet": None}),
        ("original", {"max_guesses": 4}, {"salet": None}),
        ("nyt", {}, {"tarse": 11219, "salet": 11235, "caret": 11252}),
        ("nyt", {"hard": True}, {"tarse": 11627, "plast": 11653}),
    ],
)
def test_published_totals(lexicon, rules, totals):
    position = start(lexicon=lexicon, prior="answers", **rules)
    assert {word: prove(position, word).total for word in totals} == totals


@pytest.mark.parametrize(("hard", "total"), [(False, 252), (True, 276)])
def test_a_position_in_mid_game(hard, total):
    proof = prove(start("raise:02000", lexicon="original", hard=hard))
    assert (proof.proven, proof.total, proof.mean) == (True, total, total / 91)


def test_a_full_table_costs_only_time(original):
    roomy, cramped = prove(original, "crane"), prove(original, "crane", memory=4096)
    assert roomy.total == cramped.total == 7930
    assert cramped.nodes > roomy.nodes


@pytest.mark.parametrize(("hard", "total"), [(False, 7920), (True, 8122)])
def test_the_default_strategy_plays_perfectly(hard, total):
    assert bench(start(lexicon="original", hard=hard)).total == total


def test_a_budget_gives_the_same_answer_on_every_engine_and_thread_count(monkeypatch):
    position, hints = start("mummy:00000", prior="answers"), set()
    for name, count in zip(backend.available()[:-1], (2, 1, 3), strict=False):
        monkeypatch.setenv("WORDBITS_ENGINE", name)
        with threads(count):
            hints.add(suggest(position))
    (hint,) = hints
    assert not hint.proven


def test_the_budget_holds_where_thousands_of_guesses_are_each_refuted_at_once():
    spend_work(
        root := Root(start("mummy:00000", lexicon="original"), FEWEST_GUESSES, 1 << 28), WORK
    )
    assert root.search.work < 1.2 * WORK


def test_more_time_can_finish_a_proof(monkeypatch):
    monkeypatch.setattr("wordbits.search.rounds.WORK", 20_000_000)
    position = start("adieu:10000", lexicon="original")
    assert not suggest(position, Optimal(), top=1).proven
    hint = suggest(position, Optimal(seconds=600), top=1)
    assert (hint.proven, hint.suggestions[0].expected_guesses) == (True, prove(position).mean)


@pytest.mark.parametrize("count", [1, 2])
def test_an_interrupted_proof_keeps_sound_bounds(original, count):
    def interrupt(task, done, total):
        if done:
            raise KeyboardInterrupt

    with threads(count), progress.listening(interrupt), pytest.raises(ProofInterrupted) as caught:
        prove(original)
    proof = caught.value.proof
    assert not proof.proven
    assert proof.lower_bound <= 7920 <= proof.total == sum(map(len, proof.lines.values()))


def test_ctrl_c_prints_the_best_line_so_far():
    # The child says when the search is under way, so that the signal cannot come too early.
    script = """if True:
        import sys
        from wordbits.cli import main, progress_bar
        sys.stderr.isatty = lambda: True
        progress_bar._Bar.__call__ = lambda _, task, done, total: done and print(file=sys.stderr)
        sys.exit(main.main(["prove", "--json"]))
    """
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    with subprocess.Popen([sys.executable, "-c", script], env=terminal_env(), **pipes) as child:
        child.stderr.readline()
        child.send_signal(signal.SIGINT)
        proof = json.loads(child.communicate(timeout=60)[0])
    assert (child.returncode, proof["proven"], proof["line"][0]) == (130, False, proof["guess"])
    assert proof["lower_bound"] <= 11219 <= proof["total"]


@pytest.mark.parametrize("guess", [None, "cyton"])
def test_a_search_that_did_not_finish_proves_nothing(guess, monkeypatch):
    position, attempt = start("raise:02000", lexicon="original"), Root._try

    def only_narrow(root, guess, beta, width, *rest):
        return width != 0 and attempt(root, guess, beta, width, *rest)

    monkeypatch.setattr(Root, "_try", only_narrow)
    proof = prove(position, guess)
    assert (proof.proven, proof.feasible) == (False, True)
    assert proof.lower_bound <= 252 <= proof.total
    with pytest.raises(WordbitsError, match="before the ranking was proven"):
        openers(position, "exact")


def test_a_total_under_rounded_weights_is_the_mean_times_the_candidates(cli, cli_json):
    line, count = "crane:22000 --prior frequency", len(start("crane:22000").candidates)
    proof = cli_json(f"prove {line}")
    assert proof["total"] == proof["lower_bound"] == pytest.approx(proof["mean"] * count)
    text = cli(f"prove {line}")[1]
    assert (f"mean {proof['mean']:.4f}" in text, "total" in text) == (True, False)
    (best,) = openers(start("crane:22000", prior="frequency"), "exact", top=1).openers
    assert best.score == pytest.approx(proof["total"])


def test_a_proof_that_gives_up_is_not_proven():
    assert not prove(start(lexicon="original"), give_up=0.01).proven
