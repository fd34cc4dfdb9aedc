import os
from pathlib import Path

import pytest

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
