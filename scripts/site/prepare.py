"""Runs under Pyodide. Answers the page's first questions, and compiles Python to bytecode.

Of NumPy and the standard library, only the modules that some question has used are kept.
"""

import io
import json
import marshal
import os
import sys
import zipfile
from binascii import b2a_base64
from collections.abc import Iterable
from importlib.util import MAGIC_NUMBER
from pathlib import Path
from typing import Any

import numpy as np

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
    ("suggest", {"game": "nerdle", "length": 5, "clues": ["1+2=3:12122"], "known": ".+"}),
    ("suggest", {"game": "absurdle", "target": "kappa"}),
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


def keep(name: str, folder: Path, paths: Iterable[Path]) -> None:
    """Copies the files to the outputs, with Python's source as bytecode."""
    for path in filter(Path.is_file, paths):
        within, content = path.relative_to(folder).as_posix(), path.read_bytes()
        if path.suffix == ".py":
            code = compile(content, within, "exec", dont_inherit=True, optimize=2)
            within, content = f"{within}c", MAGIC_NUMBER + bytes(12) + marshal.dumps(code)
        (OUT / name / within).parent.mkdir(parents=True, exist_ok=True)
        (OUT / name / within).write_bytes(content)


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
    keep("day", home, [home / "site.json", *home.glob("cache/opening-*")])

    samples = [(x.name, dict(x.sample)) for x in QUESTIONS.values() if x.sample is not None]
    for route, question in samples + _MORE_KINDS:
        asked(route, question)
    for name in _UNSEEN:
        __import__(name)
    used = {Path(getattr(x, "__file__", None) or "") for x in list(sys.modules.values())}
    ours = set(PACKAGES.glob("wordbits/**/*"))
    keep("wordbits", PACKAGES, ours)
    keep("library", PACKAGES, (path for path in used - ours if path.is_relative_to(PACKAGES)))
