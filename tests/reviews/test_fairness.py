import random

import pytest
from helpers import random_game, require_native
from statements import disagreements

from wordbits import review, start
from wordbits.journal.habits import habits_in
from wordbits.reviews.scale import LOSS

SNORE = "review adieu evoke those score swore snore --date 2026-04-22"
TRAPS = "batch catch hatch latch match patch watch bound found hound mound pound round sound wound"


def drawn_game(seed):
    """On families of words with few guesses to spare, so that gambles and losses are common."""
    generator = random.Random(seed)
    words = generator.sample(TRAPS.split(), generator.randint(3, 12))
    weights = {word: generator.choice([1, 1, 3, 20]) for word in words}
    rules = {"hard": seed % 2 == 0, "max_guesses": generator.randint(2, 6)}
    position, answer = start(lexicon="original", prior=weights, **rules), generator.choice(words)
    guesses = random_game(position, answer, generator)
    guesses = guesses[: generator.randint(1, len(guesses))] if seed % 7 == 0 else guesses
    hints = [generator.randrange(4) for _ in guesses] if seed % 5 == 0 else []
    return position, review(position, guesses, answer, hints=hints)


def test_no_two_statements_disagree_and_the_habits_add_up():
    require_native()
    games = list(map(drawn_game, range(80)))
    for position, result in games:
        account = result.account
        assert disagreements(result) == []
        assert account.par + account.choices + account.luck + account.hints == pytest.approx(
            account.total
        )
        assert sum(habits_in(position, result)[0].values()) == pytest.approx(
            account.choices, abs=1e-5
        )
        assert account.total <= result.max_guesses + LOSS + 1e-9
    results = [result for _, result in games]
    gambles = [
        x for one in results for x in one.turns if x.by_choice.guesses < 0 < x.by_choice.risk
    ]
    assert sum(one.verdict.startswith("Not solved") for one in results) >= 5
    assert gambles
    assert all(x.choice_cost > 0 for x in gambles if x.by_choice.risk > 0.01 and x.hint < 3)


def test_luck_evens_out_over_the_answers_of_a_poor_players_games():
    words = TRAPS.split()[:7]
    position = start(lexicon="original", prior=dict.fromkeys(words, 1), hard=True, max_guesses=4)
    games = [review(position, words[: min(n + 1, 4)], word) for n, word in enumerate(words)]
    assert sum(one.account.luck for one in games) == pytest.approx(0, abs=0.02)
    assert sum(one.account.choices for one in games) > 1


def test_a_poor_word_that_was_given_is_not_bad_luck():
    position = start("raise:02000", lexicon="original")
    own, given = (review(position, "fuzzy kappa", hints=hints).turns[0] for hints in ([], [3]))
    assert (given.luck, given.skill) == (own.luck, 0)


def test_the_reader_of_statements_notices_a_clash():
    result = review(start(lexicon="original"), ["salet"])
    object.__setattr__(result, "verdict", result.verdict.replace("good luck", "bad luck"))
    assert "headline and luck" in disagreements(result)


def test_a_late_win_in_a_family_is_bad_luck_on_every_line():
    require_native()
    result = review(start(prior="daily"), "adieu logic billy willy silly filly")
    assert (disagreements(result), result.verdict[-9:], result.luck < 35) == ([], "bad luck.", True)


def test_a_gamble_with_a_small_risk_is_a_small_cost():
    weights = {"batch": 147, "catch": 1, "latch": 1, "match": 1}
    turn = review(start(prior=weights, max_guesses=2), "batch").turns[0]
    assert (turn.by_choice.guesses < 0, turn.guesses_lost > 0.3) == (True, True)
    assert turn.choice_cost == pytest.approx(2 / 150)


def test_risk_has_a_sentence_of_its_own():
    family = dict.fromkeys(["batch", "catch", "latch", "match"], 1)
    result = review(start(prior=family, max_guesses=2), "batch catch", "match")
    better = result.turns[0].everyday.upper()
    assert (
        result.risk
        == f"Playing BATCH meant 1 chance in 2 of losing. {better} would have been safe."
    )
    assert result.summary.endswith("and a lost game counts as 5.")


def test_a_win_is_marked_by_its_odds():
    result = review(start(prior=dict.fromkeys(TRAPS.split()[:7], 1)), "watch")
    assert result.turns[0].mark == "Won with a long shot: 1 chance in 7"


def test_a_past_answer_is_a_tip_by_default_and_a_cost_with_memory(cli_json, home, tmp_path, cli):
    require_native()
    alone = cli_json(f"{SNORE} --no-history")
    (tmp_path / "past.txt").write_text("2026-04-01 score\n2026-04-22 snore\n")
    cli("history import", tmp_path / "past.txt")
    fair, strict = cli_json(SNORE), cli_json(f"{SNORE} --prior editor")
    assert fair["turns"] == alone["turns"]
    assert (alone["tip"], "SCORE" in fair["tip"], strict["tip"]) == ("", True, "")
    assert "as if you don't know" in fair["basis"]
    assert "as if you remember" in strict["basis"]
    assert "been an answer before" in strict["turns"][3]["comment"]
    assert strict["turns"][3]["choice_cost"] > fair["turns"][3]["choice_cost"]
    assert not any("--" in remark or "wordbits" in remark for remark in strict["remarks"])


def test_the_journal_does_not_change_a_review(cli, cli_json, home):
    require_native()
    before = cli_json("review slate spoon spool --date 2026-04-22")
    assert cli("journal add spoon --date 2026-04-20")[0] == 0
    assert cli_json("review slate spoon spool --date 2026-04-22") == before


def test_a_given_word_earns_no_skill():
    position = start("raise:02000", lexicon="original")
    own, helped = (review(position, "cyton kappa", hints=hints) for hints in ([], [3, 0]))
    assert (own.turns[0].skill, helped.turns[0].skill, helped.turns[0].mark[:5]) == (99, 0, "Given")
    assert helped.skill == 50  # the hint also gave the K, so the second guess was the best
    assert "with hints" in helped.verdict
    assert "with hints" in helped.text
    assert "hints" not in own.verdict + own.text


def test_a_review_knows_the_letters_that_hints_gave(cli_json):
    require_native()
    game = "review crane silty found --lexicon original"
    alone, helped = cli_json(game), cli_json(f"{game} --hints 0,2,1")
    assert (alone["turns"][2]["verdict"] != "Found it", helped["turns"][2]["mark"]) == (
        True,
        "Found it",
    )
    assert helped["account"]["hints"] < 0 == alone["account"]["hints"]
    assert helped["account"]["par"] == alone["account"]["par"]
    assert "The letters from hints saved" in helped["summary"]
    assert pytest.approx(helped["par"] + helped["guesses_lost"] - helped["guesses_gained"]) == 3


def test_a_game_from_assist_is_graded_with_what_it_knew(cli_json):
    require_native()
    best = cli_json("suggest fuzzy:00000 --date 2026-06-01")["suggestions"][0]["word"]
    result = cli_json(f"review fuzzy {best} --answer ledge --date 2026-06-01 --assisted")
    assert [turn["hint"] for turn in result["turns"]] == [1, 3]
    assert (result["prior"], "what Assist knew" in result["basis"]) == ("editor", True)


def test_a_days_game_is_reviewed_from_the_journal_as_it_was_saved(cli, cli_json, home, tmp_path):
    require_native()
    (chat := tmp_path / "chat").write_text("Al: a secret\n⬛🟩⬛⬛⬛\n🟩🟩🟩🟩🟩\n")
    game = f"stare spoon spool --date 2026-04-22 --hard --prior editor --hints 0,3 --friends {chat}"
    (saved,), typed = cli_json(f"journal add {game}")["records"], cli_json(f"review {game}")
    assert cli_json("review --date 2026-04-22") == typed
    assert (saved["skill"], saved["luck"]) == (typed["skill"], typed["luck"])
    assert "secret" not in saved["friends"]
    status, _, err = cli("review --date 2026-04-23")
    assert (status, "the journal has no game of 2026-04-23" in err) == (2, True)
