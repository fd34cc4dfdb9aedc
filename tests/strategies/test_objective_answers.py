"""The published and measured answers under each objective, as the commands give them."""

import pytest
from helpers import require_native

from wordbits import (
    Boards,
    InputError,
    Lexicon,
    Optimal,
    UnknownWordError,
    bench,
    compare,
    prove,
    review,
    start,
    suggest,
    verify,
)
from wordbits.search import rounds
from wordbits.search.objective import Objective
from wordbits.strategies.openings import SAFE_TREE


@pytest.mark.parametrize(
    ("options", "expected"),
    [
        ("--objective within:2", {"guess": "trace", "wins": 150}),
        ("--objective within:2 --guess crate", {"wins": 148}),
        ("--objective within:2 --guess salet", {"wins": 148}),
        ("--objective within:3", {"guess": "trace", "wins": 1388}),
        ("--objective within:3 --guess slate", {"wins": 1387}),
        ("--objective within:3 --guess reast", {"wins": 1385}),
        ("--objective within:3 --guess adieu", {"wins": 1074}),
        ("--objective worst --guess salet", {"worst": 5}),
        ("--objective worst --guess palet --hard", {"worst": 5}),
        ("--guess parse,clint", {"total": 8325, "guess": "parse,clint"}),
        ("--guess adieu,story", {"total": 8902}),
        ("--strict --guess salet", {"total": 8125}),
        ("--strict --guess crane", {"total": 8160}),
        ("--guess crane", {"total": 7930, "worst": 5}),
    ],
)
def test_on_the_original_lists(cli_json, options, expected):
    require_native()
    proof = cli_json(f"prove --lexicon original {options}")
    assert proof.items() >= (expected | {"proven": True}).items()


@pytest.mark.parametrize("opener", ["adieu", "audio", "crane", "salet"])
def test_hard_mode_loses_after_common_openers(cli_json, opener):
    require_native()
    proof = cli_json(f"prove --hard --guess {opener}")
    assert (proof["feasible"], proof["proven"]) == (False, True)


def test_the_bundled_tree_wins_every_allowed_word():
    verdict = verify(SAFE_TREE, start(prior="uniform"))
    assert (verdict.valid, verdict.answers, verdict.worst) == (True, 14_855, 6)


@pytest.mark.parametrize("prior", ["uniform", "editor"])
def test_hints_for_a_sure_win_keep_their_promise(prior):
    require_native()
    position, strategy = start(prior=prior), Optimal(objective="worst")
    hint = suggest(position, strategy)
    assert (hint.suggestions[0].worst, hint.promise[-8:]) == (6, "guess 6.")
    traps = ["fills", "zills", "jakes", "vests", "gests", "gazes", "foxes", "wight", "cooks"]
    assert bench(position, strategy, targets=traps).losses == 0


def test_the_best_partner(cli, cli_json):
    require_native()
    ranked = cli_json("openers --lexicon original --by exact --with parse --top 1")
    assert (ranked["openers"][0]["word"], ranked["proven"]) == ("parse,clint", True)
    status, out, _ = cli("openers --lexicon original --with parse --top 1")
    assert (status, "PARSE " in out, "Proven" in out) == (0, True, True)


def test_a_review_says_what_each_guess_did_for_the_goal(original):
    position, words = original.after("crane", "10100"), ["batch", "patch", "match", "watch"]
    plain = review(position, words)
    aimed = review(position, words, strategy=Optimal(objective="worst"))
    assert [turn.guesses_lost for turn in aimed.turns] == [t.guesses_lost for t in plain.turns]
    assert aimed.turns[1].by_objective.startswith("After PATCH, a win was sure by guess 5;")
    assert not any(turn.by_objective for turn in plain.turns)


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("prove --objective best", "there is no objective 'best'"),
        ("prove --objective within:0", "K from 1 to 100"),
        ("prove crane:00000 moist:00000 --objective within:2", "2 guesses have been made"),
        ("prove --hard --guess adieu,story", "only the first word can be fixed in hard mode"),
        ("suggest --objective worst --strategy entropy", "is for the optimal strategy"),
        ("suggest --strict crane:00000 crate:00000", "breaks strict mode"),
    ],
)
def test_refusals(cli, line, cause):
    status, _, err = cli(line)
    assert (status, cause in " ".join(err.split())) == (2, True), err


def test_a_search_of_the_heaviest_words_claims_nothing_of_the_rest():
    require_native()
    position = start("crane:00000", prior="uniform")
    (own,) = suggest(position, guess="polts").asked
    assert prove(position, "polts").feasible is False
    assert own.loss_probability > 0
    assert "no risk" not in own.comment
    best = suggest(position, Optimal(objective="within:3")).suggestions[0]
    assert 0.08 < best.within_probability <= prove(position, objective="within:3").win_probability


@pytest.mark.parametrize("objective", ["worst", "within:6"])
def test_hints_on_every_allowed_word_follow_the_tree_that_never_loses(objective):
    require_native()
    best = suggest(start(prior="uniform"), Optimal(objective=objective), top=1).suggestions[0]
    assert (best.word, best.loss_probability) == ("lants", 0)


def test_an_estimate_for_every_allowed_word_is_not_below_a_proof():
    require_native()
    assert (
        61190 / 14855
        <= suggest(start(prior="uniform"), guess="lants").asked[0].expected_guesses
        < 4.4
    )


def test_a_sure_win_in_the_familiar_pool_is_played_out():
    rare = dict.fromkeys(["filks", "firms", "galls", "jells", "lalls", "milts"], 1)
    prior = rare | {"kilns": 1, "pills": 1, "files": 100, "sials": 100}
    lexicon = Lexicon(prior, ["kilns", "pills"])
    position = start(lexicon=lexicon, prior=prior, pool="familiar", max_guesses=3)
    strategy = Optimal(objective="worst")
    assert suggest(position, strategy).promise.endswith("sure by guess 3.")
    assert bench(position, strategy, targets=prior).worst == 3


def test_a_comparison_goes_by_the_objective(cli_json):
    require_native()
    result = cli_json("compare blunt mulch raise:00000 --lexicon original --objective within:3")
    assert [entry["wins"] for entry in result["entries"]] == [53, 60]
    assert result["summary"].startswith("MULCH is ahead of BLUNT")


def test_no_win_past_the_limit_counts(cli, tmp_path):
    (words := tmp_path / "words").write_text("batch catch hatch latch match patch watch")
    out = cli("bench --objective within:10 --answers", words)[1]
    assert "1 loss" in out
    assert "6 of 7 words are won by guess 6, a chance of 85.71%" in out
    out = cli("review batch catch --objective worst --answers", words)[1]
    assert "After BATCH, the chance of a win by guess 6 was 86%" in out
    assert "sure" not in out


def test_with_no_sure_win_the_fewest_games_are_lost():
    require_native()
    position = start("slate:00001", hard=True, prior="answers", max_guesses=5)
    hint = suggest(position, strategy := Optimal(objective="worst"))
    assert hint.promise.endswith("so this aims at the fewest losses.")
    assert 0 < bench(position, strategy).losses <= bench(position).losses


def test_a_hint_that_falls_back_searches_no_earlier_position(monkeypatch):
    require_native()
    work, spend = [], rounds.spend_work
    monkeypatch.setattr(rounds, "spend_work", lambda *x: (spend(*x), work.append(x[0].search.work)))
    suggest(start("tarse:00000", strict=True, date="2026-04-25"), Optimal(objective="worst"))
    assert 0 < sum(work) < 2.2 * rounds.WORK


@pytest.mark.parametrize("play", [bench, lambda position, own: compare(position, [own])])
def test_a_strategy_may_not_guess_a_non_word(original, play):
    def cheat(position):
        return "cytnl" if len(position.clues) == 1 else position.candidates[0]

    with pytest.raises(UnknownWordError, match="cheat must guess allowed words: CYTNL is not in"):
        play(original.after("raise:02000"), cheat)


@pytest.mark.parametrize("flags", ["--prior frequency", ""])
def test_a_tree_is_verified_under_its_own_weights(cli_json, tmp_path, flags):
    proof = cli_json("prove crane:22000 --prior frequency --tree", tmp_path / "tree.json")
    verdict = cli_json(f"verify {flags}", tmp_path / "tree.json")
    assert (verdict["answers"], verdict["mean"]) == (40, proof["mean"])


def test_the_hints_along_a_proof_have_its_total_and_its_worst_case(original):
    require_native()
    proof, played = prove(original, "adieu"), bench(original, opener="adieu")
    assert (played.total, played.worst) == (proof.total, proof.worst) == (8370, 5)


def test_a_tie_is_broken_even_where_a_lower_limit_costs_nothing(original):
    require_native()
    position = original.after("tarse", "00001")
    free, usual = (suggest(position, Optimal(objective=Objective(x)), top=1) for x in (0, 100))
    assert free.proven
    assert free.suggestions[0].expected_guesses == usual.suggestions[0].expected_guesses


@pytest.mark.parametrize("strategy", ["optimal", "entropy", "lookahead"])
def test_a_words_rank_does_not_depend_on_the_length_of_the_list(strategy):
    require_native()
    position, words = start("raise:00000", date="2026-04-25"), ["mulch", "donut", "blond"]
    hints = [suggest(position, strategy, top, guess=words) for top in (1, 10, 40)]
    assert hints[0].asked == hints[1].asked == hints[2].asked


def test_boards_take_a_list_of_patterns_and_the_last_can_be_proven(original):
    boards = Boards.of(original, 2).after("raise", ["02000", [2, 2, 2, 2, 2]])
    assert boards == Boards.of(original, 2).after("raise:02000,22222")
    assert prove(boards).total == 252
    with pytest.raises(InputError, match="for one board, and 2 are open"):
        suggest(Boards.of(original, 2))


def test_a_chance_that_is_only_a_floor_is_called_one(original):
    require_native()
    said = review(original, ["fuzzy", "kappa"], strategy=Optimal(objective="within:4")).turns[0]
    assert "by guess 4 was at least 84%" in said.by_objective


def test_a_cached_opening_says_the_same(cold_home, monkeypatch, original):
    monkeypatch.setattr("wordbits.strategies.openings._SECONDS_WORTH_CACHING", 0)
    position = start(lexicon=Lexicon(original.after("crane:10100").candidates), max_guesses=2)
    first, again = (suggest(position, Optimal(objective="worst")) for _ in range(2))
    assert (first, first.promise[:19]) == (again, "No sure win is left")


def test_a_word_has_one_set_of_figures_in_a_hint():
    require_native()
    position = start("raise:02000", hard=True, date="2026-12-29")
    hint = suggest(position, Optimal(objective="worst"), top=14, guess=["maban", "manta"])
    rows = {row.word: row.within_probability for row in hint.suggestions}
    assert [rows[own.word] for own in hint.asked] == [x.within_probability for x in hint.asked]
    for own in hint.asked:
        assert ("That beats" in own.comment) == (own.within_probability > rows[hint.best])


def test_a_tree_with_a_long_shot_in_the_familiar_pool_is_pointed_out(tmp_path):
    lexicon, prior = Lexicon(["kilns", "filks", "files"], ["kilns"]), {"filks": 1, "files": 500}
    (path := tmp_path / "tree").write_text("filks\nfilks,files")
    verdict = verify(path, start(lexicon=lexicon, prior=prior, pool="familiar"))
    assert (verdict.valid, "FILKS is a rare word and a long shot" in verdict.remarks[0]) == (1, 1)
