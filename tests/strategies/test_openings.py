import pytest
from helpers import require_native

from wordbits import prove, start, suggest
from wordbits.strategies.openings import book_choices


@pytest.mark.parametrize(
    ("lexicon", "hard", "best", "total"),
    [
        ("original", False, "salet", 7920),
        ("original", True, "salet", 8122),
        ("nyt", False, "tarse", 11219),
        ("nyt", True, "tarse", 11627),
    ],
)
def test_bundled_openings_match_a_fresh_search(lexicon, hard, best, total):
    require_native()
    position = start(lexicon=lexicon, prior="answers", hard=hard)
    choices, answers = book_choices(position), len(position.candidates)
    assert (choices[0].word, round(choices[0].expected_guesses * answers)) == (best, total)
    for choice in choices[:: 1 if lexicon == "original" else 9]:
        assert choice.exact
        assert prove(position, choice.word).mean == pytest.approx(choice.expected_guesses)


def test_a_list_longer_than_the_book_is_filled_with_estimates(original):
    rows = suggest(original, top=25).suggestions
    assert len({row.word for row in rows}) == 25
    assert [row.exact for row in rows] == [True] * 20 + [False] * 5
