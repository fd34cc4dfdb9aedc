"""Screenshots, pasted results, friends and the journal, on the page."""

import json
import re
from datetime import date, timedelta
from pathlib import Path

from helpers import wait_until
from PIL import ImageDraw
from playwright.sync_api import expect
from screenshots import FINE, draw_screen, saved

SAMPLE = Path(__file__).parents[1] / "samples/journal-v1.json"
GAME = ["raise:02000", "tangy:02000", "kappa:22222"]


def pick(phone, button, content):
    with phone.page.expect_file_chooser() as chooser:
        phone.tap(button)
    kind = "application/json" if button == "Import" else "image/png"
    chooser.value.set_files({"name": "file", "mimeType": kind, "buffer": content})
    return phone


def test_a_screenshot_fills_the_board_and_a_doubt_holds_back_the_hints(phone):
    pick(phone.visit(), "Screenshot", b"no picture").sees(phone.message, "not a picture")
    picture = draw_screen(GAME[:1])
    pick(phone, "Screenshot", saved(picture, 3)).sees(phone.hints, "CYTON")
    assert phone.rows() == GAME[:1]
    ImageDraw.Draw(picture := draw_screen(GAME)).rectangle(
        [FINE * x for x in (170, 130, 220, 190)], "white"
    )
    pick(phone, "Screenshot", saved(picture)).sees(phone.hints, "once the marked tiles")
    phone.visit().sees(phone.page.get_by_role("button", name="in doubt").first, re.compile(r"\w"))
    phone.tap("They are right").sees(phone.hints, "Solved in 3").tap("Undo", "Undo")
    assert phone.rows() == GAME[:1]


def test_a_pasted_chat_sharpens_the_hints(phone):
    phone.visit("?clues=raise:02000").paste("Al: ⬛🟩⬛⬛⬛\n⬛🟩🟩🟩🟩\n🟩🟩🟩🟩🟩")
    phone.sees(phone.message, "1 friend's grid").tap("Leave them out").sees(phone.hints, "CYTON")


def test_a_reviewed_game_goes_to_the_journal_and_on_to_a_file(phone):
    pick(phone.visit("?view=review"), "Read a screenshot", saved(draw_screen(GAME)))
    phone.tap("Save as today's game").sees(phone.summary, "Saved in your journal").tap("See it")
    main = phone.page.locator("main")
    for said, encoding in [("Added 2 games", "utf-16"), ("Added 0 games", "utf-8")]:
        pick(phone, "Import", SAMPLE.read_text().encode(encoding)).sees(main, said)
    phone.visit("?view=journal").sees(phone.summary, "3 played").page.get_by_text(
        "WOMEN"
    ).first.tap()
    phone.tap("Remove WOMEN in 3")
    phone.sees(phone.summary, "2 played").tap("Undo").sees(phone.summary, "3 played")
    with phone.page.expect_download() as download:
        phone.tap("Export")
    games = json.loads(download.value.path().read_text())["games"]
    assert [game["answer"] for game in games] == ["women", "skunk", "kappa"]


def test_the_site_takes_a_shared_picture_and_fetches_the_history_only_on_a_tap(phone, site):
    index, days = site.folder / "index.html", [date.today() - timedelta(n) for n in range(-1, 3000)]
    index.write_text(re.sub(r"https://\S+?\.json", f"{site.address}list.json", index.read_text()))
    listed = [{"date": str(day), "word": "kappa"} for day in days]
    (site.folder / "list.json").write_text(json.dumps({"results": listed}))
    (site.folder / "shot.png").write_bytes(saved(draw_screen(GAME[:1])))
    phone.visit().page.evaluate("navigator.serviceWorker.ready.then(() => 0)")
    phone.visit().page.evaluate("""async () => {
        const body = new FormData();
        body.set("picture", await (await fetch("shot.png")).blob());
        await fetch("shared-item", { method: "POST", body });
    }""")
    phone.page.goto("about:blank")
    phone.visit("#shared").sees(phone.hints, "CYTON").set("Likely answers", "editor")
    assert phone.page.evaluate("localStorage.getItem('wordbits-fetched')") is None
    phone.tap("Get the latest list").sees(phone.message, "past answers are up to date")
    expect(phone.button("Get the latest")).to_have_count(0)
    fetched = json.loads(phone.page.evaluate("localStorage.getItem('wordbits-fetched')"))
    assert max(fetched) == str(days[2])


def test_an_old_journal_is_graded_again_and_stored(phone):
    days = [str(date(2026, 3, day)) for day in range(1, 8)]
    old = {
        "answer": "kappa",
        "guesses": ["salet", "kappa"],
        "skill": 1,
        "habits": {"hoping": 25.99},
    }
    games = [old | {"date": day} for day in days]
    text = json.dumps({"format": "wordbits-journal", "version": 1, "games": games})
    phone.visit().page.evaluate("text => localStorage.setItem('wordbits-journal', text)", text)
    phone.visit("?view=journal").sees(phone.summary, "7 played")
    stored = "JSON.parse(localStorage.getItem('wordbits-journal')).games"
    wait_until(lambda: phone.page.evaluate(f"{stored}.every(game => game.grading === 2)"))
    expect(phone.summary).not_to_contain_text(re.compile("25.99|to go"))
    assert [game["date"] for game in phone.page.evaluate(stored)] == days


def test_two_pictures_at_once_are_both_answered(phone):
    drop = """(files) => {
      for (const bytes of files) {
        const dataTransfer = new DataTransfer();
        dataTransfer.items.add(new File([new Uint8Array(bytes)], "a.png", { type: "image/png" }));
        document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
      }
    }"""
    phone.visit().page.evaluate(drop, [list(b"no picture"), list(saved(draw_screen(GAME[:1])))])
    assert phone.sees(phone.hints, "CYTON").sees(phone.message, "not a picture").rows() == GAME[:1]
