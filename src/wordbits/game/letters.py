"""One spelling for each word, however it was typed."""

import unicodedata


def normalise(text: str) -> str:
    """Lower case, with each accent joined to its letter."""
    return unicodedata.normalize("NFC", text.strip().lower())


def shout(word: str) -> str:
    """Upper case, one tile for each letter: ß does not become SS."""
    return "".join(letter.upper() if len(letter.upper()) == 1 else letter for letter in word)


def is_spellable(word: str) -> bool:
    """Any visible character may be a letter, but for those that separate clues and lists."""
    return bool(word) and word.isprintable() and not any(mark in word for mark in ' :,;"')
