import io
import json
import random
from dataclasses import replace
from datetime import date, timedelta

import pytest

from wordbits import InputError, service
from wordbits.formats.journals import journal_text
from wordbits.journal.schedule import Schedule

TRAP = "salet batch catch hatch match watch"


def entry(words):
    asked = {"kept": "", "task": "add", "operands": words, "lexicon": "original"}
    return service.ask("journal", asked).records[0]


@pytest.fixture(scope="module")
def good():
    return entry("salet courd nymph")


@pytest.fixture(scope="module")
def trap():
    return entry(TRAP)


def journal(entries):
    days = (str(date(2026, 1, 1) + timedelta(n)) for n in range(len(entries)))
    return journal_text(replace(one, date=day) for one, day in zip(entries, days, strict=True))


def coach(entries, **more):
    return service.ask("coach", {"kept": journal(entries), **more})


def test_examples_and_costs_are_those_of_the_reviews(good, trap):
    found = coach([trap, good] * 5)
    review = service.ask("review", {"words": TRAP, "lexicon": "original"})
    assert sum(x.cost for x in found.habits) == pytest.approx(review.account.choices / 2, abs=1e-5)
    assert (found.habits[0].name, found.habits[0].is_pattern) == ("hoping", True)
    examples = [one for habit in found.habits for one in habit.examples]
    assert len(examples) >= 3
    for one in examples:
        turn = review.turns[one.turn - 1]
        assert (one.played, one.better, one.reason) == (turn.word, turn.everyday, turn.comment)
        assert [clue.word for clue in one.clues] == TRAP.split()[: one.turn - 1]


def test_a_few_bad_games_are_no_pattern(good, trap):
    found = coach([*[good] * 40, *[trap] * 3])
    assert not any(habit.is_pattern for habit in found.habits)
    assert "No habit stands out" in found.summary[-1]


@pytest.mark.parametrize(
    ("days", "trend"),
    [("ttg" * 10 + "g" * 30, "better"), ("g" * 30 + "tg" * 15, "worse"), ("tgg" * 20, "steady")],
)
def test_trends(good, trap, days, trend):
    assert coach([trap if day == "t" else good for day in days]).habits[0].trend == trend


def test_a_steady_player_is_seldom_told_of_a_trend(good, trap):
    generator = random.Random(0)
    runs = [coach(generator.choices([good, trap], [4, 1], k=60)).habits[0].trend for _ in range(30)]
    assert runs.count("steady") >= 26


def test_a_run_of_bad_luck_is_called_that(good):
    found = coach([*[replace(good, luck_cost=0)] * 30, *[replace(good, luck_cost=1)] * 20])
    assert "went worse than usual, but that was luck" in " ".join(found.summary)


@pytest.mark.parametrize(("opener", "advice"), [("fuzzy", "Start with "), ("slate", "Keep SLATE")])
def test_the_opener_is_priced_and_settled_as_a_review_has_it(opener, advice):
    found = coach([entry(f"{opener} kappa")] * 3).opener
    turn = service.ask("review", {"words": f"{opener} kappa", "lexicon": "original"}).turns[0]
    assert (found.usual, found.best) == (opener, turn.best)
    assert found.cost == pytest.approx(turn.choice_cost, abs=1e-5)
    assert found.recommended == (turn.everyday if opener == "fuzzy" else opener)
    assert found.sentences[0].startswith(advice)


def test_a_period(good, trap):
    assert coach([trap, good, good], **{"from": "2026-01-02"}).games == 2


def test_a_second_run_searches_no_game_again(home, cli_json, tmp_path, monkeypatch):
    game = {"date": "2026-01-01", "answer": "watch", "guesses": TRAP.split()}
    (path := tmp_path / "j.json").write_text(
        json.dumps({"format": "wordbits-journal", "version": 1, "games": [game]})
    )
    cli_json("journal import", path)
    first = cli_json("coach")
    monkeypatch.setattr("wordbits.journal.grading.grades_alone", None)
    assert (cli_json("coach"), first["games"]) == (first, 1)


def drill(kept, progress="", **more):
    asked = {"kept": kept, "kept_drills": progress, "lexicon": "original"}
    return service.ask("drill", asked | more)


def test_ones_own_word_is_a_miss_and_the_better_one_is_right(trap):
    kept = journal([trap])
    card = drill(kept).card
    missed = drill(kept, card=card.key, guess=trap.guesses[len(card.clues)])
    assert (card.date, missed.marking.right) == ("2026-01-01", False)
    assert missed.card.key != card.key
    assert drill(kept, card=card.key, guess=missed.marking.better).marking.right
    with pytest.raises(InputError, match="is not in the"):
        drill(kept, card=card.key, guess="qqqqq")


def test_an_empty_journal_gets_typical_positions_each_worth_playing():
    progress, seen = "", []
    while (card := drill("", progress).card) is not None:
        assert (card.date, card.likely_count > 2) == (None, True)
        better = drill("", card=card.key, guess=card.clues[0].word).marking.better
        progress = drill("", progress, card=card.key, guess=better).client_progress
        seen.append(card.key)
    assert len(set(seen)) == len(seen) == 12
    assert "all for today" in drill("", progress).message


def test_a_miss_returns_sooner_than_a_success():
    today, keys = date(2026, 1, 1), list("abcdef")
    plan, order = Schedule(None, today), []
    while waiting := plan.waiting(keys):
        plan.record(waiting[0], is_right=waiting[0] != "a" or "a" in order)
        order.append(waiting[0])
    assert "".join(order) == "abcdaef"
    later = [Schedule(plan.text, today + timedelta(days)).waiting(keys) for days in (1, 4)]
    assert (later[0], sorted(later[1])) == (["a"], keys)


def test_the_terminals_drill_keeps_each_answer(home, cli, cli_json, monkeypatch):
    first = cli_json("drill --lexicon original")["card"]["key"]
    monkeypatch.setattr("sys.stdin", io.StringIO("?\nqqqqq\ncatch\n"))
    status, out, err = cli("drill --lexicon original")
    assert (status, "is not in the" in err) == (0, True)
    assert all(
        text in out for text in ("WATCH", "Not quite.", "wordbits play slate:", "0 of 1 position")
    )
    assert cli_json("drill --lexicon original")["card"]["key"] != first
