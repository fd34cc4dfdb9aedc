"""Each daily game, asked for by its name."""

import io

import pytest

from wordbits import service
from wordbits.game.variants import VARIANTS


@pytest.mark.parametrize(
    ("game", "boards", "limit"), [("dordle", 2, 7), ("quordle", 4, 9), ("octordle", 8, 13)]
)
def test_a_name_gives_the_boards_the_limit_and_the_lists(game, boards, limit):
    setup = service.ask("setup", {"game": game})
    assert (setup.lexicon, setup.limits[boards - 1]) == ("original", limit)
    hint = service.ask("suggest", {"game": game})
    assert [board.candidates for board in hint.boards] == [2315] * boards


def test_other_options_override_a_game(cli_json):
    hint = cli_json("suggest crane:22200,22000,02220 --game quordle --boards 3 --lexicon nyt")
    assert hint == cli_json("suggest crane:22200,22000,02220 --boards 3 --lexicon nyt")


def test_an_unknown_game_is_refused_with_the_known_ones(cli):
    status, _, err = cli("suggest --game quordel")
    assert status == 2
    assert all(name in err for name in VARIANTS)


@pytest.mark.parametrize(
    ("options", "typed", "refusal"),
    [
        ("--game nerdle --length 5 --answer 2+1=3", "1+1=3\n9-7=2\n2+1=3\n", "true equation"),
        ("--game sutom --answer mouton", "bouton\nmaison\nmouton\n", "must be M"),
    ],
)
def test_a_practice_game_with_a_refused_guess(cli, home, monkeypatch, options, typed, refusal):
    monkeypatch.setattr("sys.stdin", io.StringIO(typed))
    status, out, err = cli(f"play {options}")
    assert (status, refusal in err, "Solved in 2" in out) == (0, True, True)
