import re

import pytest
from playwright.sync_api import expect

SIX = ["fuzzy:00000", "jumpy:00000", "vixen:00000", "goods:00000", "batch:02222", "catch:02222"]


def test_a_tapped_hint_waits_for_its_colours_however_often_it_is_tapped(phone):
    phone.visit("?lexicon=nyt&date=2025-09-30").enter("tarse:00001", "colin:10010")
    before = phone.hints.inner_text()
    phone.button("Play DICEY").dblclick()
    assert (len(phone.settled().rows()), phone.in_hand()[:5]) == (2, "dicey")
    assert phone.hints.inner_text() == before
    expect(phone.page.locator(".alarm, .slip")).to_have_count(0)


def test_a_game_to_its_review(phone):
    phone.visit().sees(phone.hints, re.compile("2,315 words fit.*TRACE.*common.*SALET", re.S))
    phone.enter("raise:02000").sees(
        phone.hints, re.compile("91 words fit.*CYTON.*Best, but rare", re.S)
    )
    phone.enter("kappa:22222").tap("Review this game").sees(phone.summary, "Solved in 2")


def test_an_edit_is_cancelled_saved_or_erased(phone):
    phone.visit("?clues=raise:02000+tangy:02000").tap("Row 2, tile 1").colour("12000")
    expect(phone.page.get_by_role("button", name="Play ")).to_have_count(0)
    assert phone.tap("Cancel").rows() == ["raise:02000", "tangy:02000"]
    assert phone.tap("Row 2, tile 1").colour("12000").keys("Save").rows()[1] == "tangy:12000"
    phone.tap("Row 2, tile 1").keys(*["Backspace"] * 5, "Save").sees(phone.hints, "91 words fit")
    assert phone.rows() == ["raise:02000"]


def test_a_mend_outlives_back_and_undo_takes_back_anything(phone):
    phone.visit().enter("salet:00111", "title:01112").sees(phone.message, "No word fits")
    expect(phone.page.get_by_role("button", name="likely wrong")).to_have_text(["T", "T"])
    phone.go_to("Explore").go_to("Assist").tap("Yes").sees(phone.hints, "ELITE")
    phone.page.go_back()
    phone.page.go_back()
    assert phone.settled().rows()[1] == "title:11012"
    assert phone.tap("New game").rows() == []
    phone.page.reload()
    assert phone.settled().tap("Undo").rows()[1] == "title:11012"
    assert phone.tap("Undo").rows()[1] == "title:01112"
    assert phone.tap("Redo").rows()[1] == "title:11012"


def test_a_slip_is_asked_about_while_a_word_still_fits(phone):
    phone.visit("?lexicon=nyt&date=2026-04-25&clues=crane:00011+moist:12010")
    phone.sees(phone.message, "In row 2, did you mean the S grey?").tap("No$")
    phone.sees(phone.message, "did you mean").tap("No$")
    expect(phone.page.locator(".alarm")).to_have_count(0)


def test_all_is_in_view_on_six_rows_and_there_is_no_seventh(phone):
    phone.visit()
    for clue in SIX:
        word, pattern = clue.split(":")
        phone.settled().keys(*word).colour(pattern)
        for part in (".in-hand", ".message", ".choice >> nth=0", ".keyboard"):
            expect(phone.page.locator(part)).to_be_in_viewport(ratio=1)
        assert phone.page.evaluate("scrollY") == 0
        phone.keys("Enter")
    phone.keys(*"watch", "Enter").sees(phone.message, "Every guess has been used")
    assert phone.rows() == SIX
    phone.settled().tap("Review this game")
    phone.page.get_by_label("The answer").fill("watch")
    phone.tap("Review$").sees(phone.summary, "X/6")


def test_a_breach_of_hard_mode_is_shown_before_enter_on_its_own_row(phone):
    cause = "MOIST breaks hard mode: it must contain C, as row 1 shows."
    phone.visit("?hard=1").enter("crane:10100").keys(*"moist")
    for _ in ("before", "after"):
        phone.sees(phone.message, cause)
        expect(phone.page.locator(".breach")).to_have_text(re.compile(r"M\s*O\s*I\s*S\s*T"))
        expect(phone.page.locator(".slip").or_(phone.button("Yes"))).to_have_count(0)
        phone.keys("Enter").settled()
    phone.tap("My game is not in hard mode").sees(phone.hints, "WACKY")


def test_no_leads_to_the_next_slip_and_no_note_hides_the_question(phone):
    phone.visit("?lexicon=nyt&clues=slate:01110+robin:00000+caput:12001+howdy:10100")
    phone.tap("Row 1, tile 1", "Remove row", "Undo").sees(phone.message, "did you mean the W")
    phone.tap("No$").sees(phone.message, "In row 1, did you mean the L grey?")
    assert phone.tap("Yes").sees(phone.hints, "WATCH").rows()[0] == "slate:00110"


def test_a_few_likely_answers_are_in_view_and_the_last_is_said(phone):
    phone.visit("?clues=slate:00110+batch:02222").sees(phone.hints, re.compile("CATCH.* or WATCH"))
    phone.enter("cramp:10100", "hatch:02222").sees(phone.hints, "It must be WATCH")


def test_what_is_brought_second_is_read_too_and_the_friends_box_stays_put(phone):
    phone.visit("?clues=raise:02000").tap("Friends")
    box = phone.page.get_by_label("Friends' results")
    before = box.bounding_box()
    for name in ("Al", "Bo"):
        box.fill(f"{name}: Wordle 5 2/6\n⬛🟩⬛⬛⬛\n🟩🟩🟩🟩🟩")
    phone.sees(phone.message, "from Al and Bo").settled()
    assert box.bounding_box()["y"] == pytest.approx(before["y"], abs=20)


def test_a_typo_is_shown_before_it_is_entered(phone):
    phone.visit().keys(*"crnae")
    phone.sees(phone.page.locator(".alarm"), "CRNAE is not in the word list").tap("CRANE")
    assert phone.in_hand() == "crane:00000"


def test_help_comes_in_steps(phone):
    phone.visit("?clues=raise:02000").tap("No spoilers").sees(phone.hints, "91 words fit")
    phone.tap("A letter").sees(phone.hints, "Try a word with")
    assert "CYTON" not in phone.page.content()
    phone.tap("A word to play").sees(phone.hints, "CYTON").enter("tangy:02000")
    expect(phone.button("A letter")).to_be_visible()


def test_several_boards_are_numbered_and_large(phone):
    phone.visit("?boards=4").keys(*"crane").colour("22222").keys("Next").colour("00100")
    phone.sees(phone.message, "board 2").keys("Next", "Next")
    phone.sees(phone.message, "Board 3 has no colours yet").tap("All grey").keys("Next")
    phone.tap("All grey").keys("Enter").settled()
    expect(phone.button("Board 1, solved")).to_be_visible()
    assert phone.button("Board 2, row 1, tile 1").bounding_box()["width"] >= 32
    assert phone.rows() == ["crane:00100"]


def test_other_alphabets(phone):
    phone.visit("?lang=de&length=6&strategy=entropy").keys(*"stra")
    phone.page.locator(".table").dispatch_event("keydown", {"key": "ß"})
    assert phone.in_hand().startswith("strass")
    phone.visit("?lang=uk&length=6&strategy=entropy").keys("Ї")
    expect(phone.page.get_by_role("img", name="Ї")).to_be_visible()
    expect(phone.page.get_by_text("only approximate")).to_be_visible()


def test_by_keyboard_alone_the_focus_stays(phone):
    page = phone.visit().page
    page.keyboard.type("raise22\n")
    phone.sees(phone.hints, "91 words fit")
    tile = phone.button("Row 1, tile 1")
    tile.press("Space")
    tile.press("Space")
    expect(phone.button("Row 1, tile 1: R, yellow")).to_be_focused()
    page.keyboard.press("Escape")
    page.keyboard.press("Control+z")
    assert phone.rows() == []
    expect(phone.hints).to_have_attribute("aria-live", "polite")
    expect(phone.message.get_by_role("status")).to_have_text("Undid row 1.")


@pytest.mark.http
def test_a_late_reply_never_stands_beside_other_rows(phone):
    held, page = [], phone.page
    page.route(
        "**/suggest",
        lambda route: (
            held.append(route) if "00000" in route.request.post_data else route.continue_()
        ),
    )
    with page.expect_request("**/suggest"):
        page.goto("?clues=raise:00000")
    expect(phone.hints.get_by_role("progressbar")).to_be_visible()
    expect(phone.page.locator(".trouble")).to_have_count(0)
    phone.tap("Row 1, tile 1").colour("02000").keys("Save").sees(phone.hints, "91 words fit")
    held[0].continue_()
    page.wait_for_timeout(300)
    phone.sees(phone.hints, "91 words fit")
