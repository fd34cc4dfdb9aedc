import csv
import json
import random
from collections import Counter
from dataclasses import replace

import numpy as np
import pytest
from agents import fixed_agent, played, sloppy_reply, true_values
from brute_force import puzzles
from helpers import require_native
from hypothesis import given, settings

from wordbits import Episode, InputError, grade, pattern_of, progress, prove, start, threads
from wordbits.judging import grade as grading
from wordbits.judging import prospects
from wordbits.strategies.openings import book_key

SMALL = start("raise:02000", lexicon="original")
GAME = {"answer": "watch", "guesses": ["raise", "batch", "clamp", "watch"]}
OPTIONS = "--lexicon original --max-guesses 4 raise:02000"


@settings(max_examples=40)
@given(puzzles())
def test_every_regret_is_that_of_brute_force(engine, puzzle):
    position, generator = puzzle[0], random.Random(0)
    position = replace(position, rules=replace(position.rules, pool="all"))
    games = [played(position, x, lambda at: sloppy_reply(at, generator)) for x in puzzle[1]]
    grades = grade(position, games)
    assert grades.exact
    for game, record in zip(games, grades.records, strict=True):
        assert record.score == game.score
        assert record.score == pytest.approx(record.par + record.regret + record.luck)
        episode = Episode(position, game.answer)
        for move, turn in zip(game.moves, record.turns, strict=True):
            values = true_values(episode.position)
            episode.step(move.text)
            wasted = 2 if episode.done else 1 + min(true_values(episode.position).values())
            own = values[move.word] if move.word else wasted
            assert turn.regret == pytest.approx(own - min(values.values()), abs=1e-6)


@pytest.mark.parametrize("policy", ["turn", "retry", "lose"])
@pytest.mark.parametrize("is_exact", [True, False])
def test_over_all_answers_luck_cancels_even_where_values_are_estimates(
    policy, is_exact, monkeypatch
):
    require_native()
    position = start("mummy:00000", "crook:00000", lexicon="original", hard=True)
    if not is_exact:
        monkeypatch.setattr(prospects, "_WORK", 0)
    agent = fixed_agent(3)
    grades = grade(
        position, [played(position, x, agent, policy) for x in position.candidates], policy
    )
    assert (grades.exact, grades.illegal > 0) == (is_exact, True)
    assert grades.luck_free_mean == pytest.approx(grades.mean, abs=1e-9)
    assert ("is an estimate" in grades.basis) != is_exact


def test_luck_cancels_under_weights_and_in_a_position_too_large_to_search(monkeypatch):
    require_native()
    position = start("raise:02000", "tangy:02000", lexicon="original", prior="frequency")
    monkeypatch.setattr(prospects, "scope_within", lambda *_: None)
    games = [played(position, answer, fixed_agent(1)) for answer in position.candidates]
    luck = [one.luck for one in grade(position, games).records]
    assert (np.dot(luck, position.probabilities), np.std(luck) > 0.1) == (pytest.approx(0), True)


def test_perfect_play_has_no_regret_and_needs_no_more_games(original):
    require_native()
    lines = list(prove(original, "salet").lines.items())[::40]
    grades = grade(original, [{"answer": answer, "guesses": line} for answer, line in lines])
    assert (grades.regret, grades.exact) == (0, True)
    assert (grades.luck_free_mean, grades.standard_error) == pytest.approx((7920 / 2315, 0))


@pytest.mark.parametrize(
    ("lexicon", "hard", "never_losing"),
    [
        ("original", False, 7920),
        ("original", True, 8122),
        ("nyt", False, 11219),
        ("nyt", True, 11627),
    ],
)
def test_a_bundled_par_is_its_words_value_and_only_hard_mode_gambles(lexicon, hard, never_losing):
    require_native()
    position = start(lexicon=lexicon, prior="answers", hard=hard)
    par = json.loads(prospects.PARS.read_text())[book_key(position)]
    outlook = prospects.Forecaster(position).outlook(par["word"])
    assert (outlook.guesses, outlook.exact) == (pytest.approx(par["mean"]), True)
    total = round(par["mean"] * len(position.candidates))
    assert total < never_losing if hard else total == never_losing


def test_each_position_and_guess_is_valued_once_on_any_number_of_threads(monkeypatch):
    asked, outlook, generator = Counter(), prospects.Forecaster.outlook, random.Random(1)

    def counting(self, word, *more):
        asked[self._position, word] += 1
        return outlook(self, word, *more)

    monkeypatch.setattr(prospects.Forecaster, "outlook", counting)
    answers = generator.choices(SMALL.candidates, k=300)
    games = [played(SMALL, x, lambda at: at.candidates[0]) for x in answers]
    reports = []
    with threads(2), progress.listening(lambda *report: reports.append(report)):
        grades = grade(SMALL, games)
    assert set(asked.values()) == {1}
    assert reports[-1][0] == "Grading"
    assert reports[-1][1] == reports[-1][2]
    with threads(1):
        assert grade(SMALL, games) == grades


def test_rare_openers_get_a_narrow_search_and_say_so(original, monkeypatch):
    require_native()
    monkeypatch.setattr(grading, "THOROUGH_OPENERS", 1)
    games = [{"answer": "watch", "guesses": [x, "watch"]} for x in ("slate", "crane", "crane")]
    rare, common, _ = (one.turns[0] for one in grade(original, games).records)
    assert (rare.exact, common.exact, common.regret) == (False, True, pytest.approx(10 / 2315))
    assert 8 / 2315 <= rare.regret < 0.05


def test_a_game_stops_at_its_limit_and_one_that_is_left_is_lost():
    long = {"answer": "watch", "guesses": ["batch", "catch", "hatch", "latch", "match", "watch"]}
    grades = grade(SMALL, [long, {"answer": "watch", "guesses": ["batch"]}])
    assert [(x.solved, x.score, len(x.turns)) for x in grades.records] == [(0, 6, 5), (0, 6, 2)]
    assert (grades.moves, grades.losses, grades.illegal) == (6, 2, 0)
    assert grades.remarks == (
        "1 game (line 2) stopped before the end, which counts as a loss",
        "1 game (line 1) went on after the end; those replies were not graded",
    )


def test_answers_that_the_prior_did_not_draw_are_pointed_out():
    off_list = grade(SMALL, [{"answer": "bawty", "guesses": ["cyton", "batty", "bawty"]}])
    (record,) = off_list.records
    assert record.score == pytest.approx(record.par + record.regret + record.luck)
    assert "rules out 1 of the answers, such as BAWTY" in off_list.remarks[0]
    cheat = grade(SMALL, [{"answer": x, "guesses": [x]} for x in SMALL.candidates])
    assert (cheat.mean, cheat.luck_free_mean > 2.7) == (1, True)
    assert "luckier than chance" in cheat.remarks[0]


def test_an_answer_that_only_the_original_list_has_points_to_that_list():
    dropped = min(
        set(start(lexicon="original").candidates) - set(start(prior="answers").candidates)
    )
    position = start(prior="answers").after("tarse", pattern_of("tarse", dropped))
    (remark,) = grade(position, [{"answer": dropped, "guesses": [dropped]}]).remarks
    assert "--lexicon original" in remark


def test_of_a_chats_messages_only_the_models_are_moves():
    chat = [
        {"role": "user", "content": "Reply like this: [crane]"},
        {"role": "assistant", "content": "[batch]"},
        {"role": "user", "content": "B is grey"},
        {"role": "assistant", "content": [{"type": "text", "text": "Guess: CATCH"}]},
        {"guess": "watch"},
    ]
    (game,) = grade(SMALL, [{"answer": "watch", "guesses": chat}]).records
    assert [move.word for move in game.turns] == ["batch", "catch", "watch"]


@pytest.mark.parametrize("key", ["hard", "hard_mode", "hardMode"])
def test_a_game_can_say_that_it_was_in_hard_mode(key):
    assert (
        grade(SMALL, [{"answer": "watch", "guesses": ["cyton", "watch"], key: True}]).illegal == 1
    )


def test_a_bad_line_costs_only_that_line(cli, tmp_path):
    lines = [
        json.dumps(GAME | {"player": "ana"}),
        '{"answer": "watch", "guesses": ["batch"',
        "",
        '{"answer": "qqqqq", "guesses": []}',
        "[" * 100_000 + "1",
        '{"guesses": ["batch"]}',
        '{"Answer": "WATCH", "Guesses": "batch, watch", "Name": "=\\u001b[2J",},',
        '{"answer": "watch", "games": [',
        '{"answer": "watch", "guesses": ["\\ud800"], "player": "=\\ud800"}',
    ]
    (path := tmp_path / "games.jsonl").write_text("\r\n".join(lines), encoding="utf-16")
    status, out, err = cli(f"grade {path} {OPTIONS} --json --out", tmp_path / "moves.csv")
    result = json.loads(out)
    assert (status, [one["line"] for one in result["records"]]) == (0, [1, 7, 9])
    assert [one["line"] for one in result["skipped"]] == [2, 4, 5, 6, 8]
    assert "line 4 was left out: QQQQQ is not in the original word list" in err
    assert [one["name"] for one in result["players"][:2]] == ["=\x1b[2J", "ana"]
    rows = list(csv.DictReader((tmp_path / "moves.csv").open(encoding="utf-8-sig")))
    assert (rows[0]["ignored"][:13], rows[-1]["player"][:2]) == ("there is no R", "'=")
    assert "\x1b" not in cli(f"grade {path} {OPTIONS} --detail")[1]


@pytest.mark.parametrize("indent", [None, 2])
@pytest.mark.parametrize("shape", [GAME, [GAME], {"format": "wordbits-journal", "games": [GAME]}])
def test_one_document_is_read_too(cli_json, tmp_path, shape, indent):
    (path := tmp_path / "games.json").write_text(json.dumps(shape, indent=indent))
    assert cli_json(f"grade {path} {OPTIONS}")["games"] == 1


def test_a_second_file_is_not_taken_for_a_clue(cli, tmp_path):
    (path := tmp_path / "games.json").write_text(json.dumps(GAME))
    status, _, err = cli("grade", path, path)
    assert (status, "grade reads one file" in err) == (2, True)


def test_a_game_that_says_it_is_hard_is_held_to_that():
    game = {"answer": "watch", "guesses": ["batch", "clamp", "watch"]}
    easy, hard = grade(SMALL, [game, game | {"hard": True}]).records
    assert (easy.par, hard.par) == (pytest.approx(252 / 91), pytest.approx(276 / 91, abs=0.05))
    assert (easy.turns[1].illegal, hard.turns[1].illegal[:22]) == (None, "CLAMP breaks hard mode")


def test_an_episode_brings_its_own_mode_and_policy_and_must_have_this_start(original):
    episode = Episode(start("raise:02000", lexicon="original", hard=True), "watch", "retry")
    for reply in ("batch", "clamp", "watch"):
        episode.step(reply)
    grades = grade(SMALL, [episode, episode.record, Episode(original, "watch")], "lose")
    assert ([one.score for one in grades.records], grades.illegal) == ([2, 2], 2)
    assert "began from another position" in grades.skipped[0].cause
    assert "2 of the games in hard mode" in grades.basis
    assert "costs nothing" in grades.basis


def test_an_opener_after_an_illegal_reply_is_not_valued_again(monkeypatch):
    asked, outlook = [], prospects.Forecaster.outlook
    monkeypatch.setattr(
        prospects.Forecaster, "outlook", lambda *given: asked.append(given[1]) or outlook(*given)
    )
    games = [{"answer": "watch", "guesses": ["?"] * n + ["cyton", "watch"]} for n in range(3)]
    assert len({one.regret for one in grade(SMALL, games, "retry").records}) == 1
    assert asked.count("cyton") == 1


def test_a_name_is_one_player_however_it_was_typed():
    grades = grade(SMALL, [GAME | {"player": name} for name in ("Zoë", " zoe\u0308 ", "Bo")])
    assert [(one.name, one.games) for one in grades.players] == [("Zoë", 2), ("Bo", 1)]


def test_nothing_to_grade_is_an_error():
    with pytest.raises(InputError, match='no game to grade; on line 1, it has no word under "ans'):
        grade(SMALL, [{}])
    with pytest.raises(InputError, match="a list of games"):
        grade(SMALL, GAME)
