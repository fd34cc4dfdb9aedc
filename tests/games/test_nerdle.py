import hashlib
from fractions import Fraction
from itertools import product

import pytest

from wordbits import load_lexicon

SMALL = "--game nerdle --length 5"


def test_the_classic_list():
    words = sorted(load_lexicon("nerdle").answers)
    digest = hashlib.sha256("".join(f"{word}\n" for word in words).encode()).hexdigest()
    assert (len(words), digest[:16]) == (17_723, "8789ee0df8627951")


@pytest.mark.parametrize(("tiles", "count"), [(5, 127), (6, 206), (7, 6661)])
def test_the_smaller_lists(tiles, count):
    assert len(load_lexicon("nerdle", length=tiles).answers) == count


def test_a_guess_is_taken_exactly_if_it_is_true():
    lexicon = load_lexicon("nerdle", length=5)
    for a, b, c in product(map(Fraction, range(10)), repeat=3):
        truths = {"+": a + b == c, "-": a - b == c, "*": a * b == c, "/": b and a / b == c}
        for sign, is_true in truths.items():
            assert lexicon.accepts(f"{a}{sign}{b}={c}") == bool(is_true)


def test_purple_is_yellow(cli_json):
    assert cli_json(f"words 1+2=3:🟪🟩🟪🟩🟩 {SMALL}")["words"] == ["2+1=3"]


def test_a_true_equation_that_is_never_an_answer_gets_no_warning(cli):
    assert cli(f"suggest 0+3=3:02022 {SMALL}")[::2] == (0, "")
    assert "not a true equation" in cli(f"suggest 1+1=3:02022 {SMALL}")[2]


@pytest.mark.parametrize(
    ("guess", "answer", "wins"),
    [
        ("20+10=30", "10+20=30", True),
        ("3*4+5=17", "5+4*3=17", True),
        ("9-4+8=13", "8+9-4=13", True),
        ("15+15=30", "10+20=30", False),
        ("3+4*5=23", "3*4+5=17", False),
    ],
)
def test_a_rearranged_answer_counts(guess, answer, wins):
    assert load_lexicon("nerdle").counts_as(guess, answer) == wins


def test_a_review_speaks_of_equations_and_of_no_crowd(cli_json):
    review = cli_json(f"review 1+2=3 4+5=9 2+1=3 {SMALL}")
    assert review["crowd"] is None
    assert "1 is in the equation" in review["turns"][1]["ignored"]


def test_a_review_takes_what_the_game_takes(cli_json):
    assert cli_json(f"review 9-7=2 1+2=3 --answer 2+1=3 {SMALL}")["solved"]
    assert cli_json(f"review 0+3=3 2+1=3 9-7=2 --answer 2+1=3,9-7=2 --boards 2 {SMALL}")["solved"]
