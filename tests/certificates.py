"""Runs the checker, and makes games that are small enough for brute force."""

import math
import random
import subprocess

from brute_force import brute_force

from wordbits import Lexicon, start
from wordbits.words.lexicon import DATA

ORIGINAL = (DATA / "original-guesses.txt", DATA / "original-answers.txt")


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


def claiming(content, bound):
    before, _, after = content.partition(b"\nbound ")
    return before + b"\nbound %d\n" % bound + after.partition(b"\n")[2]
