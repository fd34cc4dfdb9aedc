import io
import itertools
import math

import numpy as np
import pytest
from helpers import require_native, word_lists
from hypothesis import given

from wordbits import Boards, Lexicon, beat_adversary, solve_boards, start, suggest_boards
from wordbits.positions.adversary import reply
from wordbits.strategies import NAMED
from wordbits.strategies.base import score_guesses
from wordbits.strategies.board_estimates import estimate, two_deep

TWO = "--boards 2 --lexicon original"


@pytest.mark.parametrize("name", NAMED)
def test_every_strategy_solves_several_boards(name):
    answers = ["kappa", "crane", "fjord", "crane"]
    boards = Boards.of(start(lexicon="original", max_guesses=9), 4)
    game = solve_boards(boards, answers, name, opener="salet")
    assert game.solved
    assert {step.word for step in game.guesses} >= set(answers)
    assert game.guesses[-1].pattern == "22222"


def test_a_solved_board_drops_out(cli_json):
    hint = cli_json(f"suggest crane:22222,00100 macaw:02010 {TWO}")
    assert [board["solved"] for board in hint["boards"]] == [True, False]
    assert hint["candidates"] == hint["boards"][1]["candidates"]


def test_a_known_answer_is_played_at_once(original):
    boards = (
        Boards.of(original, 2)
        .after("crane:22202,00000")
        .after("tipsy:00000,00000")
        .after("gavel:01010,00001")
        .after("kazoo:01100,00010")
    )
    assert [suggest_boards(boards, top=top).best for top in (1, 5)] == ["craze", "craze"]


@pytest.mark.parametrize("count", [2, 3])
def test_the_sampled_look_ahead_is_near_the_sum_over_all_outcomes(original, count):
    patterns = ",".join(["02010", "00122", "20001"][:count])
    boards = Boards.of(original, count).after("salet", patterns)
    follow_ups = np.concatenate([board.candidate_ids for board in boards.open])
    guess, exact = boards.open[0].candidates[0], 1.0
    for parts in itertools.product(*(board.partition(guess).values() for board in boards.open)):
        chance = math.prod(p.weight / b.weight for p, b in zip(parts, boards.open, strict=True))
        if scores := [score_guesses(part, follow_ups) for part in parts if not part.solved]:
            exact += chance * estimate(scores).min()
    assert two_deep(boards, guess, follow_ups) == pytest.approx(exact, abs=0.015)


def test_the_limit_is_five_more_than_the_boards(cli_json):
    result = cli_json("bench --boards 32 --games 2 --seed 1 --lexicon original --pool familiar")
    assert (result["games"], result["losses"]) == (2, 0)
    assert 33 <= result["worst"] <= 37
    line = f"bench {TWO} --games 10 --seed 3"
    assert cli_json(line) == cli_json(line, "--threads", 1)


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        (f"suggest crane:00000 {TWO}", "that is 2, not 1"),
        (f"suggest crane:00000,22221 {TWO}", "board 2: no allowed word fits"),
        (f"suggest --hard {TWO}", "hard mode is for one board"),
        (f"solve crane {TWO}", "give 2 answers"),
        (f"prove {TWO} --objective worst", "one board"),
        ("suggest --boards 33", "1 to 32"),
    ],
)
def test_bad_input(cli, line, cause):
    status, _, err = cli(line)
    assert (status, cause in err) == (2, True)


@pytest.mark.parametrize(
    ("command", "typed"),
    [
        ("assist", "crane 22222 00100\nmacaw:02010\nkappa 22222\n"),
        ("play --answer crane,kappa", "crane\n?\n?\nzzzzz\nmacaw\nkappa\n"),
    ],
)
def test_a_game_on_two_boards(cli, monkeypatch, command, typed):
    monkeypatch.setattr("sys.stdin", io.StringIO(typed))
    status, out, _ = cli(f"{command} {TWO}")
    assert (status, "Solved in 3" in out) == (0, True)


def test_the_adversary_is_beaten_in_four_and_no_fewer(cli_json, cli, monkeypatch):
    require_native()
    win = cli_json("solve --adversary --lexicon original")
    assert (len(win["guesses"]), win["proven"]) == (4, True)
    monkeypatch.setattr(
        "sys.stdin", io.StringIO("\n".join(step["word"] for step in win["guesses"]))
    )
    assert f"You won with {win['answer'].upper()}" in cli("play --adversary --lexicon original")[1]


def test_the_adversary_breaks_ties_away_from_green():
    position = start(lexicon=Lexicon(["abc", "abd", "bca", "xya"]))
    assert reply(position, "abc").candidates == ("xya",)


@given(word_lists((3, 4), (1, 14)))
def test_the_forced_win_is_the_shortest(words):
    positions, guesses = [start(lexicon=Lexicon(words))], 0
    found = len(beat_adversary(positions[0]).guesses)
    while not any(position.solved for position in positions):
        following = (reply(position, word) for position in positions for word in words)
        positions, guesses = (
            list({(p.candidates, p.solved): p for p in following}.values()),
            guesses + 1,
        )
    assert found == guesses


def test_the_api_and_the_command_allow_the_same_guesses():
    assert Boards.of(start(), 8).open[0].guesses_left == 13
    assert Boards.of(start(max_guesses=6), 8).open[0].guesses_left == 6


@pytest.mark.parametrize("name", ["optimal", "lookahead", "expected"])
@pytest.mark.parametrize(
    "clues",
    [
        "",
        "salet:00000,01000,00010,10000",
        "crane:22202,00000,00100,00001 tipsy:00000,00000,00000,00000 "
        "gavel:01010,00001,02000,00020 kazoo:01100,00010,02000,00010",
    ],
)
def test_the_first_guess_shows_the_lowest_cost(cli_json, name, clues):
    line = f"suggest {clues} --boards 4 --lexicon original --strategy {name}"
    rows = cli_json(line)["suggestions"]
    costs = [row["expected_guesses"] for row in rows]
    assert costs == pytest.approx(sorted(costs))
    assert cli_json(line, "--top", 1)["suggestions"][0]["word"] == rows[0]["word"]
