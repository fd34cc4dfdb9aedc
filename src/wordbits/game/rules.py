"""The rules that a game is played under."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from wordbits.errors import InputError, quoted
from wordbits.game.clues import Clue
from wordbits.game.letters import Upper, letters_of
from wordbits.game.phrases import ordinal

POOLS = ("all", "familiar", "candidates")  # each within the one before
MOST_BOARDS = 32
MOST_GUESSES = 100
_ADVERSARY_LIMIT = 20


@dataclass(frozen=True)
class Rules:
    """`pool` limits what a strategy may guess; a player may always use any legal word.

    Strict mode is hard mode in which every guess must also fit every clue.
    """

    hard: bool = False
    limit: int | None = None  # on guesses, if one was chosen
    pool: str = "all"
    boards: int = 1
    adversary: bool = False
    strict: bool = False
    target: str | None = None  # the word on which a game against the adversary must end

    def __post_init__(self) -> None:
        if self.hard not in (False, True):
            raise InputError(f"hard mode must be true or false, not {self.hard!r}")
        if self.strict not in (False, True):
            raise InputError(f"strict mode must be true or false, not {self.strict!r}")
        object.__setattr__(self, "hard", self.hard or self.strict)
        if self.limit is not None and self.limit not in range(1, MOST_GUESSES + 1):
            raise InputError(f"the guess limit must be 1 to {MOST_GUESSES}, not {self.limit!r}")
        if self.pool not in POOLS:
            raise InputError(f"the pool must be one of {', '.join(POOLS)}, not {quoted(self.pool)}")
        if not 1 <= self.boards <= MOST_BOARDS:
            raise InputError(f"the number of boards must be 1 to {MOST_BOARDS}, not {self.boards}")
        if self.target and not self.adversary:
            raise InputError("a target is for a game against the adversary")
        if self.boards > 1 and (self.hard or self.adversary):
            raise InputError(
                f"{f'{self.mode} mode' if self.hard else 'the adversary'} is for one board"
            )

    @property
    def max_guesses(self) -> int:
        return self.limit or (_ADVERSARY_LIMIT if self.adversary else self.boards + 5)

    @property
    def mode(self) -> str:
        return "strict" if self.strict else "hard" if self.hard else "normal"

    def titled(self, title: str) -> str:
        """The title, with the mode if that is not the normal one."""
        return f"{title}, {self.mode} mode" if self.hard else title

    def binding(self, clues: Sequence[Clue]) -> tuple[Clue, ...]:
        """The clues that a guess must use."""
        return tuple(clues) if self.hard else ()

    def objection(self, guess: str, clues: Sequence[Clue], upper: Upper = str.upper) -> str | None:
        """Why the guess is illegal, or None if it is not.

        In hard mode greens stay in place, and each letter appears as often as any row showed it.
        """
        faults = (_fault(self, guess, clue, upper) for clue in self.binding(clues))
        fault = next(filter(None, faults), None)
        return f"{fault.subject} {fault.demand}" if fault else None


class _Fault(NamedTuple):
    demand: str  # such as "must contain C"
    place: int | None = None  # of the letter at fault; None for the whole guess

    @property
    def subject(self) -> str:
        return "guess" if self.place is None else f"{ordinal(self.place + 1)} letter"


def breach(rules: Rules, guess: str, clues: Sequence[Clue], upper: Upper) -> str | None:
    """Such as "MOIST breaks hard mode: it must contain C, as row 1 shows"; None if it is legal."""
    for row, clue in enumerate(rules.binding(clues), 1):
        if fault := _fault(rules, guess, clue, upper):
            subject = "it" if fault.place is None else f"its {fault.subject}"
            cause = f"{subject} {fault.demand}, as row {row} shows"
            return f"{upper(guess)} breaks {rules.mode} mode: {cause}"
    return None


def _fault(rules: Rules, guess: str, clue: Clue, upper: Upper) -> _Fault | None:
    letters = letters_of(guess)
    for index, letter in clue.greens.items():
        if letters[index] != letter:
            return _Fault(f"must be {upper(letter)}", index)
    for letter, count in clue.shown.items():
        if letters.count(letter) < count:
            copies = upper(letter) if count == 1 else f"{count} {upper(letter)}s"
            return _Fault(f"must contain {copies}")
    return _misfit(letters, clue, upper) if rules.strict else None


def _misfit(letters: Sequence[str], clue: Clue, upper: Upper) -> _Fault | None:
    """What a clue's grey and yellow tiles say against a guess."""
    for index, letter in enumerate(clue.letters):
        shown = clue.shown[letter]
        if shown < min(letters.count(letter), clue.letters.count(letter)):
            return _Fault(f"must not contain {'another ' if shown else ''}{upper(letter)}")
        if letters[index] == letter and index not in clue.greens:
            return _Fault(f"must not be {upper(letter)}", index)
    return None
