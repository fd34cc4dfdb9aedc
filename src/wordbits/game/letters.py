"""A letter is what a player sees on one tile. Each word has one spelling, in which letters are
compared as the language's writers compare them."""

import re
import unicodedata
from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from contextvars import ContextVar
from dataclasses import dataclass, field
from functools import cache, lru_cache

Upper = Callable[[str], str]  # a spelling's capitals

TURKIC = ("tr", "az")

# While this is set, letters are as the first release took them: see positions/first_release.py.
first_release = ContextVar("first_release", default=False)

# Letters with marks that a language counts as letters of their own, so that folding keeps them.
_OWN_LETTERS = {
    None: "ñ",
    "es": "ñ",
    "tr": "çğöşü",
    "az": "çğöşü",
    "sv": "åäö",
    "fi": "åäö",
    "is": "áéíóúýö",
    "fo": "áíóúý",
} | dict.fromkeys(("da", "nb", "nn", "no"), "å")
_ONCE_FOLDED = ("is", "fo", "nn", "no")
_OWN_CYRILLIC = "йїўѓќ"
_ACCENT = re.compile("[\u0300-\u036f]")
# The forms that letters take at the end of a word.
FINAL_FORMS = {"σ": "ς", "כ": "ך", "מ": "ם", "נ": "ן", "פ": "ף", "צ": "ץ"}
_USUAL_FORMS = str.maketrans({final: usual for usual, final in FINAL_FORMS.items()})
_AT_THE_END = re.compile(rf"(?<=\w)[{''.join(FINAL_FORMS)}]\b(?!['׳])")
_MARK_CARRIER = "\u25cc"  # the dotted circle, on which a mark stands alone
_JAMO = re.compile("[\u1100-\u11ff\u3131-\u318e]")


def letters_of(word: str) -> Sequence[str]:
    """Its grapheme clusters. In most scripts, each is one character."""
    return word if word.isascii() or is_one_a_tile(word) else _clusters(word)


def size_of(word: str) -> int:
    """The number of its tiles."""
    return len(letters_of(word))


def is_one_a_tile(signs: Iterable[str]) -> bool:
    """Whether each of these characters is a whole letter."""
    return all(map(_stands_alone, signs)) or first_release.get()


@cache
def _stands_alone(sign: str) -> bool:
    """Spares the common scripts the loading of `regex`, which the browser's engine lacks."""
    script = unicodedata.name(sign, "").partition(" ")[0]
    is_plain_script = script in ("LATIN", "GREEK", "CYRILLIC", "HEBREW", "ARABIC")
    return sign < "\u0300" or (is_plain_script and sign.isalpha())


@lru_cache(maxsize=1 << 16)
def _clusters(word: str) -> tuple[str, ...]:
    import regex

    return tuple(regex.findall(r"\X", word))


def is_right_to_left(word: str) -> bool:
    """Whether its script runs that way."""
    return any(unicodedata.bidirectional(sign) in ("R", "AL") for sign in word)


@dataclass(frozen=True)
class Spelling:
    """Turns text into a word's one spelling, when called."""

    language: str | None = None
    fold_accents: bool = False
    jamo: bool = field(default=False, repr=False)  # Korean, with each part of a syllable a letter
    code_points: bool = field(default=False, repr=False)  # with each mark on a tile of its own

    def __call__(self, text: str) -> str:
        """Lower case, each accent joined to its letter or dropped, and no final forms."""
        word = unicodedata.normalize("NFC", text.strip())
        if self.language in TURKIC:
            word = word.replace("I", "ı")
        if word.isascii():
            return word.lower()
        word = unicodedata.normalize("NFC", without_final_forms(word.replace("İ", "i").lower()))
        word = "".join(map(_as_jamo, word)) if self.jamo else word
        word = _MARK_CARRIER.join(_before_marks(word)) if self.code_points else word
        return "".join(map(self._fold, word)) if self.fold_accents else word

    def upper(self, word: str) -> str:
        """Upper case, one tile for each letter: ß does not become SS."""
        word = word.replace("i", "İ") if self.language in TURKIC else word
        return "".join(letter.upper() if len(letter.upper()) == 1 else letter for letter in word)

    def _fold(self, letter: str) -> str:
        keeps_none = self.language in _ONCE_FOLDED and first_release.get()
        if letter in _OWN_CYRILLIC + ("" if keeps_none else _OWN_LETTERS.get(self.language, "")):
            return letter
        return unicodedata.normalize("NFC", _ACCENT.sub("", unicodedata.normalize("NFD", letter)))


normalise = Spelling()


def spelling_for(text: str, asked: Spelling) -> Spelling:
    """What was asked, and what a list's own text shows."""
    if text.isascii():
        return asked
    is_turkish = "ı" in text or "İ" in unicodedata.normalize("NFC", text)
    language = asked.language or ("tr" if is_turkish else None)
    jamo = _looks_like_jamo(text) and not first_release.get()
    return Spelling(language, asked.fold_accents, jamo, _is_counted_in_code_points(text))


def _before_marks(word: str) -> list[str]:
    """The word, cut before each mark."""
    pieces = [""]
    for sign in word.replace(_MARK_CARRIER, ""):
        if unicodedata.category(sign)[0] == "M":
            pieces.append("")
        pieces[-1] += sign
    return pieces


def _is_counted_in_code_points(text: str) -> bool:
    """Whether nearly all the words have as many code points as each other, but not clusters."""
    words = re.findall(r"[^\x00-\x7f\s]+", unicodedata.normalize("NFC", text[:20_000]))

    def agree(sizes: Iterable[int]) -> bool:
        return max(Counter(sizes).values(), default=0) >= 0.9 * len(words)

    return agree(map(len, words)) and not agree(map(size_of, words)) and not _JAMO.search(text)


@cache
def _as_jamo(sign: str) -> str:
    """The keyboard's letters, in which a consonant is the same at a syllable's start and end."""
    if not unicodedata.name(sign, "").startswith("HANGUL"):
        return sign
    names = (unicodedata.name(part, "") for part in unicodedata.normalize("NFD", sign))
    try:
        return "".join(unicodedata.lookup(re.sub(r"\w+SEONG", "LETTER", name)) for name in names)
    except KeyError:
        return sign


def _looks_like_jamo(text: str) -> bool:
    """Whether a list is spelt in jamo, and is not one of syllables that were saved decomposed."""
    words = [
        word for word in re.split(r'[\s,;"]+', text, maxsplit=2000)[:2000] if _JAMO.match(word)
    ]
    syllables = {len(unicodedata.normalize("NFC", word)) for word in words}
    is_composed = not any(_JAMO.search(unicodedata.normalize("NFC", word)) for word in words)
    return bool(words) and not (is_composed and len(syllables) == 1 and min(syllables) >= 3)


def without_final_forms(word: str) -> str:
    """With each Greek or Hebrew letter in its usual form."""
    if word.isascii():
        return word
    return word.replace("ς", "σ") if first_release.get() else word.translate(_USUAL_FORMS)


def as_written(text: str) -> str:
    """Restores the final forms of Greek and Hebrew, for output."""
    if text.isascii():
        return text
    forms = {"σ": "ς"} if first_release.get() else FINAL_FORMS
    return _AT_THE_END.sub(lambda last: forms.get(last[0], last[0]), text)


def is_spellable(word: str) -> bool:
    """Any visible character may be a letter, but for those that separate clues and lists."""
    visible = word.replace("\u200c", "").replace("\u200d", "")  # joiners shape Indic letters
    return bool(visible) and visible.isprintable() and not re.search('[ :,;"]', word)
