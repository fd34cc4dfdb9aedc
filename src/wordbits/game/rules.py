"""The rules that a game is played under."""

from collections.abc import Iterable
from dataclasses import dataclass

from wordbits.errors import InputError, quoted
from wordbits.game.clues import Clue
from wordbits.game.letters import shout

POOLS = ("all", "candidates")
MOST_GUESSES = 100
ADVERSARY_LIMIT = 20  # guesses allowed against the adversary, by default


@dataclass(frozen=True)
class Rules:
    """`pool` limits what a strategy may guess; a player may always use any legal word."""

    hard: bool = False
    max_guesses: int = 6
    pool: str = "all"

    def __post_init__(self) -> None:
        if self.hard not in (False, True):
            raise InputError(f"hard mode must be true or false, not {self.hard!r}")
        if self.max_guesses not in range(1, MOST_GUESSES + 1):
            raise InputError(
                f"the guess limit must be 1 to {MOST_GUESSES}, not {self.max_guesses!r}"
            )
        if self.pool not in POOLS:
            raise InputError(f"the pool must be {' or '.join(POOLS)}, not {quoted(self.pool)}")


def hard_mode_fault(guess: str, clues: Iterable[Clue]) -> str | None:
    """Why hard mode forbids the guess, or None if it does not.

    Greens stay in place, and each letter appears as often as any one row showed it.
    """
    for clue in clues:
        for index, letter in clue.greens.items():
            if guess[index] != letter:
                return f"{ordinal(index + 1)} letter must be {shout(letter)}"
        for letter, count in clue.shown.items():
            if guess.count(letter) < count:
                copies = shout(letter) if count == 1 else f"{count} {shout(letter)}s"
                return f"guess must contain {copies}"
    return None


def ordinal(number: int) -> str:
    suffixes = {} if 11 <= number % 100 <= 13 else {1: "st", 2: "nd", 3: "rd"}
    return f"{number}{suffixes.get(number % 10, 'th')}"
