import json
from pathlib import Path

import pytest

from wordbits import load_lexicon, start, verify

SAMPLES = Path(__file__).parents[1] / "samples"
AFTER = "raise:02000 --lexicon original"


@pytest.mark.parametrize("name", ["tree.json", "tree.txt"])
def test_a_proof_verifies(cli_json, tmp_path, name):
    proof = cli_json("prove --lexicon original --hard --guess salet --tree", tmp_path / name)
    assert proof.keys() >= {"feasible", "proven", "guess", "total", "mean", "nodes", "seconds"}
    verdict = cli_json("verify --hard", tmp_path / name)
    assert (verdict["valid"], verdict["total"], verdict["worst"]) == (True, 8122, 6)


@pytest.mark.parametrize("options", ["--strict", "--objective within:3", "--guess cyton,bumph"])
@pytest.mark.parametrize("kind", ["json", "text", "indented"])
def test_each_kind_of_tree_travels(cli_json, tmp_path, kind, options):
    proof = cli_json(f"prove {AFTER} {options} --tree-format {kind} --tree", tmp_path / "t")
    rules = "" if kind == "json" or "--guess" in options else options
    verdict = cli_json("verify", tmp_path / "t", *f"{AFTER} {rules}".split())
    assert (verdict["total"], verdict["wins"]) == (proof["total"], proof["wins"])


def test_an_indented_tree_with_its_lines_shortened_or_in_full(cli_json, tmp_path):
    (tmp_path / "list").write_text("fight light might night round")
    (tmp_path / "t").write_text(
        "fight BBBBB1 round GGGGG2\n"
        "      BGGGG1 light BGGGG2 might BGGGG3 night GGGGG4\n"
        "                                GGGGG3\n"
        "fight BGGGG1 light GGGGG2\n"
        "      GGGGG1\n"
    )
    assert cli_json("verify", tmp_path / "t", "--answers", tmp_path / "list")["total"] == 12


def test_a_page_keeps_text_as_text_and_a_sheet_has_no_formula(cli_json, tmp_path):
    (tmp_path / "list").write_text("=1+2a\n<b>xy\n=2+1a\n")
    words = ("--answers", tmp_path / "list")
    for name in ("t.html", "t.csv"):
        proof = cli_json("prove --tree", tmp_path / name, *words)
    assert "<b>x" not in (tmp_path / "t.html").read_text().lower()
    cells = (tmp_path / "t.csv").read_text().replace(",", " ").split()
    assert not [cell for cell in cells if cell.startswith("=")]
    assert cli_json("verify", tmp_path / "t.csv", *words)["total"] == proof["total"]


def test_a_bench_verifies(cli_json, tmp_path):
    result = cli_json("bench --lexicon original --strategy entropy --tree", tmp_path / "t.json")
    assert cli_json("verify", tmp_path / "t.json")["total"] == result["total"]


def test_stored_samples_still_open(cli_json):
    assert cli_json("verify", SAMPLES / "tree-v1.json")["total"] == 252
    assert cli_json("verify", SAMPLES / "tree.txt", *AFTER.split())["total"] == 252


@pytest.mark.parametrize(
    ("change", "options", "fault"),
    [
        (lambda lines: lines[1:], "", "BACON is missing"),
        (lambda lines: ["zzzzz,bacon", *lines[1:]], "", "'zzzzz' is not an allowed guess"),
        (lambda lines: ["bacon", *lines[1:]], "", "two different guesses in one position"),
        (lambda lines: [lines[0] + ",bacon", *lines[1:]], "", "goes on after it is won"),
        (lambda lines: [*lines, "bacon"], "", "line 92 gives other guesses"),
        (lambda lines: lines, "--hard", "hard mode forbids CYTON"),
        (lambda lines: lines, "--max-guesses 3", "past the limit of 3"),
        (lambda lines: lines, "--pool candidates", "CYTON is not a candidate"),
    ],
)
def test_the_first_fault_is_named(cli, tmp_path, change, options, fault):
    lines = change((SAMPLES / "tree.txt").read_text().split())
    (tmp_path / "tree").write_text("\n".join(lines))
    status, out, _ = cli("verify", tmp_path / "tree", *f"{AFTER} {options}".split())
    assert (status, fault in " ".join(out.split())) == (1, True), out


@pytest.mark.parametrize(
    ("change", "status", "message"),
    [
        ({"tree": {"guess": "cyton"}}, 1, "BACON is missing"),
        ({"tree": []}, 2, "damaged"),
        ({"rules": {"max_guesses": None}}, 2, "guess limit must be 1 to 100, not None"),
        ({"rules": {"max_guesses": 5.5}}, 2, "guess limit must be 1 to 100, not 5.5"),
        ({"rules": {"hard": "maybe"}}, 2, "hard mode must be true or false"),
        ({"version": 2}, 2, "format version"),
        ({"format": "other"}, 2, "is not a tree"),
        ({"lexicon": {"digest": "0"}}, 2, "other word lists"),
    ],
)
def test_a_bad_json_tree(cli, tmp_path, change, status, message):
    document = json.loads((SAMPLES / "tree-v1.json").read_text()) | change
    (tmp_path / "tree.json").write_text(json.dumps(document))
    found, out, err = cli("verify", tmp_path / "tree.json")
    assert (found, message in out + err) == (status, True)


def test_a_json_tree_with_its_values_as_text(cli_json, tmp_path):
    document = json.loads((SAMPLES / "tree-v1.json").read_text())
    document |= {"version": "1", "rules": {"hard": "false", "max_guesses": "6.0", "pool": "ALL"}}
    (path := tmp_path / "tree.json").write_text(json.dumps(document)[:-1] + ",}")
    assert cli_json("verify", path)["total"] == 252


@pytest.mark.parametrize("separator", ",\t")
def test_a_sheet_with_its_columns_moved_and_added(cli, tmp_path, separator):
    rows = [line.split(",") for line in (SAMPLES / "tree.txt").read_text().split()]
    rows = [
        [f"Guess {turn}" for turn in range(1, 6)],
        *([*row, "", "", "", ""][:5] for row in rows),
    ]
    lines = [separator.join([*reversed(row), "notes"]) for row in rows]
    (tmp_path / "tree.csv").write_text("\n".join(["My tree", *lines]))
    status, out, err = cli("verify", tmp_path / "tree.csv", *AFTER.split())
    assert (status, "252" in out, err) == (0, True, "")


def test_no_strategy_is_a_result(cli_json):
    proof = cli_json(f"prove {AFTER} --max-guesses 3")
    assert (proof["feasible"], proof["proven"], proof["total"]) == (False, True, None)


def test_a_limit_given_at_its_default_value_counts(cli, cli_json, tmp_path):
    (tmp_path / "list").write_text("batch catch hatch latch match patch ratch watch")
    words, tree = ("--answers", tmp_path / "list"), tmp_path / "t.json"
    cli_json("prove --max-guesses 10 --tree", tree, *words)
    assert cli_json("verify", tree, *words)["worst"] == 8
    status, out, _ = cli("verify --max-guesses 6", tree, *words)
    assert (status, "past the limit of 6" in " ".join(out.split())) == (1, True)
    lexicon = load_lexicon(answers=words[1])
    assert verify(tree, start(lexicon=lexicon)).valid
    assert not verify(tree, start(lexicon=lexicon, max_guesses=6)).valid
