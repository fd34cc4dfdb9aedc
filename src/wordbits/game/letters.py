"""One spelling for each word, with letters compared as the language's writers compare them."""

import re
import unicodedata
from collections.abc import Callable
from dataclasses import dataclass

Shout = Callable[[str], str]  # a spelling's capitals

TURKIC = ("tr", "az")

# Letters with marks that a language counts as letters of their own, so that folding keeps them.
_OWN_LETTERS = {
    None: "ñ",
    "es": "ñ",
    "tr": "çğöşü",
    "az": "çğöşü",
    "sv": "åäö",
    "fi": "åäö",
    "da": "å",
    "nb": "å",
}
_OWN_CYRILLIC = "йїўѓќ"
_ACCENT = re.compile("[\u0300-\u036f]")


@dataclass(frozen=True)
class Spelling:
    language: str | None = None
    fold_accents: bool = False

    def __call__(self, text: str) -> str:
        """Lower case, each accent joined to its letter or dropped, and σ for ς."""
        word = unicodedata.normalize("NFC", text.strip())
        if self.language in TURKIC:
            word = word.replace("I", "ı")
        if word.isascii():
            return word.lower()
        word = unicodedata.normalize("NFC", word.replace("İ", "i").lower().replace("ς", "σ"))
        return "".join(map(self._fold, word)) if self.fold_accents else word

    def shout(self, word: str) -> str:
        """Upper case, one tile for each letter: ß does not become SS."""
        word = word.replace("i", "İ") if self.language in TURKIC else word
        return "".join(letter.upper() if len(letter.upper()) == 1 else letter for letter in word)

    def _fold(self, letter: str) -> str:
        if letter in _OWN_LETTERS.get(self.language, "") + _OWN_CYRILLIC:
            return letter
        return unicodedata.normalize("NFC", _ACCENT.sub("", unicodedata.normalize("NFD", letter)))


normalise = Spelling()


def looks_turkish(text: str) -> bool:
    return "ı" in text or "İ" in unicodedata.normalize("NFC", text)


def as_written(text: str) -> str:
    """Restores the Greek final sigma, for output."""
    return re.sub(r"(?<=\w)σ\b", "ς", text) if "σ" in text else text


def is_spellable(word: str) -> bool:
    """Any visible character may be a letter, but for those that separate clues and lists."""
    return bool(word) and word.isprintable() and not re.search('[ :,;"]', word)
