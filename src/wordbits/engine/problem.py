"""What a search is asked, and what it can answer."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from enum import IntEnum
from typing import Protocol

from numpy import bool_, uint32
from numpy.typing import NDArray

from wordbits.words.lexicon import Letters

LOST = 1 << 56  # the cost of a lost game in a proof; above any real cost
STOP = -1  # as a penalty: a lost game stops at the limit, and counts as one guess more than that
NO_LIMIT = 1 << 63
DEFAULT_MEMORY = 1 << 30
NEVER, CAN_LOSE = 1e30, 1e3  # on several boards: LOST as a mean, and what only a loss can cost
ANY_WORD = (1 << 32) - 1  # as the target of a game against the adversary
FULL_WIDTH = 0  # at which every guess is tried

KeepGoing = Callable[[], bool]


class Mode(IntEnum):
    """Which guesses the clues so far allow."""

    NORMAL = 0
    HARD = 1
    STRICT = 2


class Goal(IntEnum):
    """What a strategy costs."""

    MEAN = 0  # the sum, over the candidates, of weight × (guesses + the penalty if it is lost)
    WORST = 1  # the most guesses that any takes; LOST past the limit, if the penalty is
    LOSSES = 2  # the weight of those that are not won in time


@dataclass(frozen=True)
class Problem:
    """A position and a goal, in numbers alone."""

    letters: Letters  # every word; all else refers to its rows
    pool: NDArray[uint32]  # what may be guessed now, in order of preference; has the candidates
    candidates: NDArray[uint32]  # heaviest first
    weights: NDArray[uint32]  # above zero, and below 2^31 in sum
    left: int  # guesses until the game is lost; at least 1
    overtime: int  # by LOSSES: the guesses that the rules still allow after those
    mode: Mode
    goal: Goal
    restricted: NDArray[bool_]  # for each word: it may be played only while it is a candidate
    longest_odds: int  # and only within these odds of the heaviest; 0 for any
    penalty: int  # below 2^20, or LOST; or STOP, by MEAN


class Search(Protocol):
    """Several threads may call these at once.

    Guesses `before` are played first, whatever their patterns, unless the game is already won.
    They need normal mode.
    """

    @property
    def nodes(self) -> int:
        """How many guesses have been tried, at any depth."""

    @property
    def work(self) -> int:
        """A count of effort that does not depend on the machine."""

    def contenders(self, before: Sequence[int] = (), /) -> tuple[list[int], list[int]]:
        """Guesses among which a best one is sure to be, and each one's floor on the mean's cost."""

    def cost(
        self,
        guess: int,
        beta: int,
        width: int,
        work: int,
        threads: int,
        keep_going: KeepGoing | None = None,
        before: Sequence[int] = (),
        /,
    ) -> int | None:
        """The guess's cost if that is below `beta`, or else a value of at least `beta`.

        With a `width`, only that many guesses are tried in each later position, so the cost is
        that of a real strategy which may not be the best. None if it runs out of `work`, or if
        `keep_going`, which is asked every few hundredths of a second, says no.
        """

    def fewest_guesses(self, beta: int, work: int, keep_going: KeepGoing, /) -> int | None:
        """Whatever the goal: the least that WORST can cost, in the manner of `cost`."""

    def floor(self, guess: int, before: Sequence[int] = (), /) -> int:
        """A quick, sound lower bound on the guess's cost."""

    def lines(
        self,
        guess: int,
        width: int,
        before: Sequence[int] = (),
        canonical: bool = False,
        keep_going: KeepGoing | None = None,
        /,
    ) -> list[list[int]] | None:
        """The strategy behind `cost`: the guesses for each candidate. None if it was stopped.

        At full width, a `canonical` one has the shortest worst case of those with its mean, and
        does not depend on what was searched before, nor on how many threads.
        """

    def greedy_lines(self, guess: int, before: Sequence[int] = (), /) -> list[list[int]]:
        """A strategy that needs no search: it always plays the lowest floor, whatever the limit."""


class JointSearch(Protocol):
    """Several boards that share their guesses. For one thread at a time.

    A cost is a mean over every combination of answers: the guesses, and the penalty for a loss.
    The words of an `opening` are played first, whatever their patterns, until the game is won.
    """

    @property
    def nodes(self) -> int:
        """How many times a guess has split a board."""

    @property
    def work(self) -> int:
        """A count of effort that does not depend on the machine."""

    def cost(
        self, opening: Sequence[int], beta: float, width: int, work: int, keep_going: KeepGoing, /
    ) -> tuple[float, int, bool] | None:
        """As `Search.cost`, with the first guess, and whether the width left nothing out."""

    def lengths(self, opening: Sequence[int], width: int, /) -> list[float]:
        """For the strategy behind `cost`: the chance of taking no guesses, one, two and so on."""


class AdversarySearch(Protocol):
    """Forced wins against the adversary, in normal mode. For one thread at a time."""

    @property
    def work(self) -> int:
        """A count of effort that does not depend on the machine."""

    def win_within(
        self, words: Sequence[int], guesses: int, work: int, keep_going: KeepGoing, /
    ) -> list[int] | None:
        """The guesses of a win from these candidates, or none of them. None if it was stopped."""


class Certifier(Protocol):
    """Writes a certificate's steps, for a search of the mean that never loses."""

    def steps(self, opening: Sequence[int], bound: int, keep_going: KeepGoing, /) -> bytes | None:
        """Those which, after all the earlier ones, show that the opening costs at least `bound`.

        None if it was stopped, and then no later steps are valid.
        """
