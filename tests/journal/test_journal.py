import json
import re
import shutil
import signal
import subprocess
import sys
from dataclasses import replace
from datetime import date, timedelta
from pathlib import Path

import pytest

from wordbits import InputError, service, start
from wordbits.formats.journals import Entry, journal_text, parse_journal
from wordbits.formats.stored_journals import open_journal
from wordbits.journal.trends import trends

SAMPLES = Path(__file__).parents[1] / "samples"
SAMPLE = SAMPLES / "journal-v1.json"
IMPORT = {"task": "import", "kept": ""}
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
    assert f"add --date {date.today() - timedelta(1)}" in cli("journal add tarse roast")[2]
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
        (f"import {SAMPLES / 'tree-v1.json'}", "tree-v1.json: is not a journal"),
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


@pytest.mark.parametrize("scores", [[], [3, 4, 3]])
def test_a_game_of_a_future_day_is_in_no_streak(scores):
    entries = games(scores, today := date(2026, 3, 1)) + games([3], date(2062, 3, 1))
    assert trends(entries, today).streak == len(scores)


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


def played(text):
    return [(x.date, x.answer, x.guesses, x.hard) for x in parse_journal(text)]


def test_export_and_import_lose_nothing_and_add_nothing_twice(cli, tmp_path):
    assert "Added 2 games" in cli("journal import", SAMPLE)[1]
    assert "Added 0 games" in cli("journal import", SAMPLE)[1]
    cli("journal export", tmp_path / "out.json")
    assert played((tmp_path / "out.json").read_text()) == played(SAMPLE.read_text())
    (tmp_path / "other.json").write_text(SAMPLE.read_text().replace("moist", "mount"), "utf-16")
    assert "yours are kept" in cli("journal import", tmp_path / "other.json")[1]
    assert "Replaced 1 game" in cli("journal import --replace", tmp_path / "other.json")[1]


def test_the_stored_sample_still_opens(home, cli, cli_json):
    shutil.copy(SAMPLES / "journal-v1.sqlite", home / "journal.sqlite")
    for game in cli_json("journal list")["records"]:
        fresh = cli_json(
            f"review {' '.join(game['guesses'])} --date {game['date']}" + " --hard" * game["hard"]
        )
        assert (game["skill"], game["luck"]) == (fresh["skill"], fresh["luck"])
        assert sum(game["habits"].values()) == pytest.approx(fresh["account"]["choices"], abs=1e-5)
    with open_journal() as stored:
        assert played(journal_text(stored.games.values())) == played(SAMPLE.read_text())
        assert not any(game.is_outdated for game in stored.games.values())
    assert "Your costliest habit" not in cli("stats")[1]  # two games make no habit


def test_a_clients_old_grades_are_worked_out_again_a_few_at_a_time():
    old = [
        replace(x, skill=1, luck=1, habits={"hoping": 25.99})
        for x in games([2] * 7, date(2026, 3, 1))
    ]
    old.append(Entry("2026-03-02", "qqqqq", ("qqqqq",), skill=1, luck=1))
    first = service.ask("journal", {"kept": journal_text(old)})
    second = service.ask("journal", {"kept": first.client_journal})
    assert (first.outdated, second.outdated, second.records[-1].skill) == (3, 0, None)
    assert all(habit.cost < 3 for habit in (*first.habits, *second.habits))
    assert played(second.client_journal) == played(journal_text(old))
    assert service.ask("journal", {"kept": second.client_journal}).client_journal is None


@pytest.mark.parametrize(
    ("old", "new"),
    [
        (r"\A", "// exported today\n"),
        (r"(?s)\A(.*)\Z", r"```json\n\1```\n"),
        (r"(?s)\A(.*?)\n", "\ufeff# mine\r\\1\r"),
        (r"\n\]", ",\n]"),
        (r": (\d+)([,}])", r": \1.0\2"),
        (r": ([\d.]+|false)", r': "\1"'),
        (r'"ignoring"', r'"hoping": null, "ignoring"'),
        (r'"women"', '" WOMEN"'),
        (r"2026-04-(\d\d)", r"\1/04/2026"),
        (r"2026-04-(\d\d)", r"4/\1/26"),
        (r"2026-04-(\d\d)", r"\1.04.2026"),
        (r"2026-04-(\d\d)", r"\1 Apr 2026"),
        (r"2026-04-(\d\d)", r"2026-04-\1T23:10:00Z"),
    ],
)
def test_a_journal_reads_the_same_however_it_was_edited(old, new):
    edited, changes = re.subn(old, new, SAMPLE.read_text())
    assert changes
    graded = '"grading": 2, "luck_cost": 0, "hard"'
    current, edited = (text.replace('"hard"', graded) for text in (SAMPLE.read_text(), edited))
    stored = service.ask("journal", IMPORT | {"text": edited}).client_journal
    assert parse_journal(stored) == parse_journal(current)


def test_a_file_may_have_keys_of_its_own():
    edited = SAMPLE.read_text().replace('"hard"', '"friends": 3, "hints": 2, "hard"')
    assert parse_journal(edited) == parse_journal(SAMPLE.read_text())


@pytest.mark.parametrize(
    ("damage", "cause"),
    [
        ({"date": "soon"}, "its date must be a day"),
        ({"date": "today"}, "its date must be a day"),
        ({"date": 5}, "its date must be a day"),
        ({"date": "2026-04-26 or 27"}, "its date must be a day"),
        ({"date": "04/05/2026"}, "'04/05/2026' may be day first or month first"),
        ({"date": "2019-04-26"}, "2019-04-26 has no puzzle"),
        ({"answer": None}, "it has no answer"),
        ({"guesses": []}, "a game ends with its answer"),
        ({"guesses": "skunk"}, "its guesses must be a list"),
        ({"answer": "\x1b[2J!"}, r"'\x1b[2J!' is not a word"),
        ({"hard": "maybe"}, "its hard must be true or false"),
        ({"skill": 100}, "its skill must be a whole number from 0 to 99"),
        ({"luck": float("nan")}, "its luck must be a whole number"),
        ({"habits": {"opener": "n/a"}}, "its habit 'opener' must be a number of guesses"),
        ({"habits": {"opener": "inf"}}, "its habit 'opener' must be a number of guesses"),
    ],
)
def test_a_damaged_game_is_named_with_its_cause(damage, cause):
    document = json.loads(SAMPLE.read_text())
    document["games"][1] |= damage
    with pytest.raises(InputError, match=re.escape(f"game 2 of the journal: {cause}")):
        parse_journal(json.dumps(document))


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        (r"(?s).*", " ", "is empty"),
        (r"(?s).*", "crane\nslate", "is not a journal"),
        (r"(?s)skunk.*", "", "line 3: is not valid JSON"),
        ('"version": 1', '"version": 3', "of a later release"),
        ('"version": 1', '"version": "n/a"', "its version is 'n/a'"),
        ('"version": 1,', "", "its version is missing"),
        ('"games"', '"days"', "no list of games"),
    ],
)
def test_a_damaged_file_is_refused_for_its_own_cause(old, new, cause):
    with pytest.raises(InputError, match=cause):
        parse_journal(re.sub(old, new, SAMPLE.read_text()))


@pytest.mark.parametrize(
    ("old", "new", "said"),
    [
        ("", "", ""),
        ("2026-04-26", "2062-04-26", " Check the game of 2062-04-26: that day has not come yet."),
        ("skunk", "sknuk", " Check the game of 2026-04-26: SKNUK is not in the word list."),
    ],
)
def test_a_doubtful_game_is_kept_and_pointed_out(old, new, said):
    text = SAMPLE.read_text().replace(old, new)
    assert service.ask("journal", IMPORT | {"text": text}).message == f"Added 2 games.{said}"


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
    many = (game.ungraded for game in games([3] * 2000, date(2032, 12, 31)))
    (path := tmp_path / "many.json").write_text(journal_text(many))
    command = [sys.executable, "-c", KILLED, str(writes), "journal", "import", path]
    assert subprocess.run(command).returncode == -signal.SIGKILL
    assert cli_json("journal list")["games"] == 2
    assert cli_json("journal import", path)["games"] == 2002


def test_one_loss_in_hundreds_is_not_all_won():
    assert "99% won" in trends(games([7, *[3] * 404], date(2026, 3, 1)), date(2026, 3, 1)).line
