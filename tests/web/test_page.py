"""Each view in the system's Chromium, at a phone's width and a desktop's."""

import os
import re
import shutil

import pytest
from helpers import require
from playwright.sync_api import expect, sync_playwright

expect.set_options(timeout=30_000)


@pytest.fixture(scope="module")
def browser():
    names = [os.environ.get("CHROMIUM", "chromium"), "chromium-browser", "google-chrome"]
    path = next(filter(None, map(shutil.which, names)), None)
    require(path, "Chromium on the PATH, or in CHROMIUM")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=path, args=["--disable-quic"])


@pytest.fixture(params=[375, 1280])
def page(browser, server, request):
    """Fails on a console error, a request to another host, or sideways scrolling."""
    with browser.new_context(
        base_url=server, viewport={"width": request.param, "height": 800}
    ) as context:
        page, problems = context.new_page(), []
        context.on("console", lambda line: line.type == "error" and problems.append(line.text))
        context.on("weberror", lambda error: problems.append(str(error.error)))
        context.on(
            "request", lambda asked: asked.url.startswith(server) or problems.append(asked.url)
        )
        page.refusals = 0  # the browser logs each 400, so a test says how many it provokes
        yield page
        assert len(problems) == page.refusals, problems
        assert all("status of 400" in problem for problem in problems), problems
        assert page.evaluate("document.documentElement.scrollWidth") <= request.param


def visit(page, query):
    page.goto(query)
    page.locator("main > *").first.wait_for()


def tile(page, row, number):
    return page.get_by_role("button", name=f"Row {row}, tile {number}:")


def test_assist(page):
    visit(page, "/")
    advice = page.get_by_role("region", name="Advice")
    expect(advice).to_contain_text("2,315")
    for letter in "RAISE":
        page.get_by_role("group", name="Keyboard").get_by_role(
            "button", name=letter, exact=True
        ).click()
    tile(page, 1, 2).click()
    tile(page, 1, 2).click()
    expect(advice).to_contain_text(re.compile(r"^91words fit.*CYTON✓ proven4\.62"))
    page.get_by_role("button", name="Play CYTON").click()
    expect(page).to_have_url(re.compile(r"raise:02000\+cyton:00000"))
    page.reload()
    expect(tile(page, 2, 1)).to_have_text("C")
    page.go_back()
    expect(tile(page, 2, 1)).to_have_count(0)
    page.get_by_label("Hide the words").check()
    expect(advice).not_to_contain_text("CYTON")


def test_assist_by_keyboard_alone_to_the_review(page):
    visit(page, "/?clues=crane:00100")
    page.get_by_role("button", name="Retype row 1").press("Enter")
    page.keyboard.type("crone")
    tile(page, 1, 3).press("Space")
    expect(tile(page, 1, 3)).to_be_focused()
    page.keyboard.type("abort")
    expect(page).to_have_url(re.compile(r"crone:00200\+abort:00200"))
    visit(page, "/?clues=crane:00100+kappa:22221")
    page.refusals = 1
    expect(page.get_by_role("alert")).to_be_visible()
    page.keyboard.press("5")
    page.get_by_role("button", name="Review this game").press("Enter")
    expect(page.get_by_text("Par 3.42.")).to_be_visible()


def test_a_slip_is_ringed_and_mended(page):
    visit(page, "/?clues=salet:00111+title:01112")
    page.refusals = 1
    expect(page.get_by_role("button", name="likely wrong")).to_have_text(["T", "T"])
    page.get_by_role("button", name="Use this").first.click()
    expect(page.get_by_role("button", name="Play ELITE").first).to_be_visible()


def test_a_late_reply_never_overwrites_a_newer_one(page):
    held = []
    page.route(
        "**/suggest",
        lambda route: (
            held.append(route) if "00000" in route.request.post_data else route.continue_()
        ),
    )
    with page.expect_request("**/suggest"):
        visit(page, "/?clues=raise:00000")
    page.keyboard.type("22")
    advice = page.get_by_role("region", name="Advice")
    expect(advice).to_contain_text("91words fit")
    with page.expect_response("**/suggest") as late:
        held[0].continue_()
    late.value.finished()
    page.wait_for_timeout(200)
    expect(advice).to_contain_text("91words fit")


def test_several_boards_and_another_alphabet(page):
    visit(page, "/?boards=2&clues=crane:22222,00100")
    expect(page.get_by_text("Board 1: solved · 2: ")).to_be_visible()
    visit(page, "/?lang=uk&length=6&strategy=entropy")
    page.get_by_role("button", name="Ї", exact=True).click()
    expect(page.get_by_role("img", name="Ї")).to_be_visible()
    expect(page.get_by_text("only approximate")).to_be_visible()


def test_review_and_its_link(page):
    visit(page, "/?view=review")
    page.get_by_label("Your guesses").fill("RAISE, tangy macaw kappa")
    page.get_by_label("The shared result").fill(
        "Wordle 1,234 4/6*\n⬛🟩⬛⬛⬛\n⬛🟩⬛⬛⬛\n⬛🟩⬛🟨⬛\n🟩🟩🟩🟩🟩"
    )
    page.get_by_role("button", name="Review", exact=True).click()
    expect(page.get_by_role("region", name="Summary")).to_contain_text(
        re.compile(r"4/6\*.*Par 3.51")
    )
    expect(page.locator(".waterfall")).to_contain_text(re.compile(r"^Par3\.51.*Guesses4\.00$"))
    assert "kappa" not in page.url

    friend = page.context.new_page()
    friend.goto(page.url)
    expect(friend.get_by_text("Spoiler warning")).to_be_visible()
    assert "kappa" not in friend.content().lower()
    friend.get_by_role("button", name="Show the review").click()
    expect(friend.get_by_text("KAPPA was the only word left.")).to_be_visible()


def test_users_text_stays_text(page):
    visit(page, "/?view=explore&guess=<img src=x>")
    page.refusals = 1
    expect(page.get_by_role("alert")).to_contain_text("<img src=x>")
    expect(page.locator("main img")).to_have_count(0)


def test_play_to_the_review(page):
    visit(page, "/?view=play&seed=1")
    page.get_by_role("button", name="Hint").click()
    expect(page.locator(".message")).to_have_text("2,315 words are left.")
    page.keyboard.type("zzzzz\n")
    page.refusals = 1
    expect(page.locator(".message")).to_have_text("Not in word list")
    for _ in range(5):
        page.keyboard.press("Backspace")
    page.keyboard.type("crane\n" * 2)
    expect(page).to_have_url(re.compile(r"words=crane\+crane$"))
    page.reload()
    expect(page.get_by_role("img", name=re.compile("^C (grey|yellow|green)"))).to_have_count(2)
    page.keyboard.type("crane\n" * 4)
    expect(page.locator(".message")).to_contain_text("The word was")
    expect(page.get_by_role("region", name="Summary")).to_contain_text("X/6")


def test_explore(page):
    visit(page, "/?view=explore&guess=raise")
    page.get_by_label("Compare with").fill("qajaq")
    page.keyboard.press("Enter")
    chart = page.get_by_role("slider", name="Patterns of RAISE")
    expect(page.get_by_role("slider", name="Patterns of QAJAQ")).to_be_visible()
    expect(chart).to_have_attribute(
        "aria-valuetext", re.compile(r"7\.3% chance → 3\.78 bits168 words")
    )
    chart.press("End")
    expect(chart).to_have_attribute("aria-valuetext", re.compile("11.18 bits1 word"))
    chart.hover(position={"x": 30, "y": 30})
    expect(chart).not_to_have_attribute("aria-valuetext", re.compile("11.18 bits"))
    expect(page.get_by_role("slider", name="Weight by frequency")).to_be_visible()
    expect(page.get_by_role("button", name="Chart SOARE")).to_be_visible()
    page.locator(".tree summary").first.click()
    expect(page.locator(".tree details").first).to_contain_text("Play COURD")


def test_settings_and_themes(page):
    visit(page, "/?clues=raise:02000")
    page.get_by_role("button", name="Settings").click()
    page.get_by_label("Hard mode").check()
    expect(page.get_by_role("region", name="Advice")).to_contain_text("BADLY✓ proven")
    page.get_by_label("Theme").select_option("dark")
    page.get_by_label("High contrast").check()
    page.reload()
    expect(page.locator("body")).to_have_css("background-color", "rgb(18, 18, 19)")
    expect(tile(page, 1, 2)).to_have_css("background-color", "rgb(245, 121, 58)")
