"""What a search is asked, and what it can answer."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Protocol

from numpy import bool_, uint32
from numpy.typing import NDArray

from wordbits.words.lexicon import Letters

LOST = 1 << 56  # the cost of a lost game in a proof; above any real cost
NO_LIMIT = 1 << 63
DEFAULT_MEMORY = 1 << 30
FULL_WIDTH = 0  # at which every guess is tried

KeepGoing = Callable[[], bool]


@dataclass(frozen=True)
class Problem:
    """Minimise the sum, over the candidates, of weight × (guesses + the penalty if it is lost)."""

    letters: Letters  # every word; all else refers to its rows
    pool: NDArray[uint32]  # what may be guessed now, in order of preference; has the candidates
    candidates: NDArray[uint32]  # heaviest first
    weights: NDArray[uint32]  # above zero, and below 2^31 in sum
    left: int  # guesses until the game is lost; at least 1
    hard: bool
    restricted: NDArray[bool_]  # for each word: it may be played only while it is a candidate
    penalty: int  # below 2^20, or LOST


class Search(Protocol):
    """Several threads may call these at once."""

    @property
    def nodes(self) -> int:
        """How many guesses have been tried, at any depth."""

    @property
    def work(self) -> int:
        """A count of effort that does not depend on the machine."""

    def contenders(self) -> tuple[list[int], list[int]]:
        """Guesses among which a best one is sure to be, and a lower bound for each."""

    def cost(
        self,
        guess: int,
        beta: int,
        width: int,
        work: int,
        threads: int,
        keep_going: KeepGoing | None = None,
        /,
    ) -> int | None:
        """The guess's cost if that is below `beta`, or else a value of at least `beta`.

        With a `width`, only that many guesses are tried in each later position, so the cost is
        that of a real strategy which may not be the best. None if it runs out of `work`, or if
        `keep_going`, which is asked every few hundredths of a second, says no.
        """

    def floor(self, guess: int, /) -> int:
        """A quick, sound lower bound on the guess's cost."""

    def lines(self, guess: int, width: int, /) -> list[list[int]]:
        """The strategy behind `cost`: the guesses for each candidate."""
