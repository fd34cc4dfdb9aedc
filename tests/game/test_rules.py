import pytest

from wordbits import Clue, InputError, Pattern, start
from wordbits.game.rules import Rules


@pytest.mark.parametrize(
    ("clue", "guess", "fault"),
    [
        ("cacti:22110", "caput", "guess must contain 2 Cs"),
        ("cacti:22110", "catch", None),
        ("crane:22000", "trust", "1st letter must be C"),
        ("crane:22000", "crane", None),
        ("raise:01000", "tangy", None),
        ("raise:01000", "mount", "guess must contain A"),
    ],
)
def test_hard_mode(clue, guess, fault):
    word, pattern = clue.split(":")
    assert Rules(hard=True).objection(guess, [Clue(word, Pattern(pattern))]) == fault
    position = start(clue, hard=True, prior="uniform")
    assert (guess in position.legal_guesses) == (fault is None)


@pytest.mark.parametrize(
    "options", [{"limit": 0}, {"limit": 101}, {"boards": 2, "hard": True}, {"pool": "some"}]
)
def test_impossible_rules_are_refused(options):
    with pytest.raises(InputError):
        Rules(**options)
