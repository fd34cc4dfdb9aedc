"""The samples were written by e1fd4ad, which took these lists' letters wrongly."""

import json
from pathlib import Path

import pytest

from wordbits import Lexicon, pattern_of, start, verify

SAMPLES = Path(__file__).parents[1] / "samples/first-letters"
LISTS = {"he": [], "is": ["--lang", "is", "--fold-accents"]}


def options_for(language):
    return ["--answers", SAMPLES / f"{language}.txt", *LISTS[language]]


@pytest.mark.parametrize(("language", "total"), [("he", 24), ("is", 15)])
def test_its_tree_opens_with_a_notice(cli, language, total):
    tree = SAMPLES / f"{language}-tree-v1.json"
    status, out, err = cli("verify --json", tree, *options_for(language))
    assert (status, json.loads(out)["total"]) == (0, total)
    assert "first release" in err


@pytest.mark.parametrize("language", LISTS)
def test_its_run_resumes_to_the_file_that_it_would_have_written(cli, tmp_path, language):
    whole, run = (SAMPLES / f"{language}-openers-v1.csv").read_bytes(), tmp_path / "run.csv"
    run.write_bytes(b"".join(whole.splitlines(keepends=True)[:3]))
    status, _, err = cli("openers --by exact --all --out", run, *options_for(language))
    assert (status, run.read_bytes()) == (0, whole)
    assert "first release" in err


def test_the_old_colours_end_with_the_file():
    words = (SAMPLES / "he.txt").read_text(encoding="utf-8").split()
    with pytest.warns(UserWarning, match="first release"):
        assert verify(SAMPLES / "he-tree-v1.json", start(lexicon=Lexicon(words))).total == 24
    assert pattern_of("מילים", "מלחמה") == "20101"


def test_a_new_tree_has_the_real_colours_and_no_notice(cli, tmp_path):
    cli("prove --tree", tmp_path / "t.json", *options_for("he"))
    status, out, err = cli("verify --json", tmp_path / "t.json", *options_for("he"))
    assert (status, json.loads(out)["total"], err) == (0, 23, "")


def test_another_list_is_still_refused(cli):
    status, _, err = cli("verify", SAMPLES / "he-tree-v1.json", *options_for("is"))
    assert status != 0
    assert "other word lists" in err
    assert "first release" not in err


def test_an_error_spells_a_word_as_it_is_written(cli):
    assert "מילים:20101" in cli("suggest מילים:20100", *options_for("he"))[2]
