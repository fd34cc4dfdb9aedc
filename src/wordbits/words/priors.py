"""Priors: how likely each allowed word is to be the answer."""

import os
import warnings
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from datetime import date
from pathlib import Path

import numpy as np

from wordbits.errors import InputError, quoted
from wordbits.words.editor import editor_weights
from wordbits.words.files import FilePath, fault
from wordbits.words.frequencies import frequencies
from wordbits.words.history import History
from wordbits.words.history_store import load_history
from wordbits.words.lexicon import Floats, Lexicon, frozen

COMMON_WORDS = 3000
SIGMOID_WIDTH = 10


@dataclass(frozen=True, eq=False)
class Prior:
    name: str
    weights: Floats = field(repr=False)  # one for each allowed word; only their ratios matter
    day: date | None = None  # the puzzle's, for the editor prior
    missing_days: int = 0  # how many earlier answers that prior looked for in vain

    def __post_init__(self) -> None:
        frozen(self.weights)


def answer_weights(lexicon: Lexicon) -> Floats:
    return lexicon.is_answer.astype(np.float64)


def uniform_weights(lexicon: Lexicon) -> Floats:
    return np.ones(len(lexicon))


def frequency_weights(lexicon: Lexicon) -> Floats:
    """A sigmoid over frequency ranks. Words that are equally common share their mean rank."""
    _, level, count = np.unique(-frequencies(lexicon), return_inverse=True, return_counts=True)
    rank = (np.cumsum(count) - count / 2)[level]
    height = SIGMOID_WIDTH * (min(COMMON_WORDS, len(lexicon)) - rank) / len(lexicon)
    return np.asarray(1 / (1 + np.exp(-height)))


NAMED: dict[str, Callable[[Lexicon], Floats]] = {
    "answers": answer_weights,
    "uniform": uniform_weights,
    "frequency": frequency_weights,
}


def editor_prior(lexicon: Lexicon, day: date, history: History) -> Prior:
    if lexicon.length != 5 or not lexicon.alphabet.isascii():
        raise InputError("the editor prior is for English words of five letters")
    known = history.before(day)
    missing = sum(past < date.today() for past in known.missing_days) if history != History() else 0
    return Prior("editor", editor_weights(lexicon, known), day, missing)


def load_prior(
    lexicon: Lexicon,
    source: FilePath | Mapping[str, float] | None = None,
    day: date | None = None,
    history: History | None = None,
) -> Prior:
    """From a name, a file of words and weights, or a mapping."""
    if source is None:
        source = "editor" if lexicon.name == "nyt" else "answers"
    if source == "editor":
        return editor_prior(lexicon, day or date.today(), history or load_history())
    if isinstance(source, Mapping):
        return _prior_from_mapping(lexicon, source)
    if isinstance(source, str) and source in NAMED:
        return Prior(source, NAMED[source](lexicon))
    if not os.path.lexists(Path(source)):
        names = ", ".join([*NAMED, "editor"])
        raise InputError(f"the prior {quoted(str(source), 200)} is no file, nor one of {names}")
    return _prior_from_file(lexicon, source)


def _prior_from_mapping(lexicon: Lexicon, table: Mapping[str, float]) -> Prior:
    weights = np.zeros(len(lexicon))
    weights[lexicon.indices(map(lexicon.spell, table))] = list(table.values())
    if not (np.isfinite(weights).all() and weights.min() >= 0 and weights.max() > 0):
        raise InputError("weights must be finite and not negative, and one must be above zero")
    if not 1e-100 < weights.max() < 1e100:  # their sum must not overflow
        weights /= weights.max()
    return Prior("custom", weights)


def _prior_from_file(lexicon: Lexicon, path: FilePath) -> Prior:
    from wordbits.words.lists import read_weights

    entries = read_weights(path, lexicon.spell)
    known = {word: weight for word, (weight, _) in entries.items() if word in lexicon}
    if not any(known.values()):
        raise fault(path, None, f"gives no word of the {lexicon.name} list a weight above zero")
    if unknown := [word for word in entries if word not in known]:
        others = f", and {len(unknown) - 1:,} more" if len(unknown) > 1 else ""
        cause = f"left out {quoted(unknown[0])}{others}: not in the {lexicon.name} word list"
        warnings.warn(str(fault(path, entries[unknown[0]][1], cause)), stacklevel=2)
    return _prior_from_mapping(lexicon, known)
