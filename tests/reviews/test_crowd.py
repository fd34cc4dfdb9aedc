from dataclasses import replace

import numpy as np
import pytest

from wordbits import Lexicon, difficulty, review, start
from wordbits.priors.players import FEATURES, fitted_players
from wordbits.reviews.simulation import Simulation

FAMILY = ["batch", "catch", "hatch", "latch"]


def simulated(position, answer, **changes):
    simulation = Simulation(position, replace(fitted_players(), **changes))
    return simulation.histogram(position.lexicon.index(answer), 8000)


def test_players_who_never_test_try_a_family_in_the_order_of_their_tastes():
    position = start(lexicon=Lexicon(FAMILY), max_guesses=3)
    alike, never = dict.fromkeys(FEATURES, 0), {"readiness": -50, "per_turn": 0, "care": 0}
    shares = simulated(position, "batch", opener=alike, later=alike, testing=never)
    assert shares == pytest.approx([0.25] * 4, abs=0.02)
    # CATCH and HATCH each repeat a letter, so have a third of the odds of the other two.
    wary = alike | {"repeats": -np.log(3)}
    shares = simulated(position, "catch", opener=wary, later=wary, testing=never)
    assert shares[:2] == pytest.approx([1 / 8, 6 / 8 / 5 + 1 / 8 / 7], abs=0.015)


def test_test_words_save_games_in_a_family():
    position = start("right:02222", lexicon="original", max_guesses=5)
    never, always = ({"readiness": x, "per_turn": 0, "care": 4} for x in (-50, 2))
    lost = [simulated(position, "wight", testing=testing)[-1] for testing in (never, always)]
    assert lost[1] < lost[0] / 2


def test_a_review_and_the_difficulty_tell_of_the_same_players(original):
    found, result = difficulty(original, "kappa"), review(original, "raise tangy macaw kappa")
    shares = found.histogram
    assert (list(shares), sum(shares.values())) == ([*"123456", "lost"], pytest.approx(1))
    assert found.mean == pytest.approx(sum(n * x for n, x in enumerate(shares.values(), 1)))
    assert result.crowd.mean == found.mean
    assert result.crowd.beaten == pytest.approx(shares["5"] + shares["6"] + shares["lost"])
    assert "simulated" in result.difficulty
    assert "simulated" in found.basis


@pytest.mark.parametrize("limit", [1, 2, 9])
def test_any_limit_has_a_histogram(limit):
    shares = difficulty(start(lexicon=Lexicon(FAMILY), max_guesses=limit), "latch").histogram
    assert (len(shares), sum(shares.values())) == (limit + 1, pytest.approx(1))
    assert (shares["lost"] == 0) == (limit == 9)
