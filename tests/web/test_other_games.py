"""The other daily games on the page, each with a wrong tile on the way."""

from playwright.sync_api import expect


def board(phone, number):
    return phone.page.get_by_role("group", name="Boards").get_by_role("button").nth(number - 1)


def test_a_board_is_never_skipped_and_a_question_shows_its_board(phone):
    phone.visit().set("Game", "dordle").keys(*"crane").colour("22202").tap("Next")
    phone.keys("Enter").sees(phone.message, "Board 2 has no colours yet")
    assert phone.rows() == []
    phone.colour("22221").keys("Enter").sees(phone.message, "No word fits board 2")
    expect(board(phone, 2)).to_have_attribute("aria-pressed", "true")
    phone.tap("Yes").settled()
    expect(board(phone, 1)).to_have_accessible_name("Board 1, 3 left")


def test_nerdle_has_a_keypad_and_its_own_colours(phone):
    phone.visit().set("Game", "nerdle").set("Tiles", "5")
    phone.enter("1+2=3:12121").sees(phone.message, "No equation fits")
    phone.tap("Undo").enter("1+2=3:12122").sees(phone.hints, "It must be 2+1=3")
    expect(phone.page.get_by_label("Row 1, tile 1: 1, purple")).to_be_visible()
    phone.enter("2+1=3:22222").tap("Review this game").sees(phone.summary, "Solved in 2")


def test_sutom_asks_for_its_first_letter_and_only_then_is_downloaded(phone, site):
    phone.visit().enter("crane:00020")
    assert not [path for path in site.asked if "sutom" in path]
    phone.set("Game", "sutom").tap("6 letters").settled().keys("m").settled()
    assert [path for path in site.asked if "sutom" in path]
    phone.keys(*"aison").colour("200022").keys("Enter").sees(phone.hints, "MENTON or MOUTON")


def test_absurdle_doubts_a_reply_that_it_would_not_give(phone):
    phone.visit().set("Game", "absurdle").sees(phone.hints, "Wins in 4")
    phone.enter("arise:00100").sees(phone.message, "did you mean the I grey?")
    phone.tap("Yes").sees(phone.hints, "Wins in 3")


def test_a_sutom_word_that_is_typed_at_once_keeps_its_letters(phone):
    phone.visit().set("Game", "sutom").tap("6 letters").settled()
    phone.page.keyboard.type("maison")
    expect(phone.page.locator(".in-hand .tile")).to_have_text(list("MAISON"))
