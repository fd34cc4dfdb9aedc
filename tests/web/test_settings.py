"""Settings, failures and the look of the page."""

import re

import pytest
from playwright.sync_api import expect

ROWS = ["raise:02000"]


@pytest.mark.parametrize("bad", ["date=2001-01-01", "prior=nope", "lang=xx"])
def test_a_bad_setting_in_a_link_is_dropped_and_the_game_stays(phone, bad):
    phone.visit(f"?clues=raise:02000&{bad}")
    assert phone.rows() == ROWS
    assert "could not be used" in phone.message.inner_text()


def test_settings_never_cost_the_game(phone):
    phone.visit().enter(*ROWS).tap("Settings").page.get_by_label("Puzzle date").fill("2001-01-01")
    phone.sees(phone.page.get_by_role("alert"), "Jan 1, 2001 has no puzzle").tap("Done")
    assert phone.set("Words", "nyt").sees(phone.hints, "likely").rows() == ROWS
    assert phone.set("Boards", "2").sees(phone.message, "Your game is kept").rows() == []
    assert phone.set("Boards", "1").rows() == ROWS
    phone.set("Words", "original").set("Hard mode", True).sees(phone.hints, "BADLY")
    phone.tap("Undo").sees(phone.hints, "CYTON")


def test_done_works_at_once_after_a_typed_date_and_the_form_stays(phone):
    page = phone.visit("?view=review&lexicon=nyt").page
    page.get_by_label("Your guesses").fill("crane moi")
    phone.tap("Settings")
    page.get_by_label("Puzzle date").press_sequentially("01022025")
    phone.button("Done").click()
    expect(page.get_by_role("dialog")).to_be_hidden()
    expect(page.get_by_label("The puzzle's day")).to_have_value("2025-01-02")
    expect(page.get_by_label("Your guesses")).to_have_value("crane moi")


@pytest.mark.http
def test_a_stopped_server_is_reported_until_it_returns(phone):
    phone.visit().cut_off().enter(*ROWS).sees(phone.hints, "The server is not answering")
    phone.page.reload()
    assert phone.sees(phone.hints, "not answering").rows() == ROWS
    expect(phone.button("Try again")).to_be_visible()
    phone.cut_off(False).sees(phone.hints, "91 words fit")


def test_no_message_names_a_flag_or_a_command(phone):
    page = phone.visit("?lexicon=nyt&date=2026-06-01").page
    assert "wordbits history" not in page.locator("main").inner_text()
    phone.go_to("Review").page.get_by_label("Your guesses").fill("crane")
    page.get_by_label("The shared result").fill("Wordle 1,234 X/6\n⬛⬛⬛⬛⬛")
    phone.tap("Review$")
    expect(page.get_by_role("alert")).to_have_text(
        "The shared game does not end in a win, so give its answer too."
    )


def test_themes_are_kept_and_the_servers_is_followed(phone, contrasting_server):
    orange, page = "rgb(245, 121, 58)", phone.page
    phone.visit("?clues=raise:02000").set("Theme", "dark").set("High contrast", True).page.reload()
    expect(page.locator("body")).to_have_css("background-color", "rgb(18, 18, 19)")
    expect(phone.button("Row 1, tile 2")).to_have_css("background-color", orange)
    page.goto(f"{contrasting_server}?clues=raise:02000")
    expect(phone.button("Row 1, tile 2")).to_have_css("background-color", orange)


def test_forced_colours_keep_green_and_yellow_apart(phone):
    phone.page.emulate_media(forced_colors="active")
    tiles = phone.visit("?clues=macaw:02010").page.locator(".entered .tile")
    assert (
        len(set(tiles.evaluate_all("all => all.map(t => getComputedStyle(t).backgroundColor)")))
        == 3
    )


def test_a_hebrew_board_runs_right_to_left(phone):
    phone.visit("?view=assist&lang=he&length=4&strategy=entropy").enter("שלומ:2000")
    tiles = phone.page.locator(".board .entered .tile")
    assert tiles.first.bounding_box()["x"] > tiles.last.bounding_box()["x"]
    assert (tiles.first.inner_text(), tiles.first.get_attribute("data-colour")) == ("ש", "2")


def test_back_closes_the_settings_and_is_never_wasted(phone):
    page = phone.visit().go_to("Review").tap("Settings").page
    page.go_back()
    expect(page.get_by_role("dialog")).to_be_hidden()
    expect(page).to_have_url(re.compile("view=review"))
    phone.tap("Settings", "Done").page.evaluate("history.back()")
    expect(page).to_have_url(re.compile("view=assist"))


@pytest.mark.http
def test_a_language_that_cannot_be_had_is_dropped_at_once(phone):
    phone.visit().enter(*ROWS).cut_off().set("Words", "de").cut_off(False)
    phone.set("Hard mode", True).sees(phone.hints, "BADLY")
    assert (phone.rows(), "lang=" in phone.page.url) == (ROWS, False)


@pytest.mark.http
def test_a_failed_question_can_be_asked_again_and_the_focus_stays_near(phone):
    page, refusal = phone.page, {"error": "that takes more than the server's 25 seconds"}
    page.route("**/difficulty", lambda route: route.fulfill(status=400, json=refusal), times=1)
    phone.visit("?view=explore&step=lab&answer=watch").button("Try again").press("Enter")
    phone.sees(page.locator("main"), "Its family")
    assert page.evaluate("Boolean(document.activeElement.closest('.panel'))")


def test_an_old_browser_gets_a_message(phone):
    phone.page.add_init_script("delete Array.prototype.toSpliced")
    phone.page.goto("./")
    expect(phone.page.get_by_text("too old for wordbits")).to_be_visible()
