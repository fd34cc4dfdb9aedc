import io
import json
import random
import re
from types import SimpleNamespace

import pytest
from helpers import random_game, require_native

from wordbits import load_lexicon, prove, review, start, threads
from wordbits.game.knowledge import ignored_clues
from wordbits.priors.familiar import familiar
from wordbits.reviews import grades
from wordbits.reviews.scale import luck_score, skill_score
from wordbits.search.objective import FEWEST_GUESSES

PENALTY = FEWEST_GUESSES.penalty
SHARE = "Wordle 1,234 4/6*\n\n⬛🟩⬛⬛⬛\n⬛🟩⬛⬛⬛\n⬛🟩⬛🟨⬛\n🟩🟩🟩🟩🟩\n"
KAPPA = "review raise tangy macaw kappa --lexicon original"


def assert_it_adds_up(result):
    lost = [turn.guesses_lost for turn in result.turns]
    gained = sum(turn.guesses_gained for turn in result.turns)
    taken = len(result.turns) + result.still_to_go
    assert taken == pytest.approx(result.par + sum(lost) - gained, abs=1e-6)
    assert min(lost) >= 0
    assert result.still_to_go == 0 if result.solved else result.still_to_go >= PENALTY + 1


@pytest.mark.parametrize("seed", range(6))
def test_the_sum_holds_on_the_real_lists(seed):
    require_native()
    generator = random.Random(seed)
    position = start(
        prior=("answers", "editor", "uniform")[seed % 3], hard=seed >= 3, date="2026-06-01"
    )
    answer = generator.choice(position.lexicon.answers)
    assert_it_adds_up(review(position, random_game(position, answer, generator), answer))


def once_for_each_position(function):
    """Thousands of reviews ask the same few questions."""
    answers = {}

    def remembering(position, word, *rest):
        if (key := (position.clues, word)) not in answers:
            answers[key] = function(position, word, *rest)
        return answers[key]

    return remembering


@pytest.mark.parametrize(("hard", "total"), [(False, 7920), (True, 8122)])
def test_the_optimal_tree_loses_nothing_and_its_luck_evens_out(hard, total, monkeypatch):
    require_native()
    for name in ("appraise", "explain"):
        monkeypatch.setattr(grades, name, once_for_each_position(getattr(grades, name)))
    monkeypatch.setattr(grades.commentary, "comment", lambda *_: "")
    monkeypatch.setattr(grades, "crowd_beside", lambda *_: SimpleNamespace(summary=""))
    monkeypatch.setattr(grades, "_engines_game", lambda *_: ())
    position = start(lexicon="original", hard=hard)
    lines = prove(position, "salet").lines.values()
    with threads(1):
        results = [review(position, line) for line in lines]
    turns = [turn for result in results for turn in result.turns]
    assert len(turns) == total
    assert {(turn.guesses_lost, turn.skill, turn.proven) for turn in turns} == {(0, 99, True)}
    assert sum(turn.guesses_gained for turn in turns) == pytest.approx(0, abs=1e-6)


def test_a_known_game(cli_json):
    require_native()
    result = cli_json(KAPPA)
    first, *_, last = result["turns"]
    assert result["par"] == pytest.approx(7920 / 2315)
    assert first["guesses_lost"] == pytest.approx((8014 - 7920) / 2315)
    assert first["guesses_gained"] == pytest.approx(8014 / 2315 - 1 - 252 / 91)
    expected = {"best": "salet", "candidates_before": 2315, "candidates_after": 91, "proven": True}
    assert first.items() >= expected.items()
    assert last["comment"] == "KAPPA was the only word left."
    assert result["summary"].endswith("The best play takes 3.4 on average, and you took 4.")
    assert [result["engine"][i]["word"] for i in (0, -1)] == ["salet", "kappa"]


def test_the_sentence_for_a_family():
    position = start(prior=dict.fromkeys(["batch", "catch", "latch", "match"], 1))
    turn = review(position, ["batch", "match"]).turns[0]
    assert (
        turn.comment == "BATCH could win, but a miss leaves three words. "
        f"{turn.everyday.upper()} tells all four words apart."
    )


def test_a_guess_outside_the_list_is_graded(original):
    result = review(original.after("raise:02000"), ["ñandu", "kappa"])
    assert result.turns[0].guesses_lost > 0
    assert "ÑANDU is not in" in result.remarks[0]


@pytest.mark.parametrize(
    ("guess", "reasons"),
    [
        ("crepe", ()),
        ("creep", ("E is not 4th",)),
        ("erase", ("there is no S", "P is in the word", "the 3rd letter is E")),
        ("epode", ("P is not 2nd", "the 3rd letter is E", "there is no D")),
    ],
)
def test_ignored_clues(guess, reasons):
    assert ignored_clues(guess, start("speed:01210", prior="uniform").clues) == reasons


def test_scores_span_their_range():
    assert [skill_score(lost) for lost in (0, 1, 50)] == [99, 50, 0]
    assert [luck_score(cost) for cost in (50, 1, 0, -1, -50)] == [0, 12, 50, 87, 99]


def test_a_share_sets_the_mode_and_is_checked(cli, tmp_path, monkeypatch):
    monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(SHARE.encode())))
    assert json.loads(cli(f"{KAPPA} --share - --json")[1])["hard"]
    (tmp_path / "share").write_text(SHARE, encoding="utf-16")
    status, _, err = cli(f"{KAPPA.replace('macaw', 'havoc')} --share", tmp_path / "share")
    assert (status, "row 3 disagrees" in err) == (2, True)
    status, _, err = cli(f"{KAPPA} --date 2025-01-01 --share", tmp_path / "share")
    assert (status, "2024-11-04" in err) == (2, True)


@pytest.mark.parametrize("output", ["", "--json"])
def test_spoiler_free_names_no_word(cli, output):
    status, out, _ = cli(f"{KAPPA} --spoiler-free {output}")
    assert (status, "4/6" in out) == (0, True)
    assert not any(word in out.lower() for word in ("raise", "tangy", "macaw", "kappa", "salet"))


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("", "give the words"),
        ("crane slate crane", "already won"),
        ("crane " * 6 + "slate", "the limit is 6"),
        ("crane moist crate --hard", "hard mode forbids MOIST"),
    ],
)
def test_games_that_cannot_have_happened(cli, words, cause):
    status, _, err = cli(f"review {words} --lexicon original")
    assert (status, cause in err) == (2, True)


@pytest.mark.parametrize(
    ("weights", "words", "limit", "reason"),
    [
        (
            {"drink": 1, "drunk": 9},
            "drink drunk",
            6,
            "DRINK had 1 chance in 10 of winning, and DRUNK had a 90% chance.",
        ),
        (
            {"drink": 1, "drunk": 9},
            "drink",
            6,
            "DRINK had 1 chance in 10 of winning, and DRUNK had a 90% chance.",
        ),
        (
            {"batch": 1, "catch": 3, "latch": 2},
            "climb",
            1,
            "On the last guess only a win counts. CLIMB could not be the answer. "
            "CATCH had 1 chance in 2 of winning.",
        ),
    ],
)
def test_the_true_reason_is_given(weights, words, limit, reason):
    answer = words[-5:] if words[-5:] in weights else "latch"
    assert (
        review(start(prior=weights, max_guesses=limit), words.split(), answer).turns[0].comment
        == reason
    )


def test_guesses_and_risk_add_up_apart_and_no_penalty_shows(cli):
    family = dict.fromkeys(["batch", "catch", "hatch", "latch", "match"], 1)
    result = review(start(prior=family, max_guesses=2), ["batch", "catch"])
    end = result.expected + result.by_choice + result.by_luck
    assert (end.guesses, end.risk) == pytest.approx((2, 0))
    assert (result.turns[0].verdict, result.turns[0].guesses_lost > 10) == ("Costly", True)
    assert result.turns[0].by_choice.risk > 0 > result.by_luck.risk
    out = cli(
        "review fuzzy batch catch hatch latch match --answer watch --lexicon original --detail"
    )[1]
    assert max(map(float, re.findall(r"\d+\.\d\d", out))) < 6
    assert out.startswith("Not solved")


def test_comments_name_everyday_words():
    require_native()
    result = review(start(date="2026-12-25"), ["crane", "silty", "pound", "found"])
    everyday = familiar(load_lexicon())
    named = re.findall("[A-Z]{5}", " ".join(turn.comment for turn in result.turns))
    assert everyday[load_lexicon().indices(w.lower() for w in named if w != "SILTY")].all()
    assert not everyday[load_lexicon().indices(turn.best for turn in result.turns)].all()
    assert (result.prior, result.day) == ("editor", "2026-12-25")
