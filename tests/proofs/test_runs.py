import csv
import json
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from distributed import Client
from helpers import require_native, wait_until

from wordbits import (
    InputError,
    Lexicon,
    WordbitsError,
    load_lexicon,
    prove,
    rank_all_openers,
    start,
)
from wordbits.store.files import locked

SMALL = ["batch", "catch", "climb", "hatch", "latch", "match", "queue"]
SAMPLE = Path(__file__).parents[1] / "samples/openers-v1.csv"


def rows_in(path):
    return list(csv.DictReader(path.read_text().splitlines())) if path.exists() else []


def scores(result):
    return {row.word: row.score for row in result.openers}


@pytest.fixture
def small():
    return start(lexicon=Lexicon(SMALL), max_guesses=3)


@pytest.mark.parametrize("limit", [2, 3])
def test_every_total_is_that_of_a_proof(limit, tmp_path):
    small = start(lexicon=Lexicon(SMALL), max_guesses=limit)
    proven = {word: prove(small, word).total for word in SMALL}
    assert (None in proven.values()) == (limit == 2)
    found = scores(rank_all_openers(small, out=tmp_path / "run.csv"))
    assert found == {word: total for word, total in proven.items() if total}
    assert {row["word"]: row["total"] for row in rows_in(tmp_path / "run.csv")} == {
        word: str(total or "") for word, total in proven.items()
    }


def test_a_run_below_a_total_can_be_widened_later(small, tmp_path):
    everything, out = scores(rank_all_openers(small)), tmp_path / "run.csv"
    best = min(everything.values())
    assert scores(rank_all_openers(small, out=out, below=best)) == {}
    assert scores(rank_all_openers(small, out=out, below=best + 1)) == {"climb": best}
    assert scores(rank_all_openers(small, out=out)) == everything
    assert len(rows_in(out)) == len(SMALL)


@pytest.mark.parametrize(
    "resave",
    [
        lambda content: content,
        lambda content: content.rstrip(),
        lambda content: b"```csv\n" + content + b"```\n",
        lambda content: b"sep=;\n" + content.replace(b",", b";").replace(b".", b","),
        lambda content: content.replace(b"at_least", b"At Least"),
        lambda content: content.decode().replace(",", ";").replace("\n", "\r\n").encode("utf-16"),
    ],
)
def test_a_stored_sample_resumes_with_nothing_to_do(small, tmp_path, resave, monkeypatch):
    expected, out = scores(rank_all_openers(small)), tmp_path / "run.csv"
    out.write_bytes(resave(SAMPLE.read_bytes()))
    monkeypatch.setattr("wordbits.engine.executors.LocalExecutor.run", None)
    assert scores(rank_all_openers(small, out=out)) == expected
    assert out.read_bytes() == SAMPLE.read_bytes()


def test_a_last_line_of_no_opener_is_kept_and_stops_nothing(small, tmp_path, monkeypatch):
    expected, out = scores(rank_all_openers(small)), tmp_path / "run.csv"
    out.write_bytes(SAMPLE.read_bytes() + b"mummy,1")
    monkeypatch.setattr("wordbits.engine.executors.LocalExecutor.run", None)
    assert scores(rank_all_openers(small, out=out)) == expected
    assert out.read_bytes() == SAMPLE.read_bytes() + b"mummy,1,,,,\n"


def test_a_row_that_was_cut_anywhere_is_done_again(small, tmp_path):
    out, whole = tmp_path / "run.csv", b"My run\n" + SAMPLE.read_bytes()
    for end in range(whole.index(b"queue"), len(whole)):
        out.write_bytes(whole[:end])
        rank_all_openers(small, out=out)
        assert out.read_bytes() == whole


@pytest.mark.parametrize("last", ["Total,116,,,,", "check these,,,,,"])
def test_titles_and_notes_are_kept_in_place(small, tmp_path, last):
    header, *rows = SAMPLE.read_text().split()
    top = ["Openers of at least 5 letters", "# made on Monday", header, ",-,-,-,,"]
    (out := tmp_path / "run.csv").write_text("\n".join([*top, *rows[:2:-1], last]))
    rank_all_openers(small, out=out)
    assert out.read_text().splitlines() == [*top, *rows, last]


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("climb", "clmib", "'clmib' is not in the word list"),
        (",13,word", ",#REF!,word", "at_least is '#REF!'"),
        ("climb,13", "climb,12", "the total '12' is not that of at_least"),
        ("13,wordbits-openers-1", "13,", "its format is ''"),
        ("climb", "x" * 200_000, "field larger"),
    ],
    ids=lambda text: text[:12],
)
def test_a_damaged_row_is_named_and_the_file_is_kept(small, tmp_path, old, new, cause):
    (out := tmp_path / "run.csv").write_text(text := SAMPLE.read_text().replace(old, new))
    with pytest.raises(InputError, match=f"line 2: {cause}"):
        rank_all_openers(small, out=out)
    assert out.read_text() == text


@pytest.mark.parametrize(
    "options", [{"hard": True}, {"max_guesses": 4}, {"lexicon": Lexicon(SMALL, SMALL[1:])}]
)
def test_a_file_of_other_lists_or_rules_is_refused_and_kept(tmp_path, options):
    out = Path(shutil.copy(SAMPLE, tmp_path))
    with pytest.raises(InputError, match="other lists or rules"):
        rank_all_openers(start(**{"lexicon": Lexicon(SMALL), "max_guesses": 3} | options), out=out)
    assert out.read_bytes() == SAMPLE.read_bytes()


def test_columns_may_be_moved_and_added(small, tmp_path):
    out, rows = tmp_path / "run.csv", [line.split(",") for line in SAMPLE.read_text().split()]
    out.write_text("\n".join(",".join([f"on {row[0]}", *reversed(row)]) for row in rows))
    assert scores(rank_all_openers(small, out=out)) == scores(rank_all_openers(small))
    assert {row["on word"] for row in rows_in(out)} == {f"on {row[0]}" for row in rows[1:]}


def test_another_file_and_a_second_run_are_refused(small, tmp_path):
    out = tmp_path / "notes.csv"
    out.write_text("my notes")
    with pytest.raises(InputError, match="not the header"):
        rank_all_openers(small, out=out)
    with locked(out), pytest.raises(WordbitsError, match="another run"):
        rank_all_openers(small, out=out)
    assert out.read_text() == "my notes"


def test_a_word_is_never_a_formula(tmp_path):
    position, out = start(lexicon=Lexicon(["-1+2=1", "=1+2+3"])), tmp_path / "run.csv"
    assert rank_all_openers(position, out=out) == rank_all_openers(position, out=out)
    assert [row["word"] for row in rows_in(out)] == ["'-1+2=1", "'=1+2+3"]


@pytest.fixture(scope="module")
def long_run(tmp_path_factory):
    """The command of a run that takes a few seconds, and its totals."""
    require_native()
    words = tmp_path_factory.mktemp("run") / "words.txt"
    words.write_text("\n".join(load_lexicon("original").answers[::3]))
    command = [sys.executable, "-m", "wordbits", "openers", "--by=exact", "--all", "--json"]
    totals = scores(rank_all_openers(start(lexicon=load_lexicon(answers=words))))
    return [*command, f"--answers={words}"], totals


def totals_printed(output):
    return {row["word"]: row["score"] for row in json.loads(output)["openers"]}


def test_a_killed_run_resumes(long_run, tmp_path):
    (command, totals), out = long_run, tmp_path / "run.csv"
    with subprocess.Popen([*command, f"--out={out}", "--threads=1"]) as run:
        wait_until(lambda: len(rows_in(out)) >= 10)
        run.kill()
    kept = rows_in(out)
    assert 10 <= len(kept) < len(totals)
    assert totals_printed(subprocess.check_output([*command, f"--out={out}"])) == totals
    finished = rows_in(out)
    assert len(finished) == len(totals)
    assert all(row in finished for row in kept[:-1])


def test_a_cluster_waits_for_workers_and_survives_deaths(long_run, tmp_path):
    (command, totals), out, meeting = long_run, tmp_path / "run.csv", tmp_path / "scheduler.json"
    common = ["--host=127.0.0.1", "--no-dashboard", "--dashboard-address=127.0.0.1:0"]
    processes = []

    def launch(*arguments, **options):
        processes.append(subprocess.Popen(arguments, cwd=tmp_path, **options))
        return processes[-1]

    def dask(role, *arguments):
        module = f"distributed.cli.dask_{role}"
        return launch(sys.executable, "-m", module, *common, *arguments, stderr=subprocess.DEVNULL)

    try:
        dask("scheduler", "--port=0", f"--scheduler-file={meeting}")
        wait_until(lambda: meeting.exists() and meeting.read_text().strip().endswith("}"))
        address = json.loads(meeting.read_text())["address"]
        killed = launch(*command, f"--out={out}", f"--cluster={address}", stderr=subprocess.PIPE)
        assert b"no worker is connected" in killed.stderr.readline()
        workers = [dask("worker", address, "--nthreads=1", "--no-nanny") for _ in range(2)]
        with Client(address) as client:

            def tables():
                names = client.run(lambda dask_worker: list(dask_worker.plugins))
                return str(names).count("wordbits-")

            wait_until(lambda: rows_in(out) and tables())
            killed.kill()
            wait_until(lambda: not tables())
            client.wait_for_workers(2, timeout=60)
        before = len(rows_in(out))
        run = launch(*command, f"--out={out}", f"--cluster={address}", stdout=subprocess.PIPE)
        wait_until(lambda: len(rows_in(out)) >= before + 10)
        workers[0].kill()
        assert len(rows_in(out)) < len(totals)
        assert totals_printed(run.communicate(timeout=120)[0]) == totals
    finally:
        for process in processes:
            process.kill()
            process.wait()
