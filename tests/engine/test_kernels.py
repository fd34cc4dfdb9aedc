from pathlib import Path
from unittest.mock import Mock

import numpy as np
import pytest
from helpers import require_native, word_lists
from hypothesis import given
from hypothesis import strategies as st

from wordbits import InputError, Lexicon, load_lexicon, pattern_of, threads
from wordbits.engine import backend, kernels, reference


def test_the_native_engine_was_built():
    require_native()
    assert "portable" in backend.available()


def test_the_engines_are_those_that_linux_lists():
    require_native()
    if not (listing := Path("/proc/cpuinfo")).exists():
        pytest.skip("needs Linux")
    flags = set(listing.read_text().split())
    assert ("avx2" in backend.available()) == ("avx2" in flags)
    assert ("avx512" in backend.available()) == ({"avx512vbmi", "avx512_bitalg"} <= flags)


@given(word_lists(sizes=(1, 25)))
def test_the_twin_follows_the_rules(words):
    letters = Lexicon(words).letters
    expected = [[pattern_of(guess, answer).code for answer in words] for guess in words]
    assert reference.patterns(letters, letters).tolist() == expected


@given(word_lists() | word_lists(lengths=(5, 5)))
def test_pattern_rows_match_the_twin(engine, words):
    letters = Lexicon(words).letters
    assert np.array_equal(kernels.patterns(letters, letters), reference.patterns(letters, letters))


@given(word_lists())
def test_reaches_match_the_twin(engine, words):
    letters, weights = Lexicon(words).letters, np.arange(len(words), 0, -1.0)
    chances = weights / weights.sum()
    expected = reference.reaches(letters, letters, chances)
    assert kernels.reaches(letters, letters, chances) == pytest.approx(expected)


def test_letters_that_do_not_fit_a_byte(engine):
    choices = [1, 2, 126, 127, 128, 255, 257, 258, 2000]
    letters = np.random.default_rng(0).choice(choices, (3000, 5)).astype(np.uint16)
    guesses, answers = letters, letters[:70]
    assert np.array_equal(kernels.patterns(guesses, answers), reference.patterns(guesses, answers))


@given(word_lists(lengths=(3, 7)), st.integers(0, 3))
def test_scores_match_the_twin(engine, words, skew):
    letters = Lexicon(words).letters
    weights = np.random.default_rng(skew).random(len(words)) ** (4 * skew)
    question = (letters, letters, weights / weights.sum())
    assert np.allclose(kernels.scores(*question), reference.scores(*question), atol=1e-12)


@pytest.mark.parametrize("count", [1, 3])
def test_real_words_on_several_threads(engine, count):
    letters = load_lexicon().letters
    guesses, answers = letters[::5].copy(), letters[::11].copy()
    question = (guesses, answers, np.full(len(answers), 1 / len(answers)))
    with threads(count):
        assert np.array_equal(kernels.patterns(*question[:2]), reference.patterns(*question[:2]))
        assert np.allclose(kernels.scores(*question), reference.scores(*question), atol=1e-12)


def test_an_unknown_engine_is_refused(monkeypatch):
    monkeypatch.setenv("WORDBITS_ENGINE", "abacus")
    with pytest.raises(InputError, match=r"abacus.*python"):
        backend.current()


@pytest.mark.parametrize(
    ("failure", "compiler", "cause"),
    [
        (ModuleNotFoundError(), None, "no C.. compiler was found"),
        (ModuleNotFoundError(), "clang++", "there is clang.., and 'pip install -v' shows why"),
        (ImportError("undefined symbol"), None, "does not load .undefined symbol"),
    ],
)
def test_the_fallback_says_why(monkeypatch, failure, compiler, cause):
    monkeypatch.setattr(backend, "native", lambda: None)
    monkeypatch.setattr(backend, "import_module", Mock(side_effect=failure))
    monkeypatch.setattr("shutil.which", lambda _: compiler)
    with pytest.warns(UserWarning, match=f"NumPy engine, since .*{cause}"):
        backend._fastest.__wrapped__()
