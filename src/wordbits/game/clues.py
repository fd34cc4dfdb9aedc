"""Clues: a guess with its pattern."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from wordbits.errors import InputError, quoted
from wordbits.game.letters import letters_of
from wordbits.game.patterns import GREEN, GREY, Pattern


@dataclass(frozen=True)
class Clue:
    """A guess and its pattern, written WORD:PATTERN."""

    word: str
    pattern: Pattern

    def __str__(self) -> str:
        return f"{self.word}:{self.pattern}"

    @property
    def letters(self) -> Sequence[str]:
        """One for each tile."""
        return letters_of(self.word)

    @property
    def greens(self) -> dict[int, str]:
        """The letters known to be in place, by their index."""
        return {i: self.letters[i] for i, colour in enumerate(self.pattern) if colour == GREEN}

    @property
    def shown(self) -> Counter[str]:
        """How often each letter was green or yellow."""
        return Counter(self.letters[i] for i, colour in enumerate(self.pattern) if colour != GREY)


def split_clue(text: str) -> tuple[str, str]:
    """The two halves of WORD:PATTERN or WORD=PATTERN."""
    word, separator, pattern = text.rpartition(":" if ":" in text else "=")
    if not separator:
        raise InputError(
            f"the clue {quoted(text)} has no colours; write WORD:PATTERN, as in crane:02010"
        )
    return word, pattern
