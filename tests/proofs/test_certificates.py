"""Certificates, through the checker, against a brute-force solver that knows only the rules."""

import math
import random
import shutil
import subprocess
from itertools import combinations
from pathlib import Path

import pytest
from brute_force import brute_force
from helpers import require, require_native

from wordbits import InputError, Lexicon, ProofInterrupted, pattern_of, progress, prove, start
from wordbits.engine.steps import Step, step, subset_step
from wordbits.formats.certificates import MOST_MEASURES, header
from wordbits.words.lexicon import DATA

SOURCE = Path(__file__).parents[2] / "checker/check.cpp"
ORIGINAL = (DATA / "original-guesses.txt", DATA / "original-answers.txt")


@pytest.fixture(scope="session")
def program(shared_cache):
    """Under the sanitizers, which end it with a status of their own."""
    from filelock import FileLock

    require(shutil.which("g++"), "g++")
    path = shared_cache / "check"
    flags = "-O1 -std=c++20 -Wall -Wextra -Werror -D_GLIBCXX_ASSERTIONS"
    flags += " -fsanitize=address,undefined -fno-sanitize-recover=all"
    with FileLock(shared_cache / "check.lock"):
        if not path.exists():
            subprocess.run(["g++", *flags.split(), "-o", path, SOURCE], check=True)
    return path


class Checker:
    def __init__(self, program, folder):
        self.program, self.folder, self.file = program, folder, folder / "proof.cert"
        self.lists = (folder / "guesses.txt", folder / "answers.txt")

    def use(self, guesses, answers):
        for path, words in zip(self.lists, (guesses, answers), strict=True):
            path.write_text("\n".join(words), encoding="utf-8")

    def bound(self, content=None):
        """None if the certificate is refused; then `said` has the reason."""
        if content is not None:
            self.file.write_bytes(content)
        options = "exitcode=70:detect_leaks=0:max_allocation_size_mb=200"
        done = subprocess.run(
            [self.program, *self.lists, self.file],
            capture_output=True,
            env={"ASAN_OPTIONS": options, "UBSAN_OPTIONS": options},
        )
        self.said = (done.stdout + done.stderr).decode(errors="replace")
        if done.returncode == 0:
            return float(self.said.split()[-1])
        assert (done.returncode, done.stdout, self.said[:9]) == (1, b"", "Refused: "), self.said
        return None


@pytest.fixture
def checker(program, tmp_path):
    return Checker(program, tmp_path)


def small_game(seed):
    """Few of its guesses tell much, so that most bounds need claims on several levels."""
    generator = random.Random(seed)
    firsts, others = generator.choice([("abcdefghi", "abc"), ("añжxyz", "añж"), ("abcd", "abcd")])
    ends = ["".join(generator.choices(others, k=2 + seed % 2)) for _ in range(5)]
    words = sorted({generator.choice(firsts) + generator.choice(ends) for _ in range(32)})
    answers = sorted(generator.sample(words, min(len(words), 15)))
    scale = generator.choice([[1], [1, 2, 3], [1, 5, 300]])
    weights = {word: generator.choice(scale) for word in answers} | {answers[0]: 1}
    rules = {"hard": generator.random() < 0.5, "max_guesses": generator.choice([2, 3, 4, 4, 5, 9])}
    return start(lexicon=Lexicon(words, answers), prior=weights, **rules), weights, generator


def truth(position, weights, opening=(), left=None):
    """By brute force."""
    weights = {word: weights[word] for word in position.candidates}
    if len(set(weights.values())) == 1:
        weights = dict.fromkeys(weights, 1)
    left = position.guesses_left if left is None else left
    if not left:
        return math.inf
    words, rules = position.legal_guesses, position.rules
    costs = brute_force(words, weights, rules, math.inf, left, before=opening[:-1])
    return costs[opening[-1]] if opening else min(costs.values())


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


def claiming(content, bound):
    before, _, after = content.partition(b"\nbound ")
    return before + b"\nbound %d\n" % bound + after.partition(b"\n")[2]


def deep_games(checker, count):
    """Those that can be won, and whose certificates have many steps."""
    found = 0
    for seed in range(1000):
        position, weights, generator = small_game(seed)
        checker.use(position.lexicon.words, position.candidates)
        proof = prove(position, certificate=checker.file)
        head, mark, steps = checker.file.read_bytes().partition(
            b"\nbound %d\n" % (proof.total or 0)
        )
        if len(steps) > 30:
            yield position, weights, generator, head + mark, steps
            if (found := found + 1) == count:
                return
    pytest.fail("too few games need steps")


def test_one_guess_more_is_refused_and_so_is_a_file_cut_short(checker):
    for position, weights, generator, head, steps in deep_games(checker, 6):
        best = truth(position, weights)
        assert checker.bound(claiming(head + steps, best + 1)) is None
        assert "does not follow" in checker.said
        assert checker.bound(claiming(head + steps, best - 1)) == best - 1
        assert checker.bound(head) is None
        for end in generator.sample(range(len(head + steps)), 8):
            assert checker.bound((head + steps)[:end]) in (None, best)


def test_no_changed_step_proves_too_much(checker):
    """Each file claims one more than is true, so any verdict would be a wrong one."""
    reasons = set()
    for position, weights, generator, head, steps in deep_games(checker, 6):
        false_head = claiming(head, truth(position, weights) + 1)
        for _ in range(25):
            changed = bytearray(steps)
            for at in generator.sample(range(len(steps)), generator.choice([1, 1, 4])):
                changed[at] = generator.choice(
                    [(changed[at] + len(Step)) % 256, generator.randrange(256)]
                )
            assert checker.bound(false_head + changed) is None
            reasons.add(checker.said)
    assert len(reasons) >= 5, reasons


def test_a_false_claim_is_refused_at_every_kind_of_position(checker):
    """Parts and subsets of every size, with few turns left and many."""
    accepted = 0
    for seed in range(40):
        position, weights, generator = small_game(seed)
        words = position.lexicon.words
        order = sorted(position.candidates, key=lambda word: -weights[word])
        checker.use(words, order)
        prove(position, certificate=checker.file)
        guess, answer = generator.sample(order, 2)
        part = position.after(guess, pattern_of(guess, answer))
        inside = [word for word in order if word in part.candidates]
        places = sorted(generator.sample(range(len(inside)), generator.randint(1, len(inside))))
        kept = {inside[place]: weights[inside[place]] for place in places}
        left = part.guesses_left
        best = min(brute_force(part.legal_guesses, kept, part.rules, math.inf, left).values())
        way = step(Step.GUESS, words.index(guess)) + step(Step.ENTER, order.index(answer))
        content = checker.file.read_bytes() + way + subset_step(Step.KEEP, places)
        if best < math.inf:
            assert checker.bound(content + step(Step.CLAIM, best + 1)) is None
            assert checker.bound(content + step(Step.CLAIM, 0)) is None
            accepted += checker.bound(content + step(Step.CLAIM, best)) is not None
    assert accepted > 12


def test_a_certificate_says_nothing_false_of_other_rules(checker):
    refused = 0
    for seed in range(40):
        position, weights, _ = small_game(seed)
        checker.use(position.lexicon.words, position.candidates)
        prove(position, certificate=checker.file)
        content, rules = checker.file.read_bytes(), position.rules
        for hard, limit in ((False, rules.max_guesses), (rules.hard, rules.max_guesses + 1)):
            easier = start(lexicon=position.lexicon, prior=weights, hard=hard, max_guesses=limit)
            changed = content.replace(b"mode hard", f"mode {easier.rules.mode}".encode())
            changed = changed.replace(b"limit %d" % rules.max_guesses, b"limit %d" % limit)
            bound = checker.bound(changed)
            assert bound is None or bound <= truth(easier, weights)
            refused += bound is None
    assert refused > 10


def test_other_lists_are_refused_and_the_same_ones_are_read_however_they_were_saved(checker):
    position = start(
        lexicon=Lexicon(["bat", "cat", "hat", "mat", "chm"], ["bat", "cat", "hat", "mat"])
    )
    words, answers = position.lexicon.words, position.candidates
    total = prove(position, certificate=checker.file).total
    for lists in ((words[:2], answers), (words, answers[1:]), ((*words, "zzz"), answers)):
        checker.use(*lists)
        assert (checker.bound(), "made for other word lists" in checker.said) == (None, True)
    checker.use(["\ufeffCHM\r", "", "chm "], [f"{word}\r" for word in reversed(answers)])
    assert checker.bound() == total == 8


def test_version_1_as_its_page_defines_it(checker):
    """BAT leaves the other three, which then cost 1 + 2 + 3."""
    checker.use(["bat"], ["bat", "cat", "hat", "mat"])
    head = (
        b"wordbits-certificate 1\nmode hard\nlimit 6\nclues 0\nlists 4690998627338671653\n"
        b"weights 0\nopening 1 bat\nbound 10\n"
    )
    measure_all, guess_bat, enter_at_cat, claim_6 = b"\x18\0\0\0\0", b"\0", b"\x06", b"\x21"
    assert checker.bound(head + measure_all + guess_bat + enter_at_cat + claim_6) == 10
    assert checker.bound(head) is None


def by_hand(checker, guesses, answers, steps, mode="normal", limit=3, bound=1):
    """Whether the steps hold. The usual bound needs none of them."""
    checker.use(guesses, answers)
    words = sorted({*guesses, *answers})
    content = header(mode, limit, [], words, dict.fromkeys(answers, 1), [], bound)
    for kind, value in steps:
        if kind == Step.KEEP:
            content += subset_step(kind, value)
        else:
            among = {Step.GUESS: words, Step.ENTER: answers}.get(kind)
            content += step(kind, among.index(value) if among else value)
    return checker.bound(content) is not None


def down(*guesses):
    return [x for guess in guesses for x in ((Step.GUESS, guess), (Step.ENTER, "bat"))]


RHYMES = ["bat", "cat", "hat", "mat", "pat"]
LOST_HERE, POP = (Step.CLAIM, 0), (Step.CLAIM, 1)


def test_a_trap_or_a_claim_with_too_few_turns_proves_nothing(checker):
    """Rhymes can only be tried one by one, so each needs a turn."""
    trap = [*down("zzz", "zzz", "zzz", "zzz"), (Step.KEEP, [0, 1, 2]), LOST_HERE, POP, POP, POP]
    assert by_hand(checker, ["zzz"], RHYMES, trap, limit=6)
    for kept in ([0, 1, 2], [0, 1, 2, 3]):
        false = [*down("zzz"), (Step.KEEP, kept), LOST_HERE]
        assert not by_hand(checker, ["zzz"], RHYMES, trap + false, limit=6)
    traps = [
        x
        for kept in combinations(range(5), 3)
        for x in (*down(*["zzz"] * 4), (Step.KEEP, kept), LOST_HERE, POP, POP, POP)
    ]
    for turns, holds in ((3, True), (4, False)):
        way = [*down(*["zzz"] * (6 - turns)), (Step.KEEP, [0, 1, 2, 3]), LOST_HERE]
        assert (
            by_hand(checker, ["zzz"], RHYMES, traps + way + [POP] * (5 - turns), limit=6) == holds
        )


def test_a_trap_outside_the_position_proves_nothing(checker):
    """Three rhymes are lost in two turns, which says nothing of three others in three."""
    traps = [*down("zzz", "zzz"), (Step.KEEP, [0, 3, 4]), LOST_HERE, POP]
    traps += [*down("zzz", "zzz"), (Step.KEEP, [1, 3, 4]), LOST_HERE, POP]
    false = [*down("zzz"), (Step.KEEP, [0, 1, 2]), LOST_HERE]
    assert by_hand(checker, ["zzz"], RHYMES, traps, limit=4)
    assert not by_hand(checker, ["zzz"], RHYMES, traps + false, limit=4)


def test_a_trap_under_other_demands_proves_nothing(checker):
    """Only DEF and then BCH win in three. ZAT leaves the same rhymes as DEF, but forbids BCH."""
    answers, others = ["bat", "bdd", "bee", "bff", "cat", "hat", "mat"], ["bch", "zat"]
    steps = [(Step.GUESS, "bat"), (Step.ENTER, "cat"), LOST_HERE]
    steps += [x for guess in others + answers[1:] for x in (*down(guess), LOST_HERE)]
    assert by_hand(checker, others, answers, steps, "hard", 3, None)
    assert not by_hand(checker, [*others, "def"], answers, steps, "hard", 3, None)


def test_too_many_measures_and_empty_ones_are_refused(checker):
    assert by_hand(checker, [*RHYMES], RHYMES, [])
    content, measure = checker.file.read_bytes(), subset_step(Step.MEASURE, [0, 1])
    assert checker.bound(content + measure * MOST_MEASURES) == 1
    for steps in (measure * (MOST_MEASURES + 1), step(Step.MEASURE, 0)):
        assert (checker.bound(content + steps), "a measure is" in checker.said) == (None, True)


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


def test_the_reader_takes_a_hostile_file_calmly(checker):
    position, weights, generator, head, steps = next(deep_games(checker, 1))
    words = (head + steps).split(b" ")
    odd = [
        b"",
        b"-1",
        b"0",
        b"9" * 17,
        b"9" * 5000,
        b"\x1b[2J",
        b"\xff" * 30,
        b"infinity",
        b"\0",
        b"101",
    ]
    files = [
        b"",
        head + b"\xff" * 100,
        head + step(Step.KEEP, 1 << 50),
        head + step(Step.MEASURE, 1 << 50),
    ]
    files += [
        head + step(Step.ENTER, 0) * 10_000,
        head + step(Step.CLAIM, 1),
        head + step(Step.GUESS, 1 << 40),
    ]
    files += [head + generator.randbytes(generator.randrange(60)) for _ in range(40)]
    files += [head + bytes(generator.choices(range(25), k=30)) for _ in range(40)]
    for line in head.splitlines():
        label, *values = line.split()
        files += [(head + steps).replace(line, b" ".join([label, x, *values[1:]]), 1) for x in odd]
    files += [
        head.replace(b"clues 0", b"clues 1 %s %s" % (x, y))
        for x in (*odd, words[0])
        for y in (b"000", b"0000")
    ]
    for content in files:
        bound = checker.bound(content)
        assert "\x1b" not in checker.said
        assert bound is None or not content.startswith(head) or bound == truth(position, weights)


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
