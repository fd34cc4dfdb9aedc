"""What is particular to the static site."""

import json
import os
import re
from datetime import UTC, datetime

import pytest
from build import past_answers
from licences import SYSTEM_DOCS
from phone import Phone
from playwright.sync_api import expect

from wordbits import as_json, load_lexicon, start, suggest

WHEN_KEPT = "navigator.serviceWorker.ready.then(() => 0)"


def test_a_game_and_its_review_with_the_network_off(phone, site):
    phone.visit("?clues=raise:02000").sees(phone.hints, "CYTON").page.evaluate(WHEN_KEPT)
    site.broken = "/"
    phone.page.context.set_offline(True)
    phone.visit().enter("tangy:02000")
    hint = as_json(suggest(start("raise:02000", "tangy:02000", lexicon="original"), top=8))
    phone.sees(phone.hints, f"{hint['suggestions'][0]['word'].upper()}")
    phone.enter("kappa:22222").tap("Review this game").sees(
        phone.summary, "The best play takes 3.4"
    )


@pytest.mark.filterwarnings("ignore:the uk-6 words")
def test_a_language_opened_by_link_on_the_first_visit_works_offline(phone, site):
    link = "?lang=uk&length=6&strategy=entropy"
    position = start(lexicon=load_lexicon(lang="uk", length=6))
    hint = suggest(position, strategy="entropy").suggestions[0].word.upper()
    phone.visit(link).sees(phone.hints, hint).page.evaluate(WHEN_KEPT)
    phone.page.context.new_cdp_session(phone.page).send("Network.clearBrowserCache")
    site.broken = "/"
    phone.page.context.set_offline(True)
    phone.page.goto("about:blank")
    phone.visit(link).sees(phone.hints, hint)


@pytest.mark.parametrize("body", ["new FormData()", "null"])
def test_a_share_that_lost_its_picture_opens_the_page_and_is_said(phone, site, body):
    phone.visit().page.evaluate(WHEN_KEPT)
    post = f"fetch('shared-item', {{ method: 'POST', body: {body} }}).then((reply) => reply.ok)"
    assert phone.visit().page.evaluate(post)
    phone.page.goto("about:blank")
    phone.visit("#shared").sees(phone.message, re.compile("no picture", re.IGNORECASE))


def test_the_credits_hold_each_licence_in_full(site):
    (path,) = site.folder.glob("page-*/credits.txt")
    _, *parts = re.split(r"^==== (.+) ====$", path.read_text("utf-8-sig"), flags=re.MULTILINE)
    texts = {name: " ".join(x.split()) for name, x in zip(parts[::2], parts[1::2], strict=True)}
    phrases = {
        "Pyodide": ["Mozilla Public License Version 2.0", "Exhibit B"],
        "CPython": ["PYTHON SOFTWARE FOUNDATION LICENSE VERSION 2", "CWI LICENSE AGREEMENT"],
        "Emscripten": ["Emscripten authors", "Permission is hereby granted"],
        "musl": ["Rich Felker", "Permission is hereby granted"],
        "libc++": ["LLVM Exceptions", "END OF TERMS AND CONDITIONS"],
        "bzip2": ["Julian R Seward"],
        "NumPy: LICENSE.txt": ["NumPy Developers"],
    }
    if list(SYSTEM_DOCS.glob("libpython3.*-minimal/copyright")):
        phrases["Software within CPython"] = ["Mersenne Twister"]
    assert [(name, x) for name in phrases for x in phrases[name] if x not in texts[name]] == []
    assert texts.keys() >= {"libexpat", "libffi", "liblzma", "libmpdec", "libzlib", "zstd"}
    assert min(map(len, texts.values())) > 500


def test_the_board_works_before_the_engine_and_a_failed_download_is_said(phone, site):
    site.broken = "pyodide.asm.wasm"
    phone.visit().sees(phone.hints, "SALET").enter("raise:02000")
    assert phone.sees(phone.hints, "could not be downloaded").rows() == ["raise:02000"]
    site.broken = None
    phone.sees(phone.hints, "CYTON")


def test_a_browser_without_webassembly_is_told(phone, site):
    phone.page.add_init_script("delete globalThis.WebAssembly")
    phone.visit().enter("raise:02000").sees(phone.hints, "needs WebAssembly")
    assert phone.rows() == ["raise:02000"]


def test_too_little_memory_is_said(phone, site):
    refusal = "WebAssembly.Memory.prototype.grow = function () { throw new RangeError(); };"
    (worker,) = site.folder.glob("page-*/site/worker.js")
    worker.write_text(
        worker.read_text().replace("postMessage({ ready", refusal + "postMessage({ ready")
    )
    phone.visit("?view=explore&step=three&guess=salet")
    phone.sees(phone.page.get_by_role("alert").first, "memory")


# Names each small module that has an instruction of wasm-gc; all of those begin with 0xFB.
WATCH_FOR_WASM_GC = """
self.withGc = [];
const noting = (name) => (target, first, second) => {
  const bytes = (Array.isArray(first) ? first : second)[0];
  if (bytes.length < 1000 && bytes.includes(0xfb)) withGc.push(name);
  return Array.isArray(first) ? new target(...first) : target(...second);
};
WebAssembly.Module = new Proxy(WebAssembly.Module, { construct: noting("trampoline") });
WebAssembly.compile = new Proxy(WebAssembly.compile, { apply: noting("errors") });
"""


@pytest.mark.parametrize(
    ("device", "with_gc"),
    [("iPhone; CPU iPhone OS 18_4 like Mac OS X", []), ("Android 16", ["errors", "trampoline"])],
)
def test_the_engine_keeps_off_wasm_gc_on_an_iphone(browser, site, device, with_gc):
    (worker,) = site.folder.glob("page-*/site/worker.js")
    worker.write_text(WATCH_FOR_WASM_GC + worker.read_text())
    agent = f"Mozilla/5.0 ({device})"
    with browser.new_context(base_url=site.address, user_agent=agent) as context:
        phone = Phone(context.new_page())
        phone.visit("?clues=raise:02000").sees(phone.hints, "CYTON")
        assert phone.page.workers[0].evaluate("withGc") == with_gc


def test_an_update_keeps_the_game_and_mixes_no_versions(phone, site):
    phone.visit().enter("raise:02000").page.evaluate(WHEN_KEPT)
    (old,) = site.folder.glob("page-*")
    new = old.rename(old.with_name("page-000000000000"))
    version = re.search(r'"version": "(\w+)"', (site.folder / "index.html").read_text())[1]
    for name in ("index.html", "service-worker.js"):
        text = (site.folder / name).read_text().replace(old.name, new.name)
        (site.folder / name).write_text(text.replace(version, "newer"))
    (new / "views/message.js").write_text(
        (new / "views/message.js").read_text().replace("Type your", "Now your")
    )
    stamp = datetime.now(UTC).timestamp() + 9  # a host's dates count in whole seconds
    os.utime(site.folder / "index.html", (stamp, stamp))

    asked = []
    phone.page.on("request", lambda request: asked.append(request.url))
    phone.visit("?view=assist").sees(phone.message, "Now your next guess").sees(
        phone.hints, "CYTON"
    )
    assert phone.rows() == ["raise:02000"]
    assert not any(old.name in url for url in asked)


def test_it_can_be_installed(phone, site):
    found = phone.visit().page.context.new_cdp_session(phone.page).send("Page.getAppManifest")
    manifest = json.loads(found["data"])
    assert (found["errors"], manifest["display"]) == ([], "standalone")
    assert all((site.folder / icon["src"]).exists() for icon in manifest["icons"])
    expect(phone.tap("Settings").page.get_by_role("link", name="Credits")).to_be_visible()


@pytest.mark.parametrize(("hour", "last"), [(11, "2026-01-01"), (12, "2026-01-02")])
def test_no_answer_is_shipped_while_its_day_lasts_anywhere(tmp_path, hour, last):
    (tmp_path / "days").write_text("2026-01-01 crane\n2026-01-02 slate\n2026-01-03 moist\nkappa")
    shipped = past_answers(tmp_path / "days", datetime(2026, 1, 3, hour, tzinfo=UTC))
    assert (max(shipped), "kappa" in shipped.values()) == (last, False)
