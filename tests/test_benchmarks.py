import re
from importlib import import_module
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]
PAGE = """Prose.
<!-- machine -->
another machine
<!-- end -->
<!-- run: echo.py DATA/games.txt -->
stale
<!-- end -->
More prose.
<!-- run: flaky.py -->
stale
<!-- end -->
"""


@pytest.fixture
def remake(monkeypatch):
    monkeypatch.syspath_prepend(ROOT / "benchmarks")
    module = import_module("remake")
    monkeypatch.setattr(module, "machine", lambda: "an abacus")
    return module


@pytest.fixture
def page(tmp_path):
    (tmp_path / "games.txt").write_text(r"| a \1 row |")
    (tmp_path / "echo.py").write_text("import sys; print(open(sys.argv[1]).read())")
    (tmp_path / "flaky.py").write_text("print('half a table'); raise SystemExit(1)")
    (path := tmp_path / "page.md").write_text(PAGE)
    return path


def test_no_old_table_outlives_a_remake_and_a_failed_one_can_be_resumed(remake, page):
    folder = page.parent
    assert remake.remake(page, folder, folder, resume=False, only=[]) == ["flaky.py"]
    text = page.read_text()
    assert all(part in text for part in ("Prose.", "More prose.", "an abacus", r"| a \1 row |"))
    assert not any(part in text for part in ("stale", "another", "half", str(folder)))
    (folder / "flaky.py").write_text("print('whole')")
    (folder / "games.txt").write_text("measured twice")
    assert remake.remake(page, folder, folder, resume=True, only=[]) == []
    assert "whole" in page.read_text()
    assert "measured twice" not in page.read_text()


@pytest.mark.parametrize(
    ("data", "resume", "only", "cause"),
    [
        ("", True, [], "from another machine"),
        ("", False, ["echo.py"], "from another machine"),
        ("", False, ["ecko.py"], "does not run ecko.py"),
        ("elsewhere", False, [], "games.txt is missing"),
    ],
)
def test_a_refusal_leaves_the_page_alone(remake, page, data, resume, only, cause):
    with pytest.raises(SystemExit, match=cause):
        remake.remake(page, page.parent / data, page.parent, resume, only)
    assert page.read_text() == PAGE


def test_the_page_has_a_table_from_every_benchmark_and_no_empty_one(remake):
    blocks = remake.blocks(remake.PAGE)
    assert [line for line, text in blocks.items() if not text] == []
    scripts = {path.name for path in (ROOT / "benchmarks").glob("*.py")}
    off_the_page = scripts - {line.split()[0] for line in blocks}
    assert off_the_page == {"remake.py", "timing.py", "real_games.py", "release.py"}


def numbers(text):
    return re.findall(r"\d+(?:\.\d+)?", re.sub(r"(?<=\d),(?=\d{3})|`.*?`|\]\(.*?\)", "", text))


# For each section that the README links to, the row and the column of each figure, in order.
CELLS = {
    "the-risk-of-losing": [("100", 1)],
    "todays-game": [("default", 2), ("`--no-history`", 2)],
    "the-best-openers": [("`--lexicon original`", 1)],
    "exact-search": [("`--lexicon original`", 2), ("`--lexicon original`", 3)],
    "every-allowed-word": [],  # its answer has no numeral
    "nerdle": [("8", 3), ("8", 1)],
    "how-hard-a-word-is": [("`difficulty`", 1), ("the average day", 1)],
    "judging-agents": [("sloppy", 5), ("any word that fits", 5)],
    "everyday-speed": [("`suggest raise:02000`", 1)],
    "the-static-site": [("`suggest`, median", 2), ("download before a searched hint, KB", 1)],
    "the-engine": [("wordbits", 2)],
}


def test_each_figure_of_the_readme_rounds_from_its_cell_in_the_benchmarks(remake):
    sections = {
        re.sub(r"[^\w -]", "", text.split("\n")[0].lower()).replace(" ", "-"): text
        for text in re.split(r"^#+ ", remake.PAGE.read_text(encoding="utf-8"), flags=re.M)
    }
    readme = (ROOT / "README.md").read_text(encoding="utf-8")
    answers = dict(re.findall(r"benchmarks\.md#([\w-]+)\) \| (.*) \|$", readme, re.M))
    assert answers.keys() == CELLS.keys()
    questions = re.findall(r"^\| .*\?.* \|$", readme.split("## Figures")[1].split("\n## ")[0], re.M)
    assert len(questions) == len(answers), "a figure has no link to its measurement"
    for anchor, answer in answers.items():
        lines = re.findall(r"^\| (.*) \|$", sections[anchor], re.M)[::-1]  # the first row counts
        rows = {cells[0]: cells for cells in (line.split(" | ") for line in lines)}
        measured = [x for row, column in CELLS[anchor] for x in numbers(rows[row][column])]
        for figure, exact in zip(numbers(answer), measured, strict=True):
            slack = 0.51 / 10 ** len(figure.partition(".")[2])
            assert abs(float(figure) - float(exact)) <= slack, (anchor, figure)
