"""Certificates, through the checker, against a brute-force solver that knows only the rules."""

import math

import pytest
from certificates import ORIGINAL, claiming, small_game, truth
from helpers import require_native

from wordbits import InputError, Lexicon, ProofInterrupted, progress, prove, start


@pytest.mark.parametrize("kind", ["start", "opener", "clue"])
@pytest.mark.parametrize("twin", [False, True])
def test_the_checked_bound_equals_brute_force(checker, kind, twin, monkeypatch):
    if twin:
        monkeypatch.setenv("WORDBITS_ENGINE", "python")
    met = set()
    for seed in range(12 if twin else 40):
        position, weights, generator = small_game(seed)
        checker.use(position.lexicon.words, position.candidates)
        opening = []
        if kind == "opener":
            opening = generator.sample(position.lexicon.words, 1 if position.rules.hard else 2)
        elif kind == "clue":
            guess = generator.choice(position.lexicon.words)
            position = max(position.partition(guess).values(), key=lambda x: len(x.candidates))
        memory = 1 if seed % 3 else 1 << 20  # a table that forgets nearly everything
        proof = prove(position, opening or None, memory, certificate=checker.file)
        assert checker.bound() == truth(position, weights, opening) == (proof.total or math.inf)
        met |= {("hard", position.rules.hard), ("even", position.is_even), ("won", proof.feasible)}
    assert len(met) == 6


def test_a_worst_case_is_certified_by_one_guess_fewer(checker):
    for seed in range(12):
        position, weights, _ = small_game(seed)
        checker.use(position.lexicon.words, position.candidates)
        proof = prove(position, objective="worst", certificate=checker.file)
        turns = proof.worst - 1 if proof.feasible else position.guesses_left
        assert checker.bound() == truth(position, weights, left=turns) == math.inf
        assert f" {turns} turns" in checker.said


@pytest.mark.parametrize(
    ("options", "rules", "bound"),
    [
        ("raise:02000", "normal mode, 6 turns, after raise:02000, equal weights.", 252),
        ("raise:02000 --max-guesses 4 --hard", "hard mode, 4 turns", math.inf),
        ("raise:02000 --max-guesses 1", "1 turns", math.inf),
        ("raise:02000 --guess badly --hard", "opening badly.", 276),
    ],
)
def test_a_real_position_is_checked_end_to_end(cli, checker, options, rules, bound):
    require_native()
    status, out, _ = cli(f"prove --lexicon original {options} --certificate", checker.file)
    assert (status, "Wrote the certificate" in out) == (0, True)
    checker.lists = ORIGINAL
    assert (checker.bound(), rules in checker.said) == (bound, True)


def test_measured_sets_change_no_verdict(checker, monkeypatch):
    monkeypatch.setattr("wordbits.proofs.certificate._MEASURED_FROM", 0)
    for seed in range(12):
        position, weights, _ = small_game(seed)
        checker.use(position.lexicon.words, position.candidates)
        prove(position, certificate=checker.file)
        assert checker.bound() == (best := truth(position, weights))
        assert (
            best == math.inf or checker.bound(claiming(checker.file.read_bytes(), best + 1)) is None
        )


@pytest.mark.parametrize(
    "options",
    [
        "--lexicon original --known ...ch",
        "--lang el --length 4 --known καλ.",
        "--lexicon original --prior uniform crane:22000",
    ],
)
def test_the_lists_beside_a_certificate_are_those_that_it_needs(cli, checker, options):
    status, _, err = cli(f"prove {options} --with-lists --certificate", checker.file)
    checker.lists = [f"{checker.file}.{name}.txt" for name in ("guesses", "answers")]
    assert (status, "./check" in err, checker.bound() is not None) == (0, True, True)


def test_no_output_takes_the_place_of_an_input_or_of_another(cli, tmp_path):
    (words := tmp_path / "words.txt").write_text("bat\ncat\n")
    for outputs in (
        ["--certificate", words],
        ["--tree", tmp_path / ".." / tmp_path.name / "words.txt"],
        ["--tree", tmp_path / "t", "--certificate", f"{tmp_path}/./t"],
    ):
        status, _, err = cli("prove --answers", words, *outputs)
        assert (status, "named twice" in " ".join(err.split())) == (2, True)
    assert (words.read_text(), list(tmp_path.iterdir())) == ("bat\ncat\n", [words])


def test_the_proof_stands_if_its_certificate_cannot_be_written(cli):
    status, out, err = cli("prove --lexicon original crane:22000 --certificate /dev/full")
    assert (status, "Proven" in out, "No space left" in err) == (1, True, True)


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ("--strict", "strict mode"),
        ("--pool candidates", "the pool candidates"),
        ("--objective within:3", "within:3"),
        ("--prior frequency", "not whole numbers"),
        ("--boards 2", "for one board"),
        ("--game absurdle", "'solve' proves"),
        ("--length 11", "more than 10 letters"),
    ],
)
def test_what_is_not_covered_is_refused_before_the_search(
    cli, tmp_path, monkeypatch, options, cause
):
    monkeypatch.setattr("wordbits.proofs.prove.settle", None)
    status, _, err = cli(f"prove {options} --certificate", tmp_path / "c")
    assert (status, cause in err, list(tmp_path.iterdir())) == (2, True, [])


def test_letters_of_several_code_points_are_refused(tmp_path):
    with pytest.raises(InputError, match="several code points"):
        prove(start(lexicon=Lexicon(["aq\u0301b", "bq\u0301a"])), certificate=tmp_path / "c")


def test_a_stopped_proof_leaves_the_old_file_and_says_so(cli, tmp_path):
    (file := tmp_path / "c").write_text("old")
    status, _, err = cli("prove --lexicon original --give-up 0.01 --certificate", file)
    assert (status, "no certificate was written" in err, file.read_text()) == (1, True, "old")


def test_the_proof_stands_if_its_certificate_is_interrupted(tmp_path):
    def interrupt(task, done, total):
        if "certificate" in task:
            raise KeyboardInterrupt

    with progress.listening(interrupt), pytest.raises(ProofInterrupted) as caught:
        prove(start("crane:22000", lexicon="original"), certificate=tmp_path / "c")
    assert (caught.value.proof.proven, caught.value.proof.certificate) == (True, None)
    assert not list(tmp_path.iterdir())
