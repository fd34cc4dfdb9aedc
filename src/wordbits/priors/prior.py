"""Priors: how likely each allowed word is to be the answer."""

from bisect import bisect_left
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from datetime import date

import numpy as np

from wordbits.errors import InputError
from wordbits.priors.history import History
from wordbits.words.frequencies import frequencies
from wordbits.words.lexicon import Floats, Lexicon, frozen

COMMON_WORDS = 3000
SIGMOID_WIDTH, MOST_WIDTH = 10, 200
_DAILY_FIT = date(2026, 5, 1)  # fixed, so that a game's grades do not move when a fit is added
_BLOCKED_ODDS = 0.01  # the editor has never picked one


@dataclass(frozen=True, eq=False)
class FriendsGrids:
    """The friends' grids that a prior has taken in."""

    weights_before: Floats = field(repr=False)
    grids: int
    remarks: tuple[str, ...]  # on those that were left out
    text: str = ""  # the grids alone, without the chat around them
    names: tuple[str, ...] = ()  # one for each grid, which is empty where it is not known


@dataclass(frozen=True, eq=False)
class Prior:
    """A named weight for each allowed word."""

    name: str
    weights: Floats = field(repr=False)  # one for each allowed word; only their ratios matter
    day: date | None = None  # the puzzle's, for the editor prior
    missing_days: int = 0  # how many earlier answers that prior looked for in vain
    known_through: date | None = None  # the last day of the history, without the journal
    friends: FriendsGrids | None = None
    used: frozenset[str] = field(default=frozenset(), repr=False)  # the past answers that it knew

    def __post_init__(self) -> None:
        frozen(self.weights)

    def __eq__(self, other: object) -> bool:
        if self is other or not isinstance(other, Prior):
            return self is other
        same_weights = np.array_equal(self.weights, other.weights)
        return (self.name, self.day) == (other.name, other.day) and same_weights

    def __hash__(self) -> int:
        return hash((self.name, self.day))


def answer_weights(lexicon: Lexicon) -> Floats:
    """Every listed answer alike, and no other word."""
    return lexicon.is_answer.astype(np.float64)


def uniform_weights(lexicon: Lexicon) -> Floats:
    """Every allowed word alike."""
    return np.ones(len(lexicon))


def frequency_weights(
    lexicon: Lexicon, centre: int | None = None, width: float | None = None
) -> Floats:
    """A sigmoid over frequency ranks. Words that are equally common share their mean rank.

    The ranks are spread over an interval `width` wide, with the word of rank `centre` at zero.
    """
    centre = min(centre or COMMON_WORDS, len(lexicon))
    width = SIGMOID_WIDTH if width is None else width
    if not 0 <= width <= MOST_WIDTH:
        raise InputError(f"the sigmoid's width must be 0 to {MOST_WIDTH}, not {width:g}")
    _, level, count = np.unique(-frequencies(lexicon), return_inverse=True, return_counts=True)
    rank = (np.cumsum(count) - count / 2)[level]
    height = width * (centre - rank) / len(lexicon)
    return np.asarray(1 / (1 + np.exp(-height)))


def daily_weights(lexicon: Lexicon, fitted_before: date = _DAILY_FIT) -> Floats:
    """The editor's taste in words, with no memory of which have been used."""
    _check_is_english(lexicon, "daily")
    from wordbits.priors.editor import appeal_of, coefficients_for
    from wordbits.priors.familiar import ordinary

    weights = appeal_of(lexicon, coefficients_for(fitted_before))
    # No player can be asked to rank ordinary words, or to know which of them are on a list.
    if (is_ordinary := ordinary(lexicon)).any():
        weights[is_ordinary] = weights[is_ordinary].mean()
    weights *= np.where(lexicon.may_offer, 1, _BLOCKED_ODDS)
    return np.asarray(weights / weights.sum())


def _check_is_english(lexicon: Lexicon, name: str) -> None:
    if lexicon.length != 5 or not lexicon.alphabet.isascii():
        raise InputError(f"the {name} prior is for English words of five letters")


NAMED: dict[str, Callable[[Lexicon], Floats]] = {
    "answers": answer_weights,
    "uniform": uniform_weights,
    "frequency": frequency_weights,
    "daily": daily_weights,
}


def editor_prior(lexicon: Lexicon, day: date, history: History) -> Prior:
    """The daily puzzle's, from the answers before that day."""
    _check_is_english(lexicon, "editor")
    from wordbits.priors.editor import editor_weights

    known = history.before(day)
    missing = bisect_left(known.missing_days, date.today()) if history != History() else 0
    weights = editor_weights(lexicon, known)
    last = (history.official.before(day) if history.played else known).through
    return Prior("editor", weights, day, missing, last, used=known.answers)


def custom_prior(lexicon: Lexicon, table: Mapping[str, float]) -> Prior:
    """A word that the table lacks gets no weight."""
    weights = np.zeros(len(lexicon))
    weights[lexicon.indices(map(lexicon.spell, table))] = list(table.values())
    if not (np.isfinite(weights).all() and weights.min() >= 0 and weights.max() > 0):
        raise InputError("weights must be finite and not negative, and one must be above zero")
    if not 1e-100 < weights.max() < 1e100:  # their sum must not overflow
        weights /= weights.max()
    return Prior("custom", weights)
