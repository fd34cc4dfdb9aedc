"""Finds the guess in a reply from a person or a language model."""

import re

# Prose is never searched for words of the right length: "I think" would be a guess of THINK.
_MARKED = re.compile(
    r"<(?:guess|answer)>([^<>]{1,80})</(?:guess|answer)>"
    r"|\\boxed\{(?:\\text\w{0,2}\{)?([^{}]{1,80})\}"
    r"|\[([^\[\]\n]{1,80})\]"
    r"|\b(?:guess|answer)[*_ ]{0,4}(?:\d{1,2}[*_ ]{0,4})?:[*_\s]{0,9}([^\n]{1,80})$",
    re.IGNORECASE | re.MULTILINE,
)
_WRAPPING = " \t\r\n*_`\"'“”‘’«».!,[]"


def guess_in(reply: str) -> str | None:
    """The last word that the reply marks as its guess; or else the reply, if that is one word."""
    marked = ("".join(groups) for groups in reversed(_MARKED.findall(reply)))
    return next(filter(None, map(_one_word, (*marked, reply))), None)


def _one_word(text: str) -> str | None:
    """It may be spelt out, as in C R A N E."""
    pieces = text.strip(_WRAPPING).split(maxsplit=20)
    if len(pieces) > 1 and max(map(len, pieces)) > 1:
        return None
    return "".join(pieces) or None
