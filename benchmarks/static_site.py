"""The static site in Chromium, beside the native engine on one thread:

    python benchmarks/static_site.py [PART...] [--site SITE] [--baseline OLDER_SITE] [--rounds N]

The parts are `start`, `answers` and `memory`; by default, all. It fails if an answer differs.
With no SITE, one is built. A baseline takes turns with the site in `start` and `memory`.
CHROMIUM may name the browser. The bare Pyodide is the one that the build fetched.
Memory is read from Linux's /proc.
"""

import argparse
import gzip
import json
import os
import random
import shutil
import statistics
import sys
import tarfile
import tempfile
import threading
import time
from collections.abc import Iterator, Sequence
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any

import numpy as np
from playwright.sync_api import Browser, BrowserContext, Page, Playwright, sync_playwright
from timing import ROOT, heading, output_of, row

import wordbits
from wordbits.web import browser as service

FETCHED = ROOT / "build/site"
POSITIONS = 200
OPENERS = ["crane", "slate", "adieu", "stare", "audio", "raise", "tarse", "house"]
SEARCHED = "?clues=tarse:01000"
PARTS = ("start", "memory", "answers")

# A second engine on the page, asked directly.
CONNECT = """async () => {
    const site = JSON.parse(document.getElementById("site").textContent);
    const { connect } = await import(`./${site.credits.split("/")[0]}/transports/worker.js`);
    const { send } = connect({ site, today: () => "", changed() {}, renewed() {} });
    window.timed = async ([route, question]) => {
        const began = performance.now();
        const answer = await send(route, question, new AbortController().signal);
        return [answer, (performance.now() - began) / 1000];
    };
}"""
KEPT = """async () => {
    const stores = await Promise.all((await caches.keys()).map((name) => caches.open(name)));
    return (await Promise.all(stores.map((store) => store.keys()))).flat().map((one) => one.url);
}"""
RUN_BARE = """new Promise((done) => {
    new Worker("bare.js", { type: "module" }).onmessage = () => done();
})"""
BARE = """import { loadPyodide } from "./pyodide.mjs";
const wheel = fetch("numpy.whl").then((reply) => reply.arrayBuffer());
const python = await loadPyodide();
python.unpackArchive(await wheel, "wheel");
python.runPython("import numpy");
postMessage("done");"""


class Quiet(SimpleHTTPRequestHandler):
    def log_message(self, *_: object) -> None:
        pass


def launch(playwright: Playwright) -> Browser:
    names = [os.environ.get("CHROMIUM", "chromium"), "chromium-headless-shell"]
    path = next(filter(None, map(shutil.which, names)), None)
    return playwright.chromium.launch(executable_path=path, args=["--disable-quic"])


def new_profile(chromium: Browser, address: str) -> BrowserContext:
    profile = chromium.new_context(base_url=address)
    profile.set_default_timeout(300_000)
    return profile


def until_a_hint(page: Page, site: str) -> None:
    page.goto(f"{site}/{SEARCHED}")
    # A locator would look only twice a second.
    page.wait_for_function("() => !!document.querySelector('.choice')", polling=20)


def transfer(profile: BrowserContext, address: str, folder: Path, site: str) -> list[float]:
    """A first visit's gzipped kilobytes: to the opening hint, to a searched one, and in all."""

    def gzipped(urls: set[str]) -> float:
        paths = {folder / url.removeprefix(address).split("?")[0] for url in urls}
        files = {path / "index.html" if path.is_dir() else path for path in paths}
        return sum(len(gzip.compress(file.read_bytes(), 6)) for file in files) / 1000

    page, urls = profile.new_page(), set[str]()
    profile.on("request", lambda request: urls.add(request.url))
    profile.route("**/site/worker.js", lambda route: route.abort())
    page.goto(f"{site}/")
    page.locator(".choice").first.wait_for()
    opening = gzipped(urls)
    profile.unroute("**/site/worker.js")
    until_a_hint(page, site)
    searched = gzipped({url for url in urls if not url.endswith((".png", ".txt"))})
    page.evaluate("navigator.serviceWorker.ready.then(() => 0)")
    urls.update(page.evaluate(KEPT))
    page.close()
    return [opening, searched, gzipped(urls)]


def compared(what: str, figures: Sequence[float], digits: int = 0) -> None:
    """The site's figure, and then the baseline's and their ratio, if there is one."""
    ratios = [f"{figures[0] / other:.2f}" for other in figures[1:]]
    row(what, *(f"{figure:,.{digits}f}" for figure in figures), *ratios)


def start(chromium: Browser, address: str, folder: Path, sites: list[str], rounds: int) -> None:
    profiles = {name: new_profile(chromium, address) for name in [*sites, "bare"]}
    sizes = zip(*(transfer(profiles[site], address, folder, site) for site in sites), strict=True)
    stages = ("before the opening hint", "before a searched hint", "with all that is kept offline")
    for stage, figures in zip(stages, sizes, strict=True):
        compared(f"download {stage}, KB", figures)

    def visit(name: str) -> float:
        """In a new tab, which has nothing compiled from the visit before."""
        with profiles[name].new_page() as page:
            began = time.perf_counter()
            if name == "bare":
                page.goto("bare/")
                page.evaluate(RUN_BARE)
            else:
                until_a_hint(page, name)
            return time.perf_counter() - began

    visit("bare")
    times = [[visit(name) for name in profiles] for _ in range(rounds)]
    *ours, bare = map(statistics.median, zip(*times, strict=True))
    compared("on a later visit, seconds to the first searched hint", ours, 2)
    compared("that time ÷ a stock Pyodide's to import NumPy", [one / bare for one in ours], 2)


def questions(day: str) -> Iterator[tuple[str, dict[str, Any]]]:
    """A hint for each seeded position, and in turn a proof of it or its game's review."""
    for seed in range(POSITIONS):
        generator, hard = random.Random(seed), seed % 4 == 3
        position = wordbits.start(date=day, hard=hard)
        (answer,) = generator.choices(position.candidates, position.probabilities.tolist())
        words = [generator.choice([word for word in OPENERS if word != answer])]
        while not (
            position := position.after(words[-1], wordbits.pattern_of(words[-1], answer))
        ).solved:
            words += generator.choices(position.candidates, position.probabilities.tolist())
        clues = list(map(str, position.clues[:-1][: generator.choice([1, 1, 2, 3])]))
        yield "suggest", {"clues": clues, "top": 8, "hard": hard, "date": day}
        yield "prove", {"clues": clues, "hard": hard, "guess": words[len(clues)]}
        if seed % 5 == 0:
            yield "review", {"words": words[:6], "answer": answer, "hard": hard, "date": day}


def differences(ours: Any, theirs: Any, path: str = "") -> Iterator[str]:
    """Floats may differ in their last digits, since the two have other maths libraries."""
    if isinstance(ours, dict) and isinstance(theirs, dict):
        for key in (ours.keys() | theirs.keys()) - {"seconds"}:
            yield from differences(ours.get(key), theirs.get(key), f"{path}.{key}")
    elif isinstance(ours, list) and isinstance(theirs, list) and len(ours) == len(theirs):
        for pair in zip(ours, theirs, strict=True):
            yield from differences(pair[0], pair[1], path)
    elif ours != theirs and not (isinstance(theirs, float) and np.isclose(ours, theirs, atol=1e-9)):
        yield f"{path}: {ours} and {theirs}"


def answers(chromium: Browser, address: str, folder: Path) -> None:
    with tarfile.open(next(folder.glob("site/day-*/day.pack"))) as archive:
        archive.extract(service.SITE_FILE, os.environ["WORDBITS_HOME"], filter="data")
    day = json.loads(next(folder.glob("site/day-*/prepared.json")).read_text())[2]["day"]
    page = new_profile(chromium, address).new_page()
    until_a_hint(page, "site")
    page.evaluate(CONNECT)
    times: dict[str, list[tuple[float, float]]] = {"suggest": [], "review": [], "prove": []}

    def both(route: str, question: dict[str, Any]) -> tuple[float, float]:
        in_browser, seconds = page.evaluate("asked => timed(asked)", [route, question])
        began = time.perf_counter()
        native = json.loads(service.answer(route, json.dumps(question)))
        taken = time.perf_counter() - began
        if found := list(differences(in_browser, native)):
            sys.exit(f"{route} {question} differs: {found}")
        return seconds, taken

    both("review", {"words": ["crane", "kappa"], "date": day})  # both sides load what they need
    for route, question in questions(day):
        pair = both(route, question)
        times[route] += [] if question["hard"] else [pair]
    heading("question", "times asked", "browser, s", "native, s", "times as long")
    for route in ("suggest", "review"):
        for name, share in (("median", 50), ("95th percentile", 95)):
            ours, native = np.percentile(times[route], share, axis=0)
            row(
                f"`{route}`, {name}",
                len(times[route]),
                f"{ours:.3f}",
                f"{native:.3f}",
                f"{ours / native:.1f}",
            )

    proofs = []
    for _ in range(5):
        page.goto("site/?view=explore&step=three&lexicon=nyt&guess=tarse")
        page.locator(".tree summary").first.wait_for()
        page.wait_for_function("() => !document.querySelector('[aria-busy], .trouble')")
        button, began = (
            page.get_by_role("button", name="Prove TARSE"),
            page.evaluate("performance.now()"),
        )
        button.dispatch_event("click")
        ended = page.wait_for_function(
            "() => document.body.textContent.includes('11,219') && performance.now()"
        )
        ours, began = (ended.json_value() - began) / 1000, time.perf_counter()
        service.answer("prove", '{"lexicon": "nyt", "guess": "tarse"}')
        proofs.append((ours, time.perf_counter() - began))
    ours, native = np.median(proofs, axis=0)
    row(
        "the lesson's proof of TARSE, median",
        5,
        f"{ours:.3f}",
        f"{native:.3f}",
        f"{ours / native:.1f}",
    )
    page.context.close()


def peak_megabytes(chromium: Browser, address: str, site: str) -> float:
    """Of the tab's whole process, through a first visit's game and its review."""
    page = new_profile(chromium, address).new_page()
    page.goto(f"{site}/")
    for word in ("adieu", "thorn", "clamp", "watch"):
        page.locator(".choice").first.wait_for()
        page.keyboard.type(word)
        for tile, colour in zip(
            page.locator(".in-hand .tile").all(), wordbits.pattern_of(word, "watch"), strict=True
        ):
            while tile.get_attribute("data-colour") != colour:
                tile.click()
        page.keyboard.press("Enter")
    page.get_by_role("button", name="Review this game").click()
    page.locator(".report").wait_for()
    processes = chromium.new_browser_cdp_session().send("SystemInfo.getProcessInfo")["processInfo"]
    tabs = [
        Path(f"/proc/{one['id']}/status").read_text()
        for one in processes
        if one["type"] == "renderer"
    ]
    chromium.close()
    return max(int(status.split("VmHWM:")[1].split()[0]) for status in tabs) / 1024


def main() -> None:
    parser = argparse.ArgumentParser(usage=__doc__)
    parser.add_argument("parts", nargs="*", default=PARTS)
    parser.add_argument("--site")
    parser.add_argument("--baseline")
    parser.add_argument("--rounds", type=int, default=9)
    options = parser.parse_args()
    if unknown := set(options.parts) - set(PARTS):
        parser.error(f"there is no part {min(unknown)!r}")
    sites = ["site", "baseline"] if options.baseline else ["site"]
    with tempfile.TemporaryDirectory() as name, sync_playwright() as playwright:
        folder = Path(name)
        os.environ["WORDBITS_HOME"] = str(folder / "home")
        for site in sites:
            if built := getattr(options, site):
                shutil.copytree(built, folder / site)
            else:
                output_of([sys.executable, ROOT / "scripts/site/build.py", folder / site])
        shutil.copytree(FETCHED / "pyodide/package", folder / "bare")
        shutil.copy(next(FETCHED.glob("numpy-*.whl")), folder / "bare/numpy.whl")
        (folder / "bare/bare.js").write_text(BARE)
        with ThreadingHTTPServer(("127.0.0.1", 0), partial(Quiet, directory=name)) as server:
            threading.Thread(target=server.serve_forever, daemon=True).start()
            address, chromium = f"http://127.0.0.1:{server.server_port}/", launch(playwright)
            heading(f"in Chromium {chromium.version}", *sites, *["ratio"] * (len(sites) - 1))
            if "start" in options.parts:
                start(chromium, address, folder, sites, options.rounds)
            if "memory" in options.parts:
                peaks = [
                    [peak_megabytes(launch(playwright), address, site) for site in sites]
                    for _ in range(options.rounds)
                ]
                compared("the tab's peak memory, MB", np.median(peaks, axis=0).tolist())
            if "answers" in options.parts:
                answers(chromium, address, folder)


if __name__ == "__main__":
    main()
