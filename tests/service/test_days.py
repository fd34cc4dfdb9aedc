"""A game belongs to its day."""

import io
import shlex
from datetime import date, timedelta

import pytest

from wordbits import History
from wordbits.priors.history_store import store_history

TODAY = date.today()
DAYS = {date(2026, 4, 24): "drunk", date(2026, 4, 25): "women", TODAY - timedelta(1): "kappa"}


@pytest.fixture(autouse=True)
def _history(home):
    store_history(History(DAYS | {TODAY: "vivid"}))


def test_the_offer_of_a_review_keeps_the_options(cli, monkeypatch):
    monkeypatch.setattr("sys.stdin", io.StringIO("rural 22222"))
    out = cli("assist raise:21000 --hard --date 2026-04-29 --top 1")[1]
    offers = [shlex.split(line.partition(": ")[2]) for line in out.splitlines()[-2:]]
    game = ["raise", "rural", "--hard", "--date", "2026-04-29"]
    game += ["--assisted", "--hints", "0,3"]
    assert offers == [["wordbits", "review", *game], ["wordbits", "journal", "add", *game]]


def test_an_answer_of_another_day_is_said(cli_json):
    assert cli_json("review tarse women")["answer_day"] == "2026-04-25"
    assert "answer on 2026-04-25" in cli_json("review tarse women --prior editor")["remarks"][-1]
    assert cli_json("review tarse women --date 2026-04-25")["answer_day"] is None


def test_a_past_day_is_checked_against_its_answer(cli, cli_json):
    status, _, err = cli("review crane women --date 2026-04-24")
    assert (status, "it was that of 2026-04-25" in err, "DRUNK" in err) == (2, True, False)
    lost = cli_json("review --lexicon original --date yesterday", *["salet"] * 6)
    assert (lost["answer"], lost["solved"]) == ("kappa", False)


def test_a_past_day_is_hosted_and_solved_and_today_is_not(cli, cli_json, monkeypatch):
    monkeypatch.setattr("sys.stdin", io.StringIO(""))
    assert "was DRUNK" in cli("play --date 2026-04-24")[1]
    assert "practice word" in cli("play --date 2026-04-23")[2]
    assert "was VIVID" not in cli("play --date today --seed 1")[1]
    assert cli_json("solve --date yesterday --strategy expected")["answer"] == "kappa"
    assert "has not ended" in cli("solve --date today")[2]


@pytest.mark.parametrize(
    ("word", "days", "undated"),
    [
        ("WOMEN", ["2026-04-25"], False),
        ("cigar", [], True),
        ("vivid", [], True),
        ("roast", [], False),
    ],
)
def test_when_a_word_was_used(cli_json, word, days, undated):
    assert cli_json("history show", word)["used"] == {
        "word": word.lower(),
        "days": days,
        "undated": undated,
    }
