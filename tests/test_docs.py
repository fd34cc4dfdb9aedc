import re
from pathlib import Path

import pytest
from helpers import require_native
from transcripts import BLOCK, run_page

import wordbits
from wordbits.cli.parser import COMMANDS

ROOT = Path(__file__).parents[1]
PAGES = {
    str(page.relative_to(ROOT)): page.read_text(encoding="utf-8")
    for page in [ROOT / "README.md", *sorted((ROOT / "docs").rglob("*.md"))]
}


@pytest.mark.parametrize("page", [page for page, text in PAGES.items() if BLOCK.search(text)])
def test_examples_print_what_the_page_shows(page, home, monkeypatch, tmp_path):
    require_native()
    monkeypatch.chdir(tmp_path)
    count, faults = run_page(PAGES[page])
    assert not faults, "\n".join(faults)
    assert count


def test_a_wrong_output_would_be_noticed():
    page = "```console\n$ echo a; echo b\na\n...\n$ echo a\nb\n```\n```pycon\n>>> 1\n2\n```\n"
    count, faults = run_page(page)
    assert (count, len(faults), faults[0]) == (3, 2, "$ echo a\na\n")


def test_the_readme_and_the_guides_have_no_block_that_is_not_run():
    for page in (
        "README.md",
        *(f"docs/guides/{x}.md" for x in ("player", "student", "researcher")),
    ):
        assert PAGES[page].count("```") == 2 * len(BLOCK.findall(PAGES[page])) > 0, page


def test_every_public_name_and_command_is_documented():
    assert [name for name in wordbits.__all__ if f"`{name}" not in PAGES["docs/api.md"]] == []
    assert [name for name in COMMANDS if f"`{name}" not in PAGES["docs/commands.md"]] == []


def anchors(text):
    titles = re.findall(r"^#+ (.*)", text, re.MULTILINE)
    return {"", *(re.sub(r"[^\w -]", "", title.lower()).replace(" ", "-") for title in titles)}


@pytest.mark.parametrize("page", PAGES)
def test_links_lead_somewhere(page):
    for name, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", PAGES[page]):
        target = (ROOT / page).parent / name if name else ROOT / page
        assert target.exists(), name
        assert not anchor or anchor in anchors(target.read_text(encoding="utf-8")), (name, anchor)
