"""The journal's safety, the coach, drills, cheat sheets and the league, on the page."""

import json
import os
import random
import re
from datetime import date
from pathlib import Path

import chats
import httpx
import pytest
from PIL import ImageDraw
from playwright.sync_api import expect
from screenshots import FINE, draw_screen, saved

from wordbits import service

SAMPLES = Path(__file__).parents[1] / "samples"
DAYS = ["2026-01-01", "2026-01-02", "2026-01-03"]
GAMES = ["salet kappa", "salet vivid", "crane kappa"]


def give(phone, button, **files):
    with phone.page.expect_file_chooser() as chooser:
        phone.tap(button)
    contents = {name: x if isinstance(x, bytes) else x.encode() for name, x in files.items()}
    chooser.value.set_files(
        [
            {"name": name, "mimeType": "image/png" if x[1:4] == b"PNG" else "", "buffer": x}
            for name, x in contents.items()
        ]
    )
    return phone


def store(phone, text):
    phone.visit().page.evaluate("text => localStorage.setItem('wordbits-journal', text)", text)


def stored(phone):
    text = phone.settled().page.evaluate("localStorage.getItem('wordbits-journal')")
    games = json.loads(text)["games"] if text else []
    return {game["date"]: (" ".join(game["guesses"]), game["hard"]) for game in games}


def review(phone, words, day=None, hard=False):
    phone.go_to("Review")
    if phone.button("Review another").count():
        phone.tap("Review another")
    phone.page.get_by_label("Your guesses").fill(words)
    phone.page.locator("form").get_by_label("Hard mode").set_checked(hard)
    phone.page.get_by_role("button", name="Review", exact=True).tap()
    phone.sees(phone.summary, "Solved")
    if day and phone.page.get_by_label("Played on").count():
        phone.page.get_by_label("Played on").fill(day)
    return phone.settled()


class Walk:
    """Whatever goes must have been named on the screen before the tap, and Undo brings it back."""

    def __init__(self, phone, generator):
        self.phone, self.choose, self.past, self.links = phone, generator.choice, [], []

    def tap(self, name, agreed=False):
        phone, before = self.phone, stored(self.phone)
        if not phone.button(name).count():
            return
        shown = phone.page.locator("main").inner_text()
        phone.button(name).click(click_count=self.choose([1, 1, 2]))
        after = stored(phone)
        for day, (words, _) in before.items():
            if after.get(day) != before[day] and "?" not in words:
                assert agreed, name
                assert words.split()[-1].upper() in shown
        self.past += [before] * (after != before)

    def save(self):
        review(self.phone, self.choose(GAMES), self.choose(DAYS), self.choose([False, False, True]))
        self.links.append(self.phone.page.url.partition("?")[2])
        if self.choose([True, False]):
            self.tap("Move it to", agreed=True)
        for name in ("It is from", "Today$", "Save as", "Add these", "Replace it"):
            self.tap(name)
        self.tap(self.choose(["Keep it", "Replace [A-Za]", "Move it to"]), agreed=True)

    def open_a_link(self):
        if self.links:
            before = stored(self.phone)
            self.phone.visit().visit(f"?{self.choose(self.links)}").tap("Show the review").settled()
            expect(
                self.phone.summary.get_by_role("button", name=re.compile("Save|Replace"))
            ).to_have_count(0)
            assert stored(self.phone) == before

    def remove(self):
        games = (
            self.phone.go_to("Journal").page.get_by_role("region", name="Games").locator("summary")
        )
        if games.count():
            self.choose(games.all()).tap()
            self.tap("Remove", agreed=True)

    def bring_in(self):
        before = stored(self.phone)
        sheet = (
            f"date,score,guesses\n{self.choose(DAYS)},,{self.choose(GAMES)}\n{self.choose(DAYS)},2,"
        )
        give(self.phone.go_to("Journal"), "Import files", sheet=sheet)
        self.phone.sees(self.phone.page.locator(".journal .outcome"), "Added")
        after = stored(self.phone)
        assert all(after[day] == game for day, game in before.items() if "?" not in game[0])
        self.past += [before] * (after != before)

    def undo(self):
        if self.past:
            self.phone.go_to("Journal").page.get_by_role("region", name="Changes").get_by_text(
                "Undo"
            ).tap()
            assert stored(self.phone) == self.past.pop()

    def reload(self):
        self.phone.page.reload()


@pytest.mark.parametrize("seed", range(max(1, int(os.environ.get("WALKS", 4)) // 4)))
def test_a_walk_loses_no_game_that_was_not_named(phone, seed):
    walk = Walk(phone.visit(), generator := random.Random(seed))
    steps = [walk.save] * 4 + [walk.open_a_link, walk.remove, walk.bring_in, walk.undo, walk.reload]
    for step in generator.choices(steps, k=16):
        step()
    while walk.past:
        walk.undo()
    assert stored(phone) == {}


def test_a_correction_is_not_called_saved_and_a_second_tap_replaces_nothing(phone):
    review(phone.visit(), "crane kappa", DAYS[0]).tap("Save as the game of").sees(
        phone.summary, "Saved"
    )
    review(phone, "crane kappa", hard=True).sees(phone.summary, "already saved for Jan 1, 2026")
    phone.tap("Leave it there").sees(phone.summary, "already has KAPPA in 2 (CRANE, KAPPA)")
    phone.button("Replace it").dblclick()
    assert stored(phone) == {DAYS[0]: ("crane kappa", False)}
    if phone.button("Replace it").count():  # the second tap may have met Keep it
        phone.tap("Replace it")
    phone.tap("Replace KAPPA").sees(phone.summary, "Saved in your journal")
    assert stored(phone) == {DAYS[0]: ("crane kappa", True)}


def test_a_doubtful_screenshot_keeps_the_form_and_the_live_game(phone):
    picture = draw_screen(["raise:02000", "tangy:02000", "kappa:22222"])
    ImageDraw.Draw(picture).rectangle([FINE * x for x in (170, 130, 220, 190)], "white")
    phone.visit("?lexicon=nyt").enter("crane:00000").go_to("Review")
    form = phone.page.locator("form")
    form.get_by_label("The puzzle's day").fill(DAYS[0])
    form.get_by_label("Hard mode").check()
    give(phone, "Read a screenshot", shot=saved(picture)).sees(
        phone.page.locator("main"), "Row 1 was hard"
    )
    expect(form.get_by_label("The puzzle's day")).to_have_value(DAYS[0])
    expect(form.get_by_label("Hard mode")).to_be_checked()
    assert phone.go_to("Assist").rows() == ["crane:00000"]


def test_hidden_words_stay_hidden_until_asked_for(phone):
    hidden = "Al: Wordle 5 2/6\n⬛🟩⬛⬛⬛ ||raise||\n🟩🟩🟩🟩🟩 ||kappa||"
    phone.visit().paste(hidden).sees(phone.message, "1 friend's grid (from Al)")
    assert "kappa" not in phone.page.evaluate("JSON.stringify(localStorage)")
    phone.go_to("Review").paste(hidden).sees(main := phone.page.locator("main"), "Spoiler warning")
    assert "KAPPA" not in main.inner_text().upper()
    phone.tap("Show the review").sees(phone.summary, "Solved in 2")


def test_a_damaged_journal_is_set_aside_and_an_import_asks_who_and_when(phone):
    store(phone, cut := (SAMPLES / "journal-v1.json").read_text()[:-20])
    main = phone.visit("?view=journal").page.locator("main")
    chat = chats.android(chats.family(["Ana", "Bo"], 3)[0])
    give(phone.sees(main, "cannot be read"), "Import files", chat=chat).tap("Bo")
    phone.sees(main, "set aside. 1 game could still be read from it. Added 3 games.")
    assert phone.page.evaluate("localStorage.getItem('wordbits-damaged')") == cut
    give(phone, "Import files", state='{"boardState": ["kappa"], "solution": "kappa"}')
    phone.page.get_by_label("Which was it?").fill(DAYS[0])
    phone.page.get_by_role("button", name="Import", exact=True).tap()
    shots = {"Screenshot_20260201.png": saved(draw_screen(["vivid:22222"])), "b.png": b"no picture"}
    give(phone.sees(phone.summary, "5 played"), "Import files", **shots)
    phone.sees(main, "Left out 1 picture ('b.png')").sees(phone.summary, "6 played")


def test_every_part_of_the_journal_works_offline(phone, site):
    store(phone, (SAMPLES / "journal-v2.json").read_text())
    phone.visit("?view=journal").sees(phone.summary, "3 played")
    phone.page.evaluate("navigator.serviceWorker.ready.then(() => 0)")
    phone.page.context.set_offline(True)
    main = phone.page.locator("main")
    phone.tap("Coach").sees(main, "your 5th guess was MATCH").tap("Practise")
    phone.page.get_by_label("Your word").fill("match")
    phone.tap("Check").sees(main, "Not quite. PRAWN").tap("Play it to the end").guess("prawn")
    assert [row[:5] for row in phone.rows()] == ["salet", "batch", "catch", "hatch", "prawn"]
    phone.go_to("Journal").tap("Next position").sees(main, "your 2nd guess").tap("Cheat sheet")
    phone.page.get_by_label("Your first word").fill("salet")
    phone.tap("Make the sheet").sees(main, "The best play after SALET takes 3.42")
    with phone.page.expect_download() as download:
        phone.tap("Save a page to print")
    assert "<style>" in download.value.path().read_text()
    names = ["<img src=x>", "Bo"]
    give(phone.tap("League"), "Open the export", zip=chats.slack(chats.family(names, 40)[0]))
    phone.sees(main, "40 puzzles")
    phone.page.get_by_role("combobox", name="Period").select_option("week")
    assert names[0] in phone.sees(main, "7 puzzles").copied("Copy a summary")
    assert names[0] not in phone.page.evaluate("JSON.stringify([localStorage, location.href])")


@pytest.mark.http
def test_the_server_takes_a_long_chat_on_every_route(server):
    text = chats.android(chats.family(list("ABCDE"), 365, date.today())[0])
    for route, asked, key, value in [
        ("suggest", {"friends": text, "strategy": "entropy"}, "candidates", 2315),
        ("chat", {"text": text}, "grids", 5),
        ("league", {"text": text}, "puzzles", 365),
        ("journal", {"task": "import", "kept": "", "text": text, "me": "A"}, "games", 365),
    ]:
        reply = httpx.post(f"{server}api/v1/{route}", json=asked, trust_env=False, timeout=60)
        assert reply.json()[key] == value


@pytest.mark.parametrize("size", [1, 20])
def test_a_cheat_sheet_prints_on_one_page(browser, size):
    asked = {"lexicon": "original", "opener": "trace", "size": size, "printable": True}
    with browser.new_context() as context:
        (page := context.new_page()).set_content(service.ask("cheatsheet", asked).page)
        pages = [len(re.findall(rb"/Type /Page\b", page.pdf(format=x))) for x in ("A4", "Letter")]
    assert pages == [1, 1]


def test_a_backup_is_offered_where_storage_may_be_erased(phone):
    phone.page.add_init_script("navigator.storage.persisted = async () => false")
    store(phone, (SAMPLES / "journal-v2.json").read_text())
    reminder = phone.visit("?view=journal").page.get_by_role("group", name="A reminder")
    with phone.sees(reminder, "may erase").page.expect_download():
        phone.tap("Save a backup")
    expect(reminder).to_have_count(0)


def test_the_installed_app_takes_the_journal_from_the_clipboard(phone, site):
    store(phone, (SAMPLES / "journal-v2.json").read_text())
    copied = phone.visit("?view=journal").copied("Copy the journal")
    phone.page.evaluate("localStorage.clear()")
    phone.page.add_init_script("""const real = matchMedia;
        matchMedia = query => query.includes("standalone") ? { matches: true } : real(query)""")
    phone.visit("?view=journal").page.get_by_label("Then paste it here").fill(copied)
    phone.sees(phone.summary, "3 played")
