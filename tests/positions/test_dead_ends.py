import pytest
from helpers import require_native

from wordbits import ContradictionError, bench, pattern_of, solve, start, suggest


def test_an_answer_outside_the_prior_widens_it(original):
    game = solve(original, "guano")
    assert (game.guesses[0].widened, game.guesses[-1].widened) == (False, True)
    assert game.guesses[-1].word == "guano"
    assert bench(original, targets=["guano", "snafu", "crane"]).widened == 2


def test_widening_is_said(cli):
    status, out, err = cli(
        f"words guava:{pattern_of('guava', 'guano')} brick:00000 toned:01100 --lexicon original"
    )
    assert (status, out, "every allowed word" in err) == (0, "guano\n", True)


@pytest.mark.parametrize("prior", ["editor", "answers", "frequency"])
def test_the_likely_slip_is_named(prior):
    with pytest.raises(ContradictionError, match=r"title:11012 \(row 2, tile 1") as caught:
        start("salet:00111", "title:01112", prior=prior)
    for slip in caught.value.slips:
        clues = ["salet:00111", "title:01112"]
        clues[slip.row - 1] = f"{slip.word}:{slip.pattern}"
        assert start(*clues, prior=prior).candidates


def test_a_slip_in_an_earlier_row_is_found():
    with pytest.raises(ContradictionError) as caught:
        start("crane:00000", "shady:22222")
    assert (1, (3,), "00200") in [(s.row, s.tiles, s.pattern) for s in caught.value.slips]


def test_a_guess_outside_the_list_is_taken_with_a_warning(cli):
    status, out, err = cli("words crnae:22112 --lexicon original")
    assert (status, out) == (0, "crane\n")
    assert "CRNAE is not in the original word list (nearest: CRANE" in err


def test_a_guess_is_spent_on_separating_a_family():
    family = dict.fromkeys(["batch", "catch", "hatch", "latch", "match", "patch", "watch"], 1)
    hint = suggest(start(prior=family | {"watch": 20}, max_guesses=3))
    assert hint.best not in family
    assert hint.suggestions[0].loss_probability == 0


def test_the_defaults_solve_a_whole_family_in_time():
    require_native()
    position = start(date="2026-06-01")
    family = [word for word in position.lexicon.answers if word.endswith(("atch", "ight"))]
    assert bench(position, targets=family).losses == 0
