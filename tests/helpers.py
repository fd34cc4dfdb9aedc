import os
import time

import pytest
from hypothesis import strategies as st

from wordbits import pattern_of
from wordbits.engine import backend


def require(available, what):
    """Skip without it, except in CI, which must have everything."""
    if not available:
        (pytest.fail if os.environ.get("CI") else pytest.skip)(f"needs {what}")


def require_native():
    require(backend.native(), "the native engine")


@st.composite
def word_lists(draw, lengths=(3, 11), sizes=(1, 80), alphabets=("ab", "abcd", "añßжιx")):
    """Distinct words of one length. Small alphabets make repeated letters common."""
    length, alphabet = draw(st.integers(*lengths)), draw(st.sampled_from(alphabets))
    generator = draw(st.randoms(use_true_random=True))
    count = draw(st.integers(*sizes))
    return sorted({"".join(generator.choices(alphabet, k=length)) for _ in range(count)})


def terminal_env(**more):
    return os.environ | {"TERM": "xterm-256color"} | more


def wait_until(condition, seconds=60):
    deadline = time.monotonic() + seconds
    while not condition():
        assert time.monotonic() < deadline, "gave up waiting"
        time.sleep(0.01)


def random_game(position, answer, generator):
    while not position.solved and position.guesses_left:
        guess = generator.choice(generator.choice([position.legal_guesses, position.candidates]))
        position = position.after(guess, pattern_of(guess, answer))
    return [clue.word for clue in position.clues]
