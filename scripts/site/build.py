"""Writes the static site: the page, with the engine to run in a browser."""

import argparse
import hashlib
import io
import json
import shutil
import sys
import tempfile
from collections.abc import Mapping
from datetime import UTC, date, datetime, timedelta
from pathlib import Path
from typing import Any

import tools
from archives import files_in, pack, read_zip, write_zip
from licences import credits_text
from PIL import Image, ImageDraw
from trimming import trimmed
from word_lists import LANGUAGES, bundled_cache, language_archives

from wordbits import WordbitsError, read_history
from wordbits.game.calendar import LAUNCH
from wordbits.priors.history_list import list_address
from wordbits.web.browser import SITE_FILE

HERE, PACKAGE = Path(__file__).parent, tools.ROOT / "src/wordbits"
MARKER = "service-worker.js"  # a folder with this file is a site, and may be replaced
Files = Mapping[str, bytes]

_RUNTIME = ("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm")
# Sutom's dictionary comes with its words, and the twins of the searches are never run there.
_NOT_FOR_A_BROWSER = (
    "cli/",
    "web/static/",
    "words/data/french",
    "engine/reference_",
    "engine/cluster",
    "web/app",
    "web/guard",
    "web/schemas",
    "web/workers",
)
_POLICY = "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; style-src 'self'; "
_POLICY += "img-src 'self'; worker-src 'self'; manifest-src 'self'; connect-src 'self'"
_BARS = [(17, "#787C7E"), (9, "#C9B458"), (1, "#6AAA64")]  # as in icon.svg


def past_answers(path: str | None, now: datetime) -> dict[str, str]:
    """Only those of days that have ended in every time zone."""
    if path is None:
        return {}
    history, earliest_today = read_history(path), (now - timedelta(hours=12)).date()
    if history.undated:
        tools.say(f"left out {len(history.undated):,} undated answers, since one may be today's")
    return {str(day): word for day, word in history.dated.items() if day < earliest_today}


def check_fresh(history: Mapping[str, str], today: date, days: int) -> None:
    """A list that nobody updates any more would go on building, and nobody would hear of it."""
    last = max(history, default=None)
    if last is None:
        sys.exit("build-site: the history has no dated answers")
    if (age := (today - date.fromisoformat(last)).days) > days:
        sys.exit(f"build-site: the history ends on {last}, {age} days ago; is its source frozen?")


def complete_through(history: Mapping[str, str]) -> str:
    """Up to this day, a browser's own past answers would add nothing."""
    day = LAUNCH
    while str(day) in history:
        day += timedelta(days=1)
    return str(day - timedelta(days=1))


def prepared(stage: Path, site: dict[str, Any], cache: Files, today: date) -> dict[str, bytes]:
    """What prepare.py makes."""
    code = {
        f"wordbits/{name}": content
        for name, content in files_in(PACKAGE).items()
        if name.endswith((".py", ".json", ".txt", ".bin", "sheet_page.css"))
        and not name.startswith(_NOT_FOR_A_BROWSER)
    }
    library = read_zip(tools.pyodide() / "python_stdlib.zip") | read_zip(tools.numpy_wheel())
    inputs = {
        "packages": trimmed(library) | code,
        "home": {**cache, SITE_FILE: json.dumps(site).encode()},
    }
    for name, files in inputs.items():
        (stage / f"all-{name}.pack").write_bytes(pack(files, level=0))
    write_zip(stage / "python_stdlib.zip", {})  # Pyodide asks for one, but the library is a pack
    plan = {
        "pyodide": str(tools.pyodide()),
        "core": str(tools.core() / "core.mjs"),
        "days": [str(today + timedelta(days=n)) for n in (-1, 0, 1)],
    }
    (stage / "plan.json").write_text(json.dumps(plan))
    tools.say("answering the first questions, and packing Python")
    tools.run("node", HERE / "prepare.mjs", stage)
    packs = {name: files_in(stage / name) for name in ("library", "wordbits", "day")}
    return files_in(stage, "*") | {
        f"{name}.pack": pack(files) for name, files in {**packs, "cache": cache}.items()
    }


def icon(size: int) -> bytes:
    """With a margin, since a phone may cut it to a circle."""
    picture, unit = Image.new("RGB", (size, size), "white"), size / 56
    for index, (top, colour) in enumerate(_BARS):
        left = 13 + 10.5 * index
        box = [unit * edge for edge in (left, 12 + top, left + 9, 43)]
        ImageDraw.Draw(picture).rounded_rectangle(box, 2 * unit, colour)
    picture.save(file := io.BytesIO(), "PNG")
    return file.getvalue()


class Site:
    def __init__(self) -> None:
        self.files: dict[str, bytes] = {}

    def add(self, name: str, files: Files) -> str:
        """Puts the files in a folder that is named by their content, and returns its name."""
        digest = hashlib.sha256(b"".join(k.encode() + v for k, v in sorted(files.items())))
        folder = f"{name}-{digest.hexdigest()[:12]}/"
        self.files |= {folder + path: content for path, content in files.items()}
        return folder


def assemble(made: Files, languages: list[str], through: str) -> dict[str, bytes]:
    def some(source: Files, *names: str) -> dict[str, bytes]:
        return {name: source[name] for name in names}

    site, static, pyodide = Site(), files_in(PACKAGE / "web/static"), files_in(tools.pyodide())
    lock = json.loads(pyodide["pyodide-lock.json"]) | {"packages": {}}
    runtime = site.add(
        "runtime",
        some(pyodide, *_RUNTIME)
        | some(made, "python_stdlib.zip", "library.pack")
        | {"pyodide-lock.json": json.dumps(lock).encode()},
    )
    engine = site.add(
        "engine",
        some(files_in(tools.core()), "core.mjs", "core.wasm")
        | some(made, "wordbits.pack", "cache.pack"),
    )
    day = site.add("day", some(made, "day.pack", "prepared.json"))
    downloaded = [name for name in site.files if name.endswith((".pack", ".wasm", "lock.json"))]
    template = static.pop("index.html").decode()
    extras = {f"icon-{size}.png": icon(size) for size in (192, 512)} | {
        "credits.txt": credits_text()
    }
    page = site.add("page", static | extras)
    offline = sorted(site.files)
    names = {
        "runtime": runtime,
        "core": f"{engine}core.mjs",
        "packages": [f"{runtime}library.pack", f"{engine}wordbits.pack"],
        "home": [f"{engine}cache.pack", f"{day}day.pack"],
        "prepared": f"{day}prepared.json",
        "bytes": sum(len(site.files[name]) for name in downloaded),
        "credits": f"{page}credits.txt",
        "languages": languages,
        "list": list_address() or "",
        "through": through,
        "words": site.add("words", language_archives(languages)),
    }
    version = hashlib.sha256(json.dumps([offline, names]).encode()).hexdigest()[:12]
    listed = f"const VERSION = {json.dumps(version)};\nconst FILES = {json.dumps(offline)};\n"
    return site.files | {
        "index.html": index_page(template, page, static, names | {"version": version}).encode(),
        "manifest.webmanifest": json.dumps(manifest(page)).encode(),
        MARKER: listed.encode() + (HERE / MARKER).read_bytes(),
    }


def index_page(template: str, page: str, static: Files, names: dict[str, Any]) -> str:
    """The server's own page, with its files moved to their folder, and the engine's named."""
    modules = [name for name in sorted(static) if name.endswith(".js") and "site/" not in name]
    head = [
        '<meta name="theme-color" content="#6AAA64" />',
        '<link rel="manifest" href="manifest.webmanifest" />',
        f'<link rel="apple-touch-icon" href="{page}icon-192.png" />',
        f'<script type="application/json" id="site">{json.dumps(names)}</script>',
        f'<script type="module" async src="{page}site/launch.js"></script>',
        *(f'<link rel="modulepreload" href="{page}{name}" />' for name in modules),
    ]
    allowed = f"{_POLICY} {names['list'].partition('?')[0]}"
    policy = f'<meta http-equiv="Content-Security-Policy" content="{allowed}" />\n    <title>'
    moved = template.replace('href="', f'href="{page}').replace('src="', f'src="{page}')
    return moved.replace("<title>", policy).replace("</head>", "\n".join([*head, "</head>"]))


def manifest(page: str) -> dict[str, Any]:
    icons = [
        {"src": f"{page}icon-{n}.png", "sizes": f"{n}x{n}", "type": "image/png", "purpose": purpose}
        for n in (192, 512)
        for purpose in ("any", "maskable")
    ]
    names = {"name": "wordbits", "description": "Wordle hints and reviews, with proofs"}
    return names | {
        "start_url": "./",
        "display": "standalone",
        "background_color": "#FFFFFF",
        "icons": icons,
        "share_target": {
            "action": "shared-item",
            "method": "POST",
            "enctype": "multipart/form-data",
            "params": {"text": "text", "files": [{"name": "picture", "accept": ["image/*"]}]},
        },
    }


def main() -> None:
    parser = argparse.ArgumentParser(prog="build-site", description=__doc__)
    add = parser.add_argument
    add("folder", nargs="?", type=Path, default=tools.ROOT / "site", help="default: site/")
    add("--history", metavar="FILE", help="dated past answers, as 'history import' reads them")
    add("--fresh-within", type=int, metavar="DAYS", help="fail if the history ends longer ago")
    add("--lexicon", choices=("nyt", "original"), help="the page's default (default: nyt)")
    add("--languages", default=LANGUAGES, metavar="CODES", help="such as de,es (default: 24)")
    options, now = parser.parse_args(), datetime.now(UTC)
    folder, languages = options.folder, options.languages.replace(",", " ").split()
    if unknown := set(languages) - set(LANGUAGES.split()):
        parser.error(f"the page has no language {min(unknown)!r}; it has {LANGUAGES}")
    if (
        folder.exists()
        and not (folder / MARKER).exists()
        and (folder.is_file() or any(folder.iterdir()))
    ):
        parser.error(f"{folder} holds something that is not a wordbits site; name another folder")
    site: dict[str, Any] = {
        "settings": {"lexicon": options.lexicon},
        "history": past_answers(options.history, now),
    }
    if options.fresh_within is not None:
        check_fresh(site["history"], now.date(), options.fresh_within)
    tools.WORK.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory() as stage:
        made = prepared(Path(stage), site, bundled_cache(), now.date())
        files = assemble(made, languages, complete_through(site["history"]))
    for kind in ("runtime", "engine", "day", "page", "words"):
        for old in folder.glob(f"{kind}-{'[0-9a-f]' * 12}"):
            shutil.rmtree(old)
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content)
    tools.say(f"wrote {folder}")


if __name__ == "__main__":
    try:
        main()
    except WordbitsError as error:
        sys.exit(f"build-site: {error}")
