"""The errors that wordbits raises on purpose, and users' text made fit for a message."""

_HARMLESS = "\n\u200c\u200d"  # some scripts spell with the two joiners


class WordbitsError(Exception):
    """The base of them all. The message is written for the user."""


class DamagedError(WordbitsError):
    """A stored file cannot be read, and waiting or upgrading will not change that."""


class InputError(WordbitsError, ValueError):
    """Something that the user gave is malformed: a clue, an option or a file."""


class OptionError(InputError):
    """An option's value is malformed. A front end may spell the option's name in its own way."""

    def __init__(self, option: str, cause: str) -> None:
        super().__init__(f"{option}: {cause}")
        self.option, self.cause = option, cause


class UnknownWordError(InputError):
    """A word is not in the lexicon."""


class IllegalGuessError(InputError):
    """A guess is well formed, but the rules forbid it."""


def quoted(text: str, limit: int = 40) -> str:
    """A user's text, made short and harmless enough for a message."""
    return repr(text if len(text) <= limit else text[:limit] + "…")


def harmless(text: str) -> str:
    """The text without anything that a terminal would obey."""
    return "".join(c if c.isprintable() or c in _HARMLESS else ascii(c)[1:-1] for c in text)


def check_top(top: int) -> None:
    """Refuse a list of no rows."""
    if top < 1:
        raise InputError(f"top must be at least 1, not {top}")
