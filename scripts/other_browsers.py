"""Plays a whole game of the page in Firefox and in WebKit: python scripts/other_browsers.py [URL]

Needs `pip install selenium`, and on the PATH: geckodriver, Firefox, WebKitWebDriver and a display
(`xvfb-run` gives one). With no URL it starts a server of its own.
"""

import re
import shutil
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from selenium import webdriver
from selenium.webdriver.support.wait import WebDriverWait

from wordbits import pattern_of

ANSWER = "kappa"


def firefox() -> Any:
    options = webdriver.FirefoxOptions()
    options.binary_location = shutil.which("firefox") or shutil.which("firefox-esr") or ""
    options.add_argument("--headless")
    return webdriver.Firefox(options, webdriver.FirefoxService(shutil.which("geckodriver")))


def webkit() -> Any:
    options = webdriver.WebKitGTKOptions()
    options.binary_location = str(next(Path("/usr/lib").glob("*/webkit2gtk-*/MiniBrowser")))
    options.add_argument("--automation")
    service = webdriver.WebKitGTKService(shutil.which("WebKitWebDriver"))
    return webdriver.WebKitGTK(options, service)


def play(driver: Any, address: str) -> str:
    """Follows the first hint to the end, and returns the review's verdict."""

    def found(selector: str) -> Any:
        return WebDriverWait(driver, 180).until(
            lambda _: driver.find_elements("css selector", selector)
        )

    driver.set_window_size(500, 800)
    driver.get(f"{address}?lexicon=original")
    word = None
    while word != ANSWER:
        found(".choice")[0].click()
        tiles = found(".in-hand button")
        word = "".join(tile.text for tile in tiles).lower()
        for tile, colour in zip(tiles, pattern_of(word, ANSWER), strict=True):
            while tile.get_attribute("data-colour") != colour:
                tile.click()
        found("[aria-label=Enter]")[0].click()
    found(".strip .primary")[0].click()
    return str(found(".report h2")[0].text)


@contextmanager
def served() -> Iterator[str]:
    if len(sys.argv) > 1:
        yield sys.argv[1]
        return
    command = [sys.executable, "-m", "wordbits", "serve", "--port=0"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            assert server.stdout
            yield re.findall(r"http://\S+", server.stdout.readline())[0]
        finally:
            server.terminate()


if __name__ == "__main__":
    with served() as address:
        for launch in (firefox, webkit):
            with launch() as driver:
                print(f"{launch.__name__}: {play(driver, address)}", flush=True)
