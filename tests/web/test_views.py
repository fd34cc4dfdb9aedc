"""Review, Play and Explore."""

import json
import re
from datetime import datetime, timedelta

import pytest
from phone import Phone
from playwright.sync_api import expect

SHARE = "Wordle 1,234 4/6*\n⬛🟩⬛⬛⬛\n⬛🟩⬛⬛⬛\n⬛🟩⬛🟨⬛\n🟩🟩🟩🟩🟩"


def review(phone, words, share=""):
    phone.page.get_by_label("Your guesses").fill(words)
    phone.page.get_by_label("The shared result").fill(share)
    return phone.tap("Review$").settled()


def test_a_review_its_copies_and_its_link(phone):
    phone.visit("?clues=raise:02000+kappa:22222").go_to("Play").guess("macaw").go_to("Review")
    review(phone, "RAISE, tangy macaw kappa", SHARE).sees(phone.summary, "4/6*")
    phone.sees(
        phone.summary.locator(".meters"), re.compile(r"^The best play3\.51.*Your guesses4\.00$")
    )
    link, text = phone.copied("Copy the link"), phone.copied("Copy without spoilers")
    assert not re.search("raise|macaw|kappa", link + text + phone.page.url, re.IGNORECASE)

    with phone.page.context.browser.new_context(has_touch=True) as other:
        friend = Phone(other.new_page())
        friend.page.goto(link)
        expect(friend.page.get_by_text("Spoiler warning")).to_be_visible()
        assert "kappa" not in friend.page.content().lower()
        friend.tap("Show the review").sees(friend.summary, "KAPPA was the only word left.")
    review(phone.tap("Review another game"), "raise tangy macaw kappa", text).sees(
        phone.summary, "4/6*"
    )


def test_a_review_names_and_follows_its_day(phone):
    phone.visit("?view=review&lexicon=nyt&date=2025-10-01")
    review(phone, "crane frond").sees(phone.summary, "the game of Oct 1, 2025")
    phone.set("Puzzle date", "2025-10-02").sees(phone.summary, "the game of Oct 2, 2025")


def test_a_link_gives_the_same_grades_without_the_senders_journal(phone):
    phone.visit("?view=review&lexicon=nyt&date=2025-10-01")
    review(phone, "stare spoon").tap("Save as").sees(phone.summary, "Saved")
    phone.tap("Review another game").set("Puzzle date", "2025-10-02")
    review(phone, "stare spoon spool").sees(phone.summary, "as if you don't know")
    grades = []
    for basis in ("as if you don't know", "as if you remember"):
        phone.summary.get_by_label("Grade as if I remember").set_checked(bool(grades))
        phone.sees(phone.summary, basis)
        grades.append(phone.summary.locator(".figures").text_content())
        with phone.page.context.browser.new_context(has_touch=True) as other:
            friend = Phone(other.new_page())
            friend.page.goto(phone.copied("Copy the link"))
            friend.tap("Show the review").sees(friend.summary.locator(".figures"), grades[-1])
    assert grades[0] != grades[1]
    phone.sees(phone.summary, "it had been an answer before")


def test_a_word_from_assist_earns_no_skill_unless_the_player_says_otherwise(phone):
    phone.visit().enter("salet:02000", "kappa:22222").tap("Review this game")
    phone.sees(phone.summary, "with hints").sees(phone.summary, "SALETGiven")
    phone.tap("Change this game").page.get_by_label("Played with Assist").uncheck()
    phone.tap("Review$").sees(phone.summary, "SALETBest")


def test_a_damaged_link_says_so(phone):
    expect(phone.visit("?view=review&game=e30").page.get_by_text("damaged")).to_be_visible()


def test_a_played_game_keeps_its_rules_and_its_grades(phone):
    phone.visit("?view=play&lexicon=nyt&seed=7").guess("crane", "moist")
    rows = phone.rows()
    assert phone.set("Likely answers", "uniform").set("Hard mode", True).rows() == rows
    phone.sees(phone.message, "start with the next game").page.reload()
    phone.settled().guess("flash").sees(phone.summary, "every word on the answer list")
    grades = phone.summary.locator(".figures").text_content()
    phone.page.goto(phone.copied("Copy the link"))
    phone.tap("Show the review").sees(phone.summary.locator(".figures"), grades)


def test_play_by_keyboard(phone):
    page = phone.visit("?view=play&seed=1").page
    phone.button("Hint").press("Enter")
    page.keyboard.press("Enter")
    expect(phone.settled().message).to_have_text("2,315 words are left.")
    page.keyboard.type("zzzzz\n")
    expect(phone.message).to_have_text("Not in word list")
    phone.keys(*["Backspace"] * 5).page.keyboard.type("crane\n" * 2)
    expect(page).to_have_url(re.compile(r"words=crane\+crane$"))
    assert phone.tap("New game").rows() == []
    assert len(phone.tap("Last game").rows()) == 2
    page.keyboard.type("crane\n" * 4)
    phone.sees(phone.message, "The word was").sees(phone.summary, "X/6")


def test_a_hint_tells_something_new(phone):
    first = phone.visit("?view=play&seed=1").tap("Hint", "Hint").settled().message.inner_text()
    second = phone.guess("fuzzy").sees(phone.message, first).tap("Hint", "Hint").settled()
    assert second.message.inner_text().removeprefix(first).count("letter") == 1


@pytest.mark.http
def test_a_guess_waits_for_a_stopped_server(phone):
    phone.visit("?view=play&seed=1").cut_off().guess("crane").sees(phone.message, "not answering")
    phone.cut_off(False)
    expect(phone.page.locator(".turned")).to_have_count(1)


def test_the_adversary_gets_a_review(phone):
    phone.visit("?view=play&adversary=1&seed=1&words=arise+bludy+comet+naval")
    assert len(phone.sees(phone.message, "guess 5 of 20").rows()) == 4
    while not phone.summary.count():
        assert phone.tap("Hint", "Hint").settled().message.inner_text().startswith("Try ")
        phone.tap("Hint").settled().guess(phone.message.inner_text()[4:9])
    phone.sees(phone.summary, "You won in").sees(phone.summary, "ARISE left 168 words")


def test_users_text_stays_text(phone):
    phone.visit("?view=explore&guess=<img src=x>").sees(
        phone.page.get_by_role("alert"), "<img src=x>"
    )
    expect(phone.page.locator("main img")).to_have_count(0)


def test_my_own_word_is_rated(phone):
    phone.visit("?view=assist&clues=raise:02000").page.get_by_label("my word").type("batch\n")
    phone.sees(phone.page.locator(".rating"), "BATCH ranks 315th: 3.00 guesses to go")
    assert phone.in_hand() == ":"


def test_several_boards_are_reviewed(phone):
    phone.visit("?view=assist&boards=2&strategy=entropy&clues=kappa:22222,02000+watch:22222,22222")
    phone.tap("Review this game").sees(phone.summary, "Solved in 2")


def test_a_goal_and_strict_mode(phone):
    phone.visit("?view=assist&clues=raise:02000").set("Hints aim at", "worst")
    phone.sees(phone.hints, "A sure win within 4").set("Hard mode", True).set("Strict", True)
    phone.enter("candy:02000", "carol:02000").sees(phone.message, "CAROL breaks strict mode")


def test_a_link_is_for_looking(phone):
    mine = phone.visit().enter("raise:02000").go_to("Play").guess("crane").rows()
    packed = "eyJ3b3JkcyI6WyJyYWlzZSIsImthcHBhIl19"
    for link in (f"?view=review&hard=1&game={packed}", "?view=play&hard=1&seed=3&words=moist"):
        phone.visit(link)
        stored = json.loads(phone.page.evaluate("localStorage.getItem('wordbits')"))
        assert stored["settings"] == {}
        assert phone.go_to("Assist").rows() == ["raise:02000"]
        assert "hard" not in phone.page.url
    assert phone.go_to("Play").rows() == mine
    assert phone.visit("?hard=1&clues=moist:00000").tap("Back to my game").rows() == ["raise:02000"]
    assert "hard" not in phone.settled().page.url


def test_the_end_of_a_long_game_is_in_view(phone):
    phone.visit("?view=play&adversary=1&seed=1&words=" + "+".join(["crane"] * 20))
    expect(phone.page.get_by_text("The adversary won.")).to_be_in_viewport()
    expect(phone.button("Play again")).to_be_in_viewport()


def test_an_unfinished_game_is_no_loss(phone):
    phone.visit("?view=review").page.get_by_label("The answer").fill("kappa")
    review(phone, "raise tangy").sees(phone.summary, "2 so far")
    assert "X/6" not in phone.summary.inner_text() + phone.copied("Copy without spoilers")


def test_review_offers_the_game_from_assist(phone):
    phone.visit().enter("salet:02000", "kappa:22222").go_to("Review").tap(
        "Use the game from Assist"
    )
    phone.sees(phone.summary, "2/6")


def test_no_spoilers_warns_of_a_friends_rows(phone):
    phone.visit().tap("No spoilers").enter("raise:02000").visit("?clues=kappa:22222")
    assert phone.sees(phone.page.locator("main"), "Spoiler warning").rows() == []
    assert phone.tap("Show them").rows() == ["kappa:22222"]


def test_back_is_never_wasted_on_settings_that_were_closed(phone):
    phone.visit().go_to("Play").tap("Settings", "Done").go_to("Review")
    for view in ("play", "assist"):
        phone.page.go_back()
        expect(phone.page).to_have_url(re.compile(f"view={view}"))


def test_a_reload_after_midnight_says_where_the_game_went(phone):
    phone.visit().enter("raise:02000").settled()
    phone.page.clock.set_system_time(datetime.now() + timedelta(days=1))
    phone.page.reload()
    assert phone.sees(phone.message, "A new day").tap("Undo").rows() == ["raise:02000"]


def test_a_day_without_a_known_answer_says_so(phone):
    phone.visit("?view=play&lexicon=nyt&date=2026-08-01")
    phone.sees(phone.message, "We don't know the answer of Aug 1, 2026")
