"""Lexicons made from a language's commonest words."""

import unicodedata
from collections import Counter
from dataclasses import replace
from functools import lru_cache

import numpy as np

from wordbits.errors import InputError
from wordbits.game.letters import Spelling, size_of
from wordbits.store import files
from wordbits.words.frequencies import frequency_table
from wordbits.words.lexicon import Lexicon, made_by

_WORDS, _ANSWERS = 12_000, 2_000
_RAREST_LETTER = 3e-5  # as a share of all the letters in running text
# A name is about as common in other languages as in this one, and a word is not.
_WITNESSES, _NAME_SHARE = ("en", "de", "fr", "it", "nl", "fi", "pl"), 1 / 8
# Ukrainian text on the web is mixed with Russian, whose words are far commoner in Russian.
_OWN_ALPHABETS = {"uk": "абвгґдеєжзиіїйклмнопрстуфхцчшщьюя"}
_NEIGHBOURS, _FOREIGN_SHARE = {"uk": "ru"}, 8


@lru_cache(maxsize=8)
def language_lexicon(spelling: Spelling, length: int) -> Lexicon:
    """The commonest words are the answers, but for names."""
    name = f"{spelling.language}-{length}"
    if not name.replace("-", "").isalnum():
        raise InputError("a language is a code such as de or es")
    cache_name = f"words-3-{name}{'-folded' if spelling.fold_accents else ''}.txt"
    words = (files.read_cache(cache_name) or b"").decode(errors="replace").split()
    if {size_of(word) for word in words} != {length}:
        words = _names_last(spelling, length)
        files.write_cache(cache_name, "\n".join(words).encode())

    def lexicon_of(words: list[str]) -> Lexicon:
        return Lexicon(words, words[: min(_ANSWERS, len(words) // 2 + 1)], name, spelling)

    # Earlier releases kept the names, and files that they stored are of those lists.
    return made_by(lambda: lexicon_of(_commonest(spelling, length)), lexicon_of(words))


def _names_last(spelling: Spelling, length: int) -> list[str]:
    language, own = spelling.language or "en", frequency_table(spelling)
    words = _commonest(spelling, length, _OWN_ALPHABETS.get(language, ""))

    def shares_in(other: str) -> list[float]:
        table = frequency_table(replace(spelling, language=other), "small")
        return [table.get(word, 0) / own[word] for word in words]

    if neighbour := _NEIGHBOURS.get(language):
        words = [x for x, y in zip(words, shares_in(neighbour), strict=True) if y < _FOREIGN_SHARE]
    if _script(words[0][0]) != "LATIN":
        return words
    abroad = np.median([shares_in(other) for other in _WITNESSES if other != language], axis=0)
    return [words[i] for i in np.argsort(abroad >= _NAME_SHARE, kind="stable")]


def _commonest(spelling: Spelling, length: int, own_letters: str = "") -> list[str]:
    """Words with stray letters from other languages are left out."""
    table = frequency_table(spelling)
    usage: Counter[str] = Counter()
    for word, share in list(table.items())[:100_000]:
        for letter in word:
            usage[letter] += share  # type: ignore[assignment]
    least = _RAREST_LETTER * usage.total()
    letters = [
        c for c, use in usage.most_common() if use > least and unicodedata.category(c)[0] in "LM"
    ]
    alphabet = {letter for letter in letters if _script(letter) == _script(letters[0])}
    alphabet = set(own_letters) or alphabet
    words = [word for word in table if alphabet.issuperset(word) and size_of(word) == length]
    if not words:
        raise InputError(f"wordfreq has no words of {length} letters in {spelling.language}")
    return sorted(words, key=lambda word: -table[word])[:_WORDS]


def _script(letter: str) -> str:
    return unicodedata.name(letter, "?").split()[0]
