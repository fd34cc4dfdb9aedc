"""The lesson: its figures against the published ones, by keyboard alone, and at 320 px."""

import re

import pytest
from playwright.sync_api import expect

from wordbits import prove, service, start


def tab_to(page, locator):
    expect(locator).to_be_visible()
    for _ in range(80):
        page.keyboard.press("Tab")
        if locator.evaluate("one => one === document.activeElement"):
            return page.keyboard
    pytest.fail(f"Tab never reaches {locator}")


def test_the_whole_lesson_by_keyboard_at_320_px(phone):
    page, main = phone.page, phone.page.locator("main")
    page.set_viewport_size({"width": 320, "height": 568})

    def sees(*texts):
        for text in texts:
            expect(main).to_contain_text(text)
        assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")
        panels = main.locator(".panel")
        assert panels.filter(has_text="List: original. Prior:").count() == panels.count() > 0

    def turn():
        tab_to(page, phone.settled().button("Next")).press("Enter")

    def slider(name):
        return tab_to(page, page.get_by_role("slider", name=name))

    phone.visit("?view=explore&list=uniform&guess=weary")
    sees("14.2% chance")
    assert len(page.get_by_role("group", name="Its words").inner_text().split()) == 1844
    slider("Patterns of WEARY").press("End")
    sees("1 word")
    turn()
    tab_to(page, page.get_by_label("Compare with")).type("slate\n")
    sees("4.902", "5.871", "13.66 bits to find")
    tab_to(page, main.get_by_role("combobox")).press("Home")
    slider("Halvings").press("ArrowRight")
    sees("11.18 bits to find", "1 in 4", "579")
    turn()
    sees("12.53 bits left")
    slider("Width").press("Home")
    sees("13.66 bits left", re.compile(r"TARES\s*6.194"))
    turn()
    slider("Bits left").press("Home")
    sees("The curve says 1.00 guesses")
    for _ in range(4):
        page.keyboard.press("ArrowRight")
    sees("The curve says 1.50 guesses", "needed 1.50")
    turn()
    tab_to(page, page.get_by_label("One opener")).type("salet\n")
    tab_to(page, phone.button("Start the race")).press("Enter")
    sees(re.compile(r"[1-9]\d* of 2,315"))
    page.keyboard.press("Enter")
    sees("Go on", "SALET; prior: uniform")
    turn()
    field = tab_to(page, page.get_by_label("Opener"))
    field.press("Control+a")
    field.type("slate\n")
    sees("The best play from SLATE", "1,387", re.compile(r"SOARE\s*5.886\s*SALET\s*3.421"))
    tab_to(page, phone.button("Prove SLATE")).press("Enter")
    sees("7,928 guesses")
    tab_to(page, page.locator(".tree summary").first).press("Enter")
    tab_to(page, page.get_by_label("After these clues")).type(" ")  # a redraw leaves it open
    expect(page.locator(".tree details").first).to_contain_text("proven")


def test_the_tree_under_a_proof_is_the_one_that_it_describes(phone):
    phone.visit("?view=explore&step=three&guess=adieu").tap("Prove ADIEU")
    phone.sees(phone.page.locator("main"), "never more than 5")
    tree, branch = prove(start(lexicon="original"), "adieu").tree, phone.page.locator(".tree")
    while (larger := max(tree.branches.values(), key=len, default=())) and len(larger) > 1:
        tree, branch = larger, branch.locator("details").first
        branch.locator("summary").first.tap()
        expect(branch.locator("p").first).to_contain_text(f"Play {tree.guess.upper()}")


def test_the_readers_own_questions(phone):
    phone.visit("?view=explore&step=lab&at=raise:02000&entries=cyton+batch&answer=watch")
    phone.sees(phone.page.locator("main"), "CYTON is ahead of BATCH by 0.2308")
    phone.sees(phone.page.locator("main"), "7 answers fit _ATCH")


def test_two_guesses_leave_a_bit():
    third = service.ask("third", {"lexicon": "original", "word": "slane"})
    assert third.first_bits + third.second_bits == pytest.approx(10.0360, abs=5e-5)
    assert 3 < third.least_mean < 7943 / 2315


def test_the_batches_hold_each_answer_once(tmp_path):
    words = start("raise:02000", lexicon="original").candidates
    (tmp_path / "words").write_text(" ".join(words))
    game = {"answers": tmp_path / "words"}
    batches = [
        service.ask("race", game | {"heat": n}) for n in range(service.ask("race", game).batches)
    ]
    assert sorted(word for batch in batches for word in batch.answers) == list(words)
    total = sum(sum(batch.runners[-1].guesses) for batch in batches)
    assert total == service.ask("prove", game).total


def test_the_sigmoid_takes_its_controls(cli, cli_json):
    flat = cli_json("explain weary --lexicon original --prior frequency --sigmoid-width 0")
    assert flat["bits"] == pytest.approx(4.9021, abs=5e-5)
    steep = start(lexicon="original", sigmoid_centre=512, sigmoid_width=200)
    assert steep.bits_left == pytest.approx(9, abs=0.5)
    assert "must be 0 to 200" in cli("suggest --sigmoid-width 999")[2]
