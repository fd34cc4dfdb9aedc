import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing
from datetime import date
from pathlib import Path

import pytest

from wordbits import InputError, read_history
from wordbits.priors.history_store import load_history

TWO_DAYS = {date(2025, 10, 1): "spoil", date(2025, 10, 13): "march"}


@pytest.fixture
def saved(tmp_path):
    def save(text):
        (tmp_path / "answers").write_text(text)
        return tmp_path / "answers"

    return save


@pytest.mark.parametrize(
    "text",
    [
        "# answers\n2025-10-01 spoil\n2025-10-13 march\n",
        "Wordle answers\nDate,No.,Answer\n2025/10/01,1565,SPOIL\n2025/10/13,1577,MARCH\n",
        "date,answer\n45931,spoil\n45943,march\n",
        "2025-10-01 spoil\n#1577 2025-10-13 march\n",
        "SPOIL #1565 10/01/25\nMARCH #1577 10/13/25\n",
        "Wordle #1565 2025-10-01 SPOIL\nWordle #1,577 2025-10-13 MARCH\n",
        "spoil;01.10.2025\nmarch;13.10.2025\n",
        "10/1/25\tspoil\n10/13/25\tmarch\n",
        "01/10/2025 00:00,spoil\n13/10/2025 00:00,march\n",
        "Oct 1, 2025 SPOIL\nOctober 13th, 2025 MARCH\n".replace(",", ""),
        '"Oct 1, 2025",SPOIL\n"October 13, 2025",MARCH\n',
        "march 13 Oct 2025\nspoil 1 Oct 2025\n",
        '{"2025-10-01": "spoil", "2025-10-13T00:00:00Z": "march"}',
        '[{"id": 9, "solution": "spoil", "print_date": "2025-10-01", "editor": "A B"},'
        ' {"id": 8, "solution": "march", "print_date": "2025-10-13", "editor": "A B"}]',
        '{"date": "2025-10-01", "word": "spoil"}\n{"date": "2025-10-13", "word": "march"}\n',
    ],
)
def test_dated_answers_however_they_were_saved(saved, text):
    history = read_history(saved(text))
    assert (history.dated, history.undated) == (TWO_DAYS, {})


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("01/02/2025 spoil\n", "line 1: '01/02/2025' may be day first or month first"),
        ("2025-10-01 spoil\n2025-02-30 march\n", "line 2: '2025-02-30' is not a date"),
        ("2025-10-01 spoil\n2025-10-01 march\n", "line 2: 2025-10-01 already has"),
        ("2025-10-01 spoil\n2025-10-02 cat\n", "line 2: expected one answer"),
        ("2025-10-01 spoil\nyesterday march\n", "line 2: found no date"),
        ("2020-01-01 spoil\n", "before the first puzzle"),
        ("March 13 crane\nMarch 14 slate\n", "line 1: 'March 13' has no year"),
        ("crane 13/10\n", "line 1: '13/10' has no year"),
        ("2025-10-13 crnae\n", r"line 1: CRNAE is not in the word list \(nearest: CRANE"),
        ("slate\ncrnae\n", "line 2: CRNAE is not"),
        ("2052-10-14 slate\n", "line 1: 2052-10-14 is in the future"),
        ("cat\ndog\n", "not a word of five letters"),
    ],
)
def test_faults_are_named(saved, text, message):
    with pytest.raises(InputError, match=message):
        read_history(saved(text), strict=True)


def test_a_doubtful_row_is_never_stored_but_may_be_replayed(home, saved, cli):
    assert cli("history import", saved("2025-10-13 crnae\n"))[0] == 2
    assert not load_history().dated
    with pytest.warns(UserWarning, match="CRNAE is not"):
        assert read_history(saved("2025-10-13 crnae\n")).dated


def test_import_and_show(home, saved, cli, cli_json):
    assert cli_json("history show").items() >= {"count": 1564, "last_date": "2025-09-29"}.items()
    assert cli_json("history import", saved("roast\nspoil\n"))["count"] == 1566
    shown = cli_json("history import", saved("2025-10-01 spoil\n2025-10-13 shirt\n"))
    assert (shown["count"], shown["last_date"]) == (1567, "2025-10-13")

    clash = saved("2025-10-02 widow\n2025-10-13 skirt\n")
    status, _, err = cli("history import", clash)
    assert (status, "stored as SHIRT" in err, cli_json("history")) == (
        2,
        True,
        shown | {"remarks": []},
    )
    assert cli_json("history import", clash, "--replace")["dated"] == 3


def test_staleness_is_said_briefly(home, cli):
    line = "words tarse:22200"
    assert "lacks 32 days" in cli(f"{line} --date 2025-11-01")[2]
    assert "lacks 100 days" in cli(f"{line} --puzzle 100")[2]
    assert cli(f"{line} --puzzle 1565")[2] == cli(f"{line} --no-history")[2] == ""


def test_a_stored_sample_still_opens(home):
    shutil.copy(Path(__file__).parents[1] / "samples/history-v1.sqlite", home / "history.sqlite")
    history = load_history()
    assert (history.dated, history.undated["roast"]) == (TWO_DAYS, date(2025, 12, 31))


def test_a_later_or_damaged_store_is_left_alone(home, saved, cli):
    cli("history import", saved("roast"))
    store = home / "history.sqlite"
    with closing(sqlite3.connect(store)) as db:
        db.execute("PRAGMA user_version = 99")
    assert "later release" in cli("history show")[2]
    store.write_bytes(b"not a database, but perhaps precious" * 9)
    assert cli("history import", saved("roast"))[0] == 1
    assert store.read_bytes().startswith(b"not a database")


@pytest.mark.parametrize(
    "row", ["dated VALUES ('soon', 'crane')", "undated VALUES ('crane', 'soon')"]
)
def test_a_bad_stored_date_is_named_and_nothing_is_written(home, saved, cli, row):
    cli("history import", saved("roast"))
    with closing(sqlite3.connect(store := home / "history.sqlite")) as db, db:
        db.execute(f"INSERT INTO {row}")
    before = store.read_bytes()
    for status, _, err in (cli("suggest"), cli("history import", saved("2025-10-01 spoil"))):
        assert (status, "'soon' is no date" in " ".join(err.split())) == (1, True)
    assert store.read_bytes() == before


WRITER = """if True:
    import sys
    from datetime import date
    from wordbits.priors.history import History
    from wordbits.priors.history_store import store_history
    for day in range(int(sys.argv[1]), int(sys.argv[2])):
        store_history(History({date.fromordinal(day): "crane"}))
        print(day, flush=True)
"""


def test_a_kill_or_a_second_process_loses_nothing(home):
    def writer(first, count):
        command = [sys.executable, "-c", WRITER, str(first), str(first + count)]
        return subprocess.Popen(command, stdout=subprocess.PIPE)

    with writer(739000, 30) as steady, writer(740000, 5000) as doomed:
        confirmed = [doomed.stdout.readline() for _ in range(20)]
        doomed.kill()
        confirmed += steady.stdout.readlines()
    assert len(confirmed) == 50
    assert {date.fromordinal(int(day)) for day in confirmed} <= load_history().dated.keys()


@pytest.mark.skipif(sys.platform == "win32", reason="needs /dev/stdin")
def test_undated_answers_from_a_pipe_that_can_be_read_only_once(home):
    command = [sys.executable, "-m", "wordbits", "history", "import", "/dev/stdin"]
    subprocess.run(command, input=b"fjord\nqajaq\n", check=True, capture_output=True)
    assert {"fjord", "qajaq"} <= load_history().undated.keys()


@pytest.mark.parametrize(
    ("text", "first"),
    [
        ('{"1700": "BIRCH", "1699": "CANDY"}', {date(2026, 2, 12): "candy"}),
        ("puzzle,word\n#1699,candy\n1700,birch", {date(2026, 2, 12): "candy"}),
        ("1 cigar\n2 rebut", {date(2021, 6, 19): "cigar"}),
        ("0 cigar\n1 rebut", {date(2021, 6, 19): "cigar"}),
        ("1. birch\n2. candy", {}),
        ("1 birch\n2 candy", {}),
        ("birch 900\ncandy 12", {}),
    ],
)
def test_puzzle_numbers_give_days_and_other_numbers_do_not(tmp_path, text, first):
    (path := tmp_path / "past").write_text(text)
    assert dict(list(read_history(path).dated.items())[:1]) == first
