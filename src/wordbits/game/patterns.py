"""Patterns: the colours of one row."""

from collections import Counter
from collections.abc import Iterable
from functools import lru_cache
from typing import Self

from wordbits.errors import InputError, quoted
from wordbits.game.letters import letters_of, without_final_forms

Colours = str | Iterable[int]

GREY, YELLOW, GREEN = "012"
COLOUR_NAMES = {GREY: "grey", YELLOW: "yellow", GREEN: "green"}

_SPELLINGS = {GREY: "0bx.-_⬛⬜", YELLOW: "1y🟨🟦🟪🟡", GREEN: "2g🟩🟧🟥"}
_COLOUR_OF = {sign: colour for colour, signs in _SPELLINGS.items() for sign in signs}
_INVISIBLE = dict.fromkeys(map(ord, " \t\ufe0e\ufe0f\u200b\u200d"))


def colour_of(sign: str) -> str | None:
    """The colour that a digit, a letter or a square stands for."""
    return _COLOUR_OF.get(sign.lower())


class Pattern(str):
    """One digit a tile: grey 0, yellow 1, green 2. Made from digits, letters, emoji or numbers."""

    __slots__ = ()

    def __new__(cls, text: Colours) -> Self:
        if isinstance(text, cls):
            return text
        if not isinstance(text, Iterable):  # a number has lost its leading zeros
            raise InputError(f"a pattern is a text such as '02010', or its numbers, not {text!r}")
        if not isinstance(text, str):
            text = "".join(map(str, text))
        signs = text.strip().lower().translate(_INVISIBLE)
        if "🟥" in signs or "🟡" in signs:  # Sutom's, in which blue is absent
            signs = signs.replace("🟦", GREY)
        for sign in signs:
            if sign not in _COLOUR_OF:
                raise InputError(
                    f"{quoted(sign)} is not a colour; "
                    "write grey as 0 or b, yellow as 1 or y, and green as 2 or g"
                )
        return super().__new__(cls, "".join(_COLOUR_OF[sign] for sign in signs))

    @property
    def code(self) -> int:
        """The pattern as a number in base 3."""
        return int(self, 3)

    @property
    def is_win(self) -> bool:
        """Whether every tile is green."""
        return set(self) == {GREEN}


@lru_cache(maxsize=4096)
def pattern_from_code(code: int, length: int) -> Pattern:
    """The inverse of `Pattern.code`."""
    return Pattern("".join(str(code // 3**place % 3) for place in reversed(range(length))))


def pattern_of(guess: str, answer: str) -> Pattern:
    """Greens come first; then each unmatched letter of the answer makes one tile yellow."""
    played, wanted = (letters_of(without_final_forms(word)) for word in (guess, answer))
    if len(played) != len(wanted):
        raise InputError(f"{quoted(guess)} and {quoted(answer)} differ in length")
    unmatched = Counter(
        hidden for tried, hidden in zip(played, wanted, strict=True) if tried != hidden
    )
    colours = []
    for tried, hidden in zip(played, wanted, strict=True):
        if tried == hidden:
            colours.append(GREEN)
        else:
            colours.append(YELLOW if unmatched[tried] > 0 else GREY)
            unmatched[tried] -= 1
    return Pattern("".join(colours))
