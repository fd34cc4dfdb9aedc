import pytest
from helpers import require_native

from wordbits import History, bench, prove, start, suggest
from wordbits.engine.problem import FULL_WIDTH
from wordbits.search import rounds
from wordbits.search.objective import FEWEST_GUESSES
from wordbits.search.pieces import value_in_pieces
from wordbits.search.problems import Scope
from wordbits.search.root import Root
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
    assert [row.expected_guesses for row in rows] == sorted(row.expected_guesses for row in rows)


@pytest.mark.parametrize("hard", [False, True])
def test_an_opening_has_the_figures_of_its_own_prior(hard):
    require_native()
    means = []
    for history in (None, History()):
        position = start(date="2025-09-30", history=history, hard=hard)
        rows = suggest(position).suggestions
        assert not any(row.exact for row in rows)
        means.append(rows[0].expected_guesses)
    played = bench(position, "expected", rows[0].word, position.lexicon.answers).weighted_mean
    assert means[0] + 0.3 < means[1] == pytest.approx(played, abs=0.1)


@pytest.mark.parametrize("hard", [False, True])
def test_an_opener_valued_in_pieces_gets_the_figures_of_one_search(hard):
    require_native()
    position = start(lexicon="original", hard=hard)
    whole = prove(position, "salet")
    valued = value_in_pieces(position, FEWEST_GUESSES, "salet", 2315, FULL_WIDTH, 1 << 26)
    assert round(valued.expected_guesses * 2315) == whole.total
    assert valued.loss_probability == 0


def test_pieces_also_play_the_words_that_are_too_unlikely_to_search():
    require_native()
    position = start(prior="daily")
    whole = Root(position, FEWEST_GUESSES, 1 << 26, scope=Scope(words=1500))
    expected = whole.valuation(rounds.price(whole, whole.include("adieu"), 3, rounds.WORK))
    valued = value_in_pieces(position, FEWEST_GUESSES, "adieu", 1500, 3, 1 << 26)
    assert len(valued.lines) == len(position.candidates) > 1500
    assert valued.expected_guesses == pytest.approx(expected.expected_guesses, abs=0.005)
