"""Lexicons: the allowed guesses, and the answer list among them."""

import hashlib
from bisect import bisect_left
from collections.abc import Callable, Iterable, Sequence
from functools import cache, cached_property, partial
from pathlib import Path
from typing import TypeVar

import numpy as np
from numpy.typing import NDArray

from wordbits.errors import InputError, UnknownWordError, quoted
from wordbits.game.keyboards import keyboard_rows
from wordbits.game.letters import (
    Spelling,
    is_one_a_tile,
    is_spellable,
    letters_of,
    size_of,
    spelling_for,
)
from wordbits.game.phrases import counted

Indices = NDArray[np.intp]
Letters = NDArray[np.uint16]
Floats = NDArray[np.float64]
_Item = TypeVar("_Item", bound=np.generic)

BUNDLED = ("nyt", "original")
DATA = Path(__file__).with_name("data")
LENGTHS = range(3, 12)
_MOST_LONGEST = 65_000  # words of the greatest length; the kernels name a pattern in 16 bits
MASK = "*"
# wordfreq files these under another code. Its Serbo-Croatian is in Latin letters.
WORDFREQ_CODES = {"no": "nb", "tl": "fil", "iw": "he"} | dict.fromkeys(("hr", "sr", "bs"), "sh")
_FOREIGN = np.iinfo(np.uint16).max  # stands for any letter that no allowed word has


class Lexicon:
    """Words are kept in alphabetical order, and arrays refer to them by their index in it."""

    noun = "word"  # for a reader
    known: tuple[str | None, ...] = ()  # the letters that every word has, if some were given

    def __init__(
        self,
        guesses: Iterable[str],
        answers: Iterable[str] | None = None,
        name: str = "custom",
        spelling: Spelling | None = None,
    ) -> None:
        """Without `answers`, every guess is one. Answers are always allowed as guesses."""
        allowed, listed = list(guesses), None if answers is None else list(answers)
        # Makes it again from the words as they were given, before they were spelt.
        self._remake: Callable[[], Lexicon] = partial(Lexicon, allowed, listed, name, spelling)
        text = "".join(allowed + (listed or []))
        self.spelling = spelling or spelling_for(" ".join(allowed + (listed or [])), Spelling())
        # One look at all the text spares the bundled lists a call for each word at start-up.
        if not (text.isascii() and text.isalpha() and text.islower()):
            allowed, listed = (
                list(map(self.spelling, allowed)),
                listed and list(map(self.spelling, listed)),
            )
        listed = allowed if listed is None else listed
        if not listed:
            raise InputError("a lexicon needs at least one answer")
        self.name = name
        self.words: tuple[str, ...] = tuple(dict.fromkeys(sorted(allowed + listed)))
        self.answers: tuple[str, ...] = tuple(dict.fromkeys(sorted(listed)))
        self.length = size_of(listed[0])
        self._check_words()

    def _check_words(self) -> None:
        if self.length not in LENGTHS:
            raise InputError(
                f"words must have {LENGTHS[0]} to {LENGTHS[-1]} letters, not {self.length}"
            )
        if set(map(len if self._is_one_a_tile else size_of, self.words)) != {self.length}:
            odd = next(word for word in self.words if size_of(word) != self.length)
            raise InputError(f"{quoted(odd)} and {quoted(self.answers[0])} differ in length")
        if not is_spellable(self.alphabet):
            odd = next(word for word in self.words if not is_spellable(word))
            raise InputError(f"{quoted(odd)} is not a word")
        if self.length == LENGTHS[-1] and len(self) > _MOST_LONGEST:
            raise InputError(
                f"a list may have up to {_MOST_LONGEST:,} words of {self.length} letters"
            )
        if len(self.signs) >= _FOREIGN:
            raise InputError(f"an alphabet must have fewer than {_FOREIGN:,} letters")

    def __repr__(self) -> str:
        return f"<Lexicon {self.name}: {len(self):,} guesses, {len(self.answers):,} answers>"

    def __eq__(self, other: object) -> bool:
        if self is other or not isinstance(other, Lexicon):
            return self is other
        return (self.name, self.spelling, self.digest) == (other.name, other.spelling, other.digest)

    def __hash__(self) -> int:
        return hash((self.words[0], len(self.words), len(self.answers)))

    def __reduce__(self) -> tuple[object, ...]:
        if self.name in BUNDLED and self == bundled_lexicon(self.name):
            return bundled_lexicon, (self.name,)
        return Lexicon, (self.words, self.answers, self.name, self.spelling)

    def __len__(self) -> int:
        return len(self.words)

    def __contains__(self, word: str) -> bool:
        at = bisect_left(self.words, word)
        return self.words[at : at + 1] == (word,)

    @property
    def whole(self) -> "Lexicon":
        """Before any known letters cut it."""
        return self

    @property
    def keyboard(self) -> tuple[tuple[str, ...], ...]:
        """Its rows of keys."""
        return keyboard_rows(self.whole.signs, self.spelling.language)

    def accepts(self, word: str) -> bool:
        """Whether the game takes it as a guess."""
        return word in self

    def counts_as(self, guess: str, answer: str) -> bool:
        """Whether the game takes the guess for the answer."""
        return guess == answer

    @cached_property
    def _characters(self) -> str:
        return "".join(map(chr, np.flatnonzero(np.bincount(_code_points("".join(self.words))))))

    @cached_property
    def _is_one_a_tile(self) -> bool:
        return is_one_a_tile(self._characters)

    @cached_property
    def signs(self) -> tuple[str, ...]:
        """The letters of the alphabet, in order."""
        if self._is_one_a_tile:
            return tuple(self._characters)
        return tuple(sorted({letter for word in self.words for letter in letters_of(word)}))

    @cached_property
    def alphabet(self) -> str:
        """Its letters, as one text."""
        return "".join(self.signs)

    @cached_property
    def digest(self) -> str:
        """Identifies both lists."""
        return f"{digest_of(self.words)}-{digest_of(self.answers)}"

    @cached_property
    def letters(self) -> Letters:
        """Every allowed word, encoded."""
        return frozen(self.encode(self.words))

    @cached_property
    def is_answer(self) -> NDArray[np.bool_]:
        """For each allowed word, whether it is on the answer list."""
        return frozen(self.among(self.answers))

    @cached_property
    def _blocked(self) -> frozenset[str]:
        language = self.spelling.language or "en"
        names = {"any.txt", f"{WORDFREQ_CODES.get(language, language)}.txt"}
        paths = (path for path in (DATA / "blocked").iterdir() if path.name in names)
        words = "".join(path.read_text(encoding="utf-8") for path in paths).split()
        plain = (x for x in words if len(x) == self.length and x.isascii())
        return frozenset([*plain, *(self.spell(x) for x in words if not x.isascii())])

    def is_blocked(self, word: str) -> bool:
        """Whether it is a slur or a crude obscenity, which is allowed but never offered."""
        return word in self._blocked

    @cached_property
    def may_offer(self) -> NDArray[np.bool_]:
        """For each allowed word, whether it is not blocked."""
        offered = np.ones(len(self), dtype=np.bool_)
        offered[self.indices(x for x in self._blocked if x in self)] = 0
        return frozen(offered)

    def masked(self, word: str) -> str:
        """The word, or only its first letter if it is blocked."""
        return letters_of(word)[0] + MASK * (self.length - 1) if self.is_blocked(word) else word

    def among(self, words: Iterable[str]) -> NDArray[np.bool_]:
        """For each allowed word, whether it is one of these."""
        return np.fromiter(map(set(words).__contains__, self.words), np.bool_, len(self))

    def encode(self, words: Sequence[str]) -> Letters:
        """One row a word, each letter as its index in the alphabet."""
        text, shape = "".join(words), (len(words), self.length)
        if self._is_one_a_tile and len(text) == len(words) * self.length:
            return self._code_of_point.take(_code_points(text), mode="clip").reshape(shape)
        codes = [self._code_of_sign.get(x, _FOREIGN) for word in words for x in letters_of(word)]
        return np.array(codes, dtype=np.uint16).reshape(shape)

    @cached_property
    def _code_of_sign(self) -> dict[str, int]:
        return {sign: code for code, sign in enumerate(self.signs)}

    @cached_property
    def _code_of_point(self) -> Letters:
        alphabet = _code_points(self.alphabet)
        codes = np.full(alphabet[-1] + 2, _FOREIGN, dtype=np.uint16)
        codes[alphabet] = np.arange(len(alphabet))
        return codes

    def spell(self, text: str) -> str:
        """The text in this lexicon's spelling, whether or not it is a word."""
        word = self.spelling(text)
        return word.replace("ß", "ss") if "ß" in word and "ß" not in self.alphabet else word

    def upper(self, word: str) -> str:
        """The word in this language's capitals."""
        return self.spelling.upper(word)

    def is_letter(self, sign: str) -> bool:
        """Whether it could stand on one tile."""
        return size_of(sign) == 1 and (sign[0].isalpha() or sign in self.alphabet)

    def typed(self, word: str, key: str) -> str | None:
        """The word after one more key; None if that is no letter, or there is no room for it."""
        longer = self.spell(word + key)
        return longer if self.is_letter(key) and size_of(longer) <= self.length else None

    def word(self, text: str) -> str:
        """The text as a word of the right length, allowed or not."""
        word = self.spell(text)
        if word in self:
            return word
        if size_of(word) != self.length:
            raise InputError(
                f"{quoted(text)} has {counted(size_of(word), 'letter')}, not {self.length}"
            )
        for letter in letters_of(word):
            if not self.is_letter(letter):
                raise InputError(f"{quoted(text)} has {quoted(letter)}, which is not a letter")
        return word

    def allowed_word(self, text: str) -> str:
        """The text as a word of this lexicon, or an error that names the nearest."""
        word = self.word(text)
        if word not in self:
            raise UnknownWordError(self.describe_unknown(word))
        return word

    def index(self, word: str) -> int:
        """The word's place in `words`."""
        at = bisect_left(self.words, word)
        if self.words[at : at + 1] != (word,):
            raise UnknownWordError(self.describe_unknown(self.word(word)))
        return at

    def indices(self, words: Iterable[str]) -> Indices:
        """The `index` of each."""
        return np.fromiter(map(self.index, words), dtype=np.intp)

    def describe_unknown(self, word: str) -> str:
        """Says that the word is not here, and which are nearest."""
        nearest = ", ".join(map(self.upper, self.nearest(word)))
        advice = f" (nearest: {nearest})" if nearest else ""
        which = f"{self.name} " if self.name in (*BUNDLED[1:], "custom") else ""
        return f"{self.upper(word)} is not in the {which}word list{advice}"

    def nearest(self, word: str, most: int = 3) -> list[str]:
        """Allowed words that a typo could turn into this one; listed answers come first."""
        wrong = (self.letters != self.encode([word])).sum(axis=1)
        answers = set(self.answers)
        close = np.flatnonzero((wrong <= 2) & self.may_offer)
        distances = {self.words[i]: int(wrong[i]) for i in close}
        tiles = list(letters_of(word))
        for i in range(self.length - 1):
            swapped = "".join([*tiles[:i], tiles[i + 1], tiles[i], *tiles[i + 2 :]])
            if swapped in distances:
                distances[swapped] = 0
        return sorted(distances, key=lambda near: (distances[near], near not in answers))[:most]


def made_by(recipe: Callable[[], Lexicon], lexicon: Lexicon | None = None) -> Lexicon:
    """The lexicon, which remembers its recipe for `remade`."""
    lexicon = lexicon or recipe()
    lexicon._remake = recipe
    return lexicon


def remade(lexicon: Lexicon) -> Lexicon:
    """The lexicon, made again from its words as they were given."""
    return lexicon._remake()


def _code_points(text: str) -> NDArray[np.uint32]:
    return np.frombuffer(text.encode("utf-32-le", "surrogatepass"), dtype="<u4")


def frozen(array: NDArray[_Item]) -> NDArray[_Item]:
    """The same array, now read-only."""
    array.setflags(write=False)
    return array


def digest_of(words: Iterable[str]) -> str:
    """The first 16 hex digits of the SHA-256 of the sorted words, one a line."""
    return hashlib.sha256(("\n".join(sorted(words)) + "\n").encode()).hexdigest()[:16]


def bundled_words(name: str) -> list[str]:
    """One of the lists in the data folder."""
    return (DATA / f"{name}.txt").read_text(encoding="utf-8").split()


@cache
def bundled_lexicon(name: str) -> Lexicon:
    """`nyt` or `original`."""
    if name not in BUNDLED:
        raise InputError(f"there is no lexicon {quoted(name)}; choose {' or '.join(BUNDLED)}")
    return Lexicon(bundled_words(f"{name}-guesses"), bundled_words(f"{name}-answers"), name)
