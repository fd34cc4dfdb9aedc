"""Shared results: the grid of squares, as people paste it."""

import re
from dataclasses import dataclass

from wordbits.errors import InputError
from wordbits.game.patterns import GREEN, GREY, YELLOW, Pattern

_CHAT_CODES = {
    "black": "⬛",
    "white": "⬜",
    "green": "🟩",
    "yellow": "🟨",
    "orange": "🟧",
    "blue": "🟦",
}
_CHAT_CODE = re.compile(rf":(?:large_)?({'|'.join(_CHAT_CODES)})_(?:large_)?square:")
_HEADER = re.compile(
    r"(?:Wordle\s+#?(?P<number>\d{1,3}(?:[,.'’\s]\d{3})?|\d{4,5})\s[^\d\n]{0,12}?|wordbits\s+)"
    r"(?P<score>\d{1,2}|X)/\d{1,2}(?P<hard>\\?\*)?",
    re.IGNORECASE,
)
_ROW = re.compile("[⬛⬜🟩🟨🟧🟦]{3,}")


@dataclass(frozen=True)
class Share:
    number: int | None
    hard: bool
    patterns: tuple[Pattern, ...]


def parse_share(text: str) -> Share:
    """Reads any theme, chat codes and quoting, and skips the talk around the result."""
    text = _CHAT_CODE.sub(lambda code: _CHAT_CODES[code[1]], re.sub("[\ufe0e\ufe0f]", "", text))
    headers = list(_HEADER.finditer(text))
    if len(headers) > 1:
        raise InputError(f"the shared text holds {len(headers)} results; paste only one")
    header = headers[0] if headers else None
    patterns = tuple(map(Pattern, _ROW.findall(text[header.end() if header else 0 :])))
    if not patterns:
        raise InputError("the shared text has no rows of coloured squares")
    if header is None:
        return Share(None, False, patterns)
    score = header["score"]
    if score.isdigit() and int(score) != len(patterns):
        raise InputError(f"the header says {score} guesses, and there are {len(patterns)} rows")
    if score.isdigit() != patterns[-1].is_win:
        outcome = "won" if score.isdigit() else "lost"
        raise InputError(f"the header says that the game was {outcome}, and the last row does not")
    number = int(re.sub(r"\D", "", header["number"])) if header["number"] else None
    return Share(number, bool(header["hard"]), patterns)


def squares(pattern: str, high_contrast: bool = False) -> str:
    signs = dict(zip((GREY, YELLOW, GREEN), "⬛🟦🟧" if high_contrast else "⬛🟨🟩", strict=True))
    return "".join(signs[colour] for colour in pattern)


def score_line(guesses: int, solved: bool, limit: int, hard: bool) -> str:
    """Such as "wordbits 4/6*"."""
    return f"wordbits {guesses if solved else 'X'}/{limit}{'*' * hard}"
