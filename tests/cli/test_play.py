import io
import re
import shutil
from pathlib import Path

import pytest

from wordbits import service


@pytest.fixture
def play(home, cli, monkeypatch):
    def run(typed, options="--answer kappa"):
        monkeypatch.setattr("sys.stdin", io.StringIO("\n".join(typed.split())))
        return cli(f"play --lexicon original {options}")

    return run


def test_a_game_through_a_pipe(play):
    status, out, err = play("raise zzzzz cat mount ? ? ? macaw kappa", "--answer kappa --hard")
    messages = ["Not in word list", "Not enough letters", "2nd letter must be A"]
    assert (status, err.splitlines()) == (0, [f"wordbits: {text}" for text in messages])
    seen = [
        " R [A] I  S  E",
        "91 words are left",
        "letter K",
        "BADLY",
        "3/6* with hints",
        "Solved in 3 with hints",
        "Your choices cost",
    ]
    for text in seen:
        out = out[out.index(text) :]


def answer_of(seed):
    return service.ask("play", {"lexicon": "original", "seed": seed, "words": ["xylyl"] * 6}).answer


def test_a_seed_fixes_the_answer(original):
    answers = [answer_of(seed) for seed in (1, 1, 2)]
    assert answers[0] == answers[1] != answers[2]


def test_finished_games_make_the_statistics(play, cli, cli_json, original):
    answer = answer_of(1)
    assert "No games yet" in cli("stats")[1]
    for typed in ["salet kappa", "salet kappa", "salet " * 6, "salet", "salet macaw kappa"]:
        play(typed.replace("kappa", answer), "--seed 1")
    expected = {"games": 4, "wins": 3, "streak": 1, "best_streak": 2, "histogram": {"2": 2, "3": 1}}
    assert cli_json("stats").items() >= expected.items()
    assert "4 games, 75% won. Streak 1, best 2." in cli("stats")[1]
    play("kappa")
    assert cli_json("stats").items() >= {"games": 5, "streak": 1}.items()


@pytest.mark.parametrize("version", [1, 2, 3])
def test_a_stored_sample_still_opens(home, cli_json, version):
    shutil.copy(
        Path(__file__).parents[1] / f"samples/games-v{version}.sqlite", home / "games.sqlite"
    )
    (record,) = cli_json("stats")["records"]
    assert (record["guesses"], record["hints"]) == (["raise", "macaw", "kappa"], 1)
    fresh = cli_json("review raise macaw kappa --lexicon original")
    assert (record["skill"], record["luck"]) == (fresh["skill"], fresh["luck"])


def test_a_hint_gives_nothing_away_twice(play):
    out = play("? ? fuzzy ? ? fuzzy ? ?")[1]
    assert re.findall(r"has the letter (\w)", out) == ["K", "A", "P"]


def test_a_game_goes_on_from_a_position_and_is_no_part_of_the_statistics(
    home, cli, cli_json, monkeypatch
):
    monkeypatch.setattr("sys.stdin", io.StringIO("kappa\n"))
    line = "play raise:02000 tangy:02000 --lexicon original"
    assert "Solved in 1 more" in cli(f"{line} --answer kappa")[1]
    assert cli_json("stats")["games"] == 0
    assert "does not fit" in cli(f"{line} --answer crane")[2]
    assert "end the game" in cli(f"{line} kappa:22222")[2]
    asked = {"clues": line.split()[1:3], "lexicon": "original", "words": ["fjord"] * 4}
    answers = {service.ask("play", asked | {"seed": seed}).answer for seed in range(20)}
    assert len(answers) > 1 and answers <= set(cli_json(line.replace("play", "words"))["words"])
