"""Runs under Pyodide. Answers the page's first questions, and packs Python as compiled bytecode.

Of NumPy and the standard library, only the modules that some question has used are packed.
"""

import io
import json
import marshal
import os
import sys
import zipfile
from binascii import b2a_base64
from importlib.util import MAGIC_NUMBER
from pathlib import Path
from typing import Any

import numpy as np
from archives import files_in, write_zip

from wordbits.questions.options import SMALL
from wordbits.service import QUESTIONS
from wordbits.web.browser import answer

OUT, PACKAGES = Path("/out"), Path(os.environ.get("PYTHONPATH", ""))
FIRST_QUESTIONS: dict[str, dict[str, Any]] = {"setup": {}, "suggest": {"clues": [], "top": 8}}


def _one_row() -> str:
    """A picture of five green tiles, each with a bar for a letter."""
    pixels = np.zeros((24, 5, 24, 4), dtype=np.uint8)
    pixels[2:22, :, 2:22, 1], pixels[7:17, :, 11:13] = 160, 255
    return b2a_base64(pixels.tobytes()).decode()


def _zipped_chat() -> str:
    with zipfile.ZipFile(file := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("chat.txt", "Al: Wordle 5 3/6")
    return b2a_base64(file.getvalue()).decode()


# What the questions' own samples leave out.
_MORE_KINDS: list[tuple[str, dict[str, Any]]] = [
    ("suggest", {"lexicon": "original", "boards": 2, "clues": ["raise:02000,00100"]}),
    ("suggest", SMALL | {"pool": "familiar", "prior": "frequency", "hard": True}),
    ("suggest", SMALL | {"friends": "⬛🟩⬛⬛⬛\n🟩🟩🟩🟩🟩", "answered": {"2026-01-01": "crane"}}),
    ("league", {"archive": _zipped_chat(), "with_scores": True}),
    ("league", {"text": 'AuthorID,Author,Date,Content\n1,Al,,"Wordle 5 3/6"'}),
    ("cheatsheet", {"lexicon": "original", "opener": "slate", "size": 2, "hard": True}),
    ("journal", {"kept": "", "task": "import", "text": "date,score\n1 May 2025,3"}),
    ("read", {"rgba": _one_row(), "width": 120}),
]
# Needed only when something goes wrong, or by name.
_UNSEEN = [
    "traceback",
    "tokenize",
    "encodings.cp437",
    "encodings.utf_8_sig",
    "encodings.utf_32_le",
    "_strptime",
]


def asked(route: str, question: dict[str, Any]) -> Any:
    reply = json.loads(answer(route, json.dumps(question)))
    if "error" in reply:
        sys.exit(f"{route} {question}: {reply['error']}")
    return reply


def packed(files: dict[str, bytes]) -> dict[str, bytes]:
    def bytecode(name: str, source: bytes) -> bytes:
        code = compile(source, name, "exec", dont_inherit=True, optimize=2)
        return MAGIC_NUMBER + bytes(12) + marshal.dumps(code)

    sources = [name for name in files if name.endswith(".py")]
    others = {name: files[name] for name in files if name not in sources}
    return others | {f"{name}c": bytecode(name, files[name]) for name in sources}


def main() -> None:
    home = Path(os.environ["WORDBITS_HOME"])
    prepared = [
        {
            "day": day,
            "route": route,
            "question": question,
            "answer": asked(route, question | {"date": day}),
        }
        for day in json.loads((OUT / "plan.json").read_text())["days"]
        for route, question in FIRST_QUESTIONS.items()
    ]
    (OUT / "prepared.json").write_text(json.dumps(prepared))
    asked("race", {"lexicon": "original", "hard": False, "pool": "all"})  # caches the bots' openers
    asked("review", {"words": ["crane"]})  # and the openers that reviews compare with
    cached = files_in(home, "cache/opening-*")
    write_zip(OUT / "day.zip", files_in(home, "site.json") | cached)

    samples = [(x.name, dict(x.sample)) for x in QUESTIONS.values() if x.sample is not None]
    for route, question in samples + _MORE_KINDS:
        asked(route, question)
    for name in _UNSEEN:
        __import__(name)
    used = {getattr(module, "__file__", None) or "" for module in sys.modules.values()}
    files = files_in(PACKAGES)
    ours = {name: files[name] for name in files if name.startswith("wordbits/")}
    numpy = {
        name: files[name] for name in files if str(PACKAGES / name) in used and name not in ours
    }
    write_zip(OUT / "wordbits.zip", packed(ours))
    write_zip(OUT / "numpy.zip", packed(numpy))
    library = next(path for path in sys.path if path.endswith(".zip"))
    with zipfile.ZipFile(library) as archive:
        needed = [name for name in archive.namelist() if f"{library}/{name}" in used]
        write_zip(OUT / "python_stdlib.zip", packed({name: archive.read(name) for name in needed}))
