"""The page, as a finger uses it."""

import re

from playwright.sync_api import expect

_ROWS = """rows => rows.map(row => {
    const tiles = [...row.children];
    return tiles.map(t => t.textContent.trim()).join("").toLowerCase() + ":"
        + tiles.map(t => t.dataset.colour ?? "").join("");
})"""
_PASTE = """text => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text", text);
    document.body.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
}"""


class Phone:
    def __init__(self, page):
        self.page, self.is_cut_off = page, False
        self.message, self.hints = (
            page.locator(".message"),
            page.get_by_role("region", name="Hints"),
        )
        self.summary = page.get_by_role("region", name="Summary")

    def visit(self, query=""):
        self.page.goto(f"./{query}")
        return self.settled()

    def settled(self):
        expect(self.page.locator("main")).to_be_visible()
        expect(self.page.locator("[aria-busy]")).to_have_count(0)
        return self

    def button(self, name):
        return self.page.get_by_role("button", name=re.compile(f"^{name}")).first

    def tap(self, *names):
        for name in names:
            self.button(name).tap()
        return self

    def go_to(self, view):
        self.page.get_by_role("link", name=view).tap()
        return self.settled()

    def keys(self, *names):
        keyboard = self.page.locator(".keyboard")
        for name in names:
            keyboard.locator(f"[aria-label='{name}' i], [aria-label^='{name} ' i]").tap()
        return self

    def colour(self, pattern):
        for index, (now, wanted) in enumerate(
            zip(self.in_hand().split(":")[1], pattern, strict=True)
        ):
            for _ in range((int(wanted) - int(now)) % 3):
                self.page.locator(".in-hand .tile").nth(index).tap()
        return self

    def enter(self, *clues):
        for clue in clues:
            word, pattern = clue.split(":")
            self.keys(*word).colour(pattern).keys("Enter")
        return self.settled()

    def guess(self, *words):
        for word in words:
            self.keys(*word, "Enter").settled()
        return self

    def set(self, label, value):
        self.tap("Settings")
        dialog = self.page.get_by_role("dialog")
        dialog.locator("details").evaluate("advanced => advanced.open = true")
        control = dialog.get_by_label(re.compile(f"^\\s*{label}"))
        if isinstance(value, bool):
            control.set_checked(value)
        elif "date" in label:
            control.fill(value)
        else:
            control.select_option(value)
        return self.settled().tap("Done")

    def paste(self, text):
        self.page.evaluate(_PASTE, text)
        return self

    def rows(self):
        return self.page.locator(".board :is(.entered, .turned)").evaluate_all(_ROWS)

    def in_hand(self):
        return "".join(self.page.locator(".in-hand").evaluate_all(_ROWS))

    def cut_off(self, is_cut_off=True):
        if is_cut_off and not self.is_cut_off:
            self.page.route("**/api/**", lambda route: route.abort())
        elif not is_cut_off:
            self.page.unroute("**/api/**")
        self.is_cut_off = is_cut_off
        return self

    def copied(self, name):
        self.tap(name)
        expect(self.button("Copied")).to_be_visible()
        return self.page.evaluate("navigator.clipboard.readText()")

    def sees(self, locator, text):
        expect(locator).to_contain_text(text)
        return self
