"""Seeded walks by taps. WALKS sets how many games are played."""

import os
import random
import re
from datetime import datetime, timedelta
from urllib.parse import parse_qsl, urlsplit

import httpx
import pytest
from playwright.sync_api import expect

from wordbits import pattern_of, start

WALKS = int(os.environ.get("WALKS", 4))
DAY = "2025-09-30"  # the bundled history is whole on this day
PACKED = "eyJ3b3JkcyI6WyJyYWlzZSIsImthcHBhIl19"
WORDS = ["crane", "moist", "build", "lumpy", "fight", "wacky", "slate", "proud"]


@pytest.mark.parametrize("half", [0, 1])
def test_a_faultless_game_raises_no_alarm(phone, half):
    position = start(date=DAY)
    phone.visit(f"?lexicon=nyt&date={DAY}")
    phone.page.evaluate("""() => new MutationObserver(() => {
        window.alarm ??= document.querySelector(".alarm, .slip, .error")?.textContent;
    }).observe(document.body, { subtree: true, childList: true, attributes: true })""")
    for seed in range(half, WALKS, 2):
        generator = random.Random(seed)
        (answer,) = generator.choices(position.candidates, position.probabilities)
        word = None
        while word != answer and len(phone.settled().rows()) < 6:
            if generator.random() < 0.25:
                phone.keys(*generator.choice(WORDS))
            else:
                hint = generator.choice(phone.page.locator(".choice").all())
                for _ in range(generator.choice([1, 1, 2])):
                    hint.tap()
            word = phone.in_hand()[:5]
            phone.colour(pattern_of(word, answer)).keys(*["Enter"] * generator.choice([1, 1, 2]))
        assert phone.settled().page.evaluate("window.alarm") is None, (answer, phone.rows())
        phone.tap("New game")


class Walk:
    """Each step does one thing on the phone, and says what the rows must then be."""

    def __init__(self, phone, generator):
        self.phone, self.generator, self.versions = phone, generator, [[]]
        self.now = datetime.now()

    @property
    def rows(self):
        return self.versions[-1]

    def becomes(self, rows):
        self.versions += [rows] * (rows != self.rows)

    def open_a_row(self):
        index = self.generator.randrange(len(self.rows))
        self.phone.tap(f"Row {index + 1}, tile 1").colour(self.generator.choice(["00000", "01002"]))
        return index

    def enter(self):
        if len(self.rows) < 6:
            word = self.generator.choice(WORDS)
            clue = f"{word}:{pattern_of(word, 'stark')}"
            self.phone.keys(*["Backspace"] * self.phone.in_hand().index(":")).enter(clue)
            self.becomes([*self.rows, clue])

    def scribble(self):
        self.phone.keys(*"ab")

    def edit(self):
        if self.rows:
            index, clue = self.open_a_row(), self.phone.in_hand()
            ending = self.generator.choice(["Cancel", "Save row", "Remove row"])
            self.phone.tap(ending)
            if ending != "Cancel":
                kept = [clue] * (ending == "Save row")
                self.becomes(self.rows[:index] + kept + self.rows[index + 1 :])

    def new_game(self):
        if self.rows:
            self.phone.tap("New game")
            self.becomes([])

    def undo(self):
        """Until the rows change: a draft or a setting may be taken back first."""
        if len(self.versions) > 1:
            while self.phone.rows() == self.rows:
                self.phone.tap("Undo")
            self.versions.pop()

    def setting(self):
        choices = {
            "Hard mode": [True, False],
            "Words": ["nyt", "original"],
            "Likely answers": ["answers", "frequency"],
            "Hints use": ["all", "familiar"],
            "Puzzle date": ["2001-01-01", DAY],
        }
        label = self.generator.choice(list(choices))
        self.phone.set(label, self.generator.choice(choices[label]))

    def back(self):
        self.phone.go_to("Review").page.go_back()

    def reload(self):
        self.phone.page.reload()

    def open_a_link(self):
        if self.phone.is_cut_off:
            return
        link, leave = self.generator.choice(
            [
                (f"?view=review&hard=1&game={PACKED}", lambda: self.phone.go_to("Assist")),
                ("?view=play&pool=familiar&seed=2&words=crane", lambda: self.phone.go_to("Assist")),
                ("?goal=worst&clues=wacky:00000", lambda: self.phone.tap("Back to my game")),
            ]
        )
        before = self.phone.settled().page.url
        self.phone.visit(link)
        leave()
        expect(self.phone.page).to_have_url(before)

    def midnight(self):
        self.now += timedelta(days=1)
        self.phone.page.clock.set_system_time(self.now)
        is_dated = "date=" in self.phone.page.url
        self.phone.page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
        self.becomes(self.rows if is_dated else [])

    def connection(self):
        self.phone.cut_off(not self.phone.is_cut_off)


@pytest.mark.parametrize("seed", range(max(2, WALKS // 8)))
def test_no_mix_of_steps_loses_a_row_or_shows_other_hints(phone, server, seed):
    walk = Walk(phone.visit("?strategy=expected"), generator := random.Random(seed))
    steps = [walk.enter] * 3 + [walk.edit, walk.undo, walk.setting] * 2
    steps += [walk.scribble, walk.new_game, walk.back, walk.reload, walk.connection]
    steps += [walk.open_a_link, walk.midnight] * 2
    for _ in range(min(40, 6 * WALKS)):
        (step := generator.choice(steps))()
        assert phone.settled().rows() == walk.rows, step.__name__
        if not phone.is_cut_off:
            expect(phone.page.locator(".trouble")).to_have_count(0)
        asked = dict(parse_qsl(urlsplit(phone.settled().page.url).query))
        asked = {key: asked[key] for key in asked.keys() - {"view", "clues", "day"}}
        question = asked | {"clues": walk.rows, "top": 8}
        reply = httpx.post(
            f"{server}api/v1/suggest", json=question, trust_env=False, timeout=60
        ).json()
        shown = re.findall("[A-Z]{5}", "".join(phone.page.locator(".choice b").all_inner_texts()))
        true = [] if "error" in reply else [reply["everyday"], reply["suggestions"][0]]
        if shown or not (phone.is_cut_off or len(walk.rows) == 6):
            assert set(shown) == {guess["word"].upper() for guess in true}, step.__name__
