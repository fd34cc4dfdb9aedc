import pytest

from wordbits import InputError, Pattern, pattern_of
from wordbits.game.patterns import pattern_from_code

CASES = """
kappa macaw 02001  macaw kappa 02010  limit input 01002  limit unfit 00022
error elder 20002  title elite 11012  speed abide 00101  speed erase 10110
speed steal 20200  speed crepe 01210  eerie geese 12002  mamma madam 22101
""".split()  # noqa: SIM905


@pytest.mark.parametrize(
    ("guess", "answer", "pattern"), list(zip(CASES[::3], CASES[1::3], CASES[2::3], strict=True))
)
def test_repeated_letters(guess, answer, pattern):
    assert pattern_of(guess, answer) == pattern


@pytest.mark.parametrize(
    "text",
    [
        "02010",
        "bgbyb",
        "BGBYB",
        "xg.y-",
        "_g_y_",
        "⬛🟩⬛🟨⬛",
        "⬜️🟩⬜️🟨⬜️",
        "⬛🟧⬛🟦⬛",
        "0 2 0 1 0",
    ],
)
def test_every_spelling_of_a_pattern(text):
    assert Pattern(text) == "02010"


def test_a_bad_colour_is_named():
    with pytest.raises(InputError, match="'3' is not a colour"):
        Pattern("02310")


def test_codes_are_base_three_with_the_first_letter_most_significant():
    assert Pattern("10002").code == 83
    assert [pattern_from_code(code, 5).code for code in range(243)] == list(range(243))
