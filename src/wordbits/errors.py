"""The errors that wordbits raises on purpose."""


class WordbitsError(Exception):
    """The base of them all. The message is written for the user."""


class InputError(WordbitsError, ValueError):
    """Something that the user gave is malformed: a clue, an option or a file."""


class UnknownWordError(InputError):
    """A word is not in the lexicon."""


class IllegalGuessError(InputError):
    """A guess is well formed, but the rules forbid it."""


def quoted(text: str, limit: int = 40) -> str:
    """A user's text, made short and harmless enough for a message."""
    return repr(text if len(text) <= limit else text[:limit] + "…")
