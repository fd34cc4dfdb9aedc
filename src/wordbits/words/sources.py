"""Makes the lexicon that a user's options describe."""

from wordbits.errors import InputError
from wordbits.words.files import FilePath
from wordbits.words.lexicon import Lexicon, bundled_lexicon


def load_lexicon(
    name: str | None = None,
    *,
    guesses: FilePath | None = None,
    answers: FilePath | None = None,
    length: int | None = None,
) -> Lexicon:
    """A bundled lexicon (`nyt` by default), or one from files.

    One file alone serves as both lists, unless `name` is given to supply the other.
    """
    if guesses is None and answers is None:
        lexicon = bundled_lexicon(name or "nyt")
        if length not in (None, lexicon.length):
            raise InputError(f"{lexicon.name} has only {lexicon.length}-letter words; give a list")
        return lexicon
    from wordbits.words.lists import read_words

    base = bundled_lexicon(name) if name else None
    allowed = read_words(guesses, length) if guesses is not None else base.words if base else ()
    listed = read_words(answers, length) if answers is not None else base.answers if base else None
    return Lexicon(allowed, listed)
