import io
import os
import random
from datetime import date
from pathlib import Path

import pytest

from wordbits import service
from wordbits.formats.stored_journals import open_journal

SAMPLE = Path(__file__).parents[1] / "samples/journal-v1.json"
pytestmark = pytest.mark.usefixtures("home")


@pytest.mark.parametrize(
    ("content", "cause"),
    [(SAMPLE.read_bytes(), "2 games that your journal lacks"), (b"my essay", "is not a journal")],
)
def test_an_export_destroys_nothing_unasked(cli, tmp_path, content, cause):
    (file := tmp_path / "old.json").write_bytes(content)
    status, _, err = cli("journal export", file)
    assert (status, cause in err, file.read_bytes()) == (2, True, content)
    assert cli("journal export --replace", file)[1].startswith("Wrote 0 games")


def test_an_export_updates_a_backup_through_its_link_and_keeps_its_mode(cli, tmp_path):
    (file := tmp_path / "backup.json").write_text(SAMPLE.read_text())
    (link := tmp_path / "link.json").symlink_to(file)
    file.chmod(0o600)
    cli("journal import", SAMPLE)
    cli("journal add salet kappa --lexicon original --date 2026-01-01")
    assert cli("journal export", link)[0] == 0
    assert (link.is_symlink(), file.stat().st_mode & 0o777) == (True, 0o600)
    assert "kappa" in file.read_text()


@pytest.mark.parametrize(
    "line",
    [
        "journal export --replace",
        "prove raise:02000 --lexicon original --tree",
        "bench raise:02000 --lexicon original --out",
    ],
)
def test_no_command_writes_over_a_database_or_a_folder(cli, home, tmp_path, line):
    (tmp_path / "days").write_text("2025-01-01 crane")
    cli("history import", tmp_path / "days")
    before = (database := home / "history.sqlite").read_bytes()
    status, _, err = cli(line, database)
    assert (status, "is a database" in err, database.read_bytes()) == (2, True, before)
    assert cli(line, ".")[0] in (1, 2)
    assert (cli(line, os.devnull)[0], Path(os.devnull).is_file()) == (0, False)


@pytest.mark.parametrize("words", ["salet kappa", "salet tangy macaw havoc mamma kappa"])
def test_a_game_under_the_wrong_day_gives_way_to_the_true_one(cli_json, words):
    day = "--lexicon original --date 2026-01-01"
    cli_json(f"journal add salet crane {day}")
    (game,) = cli_json(f"journal add {words} {day} --replace")["records"]
    assert (game["answer"], game["guesses"]) == ("kappa", words.split())


def test_the_journal_is_not_taken_for_the_history(cli, cli_json):
    def known():
        return service.ask("setup", {}).history_through, cli_json("history show")["last_date"]

    before = known()
    cli("journal add salet kappa --lexicon original --date yesterday")
    assert known() == before
    remarks = cli_json("review salet crane --lexicon original --date yesterday")["remarks"]
    assert remarks[0].startswith("your journal has another answer than CRANE")


@pytest.mark.parametrize(
    ("reply", "days"), [("1", ["2026-01-05"]), ("2", [str(date.today())]), ("", [])]
)
def test_another_days_answer_is_asked_about(cli, cli_json, tmp_path, monkeypatch, reply, days):
    (tmp_path / "days").write_text("2026-01-05 kappa")
    cli("history import", tmp_path / "days")
    add = "journal add salet kappa --lexicon original"
    assert "KAPPA was the answer on 2026-01-05, so nothing was saved" in cli(add)[2]
    with monkeypatch.context() as patch:
        patch.setattr("sys.stdin", io.StringIO(f"{reply}\n"))
        for stream in ("stdin", "stdout"):
            patch.setattr(f"sys.{stream}.isatty", lambda: True)
        cli(add)
    assert [game["date"] for game in cli_json("journal list")["records"]] == days


@pytest.mark.parametrize("seed", range(int(os.environ.get("WALKS", "2"))))
def test_a_walk_loses_no_game_that_was_not_named(cli, tmp_path, seed):
    def games():
        with open_journal() as journal:
            return {
                day: (game.gist, game.guesses, game.hard, game.grid)
                for day, game in journal.games.items()
            }

    generator, days = random.Random(seed), ["2026-01-01", "2026-01-02", "2026-01-03"]
    past, future, sheet = [], [], tmp_path / "sheet.csv"
    for _ in range(45):
        (day, other), before = generator.sample(days, 2), games()
        words = generator.choice(["salet kappa", "salet vivid", "kappa"])
        sheet.write_text(f"date,score,guesses\n{day},,{words}\n{other},2,")
        agreed = generator.choice(["", "--replace"])
        mode = generator.choice(["", "--hard"])
        line = generator.choice(
            [
                f"add {words} --date {day} --lexicon original {agreed} {mode}",
                f"import {sheet} {agreed}",
                f"move {day} {other} {agreed}",
                f"remove {day}",
                f"export {tmp_path / 'backup.json'}",
                *["undo", "undo", "redo"],
            ]
        )
        status, out, _ = cli(f"journal {line}")
        after, said = games(), " ".join(out.split())
        if line in ("undo", "redo"):
            source, target = (past, future) if line == "undo" else (future, past)
            assert (status, after) == ((0, source.pop()) if source else (2, before))
            target += [before] if status == 0 else []
            continue
        for changed in (x for x in before if after.get(x) != before[x]):
            (gist, guesses, hard, _), now = before[changed], after.get(changed, ("", (), False))
            is_completed = "?????" in guesses and len(now[1]) == len(guesses) and now[2] >= hard
            assert is_completed or (
                gist in said and (agreed or line.startswith(("remove", "move")))
            )
        if after != before or said.startswith("Saved"):
            past, future = [*past, before], []
    while past:
        cli("journal undo")
        assert games() == past.pop()


def test_no_output_overwrites_a_backup_or_someones_page(cli, tmp_path):
    (backup := tmp_path / "backup.json").write_text(SAMPLE.read_text())
    (essay := tmp_path / "essay.html").write_text("<p>mine</p>")
    assert "is a journal" in cli("prove raise:02000 --lexicon original --tree", backup)[2]
    assert "not a cheat sheet" in cli("cheatsheet slate --out", essay)[2]
    assert (backup.read_text(), essay.read_text()) == (SAMPLE.read_text(), "<p>mine</p>")
