"""What the site needs of wordfreq: the cache files that wordbits itself derives from it."""

import hashlib
import os
import tempfile
import warnings
from collections.abc import Sequence
from concurrent.futures import ProcessPoolExecutor
from contextlib import suppress
from functools import lru_cache
from importlib.metadata import version
from pathlib import Path
from unittest.mock import patch

from archives import files_in, write_zip
from tools import ROOT, WORK, say

from wordbits import InputError, load_lexicon, service, threads
from wordbits.priors.word_features import word_features
from wordbits.strategies import openings
from wordbits.web.defaults import with_defaults
from wordbits.words import french, frequencies, languages
from wordbits.words.lexicon import BUNDLED, LENGTHS

LANGUAGES = "ar bg ca cs da de el en es fi fr he hu id it nb nl pl pt ro ru sv tr uk"
_SUTOM = "sutom"


def bundled_cache() -> dict[str, bytes]:
    with tempfile.TemporaryDirectory() as home, patch.dict(os.environ, WORDBITS_HOME=home):
        for lexicon in map(load_lexicon, BUNDLED):
            word_features(lexicon)
            frequencies.frequencies(lexicon)
        return files_in(Path(home))


def language_archives(codes: Sequence[str]) -> dict[str, bytes]:
    """One for each language, length and way with accents, and one for Sutom. They are slow to make,
    so are kept."""
    sources = [*ROOT.glob("src/wordbits/[wg]*/[fl]*.py"), Path(openings.__file__), Path(__file__)]
    code = b"".join(path.read_bytes() for path in sorted(sources))
    codes = [*codes, _SUTOM]
    folder = WORK / f"words-{version('wordfreq')}-{hashlib.sha256(code).hexdigest()[:12]}"
    if missing := [folder / code for code in codes if not (folder / code / "done").exists()]:
        say(f"making the word lists of {len(missing)} languages")
        with ProcessPoolExecutor() as executor:
            list(executor.map(_make, missing))
    return {
        name: zipped for code in codes for name, zipped in files_in(folder / code, "*.zip").items()
    }


def _make(folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    table = lru_cache(10)(frequencies.frequency_table)
    with (
        patch.object(frequencies, "frequency_table", table),
        patch.object(languages, "frequency_table", table),
        patch.object(french, "frequency_table", table),
        warnings.catch_warnings(action="ignore"),
    ):
        if folder.name == _SUTOM:
            _make_sutom(folder)
        for fold in () if folder.name == _SUTOM else (False, True):
            for length in LENGTHS:
                with suppress(InputError):  # a language may have no words of some length
                    _make_one(folder, length, fold)
    (folder / "done").touch()


def _make_sutom(folder: Path) -> None:
    with tempfile.TemporaryDirectory() as home, patch.dict(os.environ, WORDBITS_HOME=home):
        for length in french.LENGTHS:
            frequencies.frequencies(french.sutom_lexicon(length))
        write_zip(folder / f"{_SUTOM}.zip", files_in(Path(home)))


def _make_one(folder: Path, length: int, fold: bool) -> None:
    with tempfile.TemporaryDirectory() as home, patch.dict(os.environ, WORDBITS_HOME=home):
        frequencies.frequencies(load_lexicon(lang=folder.name, length=length, fold_accents=fold))
        if length == 5 and not fold:  # a browser would take half a minute over the first hint
            asked = with_defaults("suggest", {"lang": folder.name, "top": 8}, {})
            with threads(1):
                service.ask("suggest", asked)
        write_zip(
            folder / f"{folder.name}-{length}{'-folded' if fold else ''}.zip", files_in(Path(home))
        )
