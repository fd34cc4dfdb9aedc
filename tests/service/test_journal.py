import json
import shutil
import signal
import subprocess
import sys
from datetime import date, timedelta
from pathlib import Path

import pytest

from wordbits import InputError, service, start
from wordbits.formats.journals import Entry, journal_text, parse_journal
from wordbits.play.trends import trends

SAMPLES = Path(__file__).parents[1] / "samples"
SAMPLE = SAMPLES / "journal-v1.json"
pytestmark = pytest.mark.usefixtures("home")


def games(scores, last):
    """A game a day, up to the last. 7 is a loss, and 0 a day off."""
    return [
        Entry(
            str(last - timedelta(ago)), "kappa", (*["salet"] * (score - 1), "kappa")[:6], skill=50
        )
        for ago, score in enumerate(reversed(scores))
        if score
    ]


def test_a_game_is_saved_once_and_teaches_the_history(cli, cli_json):
    add, before = "journal add tarse roast --date yesterday", start().chance_of("roast")
    assert "Saved" in cli(add)[1]
    assert "already" in cli(add)[1]
    assert start().chance_of("roast") < before / 50
    assert "--replace" in cli("journal add roast --date yesterday")[2]
    (record,) = cli_json("journal list")["records"]
    assert (record["answer"], record["guesses"]) == ("roast", ["tarse", "roast"])
    assert (cli_json("stats")["journal"]["streak"], cli_json("stats")["games"]) == (1, 0)
    assert "add --date yesterday" in cli("journal add tarse roast")[2]
    assert cli_json("journal remove yesterday")["records"] == []
    assert start().chance_of("roast") == before


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("add", "give the words"),
        ("add tarse --answer kappa", "not over"),
        ("add tarse --date 2099-01-01", "has not come"),
        ("remove 2026-01-01", "no game of"),
        ("export", "write 'journal"),
        (f"import {SAMPLES / 'tree-v1.json'}", "not a whole journal"),
    ],
)
def test_refusals(cli, line, cause):
    status, _, err = cli(f"journal {line}")
    assert (status, cause in err) == (2, True)


@pytest.mark.parametrize(
    ("scores", "ago", "streaks"),
    [
        ([3, 4, 3], 0, (3, 3)),
        ([3, 4, 0, 3], 1, (1, 2)),
        ([3, 7, 3], 0, (1, 1)),
        ([3, 3], 2, (0, 2)),
    ],
)
def test_a_streak_is_of_days_in_a_row(scores, ago, streaks):
    summary = trends(games(scores, date(2026, 3, 1)), date(2026, 3, 1 + ago))
    assert (summary.streak, summary.best_streak) == streaks


@pytest.mark.parametrize(
    ("words", "habit"),
    [
        ("salet batch catch hatch match patch", "hoping"),
        ("fuzzy watch", "opener"),
        ("salet salet watch", "probing"),
    ],
)
def test_the_costliest_habit(words, habit):
    asked = {"kept": "", "task": "add", "operands": words, "lexicon": "original"}
    assert service.ask("journal", asked).habits[0].name == habit


def test_export_and_import_lose_nothing_and_add_nothing_twice(cli, tmp_path):
    assert "Added 2 games" in cli("journal import", SAMPLE)[1]
    assert "Added 0 games" in cli("journal import", SAMPLE)[1]
    cli("journal export", tmp_path / "out.json")
    assert (tmp_path / "out.json").read_text() == SAMPLE.read_text()
    (tmp_path / "other.json").write_text(SAMPLE.read_text().replace("moist", "mount"), "utf-16")
    assert "yours are kept" in cli("journal import", tmp_path / "other.json")[1]
    assert "Replaced 1 game" in cli("journal import --replace", tmp_path / "other.json")[1]


def test_the_stored_sample_still_opens(home, cli, cli_json):
    shutil.copy(SAMPLES / "journal-v1.sqlite", home / "journal.sqlite")
    assert cli_json("journal list")["records"] == json.loads(SAMPLE.read_text())["games"]
    assert "Your costliest habit" in cli("stats")[1]


@pytest.mark.parametrize(
    "damage",
    [
        {"date": "soon"},
        {"date": 5},
        {"guesses": []},
        {"guesses": "kappa"},
        {"answer": "\x1b[2J!"},
        {"skill": 100},
        {"habits": {"opener": "x"}},
    ],
)
def test_a_damaged_game_is_named(damage):
    document = json.loads(SAMPLE.read_text())
    document["games"][1] |= damage
    with pytest.raises(InputError, match="game 2 of the journal"):
        parse_journal(json.dumps(document))


KILLED = """if True:
    import os, signal, sqlite3, sys
    from wordbits.cli.main import main
    connect, left = sqlite3.connect, [int(sys.argv[1])]
    def traced(*given, **named):
        def count(statement):
            left[0] -= statement.startswith(("REPLACE", "COMMIT"))
            left[0] or os.kill(os.getpid(), signal.SIGKILL)
        (db := connect(*given, **named)).set_trace_callback(count)
        db.execute("PRAGMA cache_size = 1")
        return db
    sqlite3.connect = traced
    main(sys.argv[2:])
"""


@pytest.mark.parametrize("writes", [1500, 2001])
def test_a_kill_during_an_import_loses_nothing(cli, cli_json, tmp_path, writes):
    cli("journal import", SAMPLE)
    (path := tmp_path / "many.json").write_text(journal_text(games([3] * 2000, date(2032, 12, 31))))
    command = [sys.executable, "-c", KILLED, str(writes), "journal", "import", path]
    assert subprocess.run(command).returncode == -signal.SIGKILL
    assert cli_json("journal list")["games"] == 2
    assert cli_json("journal import", path)["games"] == 2002
