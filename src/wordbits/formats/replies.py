"""Finds the guess in a reply from a person or a language model."""

import re

from wordbits.game.letters import size_of

_LONGEST = 80  # characters of a guess, with whatever wraps it
_THOUGHTS = re.compile(r"</think(?:ing)?>", re.IGNORECASE)
_UNFINISHED_THOUGHT = re.compile(r"<think(?:ing)?>.*", re.IGNORECASE | re.DOTALL)
_FEEDBACK = re.compile(r"(?:\[(?:green|yellow|gr[ae]y|black)\][ ,]{0,2}){2,}", re.IGNORECASE)
# Prose is never searched for words of the right length: "I think" would be a guess of THINK.
_MARKS = [
    re.compile(mark, re.IGNORECASE)
    for mark in (
        r"<(?:guess|answer)>([^<>]{1,80})</(?:guess|answer)>",
        r"\[(?:guess|answer)\]([^\[\]]{1,80})\[/(?:guess|answer)\]",
        r"\\boxed\{(?:\\text\w{0,2}\{)?([^{}]{1,80})\}",
        r"\[(?!/|(?:guess|answer)\][^\[]{0,80}\[/)([^\[\]\n]{1,80})\]",  # but not those tags
        # A label, and then a word that does not run on into a sentence. After capitals, a comma
        # ends it: "Guess: CRANE, since" names a word, and "Guess: First, let" does not.
        r"(?<!previous )(?<!last )\b(?:guess|answer)[*_\"# \d]{0,8}:[*_\"\s]{0,9}"
        r"([^\s,.(\"{}]{1,80}+)(?! *+\w|(?<=(?-i:[a-z])), *+\w)",
    )
]
_WRAPPING = " \t\r\n*_`\"'“”‘’«».!,[]"


def guess_in(reply: str, length: int) -> str | None:
    """The last word of that length which the reply marks as its guess, or else the reply itself.
    Failing both, any word that it offers, so that an error can name it."""
    reply = _FEEDBACK.sub("", _UNFINISHED_THOUGHT.sub("", _THOUGHTS.split(reply)[-1]))
    marks = sorted((x for mark in _MARKS for x in mark.finditer(reply)), key=lambda x: -x.start(1))
    words = list(filter(None, map(_one_word, (*(mark[1] for mark in marks), reply))))
    return next((word for word in words if size_of(word) == length), words[0] if words else None)


def _one_word(text: str) -> str | None:
    """It may be spelt out, as in C R A N E."""
    text = text.strip(_WRAPPING)
    pieces = text.split() if len(text) <= _LONGEST else []
    if len(pieces) > 1 and max(map(len, pieces)) > 1:
        return None
    return "".join(pieces) or None
