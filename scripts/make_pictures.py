"""Remake the README's pictures from the real program: python scripts/make_pictures.py

Needs tmux and Chromium.
"""

import io
import os
import re
import shlex
import shutil
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from PIL import Image
from playwright.sync_api import Browser, sync_playwright
from rich.console import Console
from rich.terminal_theme import MONOKAI
from rich.text import Text

IMAGES = Path(__file__).parents[1] / "docs/images"
WORDBITS = [sys.executable, "-m", "wordbits"]
DAY = "2025-09-30"  # the bundled history is complete on this day
FRAME = """<body style="margin:0"><pre style="display:inline-block;margin:0;padding:16px;
background:#0c0c0c;color:#eee;font:15px/1.25 'DejaVu Sans Mono',monospace">{code}</pre>"""

# The picture's name: the command, the keys to type, and the text that shows that it is ready.
SCREENS = {
    "assist": (f"assist --date {DAY}", "tarse 01000\rcolin001", "Colour it"),
    "play": ("play --answer kappa", "raise\rmacaw\r?ka", "_K_ _A_"),
    "review": ("review adieu thorn batch clamp watch --lexicon original", "", "--detail"),
}
PAGES = (
    "",
    "crane:00011+moist:12000",
    "crane:00010+sound:02222",
    "crane:00011+moist:12000+women:22222",
)


def screen_text(socket: Path, line: str, keys: str, ready: str) -> str:
    def tmux(*arguments: str) -> str:
        return subprocess.check_output(["tmux", "-u", "-S", socket, *arguments], text=True)

    command = f"COLORTERM=truecolor {shlex.join(WORDBITS)} {line}; sleep 60"
    tmux("new", "-d", "-x", "80", "-y", "24" if keys else "40", command)
    try:
        for text, typed in (("Ctrl-D" if keys else ready, keys), (ready, "")):
            for _ in range(100):
                time.sleep(0.3)
                if text in tmux("capture-pane", "-p"):
                    break
            tmux("send-keys", "-l", typed)
        return tmux("capture-pane", "-p", "-e", "-N").rstrip()
    finally:
        tmux("kill-server")


def picture_of_terminal(browser: Browser, text: str, path: Path) -> None:
    console = Console(record=True, width=80, file=io.StringIO())
    console.print(Text.from_ansi(text))
    page = browser.new_page()
    page.set_content(console.export_html(theme=MONOKAI, code_format=FRAME, inline_styles=True))
    page.locator("pre").screenshot(path=path)


def picture_of_page(browser: Browser, path: Path) -> None:
    with subprocess.Popen([*WORDBITS, "serve", "--port=0"], stdout=subprocess.PIPE) as server:
        try:
            assert server.stdout
            address = re.findall(r"http://\S+", server.stdout.readline().decode())[0]
            frames = []
            for clues in PAGES:
                page = browser.new_page(viewport={"width": 360, "height": 640})
                page.goto(f"{address}?clues={clues}" if clues else address)
                page.locator(".strip button, .message button").first.wait_for()
                if clues.endswith("22222"):
                    page.get_by_role("button", name="Review this game").click()
                    page.locator(".report").wait_for()
                frames.append(Image.open(io.BytesIO(page.screenshot())))
            strip = Image.new("RGB", (372 * len(frames) + 12, 664), "#787C7E")
            for index, frame in enumerate(frames):
                strip.paste(frame, (12 + 372 * index, 12))
            strip.save(path)
        finally:
            server.terminate()


def main() -> None:
    with tempfile.TemporaryDirectory() as home, sync_playwright() as playwright:
        os.environ["WORDBITS_HOME"] = home
        browser = playwright.chromium.launch(
            executable_path=shutil.which("chromium") or shutil.which("chromium-headless-shell")
        )
        for name, screen in SCREENS.items():
            picture_of_terminal(
                browser, screen_text(Path(home) / name, *screen), IMAGES / f"{name}.png"
            )
        picture_of_page(browser, IMAGES / "page.png")


if __name__ == "__main__":
    main()
