import json
import re
import shutil
import sqlite3
from contextlib import closing
from datetime import date, timedelta
from pathlib import Path

import chats
import pytest
from screenshots import draw_screen, saved

from wordbits import InputError, service
from wordbits.formats.journals import parse_journal
from wordbits.journal import grading

SAMPLES = Path(__file__).parents[1] / "samples"
POUND = ("2026-11-01", "pound", "crane moist pound")
STATE = {"boardState": ["crane", "moist", "pound", "", "", ""], "hardMode": False}
pytestmark = pytest.mark.usefixtures("home")


@pytest.fixture(autouse=True)
def _no_grades(monkeypatch):
    monkeypatch.setattr(grading, "_lacking", lambda *_: [])


def brought(text, **more):
    return service.ask("journal", {"task": "import", "kept": "", "text": text, **more})


def games(result):
    return [(x.date, x.answer, " ".join(x.guesses)) for x in result.records]


@pytest.mark.parametrize(
    "text",
    [
        "date,answer,guess 1,guess 2,guess 3,guess 4\n2026-11-01,pound,crane,moist,pound,",
        "My Wordles\n\nGuess3;Guess1;Guess2;Date;Notes\n"
        "POUND;CRANE;MOIST;1.11.2026;# easy\n;;;2.11.2026;",
        "date\tanswer\thard\tguesses\n2026-11-01\tpound\tfalse\tcrane moist pound",
        'Wordle #,Word,Score,1st,2nd\n"#1,961",Pound,3/6,crane,moist\nAverage,,3.0,,',
        "#,Date,Guesses,Solution,Try 1,Try 2,Try 3\n1961,11/01/2026,3,pound,crane,moist,pound",
        'date,notes,guesses\n2026-11-01,"so easy,\nfor once",crane moist pound',
        '[{"date": "2026-11-01", "guess1": "crane", "guess2": "moist", "guess3": "pound"}]',
        json.dumps(STATE | {"solution": "pound", "dayOffset": 1961}),
        json.dumps(STATE | {"gameStatus": "WIN", "puzzleDate": "2026-11-01"}),
        json.dumps({"game": STATE | {"status": "WIN", "dayOffset": 1961}, "settings": {}}),
        json.dumps({"states": [{"printDate": "2026-11-01", "data": STATE | {"status": "WIN"}}]}),
        json.dumps(
            {"nyt-wordle-state": json.dumps(STATE | {"solution": "pound", "dayOffset": 1961})}
        ),
        "Wordle 1,961 3/6\n⬛⬛⬛🟩⬛ ||crane||\n⬛🟩⬛⬛⬛ ||moist||\n🟩🟩🟩🟩🟩 ||pound||",
    ],
)
def test_one_game_in_each_form(text):
    assert games(brought(text)) == [POUND]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (json.dumps(STATE | {"solution": "pound"}), "give the day"),
        (json.dumps(STATE | {"solution": "vivid", "dayOffset": 5}), "no finished game"),
        ("date,score\n01/02/2026,3", "line 2: '01/02/2026' may be day first"),
        ("date,score\n2026-01-02,9", "line 2: a score is 1 to 6"),
        ("date,answer,score,guesses\n2026-01-02,pound,2,crane moist", "line 2: "),
        ("date,guess 1,guess 2\n2026-01-02,cranes,moist", "'cranes' is not a word"),
        ("date,answer,score,guesses\n2026-01-02,pound,5,crane pound", "and it has 2 guesses"),
        ("date,player,score\n2026-01-02,Ana,3\n2026-01-02,Bo,4", "--me NAME"),
        ("date,guesses\n2026-01-02,crane moist light fight night sight", "no finished game"),
        ("Wordle 5 3/6\nWordle 5 4/6", "not said whose"),
        ("crane\nmoist", "is not a journal, a chat"),
        (
            chats.android(chats.family(["Ana", "Bo"], 2)[0]),
            "--me NAME; the file has those of 'Ana' and",
        ),
    ],
)
def test_refusals(text, cause):
    with pytest.raises(InputError, match=re.escape(cause)):
        brought(text)


def test_an_unfinished_row_is_named_and_left_out():
    found = brought(
        "date,answer,guesses\n2026-11-01,pound,crane moist pound\n2026-11-02,vivid,crane"
    )
    assert (games(found), "line 3" in found.remarks[0]) == ([POUND], True)


def test_scores_without_words_count_and_give_way_to_their_words(cli, cli_json, tmp_path):
    days = [date.today() - timedelta(ago) for ago in (3, 2, 1)]
    messages = [
        ("Ana", day, chats.result(day, n, True)) for day, n in zip(days, (7, 2, 5), strict=True)
    ]
    path = chats.saved(
        tmp_path / "chat", chats.iphone([*messages, ("Bo", days[0], "Wordle 5 1/6")])
    )
    found = cli_json("journal import --me ana", path)
    assert [found[key] for key in ("games", "wins", "mean", "streak", "skill")] == [
        3,
        2,
        3.5,
        2,
        None,
    ]
    assert all(game["hard"] and game["grid"] for game in found["records"])
    assert all(cli(line)[0] == 0 for line in ("stats", "journal list", "coach", "suggest --top 1"))
    assert "only the score" in cli(f"review --date {days[1]}")[2]
    assert "another game" in cli(f"journal add kappa --lexicon original --date {days[1]}")[2]
    assert cli(f"journal add chaos kappa --hard --date {days[1]}")[0] == 0
    assert cli_json("journal import --me ana", path)["message"] == "Added 0 games."
    cli("journal export", out := tmp_path / "out.json")
    assert json.loads(out.read_text())["version"] == 2
    assert [x.gist for x in parse_journal(out.read_text())] == [
        "a lost game",
        "KAPPA in 2",
        "a win in 5",
    ]


def test_many_screenshots_get_their_days_from_the_answers_or_their_names(cli, cli_json, tmp_path):
    (tmp_path / "days").write_text("2026-04-01 kappa\n2026-04-09 vivid")
    cli("history import", tmp_path / "days")
    (folder := tmp_path / "shots").mkdir()
    boards = {
        "IMG_1.png": ["raise:02000", "kappa:22222"],
        "Screenshot_20260410-0900.png": ["vivid:22222"],
        "Screenshot 2026-05-02 at 9.png": ["crane:00020", "pound:22222"],
        "IMG_2.png": ["moist:22222"],
        "IMG_3.png": ["crane:00020"],
    }
    for name, clues in boards.items():
        (folder / name).write_bytes(saved(draw_screen(clues, framing="crop")))
    found = cli_json("journal import", folder)
    days = {game["answer"]: game["date"] for game in found["records"]}
    assert days == {"kappa": "2026-04-01", "vivid": "2026-04-09", "pound": "2026-05-02"}
    assert [re.search(r"IMG_\d", remark)[0] for remark in found["remarks"]] == ["IMG_2", "IMG_3"]
    assert cli_json("journal import --date 2026-06-01", folder / "IMG_2.png")["games"] == 4


@pytest.mark.parametrize(("damage", "rescued"), [("bytes", 0), ("row", 1), ("table", 1)])
def test_a_damaged_journal_is_set_aside_by_an_import(
    cli, cli_json, home, tmp_path, damage, rescued
):
    stored = Path(shutil.copyfile(SAMPLES / "journal-v1.sqlite", home / "journal.sqlite"))
    with closing(sqlite3.connect(stored)) as db, db:
        db.execute("UPDATE journal SET game = '{' WHERE day = '2026-04-25'")
        db.execute(f"PRAGMA user_version = {2 if damage == 'table' else 1}")
    if damage == "bytes":
        stored.write_bytes(b"not a database" * 99)
    before = stored.read_bytes()
    assert "Importing a backup" in cli("journal list")[2]
    assert cli("words raise:02000")[0] == 0
    (tmp_path / "bad").write_text("hello")
    assert (cli("journal import", tmp_path / "bad")[0], stored.read_bytes()) == (2, before)
    (tmp_path / "sheet").write_text("date,score\n2026-01-02,3")
    assert cli_json("journal import", tmp_path / "sheet")["games"] == 1 + rescued
    assert (home / "journal-damaged-1.sqlite").read_bytes() == before
    assert cli_json("journal undo")["games"] == rescued


def test_a_later_releases_journal_is_not_taken_for_damaged(cli, home):
    with closing(sqlite3.connect(home / "journal.sqlite")) as db:
        db.execute("PRAGMA user_version = 9")
    assert "later release" in cli("journal import", SAMPLES / "journal-v1.json")[2]
    with pytest.raises(InputError, match="later release"):
        brought("date,score\n2026-01-02,3", kept='{"format": "wordbits-journal", "version": 9}')


def test_a_clients_damaged_journal_gives_up_its_whole_lines():
    cut = (SAMPLES / "journal-v1.json").read_text()[:-20]
    found = brought("date,score\n2026-01-02,3", kept=cut)
    assert (found.set_aside, [x.date for x in found.records]) == (
        True,
        ["2026-01-02", "2026-04-25"],
    )


def test_the_samples_of_version_2_still_open(cli_json, home):
    shutil.copyfile(SAMPLES / "journal-v2.sqlite", home / "journal.sqlite")
    written = parse_journal((SAMPLES / "journal-v2.json").read_text())
    assert [x.gist for x in written] == ["WATCH in 6", "a win in 3", "a lost game"]
    assert [x["guesses"] for x in cli_json("journal list")["records"]] == [
        list(x.guesses) for x in written
    ]
    assert cli_json("drill")["card"]["origin"].endswith("You missed it last time.")
    assert cli_json("journal undo")["records"][-1]["answer"] == "kappa"


@pytest.mark.parametrize(
    ("text", "scores"),
    [
        ("Date,Guesses,Won\n2026-01-02,6,no\n2026-01-03,6,yes\n2026-01-04,6,FALSE", "X6X"),
        ("Date,Player,Score\n2026-01-02,Mum,3\n2026-01-02,Ana,5\n2026-01-03,Ana,4", "54"),
        ("date,score\n01/02/2026,3\n02/02/2026,4\n03/02/2026,5", "345"),
        (
            chats.android([("Ana", date(2026, 1, 2), 'Wordle 5 2/6\nday, score\n"boardState":')]),
            "2",
        ),
    ],
)
def test_scores_in_a_row(text, scores):
    found = brought(text, me="Ana")
    assert ("".join(x.score for x in found.records), found.best_streak) == (
        scores,
        len(max(scores.split("X"), key=len)),
    )


def test_two_partial_records_of_a_game_add_up_and_other_colours_are_another_game():
    shared = chats.result(date(2026, 11, 1), 3, hard=True)
    kept = brought(shared).client_journal
    (both,) = brought("date,answer,score\n2026-11-01,pound,3", kept=kept).records
    assert (both.answer, both.hard, len(both.grid)) == ("pound", True, 3)
    add = {"task": "add", "kept": kept, "date": "2026-11-01", "lexicon": "original"}
    with pytest.raises(InputError, match="another game"):
        service.ask("journal", add | {"operands": "crane moist pound"})
    corrected = add | {"share": shared.replace("*", ""), "replace": True}
    assert not service.ask("journal", corrected).records[0].hard


@pytest.mark.parametrize("page", [2, 3, 9])
def test_one_damaged_page_costs_only_its_own_games(cli, cli_json, home, tmp_path, page):
    days = (date(2024, 1, 1) + timedelta(n) for n in range(400))
    (sheet := tmp_path / "sheet").write_text("date,score\n" + "".join(f"{x},3\n" for x in days))
    cli("journal import", sheet)
    with (home / "journal.sqlite").open("r+b") as file:
        file.seek(4096 * page)
        file.write(bytes(200))
    sheet.write_text("date,score\n2026-01-02,3")
    found = cli_json("journal import", sheet)
    assert (found["set_aside"], found["games"] > 370) == (True, True)
    assert cli("journal remove 2026-01-02")[0] == 0
