"""Every screen, as a stranger first sees it: its words, its layout and its colours."""

import itertools
import re
from pathlib import Path

import chats
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

GAME = "eyJ3b3JkcyI6WyJyYWlzZSIsImthcHBhIl19"  # as the first release packed RAISE KAPPA
JOURNAL = (Path(__file__).parents[1] / "samples/journal-v2.json").read_text()
SCREENS = [
    "?lexicon=nyt",
    "?lexicon=nyt&clues=raise:02000",
    "?lexicon=nyt&clues=raise:02000+macaw:02010+qqqqq:00000",
    "?clues=salet:00111+title:01112",
    "?boards=2&clues=crane:22222,00100",
    "?view=review&lexicon=nyt",
    f"?view=review&lexicon=nyt&game={GAME}",
    "?view=play&lexicon=nyt&seed=1&words=crane&hint=1",
    "?view=play&lexicon=nyt&seed=1&words=crane+moist+build+lumpy+fight+wacky",
    *(f"?view=journal&tab={tab}" for tab in ("games", "coach", "drill", "sheet", "league")),
]
# The width, the height, and the size of text.
SIZES = [(320, 568, 100), (375, 553, 100), (667, 375, 100), (1280, 800, 100), (360, 640, 200)]
JARGON = re.compile(r"\b(priors?|lexicons?|bits?|nyt|default)\b|~|(^|\s)--?[a-z]", re.IGNORECASE)

# Whatever reaches past the screen or its own box, outside the parts that are made to scroll;
# controls that lie over one another; and keys that are not level with their row.
FAULTS = """() => {
    const top = document.querySelector("dialog[open]") ?? document;
    const shown = (all) => [...top.querySelectorAll(all)]
        .filter(one => one.checkVisibility())
        .filter(one => !one.closest(".tree, .tabs, .unseen, .wide, .scrolling"));
    const box = (one) => one.getBoundingClientRect();
    const clipped = shown("p, a, td, th, h2, button, label, summary, select, input").filter(
        one => box(one).right > innerWidth + 1 || box(one).left < 0
            || (!one.matches("select, input") && one.scrollWidth > one.clientWidth + 1));
    const controls = shown("a, button, select, input, textarea, summary, .message p, .welcome > *");
    const overlapping = controls.filter((a, i) => controls.slice(0, i).some(b =>
        Math.min(box(a).right, box(b).right) - Math.max(box(a).left, box(b).left) > 1
        && Math.min(box(a).bottom, box(b).bottom) - Math.max(box(a).top, box(b).top) > 1));
    const uneven = shown(".keyboard button").filter(key => ["top", "bottom"].some(
        edge => Math.abs(box(key)[edge] - box(key.parentElement.firstChild)[edge]) > 0.5));
    return Object.entries({ clipped, overlapping, uneven })
        .flatMap(([fault, all]) => all.map(one => `${fault}: ${one.outerHTML.slice(0, 90)}`));
}"""


def each_screen(phone, queries=SCREENS):
    page = phone.visit().page
    page.emulate_media(reduced_motion="reduce")
    page.evaluate("text => localStorage.setItem('wordbits-journal', text)", JOURNAL)
    for query in queries:
        page.evaluate(
            "for (const one of [localStorage, sessionStorage]) one.removeItem('wordbits')"
        )
        phone.visit(query)
        if "game=" in query:
            phone.tap("Show the review").settled()
        if "league" in query:
            page.get_by_label("Or paste").fill(chats.android(chats.family(["Ana", "Bo"], 9)[0]))
            phone.sees(page.locator("main"), "9 puzzles")
        yield query
    phone.tap("Settings")
    yield "settings"


def test_no_first_view_has_jargon(phone):
    for screen in each_screen(phone):
        values = phone.page.locator("option:checked").all_text_contents()
        text = " ".join([phone.page.locator("body").inner_text(), *values])
        assert JARGON.search(text) is None, screen
    phone.visit("?clues=raise:02000").page.get_by_text("The figures behind this").tap()
    assert JARGON.search(phone.page.locator("body").inner_text())


def test_keys_are_level_and_no_control_is_clipped_or_overlaps_at_five_sizes(phone):
    page, faults = phone.page, {}
    for screen in each_screen(phone, [*SCREENS, "?view=explore&at=raise:02000"]):
        page.locator("details").evaluate_all("all => all.forEach(one => one.open = true)")
        for width, height, text in SIZES:
            page.set_viewport_size({"width": width, "height": height})
            page.evaluate(f"document.documentElement.style.fontSize = '{text}%'")
            if found := page.evaluate(FAULTS):
                faults[screen, width] = found[:3]
            if text == 100 and page.locator("dialog[open]").count() == 0:
                for keyboard in page.locator(".keyboard").all():
                    expect(keyboard, screen).to_be_in_viewport(ratio=0.99, timeout=2000)
        page.evaluate("document.documentElement.style.fontSize = ''")
    assert not faults, "\n".join(map(str, faults.items()))


def test_axe_finds_nothing_serious_in_any_theme(phone):
    page, only_faults = phone.page, {"resultTypes": ["violations"]}
    for screen in each_screen(phone, [*SCREENS, "?view=explore&at=raise:02000"]):
        page.locator("details").evaluate_all("all => all.forEach(one => one.open = true)")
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


def test_the_first_screen_says_what_it_is_and_a_desktop_has_no_empty_column(phone):
    page = phone.visit().page
    for text in ("wordbits", "Play in Wordle", "use a screenshot"):
        expect(page.locator(".table").get_by_text(text)).to_be_in_viewport(ratio=1)
    page.set_viewport_size({"width": 1280, "height": 800})
    for query in ("?clues=raise:22222", "?clues=crane:01000", "?clues=raise:02000&nudge=1"):
        phone.visit(query)
        expect(page.locator(".game > .stack > .panel").first).to_be_in_viewport()
