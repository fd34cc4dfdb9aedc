"""Settings, failures and the look of the page."""

import itertools

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

ROWS = ["raise:02000"]
GAME = "eyJ3b3JkcyI6WyJyYWlzZSIsImthcHBhIl19"  # as the first release packed RAISE KAPPA
SCREENS = [
    "?clues=raise:02000+macaw:02010",
    "?clues=salet:00111+title:01112",
    "?boards=2&clues=crane:22222,00100",
    "?view=review&lexicon=nyt",
    f"?view=review&game={GAME}",
    "?view=play&seed=1&words=crane&hint=1",
    "?view=play&seed=1&words=crane+moist+build+lumpy+fight+wacky",
    "?view=explore&at=raise:02000",
]


@pytest.mark.parametrize("bad", ["date=2001-01-01", "prior=nope", "lang=xx"])
def test_a_bad_setting_in_a_link_is_dropped_and_the_game_stays(phone, bad):
    phone.visit(f"?clues=raise:02000&{bad}")
    assert phone.rows() == ROWS
    assert "could not be used" in phone.message.inner_text()


def test_settings_never_cost_the_game(phone):
    phone.visit().enter(*ROWS).tap("Settings").page.get_by_label("Puzzle date").fill("2001-01-01")
    phone.sees(phone.page.get_by_role("alert"), "2001-01-01 has no puzzle").tap("Done")
    assert phone.set("Lexicon", "nyt").sees(phone.hints, "likely").rows() == ROWS
    assert phone.set("Boards", "2").sees(phone.message, "Your game is kept").rows() == []
    assert phone.set("Boards", "1").rows() == ROWS
    phone.set("Lexicon", "original").set("Hard mode", True).sees(phone.hints, "BADLY")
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


def each_screen(phone):
    for query in SCREENS:
        phone.visit(query)
        if "game=" in query:
            phone.tap("Show the review").settled()
        phone.page.locator(".report details").evaluate_all("all => all.forEach(d => d.open = true)")
        yield query
    phone.tap("Settings")
    yield "settings"


# Whatever reaches past the screen or its own box, outside the parts that are made to scroll.
CLIPPED = """() => [...document.querySelectorAll("p, a, td, th, h2, button, label, summary")]
    .filter(one => one.checkVisibility() && !one.closest(".tree, .tabs, .unseen"))
    .filter(one => one.getBoundingClientRect().right > innerWidth
        || one.scrollWidth > one.clientWidth + 1)
    .map(one => one.outerHTML)"""


def test_no_screen_is_clipped_and_axe_finds_nothing_serious_in_any_theme(phone):
    page, only_faults = phone.page, {"resultTypes": ["violations"]}
    page.emulate_media(reduced_motion="reduce")
    for screen in each_screen(phone):
        for width in (1280, 320, 360):
            page.set_viewport_size({"width": width, "height": 640})
            assert page.evaluate(CLIPPED) == [], (screen, width)
        for theme, contrast in itertools.product(("light", "dark"), ("", "high")):
            look = {"theme": theme, "contrast": contrast}
            page.evaluate("look => Object.assign(document.documentElement.dataset, look)", look)
            # The rest of the rules do not depend on the theme.
            rules = (
                {}
                if look == {"theme": "light", "contrast": ""}
                else {"runOnly": ["color-contrast"]}
            )
            found = Axe().run(page, options=only_faults | rules).response["violations"]
            serious = [one for one in found if one["impact"] in ("serious", "critical")]
            assert [(one["id"], one["nodes"][0]["html"]) for one in serious] == [], (screen, look)


def test_a_hebrew_board_runs_right_to_left(phone):
    phone.visit("?view=assist&lang=he&length=4&strategy=entropy").enter("שלומ:2000")
    tiles = phone.page.locator(".board .entered .tile")
    assert tiles.first.bounding_box()["x"] > tiles.last.bounding_box()["x"]
    assert (tiles.first.inner_text(), tiles.first.get_attribute("data-colour")) == ("ש", "2")
