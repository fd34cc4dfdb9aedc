import dataclasses

import pytest
from helpers import word_lists
from hypothesis import given
from hypothesis import strategies as st

from wordbits import IllegalGuessError, Lexicon, pattern_of, start


@given(word_lists(), st.randoms(use_true_random=True))
def test_candidates_and_legal_guesses_follow_the_plain_rules(words, random):
    answer, position = random.choice(words), start(lexicon=Lexicon(words), hard=True)
    while not position.solved:
        guess = random.choice(position.legal_guesses)
        position = position.after(guess, pattern_of(guess, answer))
        clues = position.clues
        fitting = [w for w in words if all(pattern_of(c.word, w) == c.pattern for c in clues)]
        assert list(position.candidates) == fitting
        assert list(position.legal_guesses) == [
            w for w in words if not position.rules.objection(w, clues)
        ]


def test_a_position_cannot_be_changed(original):
    original.after("RAISE=bgbbb")
    assert len(original.candidates) == 2315
    with pytest.raises(dataclasses.FrozenInstanceError):
        original.clues = ()
    with pytest.raises(ValueError, match="read-only"):
        original.candidate_ids[0] = 0


def test_nothing_follows_a_win(original):
    with pytest.raises(IllegalGuessError, match="already won"):
        original.after("crane:22222").after("slate:00202")
