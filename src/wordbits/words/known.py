"""Letters that are given before the first guess. They bind every guess, so they cut the lexicon."""

from functools import lru_cache

import numpy as np

from wordbits.errors import IllegalGuessError, InputError, quoted
from wordbits.game.letters import letters_of, size_of
from wordbits.game.phrases import ordinal
from wordbits.words.lexicon import BUNDLED, Lexicon

BLANKS = "._?"


class WithKnownLetters(Lexicon):
    """The words of a `whole` lexicon that have the `known` letters."""

    def __init__(self, whole: Lexicon, known: tuple[str | None, ...]) -> None:
        fits = np.ones(len(whole), dtype=np.bool_)
        for place, letter in enumerate(known):
            if letter:
                fits &= whole.letters[:, place] == whole.encode([letter * whole.length])[0, 0]
        words, answers = (
            [whole.words[i] for i in np.flatnonzero(x)] for x in (fits, fits & whole.is_answer)
        )
        if not words:
            raise InputError(f"no word fits {whole.upper(mask_of(known))}")
        # What is known of a bundled list, such as its past answers, is of the whole of it.
        name = f"{whole.name} {mask_of(known)}" if whole.name in BUNDLED else whole.name
        super().__init__(words, answers or words, name, whole.spelling)
        self._whole, self.known, self.noun = whole, known, whole.noun

    @property
    def whole(self) -> Lexicon:
        return self._whole

    def _objection(self, word: str) -> str | None:
        for place, (given, letter) in enumerate(zip(self.known, letters_of(word), strict=True)):
            if given not in (None, letter):
                wanted = self.upper(given or "")
                return f"the {ordinal(place + 1)} letter of {self.upper(word)} must be {wanted}"
        return None

    def word(self, text: str) -> str:
        if objection := self._objection(word := self.whole.word(text)):
            raise IllegalGuessError(objection)
        return word

    def accepts(self, word: str) -> bool:
        return self.whole.accepts(word) and not self._objection(word)

    def counts_as(self, guess: str, answer: str) -> bool:
        return self.whole.counts_as(guess, answer)

    def is_letter(self, sign: str) -> bool:
        return self.whole.is_letter(sign)

    def typed(self, word: str, key: str) -> str | None:
        """A known letter may be typed or skipped."""
        given = self.known[size_of(word)] if size_of(word) < self.length else None
        if given and self.is_letter(key) and self.spell(key) != given:
            return self.typed(word + given, key) or word + given
        return super().typed(word, key)


def mask_of(known: tuple[str | None, ...]) -> str:
    """Such as m......"""
    return "".join(letter or BLANKS[0] for letter in known)


@lru_cache(maxsize=8)
def with_known(lexicon: Lexicon, mask: str) -> Lexicon:
    """A mask has a letter or a dot for each tile. The dots at its end may be left out."""
    signs = letters_of(lexicon.spell(mask))
    if len(signs) > lexicon.length or not all(x in BLANKS or lexicon.is_letter(x) for x in signs):
        example = "m".ljust(lexicon.length, BLANKS[0])
        raise InputError(
            f"the known letters are a letter or a dot for each of {lexicon.length} tiles, "
            f"as in {example}, not {quoted(mask)}"
        )
    known = (*(None if x in BLANKS else x for x in signs), *[None] * (lexicon.length - len(signs)))
    return WithKnownLetters(lexicon.whole, known) if any(known) else lexicon
